"""One file as the lexer sees it. Each view is worked out on first use."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from functools import cache, cached_property, wraps
from typing import Any, NamedTuple, TypeVar, cast

from translator.core.spans import Span, Spans
from translator.frontend import directives as preprocessor
from translator.frontend.brackets import Brackets
from translator.frontend.directives import Chain, Directive, Include, Macro
from translator.frontend.lexer import (
    find_word,
    lex,
    locate_words,
    skip_space,
    token_before,
    words_in,
)
from translator.frontend.limits import check_size
from translator.frontend.scopes import Scopes
from translator.frontend.source import Source

# Searching for one word is quick; past this many, locating them all at once is quicker.
_MOST_SINGLE_SEARCHES = 60
# A generated table's words, taken all at once, would need twenty times its size in memory.
_PIECE = re.compile(r".{1,1000000}[0-9A-Za-z_\x80-\xff]*", re.DOTALL)
_WORD = re.compile(r"\w+")
_PROSE_KINDS = frozenset({"error", "warning"})


class Call(NamedTuple):
    open: int
    close: int
    arguments: list[Span]


class Scan:
    """Search `code`, which has no comments, literals or header names; copy from `text`."""

    def __init__(self, source: Source) -> None:
        check_size(len(source.text))
        self.source = source
        self.text = source.text
        code, self.strings, self.spliced_ends = lex(source.plain_text)
        self.directives = preprocessor.find_directives(code)
        self.includes: list[Include] = []
        not_code = []
        for directive in self.directives:
            if directive.kind in _PROSE_KINDS:
                not_code.append(directive.body)
            elif directive.kind in preprocessor.INCLUDE_KINDS and (
                include := preprocessor.header_name_at(self.text, directive.body.start, directive)
            ):
                self.includes.append(include)
                not_code.append(include.name)
        self.code = blanked(code, not_code)
        self.words: set[str] = set()  # without the numbers
        for piece in _PIECE.finditer(self.code):
            self.words |= {word for word in words_in(piece[0]) if word > ":"}
        self.remembered: dict[tuple[object, ...], Any] = {}  # see `per_scan`
        self._offsets: dict[str, list[int]] = {}
        self._macros: dict[int, Macro | None] = {}
        self._defines: dict[str, list[Macro]] = {}
        self._directive_edges = [edge for each in self.directives for edge in each[1:3]]

    @cached_property
    def brackets(self) -> Brackets:
        return Brackets(self.code, self.directives)

    @cached_property
    def statements(self) -> str:
        """`code` with the directives blanked too."""
        edges = self._directive_edges
        return blanked(self.code, zip(edges[::2], edges[1::2], strict=True))

    @cached_property
    def first_statement(self) -> int:
        """Where the comments and directives that open the file end."""
        return skip_space(self.statements, 0)

    @cached_property
    def scopes(self) -> Scopes:
        return Scopes(self.statements, self.brackets)

    @cached_property
    def macros(self) -> list[Macro]:
        return self.macros_in(Span(0, len(self.code)))

    def macros_in(self, span: Span) -> list[Macro]:
        defines = (each for each in self.directives_in(span) if each.kind == "define")
        return list(filter(None, map(self._macro_of, defines)))

    def defines(self, name: str) -> list[Macro]:
        """The definitions of one macro."""
        if name not in self._defines:
            found = self.defines_by_name.get(name, ())
            self._defines[name] = list(filter(None, map(self._macro_of, found)))
        return self._defines[name]

    @cached_property
    def defines_by_name(self) -> dict[str, list[Directive]]:
        found: dict[str, list[Directive]] = {}
        for each in self.directives:
            if each.kind == "define" and (name := _WORD.match(self.code, *each.body)):
                found.setdefault(name[0], []).append(each)
        return found

    def _macro_of(self, define: Directive) -> Macro | None:
        if define.start not in self._macros:
            self._macros[define.start] = preprocessor.parse_macro(self.code, define)
        return self._macros[define.start]

    @cached_property
    def chains(self) -> list[Chain]:
        return preprocessor.find_chains(self.directives, len(self.code))

    @cached_property
    def include_guard(self) -> Chain | None:
        if len(self.directives) < 3 or not self.chains:
            return None
        chain = self.chains[0]
        test = chain.branches[0].directive
        define = self.directives[self.directives.index(test) + 1 :][:1]
        guards = (
            len(chain.branches) == 1
            and not self.statements[: chain.start].strip()
            and not self.statements[chain.end :].strip()
            and (test.kind == "ifndef" or self.at(test.body).startswith("!"))
            and [each.kind for each in define] == ["define"]
            and words_in(self.at(define[0].body)) & words_in(self.at(test.body))
        )
        return chain if guards else None

    def at(self, span: Span) -> str:
        return self.code[span.start : span.end]

    def offsets(self, word: str) -> list[int]:
        if word not in self.words:
            return []
        if word not in self._offsets:
            if len(self._offsets) > _MOST_SINGLE_SEARCHES:
                self._offsets = locate_words(self.code)
            else:
                self._offsets[word] = find_word(self.code, word)
        return self._offsets[word]

    def find(self, words: Iterable[str]) -> list[tuple[int, str]]:
        """Where any of the identifiers stand, in order."""
        present = self.words.intersection(words)
        if not present:
            return []
        return sorted([(offset, word) for word in present for offset in self.offsets(word)])

    def words_like(self, pattern: str) -> list[str]:
        """The words that the regular expression matches in full, in order of name."""
        return sorted(match[0][1:] for match in _as_line(pattern).finditer(self._word_lines))

    @cached_property
    def _word_lines(self) -> str:
        # One search of this is several times faster than a match for each word.
        return "\n".join(["", *self.words, ""])

    def directive_at(self, offset: int) -> Directive | None:
        index = bisect_right(self._directive_edges, offset)
        return self.directives[index >> 1] if index & 1 else None

    def macro_at(self, offset: int) -> Macro | None:
        index = bisect_right(self._directive_edges, offset)
        directive = self.directives[index >> 1] if index & 1 else None
        return self._macro_of(directive) if directive and directive.kind == "define" else None

    def code_around(self, offset: int) -> str:
        """The view in which the neighbours of `offset` belong to its own statement or directive."""
        return self.code if bisect_right(self._directive_edges, offset) & 1 else self.statements

    def is_conditional(self, offset: int) -> bool:
        return self._conditional_parts.holds(offset)

    @cached_property
    def _conditional_parts(self) -> Spans:
        chains = (chain for chain in self.chains if chain is not self.include_guard)
        return Spans(Span(chain.start, chain.end) for chain in chains)

    def directives_in(self, span: Span) -> list[Directive]:
        edges = self._directive_edges
        first, last = bisect_left(edges, span.start), bisect_left(edges, span.end)
        return self.directives[(first + 1) >> 1 : (last + 1) >> 1]

    def is_member(self, offset: int) -> bool:
        code = self.code_around(offset)
        token, start = token_before(code, offset)
        if token == "template":
            token, start = token_before(code, start)
        if token == "," and "offsetof" in self.words:
            return bool(re.search(r"\boffsetof\s*\([^()]*$", code[max(start - 100, 0) : start]))
        if token == "->":
            return not self._is_trailing_return(code, start)
        return token == "." and code[start - 1 : start] != "."

    def _is_trailing_return(self, code: str, arrow: int) -> bool:
        token, start = token_before(code, arrow)
        if token in ("const", "noexcept", "mutable", "]"):
            return token != "]" or code[start - 1] in "[&="
        opening = self.brackets.partner(start) if token == ")" else None
        if opening is None:
            return False
        name, name_start = token_before(code, opening)
        if name == "]":
            return True
        return token_before(code, name_start)[0] == "auto" or not self.scopes.function_at(arrow)

    def call_after(self, offset: int, *, templates: bool = True) -> Call | None:
        """The argument list that follows a name which ends at `offset`."""
        opening = skip_space(self.code, offset)
        if templates and self.code.startswith("<", opening):
            after = self.brackets.template_end(opening, len(self.code))
            opening = skip_space(self.code, after or opening)
        close = self.brackets.partner(opening) if self.code.startswith("(", opening) else None
        if close is None:
            return None
        return Call(opening, close, self.brackets.split(opening + 1, close, templates=templates))

    def strings_in(self, span: Span) -> list[Span]:
        first = bisect_left(self.strings, (span.start,))
        return self.strings[first : bisect_left(self.strings, (span.end,))]


_Reader = TypeVar("_Reader", bound=Callable[..., Any])


def per_scan(read: _Reader) -> _Reader:
    """Remembers `read(scan, *arguments)` with the scan, for all the files that include it.

    The answer must depend on nothing else, and callers must not change it.
    """

    @wraps(read)
    def remembering(scan: Scan, *arguments: object) -> Any:
        key = (read, *arguments)
        answer = scan.remembered.get(key, scan)
        if answer is scan:
            answer = scan.remembered[key] = read(scan, *arguments)
        return answer

    return cast("_Reader", remembering)


@cache
def _as_line(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\n(?:{pattern})(?=\n)")


def blanked(code: str, spans: Iterable[tuple[int, int]]) -> str:
    parts: list[str] = []
    position = 0
    for start, end in spans:
        parts += (code[position:start], " " * (end - start))
        position = end
    parts.append(code[position:])
    return "".join(parts)
