"""Data and waits that cross from one arm of a branch to another, or from block to block."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from translator.analysis.calls import variable_of
from translator.analysis.collectives import Collective
from translator.analysis.control import (
    BRANCHES,
    arms_of,
    around,
    branches_around,
    code_of,
    ends_with,
    precedes,
    test_of,
)
from translator.analysis.memory import Access, atomic_place, region_of
from translator.analysis.program import Analysis
from translator.analysis.variation import WARP, Variation
from translator.model.declarations import Declaration, declared_by, declared_name, function_around
from translator.model.expressions import callee_name, launch_configuration
from translator.model.reach import functions_leading_to
from translator.model.syntax import Node
from translator.model.unknown import options_of
from translator.model.uses import changes_of, local_uses

_FENCES = ("__threadfence", "__threadfence_system", "atomic_thread_fence", "asm", "__asm__")


class Pair(NamedTuple):
    """Two collectives that meet from different arms, if the threads disagree."""

    branch: Node
    way: Variation
    first: Collective
    second: Collective

    @property
    def is_of_barriers(self) -> bool:
        return self.first.is_barrier


def _arms(branch: Node) -> list[list[Node]]:
    if branch.kind == "switch_statement":
        # An arm that falls through meets the next one's barrier in the same place.
        cases = (branch.child("body") or branch).children
        return [[e] for e in cases if e == cases[-1] or ends_with(e, "break", "return")]
    arms = [[each] for each in arms_of(branch)]
    if len(arms) == 1 and branch.parent and ends_with(arms[0][0], "return"):
        arms.append([each for each in branch.parent.children if precedes(branch, each)])
    return arms


def pairs_across_arms(analysis: Analysis, function: Declaration) -> Iterator[Pair]:
    """For each branch, the first pair of barriers, or else of a warp's operations."""
    collectives = analysis.collectives.of(function)
    for branch in code_of(function, *BRANCHES) if collectives[1:] else ():
        arms = _arms(branch)
        inside = [[c for c in collectives if any(e.holds(c.node) for e in arm)] for arm in arms]
        pairs = [pair for two in combinations(inside, 2) for pair in product(*two)]
        way = analysis.uniformity.of(test_of(branch) if pairs else None)
        # A match may be harmless, so it must not hide another pair.
        pairs.sort(key=lambda pair: (not pair[0].is_barrier, "match" in pair[0].name))
        for first, second in pairs:
            if (first.is_barrier and second.is_barrier) or (
                _is_same_exchange(first, second)
                and way.splits(first.lanes)
                and _names_both_arms(analysis, branch, first)
                and (not first.only_waits or _passes_data(analysis, function, arms))
            ):
                yield Pair(branch, way, first, second)
                break


def only_combines_atomics(analysis: Analysis, pair: Pair) -> bool:
    """Whether each arm matches keys to save on atomics, with whichever lanes come by.

    Lanes skip these calls one by one, so on NVIDIA's GPUs too it is chance which of them meet.
    """

    def is_by_chance(match: Collective) -> bool:
        guards = branches_around(match.node)
        arms = (
            each.arm
            for each in guards
            if each.statement != pair.branch
            and pair.branch.holds(each.statement)
            and len(arms_of(each.statement)) == 1
            and analysis.uniformity.of(each.test).splits(WARP)
        )
        calls = (call for arm in arms for call in arm.find("call_expression"))
        is_for_atomic = any(precedes(match.node, each) and atomic_place(each) for each in calls)
        return match.name == "__match_any_sync" and not match.members and is_for_atomic

    return is_by_chance(pair.first) and is_by_chance(pair.second)


def _is_same_exchange(*two: Collective) -> bool:
    keys = {(each.name, each.lanes, each.members and each.members.text) for each in two}
    return len(keys) == 1 and two[0].names_lanes


def _names_both_arms(analysis: Analysis, branch: Node, exchange: Collective) -> bool:
    """A mask that differs by lane, or that is made inside the branch, is the arm's own."""
    if not exchange.members:
        return True
    variable = variable_of(exchange.members)
    if not variable or branch.holds(variable.node):
        return False
    if not exchange.takes_mask:
        return True  # a tile
    changes = (each for found in options_of(changes_of(variable)) for each in found)
    is_vote = variable.initial and callee_name(variable.initial).startswith("__ballot")
    way = analysis.uniformity.of(exchange.members)
    return not (is_vote or any(map(branch.holds, changes)) or way.splits(WARP))


