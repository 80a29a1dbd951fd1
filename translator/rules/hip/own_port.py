"""Keeps the meaning of a project's own AMD port, which maps CUDA's names with macros.

Where those macros are in force, warp operations were built on whole wavefronts, and must stay so.
Where they are not, the same lines need the translation. `XLATE_EITHER(own, translated)` is both.
"""

from translator.model.expressions import arguments_of, call_of
from translator.model.macros import shims_in
from translator.model.regions import Region
from translator.model.types import Type
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit, per_unit

EITHER = "XLATE_EITHER"

_WARP_HEADERS = ("xlate/warp.h", "xlate/native_warp.h")
_CHOOSE_OWN = (f"#undef {EITHER}", f"#define {EITHER}(own, translated) own")


@per_unit
def _shims(unit: Unit) -> set[str]:
    """The names of CUDA's that a header for AMD redefines, in any program that has this file."""
    index = unit.context.index
    paths = index.programs_with(unit.path) if index.has_shims else []
    return {name for path in paths for name in index.summaries[path].shims}


def _warp_names(unit: Unit, words: set[str]) -> set[str]:
    names = unit.context.vocabulary.tables.names
    built_in = (each for each in words & unit.context.vocabulary.identifiers if each[0] in "_w")
    return {each for each in built_in if not set(names[each].include).isdisjoint(_WARP_HEADERS)}


@per_unit
def has_own_port(unit: Unit) -> bool:
    """Not if the file passes a 32-bit mask to a name that no macro covers: that never built."""
    if not _shims(unit) or unit.view.native:
        return False
    masked = (each for each in _warp_names(unit, unit.scan.words) if each.endswith("_sync"))
    calls = filter(None, map(call_of, unit.model.outside_uses(set(masked) - _shims(unit))))
    masks = (unit.model.type_of(mask) for call in calls for mask in arguments_of(call)[:1])
    return not any(isinstance(e, Type) and unit.model.size_of(e) == 4 for e in masks)


@rule(phase=Phase.CLAIM)
def keep_own_port(unit: Unit) -> None:
    scan, index, names = unit.scan, unit.context.index, unit.context.vocabulary.tables.names
    if not index.has_shims and EITHER not in scan.words:
        return
    shims = shims_in(scan, unit.context.target, unit.context.vocabulary)
    for macro in shims:
        unit.claimed.update(range(macro.directive.start, macro.directive.end))
    if shims and EITHER not in scan.words and _has_warp_code(unit):
        unit.add_lines(shims[-1].directive.end, _CHOOSE_OWN)
    words = _warp_names(unit, scan.words)
    for offset, name in unit.uses(words):
        if offset in unit.claimed or unit.is_argument_of(EITHER, offset):
            unit.claim(offset)
        elif (has_own_port(unit) or name in _shims(unit)) and not _is_tested(unit, offset):
            unit.claim(offset)
            unit.replace(offset, offset + len(name), f"{EITHER}({name}, {names[name].to})")
            for header in (*names[name].include, "xlate/own_port.h"):
                unit.include(header, for_offset=offset)


def _has_warp_code(unit: Unit) -> bool:
    """In the shared code of a program that is not yet translated."""
    index, files = unit.context.index, unit.context.model_files
    if all(index.view(each).native for each in index.roots(unit.path)):
        return False
    return any(
        file.regions.at(offset) is Region.LIVE
        for file in map(files.__getitem__, index.programs_with(unit.path))
        for offset, _ in file.scan.find(_warp_names(unit, file.scan.words))
    )


def _is_tested(unit: Unit, offset: int) -> bool:
    macro = unit.scan.macro_at(offset)
    return bool(unit.scan.directive_at(offset)) and not (macro and offset >= macro.body.start)
