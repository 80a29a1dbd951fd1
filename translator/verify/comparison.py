"""Compares what two programs print, with a tolerance for floating-point numbers."""

import math
import re
from itertools import zip_longest

from translator.verify.plan import Comparison

_NUMBER = re.compile(
    r"((?<![\w.])[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|(?i:nan|inf(?:inity)?)\b))"
)
_INTEGER = re.compile(r"[-+]?\d+")
_LONGEST_QUOTE = 160


def first_difference(original: str, translated: str, how: Comparison) -> str | None:
    """None if the two outputs agree."""
    for before, after in zip_longest(_lines(original, how), _lines(translated, how)):
        if before is None:
            return f"the translation goes on with {_quoted(after[1])} (line {after[0]})"
        if after is None:
            return f"the translation ends before {_quoted(before[1])} (line {before[0]})"
        if not _lines_agree(before[1], after[1], how):
            return f"line {after[0]} is {_quoted(after[1])}, and was {_quoted(before[1])}"
    return None


def _lines(output: str, how: Comparison) -> list[tuple[int, str]]:
    numbered = enumerate(output.splitlines(), 1)
    return [(n, line) for n, line in numbered if not any(p.search(line) for p in how.ignore)]


def _lines_agree(before: str, after: str, how: Comparison) -> bool:
    if before == after:
        return True
    # Text and numbers alternate. A number's sign or length moves the padding around it.
    old, new = _NUMBER.split(before), _NUMBER.split(after)
    return (
        len(old) == len(new)
        and all(a.split() == b.split() for a, b in zip(old[::2], new[::2], strict=True))
        and all(_numbers_agree(a, b, how) for a, b in zip(old[1::2], new[1::2], strict=True))
    )


def _numbers_agree(before: str, after: str, how: Comparison) -> bool:
    # A count or a checksum that is nearly right is wrong.
    if _INTEGER.fullmatch(before) and _INTEGER.fullmatch(after):
        return before == after or {before, after} == {"0", "-0"}
    old, new = float(before), float(after)
    if math.isnan(old) or math.isnan(new):
        return math.isnan(old) and math.isnan(new)
    return math.isclose(old, new, rel_tol=how.tolerance, abs_tol=how.absolute_tolerance)


def _quoted(line: str) -> str:
    return f"`{line[:_LONGEST_QUOTE]}{'...' * (len(line) > _LONGEST_QUOTE)}`"
