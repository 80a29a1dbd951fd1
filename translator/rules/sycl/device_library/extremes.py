"""The global `min` and `max`, which nvcc declares in every unit."""

from translator.frontend.scan import Scan, per_scan
from translator.model.expressions import call_of
from translator.rules.rule import rule
from translator.rules.sycl.device_library.calls import builtin_call
from translator.rules.sycl.places import is_device_code
from translator.rules.sycl.programs import all_are_cuda
from translator.rules.unit import Unit

_NAMES = ("min", "max")
_PREFIXES = {"int": "sycl::", "unsigned": "sycl::", "float": "sycl::f", "double": "sycl::f"}


@rule()
def provide_min_and_max(unit: Unit) -> None:
    if not unit.model.file.has_in_sight(*_NAMES) or not all_are_cuda(unit):
        return
    replaced = {at for at, name in unit.scan.find(_NAMES) if _use_sycls_function(unit, at, name)}
    # The unit includes the overloads for its headers, which plain C++ may include too.
    if unit.context.index.roots(unit.path) == [unit.path]:
        uses = [
            each for each in _places(unit.scan) if each not in replaced and _is_called(unit, each)
        ]
        headers = (each for each in unit.model.file.in_sight if each is not unit.scan)
        # The overloads do no harm, so a header's words are enough to go by.
        if uses or any(map(_places, headers)):
            unit.include("xlate/min_max.hpp", for_offset=min(filter(unit.is_live, uses), default=0))


def _use_sycls_function(unit: Unit, offset: int, name: str) -> bool:
    is_bare = offset in _places(unit.scan)
    call = builtin_call(unit, offset, name) if is_bare and is_device_code(unit, offset) else None
    prefix = call and len(call.types) == 2 and _PREFIXES.get(call.common_type or "")
    if call and prefix:
        unit.replace(*call.name, prefix + name)
    return bool(prefix)


@per_scan
def _places(scan: Scan) -> set[int]:
    """Those that are neither a member's nor a namespace's."""
    return {
        at for at, _ in scan.find(_NAMES) if not scan.is_member(at) and not _is_scoped(scan, at)
    }


def _is_scoped(scan: Scan, offset: int) -> bool:
    before = scan.code[max(offset - 3, 0) : offset]
    return before.endswith("::") and (before[0].isalnum() or before[0] in "_>")


def _is_called(unit: Unit, offset: int) -> bool:
    """A macro may add the arguments."""
    if unit.scan.macro_at(offset) or unit.scan.call_after(offset + len("min"), templates=False):
        return True
    return any(map(call_of, unit.model.nodes_at(offset)))
