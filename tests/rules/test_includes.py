import pytest
from translating import translate, translate_project, write_files

RUNTIME = "#include <hip/hip_runtime.h>\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("#include <cuda_runtime.h> // why\n", "#include <hip/hip_runtime.h> // why\n"),
        ('#  include "cufft.h"\n', '#  include "hipfft/hipfft.h"\n'),
        ("#include </usr/local/cuda-12.4/include/cufft.h>\n", "#include <hipfft/hipfft.h>\n"),
        ("#include <cub\\cub.cuh>\n", "#include <hipcub/hipcub.hpp>\n"),
        (
            "#if __has_include(<cufft.h>)\n#endif\n",
            "#if __has_include(<hipfft/hipfft.h>)\n#endif\n",
        ),
        ("#define FFT <cufft.h>\n#include FFT\n", "#define FFT <hipfft/hipfft.h>\n#include FFT\n"),
    ],
)
def test_headers(before, after):
    result = translate(before, "a.cpp")
    assert (result.text, result.alarms) == (after, [])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("// Licence\n\n// Adds.\nint f();\n", f"// Licence\n\n{RUNTIME}// Adds.\nint f();\n"),
        ("/* a\n\nb */\n#include <cmath>\n", f"/* a\n\nb */\n{RUNTIME}#include <cmath>\n"),
        ("#define _GNU_SOURCE\n#define N 4\n", f"#define _GNU_SOURCE\n{RUNTIME}#define N 4\n"),
        ('#include "stdafx.h"\nint x;\n', f'#include "stdafx.h"\n{RUNTIME}int x;\n'),
        ("#include <cmath>\n#include <cuda_runtime.h>\n", f"#include <cmath>\n{RUNTIME}"),
        ('#include "a.h"\n#include <cuda_runtime.h>\n', f'{RUNTIME}#include "a.h"\n{RUNTIME}'),
        ("#define T 4\n#include <cuda.h>\n", f"{RUNTIME}#define T 4\n{RUNTIME}"),
        ("#ifdef A\n#include <cuda.h>\n#endif\n", f"{RUNTIME}#ifdef A\n{RUNTIME}#endif\n"),
    ],
)
def test_runtime_header_comes_before_what_needs_it(before, after):
    assert translate(before).text == after


def test_support_header_goes_inside_the_guard():
    result = translate(
        "#ifndef A\n#define A\n__device__ void f() { __syncwarp(); }\n#endif\n", "a.h"
    )
    assert result.text.startswith(f'#ifndef A\n#define A\n{RUNTIME}#include "xlate/warp.h"\n')


@pytest.mark.parametrize(
    "source", ["int main() {}\n", "#ifdef GPU\n__global__ void k();\n#endif\n"]
)
def test_host_code_gains_no_header(source):
    assert translate(source, "a.cpp").text == source


def test_files_in_the_tree_are_not_remapped(tmp_path):
    main = '#include <helper_cuda.h>\n#include "cufft.h"\n#include <curand.h>\n'
    files = {
        "common/helper_cuda.h": "",
        "app/cufft.h": "",
        "include/curand.h": "",
        "app/a.cpp": main,
    }
    result = translate_project(tmp_path, files)["app/a.cpp"]
    assert (result.text, result.codes) == (main, [])


def test_a_file_named_like_the_toolkits_does_not_hide_it(tmp_path):
    files = {"backend/cuda.h": "#include <cuda.h>\n", "a.cpp": "#include <cuda.h>\n"}
    assert {result.text for result in translate_project(tmp_path, files).values()} == {RUNTIME}


def test_headers_that_cannot_be_translated_are_reported():
    result = translate('#include <npp.h>\n#include "../kernels.cuh"\n#include "config.h"\n')
    assert result.alarms == [(1, "no-equivalent"), (2, "outside-tree")]


def test_a_file_included_inside_braces_gets_its_headers_from_the_includer(tmp_path):
    files = {
        "a.cu": '__global__ void k() {\n#include "body.inl"\n}\n',
        "body.inl": "__syncwarp();\n",
    }
    results = translate_project(tmp_path, files)
    assert results["body.inl"].text == "xlate::syncwarp();\n"
    assert results["a.cu"].text.startswith(f'{RUNTIME}#include "xlate/warp.h"\n')


def test_thrust_algorithm_gains_its_header_once():
    use = "void f() { thrust::sequence(a, b); }"
    assert translate(use).text.count("<thrust/sequence.h>") == 1
    assert translate(f"int x;\n#include <thrust/sequence.h>\n{use}").text.count("sequence.h") == 1


def test_an_included_file_is_a_source_whatever_its_suffix(tmp_path):
    files = dict.fromkeys(["ops.def", "Errors", "k.cu.in", "notes.txt"], "cudaError_t e;")
    results = translate_project(
        tmp_path, files | {"a.cpp": '#include "ops.def"\n#include "Errors"'}
    )
    assert [name for name, each in results.items() if "hipError_t" in each.text] == [
        "Errors",
        "k.cu.in",
        "ops.def",
    ]
    assert (tmp_path / "out/notes.txt").read_text() == "cudaError_t e;"


def test_cuda_in_a_header_that_is_not_converted_is_reported(tmp_path):
    write_files(tmp_path, {"common/check.h": "cudaError_t e;", "common/plain.h": "int n;"})
    main = '#include "../common/check.h"\n#include "../common/plain.h"\n#include "made.h"\n'
    files = {"a.cpp": main, "made.h": "cudaError_t f;", ".gitignore": "made.h"}
    assert translate_project(tmp_path, files)["a.cpp"].alarms == [(1, "outside-tree")]


def test_macros_for_hipblas_come_once_and_first():
    text = translate(
        "#include <cublas_v2.h>\n#include <cusolverDn.h>\n#include <cuda_runtime.h>\n"
    ).text
    assert text.count("#define HIPBLAS_V2") == text.count("hipblas/hipblas.h") == 1
    assert text.index("#define HIPBLAS_V2") < text.index("#include")


@pytest.mark.parametrize("name", ["helper_cuda.h", "GpuCudaUtils.h", "gpu/CUDA_CHECK.h", "a.CUH"])
def test_an_unseen_header_that_is_named_for_cuda(name):
    assert translate(f'#include "{name}"\n', "main.cpp").alarms == [(1, "outside-tree")]


@pytest.mark.parametrize("name", ["barracuda.h", "BARRACUDA.H", "cuda/../plain.h"])
def test_an_unseen_header_that_is_not(name):
    assert translate(f'#include "{name}"\n', "main.cpp").alarms == []
