"""What C allows in a function and C++ does not, for the `.c` files that SYCL compiles as C++."""

from collections.abc import Iterator

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.frontend.patterns import regex
from translator.model.declarations import Declaration, Entity
from translator.model.expressions import call_taking, with_parentheses
from translator.model.syntax import Node
from translator.model.types import Type
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import rule
from translator.rules.sycl.programs import is_c_built_as_cpp
from translator.rules.unit import Unit

_NOT_AUTOMATIC = ("static", "extern", "_Thread_local", "__thread")
_LITERAL_BRACE = regex(r"[=(,&]\s*\([\w\s*\[\]]+\)\s*(\{)")
_SIZE_OF_CHARACTER = regex(r"\bsizeof\s*\(?\s*'")


@rule(words=["goto", "switch"], codes=[UNSUPPORTED_FEATURE])
def assign_what_a_jump_passes(unit: Unit) -> None:
    """C++ lets a jump enter the scope of a variable only if that has no initialiser."""
    if not is_c_built_as_cpp(unit):
        return
    jumps = (pair for word in unit.model.named(["goto", "switch"]) for pair in _jumps_from(word))
    for statement in dict.fromkeys(each for pair in jumps for each in _passed(*pair)):
        variables = [e for e in unit.model.declarations_in(statement) if e.kind is Entity.VARIABLE]
        given = [e for e in variables if e.initial and e.specifiers.isdisjoint(_NOT_AUTOMATIC)]
        if given and not _assign_instead(unit, statement, given):
            message = (
                "This file is now C++, where a jump may not pass an initialiser. Declare "
                f"`{given[0].name}` before the jump, or in a block of its own."
            )
            unit.report(UNSUPPORTED_FEATURE, given[0].node.site, message)


def _jumps_from(jump: Node) -> Iterator[tuple[Node, Node]]:
    if jump.kind == "switch_statement":
        cases = jump.find("case_statement")
        yield from ((jump, each) for each in cases if each.around("switch_statement") is jump)
    elif label := jump.child("label"):
        places = (each.parent for each in jump.fragment.named(label.text))
        yield from ((jump, each) for each in places if each and each.kind == "labeled_statement")


def _passed(jump: Node, label: Node) -> Iterator[Node]:
    """The declarations that are in scope at the label, and not at the jump."""
    for each in label.fragment.of_kinds("declaration"):
        scope = each.around("compound_statement", "for_statement")
        is_in_scope = scope and scope.holds(label) and each.end <= label.start
        if scope and is_in_scope and not (scope.holds(jump) and each.end <= jump.start):
            yield each


def _assign_instead(unit: Unit, statement: Node, variables: list[Declaration]) -> bool:
    """`int a = 1, b;` becomes `int a, b; a = 1;`."""
    model, whole = unit.model, unit.model.span_of(statement)
    if not whole or not statement.parent or statement.parent.kind == "for_statement":
        return False
    cuts: list[Span] = []
    assignments: list[Piece] = []
    for each in variables:
        type_, declarator = model.declared_type(each), each.declarator
        inner = declarator and declarator.child("declarator")
        name, head, value = (e and model.span_of(e) for e in (each.node, inner, each.initial))
        if not (name and head and value) or (isinstance(type_, Type) and type_.is_array):
            return False
        if isinstance(type_, Type) and type_.is_const:
            start = head.start if type_.is_pointer else whole.start
            words = [at for at in unit.scan.offsets("const") if start <= at < name.start]
            if not words:
                return False
            cuts.append(Span(words[-1], words[-1] + len("const ")))
        cuts.append(Span(head.end, value.end))
        assignments += [" ", name, " = ", value, ";"]
    ends = [whole.start, *(end for cut in sorted(set(cuts)) for end in cut), whole.end]
    unit.replace(*whole, [*map(Span, ends[::2], ends[1::2]), *assignments])
    return True


@rule(codes=[UNSUPPORTED_FEATURE])
def keep_compound_literals(unit: Unit) -> None:
    """In C one lasts to the end of its block. In C++ it is a temporary, and has no address."""
    model = unit.model
    braces = _LITERAL_BRACE.finditer(unit.scan.code) if is_c_built_as_cpp(unit) else ()
    for literal in (node.parent for each in braces for node in model.nodes_at(each.start(1))):
        if not literal or literal.kind != "compound_literal_expression":
            continue
        outer, type_ = with_parentheses(literal).parent, model.type_of(literal)
        address = outer if outer and outer.kind == "pointer_expression" else None
        is_array = isinstance(type_, Type) and type_.is_array
        if not (address or is_array) or not model.function_around(literal):
            continue
        span = model.span_of(literal)
        if not span or not call_taking(address or literal):
            message = "This file is now C++, where this object ends with its statement. Name it."
            unit.report(UNSUPPORTED_FEATURE, literal.site, message)
        elif address:
            unit.wrap(span, "xlate::as_variable(", ")")
            unit.include("xlate/from_c.hpp", for_offset=span.start)


@rule(words=["sizeof"])
def keep_size_of_characters(unit: Unit) -> None:
    """In C, `'a'` is an `int`."""
    for each in _SIZE_OF_CHARACTER.finditer(unit.scan.text) if is_c_built_as_cpp(unit) else ():
        if unit.scan.code.startswith("sizeof", each.start()):
            unit.insert(each.end() - 1, "+")
