"""The options that the translating commands share."""

import importlib.util
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from translator.commands.flags import Flags, Settings, exit_status
from translator.configuration import Configuration, folder_of
from translator.core.errors import XlateError
from translator.core.options import TARGETS, target_of_gpu

__all__ = ["Settings", "exit_status"]

Command = TypeVar("Command", bound=Callable[..., Any])

SEVERAL_TARGETS = "the configuration has several targets; choose one with --to"
FILE = click.Path(dir_okay=False, path_type=Path)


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
    click.option(
        "-D",
        "macros",
        metavar="NAME[=VALUE]",
        multiple=True,
        help="A macro that the build defines.",
    ),
    click.option("-U", "undefined", metavar="NAME", multiple=True, help="One that it does not."),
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


def configuration_options(command: Command) -> Command:
    config = click.option("--config", type=FILE, help="Use this file, not the nearest xlate.toml.")
    isolated = click.option("--isolated", is_flag=True, help="Use no configuration file.")
    return config(isolated(command))


def common_options(command: Command) -> Command:
    """The command takes these as `**shared`. It declares `--to` itself."""
    for option in reversed([*_OPTIONS, configuration_options]):
        command = option(command)
    return command


def translation_options(command: Command) -> Command:
    """The command takes these as `**shared`, and hands them to `settings_from`."""
    text = "The target.  [default: from the configuration]"
    target = click.option("--to", "target", type=click.Choice(TARGETS), help=text)
    return target(common_options(command))


def chosen_targets(target: str | None, configuration: Configuration) -> Sequence[str]:
    if not target and not configuration.targets:
        choices = "|".join(TARGETS)
        raise click.UsageError(f"Missing option '--to {choices}', or `targets` in xlate.toml.")
    return [target] if target else configuration.targets


def settings_from(shared: dict[str, Any]) -> Settings:
    """For `verify`. The target, GPUs and ROCm that are configured are filled into `shared` too."""
    # It reads the database by itself, and takes one with no libclang too.
    flags = Flags.among(shared)._replace(compile_commands=None)
    flags.check_files()
    if shared["compile_commands"] and importlib.util.find_spec("clang"):
        flags = Flags.among(shared)
    root = folder_of(click.get_current_context().params["sources"])
    configuration = flags.configuration(root)
    targets = chosen_targets(shared["target"], configuration)
    settings, *others = flags.settings(configuration, targets)
    if others:
        raise click.UsageError(SEVERAL_TARGETS)
    shared.update(target=settings.options.target, archs=settings.options.archs)
    if configuration.rocm and not flags.rocm:
        shared["rocm"] = ".".join(map(str, configuration.rocm))
    return settings
