"""What the compiler's and the toolkit's macros become under SYCL."""

from translator.rules.common.guards.feature_macros import report_lost_macros
from translator.rules.common.guards.rewriting import Spelling, settle_guards
from translator.rules.unit import Unit

_SPELLING = Spelling("__SYCL_DEVICE_ONLY__", "SYCL_LANGUAGE_VERSION", "XLATE_RUNTIME", "SYCL")


def apply(unit: Unit) -> None:
    settle_guards(unit, _SPELLING)
    report_lost_macros(unit, _SPELLING.hardware)
