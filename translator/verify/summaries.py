"""Words a verdict: the closing line, the tables, and the report's section."""

from collections import Counter
from collections.abc import Mapping, Sequence

from translator.emitters.terminal import count, printable
from translator.verify.resources import Kernel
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
_MOST_KERNEL_ROWS = 24
_LONGEST_KERNEL_NAME = 60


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


def kernel_table(kernels: Sequence[Kernel]) -> list[str]:
    """A large project's table has only the kernels that are likeliest to be slow."""
    worst = sorted(kernels, key=lambda each: (not each.is_slow, each.usage.waves))
    rows = [("gpu", "vgprs", "sgprs", "spills", "scratch", "shared", "waves/simd", "kernel")]
    for _, _, name, arch, usage in sorted(worst[:_MOST_KERNEL_ROWS]):
        accumulators = f"+{usage.accumulators}" if usage.accumulators else ""
        cut = name if len(name) <= _LONGEST_KERNEL_NAME else f"{name[:_LONGEST_KERNEL_NAME]}..."
        rows.append(
            (
                arch,
                f"{usage.vector_registers}{accumulators}",
                f"{usage.scalar_registers}",
                f"{usage.vector_spills}",
                f"{usage.scratch_bytes}",
                f"{usage.shared_bytes}",
                f"{usage.waves}",
                cut,
            )
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join([*map(str.rjust, row[:-1], widths), row[-1]]) for row in rows]
    if left_out := len(worst[_MOST_KERNEL_ROWS:]):
        lines.append(f"A --report has {count(left_out, 'more row')}.")
    return lines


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
        "kernels": [
            {"name": name, "path": path, "line": line, "arch": arch, **usage._asdict()}
            for path, line, name, arch, usage in sorted(verdict.kernels)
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
        first = next(iter(verdict.obstacles), None)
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
