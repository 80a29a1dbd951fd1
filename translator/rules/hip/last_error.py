"""Before ROCm 7, each call overwrites the status that `hipGetLastError` gives, even a success.

CUDA keeps an error until it is read. So in a project that reads it, every call and launch hands
its status to xlate/last_error.h, which keeps it likewise.
"""

from translator.core.spans import Span
from translator.model.expressions import call_of
from translator.rules.common.entries import BEHAVIOUR_DIFFERS
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit

_HEADER = "xlate/last_error.h"
_READERS = {
    "cudaGetLastError": "xlate_get_last_error",
    "cudaPeekAtLastError": "xlate_peek_at_last_error",
}
_GIVES_STATUS = r"cuda(?!GetErrorString|GetErrorName|CreateChannelDesc)[A-Z]\w*"


@rule(phase=Phase.CLAIM, codes=[BEHAVIOUR_DIFFERS])
def keep_last_error(unit: Unit) -> None:
    if unit.options.rocm >= (7, 0, 0):
        return
    uses = unit.uses(unit.scan.words_like(_GIVES_STATUS))
    if not (uses or unit.launches) or not _is_read(unit):
        return
    for offset, name in uses:
        if name in _READERS:
            unit.claim(offset)
            unit.replace(offset, offset + len(name), _READERS[name])
            unit.include(_HEADER, for_offset=offset)
        elif call := _runtime_call(unit, offset, name):
            unit.wrap(call, "xlate_keep_error(", ")")
            unit.include(_HEADER, for_offset=offset)
    for launch in unit.launches:
        start = launch.kernel.start
        if not launch.call:
            message = (
                "Before ROCm 7, the next call clears this launch's error, and xlate cannot add to "
                "half a launch. Check for the error right after each use."
            )
            unit.report(BEHAVIOUR_DIFFERS, start, message)
            continue
        whole = Span(start, launch.call.close + 1)
        if unit.options.launch_macro:
            # The macro is a statement. It is inserted in a later phase, and so lands inside this.
            unit.insert(whole.start, "[&] { ")
            unit.insert(whole.end, "; xlate_keep_pending_error(); }()")
        else:
            unit.wrap(whole, "(", ", xlate_keep_pending_error())")
        unit.include(_HEADER, for_offset=start)


def _is_read(unit: Unit) -> bool:
    """One file may launch, and another check."""
    return bool(unit.context.index.spelling.files_with(_READERS))


def _runtime_call(unit: Unit, offset: int, name: str) -> Span | None:
    entry = unit.context.vocabulary.tables.names.get(name)
    if not entry or not entry.to or entry.library != "runtime":
        return None
    calls = filter(None, map(call_of, unit.model.nodes_at(offset)))
    return next(filter(None, (unit.model.span_of(each, at=offset) for each in calls)), None)
