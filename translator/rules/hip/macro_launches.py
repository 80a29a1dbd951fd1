"""Writes a launch as `hipLaunchKernelGGL`, on request."""

from translator.core.spans import Span
from translator.frontend.launches import Launch
from translator.frontend.scan import Call
from translator.rules.unit import Unit


def rewrite_as_macro(unit: Unit, launch: Launch) -> bool:
    """False for one that must keep `<<<...>>>`, which HIP has too."""
    if not (launch.closing and launch.call and _suits_macro(unit, launch, launch.call)):
        return False
    _rewrite(unit, launch, launch.closing, launch.call)
    return True


def _suits_macro(unit: Unit, launch: Launch, call: Call) -> bool:
    """It expands to a `do` loop, so it must be a statement, and it counts its arguments."""
    lists = unit.model.nodes_at(launch.opening.start)
    statements = (each.parent and each.parent.parent for each in lists)
    return (
        launch.kernel.start < launch.kernel.end
        and 2 <= len(launch.configuration) <= 4
        and not unit.scan.directives_in(Span(launch.kernel.start, call.close))
        and not any("__VA_ARGS__" in unit.scan.at(each) for each in launch.configuration)
        and {len(each.children) for each in lists} == {len(launch.configuration)}
        and all(each and each.kind == "expression_statement" for each in statements)
    )


def _rewrite(unit: Unit, launch: Launch, closing: Span, call: Call) -> None:
    scan, kernel = unit.scan, launch.kernel
    is_template = "<" in scan.at(kernel)
    unit.insert(kernel.start, "hipLaunchKernelGGL(" + "HIP_KERNEL_NAME(" * is_template)
    first, last = launch.configuration[0], launch.configuration[-1]
    _replace_with_spaces(unit, kernel.end, launch.opening, first.start, ")" * is_template + ", ")
    for index, item in enumerate(launch.configuration):
        text = scan.at(item)
        is_extent = index < 2 and not text.startswith(("dim3", "{"))
        # The preprocessor would split `size<int, 4>` at its comma.
        if is_extent or (index >= 2 and "," in text):
            unit.insert(item.start, "dim3(" if is_extent else "(")
            unit.insert(item.end, ")")
    has_arguments = bool(scan.code[call.open + 1 : call.close].strip())
    ending = ", 0" * (4 - len(launch.configuration)) + ", " * has_arguments
    _replace_with_spaces(unit, last.end, closing, call.open, ending)
    unit.replace(call.open, call.open + 1, "")


def _replace_with_spaces(unit: Unit, before: int, brackets: Span, after: int, new: str) -> None:
    """Spaces on either side go too; comments and line breaks stay."""
    text = unit.scan.text
    start = brackets.start if text[before : brackets.start].strip(" \t") else before
    end = brackets.end if text[brackets.end : after].strip(" \t") else after
    unit.replace(start, end, new.rstrip() if text[end] in " \t\r\n" else new)
