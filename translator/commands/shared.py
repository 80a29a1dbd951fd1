"""The options and exit status that the translating commands share."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

from translator.emitters.reports import check_report_paths
from translator.findings import Finding, Severity
from translator.options import DEFAULT_ROCM, TARGETS, Options, parse_version
from translator.project.tree import UNREADABLE, Selection

Command = TypeVar("Command", bound=Callable[..., Any])

_FILE = click.Path(dir_okay=False, path_type=Path)
_GPU_NAME = re.compile(r"gfx(?:[6-9]|1\d)[\da-f]{2}(?::\w+[+-])*|gfx[\d-]+-generic|sm_\d+[af]?")


class Settings(NamedTuple):
    options: Options
    selection: Selection
    reports: tuple[Path, ...]
    jobs: int | None


def _split_archs(
    _context: click.Context, _option: object, values: Sequence[str]
) -> tuple[str, ...]:
    names = [name.strip() for value in values for name in re.split("[,;]", value)]
    for name in names:
        if not _GPU_NAME.fullmatch(name):
            raise click.BadParameter(f"'{name}' is not a GPU's name, such as gfx942 or gfx1100")
    return tuple(dict.fromkeys(names))


_OPTIONS = [
    click.option("--to", "target", type=click.Choice(TARGETS), required=True, help="The target."),
    click.option(
        "--warp",
        type=click.Choice(["logical", "native"]),
        default="logical",
        show_default=True,
        help="Keep warps at 32 lanes on any GPU, or use the hardware's width.",
    ),
    click.option(
        "--arch",
        "archs",
        metavar="GPU",
        multiple=True,
        callback=_split_archs,
        help="A GPU to translate for, such as gfx942. May be repeated.",
    ),
    click.option("--rocm", metavar="VERSION", help="Report what this ROCm lacks.  [default: 7.0]"),
    click.option(
        "--mappings", type=_FILE, multiple=True, help="YAML that adds or overrides entries."
    ),
    click.option("--include", metavar="GLOB", multiple=True, help="Translate only such sources."),
    click.option(
        "--exclude", metavar="GLOB", multiple=True, help="Leave such sources as they are."
    ),
    click.option("--no-gitignore", is_flag=True, help="Take the files that git ignores too."),
    click.option("--report", "reports", type=_FILE, multiple=True, help="Write a .json report."),
    click.option(
        "-j",
        "--jobs",
        type=click.IntRange(min=1),
        metavar="N",
        help="Processes.  [default: all cores]",
    ),
]

# Apart from the others, since `verify` has its own, which also looks for the file.
compile_commands_option = click.option(
    "-p",
    "--compile-commands",
    type=click.Path(exists=True, path_type=Path),
    help="compile_commands.json, or its folder. Lets libclang settle what text cannot.",
)


def translation_options(command: Command) -> Command:
    """The command takes these as `**shared`, and hands them to `settings_from`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def settings_from(shared: dict[str, Any]) -> Settings:
    check_report_paths(shared["reports"])
    if shared["target"] == "hip" and any(name.startswith("sm_") for name in shared["archs"]):
        raise click.UsageError("--arch takes AMD's GPUs for HIP, such as gfx942 or gfx1100")
    rocm = parse_version(shared["rocm"]) if shared["rocm"] else DEFAULT_ROCM
    database = shared["compile_commands"]
    return Settings(
        Options(
            shared["target"], shared["warp"], shared["archs"], rocm, shared["mappings"], database
        ),
        Selection(shared["include"], shared["exclude"], not shared["no_gitignore"]),
        shared["reports"],
        shared["jobs"],
    )


def exit_status(findings: Sequence[Finding]) -> int:
    if any(finding.code == UNREADABLE.name for finding in findings):
        return 2
    return int(any(finding.severity is Severity.ERROR for finding in findings))
