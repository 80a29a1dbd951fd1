"""HIP has one API where CUDA has two, and CUDA's two do not share their types."""

from translator.core.findings import Code, Severity
from translator.model.expressions import arguments_of, bare, call_of
from translator.model.syntax import Node
from translator.model.types import Type, innermost
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit

DRIVER_API = Code(
    "driver-api", Severity.WARNING, "A name exists only in CUDA's driver API, whose types differ."
)

_ADDRESS_TYPE = "hipDeviceptr_t"
_FOR_ADDRESSES = {"hipMalloc": "cuMemAlloc", "hipFree": "cuMemFree"}
_IS_INTEGER = "`CUdeviceptr` is an integer. Cast it where the runtime API needs a pointer."


@rule(phase=Phase.CLAIM, codes=[DRIVER_API])
def choose_api(unit: Unit) -> None:
    scan, names = unit.scan, unit.context.vocabulary.tables.names
    has_addresses = unit.model.file.has_in_sight(_ADDRESS_TYPE)
    known = scan.words & unit.context.vocabulary.identifiers
    for offset, name in unit.uses(
        e for e in known if has_addresses or names[e].library == "driver"
    ):
        cuda = names[name].to or ""
        calls = filter(None, map(call_of, unit.model.nodes_at(offset) if has_addresses else []))
        addresses = [_is_address(unit, each) for call in calls for each in arguments_of(call)]
        if cuda == "CUdeviceptr":
            unit.report(DRIVER_API, offset, _IS_INTEGER)
        elif cuda[:2] == "cu" and cuda[2:3].isupper() and names[name].library == "driver":
            _report_call(unit, offset, cuda)
        elif name in _FOR_ADDRESSES and any(addresses[:1]):
            unit.claim(offset)
            unit.replace(offset, offset + len(name), _FOR_ADDRESSES[name])
            unit.include("cuda.h", for_offset=offset)
            _report_call(unit, offset, _FOR_ADDRESSES[name])
        elif any(addresses):
            unit.report(DRIVER_API, offset, _IS_INTEGER)


def _is_address(unit: Unit, argument: Node) -> bool:
    type_ = innermost(unit.model.type_of(argument))
    is_cast = bare(argument).kind == "cast_expression"
    return not is_cast and isinstance(type_, Type) and type_.name == _ADDRESS_TYPE


def _report_call(unit: Unit, offset: int, cuda: str) -> None:
    message = (
        f"`{cuda}` belongs to the driver API. It returns a CUresult, not a cudaError_t, "
        "takes device memory as a CUdeviceptr, and needs -lcuda."
    )
    unit.report(DRIVER_API, offset, message)
