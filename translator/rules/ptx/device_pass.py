"""Only the device pass assembles a device function, so PTX that it skips does no harm."""

from translator.frontend.conditions import UNDEFINED, Macros, taken_branches
from translator.frontend.scan import Scan
from translator.rules.unit import Unit


def is_skipped_on_device(unit: Unit, offset: int) -> bool:
    """Also follows a switch of the file's own, which it defines only for newer GPUs."""
    scan = unit.scan
    if not scan.is_conditional(offset):
        return False
    compilers = unit.context.target.translated_passes(scan, unit.guard_constant)[-1]
    defined = {m.name for m in scan.macros if not _is_skipped(scan, m.body.start, compilers)}
    never_defined = {macro.name for macro in scan.macros} - defined
    return _is_skipped(
        scan, offset, lambda name: UNDEFINED if name in never_defined else compilers(name)
    )


def _is_skipped(scan: Scan, offset: int, macros: Macros) -> bool:
    return any(
        taken is False and branch.body.start <= offset <= branch.body.end
        for chain in scan.chains
        if chain.start < offset < chain.end
        for branch, taken in zip(
            chain.branches, taken_branches(scan.code, chain, macros), strict=True
        )
    )
