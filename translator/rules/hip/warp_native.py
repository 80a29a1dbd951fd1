"""Under `--warp native`, reports each place that takes a warp to have 32 lanes."""

import re
from collections.abc import Iterator

from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.lexer import token_after, token_before, words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.rules.definitions import declared_type
from translator.rules.hip.warp_operands import operand_start
from translator.rules.hip.warp_size import WARP_SIZE_NAME
from translator.rules.unit import Unit

ASSUMES_32_LANES = Code(
    "assumes-32-lanes", Severity.WARNING, "With --warp native, the code takes a warp for 32 lanes."
)

_SHUFFLES = frozenset(
    f"__shfl{route}{sync}" for route in ("", "_up", "_down", "_xor") for sync in ("", "_sync")
)
_GIVE_MASKS = frozenset(
    {"__ballot", "__ballot_sync", "__activemask", "__match_any_sync", "__match_all_sync"}
    | {"LaneMaskLt", "LaneMaskLe", "LaneMaskGt", "LaneMaskGe"}
)
_TAKE_MASKS = frozenset(
    {name for name in _SHUFFLES | _GIVE_MASKS if name.endswith("_sync")}
    | {"__any_sync", "__all_sync", "__uni_sync", "__syncwarp"}
    | {f"__reduce_{operation}_sync" for operation in ("add", "min", "max", "and", "or", "xor")}
)
_WARP_WORDS = _SHUFFLES | _GIVE_MASKS | _TAKE_MASKS | {"warpSize", "__any", "__all"}
_TAKE_64_BITS = _TAKE_MASKS | {"__popcll", "__ffsll", "__clzll", "__brevll", "if", "while"}
_THREAD_WORDS = frozenset({"threadIdx", "blockDim", "thread_rank"})

_WIDE_TYPE = regex(r"\b(?:auto|long|u?int64_t|size_t)\b")
_WIDE_LITERAL = regex(r"\d\w*[lL]{1,2}[uU]?\b|\b0[xX][\da-fA-F]{9,}")
_ASSIGNMENT = regex(r"\b(\w+)\s*=(?!=)([^;,]*)")
_ABOUT_WARPS = regex(r"(?i)warp|lane|\bwid\b")
_INDEX_ARITHMETIC = regex(
    r"(?:(?<!&)&\s*~?\s*(?:31|0[xX]0*1[fF])|>>\s*5|[/%*]\s*32|(?<![<>-])[<>]=?\s*3[12]|[=!]=\s*31)"
    r"[uU]?(?![\w.])"
)
_LANE_BIT = regex(r"\b1[uU]?\s*<<\s*\(?\s*(?i:\w*lane\w*)")
_CONSTANT = regex(
    rf"(?:#\s*define\s+(?={WARP_SIZE_NAME}[ \t])|\b(?={WARP_SIZE_NAME}\s*=))(?P<name>\w+)"
    r"\s*=?\s*\(?(?:32|31|16|5|0[xX]1[fF])[uU]?\)?[ \t\r]*(?:[;,>}\n]|$)"
)
_LOOP_OVER_32 = regex(
    r"\bfor\s*\([^;]*(?:=\s*16[uU]?\s*;[^;]*;[^;]*?(?:>>|/)|;[^;]*(?:<\s*32|<=\s*16)[uU]?\s*;)"
)
_TILE_OF_32 = regex(r"\btiled_partition\s*<\s*32\s*>")

Place = tuple[int, str]


def apply(unit: Unit) -> None:
    if unit.options.warp != "native":
        return
    for find in (_masks, _votes, _shuffle_distances, _loops, _index_arithmetic, _constants):
        for offset, message in find(unit):
            unit.report(ASSUMES_32_LANES, offset, message)


def _masks(unit: Unit) -> Iterator[Place]:
    scan = unit.scan
    for offset, name in unit.uses(_TAKE_MASKS):
        call = scan.call_after(offset + len(name))
        if call and call.arguments and not _is_wide(scan, call.arguments[0]):
            yield (
                call.arguments[0].start,
                f"The mask of `{name}` has 32 bits. With all of them set it stands for the whole "
                "wavefront; any other value leaves out lanes 32 to 63. Use a 64-bit mask.",
            )
    for match in _LANE_BIT.finditer(scan.code) if scan.words & _WARP_WORDS else ():
        yield match.start(), "This shift overflows from lane 32 on. Shift `1ull` instead."


