"""Inline PTX, on logical warps or on the hardware's."""

from translator.rules.hip.gpus import may_have_wide_waves
from translator.rules.ptx import KEYWORDS
from translator.rules.unit import Unit


def apply(unit: Unit) -> None:
    if unit.scan.words.isdisjoint(KEYWORDS):
        return
    from translator.rules.ptx.rule import translate_ptx  # slow to load

    options = unit.options
    translate_ptx(unit, native_warp=options.warp == "native" and may_have_wide_waves(options.archs))
