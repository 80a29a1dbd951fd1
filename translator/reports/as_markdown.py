"""A summary that fits a pull request's comment, and says what it leaves out."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from translator.reports.causes import Cause
from translator.reports.markdown_text import code, prose
from translator.reports.model import KernelRecord, Report, Verification
from translator.reports.overview import (
    Overview,
    Step,
    Tally,
    overviews,
    slowest_first,
    verified_programs,
)
from translator.reports.text import counted, library_title, target_title

Item = TypeVar("Item")

# GitHub takes 65,536 characters. Each list has its share of far fewer, counted in bytes.
_CAUSE_BYTES = 24_000  # for all severities and targets together
_OTHER_LIST_BYTES = 2_500
_MOST_ITEMS = 10
_PLACES_PER_CAUSE = 2
_FIRST_STEPS = 3

_HEADINGS = {"error": "What blocks the port", "warning": "What may behave differently"}
_OUTCOMES = {"passed": "passed", "failed": "**failed**", "unchecked": "not checked"}


def render(report: Report) -> str:
    targets = overviews(report)
    blocks: list[str] = []
    for overview in targets:
        blocks += _target(report, overview, _CAUSE_BYTES // len(targets))
    if programs := verified_programs(report):
        blocks += _verification(programs)
    blocks.append(
        f"<sub>xlate {prose(report['xlate_version'][:40])}. "
        "`--report FILE.html` has every finding, and the diffs.</sub>"
    )
    return "\n\n".join(blocks) + "\n"


def _target(report: Report, overview: Overview, budget: int) -> Iterator[str]:
    project = f"{code(report['project'])} " if report["project"] else ""
    yield f"## xlate: {project}to {target_title(overview.target)}"
    yield _standing(overview)
    if len(overview.causes_of("error")) > _FIRST_STEPS:
        yield "### Where to start"
        yield _listed(overview.first_steps(_FIRST_STEPS), _step, "step")
    for severity, heading in _HEADINGS.items():
        if causes := overview.causes_of(severity):
            yield f"### {heading}"
            yield _listed(causes, _cause, "cause", budget * 2 // 5)
    if notes := overview.causes_of("note"):
        title = f"{counted(overview.total.findings['note'], 'note')}: no action needed"
        yield _folded(title, _listed(notes, _cause, "cause", budget // 5))
    if overview.libraries:
        head = "| Library | Changes | Errors | Warnings |\n|---|--:|--:|--:|\n"
        rows = _listed(overview.libraries, lambda each: _library(each, overview), "row")
        yield _folded("By library", head + rows)


def _standing(overview: Overview) -> str:
    files, total = len(overview.files), overview.total
    if not files:
        return f"**Nothing to port** in {counted(len(overview.untouched), 'file')}."
    changes = counted(total.changes, "change")
    if overview.has_diffs and total.changes:
        changes += f" ({counted(total.rewrites, 'rewrite')}, the rest plain renames and includes)"
    findings = (counted(total.findings[each], each) for each in ("error", "warning", "note"))
    return (
        f"**{files - overview.states['error']:,} of {counted(files, 'file')} translated with no "
        f"error.** {changes}; {', '.join(findings)}."
    )


def _listed(
    items: Sequence[Item], word: Callable[[Item], str], noun: str, budget: int = _OTHER_LIST_BYTES
) -> str:
    lines = []
    for line in map(word, items[:_MOST_ITEMS]):
        budget -= len(line.encode()) + 1
        if budget < 0:
            break
        lines.append(line)
    if left_out := len(items) - len(lines):
        lines.append(f"\n_Left out: {counted(left_out, f'more {noun}')}._")
    return "\n".join(lines)


def _folded(title: str, body: str) -> str:
    return f"<details><summary>{title}</summary>\n\n{body}\n\n</details>"


def _step(step: Step) -> str:
    gain = f"Clears {counted(step.cleared, 'file')}" if step.cleared else "Then"
    return f"1. **{gain}:** {prose(step.cause.headline)}"


def _cause(cause: Cause) -> str:
    example = cause.example
    message = prose(cause.headline)
    if names := cause.other_names:
        lead = "The others include" if len(names) > 2 else "Likewise"
        message += f" {lead} {' and '.join(map(code, names[:2]))}."
    every_place = dict.fromkeys(f"{f['path']}:{f['line']}" for f in (example, *cause.findings))
    places = ", ".join(map(code, islice(every_place, _PLACES_PER_CAUSE)))
    if len(every_place) > _PLACES_PER_CAUSE:
        places += f" and {counted(len(every_place) - _PLACES_PER_CAUSE, 'more line')}"
    extent = f"{len(cause.findings):,} in {counted(len(cause.paths), 'file')}"
    return f"- **{extent}** ({code(example['code'])}): {message}\n  - At {places}"


def _library(library: Tally, overview: Overview) -> str:
    changes = f"{library.changes:,}" if overview.has_diffs else "?"
    errors, warnings = library.findings["error"], library.findings["warning"]
    return f"| {prose(library_title(library.name))} | {changes} | {errors:,} | {warnings:,} |"


def _verification(programs: list[Verification]) -> Iterator[str]:
    outcomes = Counter(program["outcome"] for program in programs)
    yield "### Verification"
    yield (
        f"{counted(len(programs), 'program')}: {outcomes['passed']:,} verified, "
        f"{outcomes['failed']:,} failed, {outcomes['unchecked']:,} not fully checked."
    )
    yield _listed(programs, _program, "program")
    if kernels := slowest_first(programs):
        head = (
            "| Kernel | GPU | Vector registers | Spills | Shared bytes | Waves per SIMD |\n"
            "|---|---|--:|--:|--:|--:|\n"
        )
        yield _folded("Registers and occupancy", head + _listed(kernels, _kernel, "row"))


def _kernel(kernel: KernelRecord) -> str:
    registers = kernel["vector_registers"] + kernel["accumulators"]
    figures = (registers, kernel["vector_spills"], kernel["shared_bytes"], kernel["waves"])
    names = (code(kernel["name"]), prose(kernel["arch"]))
    return f"| {' | '.join([*names, *(f'{each:,}' for each in figures)])} |"


def _program(program: Verification) -> str:
    steps = (f"{prose(step)}: {_OUTCOMES[outcome]}" for step, outcome in program["steps"].items())
    devices = dict.fromkeys(prose(run["device"]) for run in program["runs"])
    where = f" Run on {' and '.join(devices)}." if devices else ""
    return f"- {code(program['name'])}: {'; '.join(steps)}.{where}"
