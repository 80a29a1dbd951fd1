"""The report files of a command that has one target. translator/reports/ makes them."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from translator.core.findings import Finding
from translator.core.options import Options
from translator.engine import Translation
from translator.reports import TargetResult, build_report, mode_for, needs_diffs, save_report


def write_reports(
    paths: Iterable[Path],
    options: Options,
    files: Iterable[Translation],
    findings: Sequence[Finding],
    extra: Mapping[str, object] | None = None,
    *,
    root: Path | None = None,
) -> None:
    """`extra` and `root` are those of `build_report`. Pass `root` whenever it is known."""
    paths = list(paths)
    if paths:
        results = [TargetResult(options, files, findings)]
        report = build_report(results, root=root, diffs=needs_diffs(paths), extra=extra)
        for path in paths:
            save_report(report, path, mode_for(report, root) if root else None)
