"""Which function a call runs: by its name, its object and its arguments."""

from __future__ import annotations

from collections.abc import Sequence

from translator.model import deduction, names, types, uses, written_types
from translator.model.declarations import (
    Declaration,
    Entity,
    Found,
    declaration_of,
    declared_by,
    declared_name,
)
from translator.model.expressions import (
    NAMED_CASTS,
    arguments_of,
    callee_name,
    callee_of,
    last_name,
    object_of,
    qualifiers_of,
    template_arguments_of,
    uncast,
)
from translator.model.facts import facts
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown, agreed, bounded

_OPERANDS = {
    **dict.fromkeys(["binary_expression", "assignment_expression"], ("left", "right")),
    **dict.fromkeys(["unary_expression", "update_expression"], ("argument",)),
    **dict.fromkeys(["subscript_expression", "pointer_expression"], ("argument",)),
}
OPERATIONS = tuple(_OPERANDS)
# These run a constructor, if the type that they make is a class.
CONSTRUCTIONS = ("init_declarator", "compound_literal_expression", "new_expression")
_ELEMENT_PLACES = {
    **dict.fromkeys(("push_back", "push_front", "fill", "emplace", "value_or"), 0),
    **dict.fromkeys(("resize", "assign"), 1),
}


def operands_of(node: Node) -> list[Node]:
    """The arguments of a call or a construction, or the operands of an operator."""
    if node.kind in OPERATIONS:
        indices = node.child("indices") if node.kind == "subscript_expression" else None
        sides = filter(None, map(node.child, _OPERANDS[node.kind]))
        return [*sides, *(indices.children if indices else ())]
    if node.kind == "field_initializer":
        return node.children[-1].children
    value = node.child("value") if node.kind in CONSTRUCTIONS else None
    if value and value.kind not in ("argument_list", "initializer_list"):
        return [value]
    return value.children if value else arguments_of(node)


@bounded
def callees(node: Node) -> Found:
    """The project's declarations that a call, an operator or a construction may run.

    There are none for a built-in, and several where overloads cannot be told apart. An unknown
    answer's options are the functions that it may be, as far as they can be seen.
    """
    if node.kind in OPERATIONS:
        return _operators(node)
    if node.kind != "call_expression":
        return _constructors(made_by(node), operands_of(node))
    called = callee_of(node)
    if not called or called.kind == "primitive_type" or callee_name(node) in NAMED_CASTS:
        return []
    given = arguments_of(node)
    found = names.resolve(called) if callee_name(node) else None
    if isinstance(found, Unknown):
        # With an object of unknown type, any class's method of that name may be meant.
        methods = (e for e in node.file.in_sight_named(callee_name(node)) if e.enclosing_class)
        options = tuple(e for e in methods if e.kind is Entity.FUNCTION and e.accepts(len(given)))
        return Unknown(found.reason, options, is_dependent=found.is_dependent)
    if found and written_types.is_type(called):
        return _constructors(written_types.named_type(called), given)
    functions = [each for each in found or () if each.kind is Entity.FUNCTION]
    if found is None or (found and not functions):
        return _called_through(called, given)
    is_also_cudas = not object_of(node) and callee_name(node) in facts().results
    return _best(functions, given, is_also_built_in=is_also_cudas)


def made_by(node: Node) -> Type | Unknown:
    """The type of the object that a construction makes."""
    if node.kind in CONSTRUCTIONS[1:]:
        return types.innermost(deduction.type_of(node))
    name = declared_name(node)
    variable = name and declared_by(name)
    if not variable or written_types.is_reference(variable):
        return Type("void")
    type_ = deduction.declared_type(variable)
    while isinstance(type_, Type) and type_.is_array:
        type_ = type_.element
    return type_


def _constructors(type_: Type | Unknown, given: list[Node]) -> Found:
    if isinstance(type_, Unknown):
        return Unknown(type_.reason, is_dependent=type_.is_dependent)
    record = type_.declaration
    return _best(names.members_named(record, record.name), given) if record and record.name else []


def _called_through(value: Node, given: list[Node]) -> Found:
    """A lambda, a functor or a pointer."""
    found = functions_named_by(value)
    type_ = deduction.type_of(value)
    if isinstance(found, Unknown) and isinstance(type_, Type) and type_.declaration:
        return _best(names.members_named(type_.declaration, "operator()"), given)
    return found


