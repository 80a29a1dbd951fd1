"""CUDA's vectors are aggregates, and HIP's are classes: `float4{1}` fills one element, or all."""

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.frontend.initialisers import find_lists
from translator.model.facts import vector_names
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown, options_of
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import rule
from translator.rules.unit import Unit

_LIST = "initializer_list"
_PAIRS = ("__half2", "__nv_bfloat162")
_HALVES = ("__half", "__nv_bfloat16")
_DEEPEST = 16


@rule(codes=[UNSUPPORTED_FEATURE])
def complete_vector_braces(unit: Unit) -> None:
    starts = [each.start for each in find_lists(unit.scan) if not each.has_built_in_type]
    words = (*vector_names(), "half2", *_PAIRS, "nv_bfloat162")
    if (
        not starts
        or unit.is_c
        or not (unit.model.file.told.types or unit.model.has_in_program(words))
    ):
        return
    for start in starts:
        lists = [each for each in unit.model.nodes_at(start) if each.kind == _LIST]
        wanted = list(dict.fromkeys(map(unit.model.expected_type, lists)))
        # A macro may serve several types.
        type_ = wanted[0] if len(wanted) == 1 else Unknown("it varies", tuple(wanted))
        if isinstance(type_, Type) and type_.width and len({len(e.children) for e in lists}) > 1:
            _Braces(unit, start).make_at_compile_time(lists[0], [type_.name])  # `{__VA_ARGS__}`
        elif lists:
            _Braces(unit, start).visit(lists[0], type_)


