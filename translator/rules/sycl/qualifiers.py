"""Removes CUDA's qualifiers, since SYCL compiles for the device whatever a kernel calls."""

from translator.frontend.lexer import skip_space_back, words_in
from translator.model import facts
from translator.model.questions import Model
from translator.model.reach import functions_leading_to
from translator.rules.common.waiting import analysis_of
from translator.rules.rule import rule
from translator.rules.sycl.linkage import places_to_mark
from translator.rules.unit import Unit

_REMOVED = facts.SPACES | facts.MEMORY_SPACES | {"__grid_constant__", "__device_builtin__"}
# Hints for NVIDIA's register allocator, with their arguments.
_HINTS = ("__launch_bounds__", "__maxnreg__")
_RESPELLED = {
    "__inline_hint__": "inline",
    "__forceinline__": "inline",
    "__noinline__": "__attribute__((noinline))",
}
_ALIGNMENTS = ("__align__", "__builtin_align__")
_WORDS = (*_REMOVED, *_HINTS, *_RESPELLED, *_ALIGNMENTS)


@rule(words=_WORDS)
def remove_qualifiers(unit: Unit) -> None:
    scan, marked = unit.scan, places_to_mark(unit)
    for offset in marked:
        unit.insert(offset, "SYCL_EXTERNAL ")
    removed: list[list[int]] = []
    must_inline = _hints_near_local_memory(unit) if "__noinline__" in scan.words else set()
    for offset, word in scan.find(_WORDS):
        if offset in unit.claimed or not _is_in_code(unit, offset):
            continue
        unit.claim(offset)
        end = offset + len(word)
        call = scan.call_after(end, templates=False)
        if word in _ALIGNMENTS:
            if call:
                unit.replace(offset, end, "__attribute__((aligned")
                unit.insert(call.close + 1, "))")
        elif word in _RESPELLED and not (
            offset in must_inline or _is_redundant(unit, offset, word)
        ):
            if not _is_in_attribute(unit, offset):
                unit.replace(offset, end, _RESPELLED[word])
        else:
            end = call.close + 1 if word in _HINTS and call else end
            follows = removed and not scan.text[removed[-1][1] : offset].strip(" \t")
            if follows and offset not in marked:
                removed[-1][1] = end
            else:
                removed.append([offset, end])
    for start, end in removed:
        _remove(unit, start, end, keep_line=start in marked)


def _hints_near_local_memory(unit: Unit) -> set[int]:
    """The places of `__noinline__` where the function may use local memory, or a collective does.

    On DPC++ 2025.3's CPU device, a function that is not inlined may find such an object at another
    address than its kernel does.
    """
    model, words = unit.model, {"__shared__"}
    for file in model.files_with("__shared__"):
        words |= {each.name for each in Model(file).declared_with(["__shared__"]) if not each.scope}
    leading = [*functions_leading_to(model, words), *analysis_of(unit).collectives.leading]
    names = {each.name for each in leading}
    declared = sorted((e.node.site, e.name) for e in model.declared_with(["__noinline__"]))

    def may_lead(offset: int) -> bool:
        name = next((name for site, name in declared if site > offset), None)
        return name is None or name in names or bool(unit.scan.macro_at(offset))

    hints = unit.scan.offsets("__noinline__") if names else []
    return {each for each in hints if may_lead(each) and not _is_in_attribute(unit, each)}


def _is_in_code(unit: Unit, offset: int) -> bool:
    """Not where a project defines or tests the qualifier itself, for other compilers."""
    macro = unit.scan.macro_at(offset)
    return offset >= macro.body.start if macro else not unit.scan.directive_at(offset)


def _is_in_attribute(unit: Unit, offset: int) -> bool:
    """GCC spells its own as `__attribute__((__noinline__))`."""
    opening = unit.scan.brackets.enclosing(offset)
    return opening is not None and unit.scan.code.endswith("((", 0, opening + 1)


def _is_redundant(unit: Unit, offset: int, word: str) -> bool:
    """A second `inline` would only draw a warning, so a look at the line will do."""
    line = unit.scan.code[unit.source.line_start(offset) : offset + 80].partition("(")[0]
    return word == "__forceinline__" and "inline" in words_in(line)


def _remove(unit: Unit, start: int, end: int, *, keep_line: bool) -> None:
    """With the space after it, and with its line if nothing else is on it."""
    text = unit.scan.text
    while text[end : end + 1] in (" ", "\t"):
        end += 1
    line_start = text.rfind("\n", 0, start) + 1
    if text[end : end + 1] in ("", "\r", "\n") and not keep_line:
        if text[line_start:start].strip():
            start = max(skip_space_back(text, start), line_start)
        elif not unit.scan.directive_at(start):
            start, end = line_start, text.find("\n", end) + 1 or end
    unit.replace(start, end, "")
