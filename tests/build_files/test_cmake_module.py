"""Translation at build time, with Xlate.cmake."""

import re
import sys
from pathlib import Path

import pytest
from translating import ROOT, write_files, xlate

from translator.rules.rule import load_target

FILES = {
    "src/main.cu": """
        #include <cstdio>
        #include <lanes.cuh>
        int main() {
          int *sum;
          if (cudaMallocManaged(&sum, sizeof *sum) != cudaSuccess) return printf("NO DEVICE\\n");
          last_lane<<<1, 32>>>(sum);
          cudaDeviceSynchronize();
          printf("%d\\n", *sum);
        }
        """,
    "include/lanes.cuh": """
        #include "scale.h"
        __global__ void last_lane(int *out) { *out = SCALE * __shfl_sync(~0u, threadIdx.x, 31); }
        """,
    "include/scale.h": "#define SCALE 2\n",
    "pyproject.toml": '[tool.xlate]\nwarp = "logical"\n',
    "include/unused.cuh": "void f() { cuFuncGetParamInfo(); }\n",
}


@pytest.fixture(scope="module")
def module_folder():
    return Path(xlate("cmake-dir").stdout.strip())


@pytest.fixture
def configure(run, tmp_path, module_folder):
    program = tmp_path / "xlate"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{ROOT / "cli.py"}" "$@"\n')
    program.chmod(0o755)

    def configured(languages, call, *options, fails=False):
        lists = f"""
            cmake_minimum_required(VERSION 3.21)
            project(lanes {languages})
            include(Xlate)
            add_library(headers INTERFACE)
            target_include_directories(headers INTERFACE include)
            add_executable(program src/main.cu)
            target_link_libraries(program PRIVATE headers)
            xlate_translate({call})
            """
        project = write_files(tmp_path / "my project", {**FILES, "CMakeLists.txt": lists})
        settings = [f"-DCMAKE_MODULE_PATH={module_folder}", f"-DXLATE_EXECUTABLE={program}"]
        return project, run("cmake", "-B", "build", *settings, *options, cwd=project, fails=fails)

    return configured


def test_hip_follows_headers_and_leaves_the_rest_alone(hipcc, run, configure):
    project, _ = configure("CXX HIP", "program TO hip")
    out = project / "build/xlate-program/hip"
    assert "Building HIP" in run("cmake", "--build", "build", cwd=project)
    assert b"amdgcn" in (project / "build/program").read_bytes()
    assert "pyproject.toml" in (out.parent / "done.txt").read_text()
    written = (out / "src/main.cu").stat().st_mtime_ns

    (project / "src/main.cu").touch()
    assert "Building" not in run("cmake", "--build", "build", cwd=project)

    write_files(
        project, {"include/scale.h": '#include "new.h"\n', "include/new.h": "#error seen\n"}
    )
    assert "error: seen" in run("cmake", "--build", "build", cwd=project, fails=True)
    assert (out / "src/main.cu").stat().st_mtime_ns == written

    write_files(project, {"include/new.h": '#include "unused.cuh"\n'})
    assert "unused.cuh:1:12: error" in run("cmake", "--build", "build", cwd=project, fails=True)


def test_sycl_builds_and_runs(icpx, run, configure):
    project, _ = configure("CXX", "program TO sycl", f"-DCMAKE_CXX_COMPILER={icpx}")
    run("cmake", "--build", "build", cwd=project)
    assert run(project / "build/program", cwd=project) == "62\n"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("program TO metal", "Usage: xlate_translate"),
        ("program TO hip", "needs enable_language"),
        ("program TO sycl ROOT include", "must be a plain file under"),
        ("program TO sycl", "needs DPC++"),
    ],
)
def test_wrong_use_is_explained(configure, call, message):
    assert message in " ".join(configure("NONE", call, fails=True)[1].split())


def test_has_the_flags_that_sycl_needs(module_folder):
    text = (module_folder / "Xlate.cmake").read_text()
    for flag in load_target("sycl").compile_flags:
        assert re.sub(r"-std=c\+\+", "cxx_std_", flag) in text
