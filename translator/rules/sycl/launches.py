"""`kernel<<<groups, shape>>>(a, b)` becomes `xlate::launch<kernel>(groups, shape)(a, b)`."""

import re
from collections.abc import Iterator

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.frontend.declarations import Declares, find_declarations
from translator.frontend.launches import Launch, text_among_brackets
from translator.frontend.lexer import token_after, token_before, words_in
from translator.frontend.scan import Scan
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.definitions import template_parameters
from translator.rules.hip.launches import UNCLOSED_LAUNCH
from translator.rules.sycl.device_code import device_code, runs_on_device_alone
from translator.rules.sycl.functions import Function
from translator.rules.sycl.kernels import KernelName, has_one_signature, kernel_name, kernels_named
from translator.rules.unit import Unit

_NULL = re.compile(r"NULL|0[lL]*")
_VALUE = re.compile(r"(?<!decltype\()(?<!sizeof\()\b[A-Za-z_]\w*")
_FLOAT_LITERAL = re.compile(r"[-+]?[\d.]+(?:[eE][-+]?\d+)?[fF]")


def apply(unit: Unit) -> None:
    for launch in unit.launches:
        if not launch.closing or launch.kernel.start == launch.kernel.end:
            message = "This launch needs its kernel, `<<<` and `>>>` in one place."
            unit.report(UNCLOSED_LAUNCH, launch.opening.start, message)
            continue
        if runs_on_device_alone(unit, launch.opening.start):
            message = (
                "A kernel launches a kernel here (dynamic parallelism), which SYCL cannot. Launch "
                "it from the host, or have this kernel do the work in a loop or from a queue."
            )
            unit.report(UNSUPPORTED_FEATURE, launch.kernel.start, message)
        _rewrite(unit, launch, launch.closing)


def _rewrite(unit: Unit, launch: Launch, closing: Span) -> None:
    scan, kernel = unit.scan, launch.kernel
    name = kernel_name(scan, kernel)
    head: list[Piece]
    if not name or _is_pointer(unit, name, kernel.start):
        head = ["xlate::launch(", kernel, ", "]
    elif _has_one_signature(unit, launch, name):
        head = ["xlate::launch<", kernel, ">("]
    else:
        macro = scan.macro_at(kernel.start)
        taken = words_in(scan.at(kernel)) | set(macro.parameters or () if macro else ())
        pack = "args_" if "args" in taken else "args"
        kernels = kernels_named(unit, name.word)
        has_reference = any(_is_reference(kind) for k in kernels for kind in k.parameter_types)
        given = "auto &..." if has_reference else "auto..."
        head = [f"xlate::launch([]({given} {pack}) {{ ", kernel, f"({pack}...); }}, "]
        _convert_arguments(unit, launch, kernels)
        _make_constants_anew(unit, kernel)
    gap = _comments_and_breaks(scan, Span(kernel.end, launch.opening.end))
    first = token_after(scan.code, launch.opening.end)[1]
    end = first if not scan.text[launch.opening.end : first].strip(" ") else launch.opening.end
    unit.replace(kernel.start, end, [*head, gap])
    start = launch.configuration[-1].end if launch.configuration else closing.start
    start = closing.start if scan.text[start : closing.start].strip(" ") else start
    unit.replace(start, closing.end, ")" + _comments_and_breaks(scan, closing))


def _make_constants_anew(unit: Unit, kernel: Span) -> None:
    """In `k<size>`, a parameter such as an `integral_constant` would have to be captured."""
    scan = unit.scan
    opening = scan.code.find("<", *kernel)
    for word in _VALUE.finditer(scan.code, opening, kernel.end) if opening >= 0 else ():
        is_parameter = any(
            each.local
            and each.local.start <= word.start() < each.local.end
            and scan.code[scan.brackets.enclosing(each.offset) or 0] == "("
            for each in find_declarations(scan, word[0])
        )
        if is_parameter and not scan.is_member(word.start()):
            unit.replace(*word.span(), f"std::decay_t<decltype({word[0]})>{{}}")


def _comments_and_breaks(scan: Scan, span: Span) -> str:
    kept = text_among_brackets(scan, span)
    return kept if kept.strip(" \t") else ""


