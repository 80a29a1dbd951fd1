"""One file's syntax and outer declarations, kept for all the files that have it in sight.

Whatever a `File` knows rests on the files in its sight alone, and those are in sight of every
file that asks it. That is what lets the result cache trust an answer from an earlier question.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from translator.core.spans import Span
from translator.frontend.directives import Chain
from translator.frontend.index import View
from translator.frontend.lexer import token_before
from translator.frontend.nesting import Nesting
from translator.frontend.scan import Scan
from translator.model import facts, outline, skimming
from translator.model.declarations import (
    Declaration,
    Entity,
    declarations_in,
    declared_in,
    typed_by,
)
from translator.model.macros import Macros, macros_that_paste
from translator.model.parsed import Frame
from translator.model.regions import Region, Regions, regions_of
from translator.model.syntax import Fragment, Node
from translator.model.told import NOTHING_TOLD, Told
from translator.model.unknown import Answer

if TYPE_CHECKING:
    from translator.model.open_files import OpenFiles

# The bodies that a piece leaves out, the `#if`s to choose from, and a fragment for each choice.
_Piece = tuple[list[Span], list[Chain], dict[tuple[Span, ...], Fragment]]


class Sight(NamedTuple):
    """What is kept for files that see the same files, as the headers of one unit do."""

    scans: dict[str, Scan]
    memo: dict[Any, Any]


class File:
    def __init__(self, files: OpenFiles, scan: Scan) -> None:
        self.files, self.scan, self.path = files, scan, scan.source.path
        self.macros = Macros(self)
        self.memo: dict[Any, Any] = {}
        self.parsed = 0
        self._items: dict[tuple[int, int], outline.Items] = {}
        self._pieces: dict[tuple[Span, Frame, Node | None], _Piece] = {}
        self._has: dict[tuple[str, ...], bool] = {}
        self._with: dict[str, list[File]] = {}
        self._declarations: dict[str, list[Declaration]] = {}

    def __repr__(self) -> str:
        return f"<file {self.path}>"

    def count(self, parsed: int) -> None:
        self.parsed += parsed
        self.files.parsed += parsed * self.files.holds(self)

    def close(self) -> None:
        """Frees it by breaking its cycles, which the collector would take far longer to find."""
        for _, _, readings in self._pieces.values():
            for fragment in readings.values():
                fragment.close()
        vars(self.macros).clear()
        vars(self).clear()

    @cached_property
    def view(self) -> View:
        return self.files.index.view(self.path)

    @cached_property
    def in_sight(self) -> list[Scan]:
        """Its own comes last."""
        return [*map(self._sight.scans.__getitem__, self.view.files[:-1]), self.scan]

    @cached_property
    def _sight(self) -> Sight:
        if self.files.sources.holds(self.scan):
            return self.files.sight_of(self.view.files)
        return Sight({each: self.files.sources.scan(each) for each in self.view.files[:-1]}, {})

    def for_all_in_sight(self, work: Callable[..., Answer], *arguments: Hashable) -> Answer:
        """Keeps `work(file, *arguments)`, which must rest only on which files are in sight."""
        memo = self._sight.memo
        if (work, *arguments) not in memo:
            memo[work, *arguments] = work(self, *arguments)
        answer: Answer = memo[work, *arguments]
        return answer

    def files_with(self, word: str) -> list[File]:
        """Those in sight that spell a word."""
        if word not in self._with:
            scans = [scan for scan in self.in_sight if word in scan.words]
            self._with[word] = [
                self if e is self.scan else self.files[e.source.path] for e in scans
            ]
        return self._with[word]

    @cached_property
    def words(self) -> set[str]:
        """Its own, and those that the macros which it names may bring in."""
        return self.macros.all_words()

    def has_in_sight(self, *words: str) -> bool:
        if words not in self._has:
            self._has[words] = self.for_all_in_sight(_has_any, frozenset(words))
        return self._has[words]

    @cached_property
    def told(self) -> Told:
        is_own = self.files.oracle and self.files.sources.holds(self.scan)
        return self.files.oracle(self.path) if self.files.oracle and is_own else NOTHING_TOLD

    @cached_property
    def regions(self) -> Regions:
        return regions_of(self.scan, self.files.target)

    def is_compiled(self, offset: int) -> bool:
        """By the target's compiler, in some configuration."""
        return self.regions.at(offset) in (Region.LIVE, Region.NATIVE)

    @cached_property
    def _branches(self) -> Nesting[Span]:
        chains = (each for each in self.scan.chains if each is not self.scan.include_guard)
        return Nesting((each.body, each.body) for chain in chains for each in chain.branches)

    def surely_precedes(self, first: int, second: int) -> bool:
        """Whether every configuration that compiles the second offset compiles the first."""
        branch = self._branches.innermost(first)
        return not branch or branch.start <= second < branch.end

    def excludes(self, first: int, second: int) -> bool:
        """Whether two offsets lie in different branches of one `#if`."""
        branch = self._branches.innermost(first)
        while branch and not branch.start <= second < branch.end:
            chain = outline.chains_by_directive(self.scan).get(branch.end)
            if not chain or chain.start <= second < chain.end:
                return chain is not None
            branch = self._branches.innermost(chain.start)
        return False

    def fragment(self, span: Span, frame: Frame, outer: Node | None, focus: int) -> Fragment:
        """`focus` chooses among `#if` branches that cannot be read together."""
        key = span, frame, outer
        if key not in self._pieces:
            scan = self.scan
            has_bodies = frame.is_outer and not scan.directive_at(span.start)
            bodies = outline.bodies_in(scan, span) if has_bodies else []
            found = outline.chains_in(scan, span, *bodies)
            chains = [e for e in found if not outline.is_read_whole(scan, e, self.is_compiled)]
            self._pieces[key] = bodies, chains, {}
        bodies, chains, readings = self._pieces[key]
        skipped = (
            outline.skipped_branches(self.scan, chains, focus, self.is_compiled) if chains else ()
        )
        if skipped not in readings:
            readings[skipped] = Fragment(self, span, frame, outer, bodies, skipped)
            self.count(len(readings[skipped].text))
        return readings[skipped]

    def _items_in(self, start: int, end: int) -> outline.Items:
        if (start, end) not in self._items:
            self._items[start, end] = outline.Items(self.scan, Span(start, end))
        return self._items[start, end]

    def fragment_at(self, offset: int, enters: Callable[[Span], bool] = bool) -> Fragment:
        """It stops short of a function's body, if `enters` says that the head will do."""
        if macro := self.scan.macro_at(offset):
            as_code = self.fragment(macro.body, Frame.MACRO, None, offset)
            outer = self.fragment(macro.body, Frame.NAMESPACE, None, offset)
            is_code = outer.root.has_error or not outer.of_kinds("function_definition")
            return as_code if is_code else outer
        start, end, frame, holder = 0, len(self.scan.code), Frame.NAMESPACE, None
        while True:
            fragment = self.fragment(self._items_in(start, end).at(offset), frame, holder, offset)
            position = fragment.body_holding(offset)
            if position is None:
                return fragment
            body, (frame, holder) = fragment.bodies[position], fragment.holder(position)
            if not frame.is_outer:
                return self.fragment(body, frame, holder, offset) if enters(body) else fragment
            start, end = body.start + 1, body.end - 1
            if not start <= offset < end:
                return fragment

    def fragments_in(self, body: Node) -> list[Fragment]:
        """The declarations of a class or a namespace."""
        span, frame = body.fragment.bodies[body.start], body.fragment.holder(body.start)[0]
        items = self._items_in(span.start + 1, span.end - 1)
        return [self.fragment(each, frame, body, each.start) for each in items]

    def places_of(self, words: Iterable[str]) -> list[int]:
        """Where, outside directives, one of the words stands or a macro may bring it."""
        words, directive_at = set(words), self.scan.directive_at
        places = self.scan.find(words | self.macros.bringing(words))
        return [offset for offset, _ in places if not directive_at(offset)]

    def outer_fragments(self, offsets: Iterable[int]) -> list[Fragment]:
        """Those that hold the offsets which lie in no function's body."""
        outer = (each for each in offsets if not self._is_in_function(each))
        return list(dict.fromkeys(self.fragment_at(each, lambda _: False) for each in outer))

    def _is_in_function(self, offset: int) -> bool:
        return self.scan.scopes.function_at(offset) is not None

    def declarations(self, name: str) -> list[Declaration]:
        """Those of the file's namespaces and classes that the target compiles."""
        if name not in self._declarations:
            self._declarations[name] = []
            word = name.lstrip("~") if name.lstrip("~").isidentifier() else "operator"
            places = (each for each in self.places_of([word]) if self._may_declare(each, word))
            found = (d for each in self.outer_fragments(places) for d in declared_in(each, name))
            if name in facts.POSITIONS:
                found = (each for each in found if each.path or "extern" not in each.specifiers)
            self._declarations[name] = [
                each for each in found if not each.scope and self.is_compiled(each.node.site)
            ]
        return self._declarations[name]

    def _may_declare(self, offset: int, word: str) -> bool:
        """A quick look that spares the parse of every prototype which only uses a type."""
        code = self.scan.statements
        if word == "operator" or not code.startswith(word, offset):
            return True
        is_followed_so = skimming.may_be_declared(self.scan, offset + len(word))
        return is_followed_so and not self._is_in_parameters(offset)

    def _is_in_parameters(self, offset: int) -> bool:
        code, opening = self.scan.statements, self.scan.brackets.enclosing(offset)
        if opening is None or code[opening] != "(":
            return False
        is_pointer = code[opening + 1 : offset].strip() in ("*", "&")
        return not is_pointer and token_before(code, opening)[0] not in self.macros.names

    @cached_property
    def device_prototype_words(self) -> set[str]:
        places = self.places_of(facts.SPACES) if self.has_in_sight(*facts.SPACES) else ()
        return skimming.prototype_names(self.scan, places)

    @cached_property
    def device_head_words(self) -> set[str]:
        """Among them is every name that the file may declare with an execution space."""
        words = self.macros.with_brought(
            skimming.head_words(self.scan, self.places_of(facts.SPACES))
        )
        return self.words if self.macros.may_paste(words) else words

    @cached_property
    def device_variables(self) -> list[Declaration]:
        """Those outside functions that name a memory space, such as `__constant__`."""
        spaces = facts.MEMORY_SPACES
        places = self.places_of(spaces) if self.has_in_sight(*spaces) else ()
        outer = (each for each in places if skimming.may_declare_outer_variable(self.scan, each))
        statements = (
            e for part in self.outer_fragments(outer) for e in part.of_kinds("declaration")
        )
        found = (each for statement in statements for each in declarations_in(statement))
        variables = (each for each in found if each.kind is Entity.VARIABLE and not each.scope)
        return [each for each in variables if not spaces.isdisjoint(each.specifiers)]

    def leading_to(self, words: Iterable[str]) -> set[str]:
        """The words, and the names in sight whose types are spelled with them, and so on."""
        pending = list(dict.fromkeys(words))
        found, followed = set(pending), set(pending)
        for word in pending:
            for each in (e for file in self.files_with(word) for e in file._declared_by_word(word)):
                found.add(each.name)
                # Only `decltype` spells a type with the name of a variable or a function.
                is_value = each.kind in (Entity.VARIABLE, Entity.FUNCTION)
                if each.name not in followed and (not is_value or self.has_in_sight("decltype")):
                    followed.add(each.name)
                    pending.append(each.name)
        return found

    def functions_taking(self, words: Iterable[str]) -> set[str]:
        """The names of the functions in sight whose parameters have one of the words.

        Some that are only called with a word may be among them.
        """
        return {name for e in words for file in self.files_with(e) for name in file._taking(e)}

    def _taking(self, word: str) -> set[str]:
        key, scan = (File._taking, word), self.scan
        if key not in self.memo:
            places = filter(self._is_in_parameters, self.places_of([word]))
            lists = filter(None, map(scan.brackets.enclosing, places))
            self.memo[key] = {token_before(scan.statements, e)[0] for e in lists} & scan.words
        names: set[str] = self.memo[key]
        return names

    def _declared_by_word(self, word: str) -> list[Declaration]:
        key = (File._declared_by_word, word)
        if key not in self.memo:
            # A parameter's type shows in its own function alone.
            places = (each for each in self.places_of([word]) if not self._is_in_parameters(each))
            uses = (each for part in self.outer_fragments(places) for each in part.named(word))
            self.memo[key] = [each for use in uses for each in typed_by(use)]
        found: list[Declaration] = self.memo[key]
        return found

    def in_sight_named(self, name: str) -> list[Declaration]:
        key = (File.in_sight_named, name)
        if key not in self.memo:
            word = name.lstrip("~") if name.lstrip("~").isidentifier() else "operator"
            files = self.files_with(word)
            if not files or (self not in files and self.macros.bringing([word])):
                # A macro may bring the name, or paste it together.
                files = list(dict.fromkeys([*files, *self._pasting, self]))
            self.memo[key] = [each for file in files for each in file.declarations(name)]
        found: list[Declaration] = self.memo[key]
        return found

    @cached_property
    def _pasting(self) -> list[File]:
        return [self.files.of(each) for each in self.in_sight if macros_that_paste(each)]


def _has_any(file: File, words: frozenset[str]) -> bool:
    return not all(words.isdisjoint(each.words) for each in file.in_sight)
