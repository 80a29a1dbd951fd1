"""HIP has one API where CUDA has two, and CUDA's two do not share their types."""

import re

from translator.core.findings import Code, Severity
from translator.frontend.lexer import words_in
from translator.rules.unit import Unit

DRIVER_API = Code(
    "driver-api", Severity.WARNING, "A name exists only in CUDA's driver API, whose types differ."
)

_ADDRESS_TYPE = "hipDeviceptr_t"
_DECLARATION = re.compile(rf"\b{_ADDRESS_TYPE}\b([^;(){{}}]*)")
_DECLARATOR = re.compile(r"(?:^|,)[\s*&]*(\w+)\s*(?=[=,\[]|$)")
_FOR_ADDRESSES = {"hipMalloc": "cuMemAlloc", "hipFree": "cuMemFree"}
_IS_INTEGER = "`CUdeviceptr` is an integer. Cast it where the runtime API needs a pointer."


def apply(unit: Unit) -> None:
    scan, names = unit.scan, unit.context.vocabulary.tables.names
    addresses = _address_variables(unit)
    known = scan.words & unit.context.vocabulary.identifiers
    for offset, name in unit.uses(e for e in known if addresses or names[e].library == "driver"):
        cuda, call = names[name].to or "", scan.call_after(offset + len(name))
        arguments = [scan.at(each) for each in call.arguments] if call else []
        if cuda == "CUdeviceptr":
            unit.report(DRIVER_API, offset, _IS_INTEGER)
        elif re.match("cu[A-Z]", cuda) and names[name].library == "driver":
            _report_call(unit, offset, cuda)
        elif name in _FOR_ADDRESSES and arguments and _is_uncast(arguments[0], addresses):
            unit.claim(offset)
            unit.replace(offset, offset + len(name), _FOR_ADDRESSES[name])
            unit.include("cuda.h", for_offset=offset)
            _report_call(unit, offset, _FOR_ADDRESSES[name])
        elif any(_is_uncast(each, addresses) for each in arguments):
            unit.report(DRIVER_API, offset, _IS_INTEGER)


def _address_variables(unit: Unit) -> set[str]:
    declarations = (
        found
        for each in unit.scans_with(_ADDRESS_TYPE)
        for found in _DECLARATION.findall(each.code)
    )
    return {name for each in declarations for name in _DECLARATOR.findall(each)}


def _is_uncast(argument: str, addresses: set[str]) -> bool:
    return "(" not in argument and not addresses.isdisjoint(words_in(argument.partition("[")[0]))


def _report_call(unit: Unit, offset: int, cuda: str) -> None:
    message = (
        f"`{cuda}` belongs to the driver API. It returns a CUresult, not a cudaError_t, "
        "takes device memory as a CUdeviceptr, and needs -lcuda."
    )
    unit.report(DRIVER_API, offset, message)
