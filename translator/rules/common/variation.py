"""How an expression of the model varies among the threads of a block."""

from translator.model.syntax import Node
from translator.rules.lockstep.program import Program
from translator.rules.lockstep.tracing import Variations
from translator.rules.lockstep.variation import UNIFORM, Variation, combined
from translator.rules.unit import Unit, per_unit


@per_unit
def _analysis(unit: Unit) -> tuple[Program, Variations]:
    return Program(unit), Variations()


def variation_of(unit: Unit, node: Node) -> Variation:
    span = unit.model.span_of(node, at=node.site) if node.file is unit.model.file else None
    if not span:
        parts = node.children if node.file is unit.model.file else []
        return combined(variation_of(unit, each) for each in parts)
    program, variations = _analysis(unit)
    for function in program.functions_using(unit.scan.words):
        if function.scope.body.start <= span.start < function.scope.body.end:
            return variations.of(function, function.syntax.root.descendant_for_byte_range(*span))
    return UNIFORM
