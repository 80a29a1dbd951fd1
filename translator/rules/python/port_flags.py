"""Gives the compilers that Python runs the options of xlate/flags, spelled out."""

import ast
from collections.abc import Sequence

from translator.rules.common.building.codes import CHECK_BY_HAND
from translator.rules.python.module import Module, argument
from translator.support import port_flags

_FLAGS = port_flags("hip")
# Those that change results. hipRTC compiles for the device alone, and needs no -Xarch_device.
DEVICE_FLAGS = [flag for flag in _FLAGS if flag.startswith("-fno-strict")]


def add_to_parameter(
    module: Module,
    call: ast.Call,
    name: str,
    positions: Sequence[str] = (),
    *,
    flags: Sequence[str] = _FLAGS,
    brackets: str = "[]",
) -> None:
    """`brackets` are those of the kind of sequence that the library takes."""
    if _has_them(module):
        return
    if given := argument(call, name, positions):
        _extend(module, given, flags, brackets)
    else:
        _set(module, call, name, positions, _display(flags, brackets))


def add_to_extension(module: Module, call: ast.Call) -> None:
    """`extra_compile_args` is a list for both compilers, or a dictionary of a list for each."""
    name = "extra_compile_args"
    if _has_them(module):
        return
    given = argument(call, name)
    if not given:
        _set(module, call, name, (), f'{{"cxx": [], "nvcc": {_display(_FLAGS)}}}')
        return
    flow, span = module.flow, module.span(given)
    more = _display(_FLAGS)
    if isinstance(given, ast.Dict) and (lists := flow.entries(given, "nvcc")):
        _extend(module, lists[-1], _FLAGS, "[]")
    elif isinstance(given, ast.Dict):
        module.script.replace(*span, ["{**", span, f', "nvcc": {more}}}'])
    elif isinstance(given, ast.Name) and (
        flow.entries(given, "nvcc") or flow.entries(given, "cxx")
    ):
        own = f'*{given.id}.get("nvcc", ()), '
        module.script.replace(*span, f'{{**{given.id}, "nvcc": {_display(_FLAGS, "[]", own)}}}')
    elif all(isinstance(part, ast.List) for part in flow.parts(given)):
        module.script.replace(*span, ['{"cxx": ', span, ', "nvcc": (', span, f") + {more}}}"])
    else:
        _ask_for_them(module, given)


def _has_them(module: Module) -> bool:
    return DEVICE_FLAGS[0] in module.script.text


def _display(flags: Sequence[str], brackets: str = "[]", first: str = "") -> str:
    return brackets[0] + first + ", ".join(f'"{flag}"' for flag in flags) + brackets[1]


def _extend(module: Module, given: ast.expr, flags: Sequence[str], brackets: str) -> None:
    span = module.span(given)
    if isinstance(given, ast.List | ast.Tuple):
        own = "[]" if isinstance(given, ast.List) else "()"
        module.script.insert(span.end, f" + {_display(flags, own)}")
    else:
        is_name = isinstance(given, ast.Name)
        module.script.insert(span.start, brackets[0] + ("*(" if is_name else "*(("))
        rest = " or ()), " if is_name else ") or ()), "
        module.script.insert(span.end, _display(flags, brackets, rest)[1:])


def _set(module: Module, call: ast.Call, name: str, positions: Sequence[str], value: str) -> None:
    written = dict(zip(positions, call.args, strict=False)) | {
        k.arg: k.value for k in call.keywords
    }
    if name in written:  # as None
        module.script.replace(*module.span(written[name]), value)
    elif None in written:
        _ask_for_them(module, call)
    else:
        module.add_keyword(call, f"{name}={value}")


def _ask_for_them(module: Module, node: ast.expr) -> None:
    message = f"xlate cannot add to these options. hipcc must get {' '.join(_FLAGS)}."
    module.report(CHECK_BY_HAND, node, message)
