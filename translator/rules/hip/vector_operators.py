"""A project's operators on `float2` and its like. CUDA defines none; HIP's work by element."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.lexer import skip_space
from translator.frontend.patterns import regex
from translator.frontend.scopes import Kind
from translator.rules.definitions import underlying_types
from translator.rules.hip.own_builtins import prefer_overload
from translator.rules.unit import Unit

OPERATOR_CLASH = Code(
    "operator-clash",
    Severity.WARNING,
    "A project's vector operator competes with one of HIP's that gives other results.",
)

_OPERATOR = regex(r"operator\s*((?:[-+*/%^|&]|<<|>>)=?|[=!]=|\w+(?:\s*##\s*=)?)\s*\(")
_VECTOR = regex(r"u?(?:char|short|int|long|longlong|float|double)([1-4])")
_COMPLEX = regex(r"cu(?:fft)?(?:Float|Double)?Complex")
_PARAMETER = regex(r"(.*?)\b(\w+)", re.DOTALL)
_COMPONENTS = "xyzw"


class _Operand(NamedTuple):
    name: str
    type: str
    width: int  # 0 for a scalar


class _Operator(NamedTuple):
    symbol: str
    offset: int
    left: _Operand
    right: _Operand
    body: Span | None


def apply(unit: Unit) -> None:
    operators = list(_free_operators(unit))
    prototypes = {(each.symbol, each.left.type) for each in operators if not each.body}
    for operator in operators:
        left, right = operator.left, operator.right
        in_macro = unit.scan.directive_at(operator.offset) is not None
        # HIP's other operators are templates, which lose to an exact match by themselves.
        ties = left.type == right.type and operator.symbol not in ("+", "-", "==", "!=")
        ties = ties and (operator.symbol.endswith("=") or operator.symbol not in "%^|&<<>>")
        if _works_by_element(unit, operator):
            # With a prototype elsewhere, the definition cannot simply go.
            if ties and (in_macro or (operator.symbol, left.type) in prototypes):
                _prefer(unit, operator)
            elif ties:
                _leave_to_hip(unit, operator)
            if not _widens(unit, operator):
                continue
        elif ties:
            _prefer(unit, operator)
        if operator.body and (risk := _risk(unit, operator)):
            message = (
                f"HIP has its own `operator{operator.symbol}` for "
                f"`{left.type if left.width else right.type}`, which works by element. {risk} A "
                "named function is safer."
            )
            unit.report(OPERATOR_CLASH, operator.offset, message)


def _widens(unit: Unit, operator: _Operator) -> bool:
    """HIP converts the scalar to the element's type first, so `int4 * 0.5` would give zero."""
    vector, scalar = sorted((operator.left, operator.right), key=lambda each: -each.width)
    if scalar.width:
        return False
    is_floating = [
        bool(
            re.search(
                "float|double|Complex", min(underlying_types(unit, each.type, operator.offset))
            )
        )
        for each in (vector, scalar)
    ]
    return is_floating == [False, True]


def _risk(unit: Unit, operator: _Operator) -> str | None:
    left, right = operator.left, operator.right
    if not left.width or not right.width:
        scalar = right if left.width else left
        return f"It wins over this one whenever the scalar is not exactly a `{scalar.type}`."
    if left.type != right.type or operator.symbol.isidentifier():
        return None
    head = unit.scan.code[unit.scan.scopes.statement_start(operator.offset) : operator.offset]
    if "template" in head:
        return "It wins over this template."
    if operator.symbol in ("*", "/") or (
        operator.symbol[-1] == "=" and operator.symbol[0] not in "=!"
    ):
        return "This one is given priority, but only clang honours that, and only for two vectors."
    return None


def _free_operators(unit: Unit) -> Iterator[_Operator]:
    scan = unit.scan
    for offset in scan.offsets("operator"):
        match = _OPERATOR.match(scan.code, offset)
        call = scan.call_after(match.end() - 1) if match else None
        if not match or not call or len(call.arguments) != 2:
            continue
        macro = scan.macro_at(offset)
        generic = (macro and macro.parameters) or ()
        scope = next(scan.scopes.around(offset), None)
        if (match[1][0].isalpha() and not generic) or (scope and scope.kind is not Kind.NAMESPACE):
            continue
        brace = skip_space(scan.code, call.close + 1)
        brace = skip_space(
            scan.code, brace + len("noexcept") * scan.code.startswith("noexcept", brace)
        )
        close = scan.brackets.partner(brace) if scan.code.startswith("{", brace) else None
        body = Span(brace, close + 1) if close else None
        left, right = (_operand(unit, each, generic, body) for each in call.arguments)
        if left and right and (left.width or right.width):
            yield _Operator("".join(match[1].split()).replace("##", ""), offset, left, right, body)


