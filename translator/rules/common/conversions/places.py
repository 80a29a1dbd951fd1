"""Where a function converts values, and the text that stands there."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from translator.core.spans import Span
from translator.frontend.lexer import words_in
from translator.frontend.patterns import regex
from translator.model.declarations import Declaration, declaration_of, declared_name
from translator.model.deduction import gathered_by
from translator.model.expressions import (
    bare,
    callee_name,
    callee_of,
    last_name,
    template_arguments_of,
)
from translator.model.facts import facts
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown

_DEVICE_WORDS = ("__device__", "__global__")
SIGNS_OF_CONVERSIONS = (*_DEVICE_WORDS, "define", "struct", "class")
_CASTS = ("cast_expression", "compound_literal_expression")
_TAKING = (
    "call_expression",
    "assignment_expression",
    "init_declarator",
    "return_statement",
    "field_initializer",
    "initializer_pair",
)
_NOT_COMPUTED = (
    "number_literal",
    "string_literal",
    "concatenated_string",
    "lambda_expression",
    "initializer_pair",
)
_MEMBERS = "field_initializer_list"
_ASSIGNMENTS = ("", "=", "+=", "-=", "*=", "/=")
# An assignment, a list, a call, a cast or a `return`.
_SIGN_OF_TAKING = regex(
    r"=|\{(?!\s*\})|>\s*\(|\breturn\b|(?<!\(void)\)\s*[\w(*]"
    r"|\b(?!(?:if|while|sizeof|\w+_assert|__\w+__)\b)\w+\s*\("
)
_QUALIFIED = regex(r"\w+(?:::\w+)+")
_COMPUTED_VALUE = regex(r"=(?=\s*+(?![-\d.]+\w*;|nullptr|default|delete|true|false)[^;{}=]*;)")


class Place(NamedTuple):
    value: Node
    taker: Node  # the cast, call, assignment, declarator, `return` or inner list
    target: Type | Unknown
    is_cast: bool

    @property
    def variable(self) -> Declaration | None:
        """The one that the value initialises."""
        name = declared_name(self.taker) if self.taker.kind == "init_declarator" else None
        return Model.declared_by(name) if name else None

    @property
    def is_for_auto(self) -> bool:
        """Then the variable would get the type of a helper's result."""
        variable = self.variable
        return variable is not None and "auto" in variable.specifiers


def device_functions(model: Model) -> set[Declaration]:
    """The file's own, and those of other files that use one of its macros to convert."""
    found, scan = set(model.declared_with(_DEVICE_WORDS)), model.file.scan
    for macro in scan.macros:
        if _SIGN_OF_TAKING.search(scan.at(macro.body)):
            found |= model.device_users_of(macro)
    return found


def type_parameters_around(node: Node) -> list[Declaration]:
    templates = (each for each in node.ancestors() if each.kind == "template_declaration")
    lists = filter(None, (each.child("parameters") for each in templates))
    written = (each for listed in lists for each in listed.children if "type" in each.kind)
    return list(filter(None, map(declaration_of, written)))


def takers_in(function: Declaration) -> list[Node]:
    members = (each for each in function.statement.children if each.kind == _MEMBERS)
    parts = filter(None, (*members, function.body))
    found = [each for part in parts for each in part.find(*_CASTS, *_TAKING)]
    tests = function.body.find("condition_clause") if function.body else []
    found += (e for test in tests for e in test.fields("value") if e.kind == "declaration")
    return found + [taker for each in function.parameters for taker in _with_default(each)]


def takers_in_classes(model: Model) -> list[Node]:
    """Members' defaults, which run wherever an object is made."""
    scan = model.file.scan
    if not model.file.has_in_sight(*_DEVICE_WORDS) or scan.words.isdisjoint(("struct", "class")):
        return []
    signs = (each.start() for each in _COMPUTED_VALUE.finditer(scan.statements))
    outer = (each for each in signs if scan.brackets.enclosing(each) is not None)
    fragments = model.file.outer_fragments(outer)
    statements = (each for fragment in fragments for each in fragment.of_kinds("field_declaration"))
    members = (each for statement in statements for each in model.declarations_in(statement))
    return [e for each in members if "static" not in each.specifiers for e in _with_default(each)]


