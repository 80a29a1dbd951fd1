"""Kernels that compute in double precision only because a literal lacks its `f`."""

from collections.abc import Iterator

from translator.core.findings import Code, Severity
from translator.frontend.patterns import regex
from translator.model.expressions import with_parentheses
from translator.model.questions import words_of
from translator.model.syntax import Node
from translator.model.types import Type
from translator.rules.rule import rule
from translator.rules.sycl.places import is_device_code
from translator.rules.unit import Unit

DOUBLE_LITERAL = Code("double-literal", Severity.NOTE, "A literal makes a kernel need doubles.")

# Each whole number, and each word that starts with M. Most characters fail the first test.
_CANDIDATE = regex(r"[\d.M](?<![\w.].)(?:[\w.]|(?<=[eE])[-+])*")
_LITERAL = regex(r"(?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+|M_PI")
_SIGN_BEFORE = regex(r"(?:[*/+<>]|[\w)\]] ?-|[-*/+<>=!]=) ?$")
_SIGN_AFTER = regex(r" ?[-*/+<>]")


@rule(words=["__global__", "__device__"], codes=[DOUBLE_LITERAL])
def note_double_literals(unit: Unit) -> None:
    """One note serves a file, since the cure is the same for all its literals."""
    model = unit.model
    for offset in _operands_in(unit.scan.code):
        function = model.function_at(offset) if is_device_code(unit, offset) else None
        if not function or "double" in words_of(function):
            continue
        if any(_widens_a_float(unit, each) for each in model.nodes_at(offset)):
            message = (
                "This literal is a double, so the kernel cannot start on a GPU without fp64, such "
                "as Intel's Arc A-series. If floats will do, write it and its like with an `f`."
            )
            unit.report(DOUBLE_LITERAL, offset, message)
            return


def _operands_in(code: str) -> Iterator[int]:
    for start, end in (e.span() for e in _CANDIDATE.finditer(code) if _LITERAL.fullmatch(e[0])):
        if _SIGN_BEFORE.search(code, max(start - 4, 0), start) or _SIGN_AFTER.match(code, end):
            yield start


def _widens_a_float(unit: Unit, literal: Node) -> bool:
    literal = with_parentheses(literal)
    outer = literal.parent
    is_computed = outer and outer.kind in ("binary_expression", "assignment_expression")
    if not outer or not is_computed or outer.operator == "=":
        return False
    other = outer.child("right" if outer.child("left") == literal else "left")
    type_ = unit.model.type_of(other) if other and other.kind != "number_literal" else None
    return isinstance(type_, Type) and type_.name == "float"
