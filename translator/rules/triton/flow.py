"""Follows a tile function's statements, and its calls, with what is known of its arguments."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from translator.rules.triton.expressions import SYMBOLS, Expressions
from translator.rules.triton.facts import Facts
from translator.rules.triton.host_values import host_value
from translator.rules.triton.names import Function, Names, Routine
from translator.rules.triton.table import Operation
from translator.rules.triton.values import (
    COUNT,
    FLOAT32,
    UNKNOWN,
    WHOLE,
    Definition,
    Value,
    as_number,
    concrete,
    derived,
    either,
    literal,
    promoted,
)

_MOST_NESTED_CALLS = 12


class _Access(NamedTuple):
    call: ast.Call
    operation: Operation
    arrays: frozenset[ast.arg]

    def must_follow(self, earlier: "_Access") -> bool:
        kinds = {self.operation.access, earlier.operation.access}
        # One `store` gives each thread the same elements of a tile every time.
        is_repeat = self.call is earlier.call and self.operation.name == "store"
        is_harmless = kinds in ({"read"}, {"atomic"}) or is_repeat
        return not is_harmless and not self.arrays.isdisjoint(earlier.arrays)


@dataclass
class Trace:
    """What one kernel's functions share."""

    kernel: Routine
    pending: frozenset[_Access] = frozenset()  # the accesses since the last barrier
    accesses: list[_Access] = field(default_factory=list)
    stack: list[Routine] = field(default_factory=list)


_Variables = dict[str, tuple[Definition, Value]]