def _with_default(variable: Declaration) -> list[Node]:
    value = variable.initial
    return [variable.statement, *value.find(*_CASTS, *_TAKING)] if value else []


def places_at(model: Model, takers: Iterable[Node], also: Node | None = None) -> Iterator[Place]:
    """One for each value that they take, but for literals other than `also`."""
    for place in (each for taker in takers for each in _whole_places_at(model, taker, also)):
        yield from _places_within(model, place, also)


def places_in(model: Model, functions: Iterable[Declaration]) -> list[Place]:
    return list(places_at(model, (taker for each in functions for taker in takers_in(each))))


def place_of(model: Model, value: Node) -> Place | None:
    """Where it is converted, if it is."""
    takers = (each for each in value.ancestors() if each.kind in (*_CASTS, *_TAKING))
    around = list(places_at(model, takers, also=value))
    # The outermost knows best: it may convert the tuple that the value is put into.
    return next((e for e in reversed(around) if bare(e.value) == bare(value)), None)


def _places_within(model: Model, place: Place, also: Node | None) -> Iterator[Place]:
    """A list converts item by item, and so does a tuple that is made only to be converted."""
    value, whole = bare(place.value), place.target
    parts = parts_of(whole)
    if value.kind == "initializer_list" and isinstance(whole, Type):
        given, parts = value.children, tuple(model.item_types(whole, value.children))
    elif parts and gathered_by(value) and _is_deduced(value):
        given = gathered_by(value)
    elif len(parts) == 1 and not parts_of(model.type_of(value)):
        yield from _places_within(model, place._replace(target=parts[0]), also)
        return
    else:
        yield place
        return
    for each in _places_of_items(value, given, parts, also):
        yield from _places_within(model, each, also)


def _places_of_items(
    taker: Node, items: list[Node], targets: Iterable[Type | Unknown], also: Node | None
) -> Iterator[Place]:
    for item, target in zip(items, targets, strict=False):
        if not _is_passed_over(item, also) and not _may_choose_overload(taker, target):
            yield Place(item, taker, target, is_cast=False)


def _is_deduced(made: Node) -> bool:
    """`make_pair<float, int>` has parts of its own, and `tie` refers to its arguments."""
    called = callee_of(made)
    return callee_name(made) != "tie" and not (called and template_arguments_of(last_name(called)))


def parts_of(type_: Type | Unknown) -> tuple[Type | Unknown, ...]:
    return type_.parts if isinstance(type_, Type) else ()


def _whole_places_at(model: Model, taker: Node, also: Node | None) -> Iterator[Place]:
    parts = taker.children
    if not parts or taker.operator not in _ASSIGNMENTS:
        return
    last, callee = parts[-1], taker.child("function")
    is_list = last.kind in ("argument_list", "initializer_list")
    given = last.children if is_list else [last]
    values = [
        (number, each) for number, each in enumerate(given) if not _is_passed_over(each, also)
    ]
    if not values:
        return
    is_cast = taker.kind in _CASTS or bool(
        callee and (callee_name(taker) == "static_cast" or model.is_type(bare(callee)))
    )
    if callee and not is_cast:
        name = callee_name(taker)
        if name in facts().results and not name.startswith("make_"):
            yield from _places_in_built_in(model, taker, values)
            return
        if gathered_by(taker) and not _is_deduced(taker):
            stated = parts_of(model.type_of(taker))
            yield from (Place(each, taker, stated[number], is_cast) for number, each in values)
            return
        for _, value in values:
            if not _may_choose_overload(taker, wanted := model.expected_type(value)):
                yield Place(value, taker, wanted, is_cast)
        return
    whole = model.type_of(taker) if is_cast else model.expected_type(last)
    is_copy = len(given) == 1 and parts_of(whole) and parts_of(model.type_of(given[0]))
    if is_list and isinstance(whole, Type) and not is_number(whole) and not is_copy:
        yield from _places_of_items(taker, given, model.item_types(whole, given), also)
    elif len(given) == 1 or isinstance(whole, Type):
        yield from (Place(value, taker, whole, is_cast) for _, value in values)


