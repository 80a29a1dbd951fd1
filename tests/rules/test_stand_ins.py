"""What HIP lacks, and the support headers or a small rewrite stand in for."""

import subprocess

import pytest
from executing import build_hip, run_at
from translating import translate, translate_project

CHILD = "__global__ void child(int *p) {}\n"
SAMPLE = "__device__ float f(cudaTextureObject_t t) { return tex2D<float>(t, 0, 0); }"


def test_textures_go_through_the_headers_only_where_a_gpu_may_need_it():
    start = "__device__ float f(hipTextureObject_t t) { return "
    assert translate(SAMPLE).body == start + "xlate::sample_2d<float>(t, 0, 0); }"
    assert translate(SAMPLE, archs=("gfx1100",)).body == start + "tex2D<float>(t, 0, 0); }"


@pytest.mark.parametrize(
    ("source", "path"),
    [
        ("texture<float, 2> old; __device__ float f() { return tex2D(old, 0, 0); }", "a.cu"),
        (SAMPLE.replace("tex2D", "tex1DGrad"), "a.cu"),
        ("void f(cudaArray_t a) { cudaFreeArray(a); }", "a.c"),
    ],
)
def test_what_the_software_sampler_lacks_is_reported(source, path):
    assert translate(source, path, archs=("gfx942",)).alarms == [(1, "no-textures")]
    assert translate(source, path).alarms == [(1, "textures")]


def test_only_a_parents_launch_waits_even_in_another_unit(tmp_path):
    files = {
        "k.h": "__global__ void parent(); __global__ void other();\n",
        "k.cu": CHILD + "__global__ void parent() { child<<<2, 64>>>(0); }\n",
        "main.cu": '#include "k.h"\nvoid f() { parent<<<1, 64>>>(); other<<<1, 64>>>(); }\n',
    }
    results = translate_project(tmp_path, files)
    assert results["k.cu"].body == (
        CHILD + "__global__ void parent() { XLATE_CHILD(child)(2, 64)(nullptr); }\n"
    )
    assert results["main.cu"].body.splitlines()[1] == (
        "void f() { (xlate::with_children(), parent<<<1, 64>>>()); other<<<1, 64>>>(); }"
    )


@pytest.mark.parametrize(
    "parent",
    [
        "__global__ void k(int *p) { child<<<1, 64>>>(p); cudaDeviceSynchronize(); }",
        "__global__ void k(void (*any)()) { any<<<1, 64>>>(); }",
        "__global__ void k() { child<<<1, 64>>>(0); } void f() { cudaStreamBeginCapture(s, m); }",
    ],
)
def test_a_child_launch_that_cannot_be_queued_is_an_error(parent):
    assert translate(CHILD + parent).alarms == [(2, "unsupported-feature")]


def test_a_constant_that_is_only_named_blocks_nothing():
    source = """
        cusolverIRSRefinement_t parse(int n) { return CUSOLVER_IRS_REFINE_NONE; }
        bool is_old(cudaError_t e) { return e == cudaErrorUnsupportedPtxVersion; }
        void f(cudaError_t e) { switch (e) { case cudaError::cudaErrorInvalidPc: break; } }
        void g(int *n) { cudaDeviceGetAttribute(n, cudaDevAttrNumaConfig, 0); }
    """
    result = translate(source)
    assert result.alarms == [(4, "no-equivalent")]
    assert result.body.startswith("int /* cusolverIRSRefinement_t */ parse(int n) { return 0x")


def test_an_enumeration_that_is_only_held_or_compared_blocks_nothing():
    source = """
        const char *name_of(cublasLtMatmulTile_t tile); struct Plan { enum cudaCGScope scope; };
        bool is_tiled(cublasLtOrder_t order) { return order == CUBLASLT_ORDER_COL32; }
        bool is_longest(int n) { return n == CUDNN_LRN_MAX_N; }
        void print(cudnnNormAlgo_t) {} void print(cudnnNormMode_t) {}
    """
    result = translate(source)
    assert result.alarms == [(3, "no-equivalent"), (4, "no-equivalent"), (4, "no-equivalent")]
    assert "order == (hipblasLtOrder_t)0x" in result.body
    assert result.body.splitlines()[0] == (
        "const char *name_of(int /* cublasLtMatmulTile_t */ tile); "
        "struct Plan { int /* cudaCGScope */ scope; };"
    )


