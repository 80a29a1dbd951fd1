"""tree-sitter's grammars for build files, loaded on first use."""

import importlib
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node, Parser


@cache
def _parser(language: str) -> "Parser":
    from tree_sitter import Language, Parser

    return Parser(Language(importlib.import_module(f"tree_sitter_{language}").language()))


def parse(language: str, text: str) -> "Node":
    """Offsets in the tree are those of the text, since each character becomes one byte."""
    return _parser(language).parse(text.encode("ascii", "replace")).root_node


def walk(top: "Node") -> Iterator["Node"]:
    """Every node, in the order of the text."""
    pending = [top]
    while pending:
        node = pending.pop()
        yield node
        pending += reversed(node.children)
