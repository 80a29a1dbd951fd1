"""The formats by name and by suffix. Each is imported only when it is used."""

import importlib
from collections.abc import Iterable
from pathlib import Path

from translator.core.errors import XlateError
from translator.emitters.files import write_whole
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


def save_report(report: Report, path: Path) -> None:
    write_whole(path, render(report, format_of(path)))