def _is_wide(scan: Scan, expression: Span) -> bool:
    text = scan.at(expression)
    bodies = [scan.at(macro.body) for macro in scan.macros if macro.name == text]
    if _WIDE_LITERAL.search(" ".join([text, *bodies])) or words_in(text) & _GIVE_MASKS:
        return True
    return bool(_WIDE_TYPE.search(declared_type(scan, text, expression.start) or ""))


def _votes(unit: Unit) -> Iterator[Place]:
    for offset, name in unit.uses(_GIVE_MASKS):
        if not _keeps_64_bits(unit.scan, offset, name):
            yield (
                offset,
                f"`{name}` gives 64 bits here, and a 32-bit variable or `__popc` drops lanes 32 "
                "to 63. Keep it in an `unsigned long long`, and use `__popcll` and `__ffsll`.",
            )


def _keeps_64_bits(scan: Scan, offset: int, name: str) -> bool:
    call = scan.call_after(offset + len(name))
    if not call:
        return False
    before, before_start = token_before(scan.code, offset)
    after, after_start = token_after(scan.code, call.close + 1)
    if after in ("==", "!="):
        return token_after(scan.code, after_start + 2)[0] in ("0", "0u")
    target = token_before(scan.code, before_start)[0]
    if before == "=":
        target_type = declared_type(scan, target, offset) or ""
        # A later `__popc` would cut an `auto` variable short all the same.
        is_cut = re.search(rf"\b__(?:popc|ffs|clz|brev)\s*\(\s*{re.escape(target)}\b", scan.code)
        return bool(_WIDE_TYPE.search(target_type)) and not is_cut
    return before == "!" or (before == "(" and target in _TAKE_64_BITS)


def _shuffle_distances(unit: Unit) -> Iterator[Place]:
    scan = unit.scan
    for offset, name in unit.uses(_SHUFFLES):
        call = scan.call_after(offset + len(name))
        rest = call.arguments[1 + name.endswith("_sync") :] if call else []
        written = [scan.at(each) for each in rest]
        last = "31" if name in ("__shfl", "__shfl_sync") else "16"
        if written[1:] == ["32"]:
            yield rest[1].start, "This shuffle stays within 32 lanes. For all, use `warpSize`."
        elif written == [last]:
            wanted = "warpSize - 1" if last == "31" else "warpSize / 2"
            yield rest[0].start, f"{last} fits a warp of 32 lanes. Go up to `{wanted}`."


def _loops(unit: Unit) -> Iterator[Place]:
    scan = unit.scan
    for match in _LOOP_OVER_32.finditer(scan.code) if scan.words & _SHUFFLES else ():
        close = scan.brackets.partner(scan.code.index("(", match.start()))
        if close is None:
            continue
        first, body = token_after(scan.code, close + 1)
        end = scan.brackets.partner(body) if first == "{" else scan.code.find(";", body)
        if words_in(scan.code[body:end]) & _SHUFFLES:
            yield match.start(), "This loop shuffles across 32 lanes only. Bound it by `warpSize`."


def _index_arithmetic(unit: Unit) -> Iterator[Place]:
    """A thread's index cut up by 32, in a file or a statement that has to do with warps."""
    scan = unit.scan
    indices = _thread_indices(scan)
    for match in _INDEX_ARITHMETIC.finditer(scan.code):
        start = operand_start(scan, match.start())
        operand = scan.code[start : match.start()] if start is not None else ""
        operand = re.sub(r"\[.*\]", "", operand)  # an element is data, whatever its index
        statement = scan.code[scan.scopes.statement_start(match.start()) : match.start()]
        is_index = bool(words_in(operand) & indices)
        if _ABOUT_WARPS.search(operand) or (
            is_index and (scan.words & _WARP_WORDS or _ABOUT_WARPS.search(statement))
        ):
            written = " ".join(match[0].split())
            yield match.start(), f"`{written}` fits a warp of 32 lanes. Derive it from `warpSize`."


def _thread_indices(scan: Scan) -> set[str]:
    """The built-in indices, and the variables that are computed from them and read no memory."""
    indices = set(_THREAD_WORDS)
    for match in _ASSIGNMENT.finditer(scan.code):
        if "[" not in match[2] and words_in(match[2]) & indices:
            indices.add(match[1])
    return indices


def _constants(unit: Unit) -> Iterator[Place]:
    scan = unit.scan
    for match in _CONSTANT.finditer(scan.code):
        yield (
            match.start("name"),
            f"`{match['name']}` is fixed for 32 lanes. Use `warpSize` in device code, and the "
            "device's property on the host.",
        )
    for match in _TILE_OF_32.finditer(scan.code) if "warpSize" in scan.words else ():
        yield match.start(), "A tile of 32 is half a wavefront where `warpSize` is 64."
