import math
import subprocess
from pathlib import Path
from statistics import NormalDist

import pytest
from translating import assert_compiles, translate, translate_project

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
      cuMemsetD8(4 + reinterpret_cast<CUdeviceptr>((const void *)raw), 0, n);
      cuMemsetD8(CUdeviceptr(raw) + 4, 0, n);
      void *arguments[] = {(void *)&start, &next, reinterpret_cast<void *>(&aligned)};
      if (start % 16 == 0) cuMemAlloc(&start, n);
      return aligned - start;
    }
    int other(int start) { return start + 1; }
"""

DIALECT = """
    struct Range { int first; float step; };
    __global__ void k(int *out, int n, double d) {
      register int sum = 0;
      float4 zero = {0}, pairs[2] = {1, 2, 3, 4, 5};
      uint3 at = threadIdx;
      int corner[2] = {threadIdx.x, threadIdx.y};
      Range range = {blockIdx.x, d};
      *out = sum + corner[n] + range.first;
    }
    void run(int *out, int n) { dim3 grid{n, 1, 1}; k << <grid, 64 >> > (out, n, 1.0); }
"""


OWN_BUILTINS = """
    #include <cinttypes>
    #include <cuda_fp16.h>
    __device__ float atomicMax(float *address, float value);
    __device__ float atomicMax(float *address, float value) { return *address = value; }
    static __device__ double __shfl_down(double v, unsigned d, int w = 32) { return __shfl_down((int)v, d, w); }
    template <class T> __host__ __device__ T max(T a, T b) { return a < b ? b : a; }
    #include <cuda_bf16.h>
    template <class To, class From> __device__ To first(const From *p) { return static_cast<To>(p[0]); }
    __global__ void narrow(half *h, nv_bfloat16 *b) { *h = first<half, nv_bfloat16>(b); h[1] = static_cast<half>(b[1]); }
    struct Ray { __host__ __device__ float at(float t) const; float length(); };
    float Ray::at(float time) const { return time; }
    float Ray::length() { return 1; }
    __global__ void own(float *p, Ray ray, half2 *h, half a) {
      atomicMax(p, ray.at(max(short(1), short(2))) + __shfl_down(1.0, 1));
    #pragma unroll
      if (*p) *p = 0;
      h[1] = {a, a};
    }
    void start(Ray r) { own<<<{1, 2}, {64, 1}>>>(0, r, 0, half()); printf("%"PRIu64, uint64_t(r.length())); }
