"""Device code that crosses from one unit to another must be marked `SYCL_EXTERNAL` in both."""

import re

from translator.frontend.lexer import words_in
from translator.frontend.scopes import Kind
from translator.rules.sycl.device_code import device_code
from translator.rules.sycl.functions import Function, functions_in, functions_named
from translator.rules.unit import Unit

_INLINE = frozenset({"inline", "__inline__", "__forceinline__", "constexpr"})


def apply(unit: Unit) -> None:
    for qualifier in ("__global__", "__device__"):
        for function in functions_in(unit, unit.scan, qualifier):
            if _crosses_units(unit, function, qualifier):
                unit.insert(function.qualifier, "SYCL_EXTERNAL ")


def _crosses_units(unit: Unit, function: Function, qualifier: str) -> bool:
    if function.body:
        return is_declared_elsewhere(unit, function.name) and _is_visible(unit, function)
    if not function.is_prototype or function.is_instantiation or not _is_visible(unit, function):
        return False
    # A definition inherits the mark from its declaration.
    return not any(
        other.body and other.owner == function.owner
        for scan in unit.scans_with(function.name)
        for other in functions_named(unit, scan, function.name, qualifier)
    ) and not _is_defined_without_qualifier(unit, function)


def _is_defined_without_qualifier(unit: Unit, function: Function) -> bool:
    for scan in unit.scans_with(function.name):
        for offset in scan.offsets(function.name):
            call = scan.call_after(offset + len(function.name))
            after = scan.statements[call.close + 1 : call.close + 40] if call else ""
            if re.match(r"\s*(?:const\s*)?[{:]", after) and not scan.scopes.function_at(offset):
                return True
    return False


def _is_visible(unit: Unit, function: Function) -> bool:
    """Whether another unit could name it."""
    words = device_code(unit).expanded(function.head)
    scopes = list(unit.scan.scopes.around(function.offset))
    is_unnamed = any(
        not scope.name and "namespace" in words_in(unit.scan.at(scope.head)) for scope in scopes
    )
    in_class = bool(scopes) and scopes[0].kind is Kind.CLASS
    is_inline = bool(words & _INLINE) or (in_class and function.body is not None)
    is_static = "static" in words and not in_class
    return not (is_unnamed or is_static or is_inline or "##" in function.name)


def is_declared_elsewhere(unit: Unit, name: str) -> bool:
    """Whether a file out of sight declares the function or variable, and does not define it."""
    return not unit.context.index.importers.get(name, set()).issubset(unit.view.files)
