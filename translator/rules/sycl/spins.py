"""Waiting for another thread of the block, which SYCL may not run until the wait ends."""

from translator.rules.common import waiting
from translator.rules.rule import rule
from translator.rules.unit import Unit

_REASON = "SYCL may run a work-group's items in lockstep, or one after another"


@rule(words=waiting.DEVICE_WORDS, codes=[waiting.SPIN_IN_WAVEFRONT])
def waits_for_a_neighbour(unit: Unit) -> None:
    if unit.view.native:
        return
    waiting.report_spins(unit, 0, _REASON)
    if "wait" in unit.model.file.words and unit.model.file.has_in_sight("atomic", "atomic_ref"):
        from translator.analysis.waits import atomic_waits_in

        for wait in atomic_waits_in(waiting.analysis_of(unit)):
            message = waiting.spin_message(wait, _REASON)
            unit.report(waiting.SPIN_IN_WAVEFRONT, wait.node.site, message)
