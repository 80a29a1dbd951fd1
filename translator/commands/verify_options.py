"""The options of `xlate verify`, and the plan that they come to."""

import math
import re
import shlex
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from translator.commands.shared import Command, Settings
from translator.core.errors import XlateError
from translator.frontend.compile_commands.flags import Flag
from translator.verify.plan import Comparison, OwnBuild, Plan, Running

PROGRAM_ARGUMENTS = "xlate.program_arguments"

_FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
# Options that would be silently without effect unless another is given too.
_NEEDS_RUN = (
    *("waves", "device", "timeout", "stdin", "arguments"),
    *("fail_on", "no_gpu_compile", "test_command"),
)
_NEEDS_COMPARE = ("tolerance", "abs_tolerance", "ignore")
# These say how to compile the units, or need them compiled one by one, so no build file is used.
_FOR_UNITS = (
    *("include_folders", "macros", "std", "library_folders", "libraries", "flags"),
    *("compile_commands", "no_link", "no_gpu_compile", "compare"),
)
# With these, the build files are used only if an option asks for that.
_RATHER_FOR_UNITS = ("each", "shared_folders", "exclude")


def _patterns(
    _context: click.Context, _option: object, values: Sequence[str]
) -> tuple[re.Pattern[str], ...]:
    try:
        return tuple(map(re.compile, values))
    except (re.error, OverflowError) as error:
        raise click.BadParameter(f"not a regular expression: {error}") from None


def _finite(_context: click.Context, _option: object, value: float) -> float:
    if not math.isfinite(value):
        raise click.BadParameter("must be a finite number")
    return value


def _number(name: str, default: float, text: str, *, min_open: bool = False) -> Any:
    kind = click.FloatRange(min=0, min_open=min_open)
    return click.option(
        name, type=kind, default=default, show_default=True, callback=_finite, help=text
    )


def _pattern(name: str, text: str) -> Any:
    return click.option(name, metavar="REGEX", multiple=True, callback=_patterns, help=text)


_OPTIONS = [
    click.option("--as-is", is_flag=True, help="SRC is translated already: only build and run it."),
    click.option("--each", is_flag=True, help="Take each folder in SRC as a program."),
    click.option(
        "--build",
        type=click.Choice(["cmake", "make", "none"]),
        help="Use these build files of SRC, or compile unit by unit.  [default: those it has]",
    ),
    click.option(
        "--target",
        "build_targets",
        metavar="NAME",
        multiple=True,
        help="The build's target to make, and with --run to run.",
    ),
    click.option(
        "--build-option",
        "build_options",
        metavar="WORD",
        multiple=True,
        help="Pass this to cmake or make, such as -DUSE_GPU=ON or GPU=1.",
    ),
    click.option(
        "--test",
        "test_command",
        metavar="COMMAND",
        help="Run this in the build's folder, such as ctest, in place of its programs.",
    ),
    click.option("-I", "include_folders", type=_FOLDER, multiple=True, help="An include folder."),
    click.option(
        "--shared",
        "shared_folders",
        type=_FOLDER,
        multiple=True,
        help="An include folder outside SRC, whose headers need translating too.",
    ),
    click.option(
        "--std", metavar="STANDARD", help="Such as c++20.  [default: c++17; c++20 for SYCL]"
    ),
    click.option("-L", "library_folders", type=_FOLDER, multiple=True, help="A library folder."),
    click.option("-l", "libraries", metavar="NAME", multiple=True, help="Link with a library."),
    click.option(
        "--flag", "flags", metavar="FLAG", multiple=True, help="Pass this to the GPU compiler."
    ),
    click.option(
        "-p",
        "--compile-commands",
        type=click.Path(exists=True, path_type=Path),
        help="compile_commands.json, or its folder.  [default: in SRC or SRC/build]",
    ),
    click.option("--no-link", is_flag=True, help="Stop the GPU build at the objects."),
    click.option("--run", is_flag=True, help="Run each program, on a GPU or else on the CPU."),
    click.option(
        "--wave",
        "waves",
        type=click.Choice(["32", "64"]),
        multiple=True,
        help="Lanes in a wavefront. May be repeated.  [default: the GPU's; 64 on the CPU]",
    ),
    click.option(
        "--device",
        type=click.Choice(["auto", "cpu", "gpu"]),
        default="auto",
        show_default=True,
        help="Where to run.",
    ),
    click.option("--no-gpu-compile", is_flag=True, help="Only build and run for the CPU."),
    _number("--timeout", Running.time_limit, "Seconds that one run may take.", min_open=True),
    click.option(
        "--stdin",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="The program's standard input.  [default: empty]",
    ),
    click.option(
        "--arguments",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="For --each: lines of a folder's name and its program's arguments.",
    ),
    _pattern("--fail-on", "Fail if the program prints such a line."),
    click.option("--compare", is_flag=True, help="Run the original too, and compare the outputs."),
    _number("--tolerance", Comparison.tolerance, "Relative, for floating-point numbers."),
    _number("--abs-tolerance", Comparison.absolute_tolerance, "For numbers near zero."),
    _pattern("--ignore", "Do not compare such lines, timings for example."),
]


