"""How a value varies among the threads of a block, and what arithmetic does to that."""

from collections.abc import Iterable
from math import gcd, lcm
from typing import NamedTuple

from translator.model.declarations import Declaration

WARP = 32
WAVEFRONT = 64


class Input(NamedTuple):
    """What a function's summary leaves to each call: a parameter, or a member of the object."""

    variable: Declaration
    member: str
    is_divided: bool = False


class Variation(NamedTuple):
    run: int = 0  # this many threads in a row share the value; 0 if the whole block does
    counts: bool = False  # it is the run's number, so dividing or comparing it gives longer runs
    repeats: int = 0  # for such a number, after how many threads it starts again; 0 if never
    by_block: bool = False  # it differs between blocks
    is_guess: bool = False  # it may vary more than this says
    inputs: frozenset[Input] = frozenset()

    def splits(self, lanes: int) -> bool:
        """Whether it is known to differ within so many threads; 0 stands for the block."""
        return self.run % lanes != 0 if lanes else self.run != 0

    def may_split(self, lanes: int) -> bool:
        return self.is_guess or self.splits(lanes)

    @property
    def is_uniform(self) -> bool:
        return not (self.run or self.is_guess or self.inputs)


UNIFORM = Variation()
GUESS = Variation(is_guess=True)
BY_THREAD = Variation(1)
BY_BLOCK = Variation(by_block=True)


def combined(parts: Iterable[Variation]) -> Variation:
    parts = list(parts)
    return Variation(
        gcd(*(each.run for each in parts)),
        by_block=any(each.by_block for each in parts),
        is_guess=any(each.is_guess for each in parts),
        inputs=frozenset().union(*(each.inputs for each in parts)),
    )


def either(parts: Iterable[Variation]) -> Variation:
    """For a value that is one of the parts, and not made of them."""
    parts = list(parts)
    return parts[0] if len(set(parts)) == 1 else combined(parts)


def divided(value: Variation) -> Variation:
    """By a number that is not known. Threads are nearly always divided into whole warps."""
    inputs = frozenset(each._replace(is_divided=True) for each in value.inputs)
    is_guess = value.is_guess or value.splits(WARP)
    return Variation(lcm(value.run, WARP), False, 0, value.by_block, is_guess, inputs)


def operated(index: Variation, operator: str, number: int | None, other: Variation) -> Variation:
    """For a right operand that all threads share. `number` is its value."""
    both = combined([index, other])
    if operator in ("/", ">>") and (number is None or index.inputs):
        return combined([divided(index), other])
    if not index.counts:
        return both
    if operator == "+" and not (number or 0) % WAVEFRONT:
        # A block's first thread has a round number, but any other offset may not be one.
        is_guess = both.is_guess or (number is None and not other.by_block)
        return both._replace(counts=True, repeats=index.repeats, is_guess=is_guess)
    return both if number is None else _with_number(index, operator, number) or both


def _with_number(index: Variation, operator: str, number: int) -> Variation | None:
    """What becomes of a run's number when an operator combines it with a constant."""
    if operator in ("<=", ">"):
        operator, number = "<", number + 1
    if operator == ">>" and 0 <= number < WARP:
        operator, number = "/", 1 << number
    if operator == "&" and number > 0 and not number & (number + 1):
        operator, number = "%", number + 1
    if operator == "&" and number:
        return combined([index._replace(run=index.run * (number & -number))])
    if number <= 0:
        return None
    if operator == "%":
        return index._replace(repeats=index.run * number)
    longer = index._replace(run=gcd(index.run * number, index.repeats))
    return longer if operator == "/" else combined([longer]) if operator in ("<", ">=") else None
