"""Translates inline PTX to C++, or reports it. docs/hip.md describes the result."""

from translator.core.findings import Code, Severity

INLINE_PTX = Code("inline-ptx", Severity.ERROR, "Inline PTX has no plain equivalent.")
PTX_REGISTER_DIFFERS = Code(
    "ptx-register-differs", Severity.WARNING, "A PTX special register has other values on AMD."
)
PTX_REGISTER_NOTE = Code(
    "ptx-register-note", Severity.NOTE, "Something worth knowing about a PTX special register."
)
CODES = (INLINE_PTX, PTX_REGISTER_DIFFERS, PTX_REGISTER_NOTE)

KEYWORDS = frozenset({"asm", "__asm", "__asm__"})
