"""The types that declarations spell out."""

from __future__ import annotations

from translator.model import deduction, names, values
from translator.model.declarations import (
    CLASSES,
    Declaration,
    Entity,
    declaration_of,
    inner_declarator,
)
from translator.model.expressions import (
    has_typename,
    last_name,
    qualifiers_of,
    template_arguments_of,
)
from translator.model.facts import facts
from translator.model.parsed import Frame
from translator.model.syntax import Node
from translator.model.traits import TRAITS, made_by_trait
from translator.model.types import DEVICE_VECTORS, Type, pointer_to, substituted
from translator.model.unknown import Unknown, agreed, bounded


def bindings_of(type_: Type) -> dict[Declaration, Type | int | Unknown]:
    """The arguments of a class template, and through them those of its bases."""
    record = type_.declaration
    if not record:
        return {}
    bindings = dict(zip(record.template_parameters, type_.arguments, strict=False))
    for each in names.family(record):
        for written in names.bases_of(each):
            base = substituted(written, bindings)
            if isinstance(base, Type) and base.declaration:
                given = zip(base.declaration.template_parameters, base.arguments, strict=False)
                bindings = dict(given) | bindings
    return bindings


def template_argument(node: Node) -> Type | int | Unknown:
    """The grammar takes any lone name for a type."""
    found = names.resolve(node.child("type") or node) if node.kind == "type_descriptor" else []
    is_value = not isinstance(found, Unknown) and any(map(_is_value, found))
    if node.kind == "type_descriptor" and not is_value:
        return written_type(node, node.child("declarator"))
    return values.constant_of(node.child("type") or node if is_value else node)


def _is_value(declaration: Declaration) -> bool:
    if declaration.kind is Entity.TEMPLATE_PARAMETER:
        return "type_parameter" not in declaration.statement.kind
    return declaration.kind not in (Entity.CLASS, Entity.ENUM, Entity.ALIAS)


def is_type(node: Node) -> bool:
    """Whether a name in an expression is known to mean a type, as that of `float4(...)` does."""
    if node.kind in ("primitive_type", "sized_type_specifier") or has_typename(node):
        return True
    found = names.resolve(node)
    if isinstance(found, Unknown):
        return False
    if not found and node.file.macros.definitions(node.text):
        return any(isinstance(each, Type) for each in _macro_types(node))
    if found:
        return not any(map(_is_value, found))
    name = names.outside_name(node)
    return name in facts().types or (name.endswith("_t") and name.rpartition(":")[2][:-2] in TRAITS)


def written_type(statement: Node, declarator: Node | None) -> Type | Unknown:
    """From a declaration's specifiers and one of its declarators, references aside."""
    specifier = statement.child("type")
    type_ = named_type(specifier) if specifier else Unknown("no type is written")
    return with_declarator(_qualified(type_, statement), declarator)


def _qualified(type_: Type | Unknown, node: Node) -> Type | Unknown:
    words = {e.children[0].type for e in node.raw.children if e.type == "type_qualifier"}
    if isinstance(type_, Unknown) or not words:
        return type_
    is_const = type_.is_const or not words.isdisjoint(("const", "constexpr"))
    return type_._replace(is_const=is_const, is_volatile=type_.is_volatile or "volatile" in words)


def with_declarator(type_: Type | Unknown, declarator: Node | None) -> Type | Unknown:
    while declarator and declarator.kind.endswith("_declarator"):
        kind = declarator.kind.removeprefix("abstract_")
        if kind == "pointer_declarator":
            type_ = _qualified(pointer_to(type_), declarator)
        elif kind == "array_declarator":
            size = declarator.child("size")
            type_ = Type("[]", (type_, values.constant_of(size) if size else Unknown("it is open")))
        elif kind in ("function_declarator", "lambda_declarator"):
            trailing = (e for e in declarator.children if e.kind == "trailing_return_type")
            result = next((each for outer in trailing for each in outer.children), None)
            type_ = written_type(result, result.child("declarator")) if result else type_
            type_ = Type("()", (type_,))
        declarator = inner_declarator(declarator)
    return type_


def is_reference(declaration: Declaration) -> bool:
    declarator = declaration.declarator
    while declarator and declarator.kind.endswith("_declarator"):
        if declarator.kind.endswith("reference_declarator"):
            return True
        declarator = inner_declarator(declarator)
    return False


