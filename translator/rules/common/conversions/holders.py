"""A tuple that is made from another converts its parts in the library, with no text for them."""

from collections.abc import Callable, Iterable
from itertools import product

from translator.model.types import Type
from translator.model.unknown import options_of
from translator.rules.common.conversions.differences import Judge
from translator.rules.common.conversions.places import Place, parts_of
from translator.rules.common.entries import BEHAVIOUR_DIFFERS
from translator.rules.unit import Unit

_WORDS = ("tuple", "pair", "optional", "make_tuple", "make_pair", "make_optional", "tie")
_MESSAGE = (
    "A real in this value becomes an integer. A NaN, or a real that is out of range, gives another "
    "than on NVIDIA's GPUs. Convert the parts one by one, and xlate translates that."
)


def report_converted_parts(
    unit: Unit, places: Iterable[Place], differs: Callable[[Type, Type], bool]
) -> None:
    model = unit.model
    if not model.file.has_in_sight(*_WORDS):
        return

    def differs_within(source: Type, target: Type) -> bool:
        parts = zip(source.parts, target.parts, strict=False)
        pairs = (each for part in parts for each in product(*map(options_of, part)))
        return any(differs(*pair) or differs_within(*pair) for pair in pairs)

    judge = Judge(model, differs_within, unseen_sources=(), unseen_targets=())
    for place in places:
        if isinstance(place.target, Type) and not place.target.parts:
            continue
        source = model.type_of(place.value)
        # Two types that both depend on a template are most often the same.
        is_holder = parts_of(source) or parts_of(place.target)
        if is_holder and judge.may_differ(source, place.target, place.value):
            unit.report(BEHAVIOUR_DIFFERS, place.value.site, _MESSAGE)
