"""Keeps the warp size at 32 on the host, as the tables do on the device."""

import re

from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.lexer import token_after, token_before
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.frontend.source import suffix_of
from translator.model.regions import Region
from translator.rules.common.references import qualifier_before
from translator.rules.definitions import declared_type, is_member_through_macro
from translator.rules.hip.warp_operands import is_written, operand_start
from translator.rules.unit import Unit

HARDWARE_WARP_SIZE = Code(
    "hardware-warp-size",
    Severity.WARNING,
    "The hardware's warp size reaches code whose warps are kept at 32 lanes.",
)

WARP_HEADER = "xlate/warp.h"
# Names that programs give the number of lanes in a warp.
WARP_SIZE_NAME = (
    r"(?i:\w*(?:warp_?(?:size|sz|width|len|length|threads|lanes)|(?:threads|lanes)_?per_?warp)\w*"
    r"|k?_?warp|(?:k|n|num)_?lanes)"
)

_ATTRIBUTES = ("cudaDevAttrWarpSize", "CU_DEVICE_ATTRIBUTE_WARP_SIZE")
_QUERIES = ("cudaDeviceGetAttribute", "cuDeviceGetAttribute")
_WARP_STRIPED = ("BlockedToWarpStriped", "WarpStripedToBlocked")
_TEMPLATE_PARAMETER = regex(r"\btemplate\s*<[^;{(]*?\w\s+warpSize\s*[,=>][^;{]*[;{]")


def apply(unit: Unit) -> None:
    has_own_member = project_has_member(unit)
    templates = templates_with_parameter(unit.scan)
    for offset in unit.scan.offsets("warpSize"):
        if unit.scan.is_member(offset):
            if unit.options.warp == "logical" and unit.regions.at(offset) <= Region.DEAD:
                _replace_property(unit, offset, has_own_member=has_own_member)
        elif offset not in unit.claimed and _names_the_property(unit, offset):
            unit.claim(offset)
            if unit.options.warp == "logical":
                message = (
                    "A device's `warpSize` is 64 on some AMD GPUs, but the translated kernels have "
                    "warps of 32 lanes. Use 32 wherever this sizes their blocks or arrays."
                )
                unit.report(HARDWARE_WARP_SIZE, offset, message)
        elif any(start <= offset < end for start, end in templates) or not may_be_builtin(
            unit, offset, has_own_member=has_own_member
        ):
            unit.claim(offset)
    if unit.options.warp == "logical":
        _replace_attribute_queries(unit)
        _report_warp_striped_exchanges(unit)


def _names_the_property(unit: Unit, offset: int) -> bool:
    """With no object at hand: through a macro, or as a pointer to the member."""
    if qualifier_before(unit, offset) == "cudaDeviceProp":
        return True
    return "cudaDeviceProp" in unit.scan.words and is_member_through_macro(unit, offset)


def project_has_member(unit: Unit) -> bool:
    return any(each.in_class for _, each in unit.view.declarations.get("warpSize", ()))


def templates_with_parameter(scan: Scan) -> list[Span]:
    """The extent of each template that has a parameter named `warpSize`."""
    spans = []
    may_have_one = "warpSize" in scan.words and "template" in scan.words
    for match in _TEMPLATE_PARAMETER.finditer(scan.code) if may_have_one else ():
        spans.append(Span(match.start(), scan.brackets.partner(match.end() - 1) or match.end()))
    return spans


def may_be_builtin(unit: Unit, offset: int, *, has_own_member: bool) -> bool:
    """An inherited member, or one in an initialiser list, has no declaration in scope to show."""
    scan, end = unit.scan, offset + len("warpSize")
    if is_written(scan, offset, end) or token_after(scan.code, end)[0] in ("(", "{"):
        return False
    function = scan.scopes.function_at(offset) if has_own_member else None
    # Qualifiers of device code are spelled with underscores, or hidden in a macro.
    return not function or bool(re.search(r"\b(?:__\w+|[A-Z_]{2,})\b", scan.at(function.head)))


def _replace_property(unit: Unit, offset: int, *, has_own_member: bool) -> None:
    scan, end = unit.scan, offset + len("warpSize")
    access, access_start = token_before(scan.code, offset)
    start = operand_start(scan, access_start)
    if start is None or is_written(scan, start, end) or token_after(scan.code, end)[0] == "(":
        return
    owner = scan.code[start:access_start].strip()
    owner_type = declared_type(scan, owner, start) if owner.isidentifier() else None
    is_known = owner_type is not None and not owner_type.startswith("auto")
    if owner == "this" or (has_own_member and is_known and _is_projects(unit, owner_type or "")):
        return
    if not _may_use_cuda(unit):
        return
    if _is_c(unit):
        if not has_own_member or "cudaDeviceProp" in (owner_type or ""):
            unit.replace(start, end, "32 /* the logical warp size */")
        return
    # The function goes by the type, and gives any other structure's member as it is.
    opening = "xlate::warp_size_of(" + "*" * (access == "->")
    unit.replace(start, end, [opening, Span(start, access_start), ")"])
    unit.include(WARP_HEADER, for_offset=offset)


def _may_use_cuda(unit: Unit) -> bool:
    """A program with nothing of CUDA's in sight means a member of its own."""
    index, vocabulary = unit.context.index, unit.context.vocabulary
    files = {*unit.view.files, *index.roots(unit.path)}
    return (
        any(suffix_of(each) in (".cu", ".cuh") for each in files)
        or any(index.summaries[each].native is False for each in files)
        or any(map(vocabulary.has_header, unit.view.external_includes))
        or any("cuda" in each.lower() for each in unit.view.external_includes)
        or bool(unit.view.missing_includes or unit.scan.words_like(r"\w*(?i:cuda)\w*"))
    )


def _is_projects(unit: Unit, type_name: str) -> bool:
    classes = {each.path[-1:] for _, each in unit.view.declarations.get("warpSize", ())}
    return any((word,) in classes for word in re.findall(r"\w+", type_name))


def _is_c(unit: Unit) -> bool:
    return any(suffix_of(root) == ".c" for root in unit.context.index.roots(unit.path))


def _replace_attribute_queries(unit: Unit) -> None:
    scan = unit.scan
    for offset, attribute in unit.uses(_ATTRIBUTES):
        if token_before(scan.code, offset)[0] in ("case", "==", "!="):
            continue
        opening = scan.brackets.enclosing(offset)
        query, start = token_before(scan.code, opening or 0)
        if opening is None or query not in _QUERIES or _is_c(unit):
            unit.report(
                HARDWARE_WARP_SIZE,
                offset,
                f"A query of `{attribute}` gives 64 on some AMD GPUs, but the translated kernels "
                "have warps of 32 lanes. Use 32 wherever the answer sizes their blocks or arrays.",
            )
        else:
            name = Span(start, start + len(query))
            unit.replace(start, opening + 1, ["xlate::query_warp_size(", name, ", "])
            unit.include(WARP_HEADER, for_offset=offset)


def _report_warp_striped_exchanges(unit: Unit) -> None:
    for offset, name in unit.scan.find(_WARP_STRIPED):
        if unit.scan.is_member(offset):
            unit.report(
                HARDWARE_WARP_SIZE,
                offset,
                f"hipCUB's `{name}` stripes across the hardware's 64 lanes, not across 32. "
                "Use the striped order of the whole block, or a WarpExchange in each warp.",
            )
