"""Removes CUDA's qualifiers, since SYCL compiles for the device whatever a kernel calls."""

import re

from translator.frontend.lexer import skip_space_back, token_before, words_in
from translator.rules.sycl.device_code import device_code
from translator.rules.sycl.variables import UNREAD_DECLARATION, variables_in
from translator.rules.unit import Unit, per_unit

_REMOVED = ("__global__", "__device__", "__host__", "__grid_constant__", "__device_builtin__")
_SPACES = frozenset({"__shared__", "__constant__", "__managed__"})
# Hints for NVIDIA's register allocator, with their arguments.
_HINTS = ("__launch_bounds__", "__maxnreg__")
_RESPELLED = {
    "__inline_hint__": "inline",
    "__forceinline__": "inline",
    "__noinline__": "__attribute__((noinline))",
}
_ALIGNMENTS = ("__align__", "__builtin_align__")
_LINE_END = re.compile(r"\r?\n|\Z")


def apply(unit: Unit) -> None:
    scan = unit.scan
    removed: list[list[int]] = []
    marked = {edit.start for edit in unit.edits}  # SYCL_EXTERNAL goes there, and keeps the line
    for offset, word in scan.find([*_REMOVED, *_SPACES, *_HINTS, *_RESPELLED, *_ALIGNMENTS]):
        if offset in unit.claimed or not _is_in_code(unit, offset):
            continue
        unit.claim(offset)
        end = offset + len(word)
        call = scan.call_after(end, templates=False)
        if word in _ALIGNMENTS:
            if call:
                unit.replace(offset, end, "__attribute__((aligned")
                unit.insert(call.close + 1, "))")
        elif word in _RESPELLED and not _is_redundant(unit, offset, word):
            if token_before(scan.code, offset)[0] not in ("(", ",") or word == "__forceinline__":
                unit.replace(offset, end, _RESPELLED[word])
        elif word in _SPACES and not _may_be_dropped(unit, offset):
            message = (
                f"This `{word}` declaration could not be rewritten. Give it the plain form, with "
                "a type and a name and no directive inside."
            )
            unit.report(UNREAD_DECLARATION, offset, message)
        else:
            end = call.close + 1 if word in _HINTS and call else end
            follows = removed and not scan.text[removed[-1][1] : offset].strip(" \t")
            if follows and offset not in marked:
                removed[-1][1] = end
            else:
                removed.append([offset, end])
    for start, end in removed:
        _remove(unit, start, end, keep_line=start in marked)


def _is_in_code(unit: Unit, offset: int) -> bool:
    """Not where a project defines or tests the qualifier itself, for other compilers."""
    macro = unit.scan.macro_at(offset)
    return offset >= macro.body.start if macro else not unit.scan.directive_at(offset)


def _is_redundant(unit: Unit, offset: int, word: str) -> bool:
    code = unit.scan.code
    line = code[code.rfind("\n", 0, offset) + 1 : offset + 80].partition("(")[0]
    return word == "__forceinline__" and "inline" in words_in(line)


def _may_be_dropped(unit: Unit, offset: int) -> bool:
    """In a macro for qualifiers, on a parameter, or on a constant that stays as it is."""
    scan = unit.scan
    macro = scan.macro_at(offset)
    if macro and macro.name in device_code(unit).qualifier_macros:
        return True
    opening = scan.brackets.enclosing(offset)
    if opening is not None and scan.code[opening] == "(" and not scan.scopes.function_at(offset):
        return not token_before(scan.code, opening)[0].isupper()
    return offset in _qualifiers_of_constants(unit)


@per_unit
def _qualifiers_of_constants(unit: Unit) -> set[int]:
    constants = variables_in(unit, unit.scan, frozenset({"__constant__"}))
    return {span.start for each in constants for span in each.dropped}


def _remove(unit: Unit, start: int, end: int, *, keep_line: bool) -> None:
    """With the space after it, and with its line if nothing else is on it."""
    text = unit.scan.text
    while text[end : end + 1] in (" ", "\t"):
        end += 1
    line_start = text.rfind("\n", 0, start) + 1
    if (line_end := _LINE_END.match(text, end)) and not keep_line:
        if text[line_start:start].strip():
            start = max(skip_space_back(text, start), line_start)
        elif not unit.scan.directive_at(start):
            start, end = line_start, line_end.end()
    unit.replace(start, end, "")