@bounded
def named_type(node: Node) -> Type | Unknown:
    """What a type's name, or any other specifier, stands for."""
    if node.kind == "type_descriptor":
        return written_type(node, node.child("declarator"))
    if node.kind in ("primitive_type", "sized_type_specifier"):
        return _built_in(node.text.split())
    if node.kind == "decltype":
        return next(map(deduction.type_of, node.children), Unknown("it is deduced"))
    if node.kind == "placeholder_type_specifier":
        return Unknown("it is deduced")
    if node.kind in (*CLASSES, "enum_specifier"):
        name = node.child("name")
        if node.raw.child_by_field_name("body") or not name:
            declaration = declaration_of(node)
            return Type(declaration.name if declaration else "", (), declaration)
        return named_type(name)
    name, found = last_name(node), names.resolve(node)
    if isinstance(found, Unknown):
        return Unknown(found.reason, is_dependent=found.is_dependent)
    arguments = tuple(map(template_argument, template_arguments_of(name)))
    if found := [each for each in found if not _is_value(each)]:
        meant = (_meant_by(each, name, arguments) for each in _without_specialisations(found))
        return agreed(meant, f"`{name.text}` has several definitions")
    if node.file.macros.definitions(name.text):
        return agreed(_macro_types(name), f"an `#if` chooses what `{name.text}` is")
    full = names.outside_name(name)
    if (made := _of_trait(name, arguments)) is not None:
        return made
    for scope in filter(None, qualifiers_of(name)[-1:]) if name.text.endswith("iterator") else ():
        if isinstance(owner := named_type(scope), Type) and owner.name in DEVICE_VECTORS:
            return Type("thrust::device_ptr", (owner.element,))  # which it acts as
    if full in facts().types or full in node.file.files.vocabulary.tables.names:
        return Type(facts().types.get(full, full), arguments)
    return Unknown(f"`{Type(full, arguments)}` is declared outside the tree")


def _of_trait(name: Node, arguments: tuple[Type | int | Unknown, ...]) -> Type | Unknown | None:
    """For `std::decay_t<T>`, or `std::decay<T>::type`."""
    trait = name.text.removesuffix("_t") if name.text.endswith("_t") else ""
    for scope in filter(None, qualifiers_of(name)[-1:]) if name.text == "type" else ():
        trait = last_name(scope).text
        given = template_arguments_of(last_name(scope)) if trait in TRAITS else []
        arguments = tuple(map(template_argument, given))
    return made_by_trait(trait, arguments) if trait in TRAITS and arguments else None


def _without_specialisations(found: list[Declaration]) -> list[Declaration]:
    """They are the same template. Only their members can differ."""
    return [each for each in found if not template_arguments_of(each.node)] or found


def _macro_types(name: Node) -> list[Type | Unknown]:
    """Of a macro that was not expanded, since it has several definitions."""
    found: list[Type | Unknown] = []
    for definition in name.file.macros.at(name.text, name.site):
        file, macro = definition
        found += [
            Unknown(f"the command line may define `{name.text}`")
        ] * definition.is_default_type
        listed = file.fragment(macro.body, Frame.TYPE, None, 0).of_kinds("type_descriptor")
        found.append(named_type(listed[0]) if listed else Unknown(f"`{name.text}` is no type"))
    return found or [Unknown(f"`{name.text}` is not defined here")]


def _meant_by(
    declaration: Declaration, name: Node, arguments: tuple[Type | int | Unknown, ...]
) -> Type | Unknown:
    if declaration.kind is Entity.TEMPLATE_PARAMETER:
        return Unknown(f"`{declaration.name}` is a template's parameter", parameter=declaration)
    if declaration.kind is not Entity.ALIAS:
        return _instance(declaration, arguments)
    bindings = dict(zip(declaration.template_parameters, arguments, strict=False))
    for scope in filter(None, qualifiers_of(name)[-1:] if declaration.enclosing_class else ()):
        owner = named_type(scope)
        bindings |= bindings_of(owner) if isinstance(owner, Type) else {}
    return substituted(written_type(declaration.statement, declaration.declarator), bindings)


def _instance(record: Declaration, arguments: tuple[Type | int | Unknown, ...]) -> Type | Unknown:
    """A class template's specialisation for these arguments, or the template itself."""
    others = record.file.in_sight_named(record.name) if record.template and arguments else []
    special = [e for e in others if e.kind is Entity.CLASS and template_arguments_of(e.node)]
    is_open = any(isinstance(each, Unknown) for each in arguments)
    for each in special:
        if tuple(map(template_argument, template_arguments_of(each.node))) == arguments:
            return Type(record.name, arguments, each)
        is_open = is_open or bool(each.template_parameters)
    if special and is_open:
        return Unknown(f"`{record.name}` has specialisations", is_dependent=True)
    return Type(record.name, arguments, record)


def _built_in(words: list[str]) -> Type:
    if len(words) == 1 and words[0] not in ("unsigned", "signed"):
        return Type(facts().types.get(words[0], words[0]))
    size = " ".join(each for each in words if each not in ("unsigned", "signed", "int", "const"))
    sign = "unsigned " if "unsigned" in words else "signed " * (size == "char")
    return Type(sign + (size or "int"))
