"""The report itself, with each file and finding on a line of its own, for grep and diff."""

import json

from translator.reports.model import Report


def render(report: Report) -> str:
    fields = (f" {json.dumps(key)}: {_value(value)}" for key, value in report.items())
    return "{\n" + ",\n".join(fields) + "\n}\n"


def _value(value: object) -> str:
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n  " + ",\n  ".join(map(json.dumps, value)) + "\n ]"
    return json.dumps(value)
