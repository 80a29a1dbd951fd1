"""Operands take the matrix unit's layout only where the code cannot tell."""

import re

import pytest
from translating import translate, translate_project


def fragments(inside="", after="", bound="n", declared=""):
    """How the operands and the accumulator are held, with code added in and after the loop."""
    result = translate(f"""
        #include <mma.h>
        using namespace nvcuda;
        using Sums = wmma::fragment<wmma::accumulator, 16, 16, 16, float>;
        __device__ void finish(Sums &sums);
        __global__ void k(const half *p, float *out, int n, float scale) {{
          const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
          wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> a;
          wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major> b;
          Sums c{declared};
          wmma::fill_fragment(c, 0.0f);
          for (int k = 0; k < {bound}; k += 16) {{
            wmma::load_matrix_sync(a, p + k, n);
            wmma::load_matrix_sync(b, p + k, n);
            {inside}
            wmma::mma_sync(c, a, b, c);
          }}
          {after}
          wmma::store_matrix_sync(out, c, n, wmma::mem_row_major);
        }}
        """)
    assert result.alarms == []
    held = " ".join(re.findall(r"wmma::(opaque|paired)<", result.text))
    assert ("fragment-layout" in dict(result.codes).values()) == (not held)
    assert result.text.count("swap_shares(c)") == 2 * ("paired" in held)
    return held


EACH = "for (int i = 0; i < c.num_elements; ++i) "


@pytest.mark.parametrize(
    "code",
    [
        {},
        {"bound": "n + blockIdx.x"},
        {"inside": "if (lane == 0) out[warp] = 1;"},
        {"after": EACH + "c.x[i] = fmaxf(scale * c.x[i], warp);"},
        {"after": "for (int i = 0; i < 8; i++) { const float x = c.x[i]; c.x[i] = x * x; }"},
    ],
)
def test_warps_that_stay_together_are_paired(code):
    assert fragments(**code) == "paired paired opaque"


@pytest.mark.parametrize(
    "code",
    [
        {"bound": "n * warp"},
        {"bound": "threadIdx.y"},
        {"inside": "if (out[warp] > 0) continue;"},
        {"inside": "if (warp == 1) return;"},
        {"inside": "if (warp % 2)"},
        {"inside": EACH + "c.x[i] *= scale;"},
        {"inside": "for (int i = 0; i < a.num_elements; ++i) a.x[i] = -a.x[i];"},
    ],
)
def test_other_warps_keep_their_own_fragments(code):
    assert fragments(**code) == "opaque opaque opaque"


@pytest.mark.parametrize(
    "code",
    [
        {"after": "c.x[0] = 0;"},
        {"after": EACH + "c.x[i] += i;"},
        {"after": EACH + "c.x[i] += lane;"},
        {"after": EACH + "out[lane] += c.x[i];"},
        {"after": "float sum = 0; " + EACH + "sum += c.x[i];"},
        {"after": "if (lane < 4) " + EACH + "c.x[i] = 0;"},
        {"after": "for (int i = 0; i < 4; ++i) c.x[i] = 0;"},
        {"after": "for (int i = 0; i < 8; ++i) a.x[i] = c.x[i];"},
        {"after": "float *all = c.x;"},
        {"after": "finish(c);"},
        {"after": "wmma::fill_fragment(c, lane);"},
        {"declared": ", other", "after": "finish(other);"},
    ],
)
def test_code_that_could_tell_keeps_nvidias_layout(code):
    assert fragments(**code) == ""


MACROS = r"""
#define LOAD4(r) asm("ldmatrix.sync.aligned.m8n8.x4.b16 {%0,%1,%2,%3}, [%4];" \
  : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]) : "l"(p))
#define LOAD2(x, y) asm("ldmatrix.sync.aligned.m8n8.x2.b16 {%0,%1}, [%2];" : "=r"(x), "=r"(y) : "l"(p))
#define MMA(c, a, b) asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 " \
  "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};" \
  : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3]) \
  : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]))
"""


@pytest.mark.parametrize(
    ("before", "inside", "changes"),
    [
        ("", "", True),
        ("c[1] = out[0];", "out[1] = 0;", True),
        ("", "b[0] ^= 0x80008000;", False),
        ("", "LOAD2(b[1], b[0]);", False),
        ("", "LOAD2(a[0], a[1]);", False),
        ("", "c[0] *= 2;", False),
        ("float *alias = c;", "alias[0] = 0;", False),
        ("auto clear = [&] { c[0] = 0; };", "clear();", False),
        ("", "\n#if OTHER\nout[0] = 1;\n#else\nout[0] = 2;\n#endif\n", False),
    ],
)
def test_registers_change_only_if_every_use_is_in_sight(tmp_path, before, inside, changes):
    source = f"""#include "ptx.h"
        __global__ void k(const half *p, float *out, int n) {{
          float c[4] = {{}};
          {before}
          for (int k = 0; k < n; ++k) {{
            uint32_t a[4], b[2];
            LOAD4(a);
            LOAD2(b[0], b[1]);
            {inside}
            MMA(c, a, b);
          }}
          out[threadIdx.x] = c[0] + c[3];
        }}"""
    result = translate_project(tmp_path, {"ptx.h": MACROS, "a.cu": source})["a.cu"]
    found = ["xlate::ptx::tile_register a[4], b[2];" in result.text, "held_c(c);" in result.text]
    assert (found, result.alarms) == ([changes] * 2, [])


@pytest.mark.parametrize(
    ("host", "bound"),
    [
        ("k<<<1, 128>>>(p); k<<<1, dim3(32, 8)>>>(p);", "__launch_bounds__(256) "),
        ("k<<<1, 128>>>(p); k<<<1, n>>>(p);", ""),
        ("k<<<1, 128>>>(p); launch_somehow(k);", ""),
        ("k<<<1, 1024>>>(p);", ""),
        ("", ""),
    ],
)
def test_a_bound_is_added_only_if_every_launch_is_known(host, bound):
    result = translate(f"""
        __device__ void product(double *p) {{
          asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {{%0, %1}}, {{%2}}, {{%3}}, {{%0, %1}};"
              : "+d"(p[0]), "+d"(p[1]) : "d"(p[2]), "d"(p[3]));
        }}
        __global__ void k(double *p) {{ product(p); }}
        __global__ void other() {{}}
        void f(double *p, int n) {{ other<<<1, 64>>>(); {host} }}
        """)
    assert f"__global__ void {bound}k(double *p)" in result.text
    assert "__global__ void other()" in result.text


@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_newer_features_are_one_error_for_each_construct_and_kernel(target):
    result = translate(
        """
        #include <cutlass/cutlass.h>
        #include <cute/tensor.hpp>
        using Gemm = cutlass::gemm::device::Gemm<cutlass::half_t>;
        __global__ void first() {
          asm("wgmma.fence.sync.aligned;");
          asm("cp.async.bulk.commit_group;");
          asm("wgmma.commit_group.sync.aligned;");
          asm("fence.proxy.async;");
          cooperative_groups::this_cluster().sync();
          asm("barrier.cluster.arrive;");
        }
        __global__ void second() { asm("wgmma.fence.sync.aligned;"); }
        """,
        target=target,
    )
    assert [line for line, _ in result.alarms] == [1, 5, 6, 9, 12]
    cutlass, wgmma, *_ = (each.message for each in result.findings)
    assert {"hip": "Composable Kernel", "sycl": "SYCL*TLA"}[target] in cutlass
    assert cutlass.endswith("The same goes for lines 2, 3.")
    assert wgmma.endswith("The same goes for line 7.")
