"""Types that CUDA has, and that SYCL's kernels refuse."""

from translator.frontend.patterns import regex
from translator.model.declarations import declarations_in
from translator.model.expressions import template_arguments_of
from translator.model.types import Type
from translator.rules.common.entries import NO_EQUIVALENT
from translator.rules.rule import rule
from translator.rules.sycl.programs import any_is_cuda
from translator.rules.unit import Unit

_EMPTY_EXTENT = regex(r"\[\s*(0)\s*\]\s*;")


@rule(words=["struct", "class"])
def open_empty_arrays(unit: Unit) -> None:
    """`int items[];` at the end of a class has the layout of `int items[0];`."""
    places = (each.start(1) for each in _EMPTY_EXTENT.finditer(unit.scan.statements))
    for offset in (e for e in places if not unit.model.function_at(e) and any_is_cuda(unit)):
        for size in unit.model.nodes_at(offset):
            statement = size.around("field_declaration")
            for member in declarations_in(statement) if statement else ():
                record = member.enclosing_class
                fields = unit.model.fields_of(record) if record else []
                if fields[1:] and fields[-1] is member and member.node.parent is size.parent:
                    unit.replace(offset, offset + 1, "")


@rule(words=["atomic", "atomic_ref"], codes=[NO_EQUIVALENT])
def report_odd_atomics(unit: Unit) -> None:
    model = unit.model
    for name in model.outside_uses(["atomic", "atomic_ref"]):
        if not model.outside_name(name).startswith("cuda::"):
            continue
        for held in map(model.named_type, template_arguments_of(name)[:1]):
            if isinstance(held, Type) and not _fits_atomic(
                unit, held, is_own=name.text == "atomic"
            ):
                message = (
                    f"SYCL has no atomic `{held}`. Use a number of 4 or 8 bytes, or a pointer."
                )
                unit.report(NO_EQUIVALENT, name.site, message)


def _fits_atomic(unit: Unit, held: Type, *, is_own: bool) -> bool:
    is_wide = held.is_arithmetic and unit.model.size_of(held) in (4, 8)
    return is_wide or held.is_pointer or (is_own and held.name == "bool")
