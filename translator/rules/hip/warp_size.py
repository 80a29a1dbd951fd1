"""Keeps the warp size at 32 on the host, as the tables do on the device."""

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.model.expressions import (
    arguments_of,
    bare,
    call_of,
    call_taking,
    callee_name,
    object_of,
    qualifiers_of,
    whole_name,
    with_parentheses,
)
from translator.model.names import family
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.common.run_time_codes import HARDWARE_WARP_SIZE
from translator.rules.hip.own_port import EITHER, has_own_port
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit

WARP_HEADER = "xlate/warp.h"

_PROPERTIES = "cudaDeviceProp"
_ATTRIBUTES = ("cudaDevAttrWarpSize", "CU_DEVICE_ATTRIBUTE_WARP_SIZE")
_QUERIES = ("cudaDeviceGetAttribute", "cuDeviceGetAttribute")
_WARP_STRIPED = ("BlockedToWarpStriped", "WarpStripedToBlocked")
_RISK = "is 64 on some AMD GPUs, but the translated kernels have warps of 32 lanes."


@rule(words=["warpSize"], phase=Phase.CLAIM, codes=[UNSUPPORTED_FEATURE])
def keep_property_at_32(unit: Unit) -> None:
    for offset, _, nodes in unit.model.occurrences(["warpSize"]):
        members = [each for each in nodes if object_of(each) or any(qualifiers_of(each))]
        if not members:
            continue
        unit.claim(offset)
        properties = [each for each in members if _may_be_property(unit, each)]
        is_done = unit.is_argument_of(EITHER, offset) or unit.is_argument_of("void", offset)
        if properties and unit.options.warp == "logical" and not is_done:
            _replace_property(unit, offset, properties)


def _after_cast(unit: Unit, owner: Node | None) -> Node | None:
    """In `(T)(*p).warpSize`, which the grammar reads as a call, the object is `(*p)`."""
    called = owner.child("function") if owner else None
    if not owner or not called or called.kind != "parenthesized_expression":
        return None
    return owner.child("arguments") if unit.model.is_type(bare(called)) else None


def _may_be_property(unit: Unit, name: Node) -> bool:
    model, owner, access = unit.model, object_of(name), whole_name(name)
    record: Type | Unknown
    if _after_cast(unit, owner):
        record = Unknown("a cast hides it")
    elif owner:
        record = model.type_of_object(access, owner)
    else:
        record = model.named_type(qualifiers_of(name)[-1] or name)
    if isinstance(record, Type):
        own = record.declaration
        classes = family(own) if own and not model.members_named(own, name.text) else ()
        types = [record, *(base for each in classes for base in model.bases_of(each))]
        return any(isinstance(each, Type) and each.name == _PROPERTIES for each in types)
    # The helper goes by the type, so it can stand wherever a member is only read.
    is_read = owner and not call_of(name) and not model.change_through(access)
    return bool(is_read) and not unit.is_c and _may_use_cuda(unit)


def _may_use_cuda(unit: Unit) -> bool:
    index, view = unit.context.index, unit.view
    return (
        unit.is_for_nvcc
        or bool(view.missing_includes)
        or any(index.summaries[e].native is False for e in {*view.files, *index.roots(unit.path)})
        or any("cuda" in each.lower() for each in view.external_includes)
    )


