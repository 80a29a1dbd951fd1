"""What a declaration says: its name, its place, its specifiers and its parts."""

from __future__ import annotations

from enum import Enum, auto
from functools import cached_property
from sys import maxsize
from typing import Any

from translator.frontend.lexer import find_word, skip_space, words_in
from translator.model import skimming
from translator.model.expressions import NAMES, is_plain_name, last_name, qualifiers_of, whole_name
from translator.model.grammar import closing
from translator.model.syntax import Fragment, Node
from translator.model.unknown import Unknown

CLASSES = ("struct_specifier", "class_specifier", "union_specifier")
FUNCTIONS = ("function_definition", "lambda_expression")
_PARAMETERS = frozenset(
    {"parameter_declaration", "optional_parameter_declaration", "variadic_parameter_declaration"}
)
_TYPE_PARAMETERS = frozenset(
    f"{kind}type_parameter_declaration" for kind in ("", "optional_", "variadic_")
)
_STATEMENTS = _PARAMETERS | {
    *("declaration", "field_declaration", "function_definition", "type_definition"),
    *("for_range_loop", "template_instantiation"),
}
_BLOCKS = frozenset(
    {"compound_statement", "for_statement", "for_range_loop", "if_statement", "while_statement"}
    | {"switch_statement", "catch_clause", "lambda_expression"}
)
_DECLARED = NAMES | {"destructor_name", "operator_cast"}
_CONTAINERS = frozenset({"field_declaration_list", "declaration_list"})


class Entity(Enum):
    VARIABLE = auto()  # also a data member
    PARAMETER = auto()
    FUNCTION = auto()  # also a lambda, which has no name
    CLASS = auto()
    ENUM = auto()
    ENUMERATOR = auto()
    ALIAS = auto()
    TEMPLATE_PARAMETER = auto()


