"""Warns of code that needs what AMD's lockstep does not give. See docs/lockstep.md."""

from typing import TYPE_CHECKING

from translator.rules.hip.gpus import may_have_wide_waves
from translator.rules.unit import Unit

if TYPE_CHECKING:
    from translator.rules.lockstep.variation import Variation

_DEVICE_WORDS = frozenset({"__global__", "__device__", "threadIdx", "atomicCAS", "thread_rank"})
# Every check starts from a barrier, an exchange, a poll or a counter.
_WAITING_WORD = (
    r"__sync\w+|__\w+_sync|cg|cooperative_groups|thread_block|_*asm_*"
    r"|volatile|atomic\w*|__ldcg|__ldcv|__threadfence\w*"
)


def apply(unit: Unit) -> None:
    scan = unit.scan
    if unit.view.native or scan.words.isdisjoint(_DEVICE_WORDS):
        return
    if not scan.words_like(_WAITING_WORD):
        return
    from translator.rules.lockstep import branches, last_block, spins
    from translator.rules.lockstep.analysis import Analysis, Scheduling

    is_wide = may_have_wide_waves(unit.options.archs)
    scheduling = Scheduling(
        lambda way: way.splits_wavefronts if is_wide else way.splits_warps, _who_shares
    )
    analysis = Analysis(unit, scheduling)
    for check in (branches.check, spins.check, last_block.check):
        check(analysis)


def _who_shares(variation: "Variation") -> str:
    if variation.splits_warps:
        return "The lanes of an AMD wavefront run in lockstep"
    return "Two warps share a 64-lane wavefront and run in lockstep"
