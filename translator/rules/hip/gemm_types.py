"""cuBLAS still takes a data type for GemmEx's compute type. hipBLAS takes only a compute type."""

from translator.frontend.patterns import regex
from translator.rules.common.entries import ARGUMENTS_DIFFER
from translator.rules.definitions import declared_type
from translator.rules.unit import Unit

_CALLS = ("cublasGemmEx", "cublasGemmBatchedEx", "cublasGemmStridedBatchedEx")
_DATA_TYPE = regex(r"CUDA_[RC]_(16F|32F|64F|32I)")


def apply(unit: Unit) -> None:
    scan = unit.scan
    for offset, name in unit.uses(_CALLS):
        call = scan.call_after(offset + len(name))
        if not call or len(call.arguments) < 2:
            continue
        argument = call.arguments[-2]
        text = scan.at(argument)
        if data_type := _DATA_TYPE.fullmatch(text):
            unit.claim(argument.start)
            unit.replace(*argument, f"HIPBLAS_COMPUTE_{data_type[1]}")
        elif text.isidentifier() and "DataType" in (declared_type(scan, text, offset) or ""):
            unit.replace(*argument, ["xlate::compute_type(", argument, ")"])
            unit.include("xlate/compute_type.h", for_offset=offset)
        elif _DATA_TYPE.search(text):
            message = (
                "hipBLAS takes a compute type here, such as HIPBLAS_COMPUTE_32F, not a data type."
            )
            unit.report(ARGUMENTS_DIFFER, argument.start, message)