def _operand(
    unit: Unit, parameter: Span, generic: tuple[str, ...], body: Span | None
) -> _Operand | None:
    """None for a class of the project's own, which HIP's operators do not accept."""
    text = unit.scan.at(parameter)
    named = _PARAMETER.fullmatch(text)
    has_name = named and named[1].replace("const", "").strip()
    type_text, name = (named[1], named[2]) if named and has_name else (text, "")
    written = " ".join(re.sub(r"\b(?:const|volatile)\b|&", " ", type_text).split())
    if not set(re.findall(r"\w+", written)).isdisjoint(generic):
        members = re.findall(rf"\b{name}\s*\.\s*([xyzw])\b", unit.scan.at(body)) if body else []
        return _Operand(name, written, len(set(members)))
    for each in underlying_types(unit, type_text, parameter.start):
        if not unit.ownership.is_own(each, parameter.start):
            if vector := _VECTOR.fullmatch(each):
                return _Operand(name, written, int(vector[1]))
            if _COMPLEX.fullmatch(each):
                return _Operand(name, written, 2)
        if re.fullmatch(
            r"(?:(?:unsigned|long|short|char|int|float|double|u?int\d*_t|uint|T) ?)+", each
        ):
            return _Operand(name, written, 0)
    return None


def _works_by_element(unit: Unit, operator: _Operator) -> bool:
    """Whether the body is plainly `a.x OP b.x` for every component, and nothing else."""
    if not operator.body:
        return False
    left, right, symbol = operator.left, operator.right, operator.symbol
    if left.width and right.width and left.type != right.type:
        return False
    body = re.sub(r"\s", "", unit.scan.at(operator.body)).replace("##", "")
    if symbol in ("==", "!="):
        return _compares_by_element(body, operator)
    base = re.escape(symbol.removesuffix("="))
    components = _COMPONENTS[: max(left.width, right.width)]
    results = []
    for component in components:
        a, b = (rf"{o.name}\.{component}" if o.width else o.name for o in (left, right))
        swapped = f"|{b}{base}{a}" if symbol[0] in "+*" else ""
        results.append(rf"\(?(?:{a}{base}{b}{swapped})\)?")
    listed = ",".join(results)
    either = f"(?:{left.name}|{right.name})"
    other = {c: rf"{right.name}\.{c}" if right.width else right.name for c in components}
    updates = "".join(
        rf"{left.name}\.{c}(?:{base}={other[c]}|={result})[;,]"
        for c, result in zip(components, results, strict=True)
    )
    assigned = "".join(rf"\w+\.{c}={r}[;,]" for c, r in zip(components, results, strict=True))
    forms = [rf"{updates}(?:return{left.name};)?"] if body.startswith(f"{{{left.name}.") else []
    if symbol.endswith("="):
        forms.append(rf"{left.name}=\w*[({{]{listed}[)}}];(?:return{left.name};)?")
    else:
        forms.append(rf"return[\w()]*[({{]{listed}[)}}];")
        forms.append(rf"\w+=?\w*[({{]{listed}[)}}];return(?!{either};)\w+;")
        forms.append(rf"\w+;{assigned}return(?!{either};)\w+;")
    if symbol in ("+", "-", "+=", "-=") and left.type == right.type:
        verb = "add" if symbol[0] == "+" else "sub"
        forms.append(
            rf"(?:return|{left.name}=)cuC{verb}f?\({left.name},{right.name}\);(?:return\w+;)?"
        )
    # One at a time, since compiling them is the slow part and the first usually fits.
    return any(re.fullmatch(rf"\{{{form}\}}", body) for form in forms)


def _compares_by_element(body: str, operator: _Operator) -> bool:
    left, right, symbol = operator.left, operator.right, operator.symbol
    joiner = "&&" if symbol == "==" else "||"
    tests = (
        symbol.join(f"{each.name}.{c}" if each.width else each.name for each in (left, right))
        for c in _COMPONENTS[: max(left.width, right.width)]
    )
    return re.sub("[()]", "", body) == f"{{return{joiner.join(tests)};}}"


def _start_of_declaration(unit: Unit, operator: _Operator) -> int:
    scan = unit.scan
    if macro := scan.macro_at(operator.offset):
        ends = (scan.code.rfind(mark, macro.body.start, operator.offset) for mark in ";{}")
        return skip_space(scan.code, max(*ends, macro.body.start - 1) + 1)
    return skip_space(scan.statements, scan.scopes.statement_start(operator.offset))


def _leave_to_hip(unit: Unit, operator: _Operator) -> None:
    scan = unit.scan
    start = _start_of_declaration(unit, operator)
    end = operator.body.end if operator.body else start
    head = scan.code[start : operator.offset]
    may_have_prototype = "inline" not in head and "static" not in head and len(unit.view.files) > 1
    if may_have_prototype or scan.directives_in(Span(start, end)):
        _prefer(unit, operator)
        return
    newline = scan.source.newline
    line_start = scan.code.rfind("\n", 0, start) + 1
    begins_line = not scan.text[line_start:start].strip()
    guard = f"#ifndef __HIP_PLATFORM_AMD__ /* HIP has this operator */{newline}"
    unit.insert(line_start if begins_line else start, guard if begins_line else newline + guard)
    rest = re.compile(r"[ \t;]*(?=\r?\n|\Z)").match(scan.code, end)
    unit.insert(rest.end() if rest else end, f"{newline}#endif" + ("" if rest else newline))


def _prefer(unit: Unit, operator: _Operator) -> None:
    if call := unit.scan.call_after(unit.scan.code.find("(", operator.offset)):
        prefer_overload(unit, call.close)
