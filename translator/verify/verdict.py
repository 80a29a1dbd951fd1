"""What a verification found."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from translator.core.findings import Category, Finding, Severity
from translator.core.options import Options
from translator.engine import Translation
from translator.verify.processes import Finished
from translator.verify.resources import Kernel


class Step(StrEnum):
    TRANSLATED = "translated"
    COMPILED = "compiled"
    LINKED = "linked"
    RAN = "ran"
    COMPARED = "compared"


class Outcome(StrEnum):
    """From best to worst."""

    PASSED = "passed"
    UNCHECKED = "unchecked"  # this machine lacks something; that is neither a pass nor a failure
    FAILED = "failed"


class Run(NamedTuple):
    program: str
    on_gpu: bool
    device: str  # for people
    wave: int
    finished: Finished


def outcome_of(findings: Iterable[Finding]) -> Outcome:
    """Among verify's own findings, an error is a failure, and a warning is a check not made.

    Advice on speed is neither.
    """
    severities = {each.severity for each in findings if each.category is Category.CORRECTNESS}
    if Severity.ERROR in severities:
        return Outcome.FAILED
    return Outcome.UNCHECKED if Severity.WARNING in severities else Outcome.PASSED


@dataclass
class Verdict:
    root: Path
    options: Options
    files: list[Translation]
    announced: list[Finding]  # by the translation
    found: list[Finding] = field(default_factory=list)  # by compiling and running
    steps: dict[Step, Outcome] = field(default_factory=dict)  # only those that were reached
    runs: list[Run] = field(default_factory=list)
    kernels: list[Kernel] = field(default_factory=list)
    failures_of_original: list[Finding] = field(default_factory=list)  # known after comparing

    def record(self, step: Step, outcome: Outcome) -> None:
        """A step that is taken several times keeps its worst outcome."""
        self.steps[step] = _worst([outcome, self.steps.get(step, outcome)])

    @property
    def outcome(self) -> Outcome:
        return _worst([Outcome.PASSED, *self.steps.values()])

    @property
    def findings(self) -> list[Finding]:
        return sorted({*self.announced, *self.found})

    @property
    def failures(self) -> list[Finding]:
        return [each for each in self.found if each.severity is Severity.ERROR]

    @property
    def obstacles(self) -> list[Finding]:
        """What kept a step from passing, with the translation's errors first."""
        errors = [each for each in self.announced if each.severity is Severity.ERROR]
        return errors + [each for each in self.found if outcome_of([each]) is not Outcome.PASSED]

    @property
    def unannounced(self) -> list[Finding]:
        """The failures at lines that the translation gave no warning or error for."""
        if Step.TRANSLATED not in self.steps:
            return []
        warned = {
            (each.path, each.line)
            for each in self.announced
            if each.severity is not Severity.NOTE and each.category is Category.CORRECTNESS
        }
        # What goes wrong in the original too is not the translation's to announce.
        inherited = {(each.path, each.line, each.code) for each in self.failures_of_original}
        unwarned = (each for each in self.failures if (each.path, each.line) not in warned)
        return [each for each in unwarned if (each.path, each.line, each.code) not in inherited]

    @property
    def is_silent_failure(self) -> bool:
        """It fails, though the translation had no error, and no warning at a line that fails."""
        is_translated = self.steps.get(Step.TRANSLATED) is Outcome.PASSED
        return is_translated and bool(self.failures) and self.failures == self.unannounced


def _worst(outcomes: Iterable[Outcome]) -> Outcome:
    return max(outcomes, key=list(Outcome).index)
