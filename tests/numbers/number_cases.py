"""An expression to try, and the register of what CUDA documents for each of its names."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from number_formats import Pair, Real

# How many of a type's edges each operand takes, by the number of operands.
_EDGES = {0: 0, 1: 99, 2: 14, 3: 7, 4: 4}
_FAMILIES = []


@dataclass(frozen=True)
class Case:
    expression: str  # of the operands a, b, c and d
    operands: tuple
    result: object
    documented: Callable  # gives None where CUDA promises nothing
    ulps: int = 0
    slack: float = 0  # an absolute error that is allowed too
    signed_zeros: bool = True
    more: tuple = ()  # operands to try besides the edges
    only: tuple = ()  # or in their place

    @property
    def label(self):
        return f"{self.expression} of {', '.join(each.spelling for each in self.operands)}"

    def inputs(self):
        count = _EDGES[len(self.operands)]
        edges = product(*(each.edges[:count] for each in self.operands))
        return self.only or [*edges, *self.more]

    def rows(self):
        found = ((values, self.documented(*values)) for values in self.inputs())
        return [(values, wanted) for values, wanted in found if wanted is not None]

    def accepts(self, got, wanted, kind=None):
        kind = kind or self.result
        if isinstance(kind, Pair):
            return all(self.accepts(*each, kind.element) for each in zip(got, wanted, strict=True))
        if not isinstance(kind, Real):
            return kind.encode(got) == kind.encode(wanted)
        wanted = kind.round(wanted)
        if not (math.isfinite(got) and math.isfinite(wanted)):
            return repr(got) == repr(wanted)
        if got == wanted:
            return repr(got) == repr(wanted) or not self.signed_zeros
        distance = abs(_rank(kind, got) - _rank(kind, wanted))
        return distance <= self.ulps or abs(got - wanted) <= self.slack


def _rank(kind, value):
    return int(math.copysign(1, value)) * kind.encode(abs(value))


def call(name, operands, result, documented, **options):
    arguments = ", ".join("abcd"[: len(operands)])
    return Case(f"{name}({arguments})", tuple(operands), result, documented, **options)


def documents(pattern):
    """Marks a generator of the cases for each name that matches. It gets the groups too."""
    return lambda family: _FAMILIES.append((re.compile(pattern), family))


def cases_for(name):
    matches = ((pattern.fullmatch(name), family) for pattern, family in _FAMILIES)
    return [case for match, family in matches if match for case in family(name, *match.groups())]
