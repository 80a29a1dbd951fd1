"""What every way of verifying shares: the verdict that it fills in, and who hears of that."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from translator.core.errors import XlateError
from translator.core.findings import Code, Finding, Severity
from translator.verify.machine import Machine
from translator.verify.plan import Plan
from translator.verify.processes import Echo
from translator.verify.resources import Kernel, speed_findings
from translator.verify.running import Device
from translator.verify.summaries import kernel_table
from translator.verify.verdict import Outcome, Step, Verdict, outcome_of
from translator.verify.workspace import Workspace

LEFT_OUT = Code("left-out", Severity.NOTE, "A unit is not compiled, or is part of no program.")


class NothingToVerifyError(XlateError):
    """The tree has no unit, or no program to run."""


@dataclass(frozen=True)
class Audience:
    """Who hears of a verification while it goes on."""

    tell: Callable[[str], None] = lambda _: None
    show: Callable[[Sequence[Finding], Path], None] = lambda _findings, _root: None
    echo: tuple[Echo, Echo] | None = None  # for the program's own output


@dataclass
class RecordedTrial:
    workspace: Workspace
    plan: Plan
    machine: Machine
    devices: list[Device]
    scratch: Path
    verdict: Verdict
    audience: Audience

    def _record(self, step: Step | None, findings: Sequence[Finding]) -> bool:
        """Whether the step has passed, as far as these findings go."""
        fresh = sorted(set(findings) - set(self.verdict.found))
        self.verdict.found += fresh
        self.audience.show(fresh, self.verdict.root)
        if step:
            self.verdict.record(step, outcome_of(findings))
        return outcome_of(findings) is Outcome.PASSED

    def _record_kernels(self, kernels: Iterable[Kernel]) -> None:
        if fresh := sorted(set(kernels).difference(self.verdict.kernels)):
            self.verdict.kernels += fresh
            for line in kernel_table(fresh):
                self.audience.tell(line)
            self._record(None, list(speed_findings(self.workspace, fresh)))
