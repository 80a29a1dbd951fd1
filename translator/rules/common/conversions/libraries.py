"""Reals that Thrust and CUB make integers. Their code cannot be edited, so its arguments are."""

from collections.abc import Callable, Iterator
from itertools import product

from translator.core.spans import Span
from translator.model.expressions import arguments_of, bare, callee_name, object_of
from translator.model.sequences import (
    function_of,
    function_of_class,
    numbers_taken_by,
    sequence_of,
)
from translator.model.syntax import Node
from translator.model.types import DEVICE_VECTORS, Type, decayed
from translator.model.unknown import Unknown, options_of
from translator.rules.common.conversions.algorithms import Algorithm, algorithms_in
from translator.rules.common.conversions.differences import Judge
from translator.rules.common.conversions.places import (
    Place,
    name_at,
    parts_of,
    span_of_value,
    takers_in,
)
from translator.rules.common.entries import BEHAVIOUR_DIFFERS
from translator.rules.unit import Unit

_HEADER, _VECTORS_HEADER = "xlate/saturating_algorithms.h", "xlate/saturating_vectors.h"
_MARKS = {"saturating_output", "taking", "saturated", "saturated_vector"}
_FITS_ALL = 128
_Types = list[Type | Unknown]


class LibraryConversions:
    def __init__(self, unit: Unit, differs: Callable[[Type, Type], bool]) -> None:
        self._unit, self._model, self._differs = unit, unit.model, differs
        self._wraps: dict[tuple[Span, str], str] = {}

    def saturate(self) -> None:
        for each in algorithms_in(self._model):
            if _MARKS.isdisjoint(map(callee_name, each.roles)):
                self._follow(each)
        self._make_vectors()
        for (span, helper), header in self._wraps.items():
            self._unit.wrap(span, f"xlate::{helper}(", ")")
            self._unit.include(header, for_offset=span.start)

    def _follow(self, algorithm: Algorithm) -> None:
        """Takes the items through the functions and the total to the output."""
        model, call = self._model, algorithm.call
        items, keys = (self._items(algorithm.given(each)) for each in ("in", "key"))
        for test in algorithm.given("test"):
            self._pass(algorithm, test, [keys or items] * 2)
        for function in algorithm.given("map"):
            items = self._pass(algorithm, function, [[each] for each in (items * 2)[:2]])
        totals = [decayed(model.type_of(each)) for each in algorithm.given("start")]
        totals += self._items(algorithm.given("sum_out"))
        folds = [function_of(model, each) for each in algorithm.given("fold")]
        results = [each.result for each in folds if each.result is not None]
        taken = [type_ for each in folds for type_ in each.parameters]
        if self._is_seen_to_differ(items + results, totals + taken, call):
            self._report(call, "Keep the total in a real, or convert the items beforehand.")
        values = (each for each in algorithm.given("value") if not _fits_all(each))
        items = (totals or results or items) + [decayed(model.type_of(each)) for each in values]
        self._store(algorithm, items, algorithm.given("out"))
        self._store(algorithm, keys, algorithm.given("key_out"))
        if self._is_seen_to_differ(items, self._items(algorithm.given("items")), call):
            self._report(call, "Load the reals as they are, and convert them afterwards.")
        for value, owner in product(algorithm.given("item"), filter(None, [object_of(call)])):
            record, given = model.type_of(owner), [model.type_of(value)]
            own = [record.argument(0) if isinstance(record, Type) else record]
            if self._is_seen_to_differ(given, own, call):
                self._wrap_for(call, value, "saturated", own)

    def _items(self, sequences: list[Node]) -> _Types:
        return [sequence_of(self._model, each).item for each in sequences]

    def _pass(self, algorithm: Algorithm, function: Node, arguments: list[_Types]) -> _Types:
        """Gives what the function's result may be."""
        parameters, result = function_of(self._model, function)
        narrowed = [
            wanted if self._is_seen_to_differ(given, [wanted], function) else Type("void")
            for given, wanted in zip(arguments, parameters, strict=False)
        ]
        if set(narrowed) - {Type("void")}:
            if callee_name(algorithm.call).startswith("make_"):  # its type may be spelled out
                self._report(algorithm.call, "Let the function take the real, and convert it.")
            else:
                self._wrap_for(algorithm.call, function, "taking", narrowed)
        return [each for given in arguments for each in given] if result is None else [result]

    def _store(self, algorithm: Algorithm, items: _Types, outputs: list[Node]) -> None:
        call, judge = algorithm.call, Judge(self._model, self._differs_within)
        targets = self._items(outputs)
        pairs = list(product(items, targets))
        parts = (each for pair in pairs for each in zip(*map(parts_of, pair), strict=False))
        if any(self._is_seen_to_differ([source], [target], call) for source, target in parts):
            self._report(call, "Store tuples of the outputs' own types.")
        for stored in targets:
            if self._is_seen_to_differ(items, numbers_taken_by(stored), call):
                self._report(call, f"Let `{stored}` take the real, and convert it there.")
        if not any(judge.may_differ(*pair, call) for pair in pairs if _can_be_told(*pair)):
            return
        is_used = call.parent is not None and call.parent.kind != "expression_statement"
        wraps = [(each, "saturating_output") for each in outputs]
        wraps += [(call, "plain_output")] * (is_used and algorithm.gives_output)
        self._wrap(call, wraps)

    def _differs_within(self, source: Type, target: Type) -> bool:
        """A template's argument may be the iterator or the function, and not the number."""
        sources, targets = _numbers_in(source, "double"), _numbers_in(target, "unsigned char")
        return any(self._differs(*pair) for pair in product(sources, targets))

    def _is_seen_to_differ(self, sources: _Types, targets: _Types, where: Node) -> bool:
        judge = Judge(self._model, self._differs, unseen_sources=(), unseen_targets=())
        pairs = (each for each in product(sources, targets) if _can_be_told(*each))
        return any(judge.may_differ(*pair, where) for pair in pairs)

    def _make_vectors(self) -> None:
        model, words = self._model, [each.rpartition(":")[2] for each in DEVICE_VECTORS]
        leading = model.file.leading_to(words) if model.file.has_in_sight(*words) else ()
        for taker in (e for each in model.functions_using(leading) for e in takers_in(each)):
            for vector, given in self._vectors_given(taker):
                is_device = isinstance(vector, Type) and vector.name in DEVICE_VECTORS
                if isinstance(vector, Type) and is_device and given:
                    self._make_vector(taker, vector.element, given)

    def _vectors_given(self, taker: Node) -> Iterator[tuple[Type | Unknown, list[Node]]]:
        """What may be a vector, and the container or the two iterators that it is made from."""
        model, last = self._model, taker.children[-1] if taker.children else taker
        if taker.kind != "call_expression":
            is_list = last.kind in ("argument_list", "initializer_list")
            yield model.expected_type(last), last.children if is_list else [last]
        elif (owner := object_of(taker)) and callee_name(taker) in ("assign", "insert"):
            yield model.type_of(owner), arguments_of(taker)[-2:]
        elif model.is_type(taker.children[0]):
            yield model.type_of(taker), arguments_of(taker)
        else:
            yield from ((model.expected_type(each), [each]) for each in arguments_of(taker))

    def _make_vector(self, taker: Node, item: Type | Unknown, given: list[Node]) -> None:
        sources = self._items(given[-2:])
        if sources[0] != sources[-1] or not self._is_seen_to_differ(sources, [item], taker):
            return
        first, last = (self._span(taker, each) for each in (given[0], given[-1]))
        name = self._spelled([item], given[0])
        if first and last and name and len(given) < 3 and not object_of(taker):
            self._wraps[Span(first.start, last.end), f"saturated_vector<{name}>"] = _VECTORS_HEADER
        else:
            self._report(taker, "Fill the vector with `thrust::copy`, which xlate translates.")

    def _spelled(self, types: _Types, where: Node) -> str:
        """Empty if one has no name there, or other uses of a macro could need another."""
        names, span = [name_at(each, where) for each in types], self._span(where, where)
        return ", ".join(names) * bool(all(names) and span and len(self._model.nodes_of(span)) == 1)

    def _span(self, taker: Node, value: Node) -> Span | None:
        return span_of_value(self._model, Place(value, taker, Type("void"), is_cast=False))

    def _wrap_for(self, call: Node, value: Node, helper: str, types: _Types) -> None:
        if names := self._spelled(types, value):
            self._wrap(call, [(value, f"{helper}<{names}>")])
        else:
            self._report(call, "Convert the real in code of your own.")

    def _wrap(self, call: Node, wraps: list[tuple[Node, str]]) -> None:
        spans = [(self._span(call, node), helper) for node, helper in wraps]
        if all(span for span, _ in spans):
            self._wraps |= {(span, helper): _HEADER for span, helper in spans if span}
        else:
            self._report(call, "Write the call outside the macro, and xlate translates it.")

    def _report(self, node: Node, advice: str) -> None:
        message = (
            "The library makes an integer of a real here. A NaN, or a real that is out of range, "
            f"gives another than on NVIDIA's GPUs. {advice}"
        )
        self._unit.report(BEHAVIOUR_DIFFERS, node.site, message)


def _can_be_told(*types: Type | Unknown) -> bool:
    """Generic code is full of members and results that cannot be typed, and most are alike."""
    return all(isinstance(e, Type) or e.parameter or e.options for e in types)


def _fits_all(value: Node) -> bool:
    text = bare(value).text.rstrip("fF")
    return text.replace(".", "", 1).isdigit() and float(text) < _FITS_ALL


def _numbers_in(type_: Type, unseen: str) -> tuple[Type, ...]:
    if type_.is_pointer or type_.name == "thrust::device_ptr":
        inner = type_.element
    elif type_.declaration and not type_.is_enum:
        result = function_of_class(type_).result
        inner = type_ if result is None else result
    else:
        return (Type(unseen) if type_.name == "lambda" else type_,)
    return tuple(each.plain for each in options_of(inner)) or (Type(unseen),)
