"""What follows from a piece's expanded text alone, and so serves wherever that text comes up."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from enum import Enum
from functools import cached_property, lru_cache
from sys import intern
from typing import TYPE_CHECKING

from translator.frontend.lexer import find_word, words_in
from translator.frontend.patterns import regex
from translator.model import grammar

if TYPE_CHECKING:
    import tree_sitter

_LONGEST_RECALLED = 20_000
_CAPITALS = regex(r"\b_*[A-Z][A-Z\d]*_[A-Z\d_]+\b(?=\s*[\w(])|\b[A-Z]{3,}\b(?=\s+[\w_]+[\s*&]+\w)")
# What the grammar was made to read as another kind, by its true first character.
_DISGUISES = {
    "initializer_list": {"(": "argument_list"},
    "parenthesized_expression": {"{": "initializer_list"},
    "number_literal": {"{": "initializer_list"},
}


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


class Parsed:
    """Nothing that it gives may be changed."""

    def __init__(self, text: str, frame: Frame) -> None:
        self._text = text
        # Macros from outside the tree, which had to be left out to make sense of the rest.
        self.unseen: list[tuple[int, int]] = []
        self.root = self._parse(is_outer=frame.is_outer)
        self.frame_ids, self.tops = self._unframed(len(frame.before))
        self._places: dict[str, list[int]] = {}

    def _parse(self, *, is_outer: bool) -> tree_sitter.Node:
        text = self._text
        root = grammar.parse(text, is_code=not is_outer).root_node
        if root.has_error and is_outer:
            words = [each.span() for each in _CAPITALS.finditer(text)]
            for start, end in words[:3]:
                is_call = text[end:].lstrip().startswith("(")
                after = grammar.closing(text, text.find("(", end)) if is_call else end
                self.unseen.append((start, after))
                other = grammar.parse(text, is_code=False, hidden=self.unseen).root_node
                if not other.has_error:
                    return other
            self.unseen.clear()
        return root

    def _unframed(self, start: int) -> tuple[set[int], list[tree_sitter.Node]]:
        """The nodes that only the frame makes, and the outermost of the others."""
        frame, tops = {self.root.id}, self.root.named_children
        while tops and tops[0].start_byte < start:
            inner = next((e for e in tops if e.start_byte < start < e.end_byte), None)
            if not inner:
                return frame, [each for each in tops if each.start_byte >= start]
            frame.add(inner.id)
            tops = inner.named_children
        return frame, tops

    def kind_of(self, raw: tree_sitter.Node) -> str:
        kind = intern(raw.type)
        if kind in _DISGUISES:
            return _DISGUISES[kind].get(self._text[raw.start_byte : raw.start_byte + 1], kind)
        return kind

    @cached_property
    def words(self) -> set[str]:
        return words_in(self._text)

    def places_of(self, word: str) -> list[int]:
        if word not in self._places:
            self._places[word] = find_word(self._text, word)
        return self._places[word]

    @cached_property
    def by_kind(self) -> dict[str, list[tree_sitter.Node]]:
        return self.sorted_by_kind(self.tops)

    def sorted_by_kind(self, tops: Iterable[tree_sitter.Node]) -> dict[str, list[tree_sitter.Node]]:
        """The nodes, and all those inside them."""
        found, raws = defaultdict(list), list(tops)
        for raw in raws:
            found[raw.type].append(raw)
            if raw.named_child_count:
                raws += raw.named_children
        for raw in found.pop("initializer_list", ()):
            found[self.kind_of(raw)].append(raw)
        return found


# In an editor, a keystroke leaves all but one of a file's pieces as they were.
_recalled = lru_cache(maxsize=256)(Parsed)


def parse(text: str, frame: Frame) -> Parsed:
    return _recalled(text, frame) if len(text) < _LONGEST_RECALLED else Parsed(text, frame)
