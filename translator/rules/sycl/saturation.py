"""On NVIDIA's GPUs, a real that is out of an integer's range converts to the nearest limit.

HIP gets that from a flag. DPC++ takes the same flag, but its CPU device then cannot build a kernel
of 32 lanes that converts a real, so here each conversion goes through a helper.
"""

from translator.rules.common.conversions.differences import Judge, is_real_made_integer, merged
from translator.rules.common.conversions.holders import report_converted_parts
from translator.rules.common.conversions.loops import saturate_elements
from translator.rules.common.conversions.macros import fitted_to_every_use
from translator.rules.common.conversions.operands import saturate_operands
from translator.rules.common.conversions.places import (
    SIGNS_OF_CONVERSIONS,
    device_functions,
    places_at,
    places_in,
    takers_in_classes,
)
from translator.rules.common.entries import BEHAVIOUR_DIFFERS, UNSUPPORTED_FEATURE
from translator.rules.rule import rule
from translator.rules.sycl.headers import SATURATING
from translator.rules.unit import Unit


@rule(words=SIGNS_OF_CONVERSIONS, codes=[BEHAVIOUR_DIFFERS, UNSUPPORTED_FEATURE])
def saturate_conversions(unit: Unit) -> None:
    functions = device_functions(unit.model)
    places = places_in(unit.model, functions)
    places += places_at(unit.model, takers_in_classes(unit.model))
    saturate_elements(unit, is_real_made_integer, SATURATING)
    saturate_operands(unit, functions, is_real_made_integer, SATURATING)
    report_converted_parts(unit, places, is_real_made_integer)
    found = Judge(unit.model, is_real_made_integer).conversions_at(places)
    for each in fitted_to_every_use(unit, merged(found)):
        helper = f"converting<{each.dependent}>" if each.dependent else "saturating"
        unit.wrap(each.span, f"xlate::{helper}(", ")")
        unit.include(SATURATING, for_offset=each.span.start)
