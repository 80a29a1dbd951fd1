"""Decisions taken on the compute capability. Under HIP, its fields number AMD's generations."""

from translator.rules.common.capability import (
    CAPABILITY,
    CAPABILITY_SETTLED,
    WORDS,
    capability_uses,
)
from translator.rules.hip import gpus
from translator.rules.rule import rule
from translator.rules.unit import Unit


@rule(words=WORDS, codes=[CAPABILITY, CAPABILITY_SETTLED])
def report_capability_tests(unit: Unit) -> None:
    archs = unit.options.archs or gpus.TYPICAL_GPUS
    for use in capability_uses(unit):
        if not use.test:
            unit.report(CAPABILITY, use.offset, f"{_reading(unit)} Check the code that uses it.")
        elif settled := use.settled_answer(map(gpus.isa_version, archs)):
            message = f"This test is {settled} on AMD's GPUs, as on all of NVIDIA's current ones."
            unit.report(CAPABILITY_SETTLED, use.offset, message)
        else:
            answers = {arch: use.answer(gpus.isa_version(arch)) for arch in archs}
            results = ", ".join(f"{answer} on {arch}" for arch, answer in answers.items() if answer)
            message = f"{_reading(unit)} " + (f"This test is {results}. " if results else "")
            message += "Test the feature itself, or `gcnArchName`."
            unit.report(CAPABILITY, use.offset, message)


def _reading(unit: Unit) -> str:
    arch = unit.options.archs[0] if unit.options.archs else "gfx942"
    major, minor = gpus.isa_version(arch)
    return f"Under HIP this is no compute capability: {arch} reads as {major}.{minor}."
