"""CUDA's device library, where a table is not enough. docs/sycl-device.md describes the result."""

from translator.rules.sycl.device_library import (
    calls,
    extremes,
    groups,
    meanings,
    overloads,
    pastes,
    warps,
)
from translator.rules.sycl.device_library.programs import Programs
from translator.rules.unit import Unit


def apply(unit: Unit) -> None:
    programs = Programs(unit)
    meanings.apply(unit, programs)
    overloads.apply(unit, programs)
    pastes.apply(unit, programs)
    calls.apply(unit, programs)
    extremes.apply(unit, programs)
    warps.apply(unit)
    groups.apply(unit)
