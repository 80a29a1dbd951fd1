"""Inline PTX. A sub-group always has 32 lanes."""

from translator.rules.ptx.rule import translate_ptx
from translator.rules.unit import Unit


def apply(unit: Unit) -> None:
    translate_ptx(unit)
