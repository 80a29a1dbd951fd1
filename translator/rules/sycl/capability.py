"""Decisions taken on the compute capability, for which every SYCL device gives one number."""

from dataclasses import replace

from translator.rules.hip import capability
from translator.rules.unit import Unit

_READING = "SYCL has no compute capability, so every device reads as 8.0."
_MESSAGES = {
    capability.CAPABILITY.name: f"{_READING} Check the code that uses it, and ask "
    "`sycl::device::has` for the feature itself.",
    capability.CAPABILITY_SETTLED.name: f"{_READING} This test has the answer that it has on all "
    "of NVIDIA's current GPUs.",
}


def apply(unit: Unit) -> None:
    """The places are those that matter under HIP; only what is said of them differs."""
    earlier, unit.findings = unit.findings, set()
    capability.apply(unit)
    unit.findings = earlier | {replace(f, message=_MESSAGES[f.code]) for f in unit.findings}
