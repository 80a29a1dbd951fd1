"""Decisions taken on the compute capability, for which every SYCL device gives one number."""

from translator.rules.common.capability import CAPABILITY, CAPABILITY_SETTLED, capability_uses
from translator.rules.rule import rule
from translator.rules.unit import Unit

_VERSION = (8, 0)  # as in xlate/properties.hpp
_READING = "SYCL has no compute capability, so every device reads as {}.{}.".format(*_VERSION)
_ADVICE = "Check the code that uses it, and ask `sycl::device::has` for the feature itself."


@rule(codes=[CAPABILITY, CAPABILITY_SETTLED])
def report_capability_tests(unit: Unit) -> None:
    for use in capability_uses(unit):
        if settled := use.settled_answer([_VERSION]):
            message = f"{_READING} This test is {settled}, as on all of NVIDIA's current GPUs."
            unit.report(CAPABILITY_SETTLED, use.offset, message)
        else:
            answer = use.answer(_VERSION)
            result = f" This test is {answer}." if answer else ""
            unit.report(CAPABILITY, use.offset, f"{_READING}{result} {_ADVICE}")