def verification_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def plan_from(settings: Settings, given: dict[str, Any]) -> Plan:
    context = click.get_current_context()
    arguments = context.meta[PROGRAM_ARGUMENTS]
    _check_combination(context, given)
    flags = [Flag("-I", folder) for folder in (*given["include_folders"], *given["shared_folders"])]
    flags += [Flag("-D", macro) for macro in given["macros"]]
    flags += [Flag("-U", name) for name in given["undefined"]]
    flags += [Flag("-std=", given["std"])] if given["std"] else []
    comparison = Comparison(given["tolerance"], given["abs_tolerance"], given["ignore"])
    running = Running(
        device=given["device"],
        waves=tuple(dict.fromkeys(map(int, given["waves"]))),
        arguments=arguments,
        stdin=given["stdin"],
        time_limit=given["timeout"],
        fail_on=given["fail_on"],
        comparison=comparison if given["compare"] else None,
        in_own_folder=given["each"],
    )
    return Plan(
        settings.options,
        settings.selection,
        settings.jobs,
        rocm_is_chosen=bool(given["rocm"]),
        as_is=given["as_is"],
        own_build=_own_build(context, given),
        flags=tuple(flags),
        shared_folders=given["shared_folders"],
        database=given["compile_commands"],
        compiler_flags=given["flags"],
        link_flags=(
            *(f"-L{folder}" for folder in given["library_folders"]),
            *(f"-l{name}" for name in given["libraries"]),
        ),
        gpu_compile=not given["no_gpu_compile"],
        link=not given["no_link"],
        running=running if given["run"] or given["compare"] else None,
    )


def _own_build(context: click.Context, given: dict[str, Any]) -> OwnBuild | None:
    system = None if given["build"] == "none" else given["build"]
    wishes = OwnBuild(system, given["build_targets"], given["build_options"], given["test_command"])
    spellings = {option.name: option.opts[0] for option in context.command.params}
    obstacles = [spellings[name] for name in _FOR_UNITS if given[name]]
    obstacles += ["--build none"] * (given["build"] == "none")
    obstacles += ["--to cuda"] * (given["target"] == "cuda")
    if obstacles and wishes.is_required:
        raise click.UsageError(
            f"{obstacles[0]} compiles the units without the build files, so it goes with none of "
            "--build, --target, --build-option and --test"
        )
    prefers_units = obstacles or any(given[name] for name in _RATHER_FOR_UNITS)
    return wishes if wishes.is_required or not prefers_units else None


def read_arguments(path: Path, names: Collection[str]) -> dict[str, tuple[str, ...]]:
    """Each line is quoted as in a shell, and starts with one of the names."""
    arguments = {}
    for number, line in enumerate(path.read_text(errors="replace").splitlines(), 1):
        try:
            words = shlex.split(line, comments=True)
        except ValueError as error:
            raise XlateError(f"{path}:{number}: {error}") from None
        if words and words[0] not in names:
            raise XlateError(f"{path}:{number}: there is no program folder named {words[0]}")
        if words:
            arguments[words[0]] = tuple(words[1:])
    return arguments


def _check_combination(context: click.Context, given: dict[str, Any]) -> None:
    runs, is_cuda = given["run"] or given["compare"], given["target"] == "cuda"
    is_sycl = given["target"] == "sycl"
    for option in context.command.params:
        if context.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE:
            if option.name in _NEEDS_RUN and not runs:
                raise click.UsageError(f"{option.opts[0]} needs --run")
            if option.name in _NEEDS_COMPARE and not given["compare"]:
                raise click.UsageError(f"{option.opts[0]} needs --compare")
    faults = {
        "arguments for the program need --run": context.meta[PROGRAM_ARGUMENTS] and not runs,
        "--arguments needs --each; one program's arguments follow --": given["arguments"]
        and not given["each"],
        "--as-is has no original for --compare": given["as_is"] and given["compare"],
        "CUDA's warps have 32 lanes, so --wave 64 needs --to hip": given["target"] != "hip"
        and "64" in given["waves"],
        "SYCL is compiled for its device when it runs, so it takes no --arch": is_sycl
        and given["archs"],
        "SYCL runs only as its own compiler builds it, so --run goes with neither "
        "--no-gpu-compile nor --no-link": is_sycl
        and runs
        and (given["no_gpu_compile"] or given["no_link"]),
        "--arch takes NVIDIA's GPUs for CUDA, such as sm_80": is_cuda
        and not all(arch.startswith("sm_") for arch in given["archs"]),
        "--device gpu goes with neither --no-gpu-compile nor --no-link": given["device"] == "gpu"
        and (given["no_gpu_compile"] or given["no_link"]),
        "Triton runs under its interpreter, and cuTile does not, so --to triton goes with none of "
        "--compare, --as-is and --device gpu": given["target"] == "triton"
        and (given["compare"] or given["as_is"] or given["device"] == "gpu"),
        "--std takes a standard such as c++17": given["std"]
        and not re.fullmatch(r"(?:c|gnu)(?:\+\+)?\d\w", given["std"]),
    }
    for message, applies in faults.items():
        if applies:
            raise click.UsageError(message)
