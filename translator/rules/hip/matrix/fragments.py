"""Lets wmma's fragments take the matrix unit's layout, in a function that cannot tell."""

from translator.analysis.variation import WARP
from translator.core.spans import Span
from translator.model.declarations import Declaration, Entity, declarations_in
from translator.model.expressions import (
    arguments_of,
    bare,
    callee_name,
    last_name,
    with_parentheses,
)
from translator.model.syntax import Node
from translator.model.unknown import Unknown
from translator.rules.common.waiting import analysis_of
from translator.rules.hip.matrix.pairing import Product, pairings
from translator.rules.ptx.layout import with_pragmas
from translator.rules.unit import Unit

# The positions of the fragments among the arguments.
_OPERATIONS = {
    "mma_sync": range(4),
    "load_matrix_sync": range(1),
    "fill_fragment": range(1),
    "store_matrix_sync": range(1, 2),
}
_COUNTS = ("num_elements", "num_storage_elements")
_SUMS_PER_LANE = 8  # in either layout


class _CanTellError(Exception):
    """Its argument is code that may depend on which element is where."""


def make_opaque(unit: Unit, body: Node) -> Node | None:
    """Gives the code that stands in the way, if there is any."""
    try:
        fragments = _Fragments(unit, body)
        types = fragments.types_to_wrap()
    except _CanTellError as reason:
        obstacle: Node = reason.args[0]
        return obstacle
    paired: set[Node] = set()
    for first, last, product in pairings(unit, fragments.products, fragments.loads):
        statements = {each.statement for each in product.operands}
        is_alone = all(product.operands.issuperset(declarations_in(e)) for e in statements)
        if is_alone and _swap_around(unit, first, last, product):
            paired |= statements
    for statement, span in types.items():
        wrapper = "paired" if statement in paired else "opaque"
        unit.replace(*span, [f"xlate::wmma::{wrapper}<", span, ">"])
        unit.include("xlate/wmma.h", for_offset=span.start)
    return None


def _swap_around(unit: Unit, first: Node, last: Node, product: Product) -> bool:
    start, end = (unit.model.span_of(each, at=each.site) for each in (first, last))
    if not start or not end:
        return False
    names = sorted(each.name for each in product.accumulators)
    swaps = " ".join(f"xlate::wmma::swap_shares({name});" for name in names)
    new_line = unit.source.newline + unit.source.indent_at(start.start)
    unit.insert(with_pragmas(unit, start).start, swaps + new_line)
    unit.insert(end.end, new_line + swaps)
    return True


