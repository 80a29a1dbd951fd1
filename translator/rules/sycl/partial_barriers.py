"""Barriers for a part of a block, where a work-item can wait only with its whole work-group."""

from translator.rules.common.partial_barriers import CODES, Scheduling, scans_with_barriers
from translator.rules.rule import rule
from translator.rules.unit import Unit

# DPC++ 2025.3's CPU device crashed on a kernel whose helpers paused.
SCHEDULING = Scheduling(
    0, "A SYCL device may run nothing else while a work-item waits", helpers_pause=False
)


@rule(words=["__global__", "__device__"], codes=CODES)
def partial_barriers(unit: Unit) -> None:
    if not unit.view.native and scans_with_barriers(unit):
        from translator.rules.common.partial_barriers.rule import translate_barriers

        translate_barriers(unit, SCHEDULING)
