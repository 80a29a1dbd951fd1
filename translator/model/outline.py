"""Cuts a file into the pieces that are parsed one at a time, by its brackets alone."""

from bisect import bisect_right
from collections.abc import Callable, Iterator

from translator.core.spans import Span
from translator.frontend.directives import Chain
from translator.frontend.lexer import skip_space, token_before
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.frontend.scopes import Kind

_MARK = regex(r"[;{(]")
_LABEL = regex(r"\b(?:case\b[^;{}?]*|default\s*):\Z")
_LONGEST_INLINE_LIST = 400
_BEFORE_BODY = frozenset({")", "}", "const", "noexcept", "override", "mutable", "try"})


def _marks(scan: Scan, span: Span) -> Iterator[Span]:
    """The semicolons and pairs of braces that lie in no other brackets."""
    code, position = scan.statements, span.start
    while mark := _MARK.search(code, position, span.end):
        close = None if mark[0] == ";" else scan.brackets.partner(mark.start())
        position = (close or mark.start()) + 1
        if mark[0] == ";" or (mark[0] == "{" and close):
            yield Span(mark.start(), position)


def _item_ends(scan: Scan, container: Span) -> list[int]:
    code, ends = scan.statements, []
    for start, end in _marks(scan, container):
        if code[start] == ";":
            ends.append(end)
        elif not code.startswith((";", ",", "{"), skip_space(code, end)):
            is_type = scan.scopes.opened_at(start).kind in (Kind.CLASS, Kind.ENUM)
            ends += [] if is_type else [end]
    return [*ends, container.end]


class Items:
    """The declarations of a file, a namespace or a class."""

    def __init__(self, scan: Scan, container: Span) -> None:
        self._code, self._start = scan.statements, container.start
        self._ends = _item_ends(scan, container)
        self._spans: dict[int, Span] = {}

    def at(self, offset: int) -> Span:
        number = bisect_right(self._ends, offset, 0, len(self._ends) - 1)
        return self._spans.get(number) or self._span(number)

    def __iter__(self) -> Iterator[Span]:
        return (each for each in map(self._span, range(len(self._ends))) if each.start < each.end)

    def _span(self, number: int) -> Span:
        start = skip_space(self._code, self._ends[number - 1] if number else self._start)
        span = self._spans[number] = Span(min(start, self._ends[number]), self._ends[number])
        return span


def bodies_in(scan: Scan, item: Span) -> list[Span]:
    """The braces whose inside can wait until it is asked about."""
    return [each for each in _marks(scan, item) if _can_wait(scan, each)]


def _can_wait(scan: Scan, braces: Span) -> bool:
    code, (start, end) = scan.statements, braces
    if code[start] != "{" or is_code(scan, braces) or code.find(";", start, end) >= 0:
        return code[start] == "{"
    is_nested = code.find("{", start + 1, end) >= 0
    return end - start > _LONGEST_INLINE_LIST and (is_nested or token_before(code, start)[0] == "=")


def is_code(scan: Scan, braces: Span) -> bool:
    """Whether they are plainly a function's body, and no initialiser of a member or a variable."""
    has_statement = scan.statements.find(";", *braces) >= 0
    signs = (
        has_statement,
        scan.scopes.opened_at(braces.start).kind is Kind.FUNCTION,
        token_before(scan.statements, braces.start)[0] in _BEFORE_BODY,
    )
    return sum(signs) > 1


@per_scan
def chains_by_directive(scan: Scan) -> dict[int, Chain]:
    """By the start of each `#if`, `#elif` and `#else`, and by the end of each branch."""
    branches = ((chain, each) for chain in scan.chains for each in chain.branches)
    return {at: chain for chain, each in branches for at in (each.directive.start, each.body.end)}


def chains_in(scan: Scan, span: Span, *bodies: Span) -> list[Chain]:
    """Those that have a directive in the span, outside the bodies."""
    if not scan.directives_in(span):
        return []
    edges = [span.start, *(edge for body in bodies for edge in body), span.end]
    parts = map(Span, edges[::2], edges[1::2])
    directives = [each for part in parts for each in scan.directives_in(part)]
    chains = chains_by_directive(scan)
    return list(dict.fromkeys(chains[each.start] for each in directives if each.start in chains))


def is_read_whole(scan: Scan, chain: Chain, is_read: Callable[[int], bool]) -> bool:
    """Whether no branch of it is ever left out."""
    are_read = all(is_read(each.body.start) for each in chain.branches)
    return are_read and (len(chain.branches) == 1 or _has_statements(scan, chain))


def skipped_branches(
    scan: Scan, chains: list[Chain], focus: int, is_read: Callable[[int], bool]
) -> tuple[Span, ...]:
    """The `#if` branches to leave out, so that the rest is C++ and holds the offset `focus`.

    Branches of whole statements are read together. Of alternatives such as two heads for one
    function, only one can be.
    """
    skipped: list[Span] = []
    for chain in chains:
        bodies = [each.body for each in chain.branches]
        kept = [each for each in bodies if is_read(each.start)]
        own = [each for each in bodies if each.start <= focus < each.end]
        if (own and own[0] not in kept) or (len(kept) > 1 and not _has_statements(scan, chain)):
            kept = own or kept[-1:]
        skipped += (each for each in bodies if each not in kept)
    return tuple(skipped)


@per_scan
def _has_statements(scan: Scan, chain: Chain) -> bool:
    texts = (scan.statements[slice(*each.body)].rstrip() for each in chain.branches)
    return all(
        (text[-1:] in ";}" or _LABEL.search(text)) and text.count("{") == text.count("}")
        for text in texts
    )
