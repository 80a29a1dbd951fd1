"""Reports for reviewers and for tools. docs/reports.md describes the formats.

A run is first described as one document, the JSON report. Every format is rendered from that, so a
saved report gives the same result as the run itself:

    results = [TargetResult(options, conversion.files.values(), conversion.findings)]
    report = build_report(results, root=tree.root, diffs=needs_diffs(paths))
    sys.stdout.buffer.write(render(report, "sarif"))
    for path in paths:
        save_report(report, path, mode_for(report, tree.root))

Give one `TargetResult` for each target. Finding the diffs is the only costly part of building.
A command with one target can call `emitters.reports.write_reports(..., root=root)` instead.
"""

from translator.reports.document import TargetResult, build_report
from translator.reports.formats import (
    FORMATS,
    check_report_path,
    format_of,
    mode_for,
    needs_diffs,
    render,
    save_report,
)
from translator.reports.model import Report

__all__ = [
    "FORMATS",
    "Report",
    "TargetResult",
    "build_report",
    "check_report_path",
    "format_of",
    "mode_for",
    "needs_diffs",
    "render",
    "save_report",
]
