"""The vectors with which a program uses an operator that is a template."""

from collections.abc import Iterator
from itertools import product

from translator.frontend.patterns import regex
from translator.model.across_files import named_in
from translator.model.calls import operands_of
from translator.model.declarations import Declaration, Entity
from translator.model.expressions import bare, template_arguments_of
from translator.model.facts import vector_names
from translator.model.questions import Model
from translator.model.types import Type, decayed
from translator.model.unknown import Unknown, options_of

# Those of the standard library and of Thrust, by the operator's name and its number of operands.
_FUNCTION_OBJECTS = {
    ("operator-", 1): "negate",
    ("operator+", 2): "plus",
    ("operator-", 2): "minus",
    ("operator*", 2): "multiplies",
    ("operator/", 2): "divides",
    ("operator%", 2): "modulus",
    ("operator==", 2): "equal_to",
    ("operator!=", 2): "not_equal_to",
}
_ELEMENT = regex(r"\.([xyzw])\b")
_Given = list[Type | Unknown]


def operands_given(model: Model, operator: Declaration) -> list[tuple[Type, ...]]:
    """Those for which HIP has an operator too: a vector, with at most a number or its like."""
    found = []
    for given in (*_in_expressions(model, operator), *_in_function_objects(model, operator)):
        distinct = list(dict.fromkeys(given))
        for choice in product(*(_instances(model, each) for each in distinct)):
            types = tuple(choice[distinct.index(each)] for each in given)
            if any(each.width for each in types) and _can_be_deduced(model, operator, types):
                found.append(types)
    return list(dict.fromkeys(found))


def _in_expressions(model: Model, operator: Declaration) -> Iterator[_Given]:
    for use in model.callers(operator):
        operands = operands_of(use)
        given = [decayed(model.type_of(each)) for each in operands]
        dummy: _Given = [Type("int")] * (len(operator.parameters) - len(given))
        yield given + dummy
        if any(map(_is_hidden, given)):  # as a parameter that is `auto` may be
            sources = ([decayed(model.type_of(e)) for e in model.sources_of(o)] for o in operands)
            yield from ([*each, *dummy] for each in product(*map(dict.fromkeys, sources)))
        is_named = (bare(e).kind in ("identifier", "subscript_expression") for e in operands)
        hidden = [each for each, named in zip(given, is_named, strict=True) if named]
        hidden = [each for each in hidden if _is_hidden(each)]
        for vector in _vectors_in_traits(model, operator) if hidden else ():
            yield [vector if each in hidden else each for each in given] + dummy


def _is_hidden(type_: Type | Unknown) -> bool:
    return isinstance(type_, Unknown) and type_.is_dependent and not type_.parameter


def _vectors_in_traits(model: Model, operator: Declaration) -> Iterator[Type]:
    """What `typename Pair<T>::type` may be, of the width that the operator is written for."""
    text = " ".join(each.body.text for each in model.definitions_of(operator) if each.body)
    width = max(("xyzw".index(each) + 1 for each in _ELEMENT.findall(text)), default=0)
    names = model.file.leading_to(vector_names()) if width else ()
    for each in (e for name in sorted(names) for e in model.file.in_sight_named(name)):
        if each.kind is Entity.ALIAS and each.enclosing_class:
            aliased = options_of(model.named_type(each.node))
            yield from (type_ for type_ in aliased if type_.width == width)


def _in_function_objects(model: Model, operator: Declaration) -> Iterator[_Given]:
    word = _FUNCTION_OBJECTS.get((operator.name, len(operator.parameters)), "")
    for file in model.files_with(word) if word else ():
        for each in (e for use in named_in(file, {word}) for e in template_arguments_of(use)):
            yield [model.named_type(each)] * len(operator.parameters)


def _instances(model: Model, type_: Type | Unknown) -> list[Type]:
    parameter = type_.parameter if isinstance(type_, Unknown) else None
    found = model.final_instances_of(parameter) if parameter else options_of(type_)
    return [e.plain for e in found if isinstance(e, Type) and (e.width or e.is_arithmetic)]


def _can_be_deduced(model: Model, operator: Declaration, types: tuple[Type, ...]) -> bool:
    wanted = [decayed(model.declared_type(each)) for each in operator.parameters]
    is_one_parameter = isinstance(wanted[0], Unknown) and wanted[0].parameter is not None
    return not is_one_parameter or wanted[0] != wanted[-1] or types[0] == types[-1]
