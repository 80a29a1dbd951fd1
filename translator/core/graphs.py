"""Following edges."""

from collections.abc import Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")


def closure(starts: Iterable[Item], following: Callable[[Item], Iterable[Item]]) -> set[Item]:
    """The starts, and all that they lead to."""
    found = set(starts)
    pending = list(found)
    while pending:
        new = set(following(pending.pop())) - found
        found |= new
        pending += new
    return found
