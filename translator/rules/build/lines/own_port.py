"""Keeps a project's own build for the target working, now that its sources are translated."""

import re

from translator.rules.build.lines.build import Build
from translator.rules.build.lines.programs import Invocation, Program
from translator.rules.common.building.flags import is_below, standard_raised

_STANDARD = r"--?std=(?:c|gnu)\+\+\w\w"


def keep_port_building(build: Build) -> None:
    """Its commands stay as they are, but for what the support headers need."""
    has_port = any(Program.PORTED in each.programs for each in build.invocations)
    for invocation in build.own_invocations if has_port or build.lines.ported else ():
        is_left_alone = build.is_ported(invocation.end - 1) or not build.uses_cuda
        is_port = is_left_alone or (
            Program.PORTED in invocation.programs and not invocation.is_nvcc
        )
        if is_port and _may_need_support(build, invocation):
            _add_support(build, invocation)


def _may_need_support(build: Build, invocation: Invocation) -> bool:
    if invocation.is_probe or not invocation.compiles or not build.sources.support_headers:
        return False
    if invocation.sources:
        return any(map(build.sources.may_need_support, invocation.sources))
    return not invocation.reach.has("/dev/null")


def _add_support(build: Build, invocation: Invocation) -> None:
    flag, least = build.support_flag(invocation.command), build.sources.least_standard
    added = [] if invocation.reach.has(re.escape(flag)) else [flag]
    standards = invocation.reach.matching(_STANDARD)
    is_c = bool(invocation.sources) and all(name.endswith(".c") for name in invocation.sources)
    if standards and not is_c and all(is_below(each[-2:], least) for each in standards):
        added.append(f"-std={'gnu' if 'gnu' in standards[0] else 'c'}++{least}")
        problem = standard_raised(least)
        build.script.report(problem.code, invocation.compiler.start, problem.message)
    if added:
        build.script.insert(invocation.end, "".join(f" {each}" for each in added))
