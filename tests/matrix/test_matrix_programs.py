"""Tensor cores, copies and partial barriers give CUDA's results, by every path."""

import os
import re
import subprocess

import pytest
from matrix_programs import whole_program
from translating import run_as_sycl, translate_project, write_files, xlate

from tools.matrix_benchmark.__main__ import KERNELS, estimates

# Each further GPU costs about 15 seconds of CPU.
_MORE_RUNS = [
    ("gfx90a", 64, False),
    ("gfx950", 64, False),
    ("gfx1201", 32, False),
    ("gfx942", 64, True),
    ("gfx1100", 32, True),
]
RUNS = [
    ("gfx942", 64, False),
    ("gfx1100", 32, False),
    *_MORE_RUNS * bool(os.environ.get("XLATE_MATRIX")),
]


def run_on_executor(source, gpu, lanes, *options):
    where = ("--arch", gpu, "--wave", lanes, "--device", "cpu", "--no-gpu-compile")
    done = xlate("verify", source, "--to", "hip", "--run", *where, *options)
    assert (done.returncode, "PASS" in done.stdout) == (0, True), done.stdout + done.stderr


@pytest.mark.parametrize(("gpu", "lanes", "is_portable"), RUNS)
def test_on_amd(hipcc, tmp_path, gpu, lanes, is_portable):
    source = write_files(tmp_path / "src", whole_program())
    run_on_executor(source, gpu, lanes, *["-DXLATE_PORTABLE_MATRIX"] * is_portable)


def test_on_sycl(icpx, tmp_path):
    done = run_as_sycl(icpx, tmp_path, whole_program())
    assert (done.returncode, done.stdout) == (0, "PASS\n"), done.stderr


def test_the_way_back_uses_nvidias_instructions(nvcc, tmp_path):
    there = translate_project(tmp_path / "hip", whole_program())
    translate_project(tmp_path, {name: e.text.encode() for name, e in there.items()}, target="cuda")
    out = tmp_path / "out"
    command = [nvcc, "-std=c++17", "-arch=sm_90", "-I.", "-cubin", "--keep", "main.cu"]
    done = subprocess.run(command, cwd=out, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    ptx = (out / "main.ptx").read_text()
    products = set(re.findall(r'"(mma\.[\w.]+) ', whole_program()["products.cu"].decode()))
    others = {
        "wmma.mma",
        "ldmatrix",
        "stmatrix",
        "movmatrix",
        "cp.async.cg",
        "mbarrier.arrive",
        "barrier.arrive",
    }
    assert len(products) > 20
    assert {each for each in products | others if each not in ptx} == set()


def test_the_benchmarks_kernels_are_right(hipcc):
    run_on_executor(KERNELS, "gfx942", 64, "-DWITH_MFMA")


def test_estimated_cycles_stay_near_those_of_kernels_written_by_hand(hipcc, tmp_path):
    found = estimates(hipcc, tmp_path / "out")
    by_hand = found["gemm_by_hand"]
    assert by_hand.cycles["matrix"] == 32 * 16  # 64 x 64 x 32 in steps of 16 x 16 x 16
    assert found["wmma_gemm"].total <= 1.5 * by_hand.total
    assert found["mma_gemm"].total <= 2.5 * by_hand.total
    assert {each.scratch_bytes for each in found.values()} == {0}


@pytest.mark.parametrize("gpu", ["gfx1100", "gfx1201"])
def test_desktop_gpus_get_their_own_instructions(hipcc, tmp_path, gpu):
    files = {name: (KERNELS / name).read_bytes() for name in ("for_nvidia.cu", "problem.h")}
    translate_project(tmp_path, files)
    command = [hipcc, f"--offload-arch={gpu}", "--cuda-device-only", "-O2", "-std=c++17", "-S"]
    command += ["-I.", "@xlate/flags", "-o", "-", "for_nvidia.cu"]
    kernels = subprocess.check_output(command, cwd=tmp_path / "out", text=True).split(
        "; Kernel info"
    )
    assert ["v_wmma" in each for each in kernels[:3]] == [True] * 3
    assert [each.partition("ScratchSize: ")[2].split()[0] for each in kernels[1:]] == ["0"] * 3


def test_rocm_6_takes_the_headers_after_a_programs_macros(hipcc_6, tmp_path):
    files = {name: (KERNELS / name).read_bytes() for name in ("for_nvidia.cu", "problem.h")}
    translate_project(tmp_path, files | {"more.cu": "#include <cuda/pipeline>"})
    (tmp_path / "out/unit.cu").write_text(
        "#include <hip/hip_runtime.h>\n#include <hip/hip_bf16.h>\n#include <hip/hip_fp16.h>\n"
        '#include "xlate/libcudacxx_atomic.h"\n'
        + "".join(f"#define {name} 4\n" for name in ("M", "N", "K", "T", "A", "B", "C", "width"))
        + '#include "for_nvidia.cu"\n#include "more.cu"\n'
    )
    command = [
        hipcc_6,
        "--offload-arch=gfx942",
        "--cuda-device-only",
        "-std=c++17",
        "-fsyntax-only",
    ]
    command += ["-D__HIP_NO_HALF_OPERATORS__", "-Wall", "-Werror", "-I.", "unit.cu"]
    done = subprocess.run(
        command, cwd=tmp_path / "out", capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
