"""C++ that nvcc accepts and clang does not."""

import re

from translator.frontend.lexer import token_after, token_before, words_in
from translator.frontend.patterns import regex
from translator.frontend.source import suffix_of
from translator.rules.definitions import declared_type, is_device_only, template_parameters
from translator.rules.references import qualifier_before
from translator.rules.unit import Unit

_BLANKS = regex(r"[ \t]*")
_MEMBER_TEMPLATE_CALL = regex(r"(::|\.|->)\s*(\w+<[\w\s,:*+-]*>)\s*\(")
_CLASSIFIERS = ("isnan", "isinf", "isfinite", "signbit")
_HOST_MATH = [
    name + suffix
    for name in (
        *("rsqrt", "rcbrt", "sinpi", "cospi", "sincospi"),
        *("erfcx", "erfinv", "erfcinv", "normcdf", "normcdfinv"),
    )
    for suffix in ("", "f")
]


def apply(unit: Unit) -> None:
    if suffix_of(unit.path) == ".c":
        return
    _remove_register(unit)
    _remove_stray_unrolls(unit)
    for _, end in unit.scan.strings:
        if unit.scan.code.startswith(("PRI", "SCN"), end):  # clang reads "%"PRIu64 as a suffix
            unit.insert(end, " ")
    _convert_whole_indices(unit)
    if "template" in unit.scan.words:
        _mark_dependent_templates(unit)
    if any(suffix_of(root) in (".cu", ".cuh") for root in unit.context.index.roots(unit.path)):
        _declare_host_math(unit)


def _remove_register(unit: Unit) -> None:
    scan = unit.scan
    for offset in scan.offsets("register"):
        end = offset + len("register")
        macro = scan.macro_at(offset)
        is_macro_name = macro is not None and macro.name == "register"
        # `register int r asm("r0")` needs the keyword, and clang allows it there.
        is_pinned = re.search(r"\b_*asm_*\b", scan.code[end : scan.code.find(";", end)])
        if not is_macro_name and not is_pinned and (blanks := _BLANKS.match(scan.text, end)):
            unit.replace(offset, blanks.end(), "")


def _remove_stray_unrolls(unit: Unit) -> None:
    """nvcc ignores `#pragma unroll` where no loop follows."""
    scan = unit.scan
    for offset in scan.offsets("unroll"):
        directive = scan.directive_at(offset)
        if not directive or directive.kind != "pragma" or directive.body.start != offset:
            continue
        following, start = token_after(scan.code, directive.end)
        # Anything else could be a macro for a loop.
        is_declaration = (
            following.isidentifier()
            and following != "do"
            and token_after(scan.code, start + len(following))[0].isidentifier()
        )
        if following in ("if", "{", "}") or (is_declaration and not following.isupper()):
            unit.insert(directive.start, "// ")


def _convert_whole_indices(unit: Unit) -> None:
    """CUDA's `threadIdx` is a `uint3`. HIP's only converts to `dim3`."""
    scan = unit.scan
    for offset, name in unit.uses(["threadIdx", "blockIdx"]) if "uint3" in scan.words else ():
        if token_after(scan.code, offset + len(name))[0] not in (";", ",", ")"):
            continue
        opening = scan.brackets.enclosing(offset)
        receiver = scan.code[scan.scopes.statement_start(offset) : offset]
        if opening is not None and scan.code[opening] == "(":
            callee = token_before(scan.code, opening)[0]
            first = next(iter(scan.offsets(callee)), opening)
            parameters = scan.call_after(first + len(callee))
            receiver = callee + (
                scan.code[parameters.open : parameters.close] if parameters else ""
            )
        if "uint3" in receiver and qualifier_before(unit, offset) is None:
            unit.replace(offset, offset + len(name), f"make_uint3({name}.x, {name}.y, {name}.z)")


def _mark_dependent_templates(unit: Unit) -> None:
    """In `Traits<T>::load<4>(p)`, nvcc guesses that `load` is a template; clang must be told."""
    scan = unit.scan
    for call in _MEMBER_TEMPLATE_CALL.finditer(scan.statements):
        owner = re.search(
            r"\w+(?:<[^;(){}]*>)?$", scan.statements[max(call.start() - 200, 0) : call.start()]
        )
        if not owner:
            continue
        owner_type = owner[0] if call[1] == "::" else declared_type(scan, owner[0], call.start())
        if words_in(owner_type or "") & template_parameters(scan, call.start()):
            unit.insert(call.start(2), "template ")


def _declare_host_math(unit: Unit) -> None:
    scan = unit.scan
    for offset, name in unit.uses([*_CLASSIFIERS, *_HOST_MATH]):
        is_call = token_after(scan.code, offset + len(name))[0] == "("
        if not is_call or is_device_only(unit, offset) or qualifier_before(unit, offset):
            continue
        if name in _HOST_MATH:
            unit.include("xlate/host_math.h", for_offset=offset)
        elif "math.h" not in unit.view.external_includes:
            unit.include("math.h", for_offset=offset)
