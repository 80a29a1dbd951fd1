"""`__device__`, `__constant__` and `__managed__` variables, and each use of one."""

from collections.abc import Iterator
from functools import partial

from translator.core.edits import Piece
from translator.frontend.pasting import find_pastes
from translator.model import facts
from translator.model.declarations import Declaration, Entity, declarations_in
from translator.model.expressions import arguments_of, bare, callee_name, qualifiers_of, whole_name
from translator.model.files import File
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.types import Type, innermost
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import Phase, rule
from translator.rules.sycl.headers import VARIABLES
from translator.rules.sycl.linkage import is_declared_elsewhere
from translator.rules.sycl.places import meanings_of, model_of
from translator.rules.sycl.variable_uses import MACRO_VARIABLE, reach_through_get
from translator.rules.sycl.variables import UNREAD_DECLARATION, Statement, rewrite, statements_of
from translator.rules.unit import Unit, per_unit

_SPACES = tuple(sorted(facts.MEMORY_SPACES))
_SYMBOL_CALLS = (
    *("cudaMemcpyToSymbol", "cudaMemcpyToSymbolAsync", "cudaMemcpyFromSymbol"),
    *("cudaMemcpyFromSymbolAsync", "cudaGetSymbolSize", "cudaGetSymbolAddress"),
)


@rule(words=_SPACES, phase=Phase.CLAIM, codes=[UNSUPPORTED_FEATURE, UNREAD_DECLARATION])
def declare_device_variables(unit: Unit) -> None:
    declared = unit.model.declared_with(_SPACES, by_macros=True)
    variables = [
        e for e in declared if e.kind is Entity.VARIABLE and "__shared__" not in e.specifiers
    ]
    for each in variables:
        if each.file is unit.model.file:
            _report_obstacles(unit, each)
    wrapped = {each.statement for each in variables if _needs_wrapper(unit, each)}
    statements = statements_of(unit, (each for each in variables if each.statement in wrapped))
    rewrite(unit, ((each, each.rewritten(_as_wrapper)) for each in statements))
    for written in (each.written for each in statements):
        if written and written.file is unit.model.file:
            unit.include(VARIABLES, for_offset=written.span.start)


@rule(phase=Phase.RENAME, codes=[MACRO_VARIABLE])
def use_device_variables(unit: Unit) -> None:
    model, scan = unit.model, unit.scan
    names = _names_in_sight(unit)
    if scan.macros and unit.context.index.includers(unit.path) and model.has_in_program(_SPACES):
        # A header's macro may name what only its users declare.
        files = dict.fromkeys(file for word in _SPACES for file in model.files_with(word))
        names = names | {each.name for file in files for each in file.device_variables}
    if names:
        in_macros = (
            each for offset in _places_in_macros(unit, names) for each in model.nodes_at(offset)
        )
        uses = dict.fromkeys([*model.named(names), *(e for e in in_macros if e.text in names)])
        reach_through_get(unit, uses, partial(_is_wrapped, unit))


def _names_in_sight(unit: Unit) -> set[str]:
    return unit.model.file.for_all_in_sight(_variable_names)


def _variable_names(own: File) -> set[str]:
    files = map(own.files.of, own.in_sight) if own.has_in_sight(*_SPACES) else ()
    return {each.name for file in files for each in file.device_variables}


def _places_in_macros(unit: Unit, names: set[str]) -> Iterator[int]:
    scan = unit.scan
    yield from (offset for offset, _ in scan.find(names) if scan.macro_at(offset))
    for paste in find_pastes(scan):
        yield paste.pieces[0].offset
        macro = scan.macro_at(paste.pieces[0].offset)
        places = scan.find(paste.parameters)
        yield from (at for at, _ in places if macro and macro.body.start <= at < macro.body.end)


def _is_wrapped(unit: Unit, variable: Declaration) -> bool:
    if variable.kind is not Entity.VARIABLE or variable.scope:
        return False
    siblings = declarations_in(variable.statement)
    return not variable.specifiers.isdisjoint(_SPACES) and any(
        _needs_wrapper(unit, e) for e in siblings
    )


@per_unit
def _needs_wrapper(unit: Unit, variable: Declaration) -> bool:
    """A kernel may read an ordinary constant, so one that is never copied needs none."""
    if not variable.initial or "__managed__" in variable.specifiers or _is_external(variable):
        return True
    if not _is_constant(variable):
        return True
    model = model_of(unit, variable.file)
    files = (e for e in model.files_with(variable.name) if not e.words.isdisjoint(_SYMBOL_CALLS))
    uses = (each for file in files for each in model_of(unit, file).named([variable.name]))
    calls = ((each, each.around("call_expression")) for each in uses)
    return any(
        call and callee_name(call) in _SYMBOL_CALLS and variable in meanings_of(use)
        for use, call in calls
    )


def _is_constant(variable: Declaration) -> bool:
    type_ = Model.declared_type(variable)
    while isinstance(type_, Type) and type_.is_array:
        type_ = type_.element
    is_const = type_.is_const if isinstance(type_, Type) else "const" in variable.specifiers
    return is_const or "constexpr" in variable.specifiers


