"""Memory that a function uses as two types. nvcc keeps such accesses in order; hipcc need not."""

from collections.abc import Iterator
from typing import NamedTuple

from translator.core.findings import Code, Severity
from translator.frontend.lexer import Span, find_word, token_after, token_before
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.rules.definitions import declared_type, is_device_only, underlying_types
from translator.rules.hip.warp_operands import WRITE
from translator.rules.unit import Unit

TYPE_PUN = Code("type-pun", Severity.WARNING, "Device code uses the same memory as two types.")

_STAR = regex(r"\*\s*[)>]")
_CAST = regex(r"(?:\(|reinterpret_cast\s*<)\s*(?:const\s+)?(\w[\w\s]*?)\s*$")
_OPERAND = regex(r"[\s(]*(&?)[\s(]*(\w+)\s*(\[?)")
_ALIAS = regex(r"(\w+)\s*=\s*$")
_ORDERING = regex(r"\b(?:__sync\w+|__threadfence\w*|sync)\b")
# clang takes `char`, HIP's vectors and its halves to be any type, and ignores the sign.
_KINDS = {
    "short": "short", "int16_t": "short", "uint16_t": "short", "ushort": "short",
    "int": "int", "int32_t": "int", "uint32_t": "int", "uint": "int",
    "long": "long", "int64_t": "long", "uint64_t": "long", "size_t": "long",
    "long long": "long long", "float": "float", "double": "double",
}  # fmt: skip


class _Access(NamedTuple):
    offset: int
    is_store: bool
    element: str  # without spaces, if it is a plain subscript


def apply(unit: Unit) -> None:
    scan = unit.scan
    if "__global__" not in scan.words and "__device__" not in scan.words:
        return
    code = scan.statements
    for star in _STAR.finditer(code):
        operand = _OPERAND.match(code, star.end())
        cast = operand and _CAST.search(code, max(star.start() - 60, 0), star.start())
        # The address of a plain variable is no risk, since clang sees that it is the same.
        if not operand or not cast or (operand[1] and not operand[3]):
            continue
        function = scan.scopes.function_at(cast.start())
        if not function or not is_device_only(unit, cast.start()):
            continue
        name = operand[2]
        own_type = (declared_type(scan, name, cast.start()) or "").removesuffix("*").strip()
        kinds = {_kind_of(unit, each, cast.start()) for each in (cast[1], own_type)}
        if None in kinds or len(kinds) < 2:
            continue
        punned = list(_through_cast(scan, cast.start(), operand.start(2), function.body))
        if _may_be_reordered(code, punned, list(_accesses(scan, name, function.body))):
            message = (
                f"`{name}` is used both as `{own_type}` and as `{cast[1]}`. hipcc assumes that "
                "these never overlap, and may reorder the accesses. Compile with "
                "-fno-strict-aliasing, or copy with `memcpy`."
            )
            unit.report(TYPE_PUN, cast.start(), message)


def _kind_of(unit: Unit, type_text: str, offset: int) -> str | None:
    name = min(underlying_types(unit, type_text, offset))
    words = [word for word in name.split() if word not in ("unsigned", "int")]
    is_volatile = "volatile" in type_text
    return _KINDS.get(" ".join(words) or "int") if name and not is_volatile else None


def _accesses(scan: Scan, pointer: str, body: Span) -> Iterator[_Access]:
    code = scan.statements
    for offset in find_word(code, pointer, *body):
        previous, start = token_before(code, offset)
        following, end = token_after(code, offset + len(pointer))
        if previous == "&" or scan.is_member(offset) or _declares(code, previous, start):
            continue
        if following == "[" and (close := scan.brackets.partner(end)):
            element = "".join(code[offset : close + 1].split())
            yield _Access(offset, bool(WRITE.match(code, close + 1)), element)
        elif previous == "*":
            yield _Access(offset, bool(WRITE.match(code, offset + len(pointer))), "")


def _declares(code: str, previous: str, start: int) -> bool:
    word = token_before(code, start)[0] if previous == "*" else previous
    return word.isidentifier() and word not in ("return", "else")


def _through_cast(scan: Scan, cast: int, operand: int, body: Span) -> Iterator[_Access]:
    code = scan.statements
    if alias := _ALIAS.search(code, max(cast - 60, 0), cast):
        yield from _accesses(scan, alias[1], Span(cast, body.end))
        return
    previous, start = token_before(code, cast)
    end = _end_of_cast(scan, cast, operand)
    if previous == "(" and token_after(code, end)[0] == ")":
        previous, end = token_before(code, start)[0], token_after(code, end)[1] + 1
    following, bracket = token_after(code, end)
    if following == "[" and previous != "&" and (close := scan.brackets.partner(bracket)):
        yield _Access(cast, bool(WRITE.match(code, close + 1)), "")
    elif previous == "*":
        element = "".join(code[operand : code.find("]", operand, end) + 1].split())
        yield _Access(cast, bool(WRITE.match(code, end)), element)


def _end_of_cast(scan: Scan, cast: int, operand: int) -> int:
    code = scan.statements
    opening = code.find("(", cast + 1, operand)
    if opening >= 0:
        return (scan.brackets.partner(opening) or operand) + 1
    end = operand + len(token_after(code, operand)[0])
    while (after := token_after(code, end))[0] == "[" and (
        close := scan.brackets.partner(after[1])
    ):
        end = close + 1
    return end


def _may_be_reordered(code: str, punned: list[_Access], plain: list[_Access]) -> bool:
    """Two that name the same element are seen to overlap, and nothing moves past a barrier."""
    return any(
        (first.is_store or second.is_store)
        and not (first.element and first.element == second.element)
        and not _ORDERING.search(code, *sorted((first.offset, second.offset)))
        for first in punned
        for second in plain
    )
