"""C++ that nvcc accepts and clang does not."""

import re

from translator.frontend.source import suffix_of
from translator.rules.unit import Unit

_BLANKS = re.compile(r"[ \t]*")


def apply(unit: Unit) -> None:
    if suffix_of(unit.path) != ".c":
        _remove_register(unit)


def _remove_register(unit: Unit) -> None:
    scan = unit.scan
    for offset in scan.offsets("register"):
        end = offset + len("register")
        macro = scan.macro_at(offset)
        is_macro_name = macro is not None and macro.name == "register"
        # `register int r asm("r0")` needs the keyword, and clang allows it there.
        is_pinned = re.search(r"\b_*asm_*\b", scan.code[end : scan.code.find(";", end)])
        if not is_macro_name and not is_pinned and (blanks := _BLANKS.match(scan.text, end)):
            unit.replace(offset, blanks.end(), "")
