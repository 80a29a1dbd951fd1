"""Builds that nvcc and its linker let through, and that clang or HIP's headers would stop."""

import re

import pytest
from translating import translate_project

KERNEL = """
    __global__ void k(int *out, int n) { for (int n = 0; n < 2; ++n) out[n] = n; }
    void unchecked() { cudaDeviceSynchronize(); }
    extern "C" {
    __device__ int twice(int v) { return 2 * v; }
    }
"""
HOST = "#include <cuda_runtime.h>\nint main() { cudaDeviceSynchronize(); }\n"
LEGACY = "int twice(int);\nint never_called(void) { return twice(1); }\n"
MAKEFILE = """
    FLAGS = -Wall -Wshadow -Werror
    app: k.o main.o legacy.o
    \tg++ $^ -lcudart -o $@
    k.o: k.cu
    \tnvcc -Xcompiler "$(FLAGS)" -c k.cu
    main.o: main.cpp
    \tg++ -std=c++17 $(FLAGS) -c main.cpp
"""


def test_warnings_of_the_port_and_a_device_function_named_in_c_stop_nothing(hipcc, run, tmp_path):
    files = {"Makefile": MAKEFILE, "k.cu": KERNEL, "main.cpp": HOST, "legacy.c": LEGACY}
    translate_project(tmp_path, files, archs=("gfx942",))
    output = run("make", cwd=tmp_path / "out")
    assert "-Wshadow]" in output
    assert not re.search(r"k\.cu:.*ignoring return value", output)
    assert (tmp_path / "out/app").exists()


def test_a_device_function_that_no_c_names_gets_no_stub(tmp_path):
    result = translate_project(tmp_path, {"k.cu": KERNEL, "other.c": "int other;\n"})["k.cu"]
    assert "weak" not in result.text


@pytest.mark.parametrize(("flag", "count"), [("-Werror", 1), ("-Werror=vla", 0), ("-Wall", 0)])
def test_cmake_excuses_the_warnings_of_hips_headers(tmp_path, flag, count):
    listfile = f"project(p CXX CUDA)\nadd_compile_options({flag})\nadd_executable(p main.cpp)\n"
    results = translate_project(tmp_path, {"CMakeLists.txt": listfile, "main.cpp": HOST})
    assert results["CMakeLists.txt"].text.count("-Wno-error=unused-result") == count


def test_a_shared_header_still_serves_a_unit_that_knows_no_gpu(run, tmp_path):
    files = {
        "space.h": "#ifdef __CUDACC__\n#define HD __host__ __device__\n#else\n#define HD\n#endif\n",
        "api.h": '#include "space.h"\nHD inline int one();\n#include "api.inl"\n',
        "api.inl": """
            inline int one() { return 1; }
            #if !defined(CUDART_VERSION) || CUDART_VERSION < 5000
            inline int fallback() { return 2; }
            #endif
            """,
        "k.cu": '#include "api.h"\n__global__ void k(int *p) { *p = one(); }\n',
        "host.cpp": '#include "api.h"\nint three = one() + fallback();\n',
    }
    results = translate_project(tmp_path, files)
    assert "#ifdef __HIP__\n__host__ __device__\n#endif\ninline int one" in results["api.inl"].text
    run("g++", "-fsyntax-only", "host.cpp", cwd=tmp_path / "out")
    again = translate_project(tmp_path / "again", {n: each.text for n, each in results.items()})
    assert again["api.inl"].text == results["api.inl"].text
