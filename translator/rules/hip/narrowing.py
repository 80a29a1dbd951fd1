"""Narrowing in braces, which nvcc allows.

`xlate/flags` allows it everywhere. The header does so where it is plain to see, for code that is
compiled with no flags of ours, as at run time.
"""

from translator.frontend.initialisers import find_lists
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown
from translator.rules.rule import rule
from translator.rules.unit import Unit


@rule()
def allow_narrowing(unit: Unit) -> None:
    lists = find_lists(unit.scan) if unit.is_for_nvcc and not unit.is_c else []
    for start in (each.start for each in lists if each.has_names and unit.is_live(each.start)):
        inner = (
            e for node in unit.model.nodes_at(start)[:1] for e in node.find("initializer_list")
        )
        if any(_narrows(unit, item) for each in inner for item in each.children):
            unit.include("xlate/narrowing.h", for_offset=start)
            return


def _narrows(unit: Unit, item: Node) -> bool:
    model = unit.model
    wanted = model.expected_type(item)
    given = model.type_of(item) if isinstance(wanted, Type) and wanted.is_arithmetic else None
    if not isinstance(wanted, Type) or not isinstance(given, Type) or not given.is_arithmetic:
        return False
    if given.name == wanted.name or (item.kind == "number_literal" and wanted.is_floating):
        return False
    size, needed, value = model.size_of(wanted), model.size_of(given), model.constant_of(item)
    if isinstance(size, Unknown) or isinstance(needed, Unknown):
        return False
    if not isinstance(value, Unknown):
        half = 1 << (8 * size - 1)
        return not (0 <= value < 2 * half if wanted.is_unsigned else -half <= value < half)
    if given.is_floating or wanted.is_floating:
        return given.is_floating != wanted.is_floating or needed > size
    return wanted.is_unsigned > given.is_unsigned or needed > size - (
        given.is_unsigned > wanted.is_unsigned
    )
