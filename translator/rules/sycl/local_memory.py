"""`__shared__` variables become references to objects in the work-group's local memory."""

from collections import defaultdict

from translator.core.edits import Piece
from translator.frontend.lexer import find_word, words_in
from translator.model.declarations import Declaration, Entity, declaration_of
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.rules.rule import Phase, rule
from translator.rules.sycl.linkage import has_calls_across_units
from translator.rules.sycl.variable_uses import (
    MACRO_VARIABLE,
    keep_declared_type,
    reach_through_get,
)
from translator.rules.sycl.variables import (
    UNREAD_DECLARATION,
    Statement,
    report_unread,
    rewrite,
    statements_of,
    written_whole,
)
from translator.rules.unit import Unit


@rule(words=["__shared__"], phase=Phase.CLAIM, codes=[UNREAD_DECLARATION, MACRO_VARIABLE])
def declare_local_memory(unit: Unit) -> None:
    model = unit.model
    declared = model.declared_with(["__shared__"], by_macros=True)
    variables = [each for each in declared if each.kind is Entity.VARIABLE]
    unions = _anonymous_unions(unit)
    members = [each for union in unions for each in model.fields_of(union)]
    local = [each for each in (*variables, *members) if each.scope and each.file is model.file]
    handles = {each.statement for each in local if _cannot_be_reference(unit, each)}
    is_handle = {each: _is_outer(each) or each.statement in handles for each in variables}

    def write(statement: Statement, variable: Declaration) -> list[Piece]:
        return (_as_handle if is_handle[variable] else _as_reference)(statement, variable)

    rewrite(unit, ((each, each.rewritten(write)) for each in statements_of(unit, variables)))
    rewrite(unit, ((each, _union_and_members(each)) for each in statements_of(unit, unions)))
    _report_chosen_spaces(unit)
    for each in variables:
        if each.file is model.file and "extern" in each.specifiers and _has_definition(unit, each):
            message = f"SYCL's units cannot share `{each.name}`. Put it in an inline function."
            unit.report(UNREAD_DECLARATION, each.node.site, message)
    for each in local:
        written = written_whole(each) if each in is_handle else None
        if each.statement in handles and (not written or written.macro):
            report_unread(unit, each.node.site)
        elif each.statement in handles:
            reach_through_get(unit, model.uses_of(each), is_handle.__contains__)
        elif "decltype" in each.node.fragment.words:
            for use in model.uses_of(each):
                keep_declared_type(unit, use)
    _capture_by_reference(unit, [each for each in local if each.statement not in handles])


def _report_chosen_spaces(unit: Unit) -> None:
    """A macro that is `__shared__` under a switch of the project's would lose its other meaning."""
    macros = unit.model.file.macros
    for offset, name in unit.scan.find(macros.bringing(["__shared__"])):
        found = [] if unit.scan.directive_at(offset) else macros.at(name, offset)
        for file, macro in (
            e for e in found if "__shared__" not in macros.with_brought(words_in(e.body))
        ):
            start = macro.directive.start
            chains = (e for e in file.scan.chains if e.start < start < e.end)
            tests = (
                file.scan.at(e.branches[0].directive.body)
                for e in chains
                if e is not file.scan.include_guard
            )
            # The compilers' own macros only tell CUDA from plain C++.
            if macro.parameters is None and not any("__" in each for each in tests):
                message = (
                    f"An `#if` may make `{name}` shared or not. Write this out in each branch."
                )
                unit.report(UNREAD_DECLARATION, offset, message)


def _has_definition(unit: Unit, external: Declaration) -> bool:
    """Without one, `extern` means the memory whose size the launch gives."""
    outer = external.node.parent
    if external.scope or (outer and outer.kind == "array_declarator" and not outer.child("size")):
        return False
    files = unit.model.files_with(external.name, sorted(unit.context.index.summaries))
    others = (e for file in files for e in file.device_variables if e.name == external.name)
    return any("__shared__" in e.specifiers and "extern" not in e.specifiers for e in others)


def _is_outer(variable: Declaration) -> bool:
    """A macro that nothing uses is taken to be for use in a function, as nearly all are."""
    return not variable.scope and not variable.file.scan.directive_at(variable.node.site)


