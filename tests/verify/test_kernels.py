"""`translator.compare_kernel`. Only the first test needs a GPU."""

import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

import translator
from translator import XlateError, compare_kernel
from translator.verify.kernels import runtime_source

WARP_SUMS = """
#include <cuda_runtime.h>
extern "C" __global__ void warp_sums(const int *values, int *sums) {
  int sum = values[threadIdx.x];
  for (int offset = warpSize / 2; offset > 0; offset /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, offset);
  if (threadIdx.x % warpSize == 0) sums[threadIdx.x / warpSize] = sum;
}
"""
# In a process of its own, since the library brings a whole LLVM with it.


def warp_sums(**keywords):
    arrays = [np.arange(128, dtype=np.int32), np.zeros(4, np.int32)]
    return compare_kernel(WARP_SUMS, "warp_sums", (1,), (128,), arrays, **keywords)


def test_on_a_gpu():
    cupy = pytest.importorskip("cupy", reason="CuPy is not installed")
    if not cupy.is_available():
        pytest.skip("CuPy finds no GPU")
    sums = np.arange(128, dtype=np.int32).reshape(4, 32).sum(axis=1)
    assert warp_sums(expected={1: sums})
    assert not warp_sums(expected={1: sums + 1})
    if not cupy.cuda.runtime.is_hip:
        assert warp_sums().compiler == "NVRTC"
        assert warp_sums()


def test_the_round_trip_is_self_contained(nvcc, tmp_path):
    source, _ = runtime_source(WARP_SUMS, "cuda")
    assert "xlate::shfl_down_sync" in source
    (tmp_path / "kernel.cu").write_text(source)
    subprocess.run([nvcc, "-std=c++17", "-ptx", "kernel.cu"], cwd=tmp_path, check=True)
    assert "shfl.sync.down" in (tmp_path / "kernel.ptx").read_text()


def test_hiprtc_compiles_the_translation(hiprtc):
    hiprtc(runtime_source(WARP_SUMS, "hip")[0], "-std=c++17")


@pytest.fixture
def mock_cupy(monkeypatch):
    """Its kernels add to the second array: 1 for the original, `step` for a translation."""

    class CompileError(Exception):
        pass

    def module(code, **_):
        is_original = code == WARP_SUMS
        if is_original and cupy.cuda.runtime.is_hip:
            raise CompileError("undeclared identifier '__shfl_down_sync'")

        def kernel(_grid, _block, arguments, shared_mem):
            arguments[1][2:] += 1 if is_original else cupy.step

        return SimpleNamespace(get_function=lambda _: kernel)

    runtime = SimpleNamespace(is_hip=False, runtimeGetVersion=lambda: 60443484)
    cuda = SimpleNamespace(runtime=runtime, compiler=SimpleNamespace(CompileException=CompileError))
    cupy = SimpleNamespace(
        step=1,
        cuda=cuda,
        is_available=lambda: True,
        array=np.array,
        asnumpy=np.asarray,
        RawModule=module,
    )
    monkeypatch.setitem(sys.modules, "cupy", cupy)
    return cupy


def test_each_kernel_gets_its_own_arrays_and_a_difference_is_named(mock_cupy):
    assert warp_sums()
    mock_cupy.step = 5
    result = warp_sums(rtol=10)
    assert not result
    assert result.differences == ("argument 1 differs in 2 of 4 elements; at [2] it is 5, not 1",)


def test_on_amd_expected_arrays_can_stand_in_for_the_original(mock_cupy):
    mock_cupy.cuda.runtime.is_hip = True
    with pytest.raises(XlateError, match="pass `expected`"):
        warp_sums()
    result = warp_sums(expected={1: np.array([0, 0, 1, 1])})
    assert (bool(result), result.compiler) == (True, "hipRTC")
    with pytest.raises(XlateError, match="keyed by the arrays"):
        warp_sums(expected={7: np.zeros(4)})


def test_what_cannot_be_done_is_a_clear_error(mock_cupy, monkeypatch):
    with pytest.raises(XlateError, match="line 1: `cudaNoSuchCall`"):
        compare_kernel("__global__ void k() { cudaNoSuchCall(); }", "k", (1,), (1,), [])
    mock_cupy.is_available = lambda: False
    with pytest.raises(XlateError, match="no GPU"):
        warp_sums()
    monkeypatch.setitem(sys.modules, "cupy", None)
    with pytest.raises(XlateError, match="CuPy is needed"):
        warp_sums()


def test_the_package_loads_its_api_on_demand():
    check = "import sys, translator; assert 'translator.engine' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)
    assert all(hasattr(translator, name) for name in translator.__all__)