@bounded
def functions_named_by(value: Node) -> Found:
    """The functions or lambdas that an expression stands for, through variables that hold them."""
    value = uncast(value)
    if value.kind == "lambda_expression":
        return list(filter(None, [declaration_of(value)]))
    parts = {"pointer_expression": value.children, "conditional_expression": value.children[1:]}
    sources = parts.get(value.kind, [])
    found = [] if sources else names.resolve(value)
    if not isinstance(found, Unknown):
        if found and all(each.kind is Entity.FUNCTION for each in found):
            return found
        variables = [each for each in found if each.kind is Entity.VARIABLE and _is_fixed(each)]
        sources = sources or [each.initial for each in variables if each.initial]
    answers = list(map(functions_named_by, sources))
    known = [each for answer in answers if not isinstance(answer, Unknown) for each in answer]
    if answers and not any(isinstance(each, Unknown) for each in answers):
        return known
    type_ = deduction.type_of(value)
    is_dependent = isinstance(type_, Unknown) and type_.is_dependent
    return Unknown(f"`{value.text[:40]}` may be any function", (*known,), is_dependent=is_dependent)


def _is_fixed(variable: Declaration) -> bool:
    is_lambda = variable.initial is not None and variable.initial.kind == "lambda_expression"
    is_own_type = is_lambda and "auto" in variable.specifiers
    return is_own_type or "constexpr" in variable.specifiers or uses.changes_of(variable) == []


def _operators(node: Node) -> Found:
    operands = operands_of(node) if node.file.has_in_sight("operator") else []
    return operators_for(node, list(map(deduction.type_of, operands)))


def operators_for(node: Node, given: list[Type | Unknown]) -> Found:
    """What an operation runs if its operands have these types, as in one use of a template."""
    name = "operator[]" if node.kind == "subscript_expression" else f"operator{node.operator}"
    if all(isinstance(each, Type) and (each.is_arithmetic or each.name in "*[]") for each in given):
        return []
    candidates = [e for e in node.file.in_sight_named(name) if e.kind is Entity.FUNCTION]
    if not candidates:
        return []
    first, free = given[0], [each for each in candidates if not names.class_of(each)]
    if isinstance(first, Type) and first.declaration:
        own = names.members_named(first.declaration, name)
        exact = (e for e in free if len(e.parameters) == len(given) > 1 and _is_exact(e, given))
        if own := _best(own, given[1:]):
            return own if _is_exact(own[0], given[1:]) else list(exact) or own
    if node.kind == "update_expression":  # the postfix form takes an `int` that is not written
        forms = (e for e in free if len(e.parameters) == 1 + (node.children[0].start == node.start))
        found = [each for each in forms if _fit(each.parameters[0], first) is not False]
    else:
        found = _best(free, given, is_also_built_in=True)
    unknown = next((each for each in given if isinstance(each, Unknown)), None)
    if unknown is None:
        return found
    methods = [e for e in candidates if e.enclosing_class] if isinstance(first, Unknown) else []
    return Unknown(unknown.reason, (*found, *methods), is_dependent=unknown.is_dependent)


def _best(
    functions: list[Declaration],
    given: Sequence[Node | Type | Unknown],
    *,
    is_also_built_in: bool = False,
) -> list[Declaration]:
    """Those that fit best, of the overloads that the arguments do not rule out."""
    functions = [each for each in functions if each.kind is Entity.FUNCTION]
    # A definition lacks the default arguments of its prototype.
    counts = {(e.path, len(e.parameters)) for e in functions if e.accepts(len(given))}
    functions = [each for each in functions if (each.path, len(each.parameters)) in counts]
    if len(functions) < 2 and not (functions and is_also_built_in):
        return functions
    actual = [types.decayed(deduction.type_of(e) if isinstance(e, Node) else e) for e in given]
    fits = {each: list(map(_fit, each.parameters, actual)) for each in functions}
    viable = [each for each in functions if False not in fits[each] and _deduces(each, actual)]
    exact = [each for each in viable if None not in fits[each]]
    return exact or viable or ([] if is_also_built_in else functions)


def _is_exact(function: Declaration, given: list[Type | Unknown]) -> bool:
    return all(map(_fit, function.parameters, map(types.decayed, given)))


def _deduces(function: Declaration, given: list[Type | Unknown]) -> bool:
    """False if two arguments give one parameter of a template different types."""
    seen: dict[object, Type] = {}
    wanted = map(deduction.declared_type, function.parameters if function.template else [])
    return all(
        seen.setdefault(type_.parameter, actual) == actual
        for type_, actual in zip(wanted, given, strict=False)
        if isinstance(type_, Unknown) and type_.parameter and isinstance(actual, Type)
    )


