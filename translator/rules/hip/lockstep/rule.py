"""Runs the checks on a file that has the words for them."""

from translator.rules.hip.lockstep import branches, last_block, spins
from translator.rules.hip.lockstep.analysis import Analysis
from translator.rules.unit import Unit

_DEVICE_WORDS = frozenset({"__global__", "__device__", "threadIdx", "atomicCAS", "thread_rank"})


def apply(unit: Unit) -> None:
    if unit.view.native or unit.scan.words.isdisjoint(_DEVICE_WORDS):
        return
    analysis = Analysis(unit)
    for check in (branches.check, spins.check, last_block.check):
        check(analysis)
