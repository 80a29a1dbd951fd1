"""`texture` is CUDA's only as the name of a template. Anywhere else it is an everyday word."""

from translator.model.expressions import template_arguments_of
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit


@rule(words=["texture"], phase=Phase.CLAIM)
def keep_plain_textures(unit: Unit) -> None:
    for offset in unit.scan.offsets("texture"):
        if not any(map(template_arguments_of, unit.model.nodes_at(offset))):
            unit.claim(offset)
