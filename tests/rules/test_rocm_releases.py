"""What differs from one release of ROCm, or one of AMD's GPUs, to the next."""

import re
import subprocess
from pathlib import Path

import pytest
from translating import assert_compiles, translate, translate_project

from translator.rules.common.building.table import load_table
from translator.rules.hip import gpus

ROCM_6 = (6, 4, 0)
GPUS = ["gfx906", "gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1201", "gfx1250"]
FACTS = """
#include <hip/hip_runtime.h>
#include <hip/hip_fp8.h>
#ifndef __HIP_NO_IMAGE_SUPPORT
#define __HIP_NO_IMAGE_SUPPORT 0
#endif
facts __HIP_NO_IMAGE_SUPPORT HIP_FP8_TYPE_OCP
"""
HUNGRY = """
__attribute__((global)) void k(int i) { __attribute__((shared)) volatile char s[1 << 20]; s[i] = 1; }
"""


@pytest.mark.parametrize("gpu", GPUS)
def test_the_compiler_confirms_each_gpus_facts(hipcc, gpu):
    def ask(source, *flags):
        command = [hipcc, f"--offload-arch={gpu}", "--offload-device-only", "-x", "hip", "-", "-o-"]
        done = subprocess.run([*command, *flags], input=source, capture_output=True, text=True, check=False)  # fmt: skip
        return done.stdout + done.stderr

    no_textures, cudas_fp8 = re.search(r"^facts (\d) (\d)", ask(FACTS, "-E"), re.MULTILINE).groups()
    assert (gpus.lacks_textures(gpu), gpus.has_fnuz_fp8(gpu)) == (
        no_textures == "1",
        cudas_fp8 == "0",
    )
    bare = ("-S", "-nogpuinc", "-nogpulib")
    limit = re.search(r"exceeds limit \((\d+)\)", ask(HUNGRY, *bare))[1]
    assert gpus.shared_memory_limit([gpu]) == int(limit)
    lanes = re.search(r"wavefront_size: *(\d+)", ask(HUNGRY.replace("<< 20", ""), *bare))[1]
    assert gpus.may_have_wide_waves([gpu]) == (lanes == "64")


@pytest.mark.parametrize(
    ("gpu", "alarms"), [("gfx90a", [(1, "no-textures"), (2, "textures")]), ("gfx1100", [])]
)
def test_gfx90a_neither_gathers_nor_filters_floats(gpu, alarms):
    source = """__device__ float4 f(cudaTextureObject_t t) { return tex2Dgather<float4>(t, 0, 0); }
        auto mode = cudaFilterModeLinear;"""
    assert translate(source, archs=(gpu,)).alarms == alarms


def test_the_cmake_targets_exist(hipcc, tmp_path):
    table = load_table("hip")
    names = "cudart cublas cublasLt cufft curand cusolver cusparse nccl nvrtc cudnn".split()  # noqa: SIM905
    libraries = [table.library(name) for name in names]
    lines = ["cmake_minimum_required(VERSION 3.21)", "project(p CXX)", "add_executable(p p.cpp)"]
    for library in libraries:
        lines.append(f"find_package({library.package} REQUIRED)")
        lines.append(f"get_target_property(kind {library.cmake_target} TYPE)")
        lines.append(f"target_link_libraries(p {library.cmake_target} {library.flag})")
    (tmp_path / "CMakeLists.txt").write_text("\n".join(lines))
    (tmp_path / "p.cpp").write_text("int main() {}")
    rocm = Path(hipcc).parent.parent
    configure = [f"-DCMAKE_PREFIX_PATH={rocm}", f"-DCMAKE_EXE_LINKER_FLAGS=-L{rocm}/lib", "-B."]
    for arguments in (configure, ["--build", "."]):
        done = subprocess.run(["cmake", *arguments], cwd=tmp_path, capture_output=True, text=True, check=False)  # fmt: skip
        assert done.returncode == 0, done.stderr


def test_native_warp_size_stays_an_int(hipcc, tmp_path):
    source = """
        #include <algorithm>
        #include <cstdio>
        #include <cub/cub.cuh>
        #define LANES ::warpSize
        template <class T> __device__ T twice(T x) { return 2 * x; }
        __device__ auto lanes() { return warpSize; }
        __global__ void k(int *out, int n) {
          auto stride = warpSize, other = (LANES);
          stride /= 2, other /= 2;
          int plain = warpSize;
          printf("%d", warpSize);
          static_assert(std::is_same_v<decltype(twice(lanes())), int>);
          out[threadIdx.x % warpSize] = std::min(n, warpSize) + twice(LANES) + CUB_PTX_WARP_THREADS;
        }"""
    text = assert_compiles(hipcc, tmp_path, source, warp="native").text
    assert "int plain = warpSize;" in text
    assert "threadIdx.x % warpSize]" in text
    assert 'printf("%d", int(warpSize))' in text
    assert translate(source, warp="native").text == text


