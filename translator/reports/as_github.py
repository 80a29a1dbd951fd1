"""Workflow commands, which GitHub Actions shows as annotations."""

from translator.reports.model import FindingRecord, Report
from translator.reports.text import message_with_target, path_in_repository, visible

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def render(report: Report) -> str:
    return "".join(_annotation(report, finding) for finding in report["findings"])


def _annotation(report: Report, finding: FindingRecord) -> str:
    properties = {
        "file": path_in_repository(report, finding),
        "line": str(finding["line"]),
        "col": str(finding["column"]),
        "title": f"xlate ({finding['code']})",
    }
    listed = ",".join(
        f"{name}={visible(value.translate(_IN_PROPERTY))}" for name, value in properties.items()
    )
    message = message_with_target(report, finding).translate(_IN_MESSAGE)
    return f"::{_COMMANDS[finding['severity']]} {listed}::{message}\n"
