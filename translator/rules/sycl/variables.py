"""Reads the declarations of variables that name a memory space, such as `__shared__`."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from translator.core.edits import Piece
from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.lexer import is_identifier, token_after, token_before, trimmed, words_in
from translator.frontend.scan import Scan
from translator.rules.sycl.device_code import MEMORY_SPACES, QUALIFIERS, device_code
from translator.rules.sycl.parts import (
    ALIGNMENTS,
    ATTRIBUTES,
    NO_PARAMETERS,
    STORAGE,
    Part,
    declaration_start,
    parts_of,
)
from translator.rules.unit import Unit

UNREAD_DECLARATION = Code(
    "unread-declaration",
    Severity.ERROR,
    "A variable in shared, constant or device memory has a declaration that cannot be rewritten.",
)

_RECORDS = frozenset({"struct", "union", "class", "enum"})
_TAKE_BRACKETS = ATTRIBUTES | {"decltype", "__typeof__", "__cluster_dims__"}
_NOT_NAMES = _RECORDS | {"const", "volatile", "constexpr", "__restrict__", "__restrict"}
_POINTER_NAME = re.compile(r"\(\s*\*[\s*]*(?:const\s+)?(\w+)")
_TYPE_NAME = re.compile(r"[A-Z]|[A-Za-z_][\w: ]*[a-z]\w*")
_ALIGNED = re.compile(r"aligned_*\s*\(")
_SPECIFIERS = re.compile(r"[\w\s:*&<>,~]*")


class Declarator(NamedTuple):
    start: int
    name: Span
    type_end: int  # after the array bounds
    initial: Span | None
    end: int


class Variables(NamedTuple):
    """One declaration, which may have several declarators."""

    start: int
    words: set[str]  # of the specifiers, with macros expanded
    type: list[Span]
    storage: list[Span]  # `static` and its like, and macros that stand for qualifiers
    dropped: list[Span]
    alignment: list[Piece]
    declarators: list[Declarator]
    record: Span | None  # the braces of a type that is defined here

    @property
    def space(self) -> str:
        order = ("__shared__", "__managed__", "__constant__", "__device__")
        return next(each for each in order if each in self.words)


def variables_in(unit: Unit, scan: Scan, spaces: frozenset[str]) -> Iterator[Variables]:
    macros = device_code(unit).qualifier_macros
    words = [*spaces, *(name for name, meant in macros.items() if meant & spaces)]
    end = 0
    for offset, word in scan.find(words):
        meant = {word, *macros.get(word, ())} & MEMORY_SPACES
        is_function = meant == {"__device__"} and _is_function(scan, offset)
        macro = scan.macro_at(offset)
        is_spelled = not scan.directive_at(offset) or (macro and offset >= macro.body.start)
        if offset < end or is_function or not is_spelled:
            continue
        variables = read_variables(unit, scan, declaration_start(scan, offset))
        if variables and variables.words & MEMORY_SPACES and variables.space in spaces:
            end = variables.declarators[-1].end if variables.declarators else offset
            yield variables


def _is_function(scan: Scan, position: int) -> bool:
    """Most uses of `__device__` are on functions, and this rules them out quickly."""
    while words := _SPECIFIERS.match(scan.code, position):
        if "operator" in words[0] and "operator" in words_in(words[0]):
            return True
        close = scan.code.startswith("(", words.end()) and scan.brackets.partner(words.end())
        if not close:
            break
        if token_before(scan.code, words.end())[0] not in _TAKE_BRACKETS:
            return not NO_PARAMETERS.match(scan.code, words.end())
        position = close + 1
    return False


def read_variables(unit: Unit, scan: Scan, start: int) -> Variables | None:
    macros = device_code(unit).qualifier_macros
    items = _items(scan, start)
    if not items:
        return None
    storage, dropped, alignment = list[Span](), list[Span](), list[Piece]()
    for parts, _ in items:
        for part, group in zip_longest(list(parts), parts[1:]):
            if part.text in ATTRIBUTES and group and group.text == "(":
                parts.remove(group)
                alignment = _alignment(scan, part, group) or alignment
                dropped.append(Span(part.start, group.end))
            elif part.text in QUALIFIERS:
                dropped.append(part.span)
            elif part.text in STORAGE or part.text in macros:
                storage.append(part.span)
            else:
                continue
            parts.remove(part)
    first = items[0][0]
    record = next((part.span for part in first if part.text == "{"), None)
    split = _declarator_index(scan, first)
    if not split:
        return None
    pairs = [(first[split:], items[0][1]), *items[1:]] if first[split:] else []
    declarators = [each for pair in pairs if (each := _declarator(scan, *pair))]
    last = max(first[-1].end, *(each.end for each in declarators), start)
    if len(declarators) < len(pairs) or not (declarators or record):
        return None
    specifiers = [scan.at(span) for span in (*storage, *dropped) if span.start < last]
    words = device_code(unit).expanded(" ".join([*specifiers, *(p.text for p in first[:split])]))
    ends = (each.type_end for each in declarators)
    is_split = not scan.directive_at(start) and scan.directives_in(
        Span(start, max(ends, default=0))
    )
    # A constant only loses its qualifier, wherever that stands.
    if "typedef" in words or (is_split and ("__shared__" in words or "const" not in words)):
        return None
    spans = _joined([part.span for part in first[:split]], scan)
    return Variables(start, words, spans, storage, dropped, alignment, declarators, record)


def _items(scan: Scan, start: int) -> list[tuple[list[Part], Span | None]]:
    """What stands between the commas, each with its initialiser."""
    items: list[tuple[list[Part], Span | None]] = []
    parts, initial = list[Part](), list[Part]()
    position = start
    for part in parts_of(scan, start):
        position = part.end
        if part.text in (",", ";"):
            items.append((parts, _initialiser(initial)))
            if part.text == ";":
                return items if all(each for each, _ in items) else []
            parts, initial = [], []
        elif initial or part.text == "=" or _opens_initialiser(scan, parts, part):
            initial.append(part)
        else:
            parts.append(part)
    # A macro may leave the semicolon to its user.
    directive = scan.directive_at(start)
    is_whole = directive and position >= directive.body.end and parts
    return [*items, (parts, _initialiser(initial))] if is_whole else []


def _opens_initialiser(scan: Scan, before: list[Part], part: Part) -> bool:
    if part.text == "{":
        texts = [each.text for each in before]
        in_record_head = _RECORDS.intersection(texts[-2:]) or (":" in texts and "{" not in texts)
        return not in_record_head and not (texts[-1:] == ["("] and _RECORDS.intersection(texts))
    return (
        part.text == "("
        and len(before) > 1
        and is_identifier(before[-1].text)
        and before[-1].text not in _TAKE_BRACKETS
        and not _POINTER_NAME.match(scan.code, part.start)
    )


def _initialiser(parts: list[Part]) -> Span | None:
    parts = parts[1:] if parts and parts[0].text == "=" else parts
    return Span(parts[0].start, parts[-1].end) if parts else None


def _alignment(scan: Scan, word: Part, group: Part) -> list[Piece]:
    opening = group.start
    if word.text not in ALIGNMENTS:
        match = _ALIGNED.search(scan.code, group.start, group.end)
        if not match:
            return []
        opening = match.end() - 1
    value = trimmed(scan.code, opening + 1, scan.brackets.partner(opening) or opening)
    is_type = word.text == "alignas" and _TYPE_NAME.fullmatch(scan.at(value))
    return ["alignof(", value, ")"] if is_type else [value]


def _declarator_index(scan: Scan, parts: list[Part]) -> int:
    """Where the type ends and the first declarator begins."""
    for index, part in enumerate(parts):
        if part.text in ("*", "&") or _POINTER_NAME.match(scan.code, part.start):
            return index
    bounds = next((index for index, part in enumerate(parts) if part.text == "["), len(parts))
    return bounds if parts and parts[bounds - 1].text == "{" else max(bounds - 1, 0)


def _declarator(scan: Scan, parts: list[Part], initial: Span | None) -> Declarator | None:
    for part in parts:
        pointer = _POINTER_NAME.match(scan.code, part.start)
        if pointer or (is_identifier(part.text) and part.text not in _NOT_NAMES):
            name = Span(*pointer.span(1)) if pointer else part.span
            end = initial.end if initial else parts[-1].end
            return Declarator(parts[0].start, name, parts[-1].end, initial, end)
    return None


def _joined(spans: list[Span], scan: Scan) -> list[Span]:
    """Neighbours become one span, which keeps their spacing and lets an edit cover both."""
    joined = spans[:1]
    for span in spans[1:]:
        if scan.code[joined[-1].end : span.start].strip():
            joined.append(span)
        else:
            joined[-1] = Span(joined[-1].start, span.end)
    return joined


def spaced(spans: list[Span]) -> list[Piece]:
    """Each span with a space after it."""
    return [piece for span in spans for piece in (span, " ")]


def type_of(scan: Scan, base: list[Piece], declarator: Declarator) -> list[Piece]:
    """The declarator's whole type: `float *[4]` for `float *rows[4]`."""
    before = trimmed(scan.code, declarator.start, declarator.name.start)
    after = trimmed(scan.code, declarator.name.end, declarator.type_end)
    pointer: list[Piece] = [" ", before] if before.start < before.end else []
    return [*base, *pointer, after]