def test_assert_is_declared_as_by_nvcc():
    source = "__global__ void k(int n) { assert(n); }"
    assert "#include <assert.h>" in translate(source).text
    assert "assert.h" not in translate("#include <cassert>\n" + source).text


@pytest.mark.parametrize(("scale", "alarms"), [("32F", []), ("16F", [(4, "no-equivalent")])])
def test_a_scale_type_is_dropped_only_where_it_repeats_the_descriptors(scale, alarms):
    source = f"""
        void f(cublasLtMatmulDesc_t d) {{
          cublasLtMatmulDescCreate(&d, CUBLAS_COMPUTE_32F, CUDA_R_32F);
          cudaDataType scale = CUDA_R_{scale};
          cublasLtMatmulDescSetAttribute(d, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &scale, sizeof scale);
        }}
    """
    assert translate(source).alarms == alarms


def test_emulation_is_a_hint():
    result = translate(
        "void f() { cublasSetEmulationStrategy(h, CUBLAS_EMULATION_STRATEGY_EAGER); }"
    )
    assert (result.body, result.alarms) == ("void f() { ((void)(h), HIPBLAS_STATUS_SUCCESS); }", [])


FROM_C = """
#include <cuda.h>
#include <cuda_runtime.h>
#include <curand.h>
#include <nvml.h>
#include <nvtx3/nvToolsExt.h>
int watch(CUfunction kernel, cudaGraphExec_t made, cudaGraph_t graph) {
  nvtxEventAttributes_t event = {0};
  event.version = NVTX_VERSION;
  event.messageType = NVTX_MESSAGE_TYPE_ASCII;
  event.message.ascii = "step";
  nvtxDomainRangePushEx(nvtxDomainCreateA("ours"), &event);
  cuFuncSetCacheConfig(kernel, CU_FUNC_CACHE_PREFER_L1);
  cuFuncSetAttribute(kernel, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 48 << 10);
  cuCtxSetCacheConfig(CU_FUNC_CACHE_PREFER_L1);
  cudaStreamAttrValue window;
  cudaStreamSetAttribute(NULL, cudaStreamAttributeAccessPolicyWindow, &window);
  cuParamSeti(kernel, 0, 7);
  cuLaunchGrid(kernel, 2, 2);
  cudaGraphExecUpdateResultInfo outcome;
  cudaGraphExecUpdate(made, graph, &outcome);
  int has;
  cuDeviceGetAttribute(&has, CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED, 0);
  cudaGraphicsResourceSetMapFlags(NULL, cudaGraphicsMapFlagsReadOnly);
  CUdeviceptr rows;
  size_t pitch;
  cuMemAllocPitch(&rows, &pitch, 1100, 2, 4);
  cudaPitchedPtr volume;
  cudaMalloc3D(&volume, make_cudaExtent(4, 3, 2));
  nvmlDevice_t card;
  nvmlDeviceGetHandleByIndex_v2(0, &card);
  return outcome.result;
}
"""
FROM_CPP = """
#include <nvtx3/nvtx3.hpp>
__global__ void k() { cudaGridDependencySynchronize(); }
void run() {
  NVTX3_FUNC_RANGE();
  nvtx3::scoped_range range{"step", nvtx3::rgb{0, 0, 255}, nvtx3::payload{3}};
  cudaFuncSetAttribute(
      k, cudaFuncAttributePreferredSharedMemoryCarveout, cudaSharedmemCarveoutMaxShared);
  cudaLaunchConfig_t config = {};
  cudaLaunchAttribute early;
  early.id = cudaLaunchAttributeProgrammaticStreamSerialization;
  early.val.programmaticStreamSerializationAllowed = 1;
  cudaLaunchKernelEx(&config, k);
}
void run(CUlaunchConfig *config, CUfunction kernel) {
  config->attrs->id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION;
  config->attrs->value.programmaticStreamSerializationAllowed = 1;
  cuLaunchKernelEx(config, kernel, nullptr, nullptr);
}
#if CUB_MAJOR_VERSION != 2 || CUB_IS_HOST_CODE == CUB_IS_DEVICE_CODE
#error
#endif
"""


