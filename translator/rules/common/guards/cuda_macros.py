"""The macros of the CUDA that a translation stands in for."""

from translator.frontend.conditions import UNDEFINED, Macros, Undefined

ARCH = "__CUDA_ARCH__"
# HIP's API follows CUDA 12.2: it lacks most later calls, and the signatures that 13 changed.
TOOLKIT_VERSIONS = {
    "CUDART_VERSION": 12020,
    "CUDA_VERSION": 12020,
    "__CUDART_API_VERSION": 12020,
    "__CUDACC_VER__": 120200,
    "__CUDACC_VER_MAJOR__": 12,
    "__CUDACC_VER_MINOR__": 2,
    "__CUDACC_VER_BUILD__": 0,
    "__CUDA_API_VER_MAJOR__": 12,
    "__CUDA_API_VER_MINOR__": 2,
    "CUBLAS_VERSION": 120200,
    "CUBLAS_VER_MAJOR": 12,
    "CUBLAS_VER_MINOR": 2,
    "CUSPARSE_VERSION": 12100,
    "CUSPARSE_VER_MAJOR": 12,
    "CUSPARSE_VER_MINOR": 1,
    "CUB_VERSION": 200100,
}

# Including these libraries is an error, so code that waits for their guards is never compiled.
_GUARDS_WITHOUT_COUNTERPART = (
    "NV_NPPIDEFS_H",
    "NV_NPP_H",
    "NV_JPEG_HEADER",
    "NVJPEGAPI",
    "__nvml_nvml_h__",
)


def as_cuda(arch: int | None) -> Macros:
    """The macros of the device pass for an architecture, or of the host pass for None."""
    known: dict[str, int | Undefined] = {**TOOLKIT_VERSIONS, ARCH: arch or UNDEFINED}
    known |= dict.fromkeys(_GUARDS_WITHOUT_COUNTERPART, UNDEFINED)
    return known.get
