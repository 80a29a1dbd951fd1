"""Words a verdict: the closing line, the table of `--each`, and the report's section."""

from collections import Counter
from collections.abc import Mapping, Sequence

from translator.core.findings import Severity
from translator.emitters.terminal import count, printable
from translator.verify.verdict import Outcome, Step, Verdict

_CELLS = {Outcome.PASSED: "yes", Outcome.FAILED: "NO", Outcome.UNCHECKED: "?", None: "-"}
_HEADLINES = {
    Outcome.PASSED: "Verified",
    Outcome.FAILED: "Verification failed",
    Outcome.UNCHECKED: "Not fully verified",
}
_PHRASES = {
    Step.TRANSLATED: ("translated", "not all translated", "not translated"),
    Step.COMPILED: ("compiled for the GPU", "does not compile", "NOT compiled for the GPU"),
    Step.LINKED: ("linked", "does not link", "NOT linked"),
    Step.RAN: ("ran", "failed when run", "NOT run"),
    Step.COMPARED: ("prints what the original does", "prints other results", "NOT compared"),
}


def closing_line(verdict: Verdict) -> str:
    parts = []
    for step in filter(verdict.steps.__contains__, Step):
        passed, failed, unchecked = _PHRASES[step]
        outcome = verdict.steps[step]
        phrase = {Outcome.PASSED: passed, Outcome.FAILED: failed}.get(outcome, unchecked)
        if verdict.options.target == "sycl":
            phrase = phrase.removesuffix(" for the GPU")  # that happens when the program starts
        if step is Step.RAN and outcome is Outcome.PASSED:
            phrase += " on " + " and ".join(dict.fromkeys(run.device for run in verdict.runs))
        elif step is Step.RAN and outcome is Outcome.FAILED and not verdict.runs:
            phrase = "does not build for the CPU"
        parts.append(phrase)
    return f"{_HEADLINES[verdict.outcome]}: {', '.join(parts)}."


def report_section(verdict: Verdict) -> dict[str, object]:
    return {
        "outcome": verdict.outcome,
        "steps": verdict.steps,
        "runs": [
            {
                "program": run.program,
                "on": "gpu" if run.on_gpu else "cpu",
                "device": run.device,
                "wave": run.wave,
                "status": run.finished.status,
                "timed_out": run.finished.timed_out,
                "seconds": round(run.finished.seconds, 3),
            }
            for run in verdict.runs
        ],
        "unannounced": [finding._asdict() for finding in verdict.unannounced],
    }


class Table:
    """Its rows are printed as they come, since a large collection takes hours."""

    def __init__(self, names: Sequence[str], steps: Sequence[Step]) -> None:
        self._steps = steps
        self._width = max(map(len, ["program", *names]))

    def _line(self, name: str, cells: Sequence[object], rest: str = "") -> str:
        widths = [max(len(title), 7) for title in (*self._steps, "unannounced")]
        columns = [f"{cell!s:{width}}" for cell, width in zip(cells, widths, strict=True)]
        return printable("  ".join([name.ljust(self._width), *columns, rest]).rstrip())

    def heading(self) -> str:
        return self._line("program", [*self._steps, "unannounced"], "first obstacle")

    def row(self, name: str, verdict: Verdict) -> str:
        cells = [_CELLS[verdict.steps.get(step)] for step in self._steps]
        errors = [each for each in verdict.announced if each.severity is Severity.ERROR]
        others = [each for each in verdict.found if each.severity is not Severity.NOTE]
        first = next(iter([*errors, *others]), None)
        obstacle = f"{first.code} at {first.path}:{first.line}" if first else ""
        return self._line(name, [*cells, _unannounced_lines(verdict)], obstacle)

    def skipped_row(self, name: str, reason: str) -> str:
        return self._line(name, ["-"] * (len(self._steps) + 1), reason)

    def totals(self, verdicts: Mapping[str, Verdict]) -> str:
        passed = Counter(
            step
            for verdict in verdicts.values()
            for step, outcome in verdict.steps.items()
            if outcome is Outcome.PASSED
        )
        cells = [f"{passed[step]}/{len(verdicts)}" for step in self._steps]
        return self._line("total", [*cells, sum(map(_unannounced_lines, verdicts.values()))])


def collection_line(verdicts: Mapping[str, Verdict]) -> str:
    outcomes = Counter(verdict.outcome for verdict in verdicts.values())
    silent = sum(verdict.is_silent_failure for verdict in verdicts.values())
    return (
        f"{count(len(verdicts), 'program')}: {outcomes[Outcome.PASSED]} verified, "
        f"{outcomes[Outcome.FAILED]} failed ({silent} with no finding to announce it), "
        f"{outcomes[Outcome.UNCHECKED]} not fully checked on this machine."
    )


def _unannounced_lines(verdict: Verdict) -> int:
    return len({(finding.path, finding.line) for finding in verdict.unannounced})
