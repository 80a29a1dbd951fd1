"""Barriers for a part of a block: named ones, `mbarrier`, `cuda::barrier` and pipelines."""

from typing import NamedTuple

from translator.core.findings import Category, Code, Severity
from translator.frontend.scan import Scan, per_scan
from translator.frontend.source import UNIT_SUFFIXES, suffix_of
from translator.model.declarations import Declaration
from translator.rules.unit import Unit, per_unit

TAKES_TURNS = Code(
    "takes-turns",
    Severity.NOTE,
    "Threads that wait for a part of their block now take turns with the others.",
    Category.PERFORMANCE,
)
PARTIAL_BARRIER = Code(
    "partial-barrier", Severity.ERROR, "Threads wait for others that the target may never run."
)
CODES = (TAKES_TURNS, PARTIAL_BARRIER)

# A file with none of these has such a barrier only in PTX.
_WORDS = frozenset(
    {"__barrier_sync", "__barrier_sync_count", "arrive", "arrive_and_wait", "consumer_wait"}
    | {f"__mbarrier_{kind}_wait{how}" for kind in ("test", "try") for how in ("", "_parity")}
)


class Scheduling(NamedTuple):
    """How a target runs the threads of a block."""

    lanes: int  # a thread that waits holds up a run of this many; 0 for the whole block
    reason: str
    helpers_pause: bool = True  # whether the functions that a kernel calls can take turns too


@per_scan
def _may_have_one(scan: Scan) -> bool:
    if not scan.words.isdisjoint(_WORDS):
        return True
    has_asm = not scan.words.isdisjoint(("asm", "__asm", "__asm__"))
    return has_asm and any(each in scan.text for each in ("bar.", "barrier."))


@per_unit
def scans_with_barriers(unit: Unit) -> list[Scan]:
    """A quick look, for the files with none. A template may be given code by its includers."""
    file, context = unit.model.file, unit.context
    scans = file.in_sight
    if suffix_of(unit.path) not in UNIT_SUFFIXES and {"template", "__global__"} <= file.words:
        scans = list(map(context.files.scan, context.index.programs_with(unit.path)))
    return list(filter(_may_have_one, scans))


def takes_turns(unit: Unit, scheduling: Scheduling, function: Declaration) -> bool:
    """Whether a function does, which deals with all its barriers and returns."""
    if not scans_with_barriers(unit):
        return False
    from translator.rules.common.partial_barriers.rule import plans

    return any(function in each.pausing for each in plans(unit, scheduling))
