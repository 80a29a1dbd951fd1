"""`xlate check`."""

import sys
from pathlib import Path
from typing import Any

import click

from translator.commands import shared
from translator.commands.check_run import CheckFlags, run_check
from translator.commands.flags import Flags
from translator.core.options import TARGETS


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--to",
    "targets",
    type=click.Choice(TARGETS),
    multiple=True,
    help="A target. May be repeated.  [default: from the configuration, or hip]",
)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json", "sarif", "github"]),
    default="text",
    show_default=True,
    help="What to print.",
)
@click.option(
    "--fail-on",
    type=click.Choice(["error", "warning"]),
    help="The least severity that fails the check.  [default: error]",
)
@click.option("--strict/--no-strict", default=None, help="Flag all that is not translated yet.")
@click.option("--fix", is_flag=True, help="Translate in place what --strict flags.")
@click.option("--ignore", metavar="CODE", multiple=True, help="Never report this code.")
@click.option("--unused-suppressions", is_flag=True, help="List comments that silence nothing.")
@click.option("--baseline", type=shared.FILE, help="Report only the findings that this lacks.")
@click.option("--no-baseline", is_flag=True, help="Report the baseline's findings too.")
@click.option("--update-baseline", is_flag=True, help="Write the present findings to the baseline.")
@click.option("-q", "--quiet", is_flag=True, help="Print only what fails the check.")
@shared.common_options
@shared.compile_commands_option
def check(paths: tuple[Path, ...], **given: Any) -> None:
    """Report what would not port, in folders or single files. By default, in this folder.

    Nothing is written unless you ask. The exit status is 1 if the check fails, and 2 if input
    could not be used.
    """
    own = CheckFlags(**{name: given[name] for name in CheckFlags._fields})
    sys.exit(run_check(paths, own, Flags.among(given)))