def run(tmp_path, *command):
    done = subprocess.run(
        command, cwd=tmp_path / "out", capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_stand_ins_compile_as_c_and_cpp(tmp_path, hipcc):
    results = translate_project(tmp_path, {"a.c": FROM_C, "b.cu": FROM_CPP + FROM_C})
    assert [each.alarms for each in results.values()] == [[], []]
    run(tmp_path, hipcc, "-I.", "-fsyntax-only", "-x", "c", "-D__HIP_PLATFORM_AMD__", "a.c")
    run(tmp_path, hipcc, "-I.", "-fsyntax-only", "--offload-arch=gfx942", "b.cu")


def test_rows_are_padded_as_on_nvidia():
    source = "void f() { cudaMallocPitch(&p, &pitch, 4 * w, h); }"
    expected = "void f() { hipMallocPitch(&p, &pitch, xlate_padded_row(4 * w), h); }"
    assert translate(source).body == expected
    assert translate(translate(source).text, target="cuda").body.endswith(source)


def test_stand_ins_become_cudas_names_again():
    source = "void f(nvmlDevice_t d) { nvmlInit(); cuLaunch(k); nvtxMarkW(0); }"
    assert translate(translate(source).text, target="cuda").body.endswith(source)


AMD_SMI = """
#include <nvml.h>
#include <stdio.h>
amdsmi_status_t amdsmi_get_power_info(amdsmi_processor_handle gpu, amdsmi_power_info_t *power) {
  power->current_socket_power = UINT16_MAX;
  power->average_socket_power = 130;
  return AMDSMI_STATUS_SUCCESS;
}
amdsmi_status_t amdsmi_get_temp_metric(amdsmi_processor_handle gpu, amdsmi_temperature_type_t where,
                                       amdsmi_temperature_metric_t metric, int64_t *celsius) {
  *celsius = 61;
  return where == AMDSMI_TEMPERATURE_TYPE_EDGE ? AMDSMI_STATUS_NOT_SUPPORTED : AMDSMI_STATUS_SUCCESS;
}
int main(void) {
  unsigned power = 0, heat = 0;
  nvmlDeviceGetPowerUsage(NULL, &power);
  nvmlDeviceGetTemperature(NULL, NVML_TEMPERATURE_GPU, &heat);
  printf("%u %u", power, heat);
}
"""


def test_nvml_gives_its_own_units_from_a_mock_of_amd_smi(tmp_path, hipcc):
    translate_project(tmp_path, {"a.c": AMD_SMI})
    run(tmp_path, hipcc, "-I.", "-x", "c", "a.c", "-o", "program")
    assert run(tmp_path, "./program") == "130000 61"


def test_volumes_are_padded_too_and_keep_their_width(hipcc, tmp_path):
    source = """
        int main() {
          cudaPitchedPtr volume;
          cudaMalloc3D(&volume, make_cudaExtent(1100, 3, 2));
          printf("%zu %zu %zu", volume.pitch, volume.xsize, volume.ysize);
        }
    """
    translate_project(tmp_path, {"main.cu": source})
    program = build_hip(hipcc, tmp_path / "out", ["main.cu"], tmp_path / "a", gpus=["gfx942"])
    assert run_at(64, program).stdout == "1536 1100 3"
