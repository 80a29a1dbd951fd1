"""A conversion in a macro has one text for all uses, whose types may differ."""

from collections.abc import Iterable, Iterator

from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.types import Type, decayed
from translator.rules.common.conversions.differences import Conversion, is_real_made_integer
from translator.rules.common.conversions.places import Place, place_of, spelling_of_target
from translator.rules.common.entries import BEHAVIOUR_DIFFERS
from translator.rules.unit import Unit

_MESSAGE = (
    "Some uses of this macro convert a number here, with another result at the edges than on "
    "NVIDIA's GPUs, and others do not. Cast it in those that do, and xlate translates the casts."
)


def fitted_to_every_use(unit: Unit, conversions: Iterable[Conversion]) -> Iterator[Conversion]:
    """One that no text would fit is reported and left out."""
    for each in conversions:
        values = unit.model.nodes_of(each.span)
        # A macro's body with one use today may gain others.
        is_shared = len(values) > 1 or unit.scan.macro_at(each.span.start)
        if fitted := _fitted(unit.model, each, values) if is_shared else each:
            yield fitted
        else:
            unit.report(BEHAVIOUR_DIFFERS, each.span.start, _MESSAGE)


def _fitted(model: Model, conversion: Conversion, values: list[Node]) -> Conversion | None:
    uses = [place for each in values if (place := place_of(model, each))]
    if len(uses) < len(values) or any(each.is_for_auto for each in uses):
        return None
    general = conversion._replace(is_plain=False)
    is_saturating = all(is_real_made_integer(*pair) for pair in conversion.pairs)
    if is_saturating and not conversion.dependent and all(map(_takes_any_number, uses)):
        return general
    spellings = {spelling_of_target(model, each, conversion.span) for each in uses}
    if len(spellings) == 1 and all(spellings):
        return general._replace(dependent=spellings.pop())
    return general if len({decayed(each.target) for each in uses}) == 1 else None


def _takes_any_number(use: Place) -> bool:
    """A function may have overloads, or take its parameter's type from the value."""
    is_called = use.taker.kind == "call_expression" and not use.is_cast
    return isinstance(use.target, Type) and use.target.is_arithmetic and not is_called
