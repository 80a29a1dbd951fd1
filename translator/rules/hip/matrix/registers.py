"""Keeps the registers of `ldmatrix` and `mma` in the matrix unit's layout. See `xlate/ptx_unit.h`.

That takes arrays of the function itself, whose every use is in sight. Others are shuffled into
that layout and back at each `mma`, which is right too, but slower.
"""

from collections.abc import Iterator
from typing import NamedTuple

from translator.analysis.control import LOOPS
from translator.analysis.variation import WARP
from translator.core.spans import Span
from translator.model import written_types
from translator.model.declarations import FUNCTIONS, Declaration, Entity, declarations_in
from translator.model.expressions import bare
from translator.model.syntax import Node
from translator.model.types import Type, innermost
from translator.model.unknown import Unknown
from translator.rules.common.waiting import analysis_of
from translator.rules.ptx.layout import with_pragmas
from translator.rules.ptx.statements import instructions_of
from translator.rules.unit import Unit


class _Group(NamedTuple):
    """Registers such as `a[i][0]` to `a[i][3]`: a whole operand, from a multiple of its size."""

    variable: Declaration
    names: frozenset[Node]
    indices: tuple[Node, ...]  # all but the last


class _Product(NamedTuple):
    node: Node
    operands: tuple[_Group, _Group]
    sums: _Group


def keep_in_unit_layout(unit: Unit, body: Node) -> None:
    registers = _Registers(unit, body)
    for start, end in registers.types():
        unit.replace(start, end, "xlate::ptx::tile_register")
        unit.include("xlate/ptx_unit.h", for_offset=start)
    for loop, accumulators in registers.loops().items():
        if span := unit.model.span_of(loop, at=body.site):
            held = (f" xlate::ptx::in_unit_layout held_{e.name}({e.name});" for e in accumulators)
            new_line = unit.source.newline + unit.source.indent_at(span.start)
            whole = with_pragmas(unit, span)
            unit.replace(*whole, ["{" + "".join(held) + new_line, whole, new_line + "}"])