"""


def test_clashing_code_compiles(hipcc, tmp_path):
    source = OPERATORS + OWN_BUILTINS + DEVICE_POINTERS + DIALECT.replace(" k", " k2")
    assert assert_compiles(hipcc, tmp_path, source).alarms == []


def test_only_duplicates_of_hips_operators_are_disabled():
    text = translate(OPERATORS).text
    assert text.count("#ifndef __HIP_PLATFORM_AMD__") == 2
    assert "#endif\ninline __device__ float3 operator*(float3 a, float s) {" in text


def test_operator_that_only_clang_can_prefer_is_reported_where_another_compiler_reads_it():
    source = "float2 operator*(float2 a, float2 b) { return {a.x * b.y, 0}; }"
    assert translate(source, "plain.cpp").alarms == [(1, "operator-clash")]
    assert translate(source).alarms == []


SWAPPED = "template <class V> V operator+(V a, V b) { return {a.y + b.y, a.x + b.x}; }\n"
OUTRANKING = "XLATE_OWN_OPERATOR(CHECKED, , +, (vector, vector), (Vector), ())\n"


def test_generic_operator_is_kept_in_each_branch_that_defines_it():
    source = f"float2 v;\n#ifdef FAST\n{SWAPPED}#else\n{SWAPPED}#endif\n"
    assert translate(source).body == source.replace(SWAPPED, SWAPPED + OUTRANKING)


def test_generic_operators_win_under_a_host_compiler(host_compiler, hipcc, tmp_path):
    source = f"""#include <cuda_runtime.h>\n#include <iostream>\n#include <numeric>\n{SWAPPED}
        template <class V> V operator*(V a, float by) {{ return {{a.y * by, a.x}}; }}
        template <class Out, class V, class = decltype(V::x)>
        Out &operator<<(Out &out, const V &v) {{ return out << v.x << v.y, out; }}
        int main() {{
          const int2 all[] = {{{{1, 2}}}};
          std::cout << std::accumulate(all, all + 1, int2{{}}) << float2{{1, 2}} * 2.f << double2{{1, 2}} * 3;
        }}
    """
    assert translate_project(tmp_path, {"main.cpp": source.encode()})["main.cpp"].alarms == []
    headers = Path(hipcc).resolve().parents[1] / "include"
    flags = ["-std=c++17", "-D__HIP_PLATFORM_AMD__", "-I.", f"-I{headers}"]
    subprocess.run([host_compiler, *flags, "main.cpp"], cwd=tmp_path / "out", check=True)
    assert subprocess.check_output(tmp_path / "out/a.out") == b"214161"


@pytest.mark.parametrize(
    "source",
    [
        "float2 v;\ntemplate <class E, class = std::underlying_type_t<E>> E operator|(E a, E b);",
        "float2 v;\ntemplate <class T> Box<T> operator*(Box<T> a, T b);",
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
        "std::vector<char> list; std::vector<int> sizes{list.size()};",
        "const int masks[] = {n, 0x80000000};",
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


def test_register_is_removed_only_where_nvcc_reads_it():
    source = "void f() { register int a; }"
    assert translate(source).body == "void f() { int a; }"
    assert translate(source, "a.cpp").text == translate(source, "a.c").text == source


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("float4 v{1};", "float4 v{1, 0, 0, 0};"),
        ("const int3 v = {n, 2};", "const int3 v = {n, 2, 0};"),
        ("auto v = float2{x};", "auto v = float2{x, 0};"),
        ("float4 v = {0}; *p = {0}; Body b = {0};", "float4 v = {}; *p = {}; Body b = {};"),
        ("float2 a[2] = {1, 2, 3};", "float2 a[2] = {{1, 2}, {3, 0}};"),
        ("std::array<int2, 2> a{{{1}, {2}}};", "std::array<int2, 2> a{{{1, 0}, {2, 0}}};"),
        ("std::vector<int2> v(2, {1});", "std::vector<int2> v(2, {1, 0});"),
        (
            "void f(std::vector<int2> v) { v.push_back({1}); }",
            "void f(std::vector<int2> v) { v.push_back({1, 0}); }",
        ),
        ("float2 a[] = {{1}, {2, 3}};", "float2 a[] = {{1, 0}, {2, 3}};"),
        ("float3 v = {.x = 1, .z = x};", "float3 v = {1, 0, x};"),
        ("struct W { float2 m; W() : m{1} {} };", "struct W { float2 m; W() : m{1, 0} {} };"),
        ("return {x};", "return {x, 0, 0, 0};"),
        ("[&]() -> float2 { return {x}; };", "[&]() -> float2 { return {x, 0}; };"),
        ("auto t = [&]() -> dim3 { return threadIdx; };", None),
        ("uint3 t = threadIdx;", "uint3 t = make_uint3(threadIdx.x, threadIdx.y, threadIdx.z);"),
        ("float4 v{p[1]}, w{*p}; float4 a[] = {p[0], v}; int z[4] = {0}; dim3 d = blockIdx;", None),
    ],
)
def test_vectors_are_initialised_as_aggregates(before, after):
    function = "struct Body { float4 at; };\n__device__ float4 f(float4 *p, int n, float x) { %s return *p; }"
    assert translate(function % before).body == function % (after or before)


def test_names_that_merge():
    result = translate("""
        #include <cuda.h>
        void check(cudaError_t error) {}
        void check(CUresult result) {}
        void check(CUresult result, int line) {}
        int f(int code) {
          switch (code) { case cudaErrorInvalidValue: return 1;
                          case CUDA_ERROR_INVALID_VALUE: return 2; }
          switch (code) { case CUDA_ERROR_INVALID_VALUE: return 3; }
        }
    """)
    assert result.alarms == [(3, "names-merge"), (7, "names-merge")]


def test_host_math_gives_the_mathematical_values(hipcc, tmp_path):
    expected = {
        "rsqrtf(16.0f)": 0.25,
        "rcbrt(-8.0)": -0.5,
        "sinpi(1e15 + 0.5)": 1,
        "cospif(2.5f)": 0,
        "cospi(-2.0 / 3)": -0.5,
        "erf(erfinv(1e-30))": 1e-30,
        "erf(erfinv(-0.9))": -0.9,
        "erfc(erfcinv(1e-100))": 1e-100,
        "erfcx(1.0)": math.e * math.erfc(1),
        "erfcx(1e9)": 1e-9 / math.sqrt(math.pi),
        "normcdf(1.0)": NormalDist().cdf(1),
        "normcdfinv(0.975)": NormalDist().inv_cdf(0.975),
        "isnan(erfinv(2.0))": 1,
    }
    prints = "".join(f'printf("%.17g ", double({call}));' for call in expected)
    kernel = "__global__ void k(float *p) { *p = rsqrtf(*p); }"
    assert_compiles(hipcc, tmp_path, f"#include <cstdio>\n{kernel}\nint main() {{ {prints} }}")
    subprocess.run([hipcc, "main.o", "-o", "main"], cwd=tmp_path / "out", check=True)
    printed = subprocess.check_output([tmp_path / "out/main"]).split()
    assert list(map(float, printed)) == pytest.approx(list(expected.values()), rel=1e-12, abs=0)


def test_calls_and_types_of_another_shape_compile(hipcc, tmp_path):
    source = """
        #include <cuda_gl_interop.h>
        #include <cublas_v2.h>
        #include <cuda.h>
        int start(CUcontext *c) { CUctxCreateParams none = {}; return cuCtxCreate(c, &none, 0, 0); }
        struct cudaGraphicsResource *buffer;
        __global__ void k(cudaSurfaceObject_t s) {
          surf2Dwrite(surf2Dread<float>(s, 0, 0), s, 4, 0, cudaBoundaryModeTrap);
        }
        int f(cublasHandle_t h, float *p, cudaDataType_t type, cudaMemLocation at, cudaError_t e) {
          cudaMemAdvise(p, 4, cudaMemAdviseSetPreferredLocation, at);
          cudaMemPrefetchAsync(p, 4, at, 0);
          auto n = CUBLAS_OP_N;
          cublasGemmEx(h, n, n, 1, 1, 1, p, p, type, 1, p, type, 1, p, p, type, 1, CUDA_R_32F, CUBLAS_GEMM_DEFAULT);
          cublasGemmEx(h, n, n, 1, 1, 1, p, p, type, 1, p, type, 1, p, p, type, 1, type, CUBLAS_GEMM_DEFAULT);
          switch (e) { case cudaErrorUnsupportedExecAffinity: return 1; default: return 0; }
        }
    """
    assert assert_compiles(hipcc, tmp_path, source, "gfx90a", archs=("gfx90a",)).alarms == []


def test_field_that_hip_lacks():
    result = translate(
        "void f(cudaTextureDesc *d, Mine m) { m.seamlessCubemap = 1;\nd->seamlessCubemap = 1; }"
    )
    assert result.alarms == [(2, "no-equivalent")]


def test_dependent_member_templates_are_marked():
    function = "template <class T, int N = 1> void f(Tile<T> t, Plain p) { %s p.get<1>(); std::get<0>(p); }"
    before = "Cast<T, N>::to<4>(p); T::to<N>(p); t.get<1>();"
    after = "Cast<T, N>::template to<4>(p); T::template to<N>(p); t.template get<1>();"
    assert translate(function % before).body == function % after


def test_members_of_volatile_vectors_are_read_each_time(hipcc, tmp_path):
    result = assert_compiles(
        hipcc,
        tmp_path,
        """
        __global__ void wait(volatile float4 *const __restrict__ p, int2 *q, float *out) {
          while (p[q->x].w < 0) {}
          while (((volatile int2 *)q)->y) {}
          *out = p->x + q[1].x;
        }
        struct Node { float2 volatile at; };
        __global__ void follow(Node *node) { while (node->at.y < 0) {} }
        """,
    )
    assert result.alarms == []
    command = [hipcc, "--offload-arch=gfx942", "--cuda-device-only", "-O2", "-S", "-emit-llvm"]
    code = subprocess.check_output(
        [*command, "-o", "-", "main.cu"], cwd=tmp_path / "out", text=True
    )
    assert code.count("load volatile") == 4


def test_tag_that_declared_its_type_brings_the_header():
    result = translate("struct cudaGraphicsResource *buffer;\n", "a.h")
    assert result.text == "#include <hip/hip_runtime.h>\nhipGraphicsResource *buffer;\n"


@pytest.mark.parametrize(("result_type", "cast"), [("auto", "(int)"), ("int", "")])
def test_deduced_result_keeps_cudas_sign(result_type, cast):
    function = f"__device__ {result_type} bits(unsigned x) {{ return %s__popc(x); }}"
    assert translate(function % "").body == function % cast


def test_one_item_braces_in_a_template_that_is_given_a_vector():
    source = """template <class V> __device__ V unit() { V v{%s}; return v; }
