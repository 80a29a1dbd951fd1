"""Report files. docs/usage.md describes the JSON."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from translator.emitters.files import write_whole
from translator.engine import Translation
from translator.errors import XlateError
from translator.findings import Finding, Severity
from translator.options import Options
from translator.version import VERSION

SCHEMA_VERSION = 1


def check_report_paths(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.suffix.lower() != ".json":
            raise XlateError(f"cannot write {path}: this release writes reports as .json only")


def write_reports(
    paths: Iterable[Path],
    options: Options,
    files: Iterable[Translation],
    findings: Sequence[Finding],
    extra: Mapping[str, object] | None = None,
) -> None:
    """`extra` holds the sections that only some commands have."""
    counts = Counter(finding.severity for finding in findings)
    report = {
        "schema_version": SCHEMA_VERSION,
        "xlate_version": VERSION,
        "target": options.target,
        "warp": options.warp,
        "archs": options.archs,
        "rocm": ".".join(map(str, options.rocm)),
        "summary": {f"{severity}s": counts[severity] for severity in Severity},
        "files": [{"path": file.path, "edits": file.edit_count} for file in files],
        "findings": [asdict(finding) for finding in findings],
        **(extra or {}),
    }
    for path in paths:
        write_whole(path, json.dumps(report, indent=1).encode() + b"\n")
