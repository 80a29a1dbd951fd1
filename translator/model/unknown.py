"""Not knowing as a value, and the bound on what one question may cost."""

from collections.abc import Callable, Iterable
from functools import wraps
from threading import local
from typing import Any, NoReturn, TypeVar, cast

Answer = TypeVar("Answer")
_Question = TypeVar("_Question", bound=Callable[..., Any])

# Generated code can chain values without end. These bound the stack and the work.
_DEEPEST = 40
_MOST_STEPS = 4000


class Unknown:
    """It is neither true nor false, so that no rule can take it for "nothing to do"."""

    __slots__ = ("is_dependent", "options", "parameter", "reason")

    def __init__(
        self,
        reason: str,
        options: tuple[Any, ...] = (),
        *,
        is_dependent: bool = False,
        parameter: Any = None,
    ) -> None:
        self.reason = reason  # completes "This is not known, since ..."
        self.options = options  # the answers that an `#if` or an overload chooses among
        self.parameter = parameter  # the declaration of the template's parameter that it is
        self.is_dependent = is_dependent or parameter is not None

    def __bool__(self) -> NoReturn:
        raise TypeError(f"an unknown answer is neither true nor false: {self.reason}")

    def __eq__(self, other: object) -> bool:
        mine = (self.reason, self.parameter)
        return isinstance(other, Unknown) and mine == (other.reason, other.parameter)

    def __hash__(self) -> int:
        return hash(self.reason)

    def __repr__(self) -> str:
        return f"Unknown({self.reason!r})"


TOO_COSTLY = Unknown("working it out would take too long")
CIRCULAR = Unknown("it is defined by itself")


def agreed(answers: Iterable[Answer | Unknown], otherwise: str) -> Answer | Unknown:
    """The one answer that all give."""
    distinct = tuple(dict.fromkeys(answers))
    return distinct[0] if len(distinct) == 1 else Unknown(otherwise, distinct)


def options_of(answer: Answer | Unknown) -> tuple[Answer, ...]:
    """What it is, or what it is known that it may be."""
    if not isinstance(answer, Unknown):
        return (answer,)
    return tuple(each for option in answer.options for each in options_of(option))


class _TooCostlyError(Exception):
    pass


class _Effort:
    __slots__ = ("depth", "steps")

    def __init__(self) -> None:
        self.depth = self.steps = 0


class _Thread(local):
    def __init__(self) -> None:
        self.effort = _Effort()  # a `local` is slow to read, so it is read once


_thread = _Thread()


def bounded(question: _Question) -> _Question:
    """Keeps the answer in the `memo` of the argument, and gives up on one that costs much."""

    @wraps(question)
    def asking(subject: Any) -> Any:
        memo = subject.memo
        if question in memo:
            return memo[question]
        effort = _thread.effort
        depth = effort.depth
        effort.steps = steps = effort.steps + 1 if depth else 0
        if depth > _DEEPEST or steps > _MOST_STEPS:
            raise _TooCostlyError
        memo[question], effort.depth = CIRCULAR, depth + 1
        try:
            answer = question(subject)
        except _TooCostlyError:
            if depth:
                del memo[question]
                raise
            answer = TOO_COSTLY
        finally:
            effort.depth = depth
        memo[question] = answer
        return answer

    return cast("_Question", asking)
