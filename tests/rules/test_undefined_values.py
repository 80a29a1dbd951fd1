"""What nvcc lets pass, and clang's optimiser takes to be impossible."""

import subprocess

import pytest
from translating import translate, translate_project


@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_a_missing_result_is_supplied(target):
    source = """
        int fill(int *cells, int count) {
          for (int i = 0; i < count; ++i)
            cells[i] = i;
        }
        """
    assert "    cells[i] = i;\n  return {};\n}" in translate(source, target=target).text


@pytest.mark.parametrize(
    "source",
    [
        "static unsigned long f(int *p) { *p = 1; @}",
        "void *worker(void *data) { run(data); @}",
        "typedef float real;\nreal f(bool a) { if (a) return 1; @}",
        "float2 Grid::f(int a) const { if (a) { return b; } else if (!a) { return c; } @}",
        "struct S { __device__ __forceinline__ bool f() { while (g()) { return true; } @} };",
        "#define LOG(x) puts(x)\nint f() { LOG(name); @}",
        "int f() { @}",
        "template <class T> __device__ T f(T v) { if (lane == 0) return v; @}",
    ],
)
def test_ways_to_end_without_a_result(source):
    assert translate(source.replace("@", "")).body == source.replace("@", "return {}; ")


@pytest.mark.parametrize(
    "source",
    [
        "int main() { run(); }",
        "void f() { run(); }",
        "S::S(int a) { b = a; }",
        "struct S { explicit S(int a) : b(a) { c(); } ~S() { d(); } operator int() { return b; } };",
        "int f(bool a) { if (a) { return 1; } else { return 2; } }",
        "int f(bool a) { if (a) return 1; else return 2; }",
        "int f(int a) { switch (a) { default: return 2; } }",
        "int f() { for (;;) { if (g()) return 1; } }",
        "int f() { throw Error(); }",
        "int f() { if (g()) return 1; exit(2); }",
        "int f() { if constexpr (a) { return 1; } else if constexpr (b) { return 2; } }",
        "#define GIVE(x) return x\nint f() { GIVE(1); }",
        "int f() { CHECKED return 1; }",
        "int f() { return 1;; }",
        "int f() { return int{1}; }",
        "#if A\nvoid f() {\n#else\nint f() {\n#endif\nrun(); }",
        "#if A\nint f() {\n#else\nvoid f() {\n#endif\nrun(); }",
        "#if A\nvoid\n#else\nint\n#endif\nf() { run(); }",
        "auto f() { run(); }",
        "int &f() { run(); }",
        "template <class T> T f() { run(); }",
    ],
)
def test_functions_that_need_no_result(source):
    assert translate(source).body == source


def test_a_file_that_nvcc_does_not_compile_is_left():
    assert translate("int f() { run(); }\n", "plain.cpp").text == "int f() { run(); }\n"


@pytest.mark.parametrize(
    "body",
    [
        "int v@; if (lane == 0) v = next(); use(v);",
        "T v@; if (i < n) { v = in[i]; } sum = Reduce(storage).Sum(v, n);",
        "int a = 1, *p@, b; if (a) p = q; use(p + 1);",
        "int v@; if (lane == 0) v = next(); v = broadcast<int>(v);",
        "unsigned votes = vote(m, a), v@; if (lane == 0) v = next(); use(v);",
        "int v@; if (a) v = 1; if (b) v = 2; return v;",
        "int v@; for (;;) { if (a) v = 1; use(v); }",
        "int v; if (lane == 0) v = next(); v = xlate::other; use(v);",
        "int v; if (a) v = 1; else v = 2; use(v);",
        "int v; if (a) v = 1; if (a) use(v);",
        "int v; if (a) v = 1; if (a) { use(v); }",
        "int v; if (a) v = 1; out[i] = v;",
        "int v; if ((v = next()) > 0) stop(); use(v);",
        "int v; read(&v); if (a) v = 1; use(v);",
        "__shared__ int v; if (a) v = 1; use(v);",
        "SHARED int v; if (a) v = 1; use(v);",
        "switch (k) { case 0: ; int v; if (a) v = 1; use(v); default: ; }",
        "goto end; int v; if (a) v = 1; use(v); end: ;",
    ],
)
def test_a_variable_that_only_some_threads_set(body):
    source = f"__device__ auto f() {{ {body} }}"
    assert translate(source.replace("@", "")).body == source.replace("@", "{}")


def test_a_builtin_shuffle_needs_no_initialiser():
    source = "__device__ void f() { int v; if (a) v = 1; use(__shfl_sync(~0u, v, 0)); }"
    assert "int v;" in translate(source).text


def test_the_optimiser_keeps_the_branches(hipcc, tmp_path):
    """Where it drops one, it leaves `llvm.assume` of the condition in its place."""
    source = """
        #include <cooperative_groups.h>
        namespace cg = cooperative_groups;
        __device__ int from_first(int value) { return __shfl_sync(~0u, value, 0); }
        __device__ int fill(int *cells, int count) { for (int i = 0; i < count; ++i) cells[i] = i; }
        #define CLAIM(is_first, shared) { int v; if (is_first) v = atomicAdd(count, 1); *out++ = shared; }
        __global__ void k(int *count, int *out, int n) {
          auto tile = cg::tiled_partition<32>(cg::this_thread_block());
          auto active = cg::coalesced_threads();
          CLAIM(n == 1, __shfl_sync(~0u, v, 0));
          CLAIM(n == 2, tile.shfl(v, 0));
          CLAIM(n == 3, tile.shfl_up(v, 1));
          CLAIM(n == 4, active.shfl(v, 0));
          int base;
          if (n == 5) base = atomicAdd(count, 1);
          fill(out, from_first(base));
        }
        """
    translate_project(tmp_path, {"main.cu": source})
    flags = ["--offload-arch=gfx942", "--cuda-device-only", "-O3", "-S", "-emit-llvm", "-I."]
    command = [hipcc, *flags, "main.cu", "-o", "-"]
    done = subprocess.run(command, cwd=tmp_path / "out", capture_output=True, text=True, check=True)
    assert done.stdout.count("atomicrmw") == 5
    assert "llvm.assume" not in done.stdout


@pytest.mark.parametrize(
    "expression",
    [
        "0xffffffff >> @(32 - lane)",
        "(1u << @(n)) - 1",
        "~(~0u << @(n & 63))",
        "(1u << @(LANES)) - 1",
        "votes >> @(rank + 1)",
        "(votes >> @(n)) & 7",
        "votes >>= @(n)",
        "votes << @(rest)",
        "(uint32_t{1} << @(n)) - 1",
        "UINT32_C(1) << @(n)",
        "std::numeric_limits<unsigned>::max() >> @(n)",
        "votes >> n",
        "(1ull << LANES) + (votes << 31)",
        "(1u << rank) - 1",
        "1ull << (n & 63)",
        "(votes >> (31 - rank)) & 1",
    ],
)
def test_a_count_that_may_reach_the_width_is_marked(expression):
    source = """#define LANES 32
__device__ int f(unsigned votes, int lane, int n) {
  const int rank = n & (LANES - 1), rest = 32 - n;
  return %s;
}"""
    marked = expression.replace("@", "xlate::shift_count")
    assert translate(source % expression.replace("@", "")).body == source % marked


def test_a_stream_is_no_shift():
    source = """#define SHOW(lane) out << 1 << lane + 1
#define BELOW(lane) (~0u >> %s(32 - lane))
__global__ void k();
void f(int lane) { out << lane + 1; SHOW(lane); return (1u << lane) - 1; }"""
    assert translate(source % "").body == source % "xlate::shift_count"
