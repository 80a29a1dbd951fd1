"""Finds where device code converts a real number to an integer."""

from collections.abc import Iterator, Sequence

from translator.core.spans import Span
from translator.frontend.lexer import words_in
from translator.model.declarations import Declaration
from translator.model.functions import Space
from translator.model.questions import words_of
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown
from translator.rules.common.conversions import conversions_in, span_of_converted
from translator.rules.unit import Unit

_DEVICE_WORDS = ("__device__", "__global__")
_CAST_WORDS = frozenset({"static_cast", "int", "unsigned", "long", "short", "char"})
SIGNS_OF_CONVERSIONS = (*_DEVICE_WORDS, *_CAST_WORDS)


def reals_made_integers(unit: Unit, near: Sequence[str] = ()) -> dict[Span, set[Type | Unknown]]:
    """The text of each such real, with what it is converted to: a type, or a template's parameter.

    If only some types matter, `near` names them, and functions that cannot have one are skipped.
    """
    model, found = unit.model, dict[Span, set[Type | Unknown]]()
    functions = {*model.declared_with(_DEVICE_WORDS), *_users_of_casting_macros(unit)}
    signs = model.file.leading_to(near) if functions else set()
    for function in functions:
        is_generic = function.statement.around("template_declaration") is not None
        if near and not is_generic and signs.isdisjoint(words_of(function)):
            continue
        for value, target in conversions_in(model, function.body):
            if not _is_real(unit, value, target) or not model.possible_types(target, near):
                continue
            # The files that `near` passes over may give the template other types.
            types = model.possible_types(target)
            if _are_integers(types) and (span := span_of_converted(model, value)):
                found.setdefault(span, set()).add(target)
    return dict(sorted(found.items()))


def _users_of_casting_macros(unit: Unit) -> Iterator[Declaration]:
    """Kernels of other files may use a macro of this one."""
    model, scan = unit.model, unit.scan
    for macro in scan.macros:
        if macro.parameters and not _CAST_WORDS.isdisjoint(words_in(scan.at(macro.body))):
            uses = model.nodes_at(macro.body.start)
            in_kernels = (each for each in uses if model.space_around(each) != Space.HOST)
            yield from filter(None, map(model.function_around, in_kernels))


def _is_real(unit: Unit, value: Node, target: Type | Unknown) -> bool:
    if value.kind == "number_literal" or (isinstance(target, Type) and not _are_integers([target])):
        return False
    if isinstance(target, Unknown) and not (target.parameter or target.options):
        return False
    source = unit.model.type_of(value)
    return source != target and any(e.is_floating for e in unit.model.possible_types(source))


def _are_integers(types: list[Type]) -> bool:
    has_integer = any(each.is_integer and each.name != "bool" for each in types)
    return has_integer and all(each.is_arithmetic for each in types)
