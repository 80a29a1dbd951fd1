"""A function joined with its other declarations, and where it runs."""

from __future__ import annotations

from enum import Flag, auto

from translator.model import deduction, facts, names, outline, types
from translator.model.declarations import Declaration, Entity, function_around, path_at
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown, bounded


class Space(Flag):
    HOST = auto()
    DEVICE = auto()
    BOTH = HOST | DEVICE


def signature_of(function: Declaration) -> tuple[object, ...]:
    """Equal for two declarations of one function, even in different units."""
    given = (types.decayed(deduction.declared_type(each)) for each in function.parameters)
    return (function.path, function.name, *map(_outline, given))


def _outline(type_: Type | int | Unknown) -> object:
    """Each declaration of a template has parameters of its own, so those all count as one."""
    if isinstance(type_, Type):
        return (type_.name, type_.is_const, *map(_outline, type_.arguments))
    if isinstance(type_, Unknown):
        return "" if type_.is_dependent else type_.reason
    return type_


def differ_as_templates(one: Declaration, other: Declaration) -> bool:
    """A kernel's template and the function that launches it often share all else."""
    return len({_template_arity(one), _template_arity(other)} - {None}) > 1


def _template_arity(function: Declaration) -> int | None:
    """None if its `template` may be its class's, or it stands for one instance of a template."""
    is_qualified = function.path != path_at(function.statement)
    if is_qualified or _is_instance(function):
        return None
    return len(function.template_parameters)


def _is_instance(function: Declaration) -> bool:
    is_specialisation = bool(function.template) and not function.template_parameters
    return is_specialisation or function.statement.kind == "template_instantiation"


@bounded
def declarations_of(function: Declaration) -> list[Declaration] | Unknown:
    """Itself, and the others in sight that declare the same function."""
    if not function.name or function.scope:
        return [function]
    others = [
        each
        for each in function.file.in_sight_named(function.name)
        if each is not function
        and each.kind is Entity.FUNCTION
        and each.path[-1:] == function.path[-1:]
        and len(each.parameters) == len(function.parameters)
        and not differ_as_templates(each, function)
    ]
    signature = signature_of(function)[2:] if others else ()
    return [function, *(each for each in others if signature_of(each)[2:] == signature)]


def bodies_of(function: Declaration) -> list[Node]:
    """Its body; and the body again for each `#if` branch that cannot be read with the others."""
    body, file = function.body, function.file
    if not body or body.fragment is function.statement.fragment:
        return [body] if body else []
    span = body.fragment.span
    chains = outline.chains_in(file.scan, span)
    starts = (each.body.start for chain in chains for each in chain.branches)
    others = (
        file.fragment_at(e) for e in starts if span.start < e < span.end and file.is_compiled(e)
    )
    return list(dict.fromkeys([body, *(top for each in others for top in each.tops[:1])]))


def qualifiers_of(function: Declaration) -> frozenset[str]:
    """Those of `__host__`, `__device__` and `__global__` that it has, or else its declarations."""
    if own := facts.SPACES & function.specifiers:
        return own
    found = declarations_of(function)
    others = [] if isinstance(found, Unknown) else found
    # A second body is another function, in another branch of an `#if`.
    others = [each for each in others if not (each.is_definition and function.is_definition)]
    if _is_instance(function):
        namesakes = function.file.in_sight_named(function.name)
        count = len(function.parameters)
        # A member of a class template is one too.
        members = (e for e in namesakes if e.enclosing_class and e.path[-1:] == function.path[-1:])
        templates = [*(e for e in namesakes if e.template_parameters), *members]
        others = [each for each in templates if len(each.parameters) == count]
    return frozenset().union(*(facts.SPACES & each.specifiers for each in others))


def is_kernel(function: Declaration) -> bool:
    return "__global__" in qualifiers_of(function)


def space_of(function: Declaration) -> Space | Unknown:
    """A lambda with no qualifier, like a method of a local class, runs where it is written."""
    while not (qualifiers := qualifiers_of(function)):
        outer = function.statement.parent
        around = outer and function_around(outer)
        if not around:
            return _unmarked(function)
        function = around
    is_for_device = not qualifiers.isdisjoint(("__device__", "__global__"))
    return (
        (Space.BOTH if "__host__" in qualifiers else Space.DEVICE) if is_for_device else Space.HOST
    )


def _unmarked(function: Declaration) -> Space | Unknown:
    if "constexpr" in function.specifiers:
        return Space.BOTH  # nvcc's --expt-relaxed-constexpr, and clang's default
    if not function.has_unseen_macro:
        return Space.HOST
    body = function.body
    for word in sorted(body.words & facts.facts().device_only) if body else ():
        if body and any(map(names.is_outside, body.named(word))):
            return Space.DEVICE
    return Unknown(f"a macro from outside the tree may qualify `{function.name}`")
