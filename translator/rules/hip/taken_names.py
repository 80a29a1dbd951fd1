"""Names such as `MASK1` and `__local`, which are free in CUDA and macros in HIP's headers."""

from functools import cache

from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit
from translator.tables.documents import read_document


@cache
def taken_names() -> tuple[frozenset[str], frozenset[str]]:
    """Those that can be given back to the project, and those that HIP goes on using."""
    table = read_document("facts/hip-macros.yaml", 1)
    needed = frozenset(table["needed_later"])
    return frozenset(table["macros"]) - needed, needed


@rule(phase=Phase.CLAIM)
def keep_names_free(unit: Unit) -> None:
    """The unit includes HIP first, and puts them back as they were: a `-D` survives that too."""
    if unit.view.native or unit.embedded:
        return
    free, needed = taken_names()
    for offset, name in unit.scan.find(needed):
        unit.replace(offset, offset + len(name), f"OWN_{name.strip('_')}")
    is_unit = suffix_of(unit.path) in UNIT_SUFFIXES and not unit.context.index.includers(unit.path)
    if is_unit and unit.model.file.has_in_sight(*free) and _has_gpu_headers(unit):
        unit.shielded_macros = [each for each in sorted(free) if unit.model.file.has_in_sight(each)]


def _has_gpu_headers(unit: Unit) -> bool:
    return unit.is_for_nvcc or any(
        map(unit.context.vocabulary.has_header, unit.view.external_includes)
    )
