"""Finds where device code converts a real number to an integer."""

from collections.abc import Iterator

from translator.core.spans import Span
from translator.frontend.lexer import words_in
from translator.model.declarations import Declaration
from translator.model.functions import Space
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown
from translator.rules.common.conversions import conversions_in, span_of_converted
from translator.rules.unit import Unit

_DEVICE_WORDS = ("__device__", "__global__")
_CAST_WORDS = frozenset({"static_cast", "int", "unsigned", "long", "short", "char"})
SIGNS_OF_CONVERSIONS = (*_DEVICE_WORDS, *_CAST_WORDS)


def reals_made_integers(unit: Unit) -> dict[Span, set[Type]]:
    """The text of each such real, with the types that it may be converted to."""
    model, found = unit.model, dict[Span, set[Type]]()
    for function in {*model.declared_with(_DEVICE_WORDS), *_users_of_casting_macros(unit)}:
        for value, target in conversions_in(model, function.body):
            if _may_overflow(unit, value, target) and (span := span_of_converted(model, value)):
                found.setdefault(span, set()).update(model.possible_types(target))
    return dict(sorted(found.items()))


def _users_of_casting_macros(unit: Unit) -> Iterator[Declaration]:
    """Kernels of other files may use a macro of this one."""
    model, scan = unit.model, unit.scan
    for macro in scan.macros:
        if macro.parameters and not _CAST_WORDS.isdisjoint(words_in(scan.at(macro.body))):
            uses = model.nodes_at(macro.body.start)
            in_kernels = (each for each in uses if model.space_around(each) != Space.HOST)
            yield from filter(None, map(model.function_around, in_kernels))


def _may_overflow(unit: Unit, value: Node, target: Type | Unknown) -> bool:
    targets = unit.model.possible_types(target)
    if not all(each.is_arithmetic for each in targets) or value.kind == "number_literal":
        return False
    if not any(each.is_integer and each.name != "bool" for each in targets):
        return False
    source = unit.model.type_of(value)
    if isinstance(source, Unknown) and source == target:
        return False
    return any(each.is_floating for each in unit.model.possible_types(source))
