"""The macros of the CUDA that a translation stands in for."""

from translator.frontend.conditions import UNDEFINED, Macros, Undefined
from translator.frontend.patterns import regex
from translator.model.facts import TOOLKIT_VERSIONS

ARCH = "__CUDA_ARCH__"
HIP_MACROS = regex(
    r"__HIP(?:CC|CC_RTC|_DEVICE_COMPILE|_PLATFORM_\w+?)?__|__AMDG(?:CN|PU)__|__gfx\w+__|HIP_VERSION\w*"
)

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
