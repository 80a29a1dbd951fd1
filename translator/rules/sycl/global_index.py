"""`blockIdx.x * blockDim.x + threadIdx.x`, as one call."""

from translator.core.spans import Span
from translator.frontend.patterns import regex
from translator.model.expressions import bare, with_parentheses
from translator.model.syntax import Node
from translator.rules.rule import rule
from translator.rules.unit import Unit

_BUILT_IN = ("blockDim", "blockIdx", "threadIdx")
# No comment or line break, which would be lost.
_PLAIN = regex(r"[\w.+*() \t]+")


@rule(words=["blockDim"])
def join_global_index(unit: Unit) -> None:
    uses = dict(unit.uses(_BUILT_IN))
    for offset in (at for at, name in uses.items() if name == "threadIdx"):
        # In a macro, it must be the same sum at each use.
        sums = {_sum_around(unit, each, offset) for each in unit.model.nodes_at(offset)}
        if len(sums) == 1 and (found := sums.pop()):
            span, axis = found
            spelled = sorted(uses[at] for at in range(*span) if at in uses)
            if tuple(spelled) == _BUILT_IN and _PLAIN.fullmatch(unit.scan.text, *span):
                unit.claimed.update(range(*span))
                unit.replace(*span, f"xlate::global_id().{axis}")


def _sum_around(unit: Unit, thread: Node, offset: int) -> tuple[Span, str] | None:
    total = thread.parent and with_parentheses(thread.parent).parent
    terms = _operands(total, "+") if total else []
    factors = [each for term in terms for each in _operands(term, "*")]
    members = [each for each in (*terms, *factors) if each.kind == "field_expression"]
    read = sorted("".join(each.text.split()) for each in members)
    axis = read[0][-1] if read else ""
    if not total or len(factors) != 2 or read != [f"{name}.{axis}" for name in _BUILT_IN]:
        return None
    span = unit.model.span_of(total, at=offset)
    # An axis that is a macro's parameter is left alone.
    return (span, axis) if span and _is_spelled_out(unit.scan.at(span), total) else None


def _operands(node: Node, operator: str) -> list[Node]:
    is_wanted = node.kind == "binary_expression" and node.operator == operator
    return [bare(each) for each in node.children] if is_wanted else []


def _is_spelled_out(written: str, node: Node) -> bool:
    return "".join(written.split()) == "".join(node.text.split())
