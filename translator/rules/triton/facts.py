"""What following the kernels has found out, over all the calls of each function."""

import ast
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from translator.core.graphs import closure
from translator.rules.triton.names import File, Routine
from translator.rules.triton.values import UNKNOWN, Definition, Value, either


@dataclass
class Facts:
    kernels: set[Routine] = field(default_factory=set)
    functions: dict[Routine, File] = field(default_factory=dict)  # all tile code, with the kernels
    followed: set[Routine] = field(default_factory=set)
    asserting: set[Routine] = field(default_factory=set)  # the kernels that reach an assertion
    values: dict[ast.AST, Value] = field(default_factory=dict)
    ordered: set[ast.Call] = field(default_factory=set)  # accesses that must wait for earlier ones
    ranks: dict[ast.arg, int | None] = field(default_factory=dict)  # of the arrays among arguments
    indices: set[ast.arg] = field(default_factory=set)  # the arrays that hold indices
    lists: set[ast.arg] = field(default_factory=set)

    definitions: dict[ast.AST, dict[str, Definition]] = field(default_factory=dict)
    uses: dict[ast.Name, Definition] = field(default_factory=dict)
    hides: dict[Definition, Definition] = field(default_factory=dict)  # the name's earlier value
    # For an assignment in a run-time branch or loop: what the name held on the way in.
    crosses: dict[Definition, set[Definition]] = field(default_factory=lambda: defaultdict(set))
    spent: set[Definition] = field(default_factory=set)  # a loop's counter, after the loop
    demanded: set[Definition] = field(default_factory=set)  # used where only a constant will do

    def value(self, node: ast.AST | None) -> Value:
        return self.values.get(node, UNKNOWN) if node else UNKNOWN

    def record(self, node: ast.AST, value: Value) -> Value:
        self.values[node] = either(self.values.get(node), value)
        return value

    def definition(self, node: ast.AST, name: str) -> Definition:
        return self.definitions.setdefault(node, {}).setdefault(name, Definition(name, node))

    def defined_at(self, node: ast.AST) -> Iterable[Definition]:
        return self.definitions.get(node, {}).values()

    def demand(self, value: Value) -> None:
        self.demanded |= value.sources
        for item in value.items or ():
            self.demand(item)

    # These are for when every kernel has been followed.

    def is_array(self, value: Value) -> bool:
        is_argument = value.kind == "unknown" and value.constant is False and value.parameters
        return bool(is_argument) and value.parameters <= self.ranks.keys()

    @cached_property
    def used(self) -> set[Definition]:
        return closure(self.uses.values(), lambda each: each.merges)

    @cached_property
    def needed_as_constant(self) -> set[Definition]:
        def inputs(each: Definition) -> Iterable[Definition]:
            if each.at_run_time or (each.value and each.value.constant is False):
                return ()
            return each.merges | (each.value.sources if each.value else set())

        return closure(self.demanded, inputs)

    @cached_property
    def varying(self) -> set[Definition]:
        """The definitions that a run-time branch or loop chooses among."""
        return closure((each for each in self.used if each.at_run_time), lambda each: each.merges)

    def variable(self, start: Definition) -> set[Definition]:
        """The definitions that must share a name, because some use may see any of them."""
        return closure([start], lambda each: self._links[each])

    @cached_property
    def _links(self) -> dict[Definition, set[Definition]]:
        links = defaultdict(set)
        pairs = [(merged, each) for merged in self.used for each in merged.merges]
        # The name in `x += 1` is both a use and a definition.
        pairs += [(old, new) for name, old in self.uses.items() for new in self.defined_at(name)]
        for first, second in pairs:
            links[first].add(second)
            links[second].add(first)
        return links
