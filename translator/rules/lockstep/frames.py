"""A function as one call sees it, so that its result depends on that call's arguments alone."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from translator.frontend.syntax import arguments_of, child, object_of
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.links import CALL_OPERATOR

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

    def is_inside(self, function: Function) -> bool:
        return self.function == function or bool(self.caller and self.caller.is_inside(function))
