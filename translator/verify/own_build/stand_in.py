"""Runs in place of each compiler that a build calls: runs the real one, and records the call."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from translator.verify.command_lines import Arguments
from translator.verify.own_build.calls import Call

HIP_COMPILERS = ("hipcc", "amdclang++")
REFUSED = "nvcc"


class Executor(NamedTuple):
    """What makes a build's programs run on the CPU."""

    launcher: list[str]  # for HIP's compilers
    replaced: str  # the pattern of the libraries that a host compiler must not link
    runtime: list[str]  # what it links in their place


class Settings(NamedTuple):
    compilers: dict[str, str]  # the real one for each name
    root: str  # of the stand-ins
    real_root: str
    journal: str
    archs: list[str]  # for a command that names no GPU
    required_archs: list[str]  # for every command
    hip_flags: list[str]
    device_link_flags: list[str]
    executor: Executor | None = None


def main(settings_file: str, name: str, *words: str) -> int:
    settings = Settings(**json.loads(Path(settings_file).read_text()))
    arguments = Arguments.read(words)
    has_gpu_code = _has_gpu_code(name, arguments)
    if has_gpu_code and name in HIP_COMPILERS:
        arguments = _completed(name, arguments, settings)
        words = tuple(arguments.words)
    status, log = 1, "nvcc: error: the translated build must not need NVIDIA's compiler\n"
    for command in _commands(name, words, arguments, settings) if name != REFUSED else ():
        status, log = _run(command, settings, links=arguments.links)
        if status:
            break
    # The remarks on each kernel are for xlate, and would drown the build's own messages.
    if status or not has_gpu_code:
        sys.stderr.write(log)
    if arguments.inputs:
        Call(name, has_gpu_code, Path.cwd(), arguments, status, log).save(Path(settings.journal))
    return status


def _commands(
    name: str, words: Sequence[str], arguments: Arguments, settings: Settings
) -> list[list[str]]:
    """A link is always made with AMD's own libraries first, since the executor forgives more."""
    real = [settings.compilers[name], *words]
    if not settings.executor or not arguments.makes_code:
        return [real]
    launcher, pattern, runtime = settings.executor
    if name in HIP_COMPILERS:
        return [[*launcher, *real]]
    parts = (runtime if re.fullmatch(pattern, word) else [word] for word in arguments.words)
    for_cpu = [real[0], *(word for part in parts for word in part)]
    return [real, for_cpu] if arguments.links and runtime[0] in for_cpu else [real]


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
    named = {arch.partition(":")[0] for arch in arguments.archs}
    wanted = settings.required_archs if named else settings.archs
    added += (f"--offload-arch={arch}" for arch in wanted if arch.partition(":")[0] not in named)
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
