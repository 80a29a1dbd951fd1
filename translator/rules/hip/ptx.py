"""Inline PTX, on logical warps or on the hardware's."""

from translator.rules.hip.gpus import may_have_wide_waves
from translator.rules.ptx import CODES, KEYWORDS
from translator.rules.rule import rule
from translator.rules.unit import Unit


@rule(words=KEYWORDS, codes=CODES)
def translate_assembly(unit: Unit) -> None:
    from translator.rules.ptx.rule import translate_ptx  # slow to load

    options = unit.options
    translate_ptx(unit, native_warp=options.warp == "native" and may_have_wide_waves(options.archs))
