"""Syntax trees of code whose macros are expanded. A file is parsed a piece at a time.

The pieces join up: `Node.parent` leads from a function's body to its class and its namespace.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter
from sys import maxsize
from typing import TYPE_CHECKING, Any

from translator.core.spans import Span
from translator.frontend.lexer import words_in
from translator.frontend.scopes import Kind
from translator.model import outline
from translator.model.expansion import Expansion, Written
from translator.model.parsed import Frame, parse

if TYPE_CHECKING:
    import tree_sitter

    from translator.model.files import File

_START = attrgetter("start")
_LONGEST_WALKED = 300  # in a longer node, it pays to sort all of the fragment's nodes by kind
_FRAMES = {
    "declaration_list": Frame.NAMESPACE,
    "field_declaration_list": Frame.CLASS,
    "compound_statement": Frame.BODY,
    "initializer_list": Frame.LIST,
}
_FRAMES_BY_LOOK = {Kind.NAMESPACE: Frame.NAMESPACE, Kind.CLASS: Frame.CLASS}


class Node:
    """`kind` and the names of fields are tree-sitter-cpp's. There is one object for each node."""

    __slots__ = ("_children", "_parent", "end", "file", "fragment", "kind", "memo", "raw", "start")

    def __init__(self, fragment: Fragment, raw: tree_sitter.Node, parent: Node | None) -> None:
        self.fragment, self.file, self.raw = fragment, fragment.file, raw
        self.kind = fragment.parsed.kind_of(raw)
        self.start, self.end = raw.byte_range  # in the fragment's text; they order its nodes
        self.memo: dict[Any, Any] = {}
        self._parent: Node | None = parent or self  # itself, until it is known
        self._children: list[Node] | None = None

    def __repr__(self) -> str:
        return f"<{self.kind} {self.text[:60]!r}>"

    def close(self) -> None:
        del self.memo, self.raw, self._parent, self._children

    @property
    def text(self) -> str:
        """With macros expanded, literals blanked and each stretch of space as one."""
        text = self.fragment.text[self.start : self.end]
        return text if text.isidentifier() else " ".join(text.split())

    @property
    def words(self) -> set[str]:
        return words_in(self.fragment.text[self.start : self.end])

    @property
    def site(self) -> int:
        """Where to report it in `file`: at itself, or at the use of the macro that brings it."""
        return self.fragment.expansion.site(self.start)

    @property
    def spellings(self) -> list[Written]:
        """The texts that stand for exactly this node. `N` and its body `16` both do, in order."""
        return list(self.fragment.expansion.written(self.start, self.end))

    @property
    def parent(self) -> Node | None:
        if self._parent is self:
            fragment, outer = self.fragment, self.raw.parent
            if outer is None or outer.id in fragment.parsed.frame_ids:
                self._parent = fragment.outer
            else:
                self._parent = fragment.node(outer)
        return self._parent

    def child(self, field: str) -> Node | None:
        child: Node | None = self.memo.get(field, self)
        if child is self:
            raw = self.raw.child_by_field_name(field)
            child = self.memo[field] = None if raw is None else self.fragment.opened(raw, self)
        return child

    def fields(self, field: str) -> list[Node]:
        return [self.fragment.opened(e, self) for e in self.raw.children_by_field_name(field)]

    @property
    def children(self) -> list[Node]:
        """Without keywords and punctuation. The list must not be changed."""
        if self._children is None:
            self._children = self._find_children()
        return self._children

    def _find_children(self) -> list[Node]:
        if self.start in self.fragment.bodies and self.kind.endswith("declaration_list"):
            return [top for each in self.file.fragments_in(self) for top in each.tops]
        raws, opened = self.raw.named_children, self.fragment.opened
        if self.kind != "initializer_list" or not raws or raws[-1].type != "comma_expression":
            return [opened(each, self) for each in raws]
        while raws[-1].type == "comma_expression":
            raws = [*raws[:-1], *raws[-1].named_children]
        return list(map(opened, raws))

    @property
    def operator(self) -> str:
        raw = self.raw.child_by_field_name("operator")
        return raw.type if raw else ""

    def ancestors(self) -> Iterator[Node]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def around(self, *kinds: str) -> Node | None:
        node = self.parent
        while node and node.kind not in kinds:
            node = node.parent
        return node

    def holds(self, other: Node) -> bool:
        if other.fragment is not self.fragment:
            outer = other.fragment.outer
            return outer is not None and (outer is self or self in outer.ancestors())
        return self.start <= other.start and other.end <= self.end

    def find(self, *kinds: str) -> list[Node]:
        """Itself and the nodes inside it, in order. For a function, ask its body."""
        fragment, end = self.fragment, self.end
        if end - self.start < _LONGEST_WALKED and kinds not in fragment.memo:
            return fragment.nodes_among(fragment.parsed.sorted_by_kind([self.raw]), kinds)
        nodes = fragment.of_kinds(*kinds)
        first, last = (
            bisect_left(nodes, self.start, key=_START),
            bisect_right(nodes, end, key=_START),
        )
        return [each for each in nodes[first:last] if each.end <= end]

    def named(self, word: str) -> list[Node]:
        """The places inside it where a word stands. Quicker than `find`."""
        return self.fragment.named(word, self.start, self.end)


