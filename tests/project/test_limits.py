"""Work is counted in calls, which no other load on the machine can change."""

import sys

import pytest
from translating import engine_for, translate_project

from translator.core.options import Options
from translator.frontend import limits
from translator.frontend.index import Included, ProjectIndex, Summary
from translator.frontend.namespaces import NO_NAMESPACES

KERNEL = "__global__ void k(int *p) {}\n"
# What comes before, what is repeated with its number for `@`, and what comes after.
SHAPES = {
    "rows": ("struct P { int a; float b; };\nP t[] = {", "{@, @.5f},", "};"),
    "vectors": ("float2 t[] = {", "{@, 1},", "};"),
    "one line": ("void f() {", "cudaFree(p); cudaNope(p);", "}"),
    "launches": (KERNEL + "void f() { int b = 32; uint3 u;\n", "k<<<g, b>>>(p);\n", "}"),
    "unclosed launches": ("void f() {", "k<<<1, 2\n", "}"),
    "kernels": (
        "",
        "__global__ void k@(float *p, int n) { __shared__ float s[32]; int t = min(n, @);\n"
        "if (t) return; s[t] = p[t]; __syncthreads(); atomicAdd(p, s[0]); }\n",
        "",
    ),
    "barriers": ("__global__ void k() {", "if (threadIdx.x) a(); else b(); __syncthreads();", "}"),
    "shuffles": ("__global__ void k(int v) {", "v += __shfl_down_sync(~0u, v, 1);\n", "}"),
    "guards": ("", "#if __CUDA_ARCH__ > 70@\n#define M@ 1\n#endif\n", ""),
    "ported guards": (
        "",
        "#ifdef __HIPCC__\n#define M@ 1\n#endif\n#ifdef __CUDACC__\n#define M@ 2\n#endif\n",
        "",
    ),
    "includes": ("", "#include <cublas_v2.h>\n#include <cuda_fp16.h>\n", ""),
    "namespaces": ("", "namespace n@ { int cudaFree(int); int g() { return cudaFree(1); } }\n", ""),
    "addresses": ("void f() { CUdeviceptr d;\n", "g(d + 4); d = (d + 255) & ~255;\n", "}"),
    "cases": ("void f() {", "\n#if A\ncase cudaSuccess:\n#else\ncase CUDA_SUCCESS:\n#endif\n", "}"),
    "unclosed strings": (KERNEL, 'x = "abc\n', ""),
}


def calls_in(work):
    count = 0

    def counting(*_):
        nonlocal count
        count += 1

    sys.setprofile(counting)
    try:
        work()
    finally:
        sys.setprofile(None)
    return count


def assert_in_step(work_of_size):
    work_of_size(2)()  # imports and compiles
    small, large = calls_in(work_of_size(30)), calls_in(work_of_size(120))
    assert small < large < 4.2 * small


@pytest.mark.parametrize("shape", SHAPES)
def test_work_grows_in_step_with_a_file(shape):
    before, each, after = SHAPES[shape]

    def work(size):
        text = before + "".join(each.replace("@", str(n)) for n in range(size)) + after
        return lambda: engine_for(Options()).translate_alone("a.cu", text.encode())

    assert_in_step(work)


def test_work_grows_in_step_with_files_of_one_name():
    def work(size):
        includes = {"src/a.cu": [Included("config.h", False, False)], "include/config.h": []}
        summaries = [
            Summary(f"{n}/{path}", included, [], NO_NAMESPACES, [], None)
            for n in range(size)
            for path, included in includes.items()
        ]

        def index():
            closure = ProjectIndex(summaries, lambda _: False).closure("1/src/a.cu")
            assert closure == {"1/src/a.cu", "1/include/config.h"}

        return index

    assert_in_step(work)


def nested(opening, closing, depth):
    return opening * depth + "cudaFree(0);\n" + closing * depth


@pytest.mark.parametrize(
    ("opening", "closing", "deepest"),
    [
        ("f(", ")", limits.DEEPEST_BRACKETS - 1),
        ("{", "}", limits.DEEPEST_BRACKETS - 1),
        ("#if A\n", "#endif\n", limits.DEEPEST_CONDITIONS),
    ],
)
def test_nesting_is_refused_only_past_the_limit(tmp_path, opening, closing, deepest):
    files = {
        "within.cu": nested(opening, closing, deepest),
        "past.cuh": nested(opening, closing, deepest + 1),
        "user.cu": '#include "past.cuh"\n__global__ void k() { __shared__ int a[SIZE]; }\n',
    }
    results = translate_project(tmp_path, files)
    assert "hipFree" in results["within.cu"].text
    assert results["within.cu"].codes == results["user.cu"].codes == []
    assert results["past.cuh"].text == files["past.cuh"]
    assert results["past.cuh"].alarms == [(1, "past-limit")]


def test_a_file_past_the_size_limit_is_copied(tmp_path):
    data = b"cudaFree(0);".ljust(limits.LARGEST_FILE + 1)
    result = translate_project(tmp_path, {"a.cu": data})["a.cu"]
    assert result.alarms == [(1, "past-limit")]
    assert "32 MiB" in result.findings[0].message
    assert (tmp_path / "out/a.cu").read_bytes() == data


def test_a_word_is_found_across_the_pieces_of_a_large_file():
    data = b" " * 999_996 + b"cudaFree(0);"
    assert engine_for(Options()).translate_alone("a.cu", data).data.endswith(b" hipFree(0);")


@pytest.mark.parametrize(
    ("element", "last", "narrows"),
    [
        ("unsigned char", "255", False),
        ("unsigned char", "256", True),
        ("unsigned", "-1", True),
        ("int", "1.5", True),
        ("float", "-1.5e3f", False),
        ("float", "16777217", True),
    ],
)
def test_the_last_number_of_a_long_table_is_looked_at(element, last, narrows):
    data = f"{element} t[] = {{{'1, 22,' * 1000} {last}}};".encode()
    translation = engine_for(Options()).translate_alone("a.cu", data)
    assert ("xlate/narrowing.h" in translation.support_headers) == narrows