def _replace_property(unit: Unit, offset: int, names: list[Node]) -> None:
    model, access, owner = unit.model, whole_name(names[0]), object_of(names[0])
    changes = list(filter(None, (model.change_through(whole_name(each)) for each in names)))
    if any(each.kind in ("assignment_expression", "update_expression") for each in changes):
        return
    whole = model.span_of(access, at=offset) or model.span_of(with_parentheses(access), at=offset)
    holder = model.span_of(owner, at=offset) if owner else None
    inner = _after_cast(unit, owner)
    if whole and inner and (holder := model.span_of(inner, at=offset)):
        whole = Span(holder.start, whole.end)
    is_plain = whole and holder and whole.start == holder.start
    is_certain = owner and isinstance(model.type_of_object(access, owner), Type)
    new: list[Piece]
    if not whole or (unit.is_c and changes) or not (is_plain or (is_certain and not changes)):
        message = f"A device's `warpSize` {_RISK} Name it as `properties.warpSize`, or use 32."
        unit.report(UNSUPPORTED_FEATURE, offset, message)
        return
    if unit.is_c:
        new = ["32 /* the logical warp size */"]
    elif not is_plain or not holder:  # a macro puts the object and the member together
        new = ["(void(", whole, "), xlate::warp_size)"]
        unit.include(WARP_HEADER, for_offset=offset)
    else:
        is_kept = any(each.kind != "call_expression" for each in changes)
        helper = "xlate::warp_size_in(" if is_kept else "xlate::warp_size_of("
        new = [helper + "*" * (access.operator == "->"), holder, ")"]
        if access.operator == "->" and not is_certain and model.file.has_in_sight("operator"):
            new = [f"{helper}*xlate::behind_arrow(", holder, "))"]  # its class may have no `*`
        unit.include(WARP_HEADER, for_offset=offset)
    if has_own_port(unit):
        new = [f"{EITHER}(({unit.scan.at(whole)}), (", *new, "))"]
        unit.include("xlate/own_port.h", for_offset=offset)
    unit.replace(*whole, new)


@rule(words=[*_QUERIES, *_ATTRIBUTES], codes=[HARDWARE_WARP_SIZE])
def keep_attribute_at_32(unit: Unit) -> None:
    """A query whose attribute is chosen at run time may ask for this one too."""
    model, helped = unit.model, set[Node]()
    if unit.options.warp != "logical" or not unit.model.has_in_program(_ATTRIBUTES):
        return
    for call in () if unit.is_c else model.calls_to(_QUERIES):
        arguments, called = arguments_of(call), call.child("function")
        attribute = bare(arguments[1]) if len(arguments) == 3 else None
        is_other = attribute and attribute.kind == "identifier" and model.is_outside(attribute)
        if not attribute or not called or (is_other and attribute.text not in _ATTRIBUTES):
            continue
        if unit.ownership.is_own(callee_name(call), call.site):
            continue
        name, first = model.span_of(called), model.span_of(arguments[0])
        if name and first and unit.scan.code[name.end : first.start].strip() == "(":
            gap = Span(unit.scan.code.index("(", name.end) + 1, first.start)
            unit.replace(name.start, first.start, ["xlate::query_warp_size(", name, ", ", gap])
            unit.include(WARP_HEADER, for_offset=name.start)
        else:
            _report_attribute(unit, attribute)
        helped.add(attribute)
    for attribute in model.outside_uses(_ATTRIBUTES):
        taken = call_taking(attribute)
        found = model.callees(taken[0]) if taken and attribute not in helped else None
        if isinstance(found, Unknown) or found == [] or (unit.is_c and taken):
            _report_attribute(unit, attribute)


def _report_attribute(unit: Unit, attribute: Node) -> None:
    message = f"The answer to this query {_RISK} Use 32 wherever it sizes their blocks or arrays."
    unit.report(HARDWARE_WARP_SIZE, attribute.site, message)


@rule(words=_WARP_STRIPED, codes=[UNSUPPORTED_FEATURE])
def report_warp_striped_exchanges(unit: Unit) -> None:
    for name in unit.model.named(_WARP_STRIPED) if unit.options.warp == "logical" else ():
        found = unit.model.resolve(name)
        if object_of(name) and (isinstance(found, Unknown) or not found):
            unit.report(
                UNSUPPORTED_FEATURE,
                name.site,
                f"hipCUB's `{name.text}` stripes across the hardware's 64 lanes, not across 32. "
                "Use the striped order of the whole block, or a WarpExchange in each warp.",
            )
