"""Which conversions differ, by the types that each may have."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from translator.core.spans import Span
from translator.model.calls import operands_of
from translator.model.declarations import Entity
from translator.model.deduction import gathered_by
from translator.model.expressions import arguments_of, bare, callee_name, object_of
from translator.model.facts import facts
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown, options_of
from translator.rules.common.conversions import places
from translator.rules.common.conversions.places import Place

_MARKS = ("saturating", "saturated", "converting", "for_fp8")
_EXACT_AS_FLOAT = 1 << 24


class Conversion(NamedTuple):
    """Of one stretch of text, which a macro or a template may give several types."""

    span: Span
    pairs: set[tuple[Type, Type]]  # sources and targets that differ
    dependent: str  # how to spell the target, if it depends on a template's parameter
    is_plain: bool  # whether its one pair is certain, and the target simply takes the value


def is_real_made_integer(source: Type, target: Type) -> bool:
    return source.is_floating and target.is_integer and target.name != "bool"


def merged(conversions: Iterable[Conversion]) -> list[Conversion]:
    """One for each span, in order."""
    found: dict[Span, Conversion] = {}
    for each in conversions:
        if (other := found.setdefault(each.span, each)) != each:
            dependent = max(each.dependent, other.dependent)
            found[each.span] = Conversion(each.span, each.pairs | other.pairs, dependent, False)
    return [found[span] for span in sorted(found)]


class Judge(NamedTuple):
    model: Model
    differs: Callable[[Type, Type], bool]  # is given the source's type, and the target's
    # These stand for the arguments of a template whose uses cannot all be followed.
    unseen_sources: Iterable[str] = ("double",)
    unseen_targets: Iterable[str] = ("unsigned char",)
    near: tuple[str, ...] = ()  # if given, only the files that may have these types are searched

    def conversions_at(self, found: Iterable[Place]) -> Iterator[Conversion]:
        model = self.model
        for place in found:
            pairs = self._pairs(place)
            span = places.span_of_value(model, place) if pairs else None
            if not span or _is_settled(model, place):
                continue
            is_open = isinstance(place.target, Unknown) and place.target.is_dependent
            dependent = places.spelling_of_target(model, place, span) if is_open else ""
            if dependent or not is_open:
                yield Conversion(span, pairs, dependent, _is_plain(model, place))

    def may_differ(self, source: Type | Unknown, target: Type | Unknown, where: Node) -> bool:
        """For a conversion that has no text of its own."""
        if _is_same(source, target):
            return False
        targets = self._seen_as(target, where, self.unseen_targets)
        sources = self._seen_as(source, where, self.unseen_sources) if targets else ()
        return any(self.differs(*pair) for pair in product(sources, targets))

    def _pairs(self, place: Place) -> set[tuple[Type, Type]]:
        target = place.target
        # A real type takes any number as it does on NVIDIA, and most targets are one.
        if isinstance(target, Type) and (target.is_floating or not places.is_number(target)):
            return set()
        if isinstance(target, Unknown) and not (target.is_dependent or target.options):
            return set()
        parts = [
            each for each in _ingredients(self.model, place.value) if not _is_same(each, target)
        ]
        # Generic code is full of members and results that cannot be typed, and most are alike.
        if not place.is_cast or _is_opaque(target):
            parts = [each for each in parts if not _is_opaque(each)]
        is_whole = all(isinstance(each, Type) and each.is_integer for each in parts)
        if not parts or (is_whole and self._is_exact(place)):
            return set()
        targets = self._seen_as(target, place.value, self.unseen_targets)
        if all(each.is_floating for each in targets):
            return set()
        sources = {
            e for each in parts for e in self._seen_as(each, place.value, self.unseen_sources)
        }
        return {pair for pair in product(sources, targets) if self.differs(*pair)}

    def _is_exact(self, place: Place) -> bool:
        """Whether an integer gets to the target with no rounding on the way."""
        model, target = self.model, place.target
        if isinstance(target, Type) and target.is_integer:
            return True
        if not model.has_in_program(["__nv_bfloat16", "nv_bfloat16"]):
            return True
        type_, constant = model.type_of(place.value), model.constant_of(place.value)
        is_short = isinstance(type_, Type) and "long" not in type_.name  # HIP takes no `long`
        return is_short and isinstance(constant, int) and abs(constant) <= _EXACT_AS_FLOAT

    def _seen_as(self, type_: Type | Unknown, where: Node, unseen: Iterable[str]) -> set[Type]:
        if isinstance(type_, Type) or not type_.is_dependent:
            return {each.plain for each in options_of(type_)}
        own = type_.parameter
        parameters = [own] if own else places.type_parameters_around(where)
        given = [e for each in parameters for e in self.model.final_instances_of(each, self.near)]
        if not own:  # a member or a result is taken to be as the template's numbers are
            given = list(map(_number_in, given))
        known = {each.plain for each in given if isinstance(each, Type)}
        is_complete = given and all(isinstance(each, Type) for each in given)
        return known if is_complete else known | set(map(Type, unseen))


def _number_in(given: Type | int | Unknown) -> Type | Unknown:
    inner = given.element if isinstance(given, Type) and not places.is_number(given) else given
    return inner if isinstance(inner, Type) else Unknown("a class may hold any number")


def _is_same(part: Type | Unknown, target: Type | Unknown) -> bool:
    return isinstance(target, Unknown) and target.parameter is not None and part == target


def _is_opaque(type_: Type | Unknown) -> bool:
    return isinstance(type_, Unknown) and type_.is_dependent and not type_.parameter


def _is_plain(model: Model, place: Place) -> bool:
    # `T t(int(x));` would declare a function.
    is_direct = place.taker.kind == "init_declarator" and "=" not in place.taker.text
    are_known = all(isinstance(each, Type) for each in (place.target, model.type_of(place.value)))
    return are_known and not is_direct and place.taker.operator in ("", "=")


def _is_settled(model: Model, place: Place) -> bool:
    """By an earlier run, or since what takes the value has or keeps its type."""
    if place.is_for_auto:
        return True
    is_passed = place.taker.kind == "call_expression" and not place.is_cast
    if is_passed and (isinstance(place.target, Type) or gathered_by(place.taker)):
        is_passed = model.callees(place.taker) != []  # a library copies the numbers that it takes
    may_bind = is_passed or bool((variable := place.variable) and model.is_reference(variable))
    is_referred_to = may_bind and model.change_through(place.value) is not None
    return is_referred_to or callee_name(bare(place.value)) in _MARKS


def _ingredients(model: Model, value: Node) -> Iterator[Type | Unknown]:
    """Its type or, where that is not known, those of the values that it is worked out from."""
    pending, seen = [value], set[Node]()
    while pending:
        node = bare(pending.pop())
        type_, called = model.type_of(node), callee_name(node)
        if isinstance(type_, Type) or type_.parameter or type_.options:
            yield type_
        elif node.kind == "conditional_expression":
            pending += node.children[1:]
        elif node.kind in ("binary_expression", "unary_expression"):
            pending += operands_of(node) if node.operator in "+-*/" else ()
        elif called.startswith("shfl") or (called and not object_of(node) and called not in _MARKS):
            pending += arguments_of(node)
            if facts().results.get(called) == "{real}":
                yield Type("float")
        elif node.kind == "identifier" and (sources := _deduced_from(model, node)):
            pending += (each for each in sources if each not in seen)
            seen.update(sources)
        elif type_.is_dependent:
            yield type_


def _deduced_from(model: Model, name: Node) -> list[Node]:
    """What gives an `auto` variable or parameter its type."""
    found = model.resolve(name)
    if isinstance(found, Unknown) or len(found) != 1 or "auto" not in found[0].specifiers:
        return []
    if found[0].kind is Entity.PARAMETER:
        return [each for each in model.sources_of(name) if each != name]
    return [found[0].initial] if found[0].initial and found[0].scope else []
