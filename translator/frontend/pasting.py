"""Works out the identifiers that `##` builds, by following macros to their uses."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from translator.frontend.directives import Macro
from translator.frontend.patterns import regex
from translator.frontend.scan import Call, Scan, per_scan

_MARK = regex("##")
_CHAIN = regex(r"(?<!\w)\w+(?:\s*##\s*\w+)+")
_PIECE = regex(r"\w+")
_DEEPEST_FORWARDING = 6
_MOST_EXPANSIONS = 10_000


class Piece(NamedTuple):
    text: str
    path: str
    offset: int
    is_parameter: bool = False


class Paste(NamedTuple):
    """One `a##b##c`, with some or all of its parameters filled in."""

    pieces: tuple[Piece, ...]
    macro: str  # the macro whose parameters remain
    parameters: tuple[str, ...]
    site: Piece  # the outermost use so far; at first, the paste itself

    @property
    def name(self) -> str | None:
        if any(piece.is_parameter for piece in self.pieces):
            return None
        return "".join(piece.text for piece in self.pieces)


@per_scan
def find_pastes(scan: Scan) -> list[Paste]:
    if "##" not in scan.code:
        return []
    pastes = []
    marks = (scan.macro_at(mark.start()) for mark in _MARK.finditer(scan.code))
    for macro in dict.fromkeys(filter(None, marks)):
        for chain in _CHAIN.finditer(scan.code, *macro.body):
            pieces = _pieces(scan, *chain.span(), macro)
            pastes.append(Paste(pieces, macro.name, macro.parameters or (), pieces[0]))
    return pastes


def expand(paste: Paste, scans_using: Callable[[Paste], Iterable[Scan]]) -> list[Paste]:
    """Every use of the paste. One whose `name` is None is never used, or could not be followed."""
    finished: list[Paste] = []
    pending = [paste]
    for _ in range(_DEEPEST_FORWARDING):
        deeper: list[Paste] = []
        for each in pending:
            uses = [] if each.name else [u for scan in scans_using(each) for u in _uses(each, scan)]
            deeper += uses
            finished += [] if uses else [each]
        pending = deeper
        if len(pending) > _MOST_EXPANSIONS:
            break
    return finished + pending


def _pieces(scan: Scan, start: int, end: int, macro: Macro | None) -> tuple[Piece, ...]:
    parameters = (macro and macro.parameters) or ()
    return tuple(
        Piece(word[0], scan.source.path, word.start(), word[0] in parameters)
        for word in _PIECE.finditer(scan.code, start, end)
    )


@per_scan
def _calls_of(scan: Scan, macro: str) -> list[tuple[int, Call, Macro | None]]:
    """Each with its offset, and the other macro whose body it stands in."""
    found = (
        (at, scan.call_after(at + len(macro), templates=False), scan.macro_at(at))
        for at in scan.offsets(macro)
    )
    return [(at, call, e) for at, call, e in found if call and not (e and e.name == macro)]


def _uses(paste: Paste, scan: Scan) -> Iterator[Paste]:
    for offset, call, outer in _calls_of(scan, paste.macro):
        arguments = dict(zip(paste.parameters, call.arguments, strict=False))
        pieces: list[Piece] = []
        for piece in paste.pieces:
            argument = arguments.get(piece.text) if piece.is_parameter else None
            if argument is None:
                pieces += [] if piece.is_parameter else [piece]
            elif chain := _CHAIN.match(scan.code, *argument) or _PIECE.match(scan.code, *argument):
                pieces += _pieces(scan, *chain.span(), outer)
                # In `CALL(Malloc(&p, n))` the name ends with the argument's first token.
                if chain.end() < argument.end:
                    break
        if pieces:
            site = Piece(paste.macro, scan.source.path, offset)
            parameters = (outer and outer.parameters) or ()
            yield Paste(tuple(pieces), outer.name if outer else "", parameters, site)