def _is_external(variable: Declaration) -> bool:
    outer = variable.statement.parent
    others = (e for e in variable.file.in_sight_named(variable.name) if e.path == variable.path)
    is_of_c = bool(outer and outer.kind == "linkage_specification")
    is_qualified = bool(qualifiers_of(variable.node))  # so it has been declared before
    return (
        is_of_c or is_qualified or any("extern" in each.specifiers for each in (variable, *others))
    )


def _is_unsized(variable: Declaration) -> bool:
    outer = variable.node.parent
    return bool(outer and outer.kind == "array_declarator" and not outer.child("size"))


def _points_to_text(variable: Declaration, initial: Node) -> bool:
    if '"' not in initial.text:
        return False
    literals = initial.find("string_literal", "concatenated_string")[:1]
    wanted = [Model.declared_type(variable), *map(Model.expected_type, literals)]
    return any(isinstance(each, Type) and each.is_pointer for each in wanted)


def _report_obstacles(unit: Unit, variable: Declaration) -> None:
    name, site, initial = variable.name, variable.node.site, variable.initial
    known = _names_in_sight(unit)
    named = (
        (each for word in sorted(initial.words & known) for each in initial.named(word))
        if initial
        else ()
    )
    values = (each for each in named if not each.around("sizeof_expression", "decltype"))
    if other := next(
        (e for each in values for e in meanings_of(each) if _is_wrapped(unit, e)), None
    ):
        message = (
            f"`{name}` starts from the device variable `{other.name}`, whose address SYCL knows "
            "only at run time. Set it in a kernel."
        )
        unit.report(UNSUPPORTED_FEATURE, site, message)
    elif variable.scope and not unit.scan.directive_at(site) and _needs_wrapper(unit, variable):
        message = f"SYCL has no device variables inside functions. Move `{name}` out of it."
        unit.report(UNSUPPORTED_FEATURE, site, message)
    elif initial and _points_to_text(variable, initial) and _needs_wrapper(unit, variable):
        message = (
            f"`{name}` would point to the host's copy of a string. Make it an array, or `const`."
        )
        unit.report(UNSUPPORTED_FEATURE, site, message)
    elif not initial and _is_unsized(variable):
        message = f"SYCL needs the size of `{name}` in every declaration. Write it here."
        unit.report(UNREAD_DECLARATION, site, message)


def _needs_own_constant(variable: Declaration, initial: Node) -> bool:
    """Only a declaration counts the elements, pads a string, or does without inner braces."""
    if _is_unsized(variable) or initial.kind in ("string_literal", "concatenated_string"):
        return True
    type_ = Model.declared_type(variable)
    if not isinstance(type_, Type) or not type_.is_array or _is_all_zeros(variable, initial):
        return False
    is_flat = isinstance(type_.element, Type) and (
        type_.element.is_arithmetic or type_.element.is_pointer
    )
    return not is_flat and any(each.kind != "initializer_list" for each in initial.children)


def _is_all_zeros(variable: Declaration, initial: Node) -> bool:
    """Then no value need be given, which for a large array would be slow to compile."""
    held = innermost(Model.declared_type(variable))
    is_number = isinstance(held, Type) and held.is_arithmetic
    return initial.kind == "initializer_list" and initial.text.strip("{ }") in ("", "0" * is_number)


def _as_wrapper(statement: Statement, variable: Declaration) -> list[Piece]:
    storage, words, initial = statement.storage, variable.specifiers, variable.initial
    is_shared = _is_external(variable) or is_declared_elsewhere(statement.unit, variable)
    if is_shared and "static" not in words:
        storage.append("SYCL_EXTERNAL ")
    elif words.isdisjoint(("static", "inline")) and not variable.template:
        storage.insert(0, "static ")  # as in CUDA, where each unit's variables are its own
    kind = "managed" if "__managed__" in words else "device"
    start: list[Piece] = [*storage, f"xlate::{kind}_variable<"]
    name = statement.of(whole_name(variable.node))
    if initial and _needs_own_constant(variable, initial):
        before, after = statement.around_name(variable)
        copy = statement.name_with(variable, "_initial")
        return [
            *(
                "constexpr ",
                *statement.base_type,
                " ",
                before,
                copy,
                after,
                " = ",
                statement.of(initial),
            ),
            *(
                ";",
                statement.next_line,
                *start,
                f"std::remove_const_t<decltype({copy})>> ",
                name,
                f"({copy})",
            ),
        ]
    declared = [*start, *statement.type_of(variable), "> ", name]
    if not initial or _is_all_zeros(variable, initial):
        return declared
    if initial.kind == "argument_list":
        return [*declared, "({", statement.piece(initial.start + 1, initial.end - 1), "})"]
    return [*declared, "(", statement.of(initial), ")"]


@rule(words=["cudaGetSymbolAddress"], codes=[UNSUPPORTED_FEATURE])
def report_indirect_addresses(unit: Unit) -> None:
    """Only a kernel that names the variable can tell where it is."""
    for call in unit.model.calls_to(["cudaGetSymbolAddress"]):
        for symbol in map(bare, arguments_of(call)[1:2]):
            if any(each.scope for each in meanings_of(symbol)):
                message = "SYCL needs the variable's own name here. Make this function a macro."
                unit.report(UNSUPPORTED_FEATURE, call.site, message)
