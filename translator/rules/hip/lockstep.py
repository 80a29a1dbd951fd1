"""Warns of code that needs what AMD's lockstep does not give. See docs/lockstep.md."""

from typing import TYPE_CHECKING

from translator.rules.hip.gpus import may_have_wide_waves
from translator.rules.lockstep import POLLING_WORD
from translator.rules.unit import Unit

if TYPE_CHECKING:
    from translator.rules.lockstep.variation import Variation

_DEVICE_WORDS = frozenset({"__global__", "__device__", "threadIdx", "atomicCAS", "thread_rank"})
# Every check starts from a barrier or an exchange, or else from a poll or a counter.
_MEETING_WORD = r"__sync\w+|__\w+_sync|cg|cooperative_groups|thread_block|_*asm_*"


def apply(unit: Unit) -> None:
    scan = unit.scan
    if unit.view.native or scan.words.isdisjoint(_DEVICE_WORDS):
        return
    meets, polls = scan.words_like(_MEETING_WORD), scan.words_like(POLLING_WORD)
    if not meets and not polls:
        return
    from translator.rules.lockstep import branches
    from translator.rules.lockstep.analysis import Analysis, Scheduling

    is_wide = may_have_wide_waves(unit.options.archs)
    scheduling = Scheduling(
        lambda way: way.splits_wavefronts if is_wide else way.splits_warps, _who_shares
    )
    analysis = Analysis(unit, scheduling)
    branches.check(analysis)
    if polls:  # loading these takes longer than running them on one file
        from translator.rules.lockstep import last_block, spins

        spins.check(analysis)
        last_block.check(analysis)


def _who_shares(variation: "Variation") -> str:
    if variation.splits_warps:
        return "The lanes of an AMD wavefront run in lockstep"
    return "Two warps share a 64-lane wavefront and run in lockstep"