def rewrite(unit: Unit, variables: Variables, declarations: list[list[Piece]]) -> None:
    """Replace each declarator with a whole declaration. Comments between them stay."""
    scan = unit.scan
    kept = [each for pieces in declarations for each in pieces if isinstance(each, Span)]
    for offset in (offset for span in variables.dropped for offset in range(*span)):
        if not any(start <= offset < end for start, end in kept):
            unit.claim(offset)
    # It is one edit, since the type must be translated in each of the declarations.
    whole: list[Piece] = []
    for declarator, pieces in zip(variables.declarators, declarations, strict=True):
        separator = _separator(scan, declarator.end)
        last, position = token_before(scan.code, separator)
        stop = max(position + len(last), declarator.end)
        whole += pieces
        if declarator is not variables.declarators[-1]:
            gap = Span(separator + 1, token_after(scan.code, separator + 1)[1])
            is_kept = scan.text[gap.start : gap.end].strip(" ")  # a line break or a comment
            whole += (Span(stop, separator), ";", gap if is_kept else next_line(unit, variables))
    unit.replace(variables.start, stop, whole)


def next_line(unit: Unit, variables: Variables) -> str:
    """What comes between two declarations that were one."""
    before = unit.scan.text[unit.source.line_start(variables.start) : variables.start]
    return " " if before.strip() else unit.line_break_at(variables.start) + before


def _separator(scan: Scan, offset: int) -> int:
    """Past any attributes that follow a declarator."""
    directive = scan.directive_at(offset - 1)
    for part in parts_of(scan, offset, directive.end if directive else None):
        if part.text in (",", ";"):
            return part.start
        offset = part.end
    return offset


def base_type(unit: Unit, variables: Variables) -> tuple[list[Piece], list[Piece]]:
    """The type, and what must come first: a template argument cannot define a type."""
    written = spaced(variables.type)[:-1]
    if not variables.record:
        return written, []
    alias = unit.scan.at(variables.declarators[0].name) + "_type"
    return [alias], ["typedef ", *written, f" {alias};{next_line(unit, variables)}"]


def keep_declared_type(unit: Unit, start: int, end: int) -> None:
    """A use becomes a reference, which `decltype` around it would see."""
    code = unit.scan.code
    (opening, at), (closing, close) = token_before(code, start), token_after(code, end)
    keyword, first = token_before(code, at)
    if (keyword, opening, closing) == ("decltype", "(", ")"):
        unit.replace(first, close + 1, ["std::remove_reference_t<", Span(first, close + 1), ">"])
