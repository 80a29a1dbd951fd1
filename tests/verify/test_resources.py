"""Registers, spills, shared memory and occupancy, from the real HIP compiler."""

import pytest
from jsonschema import validate

from translator.reports.loading import report_schema

pytestmark = pytest.mark.usefixtures("hipcc")

KERNELS = """
    #include <cstdio>
    template <int N> __device__ __forceinline__ void churn(volatile float *p) {
      float tile[N];
    #pragma unroll
      for (int i = 0; i < N; ++i) tile[i] = p[threadIdx.x];
    #pragma unroll
      for (int i = 0; i < N; ++i) p[threadIdx.x] = tile[i];
    }
    template <int N> __global__ void unbounded(float *p) { churn<N>(p); }
    __global__ void __launch_bounds__(256) bounded(float *p) { churn<180>(p); }
    __global__ void __launch_bounds__(256) staged(int *p) {
      __shared__ int stage[10000];
      stage[p[0]] = 1;
      __syncthreads();
      p[1] = stage[p[2]];
    }
    int main() {
      unbounded<4><<<1, 1>>>(nullptr);
      unbounded<140><<<1, 1>>>(nullptr);
    }
"""


def kernels_of(result):
    return {(k["name"], k["arch"]): k for k in result.report["verification"]["kernels"]}


def test_figures_and_warnings_are_at_the_original_lines(verify, tmp_path):
    result = verify({"main.cu": KERNELS}, "--report", "r.md", "--report", "r.html")
    assert result.status == 0 and result.steps["compiled"] == "passed"
    validate(result.report, report_schema())
    assert result.alarms == [
        ("main.cu", 9, "register-spills"),
        ("main.cu", 10, "low-occupancy"),
        ("main.cu", 11, "low-occupancy"),
    ]
    assert "On gfx942, `unbounded<140>` spills" in result.messages
    assert "one more wave fits at 168" in result.messages
    assert "`staged` takes 40000 bytes of shared memory" in result.messages
    kernels = kernels_of(result)
    assert len(kernels) == 8
    # Each GPU gets its own figures: a SIMD of gfx942 holds 8 waves, and one of gfx1100 holds 16.
    assert [kernels["unbounded<4>", gpu]["waves"] for gpu in ("gfx942", "gfx1100")] == [8, 16]
    assert kernels["unbounded<140>", "gfx1100"]["vector_spills"] == 0
    assert kernels["bounded", "gfx942"]["vector_registers"] >= 180
    row = next(line.split() for line in result.stderr.splitlines() if line.endswith("  staged"))
    assert (row[0], row[5]) == ("gfx1100", "40000")
    assert "| `staged` | gfx942 |" in (tmp_path / "r.md").read_text()
    assert ">unbounded&lt;140&gt;</a>" in (tmp_path / "r.html").read_text()


def test_relocatable_device_code_gets_its_figures_from_the_link(verify):
    files = {
        "main.cu": """
            __device__ int twice(int);
            __global__ void kernel(int *p) { *p = twice(*p); }
            int main() { kernel<<<1, 1>>>(nullptr); }
        """,
        "twice.cu": "__device__ int twice(int x) { return 2 * x; }\n",
    }
    kernels = kernels_of(verify(files, "--arch", "gfx942"))
    assert [(k["name"], k["path"], k["line"]) for k in kernels.values()] == [
        ("kernel", "main.cu", 2)
    ]
