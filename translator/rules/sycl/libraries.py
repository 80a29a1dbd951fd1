"""What the tables of Thrust and CUB cannot say by themselves."""

import re

from translator.core.spans import Span
from translator.model.expressions import (
    arguments_of,
    call_of,
    last_name,
    object_of,
    template_arguments_of,
)
from translator.model.syntax import Node
from translator.model.types import Type
from translator.rules.common.entries import NO_EQUIVALENT
from translator.rules.common.references import Reference, find_references, qualifier_before
from translator.rules.rule import Phase, rule
from translator.rules.sycl.places import is_device_code
from translator.rules.unit import Unit

_NAMESPACES = frozenset({"thrust", "cub"})
# These are in xlate::dpl too. A table that listed them would take the built-ins of the same names
# for Thrust's, wherever its namespace is open.
_ALSO_BUILT_IN = re.compile(
    r"thrust::(?:min|max|abs|arg|conj|norm|polar|proj|a?(?:cos|sin|tan)h?|exp|log|log10|pow|sqrt)"
)
_DEVICE_POLICY = "xlate::dpl::device"
_ALLOCATING = re.compile(
    r"thrust::(?:(?:stable_)?partition|shuffle\w*|set_(?:union|symmetric_difference)\w*)"
)
_VECTORS = frozenset({"thrust::device_vector", "thrust::universal_vector"})
_CONTAINERS = _VECTORS | {"thrust::host_vector"}
_LINKED = ("list", "forward_list", "set", "multiset", "map", "unordered_set", "unordered_map")


@rule(phase=Phase.CLAIM, codes=[NO_EQUIVALENT])
def adapt_thrust_and_cub(unit: Unit) -> None:
    namespaces = unit.view.namespaces
    aliases = {name: meant for name, meant in namespaces.aliases.items() if _is_ours(meant)}
    if not aliases and not any(map(_is_ours, (*namespaces.used, *_NAMESPACES & unit.scan.words))):
        return
    references = list(find_references(unit))
    for reference in references:
        if reference.entry.library in _NAMESPACES:
            _examine(unit, reference)
    known = {reference.span.start for reference in references}
    for offset, alias in unit.scan.find(aliases):
        if offset not in known and not qualifier_before(unit, offset):
            _report_member(unit, Span(offset, offset + len(alias)), aliases[alias])


def _examine(unit: Unit, reference: Reference) -> None:
    name, to, (start, end) = reference.name, reference.entry.to, reference.span
    if name.endswith("::"):
        _report_member(unit, reference.span, name.removesuffix("::"))
    elif to == _DEVICE_POLICY and is_device_code(unit, start):
        # Inside a kernel, Thrust runs the device's policy in the calling thread.
        unit.claim(start)
        unit.replace(start, end, "xlate::dpl::seq")
    elif _ALLOCATING.fullmatch(name) and is_device_code(unit, start):
        message = f"`{to}` needs temporary memory, which a kernel cannot allocate. Write a loop."
        unit.report(NO_EQUIVALENT, start, message)
    elif problem := _unserved_form(unit, reference):
        unit.report(NO_EQUIVALENT, start, problem)
    elif to and (name.startswith("cub::Device") or name in _VECTORS):
        for use in unit.model.nodes_at(end - 1):
            arguments = template_arguments_of(use)
            listed = (
                arguments
                and arguments[0].parent
                and unit.model.span_of(arguments[0].parent, at=start)
            )
            if listed and name not in _VECTORS:
                # They only repeat the types of the arguments, and the counterpart has others.
                unit.claimed.update(range(*listed))
                unit.replace(*listed, "")
            elif arguments[1:] and name in _VECTORS:
                advice = "Remove it, or use a std::vector with sycl::usm_allocator."
                unit.report(NO_EQUIVALENT, start, f"`{to}` takes no allocator. {advice}")


def _unserved_form(unit: Unit, reference: Reference) -> str:
    """The uses of a translated name that its counterpart does not take."""
    model, name = unit.model, reference.name
    is_algorithm = (
        name.startswith("thrust::") and name != "thrust::copy" and name not in _CONTAINERS
    )
    if "RadixSort" not in name and not (is_algorithm and model.file.has_in_sight(*_LINKED)):
        return ""
    for use in model.nodes_at(reference.span.end - 1):
        call = call_of(use)
        given = arguments_of(call) if call else []
        owners = map(
            model.type_of,
            filter(None, (object_of(each) for each in given if each.kind == "call_expression")),
        )
        if is_algorithm and any(
            isinstance(e, Type) and e.name.removeprefix("std::") in _LINKED for e in owners
        ):
            return (
                f"`{reference.entry.to}` needs random access. Copy the elements to a vector first."
            )
        keys = [*map(model.named_type, template_arguments_of(use)[:1]), *map(model.type_of, given)]
        if not is_algorithm and any(
            isinstance(e, Type) and e.declaration and not e.is_enum for e in keys
        ):
            return "SYCL's radix sorts take no decomposer. Use a merge sort, with a comparison."
    return ""


def _is_ours(namespace: str) -> bool:
    return namespace.partition("::")[0] in _NAMESPACES


def _report_member(unit: Unit, qualifier: Span, namespace: str) -> None:
    """The longest key wins, so what follows a namespace that matched by itself is in no table."""
    members = (_members_after(each) for each in unit.model.nodes_at(qualifier.end - 1))
    name = next(("::".join((namespace, *each)) for each in members if each), "")
    if name and not _ALSO_BUILT_IN.fullmatch(name):
        unit.claim(qualifier.start)
        message = (
            f"`{name}` has no equivalent in SYCL. Write it with the standard library, oneDPL or "
            "SYCL's group algorithms, or give it an entry with --mappings."
        )
        unit.report(NO_EQUIVALENT, qualifier.start, message)


def _members_after(scope: Node) -> list[str]:
    """`b` and `c` for the `a` of `a::b::c<int>::d`."""
    found, outer = [], scope.parent if scope.kind == "namespace_identifier" else None
    while outer and outer.kind == "qualified_identifier" and (outer := outer.child("name")):
        part = outer.child("scope") if outer.kind == "qualified_identifier" else outer
        found.append(last_name(part or outer).text)
        if template_arguments_of(last_name(part or outer)):
            break
    return found
