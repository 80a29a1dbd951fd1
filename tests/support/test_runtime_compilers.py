"""The support headers under hipRTC and NVRTC, which have no standard library and no host code."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from translating import write_files

from translator.support import support_files

HEADERS = """cache_hints cooperative half_conversions half_math intrinsics min_max
    missing_overloads native_warp packed_integers rounding warp""".split()  # noqa: SIM905
SOURCE = (
    "".join(f'#include "xlate/{name}.h"\n' for name in HEADERS)
    + """
namespace cg = xlate::cooperative_groups;
extern "C" __global__ void kernel(float *reals, int *words) {
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  reals[0] = cg::reduce(warp, xlate::shfl_sync(~0u, xlate::ldcg(reals), 1), cg::plus<float>());
  words[0] = xlate::vadd4(words[1], xlate::half2int_rn(__float2half(xlate::fadd_rz(reals[1], 1))));
}
"""
)


def assert_compiles_beside(tmp_path, compiler, prefix, *options):
    toolkit = Path(compiler).resolve().parent.parent
    library = next(toolkit.glob(f"lib*/lib{prefix}.so*"), None)
    if not library:
        pytest.skip(f"lib{prefix} is not installed beside {compiler}")
    write_files(tmp_path, support_files([f"xlate/{name}.h" for name in HEADERS], "hip"))
    folders = (tmp_path, *toolkit.glob("include/cccl"))
    folders += (toolkit / "include",) if prefix == "nvrtc" else ()
    options = ["-std=c++17", *options, *(f"-I{folder}" for folder in folders)]
    # In a process of its own: the library brings an LLVM, and other tests load libclang's.
    command = [sys.executable, Path(__file__).with_name("compile_at_run_time.py"), library, prefix]
    # NVRTC opens a second library by name.
    environment = os.environ | {"LD_LIBRARY_PATH": str(library.parent)}
    done = subprocess.run(
        [*command, *options],
        input=SOURCE,
        env=environment,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr


def test_hiprtc(tmp_path, hipcc_6):
    assert_compiles_beside(tmp_path, hipcc_6, "hiprtc", "--offload-arch=gfx942")


def test_nvrtc(tmp_path, nvcc):
    assert_compiles_beside(tmp_path, nvcc, "nvrtc", "-arch=sm_90")
