"""How a value varies among the threads of a block, and what arithmetic does to that."""

from collections.abc import Iterable
from math import gcd, lcm
from typing import NamedTuple

WARP = 32
WAVEFRONT = 64


class Variation(NamedTuple):
    run: int = 0  # this many threads in a row share the value; 0 if the whole block does
    counts: bool = False  # it is the run's number, so dividing or comparing it gives longer runs
    repeats: int = 0  # for such a number, after how many threads it starts again; 0 if never
    by_block: bool = False  # it differs between blocks

    @property
    def splits_wavefronts(self) -> bool:
        return self.run % WAVEFRONT != 0

    @property
    def splits_warps(self) -> bool:
        return self.run % WARP != 0


UNIFORM = Variation()


def combined(parts: Iterable[Variation]) -> Variation:
    parts = list(parts)
    return Variation(gcd(*(each.run for each in parts)), by_block=any(e.by_block for e in parts))


def either(parts: Iterable[Variation]) -> Variation:
    """For a value that is one of the parts, and not made of them."""
    parts = list(parts)
    return parts[0] if len(set(parts)) == 1 else combined(parts)


def operated(index: Variation, operator: str, number: int | None, other: Variation) -> Variation:
    """For a varying left operand, and a right one that all share. `number` is its value."""
    both = combined([index, other])
    if operator in ("/", ">>") and number is None:
        # Threads are nearly always divided into whole warps.
        return both._replace(run=lcm(index.run, WARP))
    if not index.counts:
        return both
    if number is None:
        return index._replace(by_block=both.by_block) if operator == "+" else both
    return _with_number(index, operator, number) or both


def _with_number(index: Variation, operator: str, number: int) -> Variation | None:
    """What becomes of a run's number when an operator combines it with a constant."""
    if operator in ("<=", ">"):
        operator, number = "<", number + 1
    if operator == ">>" and 0 <= number < WARP:
        operator, number = "/", 1 << number
    if operator == "&" and number > 0 and not number & (number + 1):
        operator, number = "%", number + 1
    if operator == "&" and number:
        return Variation(index.run * (number & -number), by_block=index.by_block)
    if number <= 0:
        return None
    if operator == "/":
        return index._replace(run=gcd(index.run * number, index.repeats))
    if operator == "%":
        return index._replace(repeats=index.run * number)
    if operator in ("<", ">="):
        return Variation(gcd(index.run * number, index.repeats), by_block=index.by_block)
    return None
