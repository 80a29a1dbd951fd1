"""What the name of a kernel means, and kernels whose address is taken."""

import re
from typing import NamedTuple

from translator.core.spans import Span
from translator.frontend.declarations import Declares, find_declarations
from translator.frontend.lexer import skip_space, skip_space_back, token_after, token_before
from translator.frontend.scan import Scan
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.sycl.device_code import device_code
from translator.rules.sycl.functions import Function, functions_in, functions_named
from translator.rules.sycl.library_names import C_FUNCTIONS, STANDARD_NAMES, uses_std
from translator.rules.sycl.parts import items_of
from translator.rules.unit import Unit, per_unit

_NAME = re.compile(r"(?:\w*\s*::\s*(?:template\s+)?)*(\w+(?:\s*##\s*\w+)*)\s*")
_QUALIFIER = re.compile(r"(?:\b\w+::)+$")
_ARRAY_LAUNCHES = ("cudaLaunchKernel", "cudaLaunchCooperativeKernel")


class KernelName(NamedTuple):
    word: str
    arguments: int | None  # how many template arguments are written; None without `<>`


def kernel_name(scan: Scan, span: Span) -> KernelName | None:
    """None for an expression, such as `table[i]`, which can only be a pointer."""
    start, end = span
    while scan.code.startswith("(", start) and scan.brackets.partner(start) == end - 1:
        start, end = skip_space(scan.code, start + 1), skip_space_back(scan.code, end - 1)
    match = _NAME.match(scan.code, start, end)
    if not match:
        return None
    if match.end() == end:
        return KernelName(match[1], None)
    if scan.code[match.end()] != "<" or scan.code[end - 1] != ">":
        return None
    items = items_of(scan, Span(match.end(), end))
    is_open = any(part.text in (".", "__VA_ARGS__") for item in items for part in item)
    return KernelName(match[1], 0 if is_open else len(items))


@per_unit
def kernels_named(unit: Unit, name: str) -> list[Function]:
    return [
        function
        for scan in device_code(unit).scans_using(name)
        for function in functions_named(unit, scan, name, "__global__")
        if not function.is_instantiation and function.template_parameters != []
    ]


def has_one_signature(unit: Unit, name: KernelName, argument_count: int | None) -> bool:
    """Whether the name alone, with no call, picks one function that takes the arguments."""
    kernels = kernels_named(unit, name.word)
    if len({each.parameter_types for each in kernels}) != 1 or _has_host_overload(unit, name.word):
        return False
    if len({(each.scan, each.offset) for each in kernels if each.body}) > 1 and any(
        each.template_parameters for each in kernels
    ):
        return False  # templates may differ in their own parameters alone
    for kernel in kernels:
        marks = [part.text for item in kernel.parameters for part in item]
        if "=" in marks and argument_count != len(kernel.parameters):
            return False
        template = kernel.template_parameters
        if template is not None:
            rest = template[name.arguments or 0 :]
            is_variadic = any(part.text == "." for item in template for part in item)
            if is_variadic or name.arguments is None or not _are_defaulted(kernel, len(rest)):
                return False
    return True


@per_unit
def _has_host_overload(unit: Unit, name: str) -> bool:
    if name in C_FUNCTIONS:
        return True
    # `::` singles out a global kernel, but not one in an unnamed namespace or behind a macro.
    if name in STANDARD_NAMES and uses_std(unit):
        places = ((each.scan, each.offset) for each in kernels_named(unit, name))
        if any(scan.directive_at(at) or any(scan.scopes.around(at)) for scan, at in places):
            return True
    for scan in device_code(unit).scans_using(name):
        kernels = {each.offset for each in functions_named(unit, scan, name, "__global__")}
        for each in find_declarations(scan, name):
            is_function = each.kind in (Declares.FUNCTION, Declares.PROTOTYPE)
            if is_function and not each.local and each.offset not in kernels:
                return True
    return False


