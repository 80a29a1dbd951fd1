"""The templates give code that the real compiler accepts."""

import shutil
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).with_name("calls.cu")
LAUNCHER = Path(__file__).parents[2] / "cli.py"


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_calls_are_valid_cuda(nvcc, cuda_library_headers, tmp_path):
    run(nvcc, "-arch=sm_80", f"-I{cuda_library_headers}", "-c", SOURCE, "-o", tmp_path / "calls.o")


def test_the_translated_calls_are_valid_hip(hipcc, tmp_path):
    source, output = tmp_path / "source", tmp_path / "output"
    source.mkdir()
    shutil.copy(SOURCE, source)
    run(sys.executable, LAUNCHER, "convert", source, "--to", "hip", "--rocm", "6.4", "-o", output)
    flags = ["--offload-arch=gfx942", "-std=c++17", f"-I{output}"]
    run(hipcc, *flags, "-c", output / SOURCE.name, "-o", tmp_path / "calls.o")
