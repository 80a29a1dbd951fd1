"""Finds where a function converts a value: by a cast, or by giving it to something of a type."""

from collections.abc import Iterator

from translator.core.spans import Span
from translator.model.expressions import arguments_of, bare, callee_name
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown

_CASTS = ("cast_expression", "compound_literal_expression")
_TAKING = ("call_expression", "assignment_expression", "init_declarator", "return_statement")


def conversions_in(model: Model, body: Node | None) -> Iterator[tuple[Node, Type | Unknown]]:
    """Each value with the type that it gets, which may be its own."""
    for node in body.find(*_CASTS, *_TAKING) if body else ():
        callee = node.child("function")
        if callee and callee_name(node) != "static_cast" and not model.is_type(bare(callee)):
            yield from ((each, model.expected_type(each)) for each in arguments_of(node))
        elif node.children and node.operator in ("", "="):
            last = node.children[-1]
            is_cast = callee or node.kind in _CASTS
            target = model.type_of(node) if is_cast else model.expected_type(last)
            is_list = last.kind in ("argument_list", "initializer_list")
            yield from ((each, target) for each in (last.children if is_list else [last]))


def span_of_converted(model: Model, value: Node) -> Span | None:
    """Its text beside what converts it. A macro's argument may serve elsewhere too."""
    # The last spelling is the innermost: in the body of the macro, if one holds the conversion.
    innermost = value.parent.spellings[-1:] if value.parent else []
    places = (around.start for file, around, _ in innermost if file is model.file)
    return next((model.span_of(value, at=place) for place in places), None)
