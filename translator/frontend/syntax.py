"""Syntax trees, for the few rules that need control flow. Parse one function at a time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from translator.core.spans import Span

if TYPE_CHECKING:
    from tree_sitter import Language, Node


@cache
def _language() -> Language:
    # Most runs parse nothing, and need not load the grammar.
    import tree_sitter
    import tree_sitter_cuda

    return tree_sitter.Language(tree_sitter_cuda.language())


class Syntax:
    """The tree of one span of a file. Its nodes' offsets are the file's.

    `code` is a view such as `Scan.statements`, one byte for each character. What the parser cannot
    make sense of becomes an ERROR node, and the rest of the tree is still usable.
    """

    def __init__(self, code: bytes, span: Span) -> None:
        import tree_sitter

        part = tree_sitter.Range((0, 0), (code.count(b"\n", *span) + 1, 0), *span)
        self.root = tree_sitter.Parser(_language(), included_ranges=[part]).parse(code).root_node
        self._by_type: dict[str, list[Node]] = defaultdict(list)
        for node in descendants(self.root):
            self._by_type[node.type].append(node)

    def nodes(self, *types: str) -> list[Node]:
        """The nodes of these types, in the order of the source."""
        found = [node for each in types for node in self._by_type.get(each, ())]
        return sorted(found, key=lambda node: node.start_byte)


def text_of(node: Node | None) -> str:
    """Without spaces, so that two spellings of an expression compare equal."""
    return "".join(node.text.decode().split()) if node and node.text else ""


def child(node: Node | None, field: str) -> Node | None:
    return node.child_by_field_name(field) if node else None


def descendants(node: Node) -> Iterator[Node]:
    """The node and all the named nodes inside it, in the order of the source."""
    pending = [node]
    while pending:
        node = pending.pop()
        yield node
        pending += reversed(node.named_children)


def ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        node = node.parent
        yield node


def holds(outer: Node | None, inner: Node) -> bool:
    return bool(outer and outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte)


def arguments_of(call: Node) -> list[Node]:
    arguments = child(call, "arguments")
    return arguments.named_children if arguments else []


def callee_of(call: Node) -> str:
    """The last name, without object, namespace or template arguments."""
    node = child(call, "function")
    while inner := child(node, "field") or child(node, "name"):
        node = inner
    return text_of(node)


def object_of(call: Node) -> Node | None:
    """What a method is called on."""
    function = child(call, "function")
    return child(function, "argument") if function and function.type == "field_expression" else None


def unwrapped(node: Node) -> Node:
    """The expression inside any parentheses and casts."""
    while True:
        inner = None
        if node.type in ("cast_expression", "condition_clause"):
            inner = child(node, "value")
        elif node.type == "parenthesized_expression":
            inner = node.named_child(0) if node.named_child_count else None
        elif node.type == "call_expression" and callee_of(node).endswith("_cast"):
            inner = next(iter(arguments_of(node)), None)
        if not inner:
            return node
        node = inner
