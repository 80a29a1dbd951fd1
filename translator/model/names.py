"""Which declaration a name means."""

from __future__ import annotations

from collections.abc import Iterator

from translator.model import deduction, types, written_types
from translator.model.declarations import (
    CLASSES,
    Declaration,
    Entity,
    Found,
    declaration_of,
    declarations_in,
    declared_by,
    declared_in,
    path_at,
)
from translator.model.expressions import (
    call_of,
    is_plain_name,
    last_name,
    object_of,
    qualifiers_of,
    whole_name,
)
from translator.model.facts import facts
from translator.model.syntax import Node
from translator.model.types import Type
from translator.model.unknown import Unknown, bounded

_MOST_BASES = 32


@bounded
def resolve(node: Node) -> Found:
    """Several for overloads or `#if` branches, and none for a name that is not the project's."""
    if is_plain_name(node) and not node.fragment.macro:
        text = node.text
        return _local(node, text) or _outer(node, text)
    name = last_name(node)
    if own := declared_by(name):
        return [own]
    text = "".join(name.text.split())
    if owner := object_of(name):
        return _member(deduction.type_of_object(whole_name(name), owner), text)
    macro = name.fragment.macro
    if macro and text in (macro.parameters or ()):
        return Unknown(f"nothing in the tree uses `{macro.name}`")
    scopes = qualifiers_of(name)
    if scopes:
        return _qualified(name, text, scopes)
    outer = name.parent
    if outer and outer.kind == "field_designator":
        listed = outer.around("initializer_list")
        return _member(deduction.expected_type(listed), text) if listed else []
    is_initialised = outer and outer.kind == "field_initializer"
    return (not is_initialised and _local(name, text)) or _outer(name, text)


def look_up(name: str, near: Node) -> Found:
    """What a word would mean where a node stands, for text that has no nodes of its own."""
    return _local(near, name) or _outer(near, name)


def _local(use: Node, name: str) -> list[Declaration]:
    node: Node | None = use
    while node:
        declared = declared_in(node.fragment, name)
        if declared and (found := [each for each in declared if _reaches(each, node, use)]):
            if len(found) == 1:
                return found
            innermost = max(each.scope.start for each in found if each.scope)
            return [each for each in found if each.scope and each.scope.start == innermost]
        node = node.fragment.outer
    return []


def _reaches(declaration: Declaration, node: Node, use: Node) -> bool:
    """`node` is the use, or what holds it in the declaration's own fragment."""
    scope = declaration.scope
    if not scope or not scope.holds(node) or _is_excluded(declaration, use):
        return False
    if declaration.statement.kind in ("for_range_loop", "lambda_capture_initializer"):
        source = declaration.statement.child("right")
        return not (source and source.holds(use))
    return node is not use or declaration.node.start <= node.start


def _is_excluded(declaration: Declaration, use: Node) -> bool:
    is_conditional = declaration.file is use.file and declaration.is_conditional
    return is_conditional and use.file.excludes(declaration.node.site, use.site)


def classes_around(node: Node) -> Iterator[Declaration]:
    """Those whose members need no qualifier here, innermost first."""
    for outer in node.ancestors():
        is_scope = outer.kind in CLASSES or outer.kind == "function_definition"
        declaration = declaration_of(outer) if is_scope else None
        if declaration and declaration.kind is Entity.CLASS:
            yield declaration
        elif declaration and not declaration.enclosing_class and not declaration.node.holds(node):
            is_in_name = whole_name(declaration.node).holds(node)
            if not is_in_name and (record := class_of(declaration)):
                yield record


def class_of(member: Declaration) -> Declaration | None:
    """The class of a member, whether this declares it inside the class or outside."""
    scope = qualifiers_of(member.node)[-1:]
    if not scope or not scope[0]:
        return member.enclosing_class
    named = written_types.named_type(scope[0])
    if isinstance(named, Type):
        return named.declaration
    found = resolve(scope[0])  # a template that has specialisations
    classes = (e for e in ([] if isinstance(found, Unknown) else found) if e.kind is Entity.CLASS)
    return next(classes, None)


