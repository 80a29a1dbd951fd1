"""The macros in sight of a file, and which definition holds where."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from translator.core.spans import Span, Spans
from translator.frontend.directives import Directive, Macro
from translator.frontend.lexer import words_in
from translator.frontend.pasting import find_pastes
from translator.frontend.scan import Scan, per_scan
from translator.model import facts
from translator.model.regions import Region, regions_of
from translator.model.target import Target
from translator.tables.vocabulary import Vocabulary, is_branded

if TYPE_CHECKING:
    from translator.model.files import File


class Definition(NamedTuple):
    file: File
    macro: Macro

    @property
    def body(self) -> str:
        return self.file.scan.at(self.macro.body)

    @property
    def is_default_type(self) -> bool:
        """As `#define REAL float` under `#ifndef REAL`, which the command line may overrule."""
        scan, start = self.file.scan, self.macro.directive.start
        if self.body not in facts.facts().sizes or not scan.is_conditional(start):
            return False
        tests = (e.branches[0].directive.body for e in scan.chains if e.start < start < e.end)
        return any(self.macro.name in words_in(scan.at(each)) for each in tests)


@per_scan
def _words_brought(scan: Scan, name: str) -> set[str]:
    bodies = ((words_in(scan.at(each.body)), each.parameters) for each in scan.defines(name))
    return {word for words, parameters in bodies for word in words.difference(parameters or ())}


@per_scan
def _words_in_macros(scan: Scan) -> set[str]:
    return words_in(" ".join([scan.at(e.body) for e in scan.directives if e.kind == "define"]))


@per_scan
def _macros_with(scan: Scan, word: str) -> set[str]:
    """Those whose bodies have a word that is not their parameter."""
    found = ((at, scan.macro_at(at)) for at in scan.offsets(word))
    holding = (macro for at, macro in found if macro and at >= macro.body.start)
    return {each.name for each in holding if word not in (each.parameters or ())}


@per_scan
def macros_that_paste(scan: Scan) -> set[str]:
    macros = (scan.macro_at(mark.start()) for mark in re.finditer("##", scan.code))
    return {each.name for each in macros if each}


@per_scan
def _changes(scan: Scan, name: str) -> list[Directive]:
    """Each `#define` and `#undef` of a name."""
    around = ((at, scan.directive_at(at)) for at in scan.offsets(name))
    return [each for at, each in around if each and each.body.start == at]


@per_scan
def shims_in(scan: Scan, target: Target, vocabulary: Vocabulary) -> list[Macro]:
    """The macros with which a project's own port supplies CUDA's names on the target."""
    regions = regions_of(scan, target)
    includes = [each for each in scan.includes if target.native_headers.match(each.path)]
    if not includes and not any(regions.at(e.end) is Region.NATIVE for e in scan.directives):
        return []
    # The branch that includes the target's header is for the target, whatever its switch is named.
    homes = [branch.body for chain in scan.chains for branch in chain.branches]
    spans = Spans(
        min(
            (e for e in homes if e.start <= at < e.end),
            key=lambda e: e.end - e.start,
            default=Span(0, len(scan.code)),
        )
        for at in (each.name.start for each in includes)
    )
    return [
        macro
        for macro in scan.macros
        if _is_cudas(macro.name, vocabulary)
        and (spans.holds(macro.body.start) or regions.at(macro.body.start) is Region.NATIVE)
    ]


def _is_cudas(name: str, vocabulary: Vocabulary) -> bool:
    is_known = name in vocabulary.identifiers and name not in facts.QUALIFIERS
    return is_known and (is_branded(name) or name.startswith("__"))


def _stands_in(file: File, macro: Macro) -> bool:
    """Whether it supplies one of CUDA's names where that is missing, and so means the same."""
    files = file.files
    return _is_cudas(macro.name, files.vocabulary) and (
        file.scan.is_conditional(macro.directive.start)
        or macro in shims_in(file.scan, files.target, files.vocabulary)
    )


def _names_in_sight(file: File) -> set[str]:
    names = set[str]().union(*(e.defines_by_name for e in file.in_sight))
    # Projects define CUDA's qualifiers away for other compilers. Under nvcc they stand.
    names -= facts.QUALIFIERS
    return names


