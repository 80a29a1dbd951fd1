"""The types of expressions and of variables."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache

from translator.frontend.conditions import parse_integer
from translator.model import calls, names, types, written_types
from translator.model.declarations import Declaration, Entity, declarations_in, function_around
from translator.model.expressions import (
    NAMED_CASTS,
    NAMES,
    arguments_of,
    bare,
    call_of,
    call_taking,
    callee_name,
    callee_of,
    last_name,
    object_of,
    template_arguments_of,
    with_parentheses,
)
from translator.model.facts import facts
from translator.model.parsed import Frame
from translator.model.syntax import Node
from translator.model.types import BOOL, INT, SIZE, Type
from translator.model.unknown import Unknown, agreed, bounded

_TESTS = frozenset({"==", "!=", "<", ">", "<=", ">=", "&&", "||", "!", "and", "or", "not"})
_STANDARD_HOMES = ("", "std", "cuda::std", "thrust")
_MAKERS = {
    **dict.fromkeys(("make_tuple", "tie", "forward_as_tuple"), "std::tuple"),
    "make_pair": "std::pair",
    "make_optional": "std::optional",
}
_FIXED = {
    **dict.fromkeys(["true", "false"], BOOL),
    **dict.fromkeys(["sizeof_expression", "alignof_expression", "offsetof_expression"], SIZE),
    **dict.fromkeys(["string_literal", "concatenated_string"], types.pointer_to(Type("char"))),
    "char_literal": Type("char"),
    "null": types.pointer_to(Type("void")),
}


@bounded
def type_of(node: Node) -> Type | Unknown:
    """A reference has the type of what it refers to."""
    node = bare(node)
    type_ = _worked_out(node)
    if not node.file.files.oracle or isinstance(type_, Type) or call_of(node):
        return type_
    told = _told(last_name(callee_of(node) or node), "types")
    return Type(told) if told else type_


def _told(node: Node, table: str) -> str | None:
    """What libclang has to say of the token that starts a node."""
    places = node.fragment.expansion.starts(node.start) if node.file.files.oracle else []
    known = (getattr(origin.file.told, table).get(offset) for origin, offset in places)
    return next((each for each in known if each is not None), None)


def _worked_out(node: Node) -> Type | Unknown:
    if node.kind in _BY_KIND:
        return _BY_KIND[node.kind](node)
    if node.kind in _FIXED:
        return _FIXED[node.kind]
    if last_name(node).kind in NAMES:
        return _of_name(node)
    return Unknown(f"`{node.text[:40]}` cannot be read as an expression")


def _of_field(node: Node, field: str) -> Type | Unknown:
    inner = node.child(field)
    return type_of(inner) if inner else Unknown("the expression is incomplete")


@lru_cache(maxsize=1024)
def _of_number(text: str) -> Type:
    text = text.lower().lstrip("+- ")
    value = parse_integer(text)
    if value is None:
        return Type({"f": "float", "l": "long double"}.get(text[-1], "double"))
    suffix = text[len(text.rstrip("ul")) :]
    bits = 64 if "l" in suffix or value >> (31 + (text[0] == "0" or "u" in suffix)) else 32
    is_unsigned = "u" in suffix or bool(value >> (bits - 1))
    size = "long long" if "ll" in suffix else "long" if bits == 64 else "int"
    return Type("unsigned " * is_unsigned + size)


def type_of_object(access: Node, owner: Node) -> Type | Unknown:
    """The class whose member `a.b` or `a->b` is."""
    type_ = type_of(owner)
    type_ = type_.element if isinstance(type_, Type) and access.operator == "->" else type_
    told = _told(last_name(access), "owners") if isinstance(type_, Unknown) else None
    return type_ if told is None else Type(told or "a class of the project's")


def _of_name(node: Node) -> Type | Unknown:
    name, found = last_name(node), names.resolve(node)
    if isinstance(found, Unknown):
        return Unknown(found.reason, is_dependent=found.is_dependent)
    owner = None if node.kind == "identifier" else object_of(name)
    record = type_of_object(node, owner) if owner else None
    if len(found) == 1:
        return _as_member(declared_type(found[0]), record)
    if found:
        type_ = agreed(map(declared_type, found), f"`{name.text}` has several declarations")
        return _as_member(type_, record)
    if isinstance(record, Type):
        known = facts().members.get(record.name, {}).get(name.text)
        unseen = Unknown(f"`{record}` is not known to have `{name.text}`")
        return _as_member(record.spelled(known), record) if known else unseen
    if bodies := macro_expressions(name):
        return agreed(map(type_of, bodies), f"an `#if` chooses what `{name.text}` is")
    known = facts().variables.get(names.outside_name(name))
    return Type(known) if known else Unknown(f"`{name.text}` is declared outside the tree")


def _as_member(type_: Type | Unknown, record: Type | Unknown | None) -> Type | Unknown:
    if not isinstance(record, Type):
        return type_
    if types.has_unknown(type_):
        type_ = types.substituted(type_, written_types.bindings_of(record))
    is_inherited = isinstance(type_, Type) and record.is_volatile
    return type_._replace(is_volatile=True) if isinstance(type_, Type) and is_inherited else type_


def macro_expressions(name: Node) -> list[Node]:
    """The bodies of a macro that was not expanded, since it has several definitions."""
    macros = name.file.macros
    found = macros.at(name.text, name.site) if name.text in macros.names else []
    pieces = (file.fragment(macro.body, Frame.LIST, None, 0) for file, macro in found)
    return [top for each in pieces for top in each.tops[:1]]


@bounded
def declared_type(declaration: Declaration) -> Type | Unknown:
    """Of a variable, a parameter, an enumerator or a function."""
    statement, initial = declaration.statement, declaration.initial
    if declaration.kind is Entity.ENUMERATOR:
        enum = statement.around("enum_specifier")
        return written_types.named_type(enum) if enum else INT
    if statement.kind == "lambda_expression":
        return Type("()", (_returned(declaration),))
    if statement.kind == "lambda_capture_initializer" and initial:
        return types.decayed(type_of(initial))
    type_ = written_types.written_type(statement, declaration.declarator)
    specifier = statement.child("type")
    if declaration.kind is Entity.PARAMETER:
        is_array = isinstance(type_, Type) and type_.is_array
        type_ = (
            types.decayed(type_)
            if is_array and not written_types.is_reference(declaration)
            else type_
        )
    if not specifier or specifier.kind != "placeholder_type_specifier":
        return type_
    if declaration.kind is Entity.FUNCTION:
        is_trailing = isinstance(type_, Type) and type_.element != written_types.named_type(
            specifier
        )
        return type_ if is_trailing else Type("()", (_returned(declaration),))
    return _deduced(declaration)


def _deduced(variable: Declaration) -> Type | Unknown:
    source, outer = variable.initial, variable.node.parent
    is_element = variable.statement.kind == "for_range_loop"
    if is_element:
        source = variable.statement.child("right")
    elif source and source.kind in ("initializer_list", "argument_list"):
        source = next(iter(source.children), None)
    if not source or variable.kind is not Entity.VARIABLE:
        return Unknown(f"`{variable.name}` takes any type", is_dependent=True)
    type_ = element_type(source) if is_element else type_of(source)
    if outer and outer.kind == "structured_binding_declarator":
        return _part_of(type_, outer.children.index(variable.node))
    type_ = type_ if written_types.is_reference(variable) else types.decayed(type_)
    is_const = not variable.specifiers.isdisjoint(("const", "constexpr"))
    if isinstance(type_, Type) and is_const and not type_.is_pointer:
        return type_._replace(is_const=True)
    return type_


def _part_of(whole: Type | Unknown, number: int) -> Type | Unknown:
    """What a structured binding names."""
    if isinstance(whole, Unknown) or whole.name == "std::tuple":
        return Unknown("it is a part of something else")
    if not whole.declaration:
        return item_type(whole, number)
    parts = map(declared_type, names.fields_of(whole.declaration)[number:])
    return _as_member(next(parts, Unknown(f"`{whole}` has no such member")), whole)


def element_type(items: Node) -> Type | Unknown:
    """What a range's loop takes from them."""
    if items.kind == "initializer_list" and items.children:
        return type_of(items.children[0])
    type_ = type_of(items)
    if isinstance(type_, Unknown):
        return Unknown(type_.reason, is_dependent=type_.is_dependent)
    if not type_.declaration:
        return type_.element
    position = result_of_method(type_, "begin")
    if isinstance(position, Unknown):
        return Unknown(position.reason, is_dependent=position.is_dependent)
    return result_of_method(position, "operator*") if position.declaration else position.element


