"""Tells which cooperative group an expression is, through variables, parameters and templates."""

from __future__ import annotations

from typing import TYPE_CHECKING

from translator.frontend.conditions import evaluate
from translator.frontend.patterns import regex
from translator.frontend.syntax import arguments_of, object_of
from translator.rules.lockstep.function import Function
from translator.rules.lockstep.links import origins
from translator.rules.lockstep.variation import WARP

if TYPE_CHECKING:
    from tree_sitter import Node

_TILE = regex(r"(?:thread_block_tile|tiled_partition)\s*(?:<([^,>]+)|\(.*,\s*(\w+)\s*\))")
_GRID = regex(r"\bgrid_group\b|\bthis_grid\b")
_BLOCK = regex(r"\bthread_block\b|this_thread_block")


def group_of(call: Node) -> Node | None:
    """For `group.sync()` and `sync(group)` alike."""
    return object_of(call) or next(iter(arguments_of(call)), None)


def _tile_size(function: Function, spelled: str) -> int | None:
    if tile := _TILE.search(spelled):
        return evaluate(tile[1] or tile[2], function.program.constant) or WARP
    return WARP if "coalesced_" in spelled else None


def tile_size(function: Function, group: Node) -> int | None:
    """The most threads that a group has, if it may be a tile. Of several, the smallest."""
    sizes = (_tile_size(each.function, each.spelled) for each in origins(function, group))
    return min(filter(None, sizes), default=None)


def _untiled(function: Function, group: Node) -> str:
    found = origins(function, group)
    return " ".join(each.spelled for each in found if not _tile_size(each.function, each.spelled))


def may_be_grid(function: Function, group: Node) -> bool:
    return bool(_GRID.search(_untiled(function, group)))


def may_hold_block(function: Function, group: Node) -> bool:
    spelled = _untiled(function, group)
    return bool(_BLOCK.search(spelled) or _GRID.search(spelled))
