"""Translates inline PTX to C++, or reports it. docs/ptx.md describes the result."""

KEYWORDS = frozenset({"asm", "__asm", "__asm__"})