def result_of_method(record: Type, name: str) -> Type | Unknown:
    found = names.members_named(record.declaration, name) if record.declaration else []
    results = (result_type(each) for each in found if not each.parameters)
    return _as_member(next(results, Unknown(f"`{record}` has no `{name}`")), record)


def returns_of(function: Declaration) -> list[Node]:
    """Its own `return` statements, not those of its lambdas."""
    found = function.body.find("return_statement") if function.body else []
    return [each for each in found if function_around(each) is function]


def _returned(function: Declaration) -> Type | Unknown:
    written = written_types.with_declarator(Unknown("it is deduced"), function.signature)
    if isinstance(written, Type) and isinstance(written.element, Type):
        return written.element
    results = [value for each in returns_of(function) for value in each.children]
    if not results:
        return Type("void") if function.is_definition else Unknown("its body is out of sight")
    return types.decayed(type_of(results[0]))


def result_type(function: Declaration) -> Type | Unknown:
    type_ = declared_type(function)
    return type_.element if isinstance(type_, Type) else type_


def _of_call(call: Node) -> Type | Unknown:
    called = callee_of(call)
    if not called:
        return Unknown("the call is incomplete")
    written = template_arguments_of(last_name(called))
    if callee_name(call) in NAMED_CASTS and written:
        return written_types.named_type(written[0])
    if (called.kind == "primitive_type" or callee_name(call)) and written_types.is_type(called):
        return written_types.named_type(called)
    found = calls.callees(call)
    if isinstance(found, Unknown):
        pointer = types.innermost(type_of(called))
        is_pointer = isinstance(pointer, Type) and pointer.name == "()"
        if isinstance(pointer, Type) and is_pointer:
            return pointer.element
        return Unknown(found.reason, is_dependent=found.is_dependent)  # its options are no types
    if not found:
        return _of_outside_call(call, called)
    results = (calls.type_at(call, e, result_type(e)) for e in found)
    return agreed(results, f"`{callee_name(call)}` has overloads")


