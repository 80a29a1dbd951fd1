"""Inline PTX. A sub-group always has 32 lanes."""

from translator.rules.ptx import CODES, KEYWORDS
from translator.rules.rule import rule
from translator.rules.unit import Unit


@rule(words=KEYWORDS, codes=CODES)
def translate_assembly(unit: Unit) -> None:
    from translator.rules.ptx.rule import translate_ptx  # slow to load

    translate_ptx(unit)