class _Braces:
    """Walks one initialiser as C++ does, with the braces that it may leave out."""

    def __init__(self, unit: Unit, start: int) -> None:
        self._unit, self._model, self._start = unit, unit.model, start

    def _span(self, node: Node) -> Span | None:
        return self._model.span_of(node, at=self._start)

    def visit(self, braces: Node, type_: Type | Unknown, depth: int = 0) -> None:
        items, span = braces.children, self._span(braces)
        if not items or not span or depth > _DEEPEST:
            return
        is_number = [each.kind for each in items] == ["number_literal"]
        is_zero = is_number and not items[0].text.rstrip(".0fuUlL")
        if isinstance(type_, Unknown):
            self._visit_generic(braces, type_, is_zero=is_zero)
        elif is_zero and self._starts_with_vector(type_):
            self._unit.replace(*span, "{}")
        elif type_.name == "std::array" and items[0].kind == _LIST:  # those of the array inside
            self.visit(items[0], type_._replace(name="[]"), depth + 1)
        elif type_.width:
            self._complete(braces, type_)
        elif type_.name in _PAIRS and braces.parent and braces.parent.operator == "=":
            written = self._unit.context.vocabulary.tables.names.get(type_.name)
            self._unit.wrap(span, (written and written.to) or type_.name, "")  # it has several `=`
        elif not type_.is_arithmetic:
            self._fill(type_, items, 0, depth, is_braced=True)

    def _starts_with_vector(self, type_: Type | Unknown) -> bool:
        for _ in range(_DEEPEST):
            if isinstance(type_, Unknown) or not self._model.part_count(type_):
                break
            type_ = self._model.item_type(type_, 0)
        return isinstance(type_, Type) and bool(type_.width)

    def _fill(
        self, type_: Type, items: list[Node], first: int, depth: int, *, is_braced: bool
    ) -> int:
        """Gives items to the parts of an object, and returns the index of the next."""
        index, number = first, 0
        while index < len(items) and (is_braced or number < self._model.part_count(type_)):
            item, part = items[index], self._model.item_type(type_, number)
            if item.kind == "initializer_pair":
                item = item.children[-1]
                part = self._model.expected_type(item)
            start, index, number = index, index + 1, number + 1
            if item.kind == _LIST:
                self.visit(item, part, depth + 1)
            elif isinstance(part, Unknown) or not self._is_scalar(item) or depth > _DEEPEST:
                continue
            elif part.width and self._model.part_count(type_):
                index = min(start + part.width, len(items))
                self._enclose(items[start:index], part, is_first=start == first and not is_braced)
            elif self._model.part_count(part) and self._model.part_count(type_):
                index = self._fill(part, items, start, depth + 1, is_braced=False)
        return index

    def _is_scalar(self, item: Node) -> bool:
        types = options_of(self._model.type_of(item))
        return bool(types) and all(e.is_arithmetic or e.is_enum or e.name in _HALVES for e in types)

    def _enclose(self, items: list[Node], vector: Type, *, is_first: bool) -> None:
        """Bare braces at the start of a part that has none would be taken for that part's."""
        first, last = self._span(items[0]), self._span(items[-1])
        if first and last:
            zeros = ", 0" * (vector.width - len(items))
            name = vector.name * (is_first or vector.width == 1)
            self._unit.wrap(Span(first.start, last.end), f"{name}{{", f"{zeros}}}")

    def _complete(self, braces: Node, vector: Type) -> None:
        items, whole = braces.children, self._span(braces)
        spans = [self._span(e.children[-1] if e.kind == "initializer_pair" else e) for e in items]
        last = self._span(items[-1])
        if items[0].kind == "initializer_pair" and whole and None not in spans:
            values = {e.children[0].text[-1]: span for e, span in zip(items, spans, strict=True)}
            given = (values.get(name) or "0" for name in "xyzw"[: vector.width])
            pieces: list[Piece] = [each for value in given for each in (", ", value)]
            self._unit.replace(*whole, ["{", *pieces[1:], "}"])
        elif len(items) == 1 and not self._is_scalar(items[0]):
            if isinstance(self._model.type_of(items[0]), Unknown):
                self.make_at_compile_time(braces, [vector.name])
        elif vector.width == 1 and whole and not _is_direct(braces):
            self._unit.wrap(whole, vector.name, "")  # its constructor is explicit
        elif len(items) < vector.width and last:
            self._unit.wrap(last, "", ", 0" * (vector.width - len(items)))
        elif len(items) < vector.width:
            self.make_at_compile_time(braces, [vector.name])

    def _visit_generic(self, braces: Node, type_: Unknown, *, is_zero: bool) -> None:
        model, items = self._model, braces.children
        for inner in (each for each in items if each.kind == _LIST):
            self.visit(inner, model.expected_type(inner), _DEEPEST - 1)
        given = model.instances_of(type_.parameter) if type_.parameter else list(options_of(type_))
        widths = [each.width for each in given if isinstance(each, Type)]
        is_open = type_.is_dependent and (not given or len(widths) < len(given))
        is_short = any(len(items) < each for each in widths) or (is_open and len(items) == 1)
        is_copy = len(items) == 1 and model.type_of(items[0]) == type_
        is_plain = all(each.kind not in (_LIST, "initializer_pair") for each in items)
        if is_short and is_plain and not is_copy and not (is_zero and _is_direct(braces)):
            if name := self._spelled_type(braces, type_):
                self.make_at_compile_time(braces, name)
            elif not is_open:
                message = "For a vector, HIP fills in these braces otherwise. Give every element."
                self._unit.report(UNSUPPORTED_FEATURE, self._start, message)

    def _spelled_type(self, braces: Node, type_: Unknown) -> list[Piece]:
        outer = braces.parent
        owner = outer.parent if outer and outer.kind == "init_declarator" else outer
        written, left = (owner and owner.child(each) for each in ("type", "left"))
        if written and (span := self._span(written)):
            return [span]
        if left and (span := self._span(left)):
            return ["decltype(", span, ")"]
        if outer and outer.kind == "field_initializer":
            return [f"decltype({outer.children[0].text})"]
        function = self._model.function_around(braces)
        is_result = outer and outer.kind == "return_statement"
        result = function.statement.child("type") if function and is_result else None
        if result and not type_.parameter and "auto" not in result.words:
            return list(filter(None, [self._span(result)]))
        return [type_.parameter.name] if type_.parameter else []

    def make_at_compile_time(self, braces: Node, type_name: list[Piece] | list[str]) -> None:
        """The helper fills a vector as CUDA does, and makes any other type as the braces did."""
        span = self._span(braces)
        if span and "braced" not in braces.words:
            inside = Span(span.start + 1, span.end - 1)
            self._unit.replace(*span, ["{xlate::braced<", *type_name, ">(", inside, ")}"])
            self._unit.include("xlate/vectors.h", for_offset=span.start)


def _is_direct(braces: Node) -> bool:
    """Whether an explicit constructor may be used."""
    outer = braces.parent
    if outer and outer.kind in ("init_declarator", "field_declaration"):
        return not any(each.type == "=" for each in outer.raw.children)
    return bool(
        outer
        and outer.kind in ("compound_literal_expression", "field_initializer", "new_expression")
    )