class Declaration:
    """There is one object for each, so they compare by identity."""

    def __init__(
        self, kind: Entity, node: Node, statement: Node, declarator: Node | None = None
    ) -> None:
        self.kind = kind
        self.node = node  # the name; for what has none, the statement
        self.statement = statement  # it may declare other names too
        self.declarator = declarator  # the name with its `*`, `[4]`, `(int)` and `= value`
        self.name = "".join(node.text.split()) if node is not statement else ""
        self.file = node.file
        self.memo: dict[Any, Any] = {}

    def __repr__(self) -> str:
        return f"<{self.kind.name.lower()} {'::'.join((*self.path, self.name))}>"

    @cached_property
    def scope(self) -> Node | None:
        """The only code that sees it. None for a member of a class or a namespace."""
        statement = self.statement
        if self.kind is Entity.TEMPLATE_PARAMETER:
            return statement.around("template_declaration", "lambda_expression")
        if self.kind is Entity.PARAMETER:
            return statement.around(*FUNCTIONS, *_STATEMENTS, "catch_clause")
        outer = statement if statement.kind == "for_range_loop" else None
        outer = outer or statement.around(*_BLOCKS, *_CONTAINERS)
        union = outer and outer.parent
        if union and union.kind == "union_specifier" and not union.child("name"):
            outer = union.parent  # as a statement, it makes its members local variables
        return outer if outer and outer.kind in _BLOCKS else None

    @cached_property
    def is_conditional(self) -> bool:
        return self.file.scan.is_conditional(self.node.site)

    @cached_property
    def enclosing_class(self) -> Declaration | None:
        """The class in whose body it stands, seen through those that only group their members."""
        body = None if self.scope else self.statement.around(*_CONTAINERS, *FUNCTIONS)
        if not body or body.kind != "field_declaration_list" or not body.parent:
            return None
        record = declaration_of(body.parent)
        around = body.parent.parent
        is_grouping = (
            around and around.kind == "field_declaration" and not around.child("declarator")
        )
        if record and not record.name and is_grouping:
            return record.enclosing_class
        is_friend = self.statement.parent and self.statement.parent.kind == "friend_declaration"
        return None if is_friend else record

    @cached_property
    def path(self) -> tuple[str, ...]:
        """The namespaces and classes that it belongs to, outermost first."""
        written = [last_name(each).text for each in qualifiers_of(self.node) if each]
        return (*path_at(self.statement), *written)

    @cached_property
    def head(self) -> tuple[int, int]:
        """Where its specifiers stand in the fragment's text, with those that have no node."""
        statement = self.statement.raw
        if self.statement.kind == "lambda_expression":
            captures, body = map(statement.child_by_field_name, ("captures", "body"))
            rest = statement.child_by_field_name("declarator") or body or statement
            return (captures or statement).end_byte, rest.start_byte
        first = statement.child_by_field_name("declarator") or self.node.raw
        while not statement.prev_sibling and statement.parent:
            statement = statement.parent
        start = statement.prev_sibling.end_byte if statement.prev_sibling else 0
        is_first = first.start_byte <= self.node.start < first.end_byte
        return start, self.node.start if is_first else first.start_byte

    @cached_property
    def specifiers(self) -> set[str]:
        """The words before its name, such as `static`, `__shared__` and those of its type."""
        text, (start, end) = self.node.fragment.text, self.head
        kind = self.statement.raw.child_by_field_name("type")
        if body := kind and kind.child_by_field_name("body"):
            return words_in(f"{text[start : body.start_byte]} {text[body.end_byte : end]}")
        return words_in(text[start:end])

    def attribute(self, *words: str) -> tuple[str, int, int] | None:
        """One such as `alignas(8)`: its word, and where its arguments are in the fragment."""
        text, last = self.node.fragment.text, (self.declarator or self.node).raw
        kind = self.statement.raw.child_by_field_name("type")
        inside = kind.byte_range if kind and kind.child_by_field_name("body") else (0, 0)
        end = (last.child_by_field_name("value") or last.next_sibling or last).start_byte
        for word in words:
            for start in (
                *find_word(text, word, *self.head),
                *find_word(text, word, self.node.end, end),
            ):
                opening = skip_space(text, start + len(word))
                if text.startswith("(", opening) and not inside[0] <= start < inside[1]:
                    return word, opening + 1, closing(text, opening) - 1
        return None

    @property
    def has_unseen_macro(self) -> bool:
        """Whether a macro from outside the tree stands among its specifiers."""
        return any(
            self.head[0] <= start < self.head[1] for start, _ in self.node.fragment.parsed.unseen
        )

    @cached_property
    def initial(self) -> Node | None:
        """Its initialiser or default: an expression, or a list in braces or parentheses."""
        statement, declarator = self.statement, self.declarator
        if declarator and declarator.kind == "init_declarator":
            return declarator.child("value")
        if statement.kind == "field_declaration" and declarator:
            following = declarator.raw.next_named_sibling
            is_value = following in statement.raw.children_by_field_name("default_value")
            return statement.fragment.opened(following) if following and is_value else None
        fields = ("value", "default_value", "default_type", *["right"] * (not declarator))
        return next(filter(None, map(statement.child, fields)), None)

    @cached_property
    def signature(self) -> Node | None:
        """The declarator that holds a function's parameters."""
        if self.statement.kind == "lambda_expression":
            return self.statement.child("declarator")
        if self.node.kind == "operator_cast":
            return self.node.child("declarator")
        return self.node.around("function_declarator") if self.kind is Entity.FUNCTION else None

    @cached_property
    def parameters(self) -> list[Declaration]:
        listed = self.signature and self.signature.child("parameters")
        items = [each for each in (listed.children if listed else []) if each.text != "void"]
        return list(filter(None, map(declaration_of, items)))

    def accepts(self, count: int) -> bool:
        """Whether a function can be called with this many arguments."""
        return count in self._argument_counts

    @cached_property
    def _argument_counts(self) -> range:
        listed = self.signature and self.signature.child("parameters")
        is_open = bool(listed and "..." in listed.text)
        needed = sum(e.statement.kind == "parameter_declaration" for e in self.parameters)
        return range(needed, maxsize if is_open else len(self.parameters) + 1)

    @property
    def is_definition(self) -> bool:
        """Of a function or a class: whether it has a body. Asking parses nothing."""
        return self.statement.raw.child_by_field_name("body") is not None

    @property
    def body(self) -> Node | None:
        return self.statement.child("body")

    @cached_property
    def template(self) -> Node | None:
        """Its own `template <...>` declaration, which for a specialisation has no parameters."""
        outer = self.statement.parent
        return outer if outer and outer.kind == "template_declaration" else None

    @cached_property
    def template_parameters(self) -> list[Declaration]:
        listed = self.template and self.template.child("parameters")
        return list(filter(None, map(declaration_of, listed.children if listed else [])))


Found = list[Declaration] | Unknown


def path_at(node: Node) -> tuple[str, ...]:
    """The namespaces and classes whose members a node sees, outermost first."""
    outer = node.around("namespace_definition", "function_definition", *CLASSES)
    if not outer:
        return ()
    if path_at not in outer.memo:
        name, declaration = outer.child("name"), declaration_of(outer)
        if outer.kind == "namespace_definition":
            own = name.text.replace("::", " ").split() if name else []
            outer.memo[path_at] = (*path_at(outer), *own)
        else:
            own = [declaration.name] if declaration and name else []
            outer.memo[path_at] = (*declaration.path, *own) if declaration else path_at(outer)
    path: tuple[str, ...] = outer.memo[path_at]
    return path


def declaration_of(statement: Node) -> Declaration | None:
    """Of a function, a lambda, a class or a parameter, with or without a name."""
    if declaration_of not in statement.memo:
        name = statement.child("name") or statement.child("declarator")
        if statement.kind in _TYPE_PARAMETERS and not name:
            name = next(iter(statement.children), None)
        name = (name and statement.kind != "lambda_expression" and declared_name(name)) or None
        statement.memo[declaration_of] = (name and declared_by(name)) or _nameless(statement)
    declaration: Declaration | None = statement.memo[declaration_of]
    return declaration


