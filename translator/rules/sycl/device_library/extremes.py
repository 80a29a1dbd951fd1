"""The global `min` and `max`, which nvcc declares in every unit."""

import re

from translator.frontend.scan import Scan
from translator.rules.common.references import qualifier_before
from translator.rules.sycl.device_code import is_device_code
from translator.rules.sycl.device_library.calls import start_of_name
from translator.rules.sycl.device_library.plain_types import common_type
from translator.rules.sycl.device_library.programs import Programs
from translator.rules.unit import Unit

_NAMES = ("min", "max")
_PREFIXES = {"int": "sycl::", "unsigned": "sycl::", "float": "sycl::f", "double": "sycl::f"}
# A call that is neither a member's nor a namespace's, or the whole body of a macro.
_GLOBAL_USE = re.compile(
    r"(?<![\w.])(?<!->)(?<![\w>]::)(?:min|max)(?=\s*\)?\s*\(\s*[^\s)]|[ \t]*\r?$)", re.MULTILINE
)


def apply(unit: Unit, programs: Programs) -> None:
    if unit.scan.words.isdisjoint(_NAMES):
        replaced: set[int] = set()
    else:
        replaced = _use_sycls_functions(unit) if programs.all_are_cuda else set()
    # The unit includes the overloads for its headers, which plain C++ may include too.
    if programs.roots == [unit.path] and programs.all_are_cuda:
        uses = _global_uses(unit.scan) - replaced
        if uses or _header_has_global_use(unit):
            unit.include("xlate/min_max.hpp", for_offset=min(filter(unit.is_live, uses), default=0))


def _use_sycls_functions(unit: Unit) -> set[int]:
    replaced = set()
    for offset, name in unit.uses(_NAMES):
        call = unit.scan.call_after(offset + len(name), templates=False)
        if not call or len(call.arguments) != 2 or qualifier_before(unit, offset):
            continue
        prefix = _PREFIXES.get(common_type(unit, call.arguments) or "")
        if prefix and is_device_code(unit, offset):
            unit.replace(start_of_name(unit, offset), offset, prefix)
            replaced.add(offset)
    return replaced


def _global_uses(scan: Scan) -> set[int]:
    return {offset for offset, _ in scan.find(_NAMES) if _GLOBAL_USE.match(scan.code, offset)}


def _header_has_global_use(unit: Unit) -> bool:
    scans = (scan for name in _NAMES for scan in unit.scans_with(name))
    return any(_global_uses(scan) for scan in scans if scan is not unit.scan)
