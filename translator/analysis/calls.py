"""The model's call graph, followed through templates and from arguments to parameters."""

from __future__ import annotations

from functools import cache

from translator.analysis.control import code_of
from translator.model import calls, names, types
from translator.model.declarations import (
    Declaration,
    Entity,
    declaration_of,
    declarations_in,
    function_around,
)
from translator.model.deduction import declared_type, type_of
from translator.model.expressions import (
    NAMES,
    call_of,
    callee_name,
    callee_of,
    last_name,
    launch_configuration,
    object_of,
    qualifiers_of,
    template_arguments_of,
    uncast,
)
from translator.model.functions import declarations_of
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown, options_of
from translator.model.written_types import is_type, named_type

_MOST_INSTANCES = 64


def variable_of(node: Node) -> Declaration | None:
    """The variable, parameter or member of the function's own object that an expression is."""
    node = uncast(node)
    owner = object_of(node) if node.kind == "field_expression" else None
    is_name = last_name(node).kind in NAMES and (not owner or uncast(owner).kind == "this")
    found = names.resolve(node) if is_name else []
    first = None if isinstance(found, Unknown) or not found else found[0]
    return first if first and first.kind in (Entity.VARIABLE, Entity.PARAMETER) else None


def is_constructor(function: Declaration) -> bool:
    return function.path[-1:] == (function.name,) and not function.statement.child("type")


def is_anonymous(function: Declaration) -> bool:
    """Whether it runs with no call that names it: a lambda, an operator or a constructor."""
    is_conversion = function.node.kind == "operator_cast"
    return not function.name.isidentifier() or is_conversion or is_constructor(function)


def receiver_of(call: Node, function: Declaration) -> Node | None:
    """The object of a method, unless it is the caller's own."""
    if call.kind in calls.OPERATIONS:
        return calls.operands_of(call)[0] if names.class_of(function) else None
    if call.kind != "call_expression":
        return None
    return callee_of(call) if function.name == "operator()" else object_of(call)


def arguments_for(call: Node, function: Declaration, parameter: Declaration) -> list[Node]:
    """One, or the default; any number for a pack."""
    number = function.parameters.index(parameter)
    is_method = call.kind in calls.OPERATIONS and names.class_of(function) is not None
    given = calls.operands_of(call)[number + is_method :]
    if parameter.statement.kind == "variadic_parameter_declaration" or given:
        return given if parameter.statement.kind.startswith("variadic") else given[:1]
    declared = (each for found in options_of(declarations_of(function)) for each in found)
    return [value for each in declared if (value := each.parameters[number].initial)][:1]


def default_constructions(function: Declaration) -> list[Declaration]:
    """Its variables that have no initialiser, so that no node stands for their constructor."""
    declared = (d for each in code_of(function, "declaration") for d in declarations_in(each))
    own = (e for e in declared if e.kind is Entity.VARIABLE and "__shared__" not in e.specifiers)
    return [each for each in own if not each.initial]