def _fit(parameter: Declaration, given: Type | Unknown) -> bool | None:
    """True with no conversion, False if there can be none, and None in between or if unknown."""
    wanted = types.decayed(deduction.declared_type(parameter))
    if isinstance(wanted, Unknown) or isinstance(given, Unknown):
        return None
    if wanted.is_pointer and given.is_pointer:
        first, second = types.decayed(wanted.element), types.decayed(given.element)
        if isinstance(first, Type) and isinstance(second, Type) and first.name != "void":
            return first == second or (
                None if second.declaration or second.name == "void" else False
            )
        return None
    if wanted == given:
        return True
    is_deduced = any(isinstance(each, Unknown) and each.parameter for each in wanted.arguments)
    if is_deduced and wanted.declaration and not given.declaration:
        return False  # only the project's own classes can be instances of its template
    are_plain = all(each.is_arithmetic or each.width or each.is_pointer for each in (wanted, given))
    if given.is_arithmetic and (wanted.is_arithmetic or wanted.is_pointer):
        return None
    return False if are_plain and wanted.name != "bool" else None


def bindings_at(call: Node, function: Declaration) -> types.Bindings:
    """The templates' arguments for one call: its object's, those written, and those deduced."""
    if function not in call.memo:
        call.memo[function] = _bindings_at(call, function)
    bindings: types.Bindings = call.memo[function]
    return bindings


def _bindings_at(call: Node, function: Declaration) -> types.Bindings:
    bindings: dict[Declaration, Type | int | Unknown] = {}
    called, given = callee_of(call), operands_of(call)
    record: Type | Unknown | None = None
    if function.enclosing_class and call.kind in OPERATIONS:
        record, given = deduction.type_of(given[0]), given[1:]
    elif function.enclosing_class and called and (owner := object_of(call)):
        record = deduction.type_of_object(called, owner)
    elif function.enclosing_class and called:
        scopes = filter(None, qualifiers_of(last_name(called))[-1:])
        record = next(map(written_types.named_type, scopes), None)
    if function.template_parameters:
        for parameter, argument in zip(function.parameters, given, strict=False):
            _deduce(deduction.declared_type(parameter), deduction.type_of(argument), bindings)
        written = template_arguments_of(last_name(called)) if called else []
        bindings |= zip(
            function.template_parameters,
            map(written_types.template_argument, written),
            strict=False,
        )
    return bindings | (written_types.bindings_of(record) if isinstance(record, Type) else {})


def type_at(call: Node, function: Declaration, type_: Type | Unknown) -> Type | Unknown:
    """What the type of a function's parameter or result is for one call."""
    if not types.has_unknown(type_):
        return type_
    return types.substituted(type_, bindings_at(call, function))


def _deduce(
    wanted: Type | int | Unknown,
    given: Type | int | Unknown,
    bindings: dict[Declaration, Type | int | Unknown],
) -> None:
    given = given if isinstance(given, int) else types.decayed(given)
    if isinstance(wanted, Unknown) and wanted.parameter:
        bindings.setdefault(wanted.parameter, given)
    elif isinstance(wanted, Type) and isinstance(given, Type) and wanted.name == given.name:
        for inner, actual in zip(wanted.arguments, given.arguments, strict=False):
            _deduce(inner, actual, bindings)


def parameter_type(call: Node, number: int) -> Type | Unknown:
    found = callees(call)
    if isinstance(found, Unknown):
        return Unknown(found.reason, is_dependent=found.is_dependent)
    vector = Type(callee_name(call).removeprefix("make_"))
    if not found and callee_name(call).startswith("make_") and vector.width:
        return vector.element
    if not found and (element := _element_taken(call, number)) is not None:
        return element
    wanted = (
        type_at(call, function, deduction.declared_type(each))
        for function in found
        for each in function.parameters[number : number + 1]
    )
    return agreed(wanted, "the function has overloads, or is declared outside the tree")


def _element_taken(call: Node, number: int) -> Type | Unknown | None:
    """For the argument in which a standard container is given an element."""
    if call.kind == "init_declarator" and number == 1:  # `std::vector<T> v(count, {...})`
        made, given = made_by(call), call.children[-1].children
        is_filled = len(given) == 2 and given[1].kind == "initializer_list"
        return made.element if isinstance(made, Type) and is_filled else None
    name = callee_name(call)
    owner = object_of(call) if _ELEMENT_PLACES.get(name) == number else None
    container = deduction.type_of(owner) if owner else None
    if name == "emplace" and not (isinstance(container, Type) and container.parts):
        return None  # only an optional takes the element first
    return container.element if isinstance(container, Type) and not container.is_pointer else None
