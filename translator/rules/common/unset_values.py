"""Gives a value where the code leaves none.

Under nvcc such a value is merely garbage. clang concludes that the path to it is never taken, and
deletes the tests that lead there, so the effects around the value change too. `xlate/flags` stops
that everywhere; these rules do so in the source, for code that is compiled with no flags of ours.
"""

from translator.model.declarations import Declaration
from translator.model.expressions import call_taking, callee_name
from translator.model.functions import Space
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown
from translator.rules.rule import rule
from translator.rules.unit import Unit

_NEVER_RETURN = ("exit", "abort", "trap", "unreachable")
_BRANCHES = ("if_statement", "switch_statement", "for_statement", "while_statement")


@rule()
def supply_missing_results(unit: Unit) -> None:
    model = unit.model
    for function in (
        model.functions_not_ending_in_return() if unit.is_for_nvcc and not unit.is_c else ()
    ):
        if function.name == "main" or "auto" in function.specifiers or model.is_reference(function):
            continue
        result = model.result_type(function)
        is_plain = isinstance(result, Type) and (
            result.is_arithmetic or result.is_pointer or result.width
        )
        body = (
            function.body
            if is_plain or (isinstance(result, Unknown) and result.parameter)
            else None
        )
        span = model.span_of(body) if body and not body.raw.has_error else None
        if not body or not span or unit.scan.code[span.end - 1] != "}" or not _may_end(unit, body):
            continue
        # A template's parameter could be void, but not where another path returns a value.
        # An `#if` may choose among heads, and another may be void.
        ends = (chain.end for chain in unit.scan.chains if chain.start < span.start)
        has_one_head = not any(function.node.fragment.span.start < e < span.end for e in ends)
        if has_one_head and (is_plain or any(e.children for e in body.find("return_statement"))):
            _add_return(unit, body.children[-1].site if body.children else span.start, span.end - 1)


def _may_end(unit: Unit, statement: Node) -> bool:
    """Whether control plainly can pass it. In doubt it cannot, and nothing is added."""
    pending = [statement]
    while pending:
        node = pending.pop()
        parts = [e for e in node.children if e.kind != "expression_statement" or e.children]
        test, kind = node.child("condition"), node.kind
        if kind in ("compound_statement", "else_clause") and parts:
            pending.append(parts[-1])
        elif kind == "if_statement" and node.text.split()[1] != "constexpr":
            arms = [node.child("consequence"), node.child("alternative")]
            if None in arms:
                return True
            pending += filter(None, arms)
        elif kind in ("for_statement", "while_statement", "do_statement"):
            if test and unit.model.value_of(test) != (1, 1):
                return True
        elif (kind == "expression_statement" and not _never_returns(unit, parts[0])) or kind in (
            "compound_statement",
            "declaration",
            "for_range_loop",
        ):
            return True
    return False


def _never_returns(unit: Unit, expression: Node) -> bool:
    name = callee_name(expression)
    is_unseen_macro = name.isupper() and unit.model.callees(expression) == []
    return (
        name.endswith(_NEVER_RETURN)
        or is_unseen_macro
        or expression.text in ("assert(0)", "assert(false)")
    )


def _add_return(unit: Unit, last_statement: int, brace: int) -> None:
    source = unit.scan.source
    line_start = source.line_start(brace)
    if unit.scan.text[line_start:brace].strip():
        unit.insert(brace, " " * (unit.scan.text[brace - 1] != " ") + "return {}; ")
        return
    indent = source.indent_at(last_statement)
    unit.insert(line_start, f"{indent}return {{}};{source.newline}")


@rule(words=["__global__", "__device__"])
def initialise_partly_set_variables(unit: Unit) -> None:
    model = unit.model
    for variable in model.bare_locals(Space.DEVICE):
        scope, span = variable.scope, model.span_of(variable.node)
        # A jump may pass a declaration only if that has no initialiser.
        function = model.function_around(variable.node)
        has_jump = function and function.body and function.body.named("goto")
        if (
            not scope
            or not span
            or has_jump
            or variable.statement.around("case_statement", "compound_statement") is not scope
        ):
            continue
        if _is_passed_when_partly_set(unit, variable):
            unit.insert(span.end, "{}")


def _is_passed_when_partly_set(unit: Unit, variable: Declaration) -> bool:
    """Whether only an `if` with no `else` sets the variable, and all threads then pass it on."""
    branch: Node | None = None
    for use in unit.model.uses_of(variable):
        outer = use.parent
        is_set = outer and outer.operator == "=" and outer.child("left") == use
        guard = use.around(*_BRANCHES)
        guard = guard if guard and guard.start > variable.node.start else None
        if branch and branch.holds(use):
            continue
        if is_set and guard and guard.kind == "if_statement" and not guard.child("alternative"):
            test = guard.child("condition")
            if test and test.holds(use):
                return False
            branch = guard
        elif not branch or (is_set and outer and len(outer.named(variable.name)) == 1):
            return False  # it is set for all, or its address may have been taken
        elif (not guard or guard.holds(branch)) and _is_passed_on(use):
            return True
    return False


def _is_passed_on(use: Node) -> bool:
    """The support headers tell clang that a shuffle may be given an unset value."""
    taken = call_taking(use)
    if taken and callee_name(taken[0]).startswith("__shfl"):
        return False
    outer = use.around("argument_list", "return_statement", "compound_statement")
    return outer is not None and outer.kind != "compound_statement"
