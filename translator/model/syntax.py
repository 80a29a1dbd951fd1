"""Syntax trees of code whose macros are expanded. A file is parsed a piece at a time.

The pieces join up: `Node.parent` leads from a function's body to its class and its namespace.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from functools import cached_property
from operator import attrgetter
from sys import intern
from typing import TYPE_CHECKING, Any

from translator.core.spans import Span
from translator.frontend.lexer import find_word, words_in
from translator.frontend.patterns import regex
from translator.frontend.scopes import Kind
from translator.model import grammar, outline
from translator.model.expansion import Expansion, Written

if TYPE_CHECKING:
    import tree_sitter

    from translator.model.files import File

_START = attrgetter("start")
_CAPITALS = regex(r"\b_*[A-Z][A-Z\d]*_[A-Z\d_]+\b(?=\s*[\w(])|\b[A-Z]{3,}\b(?=\s+[\w_]+[\s*&]+\w)")


class Frame(Enum):
    """What must surround a piece for it to be a C++ file."""

    NAMESPACE = "", "", True
    CLASS = "struct _ {", "};", True
    BODY = "void _()", ""
    LIST = "int _ =", ";"
    TYPE = "using _ =", ";"
    MACRO = "void _() {", ";}"

    def __init__(self, before: str, after: str, is_outer: bool = False) -> None:
        self.before, self.after, self.is_outer = before, after, is_outer

    __hash__ = object.__hash__  # Enum's own is slow, and each fragment's key has a frame


_FRAMES = {
    "declaration_list": Frame.NAMESPACE,
    "field_declaration_list": Frame.CLASS,
    "compound_statement": Frame.BODY,
    "initializer_list": Frame.LIST,
}
# What the grammar was made to read as another kind, by its true first character.
_DISGUISES = {
    "initializer_list": {"(": "argument_list"},
    "parenthesized_expression": {"{": "initializer_list"},
    "number_literal": {"{": "initializer_list"},
}
_FRAMES_BY_LOOK = {Kind.NAMESPACE: Frame.NAMESPACE, Kind.CLASS: Frame.CLASS}


class Node:
    """`kind` and the names of fields are tree-sitter-cpp's. There is one object for each node."""

    __slots__ = ("_children", "_parent", "end", "file", "fragment", "kind", "memo", "raw", "start")

    def __init__(self, fragment: Fragment, raw: tree_sitter.Node, parent: Node | None) -> None:
        self.fragment, self.file, self.raw = fragment, fragment.file, raw
        self.kind = kind = intern(raw.type)
        self.start, self.end = raw.byte_range  # in the fragment's text; they order its nodes
        self.memo: dict[Any, Any] = {}
        self._parent: Node | None = parent or self  # itself, until it is known
        self._children: list[Node] | None = None
        if kind in _DISGUISES:
            self.kind = _DISGUISES[kind].get(fragment.text[self.start : self.start + 1], kind)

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
            if outer is None or outer.id in fragment.frame_ids:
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
        nodes, end = self.fragment.of_kinds(*kinds), self.end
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
        # Macros from outside the tree, which had to be left out to make sense of the rest.
        self.unseen: list[tuple[int, int]] = []
        self.root = self._parse(is_outer=is_outer)
        self.frame_ids, self._tops = self._unframed()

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

    def _parse(self, *, is_outer: bool) -> tree_sitter.Node:
        root = grammar.parse(self.text, is_code=not is_outer).root_node
        if root.has_error and is_outer:
            words = [each.span() for each in _CAPITALS.finditer(self.text)]
            for start, end in words[:3]:
                is_call = self.text[end:].lstrip().startswith("(")
                after = grammar.closing(self.text, self.text.find("(", end)) if is_call else end
                self.unseen.append((start, after))
                other = grammar.parse(self.text, is_code=False, hidden=self.unseen).root_node
                if not other.has_error:
                    return other
            self.unseen.clear()
        return root

    def _unframed(self) -> tuple[set[int], list[tree_sitter.Node]]:
        """The nodes that only the frame makes, and the outermost of the others."""
        start = len(self.frame.before)
        frame, tops = {self.root.id}, self.root.named_children
        while start and tops and tops[0].start_byte < start:
            inner = next((e for e in tops if e.start_byte < start < e.end_byte), None)
            if not inner:
                return frame, [each for each in tops if each.start_byte >= start]
            frame.add(inner.id)
            tops = inner.named_children
        return frame, tops

    @property
    def tops(self) -> list[Node]:
        return list(map(self.node, self._tops))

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
        return self.node(raw) if raw and raw.id not in self.frame_ids else self.outer

    def named(self, word: str, start: int = 0, end: int | None = None) -> list[Node]:
        return list(filter(None, map(self.at, find_word(self.text, word, start, end))))

    @cached_property
    def words(self) -> set[str]:
        return words_in(self.text)

    def of_kinds(self, *kinds: str) -> list[Node]:
        if kinds not in self.memo:
            found = (self.node(raw) for kind in kinds for raw in self._by_kind.get(kind, ()))
            self.memo[kinds] = sorted(found, key=lambda each: (each.start, -each.end))
        nodes: list[Node] = self.memo[kinds]
        return nodes

    @cached_property
    def _by_kind(self) -> dict[str, list[tree_sitter.Node]]:
        found, raws = defaultdict(list), list(self._tops)
        for raw in raws:
            found[raw.type].append(raw)
            if raw.named_child_count:
                raws += raw.named_children
        for raw in found.pop("initializer_list", ()):
            found[self.node(raw).kind].append(raw)
        return found
