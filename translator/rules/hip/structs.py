"""CUDA's structures whose HIP counterpart lacks a field, or is a typedef and no tag."""

import re

from translator.frontend.lexer import token_after, token_before
from translator.rules.common.entries import NO_EQUIVALENT
from translator.rules.definitions import declared_type
from translator.rules.unit import Unit

# From a comparison of CUDA 13.0's headers with ROCm 6.4's.
_MISSING_FIELDS = {
    "cudaDeviceProp": (
        *("deferredMappingCudaArraySupported", "sparseCudaArraySupported", "mpsEnabled"),
        *("deviceNumaConfig", "deviceNumaId", "hostNumaId", "hostNumaMultinodeIpcSupported"),
        *("gpuPciDeviceID", "gpuPciSubsystemID"),
    ),
    "cudaFuncAttributes": (
        *("clusterDimMustBeSet", "clusterSchedulingPolicyPreference"),
        *("requiredClusterDepth", "requiredClusterHeight", "requiredClusterWidth"),
        "nonPortableClusterSizeAllowed",
    ),
    "cudaTextureDesc": ("disableTrilinearOptimization", "seamlessCubemap"),
    "cudaResourceDesc": ("flags",),
    "cudaMemPoolProps": ("usage",),
    "cudaChildGraphNodeParams": ("ownership",),
    "cudaGraphNodeParams": ("conditional",),
}
_TYPEDEFS = (
    r"CUgraphicsResource_st|cudaGraphicsResource|cudaLaunchParams|cudaLibraryOption"
    r"|CUlibraryOption_enum|cudaExternal\w+|curand\w+"
    r"|u?(?:char|short|int|long|longlong|float|double)[1-4](?:_16a|_32a)?"
)


def apply(unit: Unit) -> None:
    for struct, fields in _MISSING_FIELDS.items():
        if struct in unit.scan.words:
            _report_fields(unit, struct, fields)
    if "struct" in unit.scan.words or "enum" in unit.scan.words:
        _remove_tags(unit)


def _report_fields(unit: Unit, struct: str, fields: tuple[str, ...]) -> None:
    scan = unit.scan
    for offset, field in scan.find(fields):
        before = re.sub(r"\[[^\]]*\]", "", scan.code[max(offset - 100, 0) : offset])
        owner = re.search(r"(\w+)\s*(?:\.|->)\s*$", before)
        if owner and struct in (declared_type(scan, owner[1], offset) or ""):
            message = f"HIP's `{struct}` has no field `{field}`. Remove this use of it."
            unit.report(NO_EQUIVALENT, offset, message)


def _remove_tags(unit: Unit) -> None:
    scan = unit.scan
    for offset, name in scan.find(scan.words_like(_TYPEDEFS)):
        keyword, start = token_before(scan.code, offset)
        if keyword not in ("struct", "enum") or unit.ownership.is_own(name, offset):
            continue
        following, position = token_after(scan.code, offset + len(name))
        if following in ("{", ":"):
            continue
        if following == ";" and not scan.directive_at(offset):
            unit.claim(offset)
            unit.replace(start, position + 1, f"/* HIP has no forward declaration of {name} */")
        else:
            unit.replace(start, offset, "")
        # The tag may have been the only declaration in sight.
        entries = filter(None, map(unit.context.vocabulary.header, unit.view.external_includes))
        if not any(re.search("hip_runtime|hiprand", entry.to or "") for entry in entries):
            is_random = name.startswith("curand")
            header = "hiprand/hiprand_kernel.h" if is_random else unit.context.target.runtime_header
            unit.include(header, for_offset=offset)
