"""ROCm's headers that C cannot read unaided."""

from translator.rules.rule import rule
from translator.rules.unit import Unit


@rule()
def declare_half_for_c(unit: Unit) -> None:
    for include in unit.scan.includes:
        if include.path == "curand.h" and unit.is_c:
            unit.include("xlate/half_in_c.h", for_offset=include.name.start)
