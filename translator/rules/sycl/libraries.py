"""What the tables of Thrust and CUB cannot say by themselves."""

import re

from translator.core.spans import Span
from translator.frontend.lexer import skip_space
from translator.frontend.scan import Scan
from translator.rules.common.entries import NO_EQUIVALENT
from translator.rules.common.references import Reference, find_references, qualifier_before
from translator.rules.sycl.device_code import is_device_code
from translator.rules.unit import Unit

_NAMESPACES = frozenset({"thrust", "cub"})
_MEMBER = re.compile(r"(?:\s*::\s*\w+)+")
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


def apply(unit: Unit) -> None:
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
    elif to and (arguments := _template_arguments(unit.scan, end)):
        if name.startswith("cub::Device"):
            # They only repeat the types of the arguments, and the counterpart has others.
            unit.replace(*arguments, "")
        elif name in _VECTORS and unit.scan.brackets.split(arguments.start + 1, arguments.end)[1:]:
            advice = "Remove it, or use a std::vector with sycl::usm_allocator."
            unit.report(NO_EQUIVALENT, start, f"`{to}` takes no allocator. {advice}")


def _template_arguments(scan: Scan, offset: int) -> Span | None:
    opening = skip_space(scan.code, offset)
    if not scan.code.startswith("<", opening):
        return None
    end = scan.brackets.template_end(opening, len(scan.code))
    return Span(opening, end) if end else None


def _is_ours(namespace: str) -> bool:
    return namespace.partition("::")[0] in _NAMESPACES


def _report_member(unit: Unit, qualifier: Span, namespace: str) -> None:
    """The longest key wins, so what follows a namespace that matched by itself is in no table."""
    member = _MEMBER.match(unit.scan.code, qualifier.end)
    name = namespace + "".join(member[0].split()) if member else ""
    if name and not _ALSO_BUILT_IN.fullmatch(name):
        unit.claim(qualifier.start)
        message = (
            f"`{name}` has no equivalent in SYCL. Write it with the standard library, oneDPL or "
            "SYCL's group algorithms, or give it an entry with --mappings."
        )
        unit.report(NO_EQUIVALENT, qualifier.start, message)
