"""Builds HIP programs for the CPU executor, and runs them."""

import os
import subprocess
from pathlib import Path

from translator.verify.executor.hip.runtime import runtime_for
from translator.verify.toolchains import describe_toolchain

USUAL_GPUS = {32: "gfx1100", 64: "gfx942"}


def run_hipcc(hipcc, *arguments, gpus=None, folder=None):
    """Any command of the compiler's, with the executor's launcher before it."""
    launcher = runtime_for(describe_toolchain("hip", Path(hipcc), "PATH")).launcher()
    offloads = [f"--offload-arch={gpu}" for gpu in gpus or USUAL_GPUS.values()]
    command = [*launcher, hipcc, "-std=c++17", "-O3", "-w", *offloads, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def build_hip(hipcc, tree, units, output, *flags, gpus=None):
    """Returns `output`, a program that has code for both widths unless `gpus` says otherwise."""
    own_flags = [f"@{path}" for path in tree.glob("xlate/flags")]
    sources = [tree / unit for unit in units]
    done = run_hipcc(hipcc, f"-I{tree}", *own_flags, *flags, *sources, "-o", output, gpus=gpus)
    assert done.returncode == 0, done.stderr
    return output


def run_at(wave, *command, **keywords):
    """At a width, or as the GPU of a name."""
    variables = os.environ | {"XLATE_WAVE" if wave in USUAL_GPUS else "XLATE_ARCH": str(wave)}
    options = {"capture_output": True, "text": True, "timeout": 300} | keywords
    return subprocess.run(command, env=variables, check=False, **options)
