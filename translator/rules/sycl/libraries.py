"""What the tables of Thrust and CUB cannot say by themselves."""

import re

from translator.frontend.lexer import Span
from translator.rules.entries import NO_EQUIVALENT
from translator.rules.references import find_references, qualifier_before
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


def apply(unit: Unit) -> None:
    namespaces = unit.view.namespaces
    aliases = {name: meant for name, meant in namespaces.aliases.items() if _is_ours(meant)}
    if not aliases and not any(map(_is_ours, (*namespaces.used, *_NAMESPACES & unit.scan.words))):
        return
    references = list(find_references(unit))
    for reference in references:
        start, end = reference.span
        if reference.entry.library in _NAMESPACES and reference.name.endswith("::"):
            _report_member(unit, reference.span, reference.name.removesuffix("::"))
        elif reference.entry.to == _DEVICE_POLICY and is_device_code(unit, start):
            # Inside a kernel, Thrust runs the device's policy in the calling thread.
            unit.claim(start)
            unit.replace(start, end, "xlate::dpl::seq")
    known = {reference.span.start for reference in references}
    for offset, alias in unit.scan.find(aliases):
        if offset not in known and not qualifier_before(unit, offset):
            _report_member(unit, Span(offset, offset + len(alias)), aliases[alias])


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