class Macros:
    def __init__(self, file: File) -> None:
        self._file = file
        self._definitions: dict[str, list[Definition]] = {}
        self._expanded: dict[str, Definition | None] = {}
        self._brought: dict[str, set[str]] = {}
        self._holders: dict[str, set[str]] = {}

    @cached_property
    def names(self) -> set[str]:
        return self._file.for_all_in_sight(_names_in_sight)

    def definitions(self, name: str) -> list[Definition]:
        """Those that are compiled, in any configuration."""
        if name not in self._definitions:
            files = self._file.files_with(name) if name in self.names else []
            self._definitions[name] = [
                Definition(file, macro)
                for file in files
                for macro in file.scan.defines(name)
                if file.is_compiled(macro.directive.start) and not _stands_in(file, macro)
            ]
        return self._definitions[name]

    def at(self, name: str, offset: int) -> list[Definition]:
        """Those that may hold at a place in the file, without repeats."""
        file = self._file
        found = self.definitions(name)
        if not found or (len(found) == 1 and found[0].file is not file):
            return found
        scan, holding = file.scan, [each for each in found if each.file is not file]
        if scan.directive_at(offset):  # a macro's body is read where it is used
            return found
        changes = _changes(scan, name)
        if len(found) == 1 and changes == [found[0].macro.directive]:
            return found if changes[0].start <= offset else []
        own = {each.macro.directive: each for each in found if each.file is file}
        for directive in changes:
            if directive.start > offset:
                break
            if directive.kind == "undef" or directive in own:
                holding = [] if file.surely_precedes(directive.start, offset) else holding
                holding += [own[directive]] if directive in own else []
        return list({(e.macro.parameters, *e.body.split()): e for e in holding}.values())

    def to_expand(self, name: str, offset: int) -> Definition | None:
        """None also where an `#if` chooses among types or values, which a name stands for best."""
        if name in self._expanded:
            return self._expanded[name]
        chosen = self._choice(self.at(name, offset))
        if name not in self._file.scan.defines_by_name and len(self.definitions(name)) < 2:
            self._expanded[name] = chosen  # it is the same throughout the file
        return chosen

    def _choice(self, found: list[Definition]) -> Definition | None:
        if len(found) < 2:
            return found[0] if found and not found[0].is_default_type else None
        marked = [e for e in found if self.with_brought(words_in(e.body)) & facts.SHAPING_WORDS]
        if not marked and all(each.macro.parameters is None and each.body for each in found):
            return None
        return max(marked or found, key=lambda each: len(each.body))

    def brought_by(self, name: str) -> set[str]:
        """Every word that a use of the macro may bring in."""
        if name not in self._brought:
            found, pending = set[str](), [name]
            while pending:
                macro = pending.pop()
                for file in self._file.files_with(macro):
                    new = _words_brought(file.scan, macro) - found
                    found |= new
                    pending += new & self.names
            self._brought[name] = found
        return self._brought[name]

    def with_brought(self, words: set[str]) -> set[str]:
        return words.union(*map(self.brought_by, words & self.names))

    def all_words(self) -> set[str]:
        """As `with_brought` of the file's words, which hold those of its own macros already."""
        *others, own = self._file.in_sight
        found, fresh = set(own.words), set(self._used)
        while fresh:
            bodies = (
                _words_brought(e, name) for e in others for name in e.defines_by_name.keys() & fresh
            )
            new = set[str]().union(*bodies) - found
            found |= new
            fresh = new & self.names
        return found

    @cached_property
    def _used(self) -> set[str]:
        return self.names.intersection(self._file.scan.words)

    def is_alias(self, name: str) -> bool:
        """Whether it is a macro that stands for one name, perhaps a qualified one."""
        plain = (each.body for each in self.definitions(name) if each.macro.parameters is None)
        return any(each.replace(":", "").isidentifier() for each in plain)

    def bringing(self, words: Iterable[str]) -> set[str]:
        """The macros that the file names and that may give one of the words, even by pasting."""
        wanted, pasting = self._file.words.intersection(words), set[str]()
        if self._pastes:
            wanted.update(name for e in words for name, it in self._pastes if it.fullmatch(e))
            pasting = {name for name, _ in self._pastes if name in wanted}
        found, pending = set[str](), list(wanted)
        for word in pending:
            if holders := self._spelling(word):
                pending += holders - found
                found |= holders
        return (found | pasting) & self._used

    def _spelling(self, word: str) -> set[str]:
        """The macros that the file may use and whose own bodies have the word."""
        if word not in self._holders:
            found = [_macros_with(e, word) for e, words in self._defining if word in words]
            self._holders[word] = set[str]().union(*found) & self._file.words & self.names
        return self._holders[word]

    @cached_property
    def _defining(self) -> list[tuple[Scan, set[str]]]:
        scans, words = self._file.in_sight, self._file.words
        return [
            (e, _words_in_macros(e))
            for e in scans
            if not e.defines_by_name.keys().isdisjoint(words)
        ]

    def may_paste(self, words: set[str]) -> bool:
        """Whether one of the words is a macro that has a `##`, or leads to one."""
        return bool(self._pasting) and not self._pasting.isdisjoint(self.with_brought(words))

    @cached_property
    def _pasting(self) -> set[str]:
        return set[str]().union(*map(macros_that_paste, self._file.in_sight)) & self._file.words

    @cached_property
    def _pastes(self) -> list[tuple[str, re.Pattern[str]]]:
        """Each pasting macro that the file may use, with the names that it can build."""
        return [
            (each.macro, re.compile("".join(r"\w*" if p.is_parameter else p.text for p in each[0])))
            for scan in self._file.in_sight
            for each in find_pastes(scan)
            if each.macro in self._file.words
        ]
