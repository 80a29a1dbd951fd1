"""Findings, progress and the summary, as text for a terminal."""

import os
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path

from translator.core.findings import Finding, Severity
from translator.core.paths import short_path

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
_STYLES = {"bold": "\x1b[1m", "red": "\x1b[31m", "yellow": "\x1b[33m", "cyan": "\x1b[36m"}
_STYLE = re.compile(r"\x1b\[\d+m")
# A user's code or file name must not be able to drive the terminal.
_CONTROL = r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def styled(text: str, *styles: str) -> str:
    return "".join([*map(_STYLES.__getitem__, styles), text, "\x1b[0m"])


def say(text: str, *, err: bool = True) -> None:
    stream = sys.stderr if err else sys.stdout
    encoding = stream.encoding or "utf-8"
    text = text.encode(encoding, "replace").decode(encoding)
    if os.environ.get("NO_COLOR") or not stream.isatty():
        text = _STYLE.sub("", text)
    elif sys.platform == "win32":
        import click  # slow to load, but it knows how to colour this console

        click.echo(text, err=err)
        return
    stream.write(f"{text}\n")
    stream.flush()


def printable(text: str) -> str:
    return text if text.isprintable() else re.sub(_CONTROL, "\ufffd", text)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def shown_path(path: Path) -> str:
    return printable(short_path(path))


def print_findings(findings: Iterable[Finding], root: Path, *, err: bool = True) -> None:
    for path, own in groupby(findings, lambda finding: finding.path):
        shown = shown_path(root / path)
        say("\n".join(_formatted(finding, shown) for finding in own), err=err)


def print_each_cause_once(findings: Sequence[Finding], root: Path) -> None:
    """A warning or a note that recurs word for word is followed by its other places."""
    alike: dict[object, list[Finding]] = {}
    for each in findings:
        cause = each if each.severity is Severity.ERROR else (each.code, each.message)
        alike.setdefault(cause, []).append(each)
    shown = {path: shown_path(root / path) for path in {each.path for each in findings}}
    for first, *others in alike.values():
        brief = (each._replace(message="And here.", source_line="") for each in others)
        say("\n".join(_formatted(each, shown[each.path]) for each in (first, *brief)))


def _formatted(finding: Finding, path: str) -> str:
    colour = _COLOURS[finding.severity]
    place = styled(f"{path}:{finding.line}:{finding.column}:", "bold")
    severity = styled(f"{finding.severity}:", colour, "bold")
    lines = [f"{place} {severity} {printable(finding.message)} [{finding.code}]"]
    if finding.column <= len(finding.source_line):
        source = printable(finding.source_line)
        indent = _blanks_under(source[: finding.column - 1])
        lines.append(f"{finding.line:5} | {source}")
        lines.append(f"{'':{max(len(str(finding.line)), 5)}} | {indent}{styled('^', colour)}")
    return "\n".join(lines)


def _blanks_under(text: str) -> str:
    if text.isascii() and "\t" not in text:
        return " " * len(text)
    widths = (1 + (unicodedata.east_asian_width(each) in "WF") for each in text)
    return "".join(c if c == "\t" else " " * n for c, n in zip(text, widths, strict=True))


def tally(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    return ", ".join(count(counts[severity], severity) for severity in Severity)


def say_waiting() -> None:
    say("Waiting for another run of xlate that is changing these files.")


def show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        line = f"Translating {done}/{total}"
        sys.stderr.write("\r" + (line if done < total else " " * len(line) + "\r"))
        sys.stderr.flush()