RARE = """
    #include <cublas_v2.h>
    #include <cudnn.h>
    template <class T> __device__ void set(T *p) { atomicOr(p, T(1)); }
    __global__ void k(long long *p, const ushort4 *q) { set(p), *p += __ldg(q).x; }
    void f(float x, float *y, cublasHandle_t h, void **a, cudaDataType t) {
      sincos(x, y, y + 1);
      cublasGemmBatchedEx(h, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, y, a, t, 1, a, t, 1, y, a, t, 1, 1,
                          CUDA_R_32F, CUBLAS_GEMM_DEFAULT);
      cudnnBackendDescriptor_t tensor;
      cudnnBackendCreateDescriptor(CUDNN_BACKEND_TENSOR_DESCRIPTOR, &tensor);
    }"""


def test_arguments_that_only_cuda_takes_as_they_are(hipcc, tmp_path):
    assert assert_compiles(hipcc, tmp_path, RARE).alarms == []


def test_a_name_that_came_after_the_chosen_release():
    source = "auto a = cudaMemGetMemPool;\nauto b = cudaStreamGetId;\nauto c = cusparseSpSV_solve;"
    assert translate(source).alarms == [(1, "rocm-version")]
    assert [line for line, _ in translate(source, rocm=(5, 7, 0)).alarms] == [1, 2, 3]


# As AMD's runtime does before ROCm 7, every call overwrites the status.
OLD_RUNTIME = """
    #include <hip/hip_runtime_api.h>
    static hipError_t last;
    hipError_t hipGetLastError() { hipError_t was = last; last = hipSuccess; return was; }
    hipError_t hipDeviceSynchronize() { return last = hipSuccess; }
    hipError_t hipStreamQuery(hipStream_t) { return last = hipErrorNotReady; }
    hipError_t hipSetDevice(int) { return last = hipErrorInvalidDevice; }
    extern "C" hipError_t __hipPopCallConfiguration(dim3 *, dim3 *, size_t *, hipStream_t *) { return last = hipSuccess; }
    hipError_t __hipPushCallConfiguration(dim3, dim3, size_t, hipStream_t) { return last = hipSuccess; }
    hipError_t hipLaunchKernel(const void *, dim3, dim3, void **, size_t, hipStream_t) {
      static int launches;
      return last = launches++ ? hipSuccess : hipErrorInvalidConfiguration;
    }"""
CHECKED = {
    "choose.c": "#include <cuda_runtime.h>\nvoid choose(void) { cudaSetDevice(9); cudaDeviceSynchronize(); }",
    "main.cu": """
        #include <cassert>
        #define RUN(kernel) if (true) kernel<<<1, 1>>>(); else return 1
        extern "C" void choose();
        __global__ void k() {}
        int main() {
          RUN(k);
          k<<<1, 1>>>();
          ::cudaDeviceSynchronize();
          assert(cudaPeekAtLastError() == cudaErrorInvalidConfiguration);
          assert(cudaGetLastError() == cudaErrorInvalidConfiguration);
          assert(cudaStreamQuery(0) == cudaErrorNotReady && cudaGetLastError() == cudaSuccess);
          choose();
          assert(cudaGetLastError() == cudaErrorInvalidDevice);
          return cudaExtent().width;
        }""",
}


@pytest.mark.parametrize("launch_macro", [False, True])
def test_an_error_stays_until_it_is_read_under_rocm_6(hipcc_6, tmp_path, launch_macro):
    results = translate_project(tmp_path, CHECKED, rocm=ROCM_6, launch_macro=launch_macro)
    assert [each.alarms for each in results.values()] == [[], []]
    (tmp_path / "out/runtime.cpp").write_text(OLD_RUNTIME)
    for command in ([hipcc_6, "-w", "-I.", "main.cu", "choose.c", "runtime.cpp"], ["./a.out"]):
        done = subprocess.run(command, cwd=tmp_path / "out", capture_output=True, text=True, check=False)  # fmt: skip
        assert done.returncode == 0, done.stderr


def test_calls_stay_plain_where_no_error_can_be_lost():
    source = "void f() { cudaFree(0); cudaGetLastError(); }"
    assert "xlate" not in translate(source).text
    assert "xlate" not in translate(source.replace("cudaGetLastError();", ""), rocm=ROCM_6).text


def test_constant_expressions_read_vectors_under_rocm_6(hipcc_6, tmp_path):
    source = """
        constexpr float dot(const float3 &a, const float3 *b) { return a.x * b->x + a.z * b->z; }
        constexpr float3 kUp = {1, 2, 3};
        constexpr int2 kTiles[] = {{4, 8}, {16, 32}};
        static_assert(dot(kUp, &kUp) == 10);
        struct Wide { char tag; double4 state; };
        static_assert(sizeof(Wide) == 48);
        __global__ void k(int2 *p) { __shared__ int tile[kTiles[1].y]; p->x = sizeof tile + p->y; }
        """
    result = assert_compiles(hipcc_6, tmp_path, source, rocm=ROCM_6)
    assert (result.alarms, result.text.count("xlate::part_of")) == ([], 5)


def test_a_constant_expression_that_sets_a_member_is_reported_under_rocm_6():
    source = "constexpr int2 f() { int2 v{};\nv.y = 1; return v; }\nconstexpr int2 k = f();"
    assert translate(source, rocm=ROCM_6).alarms == [(2, "rocm-version")]
    assert translate(source).alarms == []
