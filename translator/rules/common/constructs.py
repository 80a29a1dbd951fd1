"""One error for each construct and kernel, however many names it is made of."""

from collections import defaultdict

from translator.core.findings import Finding
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit

# As the tables' `feature` and `constructs` name them.
_REPORTED_ONCE = frozenset(
    {"CUTLASS", "the tensor memory accelerator", "thread block clusters", "wgmma", "tcgen05"}
)
_MOST_LINES_LISTED = 8


@rule(phase=Phase.SUMMARY)
def one_error_for_each_construct(unit: Unit) -> None:
    """All that lies outside the file's kernels, such as includes and helpers, is one more."""
    groups: dict[tuple[str, object], list[Finding]] = defaultdict(list)
    for finding, (construct, offset) in unit.constructs.items():
        if construct in _REPORTED_ONCE:
            groups[construct, _kernel_at(unit, offset)].append(finding)
    for findings in groups.values():
        first, *others = sorted(findings)
        lines = [str(each) for each in sorted({each.line for each in others} - {first.line})]
        unit.findings.difference_update(findings)
        if lines:
            listed = ", ".join(lines[:_MOST_LINES_LISTED])
            more = len(lines) - _MOST_LINES_LISTED
            rest = f"line{'s' * (len(lines) > 1)} {listed}" + f" and {more} more" * (more > 0)
            first = first._replace(message=f"{first.message} The same goes for {rest}.")
        unit.findings.add(first)


def _kernel_at(unit: Unit, offset: int) -> object:
    function = unit.model.function_at(offset)
    while function and not unit.model.is_kernel(function):
        outer = function.statement.parent
        function = unit.model.function_around(outer) if outer else None
    return function and function.node.site
