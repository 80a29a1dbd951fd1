"""The counts that tell a reviewer how the port to one target stands."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from translator.reports.causes import Cause, group_by_cause
from translator.reports.folders import group_by_folder
from translator.reports.libraries import BUILD
from translator.reports.model import ChangeRecord, FileRecord, KernelRecord, Report, Verification


@dataclass
class Tally:
    """Of a file, a library or a whole target."""

    name: str
    changes: int = 0
    rewrites: int = 0
    findings: Counter[str] = field(default_factory=Counter)  # by severity

    @property
    def size(self) -> int:
        return self.changes + self.findings.total()

    @property
    def state(self) -> str:
        return next((each for each in ("error", "warning") if self.findings[each]), "clean")


class Folder(NamedTuple):
    name: str
    whole: bool  # with its subfolders, or only the files directly in it
    states: Counter[str]  # of its files

    @property
    def size(self) -> int:
        return self.states.total()


class Step(NamedTuple):
    cause: Cause
    cleared: int  # files that have no error left after this step, given the steps before it


class Overview:
    def __init__(self, report: Report, target: str) -> None:
        self.target = target
        self.records = {each["path"]: each for each in report["files"] if each["target"] == target}
        self.findings = [each for each in report["findings"] if each["target"] == target]
        self.causes = group_by_cause(self.findings)
        edited = [record for record in self.records.values() if record["edits"]]
        self.has_diffs = all("changes" in record for record in edited)

    @cached_property
    def files(self) -> list[Tally]:
        """Those that changed or have findings. The others hold nothing to port."""
        tallies = {
            path: _tally_of(record)
            for path, record in self.records.items()
            if record["edits"] or record["output_path"] != path
        }
        for finding in self.findings:
            path = finding["path"]
            tallies.setdefault(path, Tally(path)).findings[finding["severity"]] += 1
        return [tallies[path] for path in sorted(tallies)]

    @cached_property
    def untouched(self) -> list[str]:
        return sorted(self.records.keys() - {file.name for file in self.files})

    @cached_property
    def states(self) -> Counter[str]:
        return Counter(file.state for file in self.files)

    @cached_property
    def total(self) -> Tally:
        return Tally(
            self.target,
            sum(file.changes for file in self.files),
            sum(file.rewrites for file in self.files),
            Counter(finding["severity"] for finding in self.findings),
        )

    @cached_property
    def libraries(self) -> list[Tally]:
        """Those with the most left to do come first."""
        tallies: dict[str, Tally] = {}
        for record in self.records.values():
            for change in _countable_changes(record):
                tallies.setdefault(change["library"], Tally(change["library"])).changes += 1
        for finding in self.findings:
            if finding["severity"] != "note":
                name = finding["library"]
                tallies.setdefault(name, Tally(name)).findings[finding["severity"]] += 1
        return sorted(
            tallies.values(),
            key=lambda each: (-each.findings["error"], -each.findings["warning"], -each.changes),
        )

    @cached_property
    def folders(self) -> list[Folder]:
        """Those with the most left to do come first."""
        states = {file.name: file.state for file in self.files}
        folders = [
            Folder(name, whole, Counter(states[path] for path in paths))
            for name, whole, paths in group_by_folder(list(states))
        ]
        return sorted(folders, key=lambda f: (-f.states["error"], -f.states["warning"], -f.size))

    def causes_of(self, severity: str) -> list[Cause]:
        return [cause for cause in self.causes if cause.severity == severity]

    def first_steps(self, limit: int) -> list[Step]:
        """At each step, the cause whose remedy leaves the most files with no error.

        Build files come last, since a library can leave them only once the code does without it.
        """
        causes = {cause.id: cause for cause in self.causes_of("error")}
        obstacles = defaultdict(set)
        for cause in causes.values():
            for path in cause.paths:
                obstacles[path].add(cause.id)
        steps: list[Step] = []
        while causes and len(steps) < limit:
            last = Counter(min(left) for left in obstacles.values() if len(left) == 1)
            in_code = [key for key, cause in causes.items() if cause.example["library"] != BUILD]
            best = causes.pop(max(in_code or causes, key=last.__getitem__))
            steps.append(Step(best, last[best.id]))
            for path in best.paths:
                obstacles[path].remove(best.id)
        return steps

    @property
    def most_rewritten(self) -> Tally:
        return max(self.files, key=lambda file: (file.rewrites, file.changes))


def _tally_of(record: FileRecord) -> Tally:
    if "changes" not in record:
        return Tally(record["path"], record["edits"])
    kinds = Counter(change["kind"] for change in _countable_changes(record))
    return Tally(record["path"], kinds.total(), kinds["rewrite"])


def _countable_changes(record: FileRecord) -> Iterator[ChangeRecord]:
    """A rewritten call is several changes around its arguments, so a line's rewrites count once."""
    last_start = None
    for change in record.get("changes", []):
        if change["kind"] != "rewrite":
            yield change
            continue
        if last_start is None or "\n" in record["text"][last_start : change["start"]]:
            yield change
        last_start = change["start"]


def overviews(report: Report) -> list[Overview]:
    return [Overview(report, target) for target in report["targets"]]


def slowest_first(programs: list[Verification]) -> list[KernelRecord]:
    """The programs' kernels: those that spill most, then those with the fewest waves."""
    kernels = (kernel for program in programs for kernel in program.get("kernels", ()))
    return sorted(kernels, key=lambda each: (-each["vector_spills"], each["waves"]))


def verified_programs(report: Report) -> list[Verification]:
    """Each has a name, and the failures come first."""
    programs = report.get("programs", [])
    if "verification" in report:
        programs = [{**report["verification"], "name": report["project"] or "program"}]
    return sorted(programs, key=lambda p: ("failed", "unchecked", "passed").index(p["outcome"]))
