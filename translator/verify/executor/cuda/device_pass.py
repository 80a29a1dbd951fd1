"""Merges a unit's host and device passes into one text, for code that tests which pass it is in.

A GPU compiler reads each unit twice, with `__CUDA_ARCH__` or `__HIP_DEVICE_COMPILE__` defined the
second time. Here only the preprocessor runs twice. Device functions are then taken from one result
and host functions from the other; a function that is both gets both bodies and chooses at run time.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from translator.frontend.lexer import token_before, words_in
from translator.verify.executor.cuda.lowering import DEVICE, GLOBAL, HOST, without_marks
from translator.verify.executor.cuda.preprocessed import Preprocessed
from translator.verify.executor.reports import Lacking

_MARK = re.compile(r"[(\[{};]|^#system \d+$", re.MULTILINE)
_DIRECTIVE = re.compile(r"^#.*", re.MULTILINE)
_NOT_PARAMETERS = frozenset({"__attribute__", "alignas", "decltype"})
_OPENS_SCOPE = re.compile(r'\b(?:namespace|class|struct|union)\b[^=]*\Z|\bextern\s*" *"\s*\Z')
_CONSTRUCTOR_INITIALISERS = re.compile(r"\)\s*(?:noexcept\s*)?:(?!:)")
_DECLARED_NAME = re.compile(r"(\w+)\s*(?:[=\[{]|;\Z)")
_FUNCTION_NAME = re.compile(r"(?<!\(\()\b(operator\W+?|\w+)\s*\(")
_DEVICE_LAMBDA = re.compile(rf"\]\s*(?:\([^()]*\)\s*)?(?P<marks>(?:(?:{HOST}|{DEVICE})\s*)+)")
_GROUP = re.compile(r"[({]")


@dataclass(frozen=True)
class _Piece:
    """A declaration, or the opening or the end of a namespace or class."""

    unit: Preprocessed
    start: int
    end: int
    body: int | None = None  # where a function's body opens

    @cached_property
    def key(self) -> str:
        """What must be equal for a piece of the other pass to be the same piece."""
        return _tokens(self.unit.text[self.start : self.body or self.end])

    @cached_property
    def head(self) -> str:
        return self.unit.statements[self.start : self.body or self.end]

    @cached_property
    def text(self) -> str:
        return self.unit.excerpt(self.start, self.end) + "\n"

    @cached_property
    def name(self) -> str | None:
        pattern = _FUNCTION_NAME if self.body else _DECLARED_NAME
        return next((n for n in pattern.findall(self.head) if n not in _NOT_PARAMETERS), None)

    @property
    def is_for_device(self) -> bool:
        return DEVICE in self.head or GLOBAL in self.head

    @property
    def is_for_host(self) -> bool:
        return HOST in self.head or not self.is_for_device


def merge_passes(host_text: str, device_text: str) -> tuple[str, list[Lacking]]:
    """The merged text, and the declarations that cannot be right for both passes at once."""
    host, device = (list(_pieces(Preprocessed(text))) for text in (host_text, device_text))
    host_words = words_in(
        " ".join(p.unit.statements[p.body : p.end] for p in host if p.body and p.is_for_host)
    )
    host_keys, device_keys = [piece.key for piece in host], [piece.key for piece in device]
    parts: list[str] = []
    refused: list[Lacking] = []
    matcher = SequenceMatcher(None, host_keys, device_keys, autojunk=False)
    for tag, host_start, host_end, device_start, device_end in matcher.get_opcodes():
        ours, theirs = host[host_start:host_end], device[device_start:device_end]
        if tag == "equal":
            parts += map(_merged, ours, theirs)
        else:
            kept, clashes = _reconciled(ours, theirs, host_words)
            parts += (piece.text for piece in kept)
            refused += map(_refusal, clashes)
    return "".join(parts), refused


def _reconciled(
    host: list[_Piece], device: list[_Piece], host_words: set[str]
) -> tuple[list[_Piece], list[_Piece]]:
    """Where the passes differ: the pieces to keep, and the host's that clash."""
    redeclared = {piece.name for piece in device if piece.is_for_device or not piece.body} - {None}
    kept = [piece for piece in host if piece.name not in redeclared]
    host_functions = {piece.name for piece in kept if piece.body}
    clashes = [
        piece
        for piece in host
        if piece.name in redeclared and piece.name in host_words and piece.is_for_host
    ]
    return kept + [p for p in device if not p.body or p.name not in host_functions], clashes


def _refusal(piece: _Piece) -> Lacking:
    what = f"{piece.name}, which host and device code declare differently"
    return Lacking(what, *piece.unit.location(piece.body or piece.end - 1))


def _tokens(text: str) -> str:
    if text.lstrip().startswith("#system"):
        return text.strip()
    return "".join(without_marks(_DIRECTIVE.sub("", text)).split())


def _pieces(unit: Preprocessed) -> Iterator[_Piece]:
    code = unit.code
    start = position = 0
    has_parameters = False
    while mark := _MARK.search(code, position):
        offset, position, body = mark.start(), mark.end(), None
        if mark[0] in "([{":
            after = (unit.brackets.partner(offset) or offset) + 1
            before = token_before(unit.statements, offset)[0]
            if mark[0] != "{":
                has_parameters |= mark[0] == "(" and before not in _NOT_PARAMETERS
                position = after
                continue
            head = unit.statements[start:offset]
            initialises = before == "=" or (
                before not in (")", "}") and _CONSTRUCTOR_INITIALISERS.search(head)
            )
            if has_parameters and not initialises:
                body, position = offset, after
            elif initialises or not _OPENS_SCOPE.search(head):
                position = after
                continue
        elif mark[0].startswith("#") and not unit.statements[start:offset].strip():
            start = offset  # on its own, so that no choice between two pieces can drop it
        yield _Piece(unit, start, position, body)
        start, has_parameters = position, False


def _merged(host: _Piece, device: _Piece) -> str:
    if host.body is None or device.body is None:
        return device.text
    if _tokens(host.text) == _tokens(device.text) or not host.is_for_host:
        return device.text
    if not device.is_for_device:
        return _with_device_lambdas(host, device)
    return host.unit.excerpt(host.start, host.body) + _both_bodies(host, device)


def _both_bodies(host: _Piece, device: _Piece) -> str:
    on_device = device.unit.excerpt(device.body or 0, device.end)
    on_host = host.unit.excerpt(host.body or 0, host.end)
    return f"{{ if (::xlate_executor::takesDeviceBranch()) {on_device} else {on_host} }}\n"


def _with_device_lambdas(host: _Piece, device: _Piece) -> str:
    ours, theirs = list(_device_lambdas(host)), list(_device_lambdas(device))
    parts, position = [], host.start
    for on_host, on_device in zip(ours, theirs, strict=False):
        parts.append(host.unit.excerpt(position, on_host.start))
        parts.append(_merged(on_host, on_device))
        position = on_host.end
    return "".join(parts) + host.unit.excerpt(position, host.end) + "\n"


def _device_lambdas(function: _Piece) -> Iterator[_Piece]:
    unit, position = function.unit, function.body or 0
    while found := _DEVICE_LAMBDA.search(unit.statements, position, function.end):
        position = found.end()
        while group := _GROUP.search(unit.statements, position):
            position = (unit.brackets.partner(group.start()) or group.start()) + 1
            if group[0] == "{":
                if DEVICE in found["marks"]:
                    yield _Piece(unit, found.start("marks"), position, group.start())
                break
