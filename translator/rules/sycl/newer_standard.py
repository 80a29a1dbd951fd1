"""The output is C++20, whose <math.h> has a `lerp` that CUDA projects often define themselves."""

from translator.frontend.patterns import regex
from translator.rules.entries import MAPPING_NOTE
from translator.rules.references import qualifier_before
from translator.rules.sycl.device_code import device_code
from translator.rules.unit import Unit

_NEW_NAME = "project_lerp"
_CLASHING = regex(
    r"lerp\s*\(" + ",".join([r"\s*(?:const\s+)?(?:float|double)\b[\s&]*\w*\s*"] * 3) + r"\)"
)


def apply(unit: Unit) -> None:
    if "lerp" not in unit.scan.words:
        return
    clashes = [
        (scan, offset)
        for scan in device_code(unit).scans_using("lerp")
        for offset in scan.offsets("lerp")
        if _CLASHING.match(scan.code, offset) and not any(scan.scopes.around(offset))
    ]
    # Members and namespaces are renamed along, which keeps every lookup as it was.
    for offset in unit.scan.offsets("lerp") if clashes else ():
        if qualifier_before(unit, offset) != "std":
            unit.replace(offset, offset + len("lerp"), _NEW_NAME)
    for scan, offset in clashes:
        if scan is unit.scan:
            message = f"C++20 has its own `lerp`, so the project's becomes `{_NEW_NAME}`."
            unit.report(MAPPING_NOTE, offset, message)
