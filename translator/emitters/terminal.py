"""Findings, progress and the summary, as text for a terminal."""

import os
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from translator.findings import Finding, Severity

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
# A user's code or file name must not be able to drive the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def say(text: str, *, err: bool = True) -> None:
    click.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)


def printable(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def shown_path(path: Path) -> str:
    """Relative where that is shorter, so that an editor can open it from here."""
    try:
        return printable(min(os.path.relpath(path), str(path), key=len))
    except ValueError:
        return printable(str(path))


def print_findings(findings: Iterable[Finding], root: Path) -> None:
    for finding in findings:
        say(format_finding(finding, root))


def format_finding(finding: Finding, root: Path) -> str:
    colour = _COLOURS[finding.severity]
    place = click.style(
        f"{shown_path(root / finding.path)}:{finding.line}:{finding.column}:", bold=True
    )
    severity = click.style(f"{finding.severity}:", fg=colour, bold=True)
    lines = [f"{place} {severity} {printable(finding.message)} [{finding.code}]"]
    if finding.column <= len(finding.source_line):
        source = printable(finding.source_line)
        indent = "".join(map(_blank_of_same_width, source[: finding.column - 1]))
        lines.append(f"{finding.line:5} | {source}")
        lines.append(
            f"{'':{max(len(str(finding.line)), 5)}} | {indent}{click.style('^', fg=colour)}"
        )
    return "\n".join(lines)


def _blank_of_same_width(character: str) -> str:
    if character == "\t":
        return character
    return "  " if unicodedata.east_asian_width(character) in "WF" else " "


def tally(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    return ", ".join(count(counts[severity], severity) for severity in Severity)


def show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        line = f"Translating {done}/{total}"
        click.echo("\r" + (line if done < total else " " * len(line) + "\r"), err=True, nl=False)
