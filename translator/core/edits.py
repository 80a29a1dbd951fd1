"""Applies edits to text. This is the only place that changes source or settles overlaps."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from translator.core.findings import Code, Severity
from translator.core.spans import Span

EDIT_LOST = Code("edit-lost", Severity.ERROR, "Two edits overlap, and only one could be made.")

# New text, or a part of the original, which is carried over with the edits inside it.
Piece = str | Span


class Edit(NamedTuple):
    start: int
    end: int
    pieces: tuple[Piece, ...]


class Change(NamedTuple):
    """A stretch of the original and its replacement. Unlike edits, changes never nest."""

    start: int
    end: int
    text: str


class Applied(NamedTuple):
    """A text after its edits."""

    data: bytes  # the new text; mostly the output file too, which can then share it
    lost: list[Edit]  # they overlap an edit that was applied
    # Where each run of the new text starts, where it came from, and whether it is a copy.
    runs: list[tuple[int, int, bool]]

    @property
    def text(self) -> str:
        return self.data.decode("latin-1")

    def original_offset(self, offset: int) -> int:
        index = bisect_right(self.runs, offset, key=lambda run: run[0]) - 1
        if index < 0:
            return 0
        start, origin, is_copy = self.runs[index]
        return origin + (offset - start if is_copy else 0)

    def changes(self, original_length: int) -> list[Change]:
        """What lies between the copies that keep their order."""
        text, changes = self.text, []
        old = new = 0
        runs = [*self.runs, (len(text), original_length, True)]
        ends = [run[0] for run in runs[1:]] + [len(text)]
        for (start, origin, is_copy), end in zip(runs, ends, strict=True):
            if is_copy and origin >= old:
                if origin > old or start > new:
                    changes.append(Change(old, origin, text[new:start]))
                old, new = origin + end - start, end
        return changes


class _Node:
    __slots__ = ("children", "edit")

    def __init__(self, edit: Edit) -> None:
        self.edit = edit
        self.children: list[_Node] = []


def apply_edits(text: str, edits: Iterable[Edit]) -> Applied:
    """An outer edit beats an inner one, and an earlier edit beats one that it partly overlaps.

    Insertions at one offset keep their order, and come before a replacement that starts there.
    """
    lost: list[Edit] = []
    runs: list[tuple[int, int, bool]] = []
    root = _Node(Edit(0, len(text), (Span(0, len(text)),)))
    stack = [root]
    for edit in sorted(dict.fromkeys(edits), key=_nesting_order):
        while len(stack) > 1 and edit.start >= stack[-1].edit.end:
            stack.pop()
        is_outermost = len(stack) == 1 and edit.start >= 0 and edit.end <= len(text)
        if is_outermost or any(_holds(piece, edit) for piece in stack[-1].edit.pieces):
            stack[-1].children.append(_Node(edit))
            stack.append(stack[-1].children[-1])
        else:
            lost.append(edit)
    return Applied("".join(_render(text, root, runs)).encode("latin-1"), lost, runs)


def _nesting_order(edit: Edit) -> tuple[int, bool, int, bool]:
    """Of two for one stretch, a wrapper goes outside a replacement, whichever came first."""
    return edit.start, edit.end > edit.start, -edit.end, edit[:2] not in edit.pieces


def _holds(piece: Piece, edit: Edit) -> bool:
    return isinstance(piece, Span) and piece.start <= edit.start and edit.end <= piece.end


def _render(text: str, root: _Node, runs: list[tuple[int, int, bool]]) -> list[str]:
    parts: list[str] = []
    length = 0
    # A stack in place of recursion, since calls can nest to any depth.
    pending = [iter(_steps(text, root))]
    while pending:
        for step in pending[-1]:
            if isinstance(step, _Node):
                pending.append(iter(_steps(text, step)))
                break
            part, origin, is_copy = step
            if part:
                parts.append(part)
                runs.append((length, origin, is_copy))
                length += len(part)
        else:
            pending.pop()
    return parts


def _steps(text: str, node: _Node) -> Sequence[_Node | tuple[str, int, bool]]:
    steps: list[_Node | tuple[str, int, bool]] = []
    placed: set[_Node] = set()
    for piece in node.edit.pieces:
        if isinstance(piece, str):
            steps.append((piece, node.edit.start, False))
            continue
        first, last = piece
        position = first
        for child in node.children:
            start, end, pieces = child.edit
            # An insertion between two adjoining pieces lies in both, and belongs to the first.
            if first <= start and end <= last and not (end == first and child in placed):
                is_text = len(pieces) == 1 and isinstance(pieces[0], str)
                new = (str(pieces[0]), start, False) if is_text else child
                steps += ((text[position:start], position, True), new)
                placed.add(child)
                position = end
        steps.append((text[position:last], position, True))
    return steps
