"""HIP has `<<<...>>>` too, but clang takes neither spaced brackets nor launches from a kernel."""

from translator.findings import Code, Severity
from translator.rules.entries import UNSUPPORTED_FEATURE
from translator.rules.unit import Unit

UNCLOSED_LAUNCH = Code("unclosed-launch", Severity.ERROR, "A launch has no closing `>>>`.")


def apply(unit: Unit) -> None:
    scan = unit.scan
    for launch in unit.launches:
        for brackets, joined in ((launch.opening, "<<<"), (launch.closing, ">>>")):
            if brackets and scan.text[brackets.start : brackets.end] != joined:
                between = scan.text[brackets.start : brackets.end]
                for bracket in reversed([i for i, c in enumerate(scan.at(brackets)) if c in "<>"]):
                    between = between[:bracket] + between[bracket + 1 :]
                unit.replace(*brackets, joined + between.strip(" \t"))
        if not launch.closing and not scan.directive_at(launch.opening.start):
            unit.report(UNCLOSED_LAUNCH, launch.opening.start, "This launch needs its `>>>`.")
        function = scan.scopes.function_at(launch.opening.start)
        head = scan.at(function.head) if function else ""
        if "__global__" in head or ("__device__" in head and "__host__" not in head):
            message = (
                "A kernel launches a kernel here (dynamic parallelism), which HIP cannot. Launch "
                "it from the host, or have this kernel do the work in a loop or from a queue."
            )
            unit.report(UNSUPPORTED_FEATURE, launch.kernel.start, message)