def _outer(use: Node, name: str) -> Found:
    candidates = use.file.in_sight_named(name)
    near = declared_in(use.fragment, name) if use.fragment.outer else []
    if not candidates and not near:
        return []
    may_be_member = any(each.enclosing_class for each in (*candidates, *near))
    for record in classes_around(use) if may_be_member else ():
        # Inside a class, its own name means the class and not its constructors.
        if record.name == name:
            return [record]
        if members := members_named(record, name):
            return members
    candidates = _declared_before(use, [e for e in candidates if not _is_member(e)])
    if not candidates:
        return []
    path, imported = path_at(use), _imported(use, name)
    for depth in range(len(path), -1, -1):
        found = [
            each
            for each in candidates
            if _home(each) == path[:depth] or (not depth and _ends_with_any(_home(each), imported))
        ]
        if found:
            return found
    # The namespaces of a call's arguments are searched too.
    is_call = call_of(use) or not name.isidentifier()
    return [e for e in candidates if is_call and e.kind is Entity.FUNCTION and _is_near(e, use)]


def _is_near(function: Declaration, use: Node) -> bool:
    """Whether one of the call's arguments may be of a class from the function's namespace."""
    call = call_of(use)
    listed = call and call.child("arguments")
    given = (
        types.innermost(deduction.type_of(each)) for each in (listed.children if listed else [])
    )
    return any(
        isinstance(each, Unknown)
        or (each.declaration and each.declaration.path[: len(function.path)] == function.path)
        for each in given
    )


def _is_member(declaration: Declaration) -> bool:
    return class_of(declaration) is not None


def _declared_before(use: Node, candidates: list[Declaration]) -> list[Declaration]:
    """A function's later definition belongs with its prototype."""
    site = use.site
    candidates = [each for each in candidates if not _is_excluded(each, use)]
    if use.file.scan.directive_at(site):  # a macro that nothing uses
        return candidates
    seen = {e.path for e in candidates if e.file is not use.file or e.node.site <= site}
    return [each for each in candidates if each.path in seen]


def _home(declaration: Declaration) -> tuple[str, ...]:
    """Its path, which for a scoped enumerator ends in the enumeration."""
    enum = declaration.statement.around("enum_specifier")
    if (
        declaration.kind is Entity.ENUMERATOR
        and enum
        and enum.text.split()[1] in ("class", "struct")
    ):
        name = enum.child("name")
        return (*declaration.path, name.text if name else "")
    return declaration.path


def _ends_with_any(path: tuple[str, ...], endings: list[tuple[str, ...]]) -> bool:
    return any(path[len(path) - len(each) :] == each for each in endings)


def _unaliased(use: Node, spelled: list[str]) -> tuple[str, ...]:
    aliases = use.file.view.namespaces.aliases
    for _ in aliases:
        if not spelled or spelled[0] not in aliases:
            break
        spelled = [*aliases[spelled[0]].split("::"), *spelled[1:]]
    return tuple(spelled)


def _imported(use: Node, name: str) -> list[tuple[str, ...]]:
    """The namespaces from which `using` makes a name visible."""
    namespaces, key = use.file.view.namespaces, (_imported, name)
    if key in use.file.memo:
        homes: list[tuple[str, ...]] = use.file.memo[key]
        return homes
    homes = _find_imported(use, name)
    if not namespaces.confined:  # so they are the same throughout the file
        use.file.memo[key] = homes
    return homes


def _find_imported(use: Node, name: str) -> list[tuple[str, ...]]:
    namespaces = use.file.view.namespaces
    homes = [each for each in sorted(namespaces.used) if namespaces.is_in_force(each, use.site)]
    homes += (
        each.rpartition("::")[0]
        for each in sorted(namespaces.imported)
        if each.endswith(f"::{name}") and namespaces.is_in_force(each, use.site)
    )
    return [_unaliased(use, each.split("::")) for each in homes]


