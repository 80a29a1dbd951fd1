"""Converts whole projects, and builds each with its own build system and no edit."""

import subprocess

import pytest
from translating import ROOT, xlate

PROJECTS = sorted(path.name for path in (ROOT / "corpus/projects").iterdir())


def build(run, name, out, *options):
    done = xlate("convert", ROOT / "corpus/projects" / name, "-o", out, *options)
    assert done.returncode == 0, done.stderr
    assert xlate("convert", out, "--diff", *options).stdout == ""
    if (out / "Makefile").exists():
        run("make", cwd=out)
        return out / "program"
    run("cmake", "-B", "build", cwd=out)
    run("cmake", "--build", "build", cwd=out)
    return out / "build/program"


@pytest.mark.parametrize("name", PROJECTS)
def test_links_for_hip(hipcc, run, tmp_path, name):
    gpu = "gfx942" if name != "old_cmake" else None
    program = build(run, name, tmp_path / "out", "--to", "hip", *(["--arch", gpu] if gpu else []))
    assert f"amdgcn-amd-amdhsa--{gpu or 'gfx'}".encode() in program.read_bytes()
    output = subprocess.run(program, capture_output=True, text=True, check=False).stdout
    assert output in ("NO DEVICE\n", "PASS\n")


@pytest.mark.parametrize("name", PROJECTS)
def test_runs_as_sycl(icpx, run, tmp_path, name):
    program = build(run, name, tmp_path / "out", "--to", "sycl")
    assert run(program, cwd=tmp_path) == "PASS\n"
