"""Findings on what is compiled, loaded or asked at run time, from C++ or from Python."""

from translator.core.findings import Code, Severity

RUNTIME_SOURCE = Code(
    "runtime-source",
    Severity.ERROR,
    "CUDA source in a string needs more than can be done in place.",
)
UNSEEN_CODE = Code(
    "unseen-code",
    Severity.WARNING,
    "GPU code is compiled or loaded at run time, out of xlate's sight.",
)
RUNTIME_OPTION = Code(
    "runtime-option", Severity.ERROR, "An NVRTC option that hipRTC does not take."
)
NVIDIA_BINARY = Code("nvidia-binary", Severity.ERROR, "PTX, a cubin or a fat binary is loaded.")
HARDWARE_WARP_SIZE = Code(
    "hardware-warp-size",
    Severity.ERROR,
    "The hardware's warp size reaches code whose warps are kept at 32 lanes.",
)