def _qualified(use: Node, name: str, scopes: list[Node | None]) -> Found:
    last = scopes[-1]
    if last and not isinstance(named := resolve(last), Unknown) and named:
        scope = written_types.named_type(last)
        if isinstance(scope, Unknown) or not scope.is_enum:
            return _member(scope, name)
        found = use.file.in_sight_named(name) + declared_in(use.fragment, name)
        return [e for e in found if scope.declaration and scope.declaration.statement.holds(e.node)]
    written = _unaliased(use, [last_name(each).text for each in scopes if each])
    candidates = [each for each in use.file.in_sight_named(name) if not _is_member(each)]
    if not written:
        return [each for each in candidates if not each.path]
    found = [each for each in candidates if _ends_with_any(each.path, [written])]
    # An inline namespace, or a using-directive inside the one that is named.
    is_own = written[-1] in use.file.view.namespaces.opened
    imported = _imported(use, name) if is_own else []
    inner = (e for e in candidates if written[-1] in e.path or _ends_with_any(e.path, imported))
    return found or list(inner)


def _member(owner: Type | Unknown, name: str) -> Found:
    if isinstance(owner, Unknown):
        return owner
    return members_named(owner.declaration, name) if owner.declaration else []


def family(record: Declaration) -> list[Declaration]:
    """A class, its bases in the project, and theirs."""
    found = [record]
    for each in found:
        bases = (base.declaration for base in bases_of(each) if isinstance(base, Type))
        found += [e for e in bases if e and e not in found and len(found) < _MOST_BASES]
    return found


def bases_of(record: Declaration) -> list[Type | Unknown]:
    clauses = (e for e in record.statement.raw.named_children if e.type == "base_class_clause")
    listed = (each for clause in clauses for each in record.node.fragment.node(clause).children)
    return [written_types.named_type(each) for each in listed if each.kind != "access_specifier"]


def members_named(record: Declaration, name: str) -> list[Declaration]:
    """As the class declares them, or else its nearest base."""

    def own(home: Declaration) -> list[Declaration]:
        found = [*declared_in(home.statement.fragment, name), *home.file.declarations(name)]
        return [each for each in dict.fromkeys(found) if each.enclosing_class is home]

    return own(record) or next(filter(None, map(own, family(record)[1:])), [])


def fields_of(record: Declaration) -> list[Declaration]:
    """A class's own data members, in order."""
    if fields_of not in record.memo:
        statements = record.body.children if record.body else []
        declared = (
            d for e in statements if e.kind == "field_declaration" for d in declarations_in(e)
        )
        variables = (each for each in declared if each.kind is Entity.VARIABLE)
        record.memo[fields_of] = [each for each in variables if "static" not in each.specifiers]
    return list(record.memo[fields_of])


def conversions_of(record: Declaration) -> list[Declaration]:
    """A class's `operator int` and the like, with those of its bases."""
    statements = (e for each in family(record) if each.body for e in each.body.children)
    declared = (d for e in statements if "operator" in e.words for d in declarations_in(e))
    return [each for each in declared if each.node.kind == "operator_cast"]


def outside_name(node: Node) -> str:
    """The full name of something from outside the project, such as `cub::WarpReduce`."""
    name = last_name(node)
    scopes = [last_name(each).text for each in qualifiers_of(name) if each]
    written, known = _unaliased(name, scopes), facts()
    qualified = name.file.files.vocabulary.qualified
    text = name.text
    homes = _imported(name, text)
    if not written and not homes:
        return text
    # What a project's namespace takes in with `using`, it passes on.
    is_own = bool(written) and written[-1] in name.file.view.namespaces.opened
    for path in (written, *((*each, *written) for each in homes), *(homes if is_own else ())):
        full = "::".join((*path, text))
        if any(full in each for each in (known.types, known.results, known.variables, qualified)):
            return full
    return "::".join((*written, text)).removeprefix("std::" if _is_of_c(text) else "")


def _is_of_c(name: str) -> bool:
    """`std::size_t` and `std::sqrt` are also `size_t` and `sqrt`."""
    return name in facts().types or name in facts().results


def is_outside(node: Node) -> bool:
    """Whether a name is surely none of the project's: no member, and declared nowhere in sight."""
    return not object_of(last_name(node)) and resolve(node) == []
