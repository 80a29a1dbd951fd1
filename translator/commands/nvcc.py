"""`xlate-nvcc`: stands in for nvcc in a build that has not been converted."""

import os
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from translator.commands.flags import Flags, Settings
from translator.commands.shared import SEVERAL_TARGETS, common_options
from translator.core.errors import XlateError
from translator.core.findings import Severity
from translator.emitters import terminal
from translator.model.facts import TOOLKIT_VERSIONS
from translator.verify.as_nvcc.request import Request
from translator.verify.as_nvcc.steps import StepFailedError, Steps
from translator.verify.toolchains import Toolchain, find_toolchain, missing_toolchain
from translator.version import VERSION

OPTIONS_VARIABLE = "XLATE_NVCC_OPTIONS"

_TARGETS = ("hip", "sycl")
_USAGE = f"""\
Usage: xlate-nvcc [nvcc's options] FILE...

Translates the CUDA sources, and compiles and links them with hipcc or icpx.
xlate's own options go in {OPTIONS_VARIABLE}, such as '--to sycl' or '--arch gfx942'."""


def main(words: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if words is None else words
    try:
        if {"--help", "-h"}.intersection(words):
            terminal.say(_USAGE, err=False)
        elif {"--version", "-V"}.intersection(words):
            terminal.say(_banner(), err=False)
        else:
            _compile(words)
    except StepFailedError:
        return 1
    except (XlateError, OSError) as error:
        _say(Severity.ERROR, str(error))
        return 2
    return 0


def _say(severity: Severity, message: str) -> None:
    terminal.say(f"xlate-nvcc: {severity}: {terminal.printable(message)}")


def _banner() -> str:
    """Makefiles read the release. It is the one that the translation takes its sources to have."""
    release = ".".join(str(TOOLKIT_VERSIONS[f"__CUDACC_VER_{x}__"]) for x in ("MAJOR", "MINOR"))
    return f"xlate-nvcc {VERSION}\nCuda compilation tools, release {release}, V{release}.0"


def _compile(words: Sequence[str]) -> None:
    (options, selection, *_), toolchain = _settings_and_toolchain()
    request = Request.read(words, options)
    for code, message in request.problems:
        if code.severity is not Severity.NOTE:
            _say(code.severity, message)
    if any(code.severity is Severity.ERROR for code, _ in request.problems):
        raise StepFailedError
    options = options._replace(macros=(*options.macros, *request.macros))
    Steps(request, options, selection, toolchain).run()


@click.command(add_help_option=False)
@click.option("--to", "target", type=click.Choice(_TARGETS))
@common_options
def _own_options(**given: Any) -> dict[str, Any]:
    return given


def _settings_and_toolchain() -> tuple[Settings, Toolchain]:
    try:
        words = shlex.split(os.environ.get(OPTIONS_VARIABLE, ""))
        given = _own_options.main(words, standalone_mode=False)
    except click.ClickException as error:
        raise XlateError(f"{OPTIONS_VARIABLE}: {error.format_message()}") from None
    except ValueError as error:
        raise XlateError(f"{OPTIONS_VARIABLE}: {error}") from None
    flags = Flags.among(given)
    if flags.reports:
        raise XlateError(f"{OPTIONS_VARIABLE} takes no --report; `xlate check` writes one")
    configuration = flags.configuration(Path.cwd())
    configured = [target for target in configuration.targets if target in _TARGETS]
    targets = [given["target"]] if given["target"] else configured or ["hip"]
    if len(targets) > 1:
        raise XlateError(f"{SEVERAL_TARGETS} in {OPTIONS_VARIABLE}")
    if not (toolchain := find_toolchain(targets[0])):
        raise XlateError(missing_toolchain(targets[0]))
    if toolchain.dialect == "hip" and not configuration.rocm:
        configuration = configuration._replace(rocm=toolchain.version)
    return flags.settings(configuration, targets)[0], toolchain
