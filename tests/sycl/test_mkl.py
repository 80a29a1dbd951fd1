import pytest
from translating import run_as_sycl, translate

from translator.core.findings import Severity
from translator.core.options import Options
from translator.tables import load_tables


def as_sycl(header, statement):
    return translate(f"#include <{header}>\nvoid f() {{\n{statement}\n}}", target="sycl")


@pytest.mark.parametrize(
    ("header", "cuda", "sycl"),
    [
        ("cublas_v2.h", "cublasDgemm_v2(h, CUBLAS_OP_T);", "gemm<double>(h, xlate::blas::trans);"),
        ("cublas_v2.h", "auto f = cublasIcamax_64;", "f = xlate::blas::iamax<xlate::float2>;"),
        ("cublas_v2.h", "cublasHgemmBatched(h);", "xlate::blas::gemm_batch<xlate::half>(h);"),
        ("cublas_v2.h", "cudaDataType t = CUDA_R_16F;", "data_type t = xlate::data_type::real16;"),
        ("cufft.h", "cufftExecD2Z(p, a, b);", "xlate::dft::real_to_complex64(p, a, b);"),
        ("curand_kernel.h", "x = curand_normal2(s);", "xlate::rng::normals<xlate::float2>(s);"),
    ],
)
def test_names(header, cuda, sycl):
    result = as_sycl(header, cuda)
    assert sycl in result.text
    assert '#include "xlate/mkl_' in result.text
    assert not result.findings


@pytest.mark.parametrize("call", ["curandCreateGenerator(&g, k);", "curand_init(1, 2, 3, s);"])
def test_random_streams_get_a_note(call):
    (finding,) = as_sycl("curand_kernel.h", call).findings
    assert (finding.line, finding.severity) == (3, Severity.NOTE)
    assert "streams differ" in finding.message


def test_a_scrambled_sequence_gets_a_warning():
    result = as_sycl("curand.h", "int kind = CURAND_RNG_QUASI_SCRAMBLED_SOBOL32;")
    assert result.alarms == [(3, "behaviour-differs")]


def test_the_first_cublas_api_is_reported():
    assert as_sycl("cublas.h", "").alarms == [(1, "no-equivalent")]


def test_a_helper_behind_an_include_guard_does_not_need_onemkl():
    source = "#ifdef CUBLAS_API_H_\nbool ok(cublasStatus_t s) { return !s; }\n#endif\n"
    result = translate(source, path="helper.h", target="sycl")
    assert "#ifdef XLATE_MKL_BLAS\nbool ok(xlate::blas::status s)" in result.text
    assert "xlate/mkl_" not in result.text
    assert not result.findings


@pytest.mark.parametrize("name", ["blas.cu", "fft.cu", "random.cu"])
def test_the_program_passes(run_library_program, mkl, name):
    assert run_library_program(name, mkl) == "PASS\n"


def test_every_typed_routine_links_and_refuses_a_null_handle(icpx, mkl, tmp_path):
    names = load_tables(Options(target="sycl")).names
    routines = {
        entry.to: name
        for name, entry in names.items()
        if entry.library == "cublas" and (entry.to or "").endswith(">")
    }
    assert len(routines) > 150
    source = """
        #define N 4  // a name in oneMKL's headers
        #include <cublas_v2.h>
        template <class... Rest> int fails(cublasStatus_t (*routine)(cublasHandle_t, Rest...)) {
          return routine(nullptr, Rest{}...) != CUBLAS_STATUS_NOT_INITIALIZED;
        }
        int main() { return CALLS; }
        """.replace("CALLS", " ||\n".join(f"fails(&{name})" for name in routines.values()))
    assert run_as_sycl(icpx, tmp_path, {"main.cu": source}, mkl).returncode == 0
