import pytest
from translating import assert_compiles, translate

OPERATORS = """
    typedef float2 Complex;
    inline __device__ void operator+=(float3 &a, float3 b) { a.x += b.x; a.y += b.y; a.z += b.z; }
    inline __device__ float3 operator/(float3 a, float3 b) {
      return make_float3(a.x / b.x, a.y / b.y, a.z / b.z);
    }
    inline __device__ float3 operator*(float3 a, float s) { return {a.x * s, a.y * s, s * a.z}; }
    __device__ Complex operator*(Complex a, Complex b) {
      return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
    }
    #define UPDATE(V, op) inline __device__ void operator op##=(V &a, V b) { a.x op##= b.x; a.y op##= b.y; }
    UPDATE(int2, -)
    __global__ void k(float3 *v, Complex *z, int2 *n) {
      v[0] += v[1] / v[2] * 2.0f;
      z[0] = z[1] * z[2];
      n[0] -= n[1];
    }
"""

DEVICE_POINTERS = """
    #include <cuda.h>
    struct Arena { CUdeviceptr base; size_t used; };
    size_t f(Arena &arena, CUdeviceptr start, CUdeviceptr parts[], void *raw, size_t n) {
      CUdeviceptr next = start + n, aligned = (next + 255) & ~size_t(255);
      next += 2 * n;
      cuMemsetD8(arena.base + arena.used, 0, n);
      cuMemsetD8(n + parts[1], 0, n);
      cuMemsetD8((CUdeviceptr)raw + n, 0, n);
      if (start % 16 == 0) cuMemAlloc(&start, n);
      return aligned - start;
    }
    int other(int start) { return start + 1; }
"""

DIALECT = """
    struct Range { int first; float step; };
    __global__ void k(int *out, int n, double d) {
      register int sum = 0;
      int corner[2] = {threadIdx.x, threadIdx.y};
      Range range = {blockIdx.x, d};
      *out = sum + corner[n] + range.first;
    }
    void run(int *out, int n) { dim3 grid{n, 1, 1}; k << <grid, 64 >> > (out, n, 1.0); }
"""


def test_clashing_code_compiles(hipcc, tmp_path):
    source = OPERATORS + DEVICE_POINTERS + DIALECT.replace(" k", " k2")
    assert assert_compiles(hipcc, tmp_path, source).alarms == [(7, "operator-clash")]


def test_only_duplicates_of_hips_operators_are_disabled():
    text = translate(OPERATORS).text
    assert text.count("#ifndef __HIP_PLATFORM_AMD__") == 2
    assert "#endif\ninline __device__ float3 operator*(float3 a, float s) {" in text


def test_scalar_operator_that_is_not_by_element():
    source = "__device__ cuComplex operator+(cuComplex z, float r) { return {z.x + r, z.y}; }"
    assert translate(source).alarms == [(1, "operator-clash")]


@pytest.mark.parametrize(
    "source",
    [
        "struct V { float x, y; };\nV operator*(V a, V b) { return {a.x * b.y, 0}; }",
        "float3 operator*(const Matrix &m, float3 v) { return m.apply(v); }",
        "float2 operator-(float2 a, float2 b) { return make_float2(a.x - b.x, a.y - b.y); }",
        "int table[] = {1, -2, 3};\nfloat weights[] = {0.5, 1};\nvoid f(int n) { int a[] = {n, n + 1}; }",
    ],
)
def test_no_clash(source):
    result = translate(source)
    assert (result.text, result.codes) == (f"#include <hip/hip_runtime.h>\n{source}", [])


@pytest.mark.parametrize(
    "body",
    [
        "int a[2] = {threadIdx.x, 0};",
        "dim3 grid{n, 1, 1};",
        "Range r = {n, 0.5 * n};",
        "float m[2][1] = {{1}, {n}};",
        "std::vector<int> sizes{list.size()};",
        "const int masks[] = {1, 0x80000000};",
    ],
)
def test_narrowing_is_allowed_where_it_occurs(body):
    text = translate(f"struct Range {{ int first; float step; }};\nvoid f(int n) {{ {body} }}").text
    assert '#include "xlate/narrowing.h"' in text


def test_device_pointer_arithmetic_counts_bytes():
    text = translate(DEVICE_POINTERS).text
    assert "next = (char *)start + n," in text
    assert "aligned = (hipDeviceptr_t)(((size_t)next + 255) & ~size_t(255));" in text
    assert "next = (hipDeviceptr_t)((size_t)next + (2 * n));" in text
    assert "return (char *)aligned - (char *)start;" in text
    assert "int other(int start) { return start + 1; }" in text


def test_register_is_removed_only_from_cpp():
    source = "void f() { register int a; }"
    assert translate(source, "a.cpp").text == "void f() { int a; }"
    assert translate(source, "a.c").text == source