class Flow(Expressions):
    def __init__(self, names: Names, facts: Facts, function: Function, trace: Trace) -> None:
        super().__init__(names, facts, function)
        self._trace = trace
        self._variables: _Variables = {}
        self._regions: list[_Variables] = []  # on entering each run-time branch or loop around
        self._jumps: list[_Variables] = []  # at each `break` and `continue` of the current loop
        self._loops = 0
        self._result: Value | None = None

    def run(self, arguments: Mapping[ast.arg, Value]) -> Value:
        self.facts.functions[self.function] = self.file
        self.facts.followed.add(self.function)
        for parameter, value in arguments.items():
            self._define(parameter, parameter.arg, self.facts.record(parameter, value))
        self._trace.stack.append(self.function)
        if isinstance(self.function, ast.Lambda):
            self._result = self.evaluate(self.function.body)
        else:
            self._block(self.function.body)
        self._trace.stack.pop()
        return self._result or UNKNOWN

    def enter(self, node: Routine, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        file, stack = self.facts.functions.get(node, self.file), self._trace.stack
        if is_triton(self.names, Function(file, node)):
            return UNKNOWN
        if stack.count(node) > 1 or len(stack) > _MOST_NESTED_CALLS:
            return UNKNOWN
        positional = [*node.args.posonlyargs, *node.args.args]
        defaults = [
            *zip(reversed(positional), reversed(node.args.defaults), strict=False),
            *zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True),
        ]
        arguments = dict.fromkeys(parameters_of(node), UNKNOWN)
        if node not in stack:  # a function that calls itself is followed again, knowing nothing
            arguments |= {p: host_value(self.names, file, value) for p, value in defaults if value}
            arguments |= dict(zip(positional, args, strict=False))
            arguments |= {each: keywords[each.arg] for each in arguments if each.arg in keywords}
        return Flow(self.names, self.facts, Function(file, node), self._trace).run(arguments)

    def note_effects(self, call: ast.Call, operation: Operation, first: Value) -> None:
        trace = self._trace
        if operation.name == "assert_":
            self.facts.asserting.add(trace.kernel)
        if operation.access:
            access = _Access(call, operation, first.parameters)
            if any(map(access.must_follow, trace.pending)):
                self.facts.ordered.add(call)
                trace.pending = frozenset()
            trace.pending |= {access}
            trace.accesses.append(access)

    def variable(self, node: ast.Name) -> Value:
        if node.id not in self._variables:
            return UNKNOWN
        definition, value = self._variables[node.id]
        self.facts.uses[node] = definition
        return value._replace(sources=frozenset({definition}))

    def choose(self, node: ast.IfExp) -> Value:
        test = self._condition(node.test)
        first, before = self.evaluate(node.body), dict(self._variables)
        self._assume_false(node.test)
        result = either(first, self.evaluate(node.orelse))
        self._variables = before
        if test.constant:
            return result._replace(sources=result.sources | test.sources)
        maybe = result._replace(constant=None, sources=result.sources | test.sources)
        return maybe if test.constant is None and result.constant else result.at_run_time()

    def _condition(self, test: ast.expr) -> Value:
        value = self.evaluate(test)
        if value.constant:  # the branch that is not taken may not even compile
            self.facts.demand(value)
        return value

    def _assume_false(self, test: ast.expr) -> None:
        """Kernels choose TF32 by `if x.dtype == ct.float32`, and `mma` needs to know."""
        match test:
            case ast.BoolOp(op=ast.Or()):
                for each in test.values:
                    self._assume_false(each)
            case ast.Compare(
                left=ast.Attribute(value=ast.Name(id=name), attr="dtype"), ops=[ast.Eq()]
            ):
                if (
                    name in self._variables
                    and self.facts.value(test.comparators[0]).types == FLOAT32
                ):
                    definition, value = self._variables[name]
                    self._variables[name] = definition, value._replace(types=value.types - FLOAT32)

    def _define(self, node: ast.AST, name: str, value: Value) -> None:
        definition = self.facts.definition(node, name)
        definition.value = either(definition.value, value)
        if name in self._variables:
            self.facts.hides[definition] = self._variables[name][0]
        for region in self._regions:
            if name in region:
                self.facts.crosses[definition].add(region[name][0])
                if region[name][1].types <= WHOLE:
                    self.facts.indices |= value.read_from
        self._variables[name] = definition, value

    def _assign(self, target: ast.expr, value: Value) -> None:
        if isinstance(target, ast.Name):
            self._define(target, target.id, value)
        elif isinstance(target, ast.Tuple | ast.List):
            other = Value(constant=value.constant)
            if value.kind == "tuple" and value.is_natural:  # a shape
                other = literal(1)._replace(text="?") if value.constant else COUNT
                other = other._replace(constant=value.constant)
                for parameter in value.parameters:
                    self.facts.ranks[parameter] = len(target.elts)
            fits = value.items and len(value.items) == len(target.elts)
            items = value.items if value.items and fits else [other] * len(target.elts)
            for each, item in zip(target.elts, items, strict=True):
                self._assign(
                    each,
                    item._replace(sources=item.sources | (value.sources if not fits else set())),
                )

    def _block(self, statements: Sequence[ast.stmt]) -> bool:
        """Tells whether its end is reached."""
        is_reached, regions = True, len(self._regions)
        for each in statements:
            is_reached &= self._statement(each)
            if any(jumps_in(each, in_loop=self._loops > 0)):  # the rest will be under an `if`
                self._regions.append(dict(self._variables))
        del self._regions[regions:]
        return is_reached

    def _statement(self, node: ast.stmt) -> bool:
        match node:
            case ast.Assign():
                value = self.evaluate(node.value)
                for target in node.targets:
                    self._assign(target, value)
            case ast.AnnAssign(value=ast.expr() as assigned):
                self._assign(node.target, self.evaluate(assigned))
            case ast.AugAssign(target=ast.Name() as target):
                old = self.facts.record(target, self.variable(target))
                self._assign(
                    target, self.combine(SYMBOLS[type(node.op)], old, self.evaluate(node.value))
                )
            case ast.Expr():
                self.evaluate(node.value)
            case ast.Assert():
                if not self._condition(node.test).constant:
                    self.facts.asserting.add(self._trace.kernel)
            case ast.Return():
                value = self.evaluate(node.value) if node.value else literal(None)
                self._result = either(self._result, value.at_run_time() if self._regions else value)
                return False
            case ast.Break() | ast.Continue():
                self._jumps.append(dict(self._variables))
            case ast.If():
                return self._branch(node)
            case ast.For() | ast.While():
                self._loop(node)
        return True

    @contextmanager
    def _region(self, *, at_run_time: bool) -> Iterator[None]:
        self._regions += [dict(self._variables)] * at_run_time
        yield
        del self._regions[len(self._regions) - at_run_time :]

    def _branch(self, node: ast.If) -> bool:
        is_constant = self._condition(node.test).constant
        before, pending = self._variables, self._trace.pending
        ends, pending_after = [], frozenset[_Access]()
        with self._region(at_run_time=not is_constant):
            for body in (node.body, node.orelse):
                self._variables, self._trace.pending = dict(before), pending
                if body is node.orelse:
                    self._assume_false(node.test)
                if self._block(body):
                    ends.append(self._variables)
                pending_after |= self._trace.pending
        self._trace.pending = pending_after
        self._variables = self._merged(node, ends or [before], at_run_time=not is_constant)
        return bool(ends)

    def _merged(
        self, node: ast.AST, ends: Sequence[_Variables], *, at_run_time: bool
    ) -> _Variables:
        merged: _Variables = {}
        for name in dict.fromkeys(name for end in ends for name in end):
            found = [end[name] for end in ends if name in end]
            definition, value = found[0]
            for _, other in found[1:]:
                value = either(value, other)
            if len({each for each, _ in found}) > 1:
                definition = self.facts.definition(node, name)
                definition.merges |= {each for each, _ in found}
                definition.at_run_time |= at_run_time
                value = value.at_run_time() if at_run_time else value
                definition.value = either(definition.value, value)
            merged[name] = definition, value
        return merged

    def _loop(self, node: ast.For | ast.While) -> None:
        """What the body assigns is taken to be anything of its type, so one pass is enough."""
        counter, is_unrolled = (
            self._counter(node.iter) if isinstance(node, ast.For) else (None, False)
        )
        stored = (each for statement in node.body for each in ast.walk(statement))
        assigned = {
            x.id for x in stored if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)
        }
        carried = {name: self.facts.definition(node, name) for name in sorted(assigned)}
        outer_jumps, self._jumps, first_access = self._jumps, [], len(self._trace.accesses)
        pending = self._trace.pending
        with self._region(at_run_time=not is_unrolled):
            for name, definition in carried.items():
                if name in self._variables:
                    old, value = self._variables[name]
                    definition.merges.add(old)
                    definition.at_run_time = not is_unrolled
                    if is_unrolled:
                        value = Value(
                            value.kind, value.constant and None, parameters=value.parameters
                        )
                    elif value.kind in ("number", "tuple"):
                        value = value.at_run_time()._replace(is_natural=False, items=None)
                    definition.value = either(definition.value, value)
                    self._variables[name] = definition, value
                elif is_unrolled:  # from the second round on, the name is there already
                    self._variables[name] = definition, UNKNOWN
            entry = dict(self._variables)
            if isinstance(node, ast.While):
                self.evaluate(node.test)
            else:
                self._assign(node.target, counter or UNKNOWN)
            self._loops += 1
            self._block(node.body)
            self._loops -= 1
        for name in carried.keys() & entry.keys():
            ends = (end[name] for end in (self._variables, *self._jumps) if name in end)
            for definition, value in ends:
                carried[name].merges.add(definition)
                if not is_unrolled:
                    arrays = entry[name][1].parameters | value.parameters
                    entry[name] = carried[name], entry[name][1]._replace(parameters=arrays)
        self._variables, self._jumps = self._variables if is_unrolled else entry, outer_jumps
        if isinstance(node, ast.For) and isinstance(node.target, ast.Name) and not is_unrolled:
            spent = self.facts.definition(node.iter, node.target.id)
            self.facts.spent.add(spent)
            self._variables = self._variables | {node.target.id: (spent, counter or UNKNOWN)}
        self._order_rounds(self._trace.accesses[first_access:])
        self._trace.pending |= pending  # the loop may run no time at all

    def _order_rounds(self, accesses: Sequence[_Access]) -> None:
        for access in accesses:
            if any(map(access.must_follow, self._trace.pending)):
                self.facts.ordered.add(access.call)

    def _counter(self, iterated: ast.expr) -> tuple[Value | None, bool]:
        """The loop's variable, and whether the loop is unrolled."""
        match iterated:
            case ast.Call(args=[inner]) if (
                self.names.tile_name(self.file, iterated.func) == "static_iter"
            ):
                counter, _ = self._counter(inner)
                for each in inner.args if isinstance(inner, ast.Call) else ():
                    self.facts.demand(self.facts.value(each))
                return counter and literal(0)._replace(
                    text="?", is_natural=counter.is_natural
                ), True
            case ast.Call() if self.names.path(self.file, iterated.func) == "builtins.range":
                bounds = [as_number(self.evaluate(each)) for each in iterated.args]
                self.facts.indices |= derived(bounds).read_from
                types = COUNT.types
                for bound in bounds:
                    types = promoted(types, concrete(bound.types)) - FLOAT32
                is_natural = len(bounds) < 2 or bounds[0].is_natural  # steps are positive
                whole = frozenset(each for each in types if "int" in each)
                return COUNT._replace(types=whole, is_natural=is_natural), False
        self.evaluate(iterated)
        return None, False


def jumps_in(node: ast.stmt, *, in_loop: bool = False) -> Iterator[ast.stmt]:
    """The statements that leave `node` from within a loop, which may lie around it or inside."""
    match node:
        case ast.Break() | ast.Continue() | ast.Return() if in_loop:
            yield node
        case ast.If():
            for each in (*node.body, *node.orelse):
                yield from jumps_in(each, in_loop=in_loop)
        case ast.For() | ast.While():
            inner = (jump for each in node.body for jump in jumps_in(each, in_loop=True))
            yield from (each for each in inner if isinstance(each, ast.Return))


def parameters_of(function: Routine) -> list[ast.arg]:
    return [*function.args.posonlyargs, *function.args.args, *function.args.kwonlyargs]


def decorator_paths(names: Names, function: Function) -> dict[ast.expr, str]:
    decorators = function.node.decorator_list if isinstance(function.node, ast.FunctionDef) else []
    return {
        each: names.path(function.file, each.func if isinstance(each, ast.Call) else each)
        for each in decorators
    }


def is_triton(names: Names, function: Function) -> bool:
    """Whether it is translated already."""
    return "triton.jit" in decorator_paths(names, function).values()
