"""Finds a function's loops, and the order in which a wavefront goes through its blocks."""

import re
from dataclasses import dataclass, field

_LABEL = re.compile(r'([\w.$-]+|"[^"]*"):')
_BRANCH_TARGET = re.compile(r'label %([\w.$-]+|"[^"]*")')
_TERMINATOR = re.compile(r"  (?:br|switch|indirectbr|(?:%\S+ = )?invoke) ")


@dataclass(eq=False)
class Block:
    start: int  # the indices of its lines
    end: int = 0
    branch: int = 0  # where the last instruction begins, if that leads to other blocks
    successors: list["Block"] = field(default_factory=list)
    predecessors: list["Block"] = field(default_factory=list)
    loops: list["Block"] = field(default_factory=list)  # by their headers, the outermost first


def blocks_in_order(lines: list[str]) -> list[Block]:
    """Each comes after all that lead to it, except round a loop, and a loop is in one piece.

    If the lanes that are earliest in this order always go first, they meet again wherever their
    paths join, as on a GPU. Blocks that cannot be reached are left out.
    """
    entry = _read_blocks(lines)
    entered, left = _search(entry)
    for header in entered:
        for block in _loop_of(header, entered, left):
            block.loops.append(header)
    return sorted(entered, key=lambda block: [-left[each] for each in (*block.loops, block)])


def _read_blocks(lines: list[str]) -> Block:
    labelled = {
        label[1]: Block(index) for index, line in enumerate(lines) if (label := _LABEL.match(line))
    }
    blocks = [*([] if _LABEL.match(lines[0]) else [Block(0)]), *labelled.values()]
    for block, end in zip(blocks, [*(each.start for each in blocks[1:]), len(lines)], strict=True):
        block.end = end
        indices = reversed(range(block.start, end))
        block.branch = next((index for index in indices if _TERMINATOR.match(lines[index])), end)
        targets = _BRANCH_TARGET.findall(" ".join(lines[block.branch : end]))
        block.successors = [labelled[name] for name in dict.fromkeys(targets)]
        for successor in block.successors:
            successor.predecessors.append(block)
    return blocks[0]


def _search(entry: Block) -> tuple[dict[Block, int], dict[Block, int]]:
    """When a depth-first search enters each block, and when it leaves it."""
    entered: dict[Block, int] = {entry: 0}
    left: dict[Block, int] = {}
    path = [(entry, list(entry.successors))]
    while path:
        block, pending = path[-1]
        if not pending:
            left[path.pop()[0]] = len(left)
        elif (block := pending.pop()) not in entered:
            entered[block] = len(entered)
            path.append((block, list(block.successors)))
    return entered, left


def _loop_of(header: Block, entered: dict[Block, int], left: dict[Block, int]) -> set[Block]:
    """The blocks below this one in the search that lead back to it. Such sets nest."""
    body: set[Block] = set()
    pending = list(header.predecessors)
    while pending:
        block = pending.pop()
        is_below = entered.get(block, -1) >= entered[header] and left[block] <= left[header]
        if is_below and block not in body:
            body.add(block)
            pending += block.predecessors
    return body
