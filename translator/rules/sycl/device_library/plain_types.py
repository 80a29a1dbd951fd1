"""The type of an arithmetic expression, where the function's own declarations make it plain."""

import re

from translator.core.spans import Span
from translator.frontend.lexer import skip_space
from translator.rules.definitions import declared_type
from translator.rules.unit import Unit

# In the order of the usual arithmetic conversions.
_ARITHMETIC = ("int", "unsigned", "float", "double")
_SPELLINGS = {
    **{name: name for name in _ARITHMETIC},
    "unsigned int": "unsigned",
    **dict.fromkeys(("half", "__half"), "sycl::half"),
    **dict.fromkeys(("nv_bfloat16", "__nv_bfloat16"), "xlate::bfloat16"),
}
_VECTOR = re.compile(r"(u?)(int|float|double)[1-4]")
_REAL = re.compile(r"(?:(?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+)([fF]?)(?![\w.])")
_INTEGER = re.compile(r"\d{1,9}([uU]?)(?![\w.'])")
_INDEX = re.compile(r"(?:threadIdx|blockIdx|blockDim|gridDim)\.[xyz]\b")
_CAST = re.compile(r"\(\s*(int|unsigned|unsigned int|float|double)\s*\)")
_NAME = re.compile(r"static_cast\s*<\s*(\w+)\s*>|[A-Za-z_]\w*")
_COMPONENT = re.compile(r"\.[xyzw]\b")
_FLOAT_FUNCTION = re.compile(r"sycl::(?!is|signbit)\w+\(float\(|static_cast<float>")

# A type, or None if it is not plain, and where the operand ends.
_Operand = tuple[str | None, int]


def plain_type(unit: Unit, span: Span) -> str | None:
    """None for anything but sums and products of literals, casts, locals and float functions."""
    code, position, types = unit.scan.code, span.start, []
    while True:
        kind, position = _operand(unit, position)
        if kind is None or position > span.end:
            return None
        types.append(kind)
        position = skip_space(code, position)
        if position >= span.end:
            break
        if code[position] not in "+-*/":
            return None
        position += 1
    if len(types) == 1:
        return types[0]
    return max(types, key=_ARITHMETIC.index) if set(types) <= set(_ARITHMETIC) else None


def _operand(unit: Unit, start: int) -> _Operand:
    scan = unit.scan
    code, start = scan.code, skip_space(scan.code, start)
    if code.startswith("-", start):
        start = skip_space(code, start + 1)
    if found := _REAL.match(code, start):
        return "float" if found[1] else "double", found.end()
    if found := _INTEGER.match(code, start):
        return "unsigned" if found[1] else "int", found.end()
    if found := _INDEX.match(code, start):
        return "unsigned", found.end()
    if found := _CAST.match(code, start):
        kind, end = _operand(unit, found.end())
        return kind and _SPELLINGS[found[1]], end
    if code.startswith("(", start) and (close := scan.brackets.partner(start)):
        return plain_type(unit, Span(start + 1, close)), close + 1
    if not (found := _NAME.match(code, start)):
        return None, start
    if call := scan.call_after(found.end(), templates=False):
        return _result_of(unit, found[1] or found[0], start), call.close + 1
    return _variable(unit, found[0], start)


def _result_of(unit: Unit, name: str, offset: int) -> str | None:
    if name in _ARITHMETIC:
        return name
    entry = unit.context.vocabulary.tables.names.get(name)
    is_float = entry and entry.calls and _FLOAT_FUNCTION.match(entry.calls[0][1])
    return "float" if is_float and not unit.ownership.is_own(name, offset) else None


def _variable(unit: Unit, name: str, offset: int) -> _Operand:
    scan, end = unit.scan, offset + len(name)
    while scan.code.startswith("[", end) and (close := scan.brackets.partner(end)):
        end = close + 1
    # Two declarations may be the branches of an #if.
    scopes = (each.local for each in unit.ownership.declared_here(name))
    in_sight = [each for each in scopes if each and each.start <= offset < each.end]
    if len(in_sight) != 1 or scan.directive_at(offset):
        return None, end
    written = declared_type(scan, name, offset) or ""
    if end > offset + len(name):
        written = written.strip("* ")
    if unit.ownership.is_own(written, offset):
        return None, end
    vector, component = _VECTOR.fullmatch(written), _COMPONENT.match(scan.code, end)
    if vector and component:
        return "unsigned" if vector[1] else vector[2], component.end()
    return _SPELLINGS.get(written), end


def common_type(unit: Unit, arguments: list[Span]) -> str | None:
    """The plain type that all the arguments have."""
    types = {plain_type(unit, each) for each in arguments}
    return types.pop() if len(types) == 1 else None
