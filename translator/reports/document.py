"""Builds the report from what a run produced."""

import json
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, cast

from translator.core.findings import Finding, Severity
from translator.core.options import Options
from translator.engine import Translation
from translator.reports.changes import text_and_changes
from translator.reports.libraries import Libraries
from translator.reports.line_hashes import line_hashes
from translator.reports.model import SCHEMA_VERSION, FileRecord, FindingRecord, Report
from translator.version import VERSION


class TargetResult(NamedTuple):
    options: Options
    files: Iterable[Translation]
    findings: Iterable[Finding]  # those to report; the files' own are not read


def build_report(
    results: Sequence[TargetResult],
    *,
    root: Path | None = None,
    diffs: bool = True,
    extra: Mapping[str, object] | None = None,
) -> Report:
    """`root` is the folder that the paths start from. Without it, SARIF and annotations can only
    take that for the repository's root. `extra` holds the sections that only some commands have.
    """
    files: list[FileRecord] = []
    findings: list[FindingRecord] = []
    for result in results:
        libraries = Libraries(result.options)
        target = result.options.target
        own = [_finding_record(each, target, libraries) for each in result.findings]
        flagged = defaultdict(list)
        for finding in own:
            flagged[finding["path"]].append(finding)
        for file in result.files:
            if file.path in flagged:
                _add_line_hashes(flagged[file.path], file.original)
            record = FileRecord(
                path=file.path, edits=file.edit_count, target=target, output_path=file.output_path
            )
            is_shown = diffs and (file.edit_count or file.path in flagged)
            if is_shown and (diff := text_and_changes(file, target, libraries)):
                record["text"], record["changes"] = diff
            files.append(record)
        findings += own
    findings.sort(key=lambda each: (each["path"], each["line"], each["column"]))
    counts = Counter(finding["severity"] for finding in findings)
    options = results[0].options
    folder = root.resolve() if root else None
    report = Report(
        schema_version=SCHEMA_VERSION,
        xlate_version=VERSION,
        project=folder.name if folder else "",
        root=_place_in_repository(folder) if folder else ".",
        target=options.target,
        targets=list(dict.fromkeys(result.options.target for result in results)),
        warp=options.warp,
        archs=list(dict.fromkeys(arch for result in results for arch in result.options.archs)),
        rocm=".".join(map(str, options.rocm)),
        summary={f"{severity}s": counts[severity] for severity in Severity},
        files=files,
        findings=findings,
    )
    # Through JSON, so that enums and tuples read as they will in a saved report.
    return cast(Report, {**report, **json.loads(json.dumps(dict(extra or {})))})


def _finding_record(finding: Finding, target: str, libraries: Libraries) -> FindingRecord:
    record = FindingRecord(
        path=finding.path,
        line=finding.line,
        column=finding.column,
        code=finding.code,
        severity=str(finding.severity),
        message=finding.message,
        category=str(finding.category),
        source_line=finding.source_line,
        target=target,
        library="",
    )
    record["library"] = libraries.of_finding(record)
    return record


def _add_line_hashes(findings: list[FindingRecord], original: bytes) -> None:
    hashes = line_hashes(original, {finding["line"] for finding in findings})
    for finding in findings:
        if finding["line"] in hashes:
            finding["line_hash"] = hashes[finding["line"]]


def _place_in_repository(folder: Path) -> str:
    """Outside git, the current folder stands in for the repository's root."""
    above = [folder, *folder.parents]
    top = next((each for each in above if os.path.lexists(each / ".git")), None) or Path.cwd()
    return folder.relative_to(top).as_posix() if top in above else "."