def _are_defaulted(kernel: Function, count: int) -> bool:
    """Whether the last template parameters have defaults that no argument could override."""
    deducible = kernel.scan.at(kernel.parameter_list)
    for item in (kernel.template_parameters or [])[-count:] if count else ():
        texts = [part.text for part in item]
        if "=" not in texts or re.search(
            rf"\b{re.escape(texts[texts.index('=') - 1])}\b", deducible
        ):
            return False
    return True


def apply(unit: Unit) -> None:
    """A kernel can be launched through a pointer only if `xlate::launchable` gave the pointer."""
    macros = [
        name for name, words in device_code(unit).qualifier_macros.items() if "__global__" in words
    ]
    scans = {scan for word in ("__global__", *macros) for scan in unit.scans_with(word)}
    names = {each.name for scan in scans for each in functions_in(unit, scan, "__global__")}
    for offset, name in unit.scan.find(names):
        if span := _taken_address(unit, offset, name):
            _make_launchable(unit, span, name)


def _taken_address(unit: Unit, offset: int, name: str) -> Span | None:
    scan, code = unit.scan, unit.scan.code
    end = skip_space(code, offset + len(name))
    if code.startswith("<", end) and not re.match(r"<\s*<", code[end : end + 8]):
        end = scan.brackets.template_end(end, len(code)) or end
    else:
        end = offset + len(name)
    if token_after(code, end)[0] not in (",", ";", ")", "}", ":") or scan.is_member(offset):
        return None
    qualifier = _QUALIFIER.search(code, max(offset - 200, 0), offset)
    start = qualifier.start() if qualifier else offset
    previous, position = token_before(code, start)
    if previous == "&":
        start = position
        previous = token_before(code, start)[0]
    if previous not in ("=", ",", "(", ")", "{", "?", ":", "return"):
        return None
    if not qualifier and _is_hidden(unit, offset, name):
        return None
    return Span(start, end) if _may_be_launched(unit, start) else None


def _is_hidden(unit: Unit, offset: int, name: str) -> bool:
    """By a local variable, or by a member of the class around the offset."""
    path = unit.scan.scopes.path_at(offset)
    for scan in unit.scans_with(name):
        for each in find_declarations(scan, name):
            if each.local:
                if scan is unit.scan and each.local.start <= offset < each.local.end:
                    return True
            elif each.in_class and each.kind is Declares.VARIABLE and set(each.path[-1:]) & {*path}:
                return True
    return False


def _may_be_launched(unit: Unit, start: int) -> bool:
    """Not in a constant or a template argument, a query, or a macro's argument."""
    scan = unit.scan
    statement = scan.code[scan.scopes.statement_start(start) : start]
    if "constexpr" in statement or statement.count("<") > statement.count(">"):
        return False
    for launch in unit.launches:
        if launch.kernel.start <= start < launch.kernel.end:
            return not kernel_name(scan, launch.kernel)  # as in `(fast ? one : other)<<<...>>>`
    opening = scan.brackets.enclosing(start)
    while opening is not None and scan.code[opening] == "(":
        callee = token_before(scan.code, opening)[0]
        if callee in _ARRAY_LAUNCHES:
            return True
        if callee.startswith("cuda") or callee in ("decltype", "sizeof"):
            return False
        if callee.isidentifier() and callee != "return":
            scans = unit.scans_with(callee)
            bodies = [each.at(m.body) for each in scans for m in each.macros if m.name == callee]
            return not bodies or any(call in body for body in bodies for call in _ARRAY_LAUNCHES)
        opening = scan.brackets.enclosing(opening)
    return True


def _make_launchable(unit: Unit, span: Span, word: str) -> None:
    inner = Span(
        skip_space(unit.scan.code, span.start + (unit.scan.code[span.start] == "&")), span.end
    )
    name = kernel_name(unit.scan, inner)
    kernels = kernels_named(unit, word)
    if name and kernels and has_one_signature(unit, name, len(kernels[0].parameters)):
        unit.replace(*span, ["xlate::launchable<", inner, ">()"])
        return
    message = (
        f"`{word}` is used as a pointer, and which overload it means cannot be seen. Write all its "
        "template arguments, or wrap the function in `xlate::launchable<...>()` yourself."
    )
    unit.report(UNSUPPORTED_FEATURE, span.start, message)
