"""On NVIDIA's GPUs, a real that is out of an integer's range converts to the nearest limit.

HIP gets that from a flag. DPC++ takes the same flag, but its CPU device then cannot build a kernel
of 32 lanes that converts a real, so here each conversion goes through a helper.
"""

from collections.abc import Iterator

from translator.frontend.lexer import words_in
from translator.model.declarations import Declaration
from translator.model.functions import Space
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown
from translator.rules.common.conversions import conversions_in, span_of_converted
from translator.rules.rule import rule
from translator.rules.unit import Unit

_DEVICE_WORDS = ("__device__", "__global__")
_CAST_WORDS = frozenset({"static_cast", "int", "unsigned", "long", "short", "char"})


@rule(words=[*_DEVICE_WORDS, *_CAST_WORDS])
def saturate_conversions(unit: Unit) -> None:
    model = unit.model
    spans = (
        span_of_converted(model, value)
        for function in {*model.declared_with(_DEVICE_WORDS), *_users_of_casting_macros(unit)}
        for value, target in conversions_in(model, function.body)
        if _may_overflow(unit, value, target)
    )
    for span in sorted(set(filter(None, spans))):
        unit.wrap(span, "xlate::saturating(", ")")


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
