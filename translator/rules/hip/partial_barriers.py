"""Barriers for a part of a block, whose threads may share a wavefront with those they wait for."""

from translator.rules.common.partial_barriers import CODES, Scheduling, scans_with_barriers
from translator.rules.hip.gpus import may_have_wide_waves
from translator.rules.rule import rule
from translator.rules.unit import Unit


@rule(words=["__global__", "__device__"], codes=CODES)
def partial_barriers(unit: Unit) -> None:
    if unit.view.native or not scans_with_barriers(unit):
        return
    from translator.rules.common.partial_barriers.rule import translate_barriers

    translate_barriers(unit, scheduling_of(unit))


def scheduling_of(unit: Unit) -> Scheduling:
    lanes = 64 if may_have_wide_waves(unit.options.archs) else 32
    return Scheduling(lanes, f"A thread that waits stops all {lanes} lanes of its wavefront")