class Fragment:
    """One declaration with the inside of its braces left out, or one such inside."""

    def __init__(
        self,
        file: File,
        span: Span,
        frame: Frame,
        outer: Node | None,
        bodies: list[Span],
        skipped: tuple[Span, ...],
    ) -> None:
        self.file, self.span, self.frame, self.outer = file, span, frame, outer
        self.macro = file.scan.macro_at(span.start)  # whose body it is, read by itself
        self.memo: dict[Any, Any] = {}
        self._nodes: dict[int, Node] = {}
        self._holders: dict[int, tuple[Frame, Node | None]] = {}
        self.bodies: dict[int, Span] = {}  # those left out, by the place of the brace in `text`
        self.expansion = expansion = Expansion(file)
        expansion.add_filler(frame.before)
        position, is_outer = span.start, frame.is_outer
        for body in bodies:
            if not any(each.start <= body.start < each.end for each in skipped):
                self._add(Span(position, body.start + 1), skipped, balanced=is_outer)
                self.bodies[expansion.length - 1], position = body, body.end - 1
                # Without it, `T f() {}` could be a variable with its initialiser.
                expansion.add_filler(";" * outline.is_code(file.scan, body))
        self._add(Span(position, span.end), skipped, balanced=is_outer)
        expansion.add_filler(frame.after)
        self.text = expansion.text
        self.parsed = parse(self.text, frame)
        self.root = self.parsed.root

    def close(self) -> None:
        for node in self._nodes.values():
            node.close()
        vars(self).clear()

    def _add(self, span: Span, skipped: tuple[Span, ...], *, balanced: bool) -> None:
        code = self.file.scan.code_around(self.span.start)[span.start : span.end]
        for each in skipped:
            start, end = max(each.start - span.start, 0), min(each.end - span.start, len(code))
            code = f"{code[:start].ljust(end)}{code[end:]}" if start < end else code
        self.expansion.add(code, span.start, balanced=balanced)

    @property
    def tops(self) -> list[Node]:
        return list(map(self.node, self.parsed.tops))

    def node(self, raw: tree_sitter.Node) -> Node:
        node = self._nodes.get(raw.id)
        if node is None:
            node = self._nodes[raw.id] = Node(self, raw, None)
        return node

    def opened(self, raw: tree_sitter.Node, parent: Node | None = None) -> Node:
        """The node, or the real one for which its empty braces stand."""
        node = self._nodes.get(raw.id)
        if node is None:
            node = self._nodes[raw.id] = Node(self, raw, parent)
        if node.start in self.bodies and node.kind in ("compound_statement", "initializer_list"):
            body = self.bodies[node.start]
            inner = self.file.fragment(body, _FRAMES[node.kind], node.parent, body.start)
            return next(iter(inner.tops), node)
        return node

    def body_holding(self, offset: int) -> int | None:
        """Its key in `bodies`, for an offset in the file."""
        for position, (start, end) in self.bodies.items():
            if start <= offset < end:
                return position
        return None

    def holder(self, position: int) -> tuple[Frame, Node | None]:
        """How to read the body whose brace stands here, and the parent of what is read."""
        if position not in self._holders:
            self._holders[position] = self._find_holder(position)
        return self._holders[position]

    def _find_holder(self, position: int) -> tuple[Frame, Node | None]:
        raw = self.root.named_descendant_for_byte_range(position, position + 1) or self.root
        node, frame = self.node(raw), _FRAMES.get(raw.type)
        if frame is None or node.start != position:
            kind = self.file.scan.scopes.opened_at(self.bodies[position].start).kind
            return _FRAMES_BY_LOOK.get(kind, Frame.BODY), node
        return frame, node if frame.is_outer else node.parent

    def at(self, position: int) -> Node | None:
        raw = self.root.named_descendant_for_byte_range(position, position + 1)
        return self.node(raw) if raw and raw.id not in self.parsed.frame_ids else self.outer

    def named(self, word: str, start: int = 0, end: int = maxsize) -> list[Node]:
        places = self.parsed.places_of(word)
        inside = places[bisect_left(places, start) : bisect_right(places, end - len(word))]
        return list(filter(None, map(self.at, inside)))

    @property
    def words(self) -> set[str]:
        return self.parsed.words

    def of_kinds(self, *kinds: str) -> list[Node]:
        if kinds not in self.memo:
            self.memo[kinds] = self.nodes_among(self.parsed.by_kind, kinds)
        nodes: list[Node] = self.memo[kinds]
        return nodes

    def nodes_among(
        self, by_kind: Mapping[str, list[tree_sitter.Node]], kinds: Iterable[str]
    ) -> list[Node]:
        found = [self.node(raw) for kind in kinds for raw in by_kind.get(kind, ())]
        return sorted(found, key=lambda each: (each.start, -each.end))
