"""Under `--warp native`, reports each place that takes a warp to have 32 lanes."""

from collections.abc import Iterator

from translator.core.findings import Code, Severity
from translator.model.calls import operands_of
from translator.model.expressions import (
    arguments_of,
    bare,
    call_taking,
    callee_name,
    with_parentheses,
)
from translator.model.syntax import Node
from translator.model.unknown import Unknown
from translator.rules.common.lane_counts import (
    SHUFFLES,
    lane_arithmetic,
    named_widths,
    shuffle_reaches,
)
from translator.rules.rule import rule
from translator.rules.unit import Unit

ASSUMES_32_LANES = Code(
    "assumes-32-lanes", Severity.WARNING, "With --warp native, the code takes a warp for 32 lanes."
)

_GIVE_MASKS = frozenset(
    {"__ballot", "__ballot_sync", "__activemask", "__match_any_sync", "__match_all_sync"}
    | {"LaneMaskLt", "LaneMaskLe", "LaneMaskGt", "LaneMaskGe"}
)
_TAKE_MASKS = frozenset(
    {name for name in SHUFFLES | _GIVE_MASKS if name.endswith("_sync")}
    | {"__any_sync", "__all_sync", "__uni_sync", "__syncwarp"}
    | {f"__reduce_{operation}_sync" for operation in ("add", "min", "max", "and", "or", "xor")}
)
_WARP_WORDS = SHUFFLES | _GIVE_MASKS | _TAKE_MASKS | {"warpSize", "__any", "__all"}
_TAKE_64_BITS = _TAKE_MASKS | {"__popcll", "__ffsll", "__clzll", "__brevll"}


@rule(codes=[ASSUMES_32_LANES])
def report_assumed_lanes(unit: Unit) -> None:
    for offset, message in _assumptions(unit) if unit.options.warp == "native" else ():
        unit.report(ASSUMES_32_LANES, offset, message)


def _assumptions(unit: Unit) -> Iterator[tuple[int, str]]:
    model = unit.model
    for call in model.calls_to(_TAKE_MASKS):
        for mask in (each for each in arguments_of(call)[:1] if not _is_wide(unit, each)):
            yield (
                mask.site,
                f"The mask of `{callee_name(call)}` has 32 bits. With all of them set it stands "
                "for the whole wavefront; any other value leaves out lanes 32 to 63. Use a 64-bit "
                "mask.",
            )
    for call in model.calls_to(_GIVE_MASKS):
        if not _keeps_64_bits(unit, call):
            yield (
                call.site,
                f"`{callee_name(call)}` gives 64 bits here, and a 32-bit variable or `__popc` "
                "drops lanes 32 to 63. Keep it in an `unsigned long long`, and use `__popcll` and "
                "`__ffsll`.",
            )
    for node in (e for e, lanes in shuffle_reaches(unit) if lanes == 32):
        yield node.site, "This shuffle reaches across 32 lanes only. Derive it from `warpSize`."
    has_warps = not model.file.words.isdisjoint(_WARP_WORDS)
    for node in lane_arithmetic(unit, 32, is_about_warps=has_warps):
        yield node.site, f"`{node.text[:40]}` fits a warp of 32 lanes. Derive it from `warpSize`."
    for offset, name in named_widths(unit, (32, 31, 16, 5)):
        advice = "Use `warpSize` in device code, and the device's property on the host."
        yield offset, f"`{name}` is fixed for 32 lanes. {advice}"
    for tile in model.named(["tiled_partition"]) if "warpSize" in model.file.words else ():
        if tile.parent and [each.text for each in arguments_of(tile.parent)] == ["32"]:
            yield tile.site, "A tile of 32 is half a wavefront where `warpSize` is 64."


def _is_wide(unit: Unit, mask: Node) -> bool:
    """A mask that a vote gives is as wide as the hardware, and `auto` keeps that."""
    found = unit.model.resolve(bare(mask)) if bare(mask).kind == "identifier" else []
    is_deduced = not isinstance(found, Unknown) and any("auto" in e.specifiers for e in found)
    return (
        is_deduced
        or bool(mask.words & _GIVE_MASKS)
        or unit.model.size_of(unit.model.type_of(mask)) == 8
    )


def _keeps_64_bits(unit: Unit, vote: Node) -> bool:
    model, vote = unit.model, with_parentheses(vote)
    outer, taken = vote.parent, call_taking(vote)
    if taken:
        return (
            callee_name(taken[0]) in _TAKE_64_BITS or model.size_of(model.expected_type(vote)) == 8
        )
    if not outer or outer.kind == "condition_clause" or outer.operator == "!":
        return True
    if outer.operator in ("==", "!="):
        return 0 in map(model.constant_of, operands_of(outer))
    declared = model.declarations_in(outer.parent) if outer.parent else []
    for variable in (e for e in declared if e.initial == vote and "auto" in e.specifiers):
        return all(_keeps_64_bits(unit, e) for e in model.uses_of(variable) if call_taking(e))
    return model.size_of(model.expected_type(vote)) == 8
