"""Barriers and shuffles that some threads skip.

CUDA counts a finished thread as having arrived, and SYCL wants every work-item to make each call.
So those that would skip one stay on, idle. See docs/sycl.md.
"""

from translator.rules.common import waiting
from translator.rules.common.partial_barriers import takes_turns
from translator.rules.rule import rule
from translator.rules.sycl.device_library.warps import PARTIAL_SUB_GROUP
from translator.rules.sycl.partial_barriers import SCHEDULING
from translator.rules.unit import Unit


@rule(
    words=waiting.DEVICE_WORDS,
    codes=[
        *(waiting.THREADS_KEPT, waiting.DIVERGENT_BARRIER, waiting.RETURN_BEFORE_BARRIER),
        *(waiting.DIVERGENT_SHUFFLE, PARTIAL_SUB_GROUP),
    ],
)
def threads_that_skip_a_meeting(unit: Unit) -> None:
    functions = [] if unit.view.native else waiting.analysis_of(unit).collectives.functions()
    functions = [e for e in functions if not takes_turns(unit, SCHEDULING, e)]
    if functions:
        from translator.rules.sycl.idling.rewriting import rewrite  # most files never need it

        rewrite(unit, functions)
