"""`printf` in code that kernels run."""

from translator.frontend.patterns import regex
from translator.model.expressions import arguments_of, call_of, uncast, whole_name
from translator.model.functions import Space
from translator.model.syntax import Node
from translator.rules.rule import Phase, rule
from translator.rules.sycl.places import in_device_code, is_of_c_library
from translator.rules.sycl.programs import all_are_cuda
from translator.rules.sycl.restrictions import FORBIDDEN_IN_KERNEL
from translator.rules.unit import Unit

_CONVERSION = regex(r"%(?:%|[-+ #\d.]*\*?)")


@rule(words=["printf"], phase=Phase.CLAIM)
def print_from_kernels(unit: Unit) -> None:
    """The helper works on the host too, so it is right wherever that is in doubt."""
    model = unit.model
    for offset in unit.scan.offsets("printf"):
        space = model.space_at(offset)
        is_in_doubt = not isinstance(space, Space) and not unit.scan.directive_at(offset)
        if space in (Space.DEVICE, Space.BOTH) or (is_in_doubt and all_are_cuda(unit)):
            for name in filter(is_of_c_library, model.nodes_at(offset)):
                if span := model.span_of(whole_name(name), at=offset):
                    unit.claim(offset)
                    unit.replace(*span, "xlate::printf")


@rule(words=["printf"], codes=[FORBIDDEN_IN_KERNEL])
def report_odd_formats(unit: Unit) -> None:
    names = filter(is_of_c_library, in_device_code(unit, ["printf"]))
    for call in filter(None, map(call_of, names)):
        sources = [e for each in arguments_of(call)[:1] for e in unit.model.sources_of(each)]
        if any(map(_has_star, sources)):
            message = "A SYCL kernel cannot print with `*` for a width. Write the number."
            unit.report(FORBIDDEN_IN_KERNEL, call.site, message)
        if any(map(_is_chosen, sources)):
            message = "A SYCL kernel cannot choose a format at run time. Call `printf` for each."
            unit.report(FORBIDDEN_IN_KERNEL, call.site, message)


def _is_chosen(text: Node) -> bool:
    return uncast(text).kind in ("conditional_expression", "subscript_expression")


def _has_star(text: Node) -> bool:
    places = (each for literal in text.find("string_literal") for each in literal.spellings[-1:])
    found = (e for file, span, _ in places for e in _CONVERSION.findall(file.scan.text, *span))
    return any(each.endswith("*") for each in found)
