"""`xlate report`."""

import sys
from pathlib import Path

import click

from translator.core.errors import XlateError
from translator.project.writing import mode_for_quoting
from translator.reports import FORMATS, check_report_path, render, save_report


@click.command()
@click.argument("saved", metavar="REPORT.json", type=click.Path(allow_dash=True, path_type=Path))
@click.option(
    "-o",
    "--output",
    "outputs",
    type=click.Path(dir_okay=False, path_type=Path),
    multiple=True,
    help="Write a .html, .md, .sarif or .json file. May be repeated.",
)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(FORMATS),
    help="Print this format.  [default without -o: md]",
)
def report(saved: Path, outputs: tuple[Path, ...], format_name: str | None) -> None:
    """Turn a saved JSON report into another format. `-` reads standard input.

    The sources are not needed. The exit status is 0 whatever the report found.
    """
    # The schema's validator is slow to import, and `xlate --help` imports every command.
    from translator.reports.loading import load_report

    for path in outputs:
        check_report_path(path)
    if saved == Path("-"):
        document = load_report(sys.stdin.buffer.read(), "standard input")
    else:
        document = load_report(_read(saved), str(saved))
    for path in outputs:
        save_report(document, path, mode_for_quoting(saved.parent, [saved.name]))
    if format_name or not outputs:
        sys.stdout.buffer.write(render(document, format_name or "md"))
        sys.stdout.flush()


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise XlateError(f"cannot read {path}: {error.strerror}") from error