class _Fragments:
    """Those of one function. They change together, or not at all."""

    def __init__(self, unit: Unit, body: Node) -> None:
        self._unit, self._model, self._body = unit, unit.model, body
        self._arguments: set[Node] = set()
        self._variables: set[Declaration] = set()
        self._operands: set[Declaration] = set()  # their number of elements differs
        self.products: list[Product] = []
        self.loads: set[Node] = set()
        for call in body.find("call_expression"):
            name = callee_name(call)
            if name in _OPERATIONS and self._model.callees(call) == []:
                self._add(name, arguments_of(call))
                if name == "load_matrix_sync":
                    self.loads.add(call)
                elif name == "mma_sync":
                    used = list(map(self._variable_of, arguments_of(call)[:4]))
                    parts = map(frozenset, (used[1:3], used[::3]))
                    self.products.append(Product(frozenset([call]), *parts))

    def _add(self, operation: str, arguments: list[Node]) -> None:
        for position, argument in enumerate(arguments):
            if position in _OPERATIONS[operation]:
                self._arguments.add(bare(argument))
                self._variables.add(variable := self._variable_of(argument))
                is_product = operation == "mma_sync" and position in (1, 2)
                if is_product or (operation == "load_matrix_sync" and len(arguments) == 3):
                    self._operands.add(variable)
            elif operation == "fill_fragment":
                self._check_same_in_warp(argument)

    def _variable_of(self, fragment: Node) -> Declaration:
        name = bare(fragment)
        while name.kind == "subscript_expression":
            name = bare(name.child("argument") or name)
        found = self._model.resolve(name) if name.kind == "identifier" else []
        if isinstance(found, Unknown) or len(found) != 1 or not self._is_plain_local(found[0]):
            raise _CanTellError(fragment)
        return found[0]

    def _is_plain_local(self, variable: Declaration) -> bool:
        shape = variable.declarator
        return (
            variable.kind is Entity.VARIABLE
            and self._body.holds(variable.node)
            and not variable.initial
            and variable.specifiers.isdisjoint(("static", "extern", "__shared__", "decltype"))
            and not (shape and shape.find("pointer_declarator", "reference_declarator"))
        )

    def types_to_wrap(self) -> dict[Node, Span]:
        """By the statement that declares the fragments."""
        spans = {}
        for statement in {each.statement for each in self._variables}:
            written = statement.child("type")
            span = written and self._model.span_of(written, at=self._body.site)
            if not span or not self._variables.issuperset(declarations_in(statement)):
                raise _CanTellError(statement)
            spans[statement] = span
        uses = (use for each in self._variables for use in self._model.uses_of(each))
        for use in sorted(uses, key=lambda each: each.start):
            self._check_use(use)
        return spans

    def _check_use(self, use: Node) -> None:
        fragment = with_parentheses(use)
        while (outer := fragment.parent) and _is_subscripted(fragment):
            fragment = with_parentheses(outer)
        if bare(fragment) in self._arguments or not outer:
            return
        member = last_name(outer).text if outer.kind == "field_expression" else ""
        if member == "x":
            self._check_elementwise(outer)
        elif outer.kind == "assignment_expression" and outer.operator == "=":
            if not self._variables.issuperset(map(self._variable_of, outer.children)):
                raise _CanTellError(outer)
        elif member not in _COUNTS or not _is_loop_bound(outer):
            raise _CanTellError(use)

    def _check_elementwise(self, elements: Node) -> None:
        """`f.x[i]` in a loop that does the same to every element of every lane."""
        element = elements.parent if _is_subscripted(elements) else None
        index = element and _index_of(element)
        counters = self._model.resolve(index) if index and index.kind == "identifier" else []
        loop = None if isinstance(counters, Unknown) or not counters else counters[0].scope
        if isinstance(counters, Unknown) or not loop or loop.kind != "for_statement":
            raise _CanTellError(elements)
        body = loop.child("body") or loop
        accesses = [_access_through(e) for e in self._model.uses_of(counters[0]) if body.holds(e)]
        owners = {self._variable_of(each.child("argument") or each) for each in accesses}
        if not owners <= self._variables or not self._covers_all(loop, counters[0], owners):
            raise _CanTellError(loop)
        self._check_body(body, accesses)
        for outer in loop.ancestors():
            if self._body.holds(outer) and (condition := outer.child("condition")):
                self._check_same_in_warp(condition)

    def _covers_all(self, loop: Node, counter: Declaration, owners: set[Declaration]) -> bool:
        test, step = loop.child("condition"), loop.child("update")
        bound = test.child("right") if test and test.operator in ("<", "!=") else None
        starts_at_zero = counter.initial and self._model.constant_of(counter.initial) == 0
        if not (bound and step and starts_at_zero and step.operator == "++"):
            return False
        is_count = last_name(bare(bound)).text in _COUNTS
        if owners.isdisjoint(self._operands):
            return is_count or self._model.constant_of(bound) == _SUMS_PER_LANE
        holder = bare(bound).child("argument") if is_count else None
        return holder is not None and owners == {self._variable_of(holder)}

    def _check_body(self, body: Node, accesses: list[Node]) -> None:
        """Nothing leaves the loop but through an element, and all that enters it is the warp's."""
        for leave in body.find("break_statement", "return_statement", "gnu_asm_expression"):
            raise _CanTellError(leave)
        for name in body.find("identifier"):
            is_element = any(each.parent and each.parent.holds(name) for each in accesses)
            found = self._model.resolve(name)
            declared = [] if isinstance(found, Unknown) else found
            if is_element or any(body.holds(each.node) for each in declared):
                continue
            if name.text.startswith("__shfl") or self._model.change_through(name):
                raise _CanTellError(name)
            self._check_same_in_warp(name)
        for change in body.find("assignment_expression", "update_expression"):
            target = bare(change.children[0])
            if target.kind != "identifier" and target.child("argument") not in accesses:
                raise _CanTellError(change)

    def _check_same_in_warp(self, value: Node) -> None:
        if analysis_of(self._unit).uniformity.of(value).splits(WARP):
            raise _CanTellError(value)


def _is_subscripted(node: Node) -> bool:
    outer = node.parent
    return bool(outer and outer.kind == "subscript_expression" and outer.child("argument") is node)


def _index_of(element: Node) -> Node | None:
    indices = element.child("indices")
    return bare(indices.children[0]) if indices and indices.children else None


def _access_through(counter: Node) -> Node:
    """The `f.x` of `f.x[counter]`."""
    element = with_parentheses(counter).around("subscript_expression")
    access = element.child("argument") if element and _index_of(element) is counter else None
    if not access or access.kind != "field_expression" or last_name(access).text != "x":
        raise _CanTellError(counter)
    return access


def _is_loop_bound(count: Node) -> bool:
    loop = count.around("for_statement")
    test = loop and loop.child("condition")
    return bool(test and test.holds(count))
