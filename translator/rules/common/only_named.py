"""A constant or an enumeration that the target lacks blocks nothing where it is only named.

No call gives or takes such a value, or that call has an error of its own. So any number will do
that no other constant has.
"""

from zlib import crc32

from translator.core.spans import Span
from translator.frontend.lexer import token_after, token_before
from translator.frontend.patterns import regex
from translator.model.expressions import bare, whole_name, with_parentheses
from translator.model.syntax import Node
from translator.model.types import Type
from translator.rules.common.entries import MAPPING_NOTE
from translator.rules.rule import Phase, rule
from translator.rules.unit import Unit

_STATUS = regex(r"cudaError[A-Z]\w*|[A-Z]+_(?:ERROR|STATUS)_\w+")


@rule(phase=Phase.CLAIM, codes=[MAPPING_NOTE])
def stand_in_for_missing_constants(unit: Unit) -> None:
    vocabulary, title = unit.context.vocabulary, unit.context.target.title
    known = unit.scan.words & vocabulary.identifiers
    missing = {each for each in known if vocabulary.tables.names[each].to is None}
    enumerations = set[str]()
    for offset, name in unit.uses(missing):
        nodes = [whole_name(each) for each in unit.model.nodes_at(offset)]
        is_value = nodes and all(each.kind.endswith("identifier") for each in nodes)
        if not is_value or any(each.kind == "type_identifier" for each in nodes):
            continue
        types = {_type_taken_for(unit, each) for each in nodes}
        is_tested = _STATUS.fullmatch(name) and all(map(_compared_with, nodes))
        label = nodes[0].parent
        span = unit.model.span_of(nodes[0], at=offset)
        if span and label and label.kind == "case_statement" and not types <= missing:
            _drop_qualified_label(unit, span, offset, name)
        elif span and (types <= missing or is_tested):
            enumerations |= types & missing
            unit.claimed.update(range(*span))
            number = crc32(name.encode()) >> 2 | 1 << 30
            unit.replace(*span, f"{number:#x} /* {name} */")
            message = f"{title} has no `{name}`, and no call gives it. A number stands in for it."
            unit.report(MAPPING_NOTE, offset, message)
    for offset, name in unit.uses(enumerations):
        unit.claim(offset)
        unit.replace(offset, offset + len(name), f"int /* {name} */")


def _drop_qualified_label(unit: Unit, span: Span, offset: int, name: str) -> None:
    """The tables' rule drops a plain one, but would rename the `cudaError` of `cudaError::`."""
    keyword, start = token_before(unit.scan.code, span.start)
    colon, end = token_after(unit.scan.code, span.end)
    if span.start < offset and (keyword, colon) == ("case", ":"):
        unit.claimed.update(range(*span))
        unit.replace(start, end + 1, f"/* case {name}: */")
        message = f"{unit.context.target.title} has no `{name}`, so this case never occurs."
        unit.report(MAPPING_NOTE, offset, message)


def _compared_with(constant: Node) -> Node | None:
    constant = with_parentheses(constant)
    outer = constant.parent
    if outer and outer.kind == "binary_expression" and outer.operator in ("==", "!="):
        return outer.child("right" if outer.child("left") == constant else "left")
    return None


def _type_taken_for(unit: Unit, constant: Node) -> str:
    """The type of what it is compared with, selects by, initialises or is returned as."""
    outer, other = constant.parent, _compared_with(constant)
    if outer and outer.kind == "case_statement" and (switch := outer.around("switch_statement")):
        other = switch.child("condition")
    while outer and outer.kind == "conditional_expression" and not other:
        constant, outer = outer, outer.parent
    type_ = unit.model.type_of(bare(other)) if other else unit.model.expected_type(constant)
    return type_.name if isinstance(type_, Type) else ""
