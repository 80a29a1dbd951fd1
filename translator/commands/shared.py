"""The options and exit status that the translating commands share."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import click

from translator.configuration import (
    Configuration,
    find_configuration,
    folder_of,
    load_configuration,
)
from translator.errors import XlateError
from translator.findings import Finding, Severity
from translator.options import TARGETS, Options, parse_version, target_of_gpu
from translator.project.tree import UNREADABLE, Selection

if TYPE_CHECKING:
    from translator.engine import Translation

Command = TypeVar("Command", bound=Callable[..., Any])
# A target's options, with the files and the findings to report for it.
Result = tuple[Options, Iterable["Translation"], Sequence[Finding]]

FILE = click.Path(dir_okay=False, path_type=Path)


class Settings(NamedTuple):
    options: Options
    selection: Selection
    reports: tuple[Path, ...]
    jobs: int | None


def _split_archs(
    _context: click.Context, _option: object, values: Sequence[str]
) -> tuple[str, ...]:
    names = [name.strip() for value in values for name in re.split("[,;]", value)]
    try:
        for name in names:
            target_of_gpu(name)
    except XlateError as error:
        raise click.BadParameter(str(error)) from None
    return tuple(dict.fromkeys(names))


_OPTIONS = [
    click.option(
        "--warp",
        type=click.Choice(["logical", "native"]),
        help="Keep warps at 32 lanes on any GPU, or use the hardware's width.  [default: logical]",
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
        "--mappings", type=FILE, multiple=True, help="YAML that adds or overrides entries."
    ),
    click.option("--include", metavar="GLOB", multiple=True, help="Translate only such sources."),
    click.option(
        "--exclude", metavar="GLOB", multiple=True, help="Leave such sources as they are."
    ),
    click.option("--no-gitignore", is_flag=True, help="Take the files that git ignores too."),
    click.option(
        "--report",
        "reports",
        type=FILE,
        multiple=True,
        help="Write a .json, .html, .md or .sarif report.",
    ),
    click.option("--config", type=FILE, help="Use this file, not the nearest xlate.toml."),
    click.option("--isolated", is_flag=True, help="Use no configuration file."),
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


def common_options(command: Command) -> Command:
    """The command takes these as `**shared`. It declares `--to` itself."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def translation_options(command: Command) -> Command:
    """The command takes these as `**shared`, and hands them to `settings_from`."""
    text = "The target.  [default: from the configuration]"
    target = click.option("--to", "target", type=click.Choice(TARGETS), help=text)
    return target(common_options(command))


def configuration_for(folder: Path, shared: dict[str, Any]) -> Configuration:
    if shared["config"] and shared["isolated"]:
        raise click.UsageError("choose one of --config and --isolated")
    if shared["config"]:
        return load_configuration(shared["config"])
    return Configuration() if shared["isolated"] else find_configuration(folder)


def with_flags(
    configuration: Configuration, targets: Sequence[str], root: Path, shared: dict[str, Any]
) -> list[Settings]:
    """The settings for each target. A flag replaces a value, but adds to excludes and mappings."""
    if shared["reports"]:
        from translator.emitters.reports import check_report_paths

        check_report_paths(shared["reports"])
    archs = shared["archs"]
    if list(targets) == ["hip"] and any(target_of_gpu(name) != "hip" for name in archs):
        raise click.UsageError("--arch takes AMD's GPUs for HIP, such as gfx942 or gfx1100")
    configuration = replace(
        configuration,
        warp=shared["warp"] or configuration.warp,
        arch=archs or configuration.arch,
        rocm=parse_version(shared["rocm"]) if shared["rocm"] else configuration.rocm,
        mappings=configuration.mappings + shared["mappings"],
    )
    configured = configuration.selection(root)
    selection = Selection(
        shared["include"] or configured.include,
        (*configured.exclude, *shared["exclude"]),
        configured.gitignore and not shared["no_gitignore"],
    )
    settings = []
    for target in dict.fromkeys(targets):
        options = replace(
            configuration.options(target), compile_commands=shared["compile_commands"]
        )
        if archs and len(targets) == 1:
            options = replace(options, archs=archs)
        settings.append(Settings(options, selection, shared["reports"], shared["jobs"]))
    return settings


def settings_for_targets(root: Path, shared: dict[str, Any]) -> list[Settings]:
    """For `--to`, or else for each configured target. `root` holds all the sources."""
    configuration = configuration_for(root, shared)
    targets = [shared["target"]] if shared["target"] else configuration.targets
    if not targets:
        choices = "|".join(TARGETS)
        raise click.UsageError(f"Missing option '--to {choices}', or `targets` in xlate.toml.")
    if configuration.rocm and not shared["rocm"]:
        shared["rocm"] = ".".join(map(str, configuration.rocm))
    return with_flags(configuration, targets, root, shared)


def settings_from(shared: dict[str, Any]) -> Settings:
    """For a command with one target. What was configured is filled into `shared` too."""
    root = folder_of(click.get_current_context().params["sources"])
    settings, *others = settings_for_targets(root, shared)
    if others:
        raise click.UsageError("the configuration has several targets; choose one with --to")
    shared.update(target=settings.options.target, archs=settings.options.archs)
    return settings


def report(
    results: Sequence[Result], root: Path, paths: Sequence[Path], printed: str | None = None
) -> None:
    """Write the report files, and print the report in the format `printed`."""
    if not paths and not printed:
        return
    from translator import reports

    each_target = [reports.TargetResult(*each) for each in results]
    document = reports.build_report(each_target, root=root, diffs=reports.needs_diffs(paths))
    for path in paths:
        reports.save_report(document, path)
    if printed:
        click.echo(reports.render(document, printed), nl=False)


def exit_status(findings: Sequence[Finding], fail_on: Severity = Severity.ERROR) -> int:
    if any(finding.code == UNREADABLE.name for finding in findings):
        return 2
    return int(any(finding.severity in (Severity.ERROR, fail_on) for finding in findings))
