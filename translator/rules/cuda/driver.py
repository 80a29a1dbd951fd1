"""HIP has one API where CUDA has two, and CUDA's two do not share their types."""

from translator.findings import Code, Severity
from translator.rules.unit import Unit

DRIVER_API = Code(
    "driver-api", Severity.WARNING, "A name exists only in CUDA's driver API, whose types differ."
)


def apply(unit: Unit) -> None:
    names = unit.context.vocabulary.tables.names
    known = unit.scan.words & unit.context.vocabulary.identifiers
    for offset, name in unit.uses(each for each in known if names[each].library == "driver"):
        cuda = names[name].to or ""
        if cuda.startswith("cu") and cuda[2].isupper():
            message = (
                f"`{cuda}` belongs to the driver API. It returns a CUresult, not a cudaError_t, "
                "takes device memory as a CUdeviceptr, and needs -lcuda."
            )
        elif cuda == "CUdeviceptr":
            message = "`CUdeviceptr` is an integer. Cast it where the runtime API needs a pointer."
        else:
            continue
        unit.report(DRIVER_API, offset, message)