def _passes_data(analysis: Analysis, function: Declaration, arms: list[list[Node]]) -> bool:
    accesses = analysis.memory.accesses(function)
    inside = [[a for a in accesses if any(e.holds(a.node) for e in arm)] for arm in arms]
    pairs = (pair for two in combinations(inside, 2) for pair in product(*two))
    return any(a.is_write != b.is_write and a.region.overlaps(b.region) for a, b in pairs)


class LastStore(NamedTuple):
    """Threads store and return, and others read that after a barrier."""

    leave: Node
    branch: Node  # the outermost that it lies in
    store: Access
    barrier: Node
    is_in_arm: bool


def stores_before_returns(
    analysis: Analysis, function: Declaration, lanes: int
) -> Iterator[LastStore]:
    """Leaving early is harmless in itself: a barrier waits only for the threads that are left."""
    barriers, of = analysis.collectives.barriers(function), analysis.uniformity.of
    for leave in code_of(function, "return_statement") if barriers else ():
        guards = branches_around(leave)
        later = [each for each in barriers if guards and precedes(guards[-1].statement, each)]
        arms = [each.arm for each in guards if later and of(each.test).splits(lanes)]
        accesses = analysis.memory.accesses(function) if arms else []
        for store in (e for e in reversed(accesses) if e.is_write and precedes(e.node, leave)):
            if any(precedes(store.node, each) and precedes(each, leave) for each in barriers):
                break
            # A place that depends on the thread is its own where it is spelled the same.
            if any(
                not read.is_write
                and precedes(later[0], read.node)
                and read.region.overlaps(store.region)
                and (read.place.text != store.place.text or not of(read.place).run)
                for read in accesses
            ):
                is_in_arm = arms[-1].holds(store.node)
                yield LastStore(leave, guards[-1].statement, store, later[0], is_in_arm)
                break


def unpublished_store(analysis: Analysis, counter: Node) -> Access | None:
    """Blocks count themselves with an atomic, and the last reads this with no fence between."""
    place, function = atomic_place(counter), function_around(counter)
    if not place or not function or not _finds_last_block(analysis, counter):
        return None
    accesses, own = analysis.memory.accesses(function), region_of(place, is_address=True)
    fences = {*_FENCES, *(e.name for e in functions_leading_to(analysis.model, _FENCES[:3]))}
    calls = code_of(function, "call_expression", "gnu_asm_expression")
    fenced = [e for e in calls if callee_name(e) in fences or e.kind != "call_expression"]
    for store in (e for e in reversed(accesses) if e.is_write and precedes(e.node, counter)):
        if any(store.node.start <= each.start < counter.start for each in fenced):
            break
        is_read = any(
            not e.is_write and precedes(counter, e.node) and e.region.overlaps(store.region)
            for e in accesses
        )
        if (
            is_read
            and not store.region.overlaps(own)
            and not analysis.memory.is_shared(store.region)
        ):
            return store
    return None


def _finds_last_block(analysis: Analysis, counter: Node) -> bool:
    """Whether its old value is compared with the number of blocks."""
    uses = [counter]
    for outer in around(counter):
        name = declared_name(outer) if outer.kind == "init_declarator" else None
        ticket = (
            declared_by(name) if name else outer.operator == "=" and variable_of(outer.children[0])
        )
        uses += (each for each in local_uses(ticket) if precedes(counter, each)) if ticket else ()
    tests = (e for use in uses for e in around(use) if e.operator in ("==", "!=", ">="))
    sides = [e for test in tests for e in test.children if not any(map(e.holds, uses))]
    names = (each for side in sides for each in side.find("identifier"))
    origins = [*sides, *(each for name in names for each in analysis.calls.origins(name))]
    # What a launch is given may be the number that it has for its grid.
    is_launched = (_is_grid_of_launch(each) for each in origins)
    return any("gridDim" in each.words for each in origins) or any(is_launched)


def _is_grid_of_launch(argument: Node) -> bool:
    launch = argument.around("call_expression")
    shape = launch and launch_configuration(launch)
    return bool(shape and shape.children and argument.words <= shape.children[0].words)