def _of_outside_call(call: Node, called: Node) -> Type | Unknown:
    if object_of(call):
        return _of_name(called)
    name, known = names.outside_name(called), facts().results
    if callee_name(call) == "get" and len(arguments_of(call)) == 1:
        return _got_from(type_of(arguments_of(call)[0]), template_arguments_of(last_name(called)))
    if (holder := _MAKERS.get(callee_name(call))) and name.rpartition("::")[0] in _STANDARD_HOMES:
        stated = list(map(written_types.named_type, template_arguments_of(last_name(called))))
        deduced = (types.decayed(type_of(each)) for each in arguments_of(call)[len(stated) :])
        return Type(holder, (*stated, *deduced))
    result = known.get(name) or known.get(name.removeprefix("std::"), "")
    if not result.startswith("{"):
        return (
            Type(name).spelled(result)
            if result
            else Unknown(f"`{name}` is declared outside the tree")
        )
    written = template_arguments_of(last_name(called))
    if result == "{<0>}" or (written and result == "{common}"):
        return written_types.named_type(written[0]) if written else Unknown("it is deduced")
    given = [types.decayed(type_of(each)) for each in arguments_of(call)]
    if result in ("{common}", "{real}"):
        type_ = given[0] if given else Unknown("the call is incomplete")
        for each in given:
            type_ = _arithmetic(type_, each)
        is_whole = isinstance(type_, Type) and type_.is_integer
        return Type("double") if is_whole and result == "{real}" else type_
    type_ = Type(name, tuple(given)).argument(int(result[-2]))
    return types.decayed(type_.element) if "*" in result and isinstance(type_, Type) else type_


def gathered_by(node: Node) -> list[Node]:
    """The arguments of a call such as `make_tuple(a, b)`."""
    is_maker = callee_name(node) in _MAKERS and calls.callees(node) == []
    return arguments_of(node) if is_maker and isinstance(type_of(node), Type) else []


