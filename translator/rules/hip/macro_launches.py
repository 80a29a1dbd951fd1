"""Writes launches as `hipLaunchKernelGGL`, on request. It runs after launches.py."""

from translator.core.spans import Span
from translator.frontend.launches import Launch
from translator.frontend.lexer import after_last_statement, token_after, token_before
from translator.frontend.scan import Call, Scan
from translator.rules.unit import Unit

_CONTROL_WORDS = ("if", "for", "while", "constexpr")


def apply(unit: Unit) -> None:
    if not unit.options.launch_macro:
        return
    for launch in unit.launches:
        if launch.closing and launch.call and _suits_macro(unit, launch, launch.call):
            _rewrite(unit, launch, launch.closing, launch.call)


def _suits_macro(unit: Unit, launch: Launch, call: Call) -> bool:
    """The others keep `<<<...>>>`, which HIP has too."""
    scan = unit.scan
    return (
        launch.kernel.start < launch.kernel.end
        and 2 <= len(launch.configuration) <= 4
        and not scan.directives_in(Span(launch.kernel.start, call.close))
        and not any(_may_be_several(unit, scan.at(each)) for each in launch.configuration)
        and _is_statement(scan, launch.kernel.start, call.close + 1)
    )


def _may_be_several(unit: Unit, item: str) -> bool:
    name = item.partition("(")[0].strip()
    macros = ((scan, each) for scan in unit.scans_with(name) for each in scan.macros)
    return name == "__VA_ARGS__" or any(
        macro.name == name and len(scan.brackets.split(*macro.body)) > 1 for scan, macro in macros
    )


def _is_statement(scan: Scan, start: int, end: int) -> bool:
    """The macro expands to a `do` loop, so it cannot stand in an expression."""
    code, macro = scan.code_around(start), scan.macro_at(start)
    before, position = token_before(code, start)
    if before == ")":
        begins = token_before(code, scan.brackets.partner(position) or 0)[0] in _CONTROL_WORDS
    elif before == ":":
        begins = "?" not in code[after_last_statement(code, start) : start]
    else:
        begins = before in ("", ";", "{", "}", "else", "do")
    begins = begins or bool(macro and macro.body.start == start)
    return begins and (token_after(code, end)[0] == ";" or bool(macro and macro.body.end == end))


def _rewrite(unit: Unit, launch: Launch, closing: Span, call: Call) -> None:
    scan, kernel = unit.scan, launch.kernel
    # Spaced brackets have been joined by now; here they go altogether.
    unit.edits[:] = [e for e in unit.edits if (e.start, e.end) not in (launch.opening, closing)]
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
