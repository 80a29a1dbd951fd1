"""Runs in place of each compiler that a build calls: runs the real one, and records the call."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from translator.verify.own_build.calls import Arguments, Call

WAVE_VARIABLE = "XLATE_BUILD_FOR_WAVE"  # set while a build is for the CPU executor
HIP_COMPILERS = ("hipcc", "amdclang++")
REFUSED = "nvcc"


class Settings(NamedTuple):
    compilers: dict[str, str]  # the real one for each name
    root: str  # of the stand-ins
    real_root: str
    journal: str
    archs: list[str]  # for a command that names no GPU
    hip_flags: list[str]
    device_link_flags: list[str]


def main(settings_file: str, name: str, *words: str) -> int:
    settings = Settings(**json.loads(Path(settings_file).read_text()))
    arguments = Arguments.read(words)
    has_gpu_code = _has_gpu_code(name, arguments)
    if name == REFUSED:
        status, log = 1, "nvcc: error: the translated build must not need NVIDIA's compiler\n"
    else:
        if has_gpu_code and name in HIP_COMPILERS:
            arguments = _completed(name, arguments, settings)
            words = tuple(arguments.words)
        status, log = _run([settings.compilers[name], *words], settings, links=arguments.links)
    # The remarks on each kernel are for xlate, and would drown the build's own messages.
    if status or not has_gpu_code:
        sys.stderr.write(log)
    if arguments.inputs:
        Call(name, has_gpu_code, Path.cwd(), arguments, status, log).save(Path(settings.journal))
    return status


def _has_gpu_code(name: str, arguments: Arguments) -> bool:
    words, languages = arguments.words, arguments.values_of("-x")
    if not arguments.makes_code or name not in HIP_COMPILERS:
        return arguments.makes_code and "-fsycl" in words
    if "hip" in languages or (arguments.links and "-fgpu-rdc" in words):
        return True
    suffixes = {Path(each).suffix for each in arguments.sources}
    return not languages and bool(suffixes - {".c"} if name == "hipcc" else suffixes & {".hip"})


def _completed(name: str, arguments: Arguments, settings: Settings) -> Arguments:
    added = list(settings.hip_flags)
    if arguments.archs in ([], ["native"]):
        arguments = arguments.without_archs()
        added += (f"--offload-arch={arch}" for arch in settings.archs)
    if arguments.links and "-fgpu-rdc" in arguments.words:
        added += settings.device_link_flags
    if name == "hipcc":  # its own default, which a later flag overrides
        added.append("-O3")
    return Arguments([*added, *arguments.words])


def _run(command: Sequence[str], settings: Settings, *, links: bool) -> tuple[int, str]:
    """The tools that the compiler itself starts must be the real ones."""
    environment = {
        name: settings.real_root if value == settings.root else value
        for name, value in os.environ.items()
    }
    folders = (each for each in os.get_exec_path() if each != f"{settings.root}/bin")
    environment["PATH"] = os.pathsep.join(folders)
    stdout = subprocess.PIPE if links else None  # where the linker makes its remarks
    done = subprocess.run(
        command, env=environment, stdout=stdout, stderr=subprocess.PIPE, check=False
    )
    return done.returncode, ((done.stdout or b"") + done.stderr).decode(errors="replace")
