"""Translates inline PTX to C++, or reports it. docs/ptx.md describes the result."""

from translator.rules.hip.ptx.rule import apply

__all__ = ["apply"]