def _places_in_built_in(
    model: Model, call: Node, values: list[tuple[int, Node]]
) -> Iterator[Place]:
    """An argument's type chooses among the overloads, unless an address or `min<int>` has."""
    name = callee_name(call)
    is_atomic = name.startswith("atomic")
    if is_atomic or (name in ("min", "max") and call.children[0].find("template_argument_list")):
        for number, value in values:
            if (number or not is_atomic) and model.callees(call) == []:
                yield Place(value, call, model.type_of(call), is_cast=False)


def _is_passed_over(value: Node, also: Node | None) -> bool:
    """It is no number, or a literal, which the compiler converts."""
    is_address = value.kind == "pointer_expression" and value.operator == "&"
    return (is_address or value.kind in _NOT_COMPUTED) and value != also


def _may_choose_overload(call: Node, wanted: Type | Unknown) -> bool:
    """Then the argument's own type must stay."""
    name = callee_name(call)
    is_also_built_in = name in facts().results and not name.startswith("make_")
    return is_also_built_in or (isinstance(wanted, Unknown) and not wanted.parameter)


def is_number(type_: Type) -> bool:
    """CUDA's own classes, such as `__half`, count."""
    return type_.is_arithmetic or (type_.name.startswith("__") and not type_.declaration)


def span_of_value(model: Model, place: Place) -> Span | None:
    """Its text beside what converts it. A macro's argument may serve elsewhere too."""
    # The last spelling is the innermost: in the body of the macro, if one holds the conversion.
    innermost = place.value.parent.spellings[-1:] if place.value.parent else []
    starts = (around.start for file, around, _ in innermost if file is model.file)
    return next((model.span_of(place.value, at=start) for start in starts), None)


def name_at(type_: Type | Unknown, where: Node) -> str:
    """Empty if it is unknown, unless it is a template's parameter that is in sight there."""
    if isinstance(type_, Type):
        return type_.name
    own = type_.parameter
    return own.name if own and Model.look_up(own.name, where) == [own] else ""


def spelling_of_target(model: Model, place: Place, span: Span) -> str:
    """Text that names a dependent target at the value's span, in a macro's body too."""
    taker, scan, vocabulary = place.taker, model.file.scan, model.file.files.vocabulary

    def copy_of(node: Node | None) -> str:
        """Empty if it has more to translate than a name such as `thrust::get`."""
        beside = node and model.span_of(node, at=span.start)
        text = " ".join(scan.at(beside).split()) if beside else ""
        if not words_in(text).isdisjoint(vocabulary.identifiers):
            return ""
        for name in _QUALIFIED.findall(text):
            entry = vocabulary.tables.names.get(name)
            text = text.replace(name, entry.to) if entry and entry.to else text
        return text

    written = (taker.child("type") or callee_of(taker)) if place.is_cast else None
    if written and callee_name(taker) == "static_cast":
        written = next(iter(written.find("type_descriptor")), None)
    if text := copy_of(written):
        return text
    name = name_at(place.target, place.value) if isinstance(place.target, Unknown) else ""
    if name and not scan.macro_at(span.start):
        return name
    is_item = place.value.parent is not None and place.value.parent.kind == "initializer_list"
    holder = declared_name(taker) if taker.kind == "init_declarator" else taker.child("left")
    text = "" if is_item else copy_of(holder)
    return text and f"decltype({text})"
