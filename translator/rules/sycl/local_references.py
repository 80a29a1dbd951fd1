"""A `__shared__` variable is static, and the reference that takes its place is not."""

from collections import defaultdict

from translator.model.declarations import Declaration
from translator.model.syntax import Node
from translator.rules.unit import Unit


def _functions_between(unit: Unit, variable: Declaration) -> list[Node]:
    """The lambdas, and the methods of local classes, from which it is used."""
    kinds, scope = ("lambda_expression", "function_definition"), variable.scope
    inner = scope.find(*kinds) if scope else []
    uses = unit.model.uses_of(variable) if inner else []
    return [e for e in inner if not e.holds(variable.node) and any(_runs(e, use) for use in uses)]


def _runs(function: Node, use: Node) -> bool:
    """The value in `[copy = s]` is read outside the lambda."""
    return function.holds(use) and not any(e.holds(use) for e in function.fields("captures"))


def cannot_be_reference(unit: Unit, variable: Declaration) -> bool:
    """Unlike a static variable, a reference must be captured, and no jump may pass it."""
    for function in _functions_between(unit, variable):
        captures = function.child("captures")
        if not captures or not (_takes_all(captures) or _is_beside(unit, captures, variable)):
            return True
    scope, start = variable.scope, variable.node.start
    if not scope or variable.node.fragment.words.isdisjoint(("switch", "goto")):
        return False
    for label in scope.find("case_statement", "labeled_statement"):
        name, jumps = label.child("label"), label.fragment.of_kinds("goto_statement")
        sources = (
            [e for e in jumps if name.text in e.words]
            if name
            else [label.around("switch_statement")]
        )
        if label.start > start and any(e and not start < e.start < scope.end for e in sources):
            return True
    return False


def _takes_all(captures: Node) -> bool:
    return any(each.text == "&" for each in captures.children)


def _is_beside(unit: Unit, node: Node, variable: Declaration) -> bool:
    """Whether it is written in the file itself, or in the same macro as the declaration."""
    own = {
        "",
        *(each.macro for each in variable.statement.spellings),
        *(each.macro for each in variable.node.spellings),
    }
    written = node.spellings[-1:]
    return any(each.file is unit.model.file and each.macro in own for each in written)


def capture_by_reference(unit: Unit, variables: list[Declaration]) -> None:
    """A lambda sees a `__shared__` variable itself, but would copy what a reference names."""
    wanted: dict[Node, list[Declaration]] = defaultdict(list)
    for variable in variables:
        for captures in (each.child("captures") for each in _functions_between(unit, variable)):
            if captures and not _takes_all(captures):
                wanted[captures].append(variable)
    for captures, used in wanted.items():
        end = captures.spellings[-1].span.end - 1
        spans = ((each, unit.model.span_of(each.node, at=end)) for each in used)
        is_in_macro = unit.scan.macro_at(end)
        names = (unit.scan.at(span) if span and is_in_macro else each.name for each, span in spans)
        unit.insert(
            end,
            ", " * bool(captures.children) + ", ".join(f"&{each}" for each in dict.fromkeys(names)),
        )
