"""The shapes of expressions: what needs no knowledge of any declaration."""

from translator.model.syntax import Node

NAMES = frozenset(
    {"identifier", "type_identifier", "field_identifier", "namespace_identifier", "operator_name"}
)
NAMED_CASTS = frozenset({"static_cast", "reinterpret_cast", "const_cast", "dynamic_cast"})
_AROUND_NAMES = frozenset(
    {"qualified_identifier", "template_function", "template_type", "template_method"}
    | {"dependent_name"}
)
_WHOLE_NAMES = _AROUND_NAMES | {"field_expression"}
_ENDING_IN_NAMES = _WHOLE_NAMES | {"dependent_type"}
_TAKING_VALUES = frozenset(
    {f"{each}_expression" for each in ("binary", "unary", "pointer", "update", "assignment")}
    | {f"{each}_expression" for each in ("subscript", "field", "call", "cast", "conditional")}
    | {"parenthesized_expression", "argument_list", "subscript_argument_list", "return_statement"}
)


def is_plain_name(node: Node) -> bool:
    """Whether it is a use, with no object and no qualifier, as most names are."""
    outer = node.parent if node.kind == "identifier" else None
    return outer is not None and outer.kind in _TAKING_VALUES


def last_name(node: Node) -> Node:
    """`c` in `a::b<int>::c<4>`, and in `a.c`. Anything else is given back as it is."""
    while node.kind in _ENDING_IN_NAMES:
        inner = node.child("name") or node.child("field") or next(iter(node.children), None)
        if not inner:
            break
        node = inner
    return node


def whole_name(name: Node) -> Node:
    """The reverse of `last_name`: the name with its qualifiers, arguments and object."""
    while (outer := name.parent) and outer.kind in _WHOLE_NAMES:
        if outer.kind != "dependent_name" and name not in (
            outer.child("name"),
            outer.child("field"),
        ):
            break
        name = outer
    return name


def qualifiers_of(name: Node) -> list[Node | None]:
    """`a` and `b<int>` for the `c` of `a::b<int>::c`. None stands for a leading `::`."""
    scopes: list[Node | None] = []
    while (outer := name.parent) and outer.kind in _AROUND_NAMES:
        is_qualified = outer.kind == "qualified_identifier" and name == outer.child("name")
        if is_qualified and not has_typename(outer):
            scopes.insert(0, outer.child("scope"))
        name = outer
    return scopes


def has_typename(name: Node) -> bool:
    """As the callee of `typename T::type(x)` has."""
    is_rooted = name.kind == "qualified_identifier" and not name.child("scope")
    return is_rooted and name.text.startswith("typename")


def template_arguments_of(name: Node) -> list[Node]:
    outer = name.parent
    has_some = outer and outer.kind.startswith("template_") and outer.child("name") == name
    return arguments_of(outer) if outer and has_some else []


def bare(node: Node) -> Node:
    """Without parentheses."""
    while node.kind in ("parenthesized_expression", "condition_clause"):
        inner = node.child("value") or next(iter(node.children), None)
        if not inner:
            break
        node = inner
    return node


def with_parentheses(node: Node) -> Node:
    while node.parent and node.parent.kind == "parenthesized_expression":
        node = node.parent
    return node


def uncast(node: Node) -> Node:
    """Without parentheses and casts."""
    while True:
        node = bare(node)
        inner = node.child("value") if node.kind == "cast_expression" else None
        if node.kind == "call_expression" and callee_name(node) in NAMED_CASTS:
            inner = next(iter(arguments_of(node)), None)
        if not inner:
            return node
        node = inner


def arguments_of(call: Node) -> list[Node]:
    arguments = call.child("arguments")
    return arguments.children if arguments else []


def callee_of(call: Node) -> Node | None:
    called = call.child("function")
    return called and bare(called)


def callee_name(call: Node) -> str:
    """Without object, namespace and template arguments. Empty if no name is called."""
    if callee_name not in call.memo:
        called = callee_of(call)
        name = called and last_name(called)
        call.memo[callee_name] = name.text if name and name.kind in NAMES else ""
    text: str = call.memo[callee_name]
    return text


def object_of(node: Node) -> Node | None:
    """What a member is taken from, or what a method is called on."""
    access = callee_of(node) if node.kind == "call_expression" else whole_name(node)
    return access.child("argument") if access and access.kind == "field_expression" else None


def call_of(name: Node) -> Node | None:
    """The call or launch whose callee this name is."""
    called = with_parentheses(whole_name(name))
    outer = called.parent
    is_call = outer and outer.kind == "call_expression" and outer.child("function") == called
    return outer if is_call else None


def call_taking(argument: Node) -> tuple[Node, int] | None:
    """The call that an expression is an argument of, and the argument's number."""
    argument = with_parentheses(argument)
    outer = argument.parent
    if not outer or outer.kind != "argument_list" or not outer.parent:
        return None
    return outer.parent, outer.children.index(argument)


def launch_configuration(call: Node) -> Node | None:
    """The `<<<...>>>` of a launch. Its children are the grid, the block and so on."""
    return next((each for each in call.children if each.kind == "kernel_call_syntax"), None)
