"""The formats by name and by suffix. Each is imported only when it is used."""

import importlib
import re
from collections.abc import Iterable
from pathlib import Path

from translator.core.errors import XlateError
from translator.project.writing import mode_for_quoting, write_quoting
from translator.reports.model import Report

# Each module has `render(report) -> str`.
_MODULES = {
    "json": "as_json",
    "sarif": "as_sarif",
    "github": "as_github",
    "md": "as_markdown",
    "html": "as_html",
}
_SUFFIXES = {".json": "json", ".html": "html", ".md": "md", ".sarif": "sarif"}

# What each release has written in each format, and a file that is no report lacks.
_SIGNATURES = {
    "json": rb'\A\W*\{(?=.*"schema_version":)(?=.*"xlate_version":)',
    "sarif": rb'"driver":\s*\{\s*"name":\s*"xlate"',
    "md": rb"\A## xlate: .*<sub>xlate [^\n]*</sub>\s*\Z",
    "html": rb'<meta name="generator" content="xlate ',
}

FORMATS = tuple(_MODULES)


def format_of(path: Path) -> str:
    try:
        return _SUFFIXES[path.suffix.lower()]
    except KeyError:
        suffixes = ", ".join(_SUFFIXES)
        raise XlateError(f"cannot write {path}: a report ends in one of {suffixes}") from None


def needs_diffs(paths: Iterable[Path]) -> bool:
    """A JSON file needs them too, since any other format may be made from it later."""
    return any(format_of(path) != "sarif" for path in paths)


def render(report: Report, format_name: str) -> bytes:
    """UTF-8, whatever the console's encoding is."""
    module = importlib.import_module(f"translator.reports.{_MODULES[format_name]}")
    text: str = module.render(report)
    return text.encode()


def check_report_path(path: Path) -> None:
    """A report replaces nothing but a report."""
    signature = _SIGNATURES[format_of(path)]
    data = path.read_bytes() if path.is_file() else b""
    if data.strip() and not re.search(signature, data, re.DOTALL):
        raise XlateError(
            f"{path} exists, and is not a report as xlate wrote it; choose another name"
        )


def mode_for(report: Report, root: Path) -> int | None:
    """No wider than that of any source that it quotes."""
    shown = (file for file in report["files"] if "text" in file)
    return mode_for_quoting(root, {each["path"] for each in (*shown, *report["findings"])})


def save_report(report: Report, path: Path, mode: int | None = None) -> None:
    check_report_path(path)
    write_quoting(path, render(report, format_of(path)), mode)
