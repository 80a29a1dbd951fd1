"""What C allows of variables and types and C++ does not, for the `.c` files that become C++."""

from collections.abc import Iterable

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.frontend.patterns import regex
from translator.frontend.source import suffix_of
from translator.model.declarations import Declaration, Entity
from translator.model.syntax import Node
from translator.model.types import Type
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.common.waiting import free_name
from translator.rules.rule import rule
from translator.rules.sycl.c_conversions import nodes_in_c, own_span
from translator.rules.sycl.c_functions import old_heads
from translator.rules.sycl.programs import is_c_built_as_cpp
from translator.rules.unit import Unit

_CHARACTER = regex(r"(?s)\\(?:x[\da-fA-F]+|[0-7]{1,3}|.)|.")
_TAGGED = ("struct_specifier", "union_specifier", "enum_specifier")


@rule(codes=[UNSUPPORTED_FEATURE])
def define_variables_once(unit: Unit) -> None:
    """C merges `int n;` with a later definition, and lets other units see a constant."""
    model = unit.model
    statements = nodes_in_c(unit, "declaration")
    heads = [each.span for each in old_heads(unit.scan)] if statements else []

    def defines(each: Declaration) -> bool:
        is_parameter = any(start <= each.node.site < end for start, end in heads)
        is_defined = each.kind is Entity.VARIABLE and "extern" not in each.specifiers
        return is_defined and not (each.scope or each.enclosing_class or is_parameter)

    for statement in statements:
        declared = model.declarations_in(statement)
        variables = list(filter(defines, declared))
        if not variables:
            continue
        spare = [e for e in variables if _is_spare(e, filter(defines, _namesakes(unit, e)))]
        is_static, start = "static" in variables[0].specifiers, model.start_of(statement)
        can_be_extern = start is not None and not is_static
        if spare and not (can_be_extern and spare == variables):
            message = f"This file is now C++, where `{spare[0].name}` may be defined only once."
            unit.report(UNSUPPORTED_FEATURE, spare[0].node.site, message)
        elif (
            start is not None
            and not is_static
            and (spare or all(_is_shared_constant(unit, e) for e in variables))
        ):
            unit.insert(start, "extern ")


def _namesakes(unit: Unit, variable: Declaration) -> list[Declaration]:
    """Those that this file includes, and those with a value in a file that sees this one."""
    included = {unit.path, *unit.context.index.closure(unit.path)}
    found = (
        e for file in unit.model.files_with(variable.name) for e in file.declarations(variable.name)
    )
    return [
        each
        for each in found
        if each.file.path in included or (each.initial and unit.scan in each.file.in_sight)
    ]


def _is_spare(variable: Declaration, definitions: Iterable[Declaration]) -> bool:
    """The one with a value stays a definition, or else the first."""
    return not variable.initial and any(
        each.initial or each.file is not variable.file or each.node.site < variable.node.site
        for each in definitions
        if not each.is_conditional
    )


def _is_shared_constant(unit: Unit, variable: Declaration) -> bool:
    type_ = unit.model.declared_type(variable)
    while isinstance(type_, Type) and type_.is_array:
        type_ = type_.element
    is_constant = type_.is_const if isinstance(type_, Type) else "const" in variable.specifiers
    if not is_constant or not variable.initial or suffix_of(unit.path) != ".c":
        return False
    is_declared = len(unit.model.file.in_sight_named(variable.name)) > 1
    index = unit.context.index
    is_included = bool(index.includers(unit.path))
    return (
        not is_declared
        and not is_included
        and bool(index.spelling.files_with([variable.name]) - {unit.path})
    )


@rule()
def list_characters_that_fill_an_array(unit: Unit) -> None:
    """C drops the final zero of `char tag[4] = "RIFF"`, and C++ needs room for it."""
    for literal in nodes_in_c(unit, "string_literal"):
        wanted, span = unit.model.expected_type(literal), own_span(unit, literal)
        if not span or not isinstance(wanted, Type) or not wanted.is_array:
            continue
        text = unit.scan.text[slice(*span)]
        characters = _CHARACTER.findall(text[1:-1].replace("\\\n", "")) if text[0] == '"' else []
        if characters and len(characters) == wanted.arguments[1] and _is_text(wanted.element):
            if unit.scan.macro_at(span.start):
                span = literal.spellings[0].span  # the macro may serve as a string elsewhere
            unit.replace(*span, "{" + ", ".join(map(_quoted, characters)) + "}")


def _is_text(element: object) -> bool:
    return isinstance(element, Type) and element.name.endswith("char")


def _quoted(character: str) -> str:
    if not character.isascii():
        return f"'\\x{ord(character):x}'"
    return "'\\''" if character == "'" else f"'{character}'"


@rule(words=["struct", "union"], codes=[UNSUPPORTED_FEATURE])
def define_nested_types_first(unit: Unit) -> None:
    """In C, a structure is no scope for the tags and enumerators that it defines.

    The result is C too, so this also serves a header that plain C shares.
    """
    model = unit.model
    if not unit.is_c or "::" in unit.scan.code or not _is_read_as_cpp(unit):
        return
    moves: dict[Node, list[Node]] = {}
    for inner in model.named(["struct", "union", "enum"]):
        holders = [each for each in inner.ancestors() if each.kind in _TAGGED]
        if (
            inner.kind in _TAGGED
            and inner.child("body")
            and holders
            and _is_named_again(unit, inner)
        ):
            moves.setdefault(holders[-1], []).append(inner)
    for holder, inners in moves.items():
        statement = holder.around("declaration", "type_definition")
        whole = model.span_of(
            statement if statement and statement.child("type") is holder else holder
        )
        spans = [model.span_of(each) for each in inners]
        if not whole or None in spans or unit.scan.directives_in(whole):
            message = "This type is now read as C++, where it is a member. Define it by itself."
            unit.report(UNSUPPORTED_FEATURE, inners[0].site, message)
        else:
            _move_ahead(unit, whole, dict(zip(filter(None, spans), inners, strict=True)))


def _is_read_as_cpp(unit: Unit) -> bool:
    return any(is_c_built_as_cpp(unit, each) for each in unit.context.index.roots(unit.path))


def _names_in(inner: Node) -> list[str]:
    body = inner.child("body")
    named = [inner, *(body.children if body and inner.kind == "enum_specifier" else ())]
    return [name.text for each in named for name in each.fields("name")]


def _is_named_again(unit: Unit, inner: Node) -> bool:
    names = _names_in(inner)
    return any(
        len(file.scan.offsets(name)) > (file is unit.model.file)
        for name in names
        for file in unit.model.files_with(name)
    )


def _move_ahead(unit: Unit, whole: Span, inners: dict[Span, Node]) -> None:
    tags: dict[Span, str] = {}
    for span, inner in inners.items():
        name, keyword = inner.child("name"), inner.kind.partition("_")[0]
        tags[span] = (
            f"{keyword} {name.text if name else free_name(unit, f'{_names_in(inner)[0]}_kind')}"
        )

    def without_inner(outer: Span) -> list[Piece]:
        pieces: list[Piece] = []
        position = outer.start
        for span in sorted(inners):
            if position <= span.start and span.end <= outer.end and span != outer:
                pieces += [Span(position, span.start), tags[span]]
                position = span.end
        return [*pieces, Span(position, outer.end)]

    pieces: list[Piece] = []
    for span in sorted(inners, key=lambda each: each.end):
        body = Span(unit.scan.code.index("{", span.start), span.end)
        pieces += [f"{tags[span]} ", *without_inner(body), ";" + unit.new_line_like(whole.start)]
    unit.replace(*whole, [*pieces, *without_inner(whole)])
