"""`__shared__` variables become references to objects in the work-group's local memory."""

from translator.core.edits import Piece
from translator.frontend.lexer import find_word, words_in
from translator.model.declarations import Declaration, Entity, declaration_of
from translator.model.macros import Definition
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.rules.rule import Phase, rule
from translator.rules.sycl.linkage import (
    has_calls_across_units,
    is_in_unnamed_namespace,
    is_visible,
)
from translator.rules.sycl.local_references import cannot_be_reference, capture_by_reference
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
from translator.rules.unit import Unit, per_unit


@rule(words=["__shared__"], phase=Phase.CLAIM, codes=[UNREAD_DECLARATION])
def declare_local_memory(unit: Unit) -> None:
    def write(statement: Statement, variable: Declaration) -> list[Piece]:
        is_handle = _is_outer(variable) or variable.statement in _handles(unit)
        return (_as_handle if is_handle else _as_reference)(statement, variable)

    rewrite(unit, ((e, e.rewritten(write)) for e in statements_of(unit, _variables(unit))))
    rewrite(
        unit, ((e, _union_and_members(e)) for e in statements_of(unit, _anonymous_unions(unit)))
    )


@rule(words=["__shared__"], phase=Phase.RENAME, codes=[UNREAD_DECLARATION, MACRO_VARIABLE])
def use_local_memory(unit: Unit) -> None:
    model, references = unit.model, []
    for each in _locals(unit):
        if each.statement not in _handles(unit):
            references.append(each)
            for use in model.uses_of(each) if "decltype" in each.node.fragment.words else ():
                keep_declared_type(unit, use)
        elif (written := written_whole(each)) and not written.macro:
            reach_through_get(unit, model.uses_of(each), lambda e: e.statement in _handles(unit))
        else:
            report_unread(unit, each.node.site)
    capture_by_reference(unit, references)


@per_unit
def _variables(unit: Unit) -> list[Declaration]:
    declared = unit.model.declared_with(["__shared__"], by_macros=True)
    return [each for each in declared if each.kind is Entity.VARIABLE]


def _locals(unit: Unit) -> list[Declaration]:
    """Those of this file's functions."""
    members = (each for union in _anonymous_unions(unit) for each in Model.fields_of(union))
    return [e for e in (*_variables(unit), *members) if e.scope and e.file is unit.model.file]


@per_unit
def _handles(unit: Unit) -> set[Node]:
    return {each.statement for each in _locals(unit) if cannot_be_reference(unit, each)}


@rule(words=["__shared__"], codes=[UNREAD_DECLARATION])
def report_open_declarations(unit: Unit) -> None:
    macros = unit.model.file.macros
    for offset, name in unit.scan.find(macros.bringing(["__shared__"])):
        if not unit.scan.directive_at(offset) and any(
            map(_is_unshared_by_choice, macros.at(name, offset))
        ):
            message = f"An `#if` may make `{name}` shared or not. Write this out in each branch."
            unit.report(UNREAD_DECLARATION, offset, message)
    for each in _variables(unit):
        if (
            each.file is unit.model.file
            and "extern" in each.specifiers
            and _has_definition(unit, each)
        ):
            message = f"SYCL's units cannot share `{each.name}`. Put it in an inline function."
            unit.report(UNREAD_DECLARATION, each.node.site, message)


def _is_unshared_by_choice(definition: Definition) -> bool:
    """By a switch of the project's. The compilers' own macros only tell CUDA from plain C++."""
    (file, macro), scan = definition, definition.file.scan
    if macro.parameters is not None or "__shared__" in file.macros.with_brought(
        words_in(definition.body)
    ):
        return False
    chains = (e for e in scan.chains if e.start < macro.directive.start < e.end)
    tests = (e.branches[0].directive.body for e in chains if e is not scan.include_guard)
    return not any("__" in scan.at(each) for each in tests)


def _has_definition(unit: Unit, external: Declaration) -> bool:
    """Without one, `extern` means the memory whose size the launch gives."""
    outer = external.node.parent
    if external.scope or (outer and outer.kind == "array_declarator" and not outer.child("size")):
        return False
    files = unit.model.files_with(external.name, unit.context.index.summaries)
    others = (e for file in files for e in file.device_variables if e.name == external.name)
    return any("__shared__" in e.specifiers and "extern" not in e.specifiers for e in others)


def _is_outer(variable: Declaration) -> bool:
    """A macro that nothing uses is taken to be for use in a function, as nearly all are."""
    return not variable.scope and not variable.file.scan.directive_at(variable.node.site)


@per_unit
def _anonymous_unions(unit: Unit) -> list[Declaration]:
    file = unit.model.file
    places = file.places_of(["__shared__"]) if "union" in file.words else ()
    fragments = dict.fromkeys(map(file.fragment_at, places))
    nodes = (node for each in fragments for node in each.of_kinds("union_specifier"))
    unions = (each for each in map(declaration_of, nodes) if each and each.scope)
    return [e for e in unions if e.scope is e.statement.parent and "__shared__" in e.specifiers]


def _getter(statement: Statement) -> str:
    """An inline function may be compiled in several units, which then call each other."""
    unit, function = statement.unit, Model.function_around(statement.node)
    if not function or Model.is_kernel(function):
        return "local_memory"
    is_static = "static" in function.specifiers and not function.enclosing_class
    if is_static or is_in_unnamed_namespace(function):
        return "local_memory"
    is_in_header = len(unit.context.index.roots(unit.path)) > 1
    may_be_repeated = is_in_header or function.template or not is_visible(function)
    is_linked = may_be_repeated and has_calls_across_units(unit)
    return "linked_local_memory" if is_linked else "local_memory"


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
