"""cuRAND's numbers, against those that cuRAND itself drew."""

import math
import os
import subprocess
from pathlib import Path

import pytest
from executing import build_hip, run_at
from translating import run_as_sycl, translate, translate_project

PROGRAM = Path(__file__).parent / "programs/random_streams.cu"
WANTED = PROGRAM.with_suffix(".txt").read_text().splitlines()
IS_WHOLE = os.environ.get("XLATE_EDGES") == "1"
# Without a GPU compiler, kernels become functions and device memory is the host's.
ON_HOST = """
    #include <cstdlib>
    #include <cstring>
    #include <hip/hip_runtime_api.h>
    #include <hip/hip_vector_types.h>
    struct { unsigned x; } threadIdx;
    #define LAUNCH(call) for (threadIdx.x = 0; threadIdx.x < 2; ++threadIdx.x) call
    hipError_t hipMalloc(void **to, size_t bytes) { return *to = malloc(bytes), hipSuccess; }
    hipError_t hipMallocManaged(void **to, size_t bytes, unsigned) { return hipMalloc(to, bytes); }
    hipError_t hipFree(void *memory) { return free(memory), hipSuccess; }
    hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind) {
      return memcpy(to, from, bytes), hipSuccess;
    }
    hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                              hipStream_t) { return hipMemcpy(to, from, bytes, kind); }
    hipError_t hipStreamSynchronize(hipStream_t) { return hipSuccess; }
    hipError_t hipDeviceSynchronize() { return hipSuccess; }
    """


def assert_draws_cudas_numbers(printed):
    for line, wanted in zip(printed.splitlines(), WANTED, strict=True):
        if wanted.startswith("exact"):
            assert line == wanted
        else:  # libraries round the logarithm and the sine in their own ways
            pairs = zip(line.split()[2:], wanted.split()[2:], strict=True)
            near = (math.isclose(float(a), float(b), rel_tol=1e-5, abs_tol=1e-5) for a, b in pairs)
            assert all(near), (line, wanted)


def test_with_a_host_compiler(hipcc, host_compiler, tmp_path):
    text = PROGRAM.read_text().replace("<<<1, 2>>>", "").replace("  drawAll(", "  LAUNCH(drawAll)(")
    text = text.replace("<curand_kernel.h>", "<curand.h>")
    translate_project(tmp_path, {"main.cpp": text, "host.h": ON_HOST})
    rocm = Path(hipcc).parent.parent
    command = [
        host_compiler,
        "-std=c++17",
        "-O1",
        "-w",
        "-D__HIP_PLATFORM_AMD__",
        f"-I{rocm}/include",
    ]
    command += ["-include", "host.h", "main.cpp", "-Wl,--unresolved-symbols=ignore-all", "-no-pie"]
    for each in (command, ["./a.out"]):
        done = subprocess.run(
            each, cwd=tmp_path / "out", capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stderr
    assert_draws_cudas_numbers(done.stdout)


if IS_WHOLE:

    def test_hip(hipcc, tmp_path):
        translate_project(tmp_path, {"main.cu": PROGRAM.read_text()})
        program = build_hip(hipcc, tmp_path / "out", ["main.cu"], tmp_path / "a", gpus=["gfx942"])
        assert_draws_cudas_numbers(run_at(64, program).stdout)

    def test_sycl(icpx, tmp_path):
        done = run_as_sycl(icpx, tmp_path, {"main.cu": PROGRAM.read_text()})
        assert_draws_cudas_numbers(done.stdout)


@pytest.mark.parametrize("target", ["hip", "sycl"])
@pytest.mark.parametrize(
    ("statement", "differs"),
    [
        ("curandCreateGenerator(&g, CURAND_RNG_PSEUDO_DEFAULT);", False),
        ("curandSetQuasiRandomGeneratorDimensions(g, 3);", False),
        ("curandCreateGenerator(&g, CURAND_RNG_PSEUDO_MT19937);", True),
        ("curandCreateGenerator(&g, CURAND_RNG_QUASI_SCRAMBLED_SOBOL32);", True),
        ("curandSetGeneratorOrdering(g, CURAND_ORDERING_PSEUDO_SEEDED);", True),
        ("curandGeneratePoisson(g, 0, 1, 2);", True),
    ],
)
def test_other_numbers_get_a_warning(target, statement, differs):
    source = f"#include <curand.h>\nvoid f(curandGenerator_t g) {{ {statement} }}"
    assert translate(source, target=target).codes == [(2, "behaviour-differs")] * differs


def test_sobols_higher_dimensions_get_a_warning_under_sycl():
    source = "void f(curandGenerator_t g) { curandSetQuasiRandomGeneratorDimensions(g, 338); }"
    assert translate(source, target="sycl").alarms == [(1, "behaviour-differs")]
    assert translate(source).alarms == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("fill.c", "void fill(curandGenerator_t g) { curandGenerateSeeds(g); }"),
        ("fill.cpp", "void f() { cudaStreamBeginCapture(s, m); curandSetStream(g, s); }"),
    ],
)
def test_one_file_that_needs_hiprands_generators_keeps_them_for_all(tmp_path, name, text):
    main = "void f(curandGenerator_t *g) { curandCreateGenerator(g, k); }"
    results = translate_project(tmp_path, {"main.cu": main, name: text})
    assert results["main.cu"].body == main.replace("curand", "hiprand")
    assert results["main.cu"].alarms == [(1, "behaviour-differs")]
    assert "xlate::rng" not in results[name].text


@pytest.mark.parametrize(("beside", "keeps"), [("", True), ("int main() {}", False)])
def test_a_capture_in_another_folder_counts_unless_that_is_another_program(tmp_path, beside, keeps):
    files = {
        "app/main.cu": "int main() { cudaStreamBeginCapture(s, m); }",
        "noise/fill.cpp": f"void f() {{ curandSetStream(g, s); }} {beside}",
    }
    assert (
        "hiprandSetStream" in translate_project(tmp_path, files)["noise/fill.cpp"].text
    ) == keeps


def test_hiprands_own_calls_still_go_back_to_cuda():
    source = "__device__ float f(hiprandState *s) { return hiprand_uniform(s); }"
    assert source.replace("hiprand", "curand") in translate(source, target="cuda").text
