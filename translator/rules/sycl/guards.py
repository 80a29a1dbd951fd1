"""What the compiler's and the toolkit's macros become under SYCL."""

from translator.rules.common.guards.feature_macros import report_lost_macros
from translator.rules.common.guards.rewriting import CODES, Spelling, settle_guards
from translator.rules.rule import rule
from translator.rules.unit import Unit

_SPELLING = Spelling("__SYCL_DEVICE_ONLY__", "SYCL_LANGUAGE_VERSION", "XLATE_RUNTIME", "SYCL")


@rule(codes=CODES)
def translate_guards(unit: Unit) -> None:
    settle_guards(unit, _SPELLING)
    report_lost_macros(unit, _SPELLING.hardware)