def _got_from(whole: Type | Unknown, written: list[Node]) -> Type | Unknown:
    """For `get<1>(whole)`."""
    if isinstance(whole, Unknown):
        return Unknown(whole.reason, is_dependent=whole.is_dependent)
    number = next(map(written_types.template_argument, written), None)
    is_tuple = whole.name in ("std::tuple", "std::pair")
    return (
        whole.argument(number)
        if is_tuple and isinstance(number, int)
        else Unknown("it is a part of something else")
    )


def _arithmetic(left: Type | Unknown, right: Type | Unknown) -> Type | Unknown:
    for each in (left, right):
        if isinstance(each, Unknown):
            return Unknown(each.reason, is_dependent=each.is_dependent)
        if not (each.is_arithmetic or each.is_enum):
            return Unknown(f"`{each}` has operators of its own")
    assert isinstance(left, Type) and isinstance(right, Type)
    return types.common(left, right)


def _of_operation(node: Node) -> Type | Unknown:
    operator = node.operator
    operands = [types.decayed(type_of(each)) for each in calls.operands_of(node)]
    if not operands:
        return Unknown("the expression is incomplete")
    left, right = operands[0], operands[-1]
    if all(isinstance(each, Type) and each.is_arithmetic for each in operands):  # as most are
        is_shift = operator in ("<<", ">>")
        return BOOL if operator in _TESTS else _arithmetic(left, left if is_shift else right)
    if not isinstance(found := calls.callees(node), Unknown) and found:
        results = (calls.type_at(node, e, result_type(e)) for e in found)
        return agreed(results, f"`operator{operator}` has overloads")
    if operator in _TESTS:
        return BOOL
    known = [each for each in operands if isinstance(each, Type)]
    pointers = [each for each in known if each.is_pointer or each.name == "CUdeviceptr"]
    if pointers and (operator in "+-" or not pointers[0].is_pointer):
        is_distance = len(pointers) == 2 and operator == "-"
        return Type("long") if is_distance else pointers[0]
    if operator in ("<<", ">>"):
        is_stream = isinstance(left, Type) and left.name == "std::ostream"
        return left if is_stream else _arithmetic(left, left)
    if len(known) == len(operands) and left == right and known[0].name.startswith("__"):
        return left  # half and bfloat16 have operators
    return _arithmetic(left, right)


def _of_pointer_expression(node: Node) -> Type | Unknown:
    inner = _of_field(node, "argument")
    return types.pointer_to(inner) if node.operator == "&" else _element_of(node, inner)


def _element_of(node: Node, whole: Type | Unknown) -> Type | Unknown:
    if isinstance(whole, Unknown):
        return Unknown(whole.reason, is_dependent=whole.is_dependent)
    return _of_operation(node) if whole.declaration else whole.element


def _of_choice(node: Node) -> Type | Unknown:
    first, second = (types.decayed(_of_field(node, e)) for e in ("consequence", "alternative"))
    return first if first == second else _arithmetic(first, second)


def _of_this(node: Node) -> Type | Unknown:
    record = next(names.classes_around(node), None)
    return types.pointer_to(Type(record.name, (), record) if record else Unknown("it has no class"))


def _of_written(node: Node) -> Type | Unknown:
    written = node.child("type")
    type_ = written_types.named_type(written) if written else Unknown("no type is written")
    return types.pointer_to(type_) if node.kind == "new_expression" else type_


_BY_KIND: dict[str, Callable[[Node], Type | Unknown]] = {
    "number_literal": lambda node: _of_number(node.text),
    "identifier": _of_name,
    "call_expression": _of_call,
    "binary_expression": _of_operation,
    "unary_expression": _of_operation,
    "pointer_expression": _of_pointer_expression,
    "subscript_expression": lambda node: _element_of(node, _of_field(node, "argument")),
    "conditional_expression": _of_choice,
    "assignment_expression": lambda node: _of_field(node, "left"),
    "update_expression": lambda node: _of_field(node, "argument"),
    "comma_expression": lambda node: _of_field(node, "right"),
    "cast_expression": _of_written,
    "compound_literal_expression": _of_written,
    "new_expression": _of_written,
    "this": _of_this,
    "lambda_expression": lambda _: Type("lambda"),
}