def _nameless(statement: Node) -> Declaration | None:
    kind = statement.kind
    if kind in _PARAMETERS or kind in _TYPE_PARAMETERS:
        return Declaration(
            _parameter(statement), statement, statement, statement.child("declarator")
        )
    entity = Entity.CLASS if kind in CLASSES else Entity.FUNCTION if kind in FUNCTIONS else None
    entity = Entity.ENUM if kind == "enum_specifier" else entity
    return entity and Declaration(entity, statement, statement)


def _parameter(statement: Node) -> Entity:
    is_of_template = statement.parent and statement.parent.kind == "template_parameter_list"
    return Entity.TEMPLATE_PARAMETER if is_of_template else Entity.PARAMETER


def inner_declarator(declarator: Node) -> Node | None:
    if declarator.kind.endswith(("function_declarator", "array_declarator", "pointer_declarator")):
        return declarator.child("declarator")
    return declarator.child("declarator") or next(iter(declarator.children[-1:]), None)


def declared_name(declarator: Node) -> Node | None:
    node: Node | None = declarator
    while node and node.kind.endswith("_declarator"):
        node = inner_declarator(node)
    return node and last_name(node)


def declarations_in(statement: Node) -> list[Declaration]:
    """All that a statement such as `int a, *b;` declares."""
    if declarations_in not in statement.memo:
        names = filter(None, map(declared_name, statement.fields("declarator")))
        statement.memo[declarations_in] = list(filter(None, map(declared_by, names)))
    return list(statement.memo[declarations_in])


def declared_by(name: Node) -> Declaration | None:
    """The declaration whose name this is; None for a use."""
    if declared_by not in name.memo:
        name.memo[declared_by] = _declared_by(name) if name.kind in _DECLARED else None
    declaration: Declaration | None = name.memo[declared_by]
    return declaration


def _declared_by(name: Node) -> Declaration | None:
    if is_plain_name(name):
        return None
    node, first = whole_name(name), ""  # `first` is the kind of declarator next to the name
    while (outer := node.parent) and outer.kind.endswith("_declarator"):
        if outer.kind != "structured_binding_declarator" and inner_declarator(outer) != node:
            return None
        node, first = outer, first or outer.kind.replace("parenthesized_declarator", "")
    if not outer:
        return None
    if outer.kind in _STATEMENTS and node in outer.fields("declarator"):
        if outer.kind in _PARAMETERS:
            return Declaration(_parameter(outer), name, outer, node)
        before = node.raw.prev_sibling
        if before and before.is_error and node.fragment.text.endswith("=", 0, before.end_byte):
            return None  # the grammar takes `sum<int> = a[0];` for a declaration
        is_function = first == "function_declarator" or name.kind == "operator_cast"
        kind = Entity.FUNCTION if is_function else Entity.VARIABLE
        return Declaration(
            Entity.ALIAS if outer.kind == "type_definition" else kind, name, outer, node
        )
    if outer.kind in _TYPE_PARAMETERS and node == outer.children[0]:
        return Declaration(Entity.TEMPLATE_PARAMETER, name, outer)
    if outer.kind == "lambda_capture_initializer" and node == outer.child("left"):
        return Declaration(Entity.VARIABLE, name, outer)
    if node != outer.child("name"):
        return None
    if outer.kind in (*CLASSES, "enum_specifier") and outer.raw.child_by_field_name("body"):
        return Declaration(Entity.CLASS if outer.kind in CLASSES else Entity.ENUM, name, outer)
    kinds = {"enumerator": Entity.ENUMERATOR, "alias_declaration": Entity.ALIAS}
    return Declaration(kinds[outer.kind], name, outer) if outer.kind in kinds else None


def typed_by(use: Node) -> list[Declaration]:
    """What a statement declares, if this word is among its specifiers."""
    statement = use.around(*_STATEMENTS, "alias_declaration", "compound_statement")
    if not statement or declared_by(use):
        return []
    if statement.kind == "alias_declaration":
        return list(filter(None, map(declared_by, statement.fields("name"))))
    return [each for each in declarations_in(statement) if use.start < each.head[1]]


def declared_in(fragment: Fragment, name: str) -> list[Declaration]:
    """A name's declarations in one fragment. An operator's name has no spaces: `operator+=`."""
    if name not in fragment.memo:
        word = "operator" if name.startswith("operator") and not name.isidentifier() else name
        text, word = fragment.text, word.lstrip("~")
        starts = fragment.parsed.places_of(word)
        if word != "operator":
            starts = [at for at in starts if not skimming.is_plain_use(text, at, at + len(word))]
        places = filter(None, map(fragment.at, starts))
        names = [e.parent or e for e in places] if name.startswith("~") else places
        found = filter(None, map(declared_by, names))
        fragment.memo[name] = [each for each in found if each.name == name]
    declarations: list[Declaration] = fragment.memo[name]
    return declarations


def function_around(node: Node) -> Declaration | None:
    """The innermost function or lambda."""
    if function_around not in node.memo:
        outer = node if node.kind == "function_definition" else node.around(*FUNCTIONS)
        node.memo[function_around] = outer and declaration_of(outer)
    function: Declaration | None = node.memo[function_around]
    return function
