"""Programs that state CUDA's documented results, translated and run on the support headers."""

import os
import subprocess
from pathlib import Path

import pytest
from translating import translate_project

from translator.verify.executor import build, environment

PROGRAMS = Path(__file__).parent / "programs"
NAMES = sorted(path.name for path in PROGRAMS.glob("*.cu"))


def translated(tmp_path, name):
    files = {each: (PROGRAMS / each).read_bytes() for each in (name, "expect.h", "tiles.cuh")}
    assert [each for each in translate_project(tmp_path, files).values() if each.alarms] == []
    return tmp_path / "out"


def run(*command, **keywords):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **keywords)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.usefixtures("host_compiler")
@pytest.mark.parametrize("name", NAMES)
def test_gives_cudas_results_at_both_widths(tmp_path, name):
    built = build(translated(tmp_path, name), [Path(name)], tmp_path / "build", dialect="hip")
    assert built.executable, built.log
    for wave in (32, 64):
        assert run(built.executable, env=os.environ | environment(wave), timeout=120) == "PASS\n"


@pytest.mark.parametrize("name", NAMES)
def test_compiles_for_an_amd_gpu(tmp_path, hipcc, name):
    options = ("--offload-arch=gfx942", "--cuda-device-only", "-std=c++17", "-I.")
    run(hipcc, *options, "-c", name, cwd=translated(tmp_path, name))
