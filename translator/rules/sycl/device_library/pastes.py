"""Names of the device library that macros build with `##`, and that no prefix can reach."""

import re

from translator.rules.common.pasted_names import PASTED_NAME
from translator.rules.sycl.device_library.programs import Programs
from translator.rules.unit import Unit

# `float##N` or `T##4`.
_MAY_BE_VECTOR = re.compile(r"\bu?(?:char|short|int|long|longlong|float|double)\s*##|##\s*[1-4]\b")
_ATOMIC = re.compile(r"\batomic(?=\s*##\s*\w+\s*\()")


def apply(unit: Unit, programs: Programs) -> None:
    code = unit.scan.code
    if "##" not in code or not programs.all_are_cuda:
        return
    for paste in _MAY_BE_VECTOR.finditer(code):
        unit.include("xlate/global_vectors.hpp", for_offset=paste.start())
    for paste in _ATOMIC.finditer(code):
        message = "Token pasting builds an atomic function's name. Write the name out in full."
        unit.report(PASTED_NAME, paste.start(), message)
