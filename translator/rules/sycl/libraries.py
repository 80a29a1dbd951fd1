"""What the tables of Thrust and CUB cannot say by themselves."""

import re

from translator.rules.entries import NO_EQUIVALENT
from translator.rules.references import Reference, find_references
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
    opened = {name.partition("::")[0] for name in (*namespaces.used, *namespaces.aliases.values())}
    if _NAMESPACES.isdisjoint(unit.scan.words) and _NAMESPACES.isdisjoint(opened):
        return
    for reference in list(find_references(unit)):
        if reference.entry.library in _NAMESPACES and reference.name.endswith("::"):
            _report_unlisted_member(unit, reference)
        elif reference.entry.to == _DEVICE_POLICY and is_device_code(unit, reference.span.start):
            # Inside a kernel, Thrust runs the device's policy in the calling thread.
            unit.claim(reference.span.start)
            unit.replace(*reference.span, "xlate::dpl::seq")


def _report_unlisted_member(unit: Unit, namespace: Reference) -> None:
    """The longest key wins, so a member that follows a namespace's own entry is in no table."""
    member = _MEMBER.match(unit.scan.code, namespace.span.end)
    if not member:
        return
    name = namespace.name.removesuffix("::") + "".join(member[0].split())
    if not _ALSO_BUILT_IN.fullmatch(name):
        unit.claim(namespace.span.start)
        message = (
            f"`{name}` has no equivalent in SYCL. Write it with the standard library, oneDPL or "
            "SYCL's group algorithms, or give it an entry with --mappings."
        )
        unit.report(NO_EQUIVALENT, namespace.span.start, message)