class Calls:
    """Its answers rest on all the programs that have the file, so they last for one unit."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.targets = cache(self._targets)
        self._model_of = cache(lambda file: model if file is model.file else Model(file))
        self.definitions = cache(lambda each: self._model_of(each.file).definitions_of(each))
        self.sites = cache(self._sites)

    def _targets(self, call: Node) -> list[Declaration]:
        """The bodies that a call, an operator or a construction may run."""
        if launch_configuration(call):
            return []
        found = calls.callees(call)
        if isinstance(found, Unknown):
            found = self._through_templates(call) or list(found.options)
        return list(dict.fromkeys(body for each in found for body in self.definitions(each)))

    def _through_templates(self, call: Node) -> list[Declaration]:
        given = calls.operands_of(call)
        called = callee_of(call) if call.kind == "call_expression" else None
        if call.kind in calls.OPERATIONS:
            return self.methods(type_of(given[0]), f"operator{call.operator or '[]'}")
        if not called:
            return self.methods(calls.made_by(call), count=len(given))
        if owner := object_of(call):
            return self.methods(type_of(owner), callee_name(call), count=len(given))
        for meant in options_of(names.resolve(called)) if callee_name(call) else ():
            if meant and meant[0].kind is Entity.TEMPLATE_PARAMETER and not is_type(called):
                return self._functions_for(meant[0])
        if not variable_of(called) and callee_name(call):
            scope = next(filter(None, qualifiers_of(last_name(called))[-1:]), None)
            name = callee_name(call) if scope else ""
            return self.methods(named_type(scope or called), name, count=len(given))
        found: list[Declaration] = []
        for origin in self.origins(called):
            named = calls.functions_named_by(origin)
            if isinstance(named, Unknown):
                named = self.methods(type_of(origin), "operator()")
            found += named
        return found

    def _functions_for(self, parameter: Declaration) -> list[Declaration]:
        """Those that the program gives for a function template's parameter."""
        function = parameter.scope and declaration_of(parameter.scope.children[-1])
        if not function or parameter not in function.template_parameters:
            return []
        number = function.template_parameters.index(parameter)
        called = filter(None, map(callee_of, self.known_sites(function)))
        written = (
            e for each in called for e in template_arguments_of(last_name(each))[number:][:1]
        )
        named = (each.child("type") or each for each in written)  # a bare name reads as a type
        return [
            f
            for each in named
            for found in options_of(calls.functions_named_by(each))
            if isinstance(found, list)
            for f in found
        ]

    def classes(self, type_: Type | Unknown) -> list[Declaration]:
        """The class that a type is, or those that the program gives for a template's parameter."""
        pending, found = [type_], list[Declaration]()
        for each in pending:
            if isinstance(each, Type):
                pending += [each.element] if each.is_array else []
                found += [each.declaration] if each.declaration and not each.is_enum else []
            elif each.parameter and len(pending) < _MOST_INSTANCES:
                given = self._model_of(each.parameter.file).instances_of(each.parameter)
                pending += (e for e in given if not isinstance(e, int) and e not in pending)
        return list(dict.fromkeys(found))

    def methods(
        self, type_: Type | Unknown, name: str = "", *, count: int | None = None
    ) -> list[Declaration]:
        """With no name, the constructors; with `~`, the destructor."""
        found = (
            member
            for record in self.classes(types.innermost(type_) if name.strip("~") else type_)
            for member in names.members_named(record, name + record.name * (not name.strip("~")))
            if record.name and member.kind is Entity.FUNCTION
        )
        return [each for each in found if count is None or each.accepts(count)]

    def default_constructors(self, variable: Declaration) -> list[Declaration]:
        found = self.methods(declared_type(variable), count=0)
        return [body for each in found for body in self.definitions(each)]

    def _sites(self, function: Declaration) -> list[Node] | Unknown:
        """All the calls of a function, or else those that could be found."""
        model, outer = self._model_of(function.file), function.statement.parent
        if function.name.isidentifier():
            found = [*model.callers(function), *model.callers_elsewhere(function)]
            is_whole = found and not is_anonymous(function)
            return found if is_whole else Unknown("its callers are out of sight", (found,))
        statement = outer.parent if outer and outer.kind == "init_declarator" else None
        declared = declarations_in(statement) if statement and not function.name else []
        holders = [each for each in declared if each.initial == function.statement]
        uses = [call_of(use) for each in holders for use in model.uses_of(each)]
        found = list(filter(None, uses))
        return found if uses and all(uses) else Unknown("it is passed on", (found,))

    def known_sites(self, function: Declaration) -> list[Node]:
        return [each for found in options_of(self.sites(function)) for each in found]

    def given_for(self, parameter: Declaration) -> list[Node]:
        function = function_around(parameter.node)
        if not function or parameter not in function.parameters:
            return []
        sites = self.known_sites(function)
        return [each for call in sites for each in arguments_for(call, function, parameter)]

    def origins(self, value: Node) -> list[Node]:
        """The expression, and what it is a copy of."""
        return list(dict.fromkeys([value, *self._model_of(value.file).sources_of(uncast(value))]))
