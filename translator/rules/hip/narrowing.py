"""Narrowing in braces, which nvcc allows.

`xlate/flags` allows it everywhere. The header does so where it is plain to see, for code that is
compiled with no flags of ours, as at run time.
"""

from translator.frontend.conditions import parse_integer
from translator.frontend.initialisers import find_lists
from translator.frontend.lexer import token_before
from translator.frontend.patterns import regex
from translator.model.declarations import declared_name
from translator.model.syntax import Node
from translator.model.types import Type, innermost
from translator.model.unknown import Unknown
from translator.rules.rule import rule
from translator.rules.unit import Unit

_LITERAL = regex(r"-?\.?\d(?:[\w.']|(?<=[eE])[-+])*")
_FITS_ALL = 128


@rule()
def allow_narrowing(unit: Unit) -> None:
    lists = find_lists(unit.scan) if unit.is_for_nvcc and not unit.is_c else []
    for each in (each for each in lists if unit.is_live(each.start)):
        if (_list_narrows if each.has_names else _table_narrows)(unit, each.start):
            unit.include("xlate/narrowing.h", for_offset=each.start)
            return


def _list_narrows(unit: Unit, start: int) -> bool:
    inner = (e for node in unit.model.nodes_at(start)[:1] for e in node.find("initializer_list"))
    return any(_narrows(unit, item) for each in inner for item in _distinct_items(unit, each))


def _distinct_items(unit: Unit, braces: Node) -> list[Node]:
    """In a table of numbers, one item stands for all that are spelled like it."""
    whole = innermost(unit.model.expected_type(braces))
    is_table = isinstance(whole, Type) and whole.is_arithmetic
    return list({e.text: e for e in braces.children}.values()) if is_table else braces.children


def _table_narrows(unit: Unit, start: int) -> bool:
    """A table of literals can be huge, so only its head is parsed."""
    model, code = unit.model, unit.scan.code
    literals = set(_LITERAL.findall(code, start, unit.scan.brackets.partner(start) or start))
    sign, at = token_before(code, start)
    if all(each.isdigit() and int(each) < _FITS_ALL for each in literals):
        return False
    if sign != "=":
        return _list_narrows(unit, start)
    names = (declared_name(each.child("declarator") or each) for each in model.nodes_at(at))
    variables = filter(None, (model.declared_by(each) for each in names if each))
    for wanted in (innermost(model.declared_type(each)) for each in variables):
        size = model.size_of(wanted)
        if isinstance(wanted, Type) and wanted.is_arithmetic and isinstance(size, int):
            return not all(_fits(each, wanted, size) for each in literals)
    return False


def _fits(literal: str, wanted: Type, size: int) -> bool:
    value = parse_integer(literal.lstrip("-"))
    if value is None:
        return wanted.is_floating
    if wanted.is_floating:  # its significant bits must
        return not value or value // (value & -value) < 1 << (24 if size == 4 else 53)
    return _is_in_range(-value if literal[0] == "-" else value, wanted, size)


def _is_in_range(value: int, wanted: Type, size: int) -> bool:
    half = 1 << (8 * size - 1)
    return 0 <= value < 2 * half if wanted.is_unsigned else -half <= value < half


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
        return not _is_in_range(value, wanted, size)
    if given.is_floating or wanted.is_floating:
        return given.is_floating != wanted.is_floating or needed > size
    return wanted.is_unsigned > given.is_unsigned or needed > size - (
        given.is_unsigned > wanted.is_unsigned
    )
