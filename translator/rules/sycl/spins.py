"""Loops that wait for another thread of the block, which SYCL may not run until they end."""

from translator.rules.unit import Unit

_POLLING_WORD = r"volatile|atomic\w*|__ldcg|__ldcv"
_REASON = "SYCL may run a work-group's items in lockstep, or one after another"


def apply(unit: Unit) -> None:
    if unit.view.native or not unit.scan.words_like(_POLLING_WORD):
        return
    from translator.rules.lockstep import spins
    from translator.rules.lockstep.analysis import Analysis, Scheduling

    analysis = Analysis(unit, Scheduling(lambda way: way.run > 0, lambda _: _REASON))
    spins.check(analysis)
    if not unit.scan.words.isdisjoint(("atomic", "atomic_ref")):
        spins.check_atomic_waits(analysis)
