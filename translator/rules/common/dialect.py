"""C++ that nvcc accepts, and clang refuses or reads otherwise. HIP and SYCL both use clang."""

import re

from translator.frontend.lexer import is_identifier, token_after, token_before, words_in
from translator.frontend.patterns import regex
from translator.frontend.source import suffix_of
from translator.rules.common.unset_values import set_unset_values
from translator.rules.common.wide_shifts import split_wide_shifts
from translator.rules.definitions import declared_type, template_parameters
from translator.rules.unit import Unit

_BLANKS = regex(r"[ \t]*")
_CALL_WITH_TEMPLATE_ARGUMENTS = regex(r"<[\w\s,:*+-]*+>\s*\(")


def respell_for_clang(unit: Unit) -> None:
    if suffix_of(unit.path) == ".c":
        return
    _remove_register(unit)
    _remove_stray_unrolls(unit)
    set_unset_values(unit)
    split_wide_shifts(unit)
    for _, end in unit.scan.strings:
        if unit.scan.code.startswith(("PRI", "SCN"), end):  # clang reads "%"PRIu64 as a suffix
            unit.insert(end, " ")
    if "template" in unit.scan.words:
        _mark_dependent_templates(unit)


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


def _remove_stray_unrolls(unit: Unit) -> None:
    """nvcc ignores `#pragma unroll` where no loop follows."""
    scan = unit.scan
    for offset in scan.offsets("unroll"):
        directive = scan.directive_at(offset)
        if not directive or directive.kind != "pragma" or directive.body.start != offset:
            continue
        following, start = token_after(scan.code, directive.end)
        # Anything else could be a macro for a loop.
        is_declaration = (
            following.isidentifier()
            and following != "do"
            and token_after(scan.code, start + len(following))[0].isidentifier()
        )
        if following in ("if", "{", "}") or (is_declaration and not following.isupper()):
            unit.insert(directive.start, "// ")


def _mark_dependent_templates(unit: Unit) -> None:
    """In `Traits<T>::load<4>(p)`, nvcc guesses that `load` is a template; clang must be told."""
    scan = unit.scan
    code = scan.statements
    for call in _CALL_WITH_TEMPLATE_ARGUMENTS.finditer(code):
        name, name_start = token_before(code, call.start())
        access, start = token_before(code, name_start)
        if access not in ("::", ".", "->") or not is_identifier(name):
            continue
        parameters = template_parameters(scan, start)
        owner = parameters and re.search(r"\w+(?:<[^;(){}]*>)?$", code[max(start - 200, 0) : start])
        if not owner:
            continue
        owner_type = owner[0] if access == "::" else declared_type(scan, owner[0], start)
        if words_in(owner_type or "") & parameters:
            unit.insert(name_start, "template ")
