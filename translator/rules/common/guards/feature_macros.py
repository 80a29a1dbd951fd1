"""A macro that only newer GPUs define, such as HAS_BF16, can empty a kernel as a guard can."""

from translator.frontend.conditions import UNDEFINED
from translator.frontend.lexer import words_in
from translator.model.regions import Region, Regions
from translator.rules.common.guards.architecture import leaves_nothing, tests_arch
from translator.rules.common.guards.cuda_macros import ARCH
from translator.rules.common.guards.rewriting import EMPTY_DEVICE_CODE
from translator.rules.unit import Unit


def report_lost_macros(unit: Unit, hardware: str) -> None:
    scan = unit.scan
    if not scan.chains or scan.words.isdisjoint(("__global__", "__device__")):
        return
    lost = _macros_lost_to_guards(unit)
    for chain in scan.chains if lost else ():
        tests = words_in(" ".join(scan.at(branch.directive.body) for branch in chain.branches))
        names = sorted(tests & lost)
        if names and leaves_nothing(scan, chain, dict.fromkeys(names, UNDEFINED).get):
            message = (
                f"`{names[0]}` is defined only for newer NVIDIA GPUs, and without it no working "
                f"code is left here. Define it for {hardware} too, or write a branch for it."
            )
            unit.report(EMPTY_DEVICE_CODE, chain.branches[0].directive.body.start, message)


def _macros_lost_to_guards(unit: Unit) -> set[str]:
    lost, kept = set(), set()
    for scan in unit.scans_with(ARCH):
        regions = Regions(scan, unit.context.target, constants=unit.guard_constant)
        guards = [chain for chain in scan.chains if tests_arch(scan, chain)]
        for macro in scan.macros:
            offset = macro.directive.start
            if regions.at(offset) in (Region.LIVE, Region.NATIVE):
                kept.add(macro.name)
            elif any(chain.start < offset < chain.end for chain in guards):
                lost.add(macro.name)
    return lost - kept
