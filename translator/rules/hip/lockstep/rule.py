"""Runs the checks on a file that has the words for them."""

from translator.rules.unit import Unit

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
    from translator.rules.hip.lockstep import branches, last_block, spins
    from translator.rules.hip.lockstep.analysis import Analysis

    analysis = Analysis(unit)
    for check in (branches.check, spins.check, last_block.check):
        check(analysis)
