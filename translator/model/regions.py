"""Sorts the branches of each `#if` by who compiles them."""

from bisect import bisect_right
from enum import IntEnum

from translator.core.spans import Span
from translator.frontend.conditions import UNDEFINED, Macros, Undefined, taken_branches
from translator.frontend.directives import Chain
from translator.frontend.lexer import skip_space, words_in
from translator.frontend.scan import Scan, per_scan
from translator.model.target import Target


class Region(IntEnum):
    """A branch inside another takes the greater of the two."""

    LIVE = 0  # translated and reported
    DEAD = 1  # never compiled after translation: translated, but nothing in it is reported
    NATIVE = 2  # written for the target already: only the source's own names are renamed
    FOREIGN = 3  # the project keeps it from the target's compiler: not touched


class Regions:
    def __init__(
        self,
        scan: Scan,
        target: Target,
        *,
        native: bool = False,
        constants: Macros = lambda _: None,
    ) -> None:
        self._starts = [0]
        self._regions = [Region.NATIVE if native else Region.LIVE]
        if not scan.chains:
            return
        self._scan, self._target = scan, target
        self._passes = target.translated_passes(scan, constants)
        self._tested = {chain.start: _names_tested(scan, chain) for chain in scan.chains}
        names = frozenset().union(*self._tested.values())
        compilers = (*self._passes, self._without_switches)
        known = {name for name in names for macros in compilers if macros(name) is not None}
        literals = {name for name in names if name[0].isdigit() or name in ("true", "false")}
        ported = self._ported_chains(set(filter(target.compiler_macros.fullmatch, names)))
        spans: list[tuple[Span, Region]] = []
        for chain in scan.chains:
            if chain.start in ported:
                tests = (branch.directive for branch in chain.branches)
                spans += [(Span(each.start, each.end), Region.FOREIGN) for each in tests]
                kinds = self._by_vendor(chain)
            elif not known.isdisjoint(self._tested[chain.start]):
                kinds = self._by_guard(chain)
            elif not literals.isdisjoint(self._tested[chain.start]):
                taken = taken_branches(scan.code, chain, lambda _: None)
                kinds = [Region.DEAD if each is False else Region.LIVE for each in taken]
            else:
                continue
            spans += zip((branch.body for branch in chain.branches), kinds, strict=True)
        self._flatten(spans)
        # The scan keeps this, and a cycle would outlive its use.
        del self._scan, self._passes, self._tested

    def at(self, offset: int) -> Region:
        return self._regions[bisect_right(self._starts, offset) - 1]

    def _ported_chains(self, compiler_macros: set[str]) -> set[int]:
        """Chains that ask for the target's compiler, and a neighbour that asks for the source's."""
        if not compiler_macros:
            return set()
        chains = self._scan.chains
        ported = {start for start, names in self._tested.items() if names & compiler_macros}
        by_start = {chain.start: chain for chain in chains}
        for first in chains:
            second = by_start.get(skip_space(self._scan.code, first.end))
            if second and (first.start in ported) != (second.start in ported):
                kinds = sorted([*self._by_vendor(first), *self._by_vendor(second)])
                if kinds == [Region.NATIVE, Region.FOREIGN] and self._are_twins(first, second):
                    ported |= {first.start, second.start}
        return ported

    def _are_twins(self, first: Chain, second: Chain) -> bool:
        """Two that define different macros are both needed, so neither replaces the other."""
        ours, theirs = (
            {macro.name for macro in self._scan.macros_in(Span(each.start, each.end))}
            for each in (first, second)
        )
        return not ours or not theirs or not ours.isdisjoint(theirs)

    def _by_vendor(self, chain: Chain) -> list[Region]:
        by_source = taken_branches(self._scan.code, chain, self._target.source_macros)
        by_target = taken_branches(self._scan.code, chain, self._target.target_macros)
        return [
            Region.FOREIGN if target is False else Region.NATIVE if source is False else Region.LIVE
            for source, target in zip(by_source, by_target, strict=True)
        ]

    def _by_guard(self, chain: Chain) -> list[Region]:
        code = self._scan.code
        unswitched = taken_branches(code, chain, lambda _: None)
        passes = [taken_branches(code, chain, macros) for macros in self._passes]
        switched_off = taken_branches(code, chain, self._without_switches)
        regions = []
        for index, taken in enumerate(zip(*passes, strict=True)):
            if all(each is False for each in taken):
                regions.append(Region.DEAD)
            elif switched_off[index] is False and unswitched[index] is None:
                regions.append(Region.NATIVE)
            else:
                regions.append(Region.LIVE)
        return regions

    def _without_switches(self, name: str) -> Undefined | None:
        return UNDEFINED if self._target.switch_macros.fullmatch(name) else None

    def _flatten(self, spans: list[tuple[Span, Region]]) -> None:
        around = [(len(self._scan.code) + 1, self._regions[0])]
        for (start, end), region in [*sorted(spans), (Span(around[0][0] - 1, 0), Region.LIVE)]:
            while len(around) > 1 and around[-1][0] <= start:
                self._starts.append(around.pop()[0])
                self._regions.append(around[-1][1])
            around.append((end, max(region, around[-1][1])))
            self._starts.append(start)
            self._regions.append(around[-1][1])


def _names_tested(scan: Scan, chain: Chain) -> set[str]:
    return words_in(" ".join([scan.at(each.directive.body) for each in chain.branches]))


def regions_of(
    scan: Scan, target: Target, *, native: bool = False, constants: Macros = lambda _: None
) -> Regions:
    """As `Regions`, but worked out once for the many files that need neither option."""
    plain, asked = _plain_regions(scan, target)
    if native or any(constants(name) is not None for name in asked):
        return Regions(scan, target, native=native, constants=constants)
    return plain


@per_scan
def _plain_regions(scan: Scan, target: Target) -> tuple[Regions, list[str]]:
    """With the constants that were asked for."""
    asked: list[str] = []
    return Regions(scan, target, constants=asked.append), asked