def _anonymous_unions(unit: Unit) -> list[Declaration]:
    file = unit.model.file
    places = file.places_of(["__shared__"]) if "union" in file.words else ()
    nodes = (
        e
        for each in dict.fromkeys(map(file.fragment_at, places))
        for e in each.of_kinds("union_specifier")
    )
    unions = filter(None, map(declaration_of, nodes))
    return [
        e
        for e in unions
        if e.scope and e.scope is e.statement.parent and "__shared__" in e.specifiers
    ]


def _functions_between(unit: Unit, variable: Declaration) -> list[Node]:
    """The lambdas, and the methods of local classes, from which it is used."""
    kinds, scope = ("lambda_expression", "function_definition"), variable.scope
    inner = scope.find(*kinds) if scope else []
    uses = unit.model.uses_of(variable) if inner else []
    return [e for e in inner if not e.holds(variable.node) and any(map(e.holds, uses))]


def _cannot_be_reference(unit: Unit, variable: Declaration) -> bool:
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


def _capture_by_reference(unit: Unit, variables: list[Declaration]) -> None:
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


def _getter(statement: Statement) -> str:
    """A function in a header may be compiled in several units, which then call each other."""
    unit, function = statement.unit, Model.function_around(statement.node)
    is_repeated = len(unit.context.index.roots(unit.path)) > 1
    if not is_repeated or not function or Model.is_kernel(function):
        return "local_memory"
    if "static" in function.specifiers and not function.enclosing_class:
        return "local_memory"
    return "linked_local_memory" if has_calls_across_units(unit) else "local_memory"


def _as_reference(statement: Statement, variable: Declaration) -> list[Piece]:
    start: list[Piece] = ["auto &", statement.of(variable.node), " = xlate::"]
    whole_type = statement.type_of(variable)
    if "extern" in variable.specifiers:
        return [*start, "dynamic_local_memory<", *whole_type, ">()"]
    return [
        *start,
        f"{_getter(statement)}<",
        *whole_type,
        *statement.alignment_of(variable),
        ">([] {})",
    ]


def _as_handle(statement: Statement, variable: Declaration) -> list[Piece]:
    """An empty constant, whose `get()` finds the memory."""
    start = "static " * bool(variable.scope) + "constexpr xlate::"
    whole_type, name = statement.type_of(variable), statement.of(variable.node)
    if "extern" in variable.specifiers:
        return [f"{start}dynamic_local_variable<", *whole_type, "> ", name]
    tag = f", struct {statement.name_with(variable, '_tag')}"
    return [
        f"{start}local_variable<",
        *whole_type,
        tag,
        *statement.alignment_of(variable),
        "> ",
        name,
    ]


def _union_and_members(statement: Statement) -> tuple[Piece, ...]:
    """The members of an anonymous union are variables of the function, so each gets a reference."""
    names = [each.name for each in Model.fields_of(statement.first)]
    whole, then = f"{names[0]}_union", ";" + statement.next_line
    return (
        *("typedef ", statement.of(statement.node), f" {whole}_type{then}"),
        f"auto &{whole} = xlate::{_getter(statement)}<{whole}_type",
        *(*statement.alignment_of(statement.first), ">([] {})"),
        *(f"{then}auto &{name} = {whole}.{name}" for name in names),
    )


@rule(words=["__shared__", "__constant__", "__managed__"], codes=[UNREAD_DECLARATION])
def report_unread_declarations(unit: Unit) -> None:
    """Without its memory space, what the model could not read would be a plain variable."""
    words, file = ("__shared__", "__constant__", "__managed__"), unit.model.file
    read = [*unit.model.declared_with(words), *_anonymous_unions(unit)]
    for fragment in dict.fromkeys(map(file.fragment_at, file.places_of(words))):
        heads = [
            e.head for e in read if e.node.fragment is fragment and e.kind is not Entity.FUNCTION
        ]
        for position in (at for word in words for at in find_word(fragment.text, word)):
            node = fragment.at(position)
            is_on_parameter = node and (
                node.kind == "parameter_list" or node.around("parameter_list")
            )
            if not is_on_parameter and not any(start <= position < end for start, end in heads):
                report_unread(unit, fragment.expansion.site(position))