def _is_pointer(unit: Unit, name: KernelName, offset: int) -> bool:
    """Whether a variable holds the kernel, and not a constant that a template may take."""
    scan = unit.scan
    macro = scan.macro_at(offset)
    if macro and name.word in (macro.parameters or ()):
        uses = list(_macro_arguments(unit, offset, name.word))
        return bool(uses) and all(_is_variable(each, name, at) for each, name, at in uses)
    if name.word in template_parameters(scan, offset) or name.arguments is not None:
        return False
    if _is_variable(scan, name, offset, local_only=True):
        return True
    return not kernels_named(unit, name.word) and any(
        _is_variable(each, name, -1) for each in unit.scans_with(name.word)
    )


def _is_variable(scan: Scan, name: KernelName | None, at: int, *, local_only: bool = False) -> bool:
    for each in find_declarations(scan, name.word) if name else ():
        in_scope = each.local.start <= at < each.local.end if each.local else not local_only
        if in_scope and each.kind is Declares.VARIABLE:
            start = scan.scopes.statement_start(each.offset)
            return "constexpr" not in scan.statements[start : each.offset]
    return name is None


def _macro_arguments(
    unit: Unit, offset: int, parameter: str
) -> Iterator[tuple[Scan, KernelName | None, int]]:
    """What each use of the macro around `offset` gives for one of its parameters."""
    macro = unit.scan.macro_at(offset)
    if not macro or not macro.parameters:
        return
    index = macro.parameters.index(parameter)
    for scan in device_code(unit).scans_using(macro.name):
        for use in scan.offsets(macro.name):
            call = scan.call_after(use + len(macro.name), templates=False)
            defined = scan.macro_at(use)
            if call and not (defined and defined.directive.body.start == use):
                arguments = scan.brackets.split(call.open + 1, call.close, templates=False)
                for argument in arguments[index : index + 1]:
                    yield scan, kernel_name(scan, argument), argument.start


def _has_one_signature(unit: Unit, launch: Launch, name: KernelName) -> bool:
    scan, offset = unit.scan, launch.kernel.start
    macro = scan.macro_at(offset)
    names: list[KernelName | None] = [name]
    if macro and name.word in (macro.parameters or ()):
        given = (each for _, each, _ in _macro_arguments(unit, offset, name.word))
        names = [
            each and each._replace(arguments=name.arguments or each.arguments) for each in given
        ]
    elif name.word in template_parameters(scan, offset):
        return True
    call = launch.call
    is_counted = call is not None and not re.search(
        r"__VA_ARGS__|\.\.\.", scan.code[call.open : call.close]
    )
    count = len(call.arguments) if call and is_counted else None
    return bool(names) and all(each and has_one_signature(unit, each, count) for each in names)


def _convert_arguments(unit: Unit, launch: Launch, kernels: list[Function]) -> None:
    """The lambda converts on the device, where `0` is no pointer and doubles may not exist."""
    scan = unit.scan
    arguments = launch.call.arguments if launch.call else []
    for index, argument in enumerate(arguments):
        text = scan.at(argument)
        kernels = [each for each in kernels if index < len(each.parameters)]
        types = {each.parameter_types[index] for each in kernels}
        if text == "__VA_ARGS__" or text.endswith("...") or any("." in each for each in types):
            return
        is_pointer = all("*" in each for each in types) if types else text == "NULL"
        if types and all(map(_is_reference, types)):
            unit.replace(*argument, ["xlate::by_reference(", argument, ")"])
        elif is_pointer and _NULL.fullmatch(text):
            unit.replace(*argument, "nullptr")
        elif types == {"float"} and not _FLOAT_LITERAL.fullmatch(text):
            if not _is_float_variable(scan, text, argument.start):
                unit.replace(*argument, ["static_cast<float>(", argument, ")"])
        elif text.startswith("{") and len(types) == 1:
            parameter = kernels[0].parameters[index]
            last = parameter[-2] if len(parameter) > 1 else parameter[0]
            spelled = kernels[0].scan.code[parameter[0].start : last.end]
            unit.insert(
                argument.start, _translated(unit, re.sub(r"\bconst\b|&", "", spelled).strip())
            )


def _translated(unit: Unit, kind: str) -> str:
    entry = unit.context.vocabulary.tables.names.get(kind)
    return entry.to if entry and entry.to else kind


def _is_reference(parameter_type: str) -> bool:
    return parameter_type.endswith("&")


def _is_float_variable(scan: Scan, name: str, offset: int) -> bool:
    visible = [
        each
        for each in (find_declarations(scan, name) if name.isidentifier() else ())
        if each.local and each.local.start <= offset < each.local.end
    ]
    return bool(visible) and token_before(scan.code, visible[-1].offset)[0] == "float"