template <class V> __device__ V copy(V w) { V zero{0}, v{w}; return v; }
template <class T> __device__ T one() { T t{1}; return t; }
__global__ void k(float4 *p) { *p = copy<float4>(unit<float4>()); p->x = one<float>(); }"""
    result = translate(source % "1")
    assert (result.body, result.alarms) == (source % "xlate::braced<V>(1)", [])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("auto t = threadIdx;", "auto t = make_uint3(threadIdx.x, threadIdx.y, threadIdx.z);"),
        ("keep(gridDim);", "keep(dim3(gridDim.x, gridDim.y, gridDim.z));"),
        ("uint3 t = blockDim;", "uint3 t = make_uint3(blockDim.x, blockDim.y, blockDim.z);"),
        ("dim3 t = blockIdx; n = n &threadIdx.x;", "dim3 t = blockIdx; n = n &threadIdx.x;"),
    ],
)
def test_a_whole_position_is_copied(before, after):
    result = translate(f"__global__ void k(int n) {{ {before} }}")
    assert (result.body, result.codes) == (f"__global__ void k(int n) {{ {after} }}", [])


def test_the_address_of_a_position_is_an_error():
    result = translate("__global__ void k(const unsigned **p) { *p = &blockDim.x; }")
    assert result.codes == [(1, "unsupported-feature")]


def test_default_arguments_are_initialised_as_aggregates():
    result = translate("__device__ void f(float4 a = {1}, int2 b={}, int3 c = {1, g(2)});")
    assert (
        result.body
        == "__device__ void f(float4 a = {1, 0, 0, 0}, int2 b={}, int3 c = {1, g(2), 0});"
    )


@pytest.mark.parametrize(
    ("declared", "after"),
    [
        ("T", "namespace a { namespace b { template <class T> __device__ void f(T, int) {} } }"),
        ("T, int", "template <class T> __device__ void a::b::f(T, int) {}"),
    ],
)
def test_a_template_that_its_namespace_does_not_declare_moves_into_it(declared, after):
    first = (
        f"namespace a {{ namespace b {{ template <class T> __device__ void f({declared}); }} }}\n"
    )
    source = first + "template <class T> __device__ void a::b::f(T, int) {}"
    assert translate(source, respell=False).body == first + after


def test_an_optional_overload_gives_way_and_a_returned_number_becomes_a_handle(hipcc, tmp_path):
    source = """
        static int name(cudaError_t e) { return 1; }
        #ifndef NO_DRIVER
        static int name(CUresult e) { return 2; }
        #endif
        __device__ cudaTextureObject_t decode(uint2 o) {
          return (cudaTextureObject_t)o.x | (cudaTextureObject_t)o.y << 32;
        }
        int f() { return name(cudaSuccess) + name(CUDA_SUCCESS); }
    """
    assert assert_compiles(hipcc, tmp_path, source).alarms == [(3, "names-may-merge")]


@pytest.mark.parametrize(
    ("declaration", "after", "alarms"),
    [
        ("void *a[n + 1] = {0};", "void *a[n + 1]; __builtin_memset(a, 0, sizeof a);", []),
        ("int a[n] = {1, 2};", None, [(1, "unsupported-feature")]),
        ("std::string a[n] = {};", None, [(1, "unsupported-feature")]),
        ("const int m = 4; int a[m] = {0}, b[sizeof n] = {0};", None, []),
        ("int2 a[4]; a[n] = {};", None, []),
    ],
)
def test_an_array_of_variable_length_is_cleared_after_its_declaration(declaration, after, alarms):
    result = translate(f"void f(int n) {{ {declaration} }}")
    assert (result.body, result.alarms) == (f"void f(int n) {{ {after or declaration} }}", alarms)


def test_integers_become_handles_wherever_they_are_passed_or_stored(hipcc, tmp_path):
    source = """
        #include <cuda.h>
        #include <utility>
        #include <vector>
        typedef cudaTextureObject_t Texture;
        struct Pair { Texture t; int n; };
        struct Held { Texture t; cudaSurfaceObject_t s = -1; Held(size_t n) : t(n) {} };
        __global__ void k(Texture t) {}
        void f(unsigned long long n, cudaResourceDesc *r, void *p) {
          cudaCreateTextureObject(&n, r, nullptr, nullptr);
          k<<<1, 1>>>(n);
          Pair pair{n, 1};
          Texture both[2] = {n, n};
          Texture one(n), other = n ? n : one;
          std::vector<Texture> all;
          all.push_back(n);
          unsigned long long *raw = &one;
          other = std::exchange(one, 0);
          cuMemcpyDtoH(p, n + 4, 4);
          cudaDestroyTextureObject(n);
        }
    """
    assert assert_compiles(hipcc, tmp_path, source).alarms == []


def test_an_int_that_holds_a_plan_is_reported():
    source = "#include <cufft.h>\nvoid f() { int plan; cufftCreate(&plan); }"
    assert translate(source).alarms == [(2, "unsupported-feature")]


@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_a_copy_of_cudas_header_is_reported_and_left_whole(tmp_path, target):
    files = {
        "driver.h": """
            #define __cuda_cuda_h__
            typedef enum { CUDA_SUCCESS } CUresult;
            #if WIDE
            typedef unsigned long long CUdeviceptr;
            #endif
        """,
        "checks.h": "CUresult f(CUdeviceptr p) { return CUDA_SUCCESS; }\n",
        "main.cpp": '#include "driver.h"\n#include "checks.h"\n',
        "other/main.cpp": "#include <checks.h>\n",
    }
    results = translate_project(tmp_path, files, target=target)
    assert results["driver.h"].alarms == [(1, "unsupported-feature")]
    assert results["checks.h"] == (files["checks.h"], ())
    assert "typedef unsigned long long CUdeviceptr;" in results["driver.h"].text


def test_class_templates_and_functions_as_values_compile(hipcc, tmp_path):
    source = """
        struct Made { float x = 1; };
        template <class T> struct Box { T item; static __device__ T get(); };
        template <> float Box<float>::get() { return 1; }
        __global__ void k(float *p) {
          __shared__ Box<Made> box;
          *p = box.item.x + Box<float>::get();
        }
        template <class T> struct Wide { using type = float4; };
        template <class T> __device__ typename Wide<T>::type first(T x) { return {x}; }
        __global__ void g(float4 *p) { *p = first(1.f); }
        cudaError_t (*pinned)(void **, size_t) = cudaMallocHost;
    """
    assert assert_compiles(hipcc, tmp_path, source).alarms == []


@pytest.mark.parametrize(
    ("code", "alarm"),
    [
        ("struct S { std::pair<int, double4> both; };", "behaviour-differs"),
        ("struct S : double4 { int tag; };", "behaviour-differs"),
        ("struct S { std::pair<int, double4 *> both; std::vector<double4> all; };", None),
        (
            "template <int N = 0, class V> V operator-(V v) { return v; } void f(int2 v) { -v; }",
            "operator-clash",
        ),
    ],
)
def test_what_cannot_be_kept_of_vectors_is_reported(code, alarm):
    assert translate(code).alarms == ([(1, alarm)] if alarm else [])
