"""Reads a saved report, which may be damaged, or come from a later release."""

import json
from importlib.resources import files
from typing import Any, cast

from jsonschema import Draft202012Validator, validators
from jsonschema.exceptions import best_match

from translator.core.errors import XlateError
from translator.reports.model import SCHEMA_VERSION, Report
from translator.reports.text import clipped
from translator.textfiles import decode_settings

# The standard lets 1.0 pass for an integer, which no format wants as a line number.
_TYPES = Draft202012Validator.TYPE_CHECKER.redefine("integer", lambda _, value: type(value) is int)
_Validator = validators.extend(Draft202012Validator, type_checker=_TYPES)  # type: ignore[no-untyped-call]


def report_schema() -> dict[str, Any]:
    schema: dict[str, Any] = json.loads((files(__package__) / "report.schema.json").read_bytes())
    return schema


def load_report(data: bytes, name: str) -> Report:
    try:
        document = json.loads(decode_settings(name, data))
    except (ValueError, RecursionError) as error:
        raise XlateError(
            f"{name} is not JSON ({error}); save a report with --report FILE.json"
        ) from None
    if not isinstance(document, dict) or "schema_version" not in document:
        raise XlateError(f"{name} is not a report of xlate's; save one with --report FILE.json")
    version = document["schema_version"]
    if isinstance(version, int) and version > SCHEMA_VERSION:
        raise XlateError(
            f"{name} has schema version {version}, and this release reads up to {SCHEMA_VERSION}; "
            "upgrade xlate"
        )
    if fault := best_match(_Validator(report_schema()).iter_errors(document)):
        raise XlateError(f"{name} is damaged: at {fault.json_path}, {clipped(fault.message, 200)}")
    report = cast(Report, document)
    if contradiction := _contradiction(report):
        raise XlateError(f"{name} is damaged: {contradiction}")
    return report


def _contradiction(report: Report) -> str | None:
    """What a schema cannot check."""
    for record in (*report["files"], *report["findings"]):
        if record["target"] not in report["targets"]:
            return f"{record['path']} is for {record['target']}, which is not among the targets"
    for file in report["files"]:
        changes = file.get("changes", [])
        offsets = [offset for change in changes for offset in (change["start"], change["end"])]
        offsets.append(len(file.get("text", "")))
        if offsets != sorted(offsets):
            return f"the changes of {file['path']} overlap, or lie outside its text"
    return None
