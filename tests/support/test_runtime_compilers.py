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


def write_headers(folder):
    return write_files(folder, support_files([f"xlate/{name}.h" for name in HEADERS], "hip"))


def test_hiprtc(tmp_path, hiprtc):
    hiprtc(SOURCE, "-std=c++17", f"-I{write_headers(tmp_path)}")


def test_nvrtc(tmp_path, nvcc):
    toolkit = Path(nvcc).resolve().parent.parent
    library = next(toolkit.glob("lib*/libnvrtc.so*"), None)
    if not library:
        pytest.skip(f"libnvrtc is not installed beside {nvcc}")
    folders = (write_headers(tmp_path), *toolkit.glob("include/cccl"), toolkit / "include")
    options = ["-std=c++17", "-arch=sm_90", *(f"-I{folder}" for folder in folders)]
    # In a process of its own: the library brings an LLVM, and other tests load libclang's.
    command = [sys.executable, Path(__file__).with_name("compile_at_run_time.py"), library, "nvrtc"]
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