@bounded
def expected_type(node: Node) -> Type | Unknown:
    """The type of what an expression or a list initialises, is assigned to or is passed as."""
    if node.kind == "initializer_list" and (told := _told(node, "types")):
        return Type(told)
    node = with_parentheses(node)
    outer = node.parent
    kind = outer.kind if outer else ""
    if not outer:
        return Unknown("it stands alone")
    if kind in ("compound_literal_expression", "new_expression") and (made := outer.child("type")):
        is_array = outer.child("declarator") is not None
        return (
            Type("[]", (written_types.named_type(made), Unknown("it is open")))
            if is_array
            else written_types.named_type(made)
        )
    if kind == "assignment_expression" and outer.child("right") == node:
        return _of_field(outer, "left")
    if kind == "return_statement" and (function := function_around(outer)):
        return result_type(function)
    if kind in ("field_initializer", "initializer_pair"):
        member = outer.children[0]
        if kind == "field_initializer" and (base := _base_named(member)):
            return base
        return type_of(
            next(iter(member.children), member) if kind == "initializer_pair" else member
        )
    if kind == "initializer_list":
        return item_type(expected_type(outer), outer.children.index(node))
    if taken := call_taking(node):
        return calls.parameter_type(*taken)
    statement = outer.parent if kind == "init_declarator" else outer
    declared = declarations_in(statement) if statement else []
    variable = next((each for each in declared if each.initial == node), None)
    return declared_type(variable) if variable else Unknown("nothing says what it must be")


def _base_named(name: Node) -> Type | None:
    record = next(names.classes_around(name), None)
    bases = names.bases_of(record) if record else []
    return next((e for e in bases if isinstance(e, Type) and e.name == last_name(name).text), None)


def item_type(whole: Type | Unknown, number: int) -> Type | Unknown:
    """What an item of a list in braces initialises, if no braces are left out before it."""
    if isinstance(whole, Unknown):
        return Unknown(whole.reason, is_dependent=whole.is_dependent)
    record = whole.declaration
    if not record or whole.is_enum:
        if whole.parts:
            return whole.argument(number)
        members = list(facts().members.get(whole.name, {}))
        if whole.name == "dim3" and number < len(members):
            return whole.spelled(facts().members[whole.name][members[number]])
        return whole if whole.is_arithmetic or whole.is_pointer or whole.is_enum else whole.element
    constructors = names.members_named(record, record.name) if record.name else []
    slots = [each.parameters for each in constructors] or [names.fields_of(record)]
    bases = [] if constructors else names.bases_of(record)  # an aggregate's come first
    if number < len(bases):
        return types.substituted(bases[number], written_types.bindings_of(whole))
    number -= len(bases)
    found = (declared_type(each[number]) for each in slots if number < len(each))
    type_ = agreed(found, f"`{whole}` can be made in several ways")
    return types.substituted(type_, written_types.bindings_of(whole))


def part_count(whole: Type) -> int:
    """How many parts an aggregate has; 0 for any other type, and for a vector."""
    record = whole.declaration
    if whole.is_array or whole.name == "std::array":
        extent = whole.arguments[-1]
        return extent if isinstance(extent, int) else 1 << 30
    if not record or whole.is_enum or names.members_named(record, record.name or "?"):
        return 0
    if record.statement.kind == "union_specifier":
        return 1
    return len(names.bases_of(record)) + len(names.fields_of(record))


def item_types(whole: Type, items: list[Node]) -> Iterator[Type | Unknown]:
    """What each item initialises, with braces left out. It stops where that cannot be told."""
    inside, numbers = [whole], [0]
    for item in items:
        while len(inside) > 1 and numbers[-1] >= (inside[-1].width or part_count(inside[-1])):
            del inside[-1], numbers[-1]
        while True:
            part = item_type(inside[-1], numbers[-1])
            numbers[-1] += 1
            may_lack_braces = part_count(whole) and item.kind != "initializer_list"
            if (
                not may_lack_braces
                or isinstance(part, Unknown)
                or not (part.width or part_count(part))
            ):
                break
            if isinstance(given := type_of(item), Unknown) or part in inside:
                return
            if not (given.is_arithmetic or given.is_enum):
                break
            inside.append(part)
            numbers.append(0)
        yield part