class _Registers:
    def __init__(self, unit: Unit, body: Node) -> None:
        self._unit, self._model, self._body = unit, unit.model, body
        self._loads: list[list[Node]] = []
        self._products: list[_Product] = []
        for asm in body.find("gnu_asm_expression"):
            if asm.around(*FUNCTIONS) is body.parent:
                self._read(asm)
        # One that cannot change holds back all that share a variable with it.
        while len(kept := list(filter(self._can_change, self._products))) < len(self._products):
            self._products = kept

    def types(self) -> set[Span]:
        written = (self._type_span(e.variable) for p in self._products for e in p.operands)
        return set(filter(None, written))

    def loops(self) -> dict[Node, list[Declaration]]:
        found: dict[Node, list[Declaration]] = {}
        for product in self._products:
            listed = found.setdefault(self._loop_of(product) or product.node, [])
            listed += [product.sums.variable] * (product.sums.variable not in listed)
        return found

    # Reading the instructions.

    def _read(self, asm: Node) -> None:
        instructions = instructions_of(asm)
        if len(instructions) != 1 or instructions[0].guard:
            return
        (instruction,) = instructions
        values = [
            e.child("value") for e in asm.find("gnu_asm_output_operand", "gnu_asm_input_operand")
        ]
        by_name = {f"%{number}": each for number, each in enumerate(values) if each}
        names = [each.strip("{}").split(",") for each in instruction.operands if each[:1] == "{"]
        if not all(name in by_name for each in names for name in each):
            return
        lists = [[by_name[name] for name in each] for each in names]
        modifiers = set(instruction.modifiers)
        if instruction.opcode == "ldmatrix" and len(lists) == 1:
            self._loads += lists
        elif "m16n8k16" in modifiers and list(map(len, lists[1:3])) == [4, 2]:
            result, left, right, addend = map(self._group, lists)
            is_in_place = [e.text for e in lists[0]] == [e.text for e in lists[3]]
            if modifiers & {"f16", "bf16"} and is_in_place and result and addend and left and right:
                sums = result._replace(names=result.names | addend.names)
                self._products.append(_Product(asm, (left, right), sums))

    def _group(self, registers: list[Node]) -> _Group | None:
        paths = [list(_path(each)) for each in registers]
        name, *indices = paths[0]
        found = self._model.resolve(name) if name.kind == "identifier" and indices else []
        if isinstance(found, Unknown) or len(found) != 1 or not self._is_own_array(found[0]):
            return None
        type_ = self._model.declared_type(found[0])
        for _ in indices[1:]:
            type_ = type_.element if isinstance(type_, Type) else type_
        extent = type_.arguments[1] if isinstance(type_, Type) and type_.is_array else None
        first, size = self._model.constant_of(indices[-1]), len(registers)
        if (
            not isinstance(first, int)
            or not isinstance(extent, int)
            or first % size
            or extent % size
        ):
            return None
        is_run = all(
            [e.text for e in path[:-1]] == [e.text for e in paths[0][:-1]]
            and self._model.constant_of(path[-1]) == first + position
            for position, path in enumerate(paths)
        )
        group = _Group(found[0], frozenset(path[0] for path in paths), tuple(indices[:-1]))
        return group if is_run else None

    def _is_own_array(self, variable: Declaration) -> bool:
        shape = variable.declarator
        type_ = innermost(self._model.declared_type(variable))
        return (
            variable.kind is Entity.VARIABLE
            and self._body.holds(variable.node)
            and variable.specifiers.isdisjoint(("static", "extern", "__shared__", "volatile"))
            and not (shape and shape.find("pointer_declarator", "reference_declarator"))
            and isinstance(type_, Type)
            and type_.is_arithmetic
        )

    # What may change.

    def _can_change(self, product: _Product) -> bool:
        declared = (d for e in product.operands for d in declarations_in(e.variable.statement))
        return all(map(self._is_only_operand, declared)) and self._loop_of(product) is not None

    def _is_only_operand(self, variable: Declaration) -> bool:
        """Only `ldmatrix` writes it, an operand at a time, and only the products read it."""
        groups = [e for p in self._products for e in p.operands]
        own = [each for each in groups if each.variable is variable]
        sizes = {len(each.names) for each in own}
        if len(sizes) != 1 or variable.initial or not self._type_span(variable):
            return False
        known, (size,) = {name for each in own for name in each.names}, sizes
        operands = {each.variable for each in groups}
        for load in self._loads:
            parts = [self._group(load[start : start + size]) for start in range(0, len(load), size)]
            if not len(load) % size and all(e and e.variable in operands for e in parts):
                known.update(name for each in parts if each for name in each.names)
        return known.issuperset(self._model.uses_of(variable))

    def _type_span(self, variable: Declaration) -> Span | None:
        written = variable.statement.child("type")
        is_plain = written and written.kind != "placeholder_type_specifier"
        return self._model.span_of(written, at=self._body.site) if written and is_plain else None

    def _loop_of(self, product: _Product) -> Node | None:
        """The outermost loop in which only the products touch its accumulators."""
        variable = product.sums.variable
        known = {name for each in self._products for name in each.sums.names}
        others = [each for each in self._model.uses_of(variable) if each not in known]
        loops = [
            each
            for each in product.node.ancestors()
            if each.kind in LOOPS
            and self._body.holds(each)
            and not any(map(each.holds, (variable.node, *others)))
        ]
        if not loops or not self._model.span_of(loop := loops[-1], at=self._body.site):
            return None
        # To move all of an array would not pay for a loop that works on a part of it.
        counters = (e for index in product.sums.indices for e in index.find("identifier"))
        declared = (self._model.resolve(each) for each in counters)
        if any(isinstance(e, Unknown) or not all(loop.holds(d.node) for d in e) for e in declared):
            return None
        tests = (e.child("condition") for e in loop.ancestors() if self._body.holds(e))
        if any(analysis_of(self._unit).uniformity.of(each).splits(WARP) for each in tests if each):
            return None
        return None if any(self._may_reach_into(loop, each) for each in others) else loop

    def _may_reach_into(self, loop: Node, use: Node) -> bool:
        """Whether a use outside the loop may give code inside it another way to the array."""
        if use.around(*FUNCTIONS) is not self._body.parent:
            return True
        holder = use.around("assignment_expression", "declaration")
        if not holder or not self._model.change_through(use):
            return False
        if holder.kind == "assignment_expression":
            target = holder.children[0]
            type_ = self._model.type_of(target)
            return not target.holds(use) and isinstance(type_, Type) and type_.is_pointer
        return use.start < loop.start and any(
            written_types.is_reference(each)
            or not (
                isinstance(type_ := self._model.declared_type(each), Type) and type_.is_arithmetic
            )
            for each in declarations_in(holder)
        )


def _path(register: Node) -> Iterator[Node]:
    """`a`, `i` and `0` for `a[i][0]`."""
    register = bare(register)
    array, indices = register.child("argument"), register.child("indices")
    if register.kind == "subscript_expression" and array and indices:
        yield from (*_path(array), *indices.children)
    else:
        yield register
