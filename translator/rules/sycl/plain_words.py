"""`texture` is CUDA's only as the name of a template. Anywhere else it is an everyday word."""

from translator.frontend.lexer import token_after
from translator.rules.unit import Unit


def apply(unit: Unit) -> None:
    for offset in unit.scan.offsets("texture"):
        if token_after(unit.scan.code, offset + len("texture"))[0] != "<":
            unit.claim(offset)
