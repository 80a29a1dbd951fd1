"""Tests of `__CUDA_ARCH__` and of the toolkit's version, which every target must settle."""

from translator.frontend.conditions import Macros
from translator.frontend.scan import Scan
from translator.rules.context import Context


def arch_ceiling(context: Context, scan: Scan, constants: Macros) -> int | None:
    from translator.rules.common.guards.ceiling import ceiling_of  # few files have a guard

    return ceiling_of(context, scan, constants)
