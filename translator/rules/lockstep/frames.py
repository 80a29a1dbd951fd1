"""A function as one call sees it, so that its result depends on that call's arguments alone."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from translator.frontend.syntax import arguments_of, child, object_of
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.links import CALL_OPERATOR, DEEPEST_CALLS

if TYPE_CHECKING:
    from tree_sitter import Node


class Frame(NamedTuple):
    function: Function
    caller: Frame | None = None  # None stands for all the calls
    arguments: tuple[Node, ...] = ()
    target: Node | None = None  # a method's object, unless it is the caller's own

    def calling(self, callee: Function, call: Node) -> Frame:
        target = child(call, "function") if callee.name == CALL_OPERATOR else object_of(call)
        return Frame(callee, self, tuple(arguments_of(call)), target)

    def may_call(self, function: Function) -> bool:
        """Not in a recursion, nor at the end of a long chain."""
        frame: Frame | None = self
        for _ in range(DEEPEST_CALLS):
            if not frame:
                return True
            if frame.function == function:
                break
            frame = frame.caller
        return False
