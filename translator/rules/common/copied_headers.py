"""A project's own copy of CUDA's declarations, as programs that load the driver by hand have."""

from translator.model.ownership import TOOLKIT_GUARDS, copied_guard
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit


@rule(words=TOOLKIT_GUARDS, phase=Phase.CLAIM, codes=[UNSUPPORTED_FEATURE])
def report_copied_header(unit: Unit) -> None:
    if guard := copied_guard(unit.scan):
        unit.claim(guard.directive.body.start)
        message = (
            "This file is a copy of CUDA's declarations, so their uses stay as they are. Include "
            "CUDA's own header in its place, call its functions directly, and convert again."
        )
        unit.report(UNSUPPORTED_FEATURE, guard.directive.body.start, message)
