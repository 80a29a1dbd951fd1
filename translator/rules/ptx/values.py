"""PTX's types, and the C++ that reads a value as one of them."""

import math
import re
import struct
from typing import NamedTuple

from translator.frontend.conditions import evaluate, parse_integer

CPP_TYPES = {
    "pred": "bool",
    "f32": "float",
    "f64": "double",
    "s8": "signed char",
    "s16": "short",
    "s32": "int",
    "s64": "long long",
    **dict.fromkeys(["u8", "b8"], "unsigned char"),
    **dict.fromkeys(["u16", "b16", "f16", "bf16", "e4m3x2", "e5m2x2"], "unsigned short"),
    **dict.fromkeys(["b1", "s2", "u2", "s4", "u4", "e4m3", "e5m2"], "unsigned"),  # only packed
    **dict.fromkeys(["u32", "b32", "f16x2", "bf16x2", "tf32"], "unsigned"),
    **dict.fromkeys(["u64", "b64"], "unsigned long long"),
}
# nvcc insists that an operand is of the size and kind that its constraint names, but for an
# integer it takes either sign, and for 64 bits a pointer too.
INTEGER, INTEGER_OR_POINTER = "integer", "integer or pointer"
_BITS_OF_REAL = {"float": "unsigned", "double": "unsigned long long"}
_SUFFIXES = {"int": "", "unsigned": "u", "long long": "ll", "unsigned long long": "ull"}
_HEX_REAL = re.compile(r"(-?)0(?:[fF]([\da-fA-F]{8})|[dD]([\da-fA-F]{16}))")
_DECIMAL_REAL = re.compile(r"-?(?:\d+\.\d*|\.\d+|\d+(?=[eE]))(?:[eE][-+]?\d+)?")


class Value(NamedTuple):
    text: str  # binds at least as tightly as a cast
    type: str  # a C++ type, INTEGER or INTEGER_OR_POINTER
    number: int | None = None  # the value of an integer literal


def width_of(ptx_type: str) -> int:
    return 32 if ptx_type.endswith("x2") else int(ptx_type.lstrip("busftpred") or 1)


def literal(text: str) -> Value | None:
    if match := _HEX_REAL.fullmatch(text):
        kind, layout, digits = ("float", ">f", match[2]) if match[2] else ("double", ">d", match[3])
        (real,) = struct.unpack(layout, bytes.fromhex(digits))
        if math.isfinite(real):
            spelled = f"{float(f'{real:.9g}')!r}f" if kind == "float" else repr(real)
        else:
            spelled = f"xlate::ptx::as<{kind}>(0x{digits}{_SUFFIXES[_BITS_OF_REAL[kind]]})"
        return Value(_tight(f"-{_tight(spelled)}" if match[1] else spelled), kind, 0)
    if _DECIMAL_REAL.fullmatch(text):
        return Value(_tight(text), "double", 0)
    if (number := evaluate(text, lambda _: None)) is None:
        return None
    spelled = text.rstrip("uU") if parse_integer(text) is not None else str(number)
    return Value(_tight(spelled), INTEGER, number)


def _tight(number: str) -> str:
    return f"({number})" if number.startswith("-") else number


def read_as(value: Value, wanted: str, *, converts: bool) -> str:
    """`converts` says that C++ converts the value by itself, as it does a function's argument."""
    is_literal = value.number is not None
    if value.type == wanted:
        return value.text
    if wanted in _BITS_OF_REAL:
        if is_literal:
            return f"({wanted}){value.text}"
        return f"xlate::ptx::as<{wanted}>({value.text})"
    if value.type in _BITS_OF_REAL:
        value = Value(
            f"xlate::ptx::as<{_BITS_OF_REAL[value.type]}>({value.text})", _BITS_OF_REAL[value.type]
        )
        return read_as(value, wanted, converts=converts)
    if converts and value.type != INTEGER_OR_POINTER:
        return value.text.strip("()") if is_literal else value.text
    if value.number is not None and wanted in _SUFFIXES:
        limit = 1 << (64 if "long" in wanted else 32) - ("unsigned" not in wanted)
        if 0 <= value.number < limit:
            return value.text + _SUFFIXES[wanted]
    return f"({wanted}){value.text}"


def assignment(target: Value, result: str, result_type: str) -> str:
    """A narrower result is extended according to its own type, in PTX as in C++."""
    if target.type != result_type:
        if target.type in _BITS_OF_REAL:
            result = f"xlate::ptx::as<{target.type}>({result})"
        elif result_type in _BITS_OF_REAL:
            result = f"xlate::ptx::as<{_BITS_OF_REAL[result_type]}>({result})"
    if target.type == INTEGER_OR_POINTER:
        return f"xlate::ptx::out({target.text}) = {result}"
    return f"{target.text} = {result}"
