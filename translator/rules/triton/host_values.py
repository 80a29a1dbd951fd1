"""The values that come into a kernel from outside: its arguments, and global names."""

import ast
from contextlib import suppress

from translator.rules.triton.names import File, Function, Names, Outside, Variable
from translator.rules.triton.table import load_table
from translator.rules.triton.values import (
    ANY,
    BOOL,
    FLOAT32,
    INT32,
    LOOSE,
    Value,
    either,
    literal,
    tuple_of,
)

_NUMBER = Value("number", True, LOOSE, ())
_FLOAT = _NUMBER._replace(types=frozenset({"float"}))
_CONSTANTS = {"int": "int", "float": "float", "bool": "truth"}
_SCALARS = {"int": INT32, "float": FLOAT32, "bool": BOOL, "ScalarInt64": frozenset({"int64"})}


def annotation_words(names: Names, file: File, annotation: ast.expr | None) -> set[str]:
    """Such as `Constant` and `int`, through aliases and quotes."""
    words: set[str] = set()
    for node in ast.walk(annotation) if annotation else ():
        meaning = names.meaning(file, node)
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            with suppress(SyntaxError):
                words |= annotation_words(names, file, ast.parse(node.value, mode="eval").body)
        elif isinstance(meaning, Variable) and len(meaning.bindings) == 1:
            value = meaning.file.assigned(meaning.bindings[0])
            if isinstance(value, ast.Subscript) and node not in ast.walk(value):
                words |= annotation_words(names, meaning.file, value)
        elif isinstance(meaning, Outside):
            words.add(meaning.path.rpartition(".")[2].replace("ConstantAnnotation", "Constant"))
    return words


def argument_value(names: Names, file: File, parameter: ast.arg) -> Value:
    words = annotation_words(names, file, parameter.annotation)
    if "Constant" in words:
        kinds = frozenset(_CONSTANTS[word] for word in words if word in _CONSTANTS)
        if not kinds or words & {"tuple", "Tuple"}:
            return Value(constant=True, types=ANY | LOOSE, text=parameter.arg)
        return _NUMBER._replace(types=kinds, text=parameter.arg)
    word = "ScalarInt64" if "ScalarInt64" in words else "".join(words)
    if word in _SCALARS:
        return Value("number", False, _SCALARS[word], ())
    return Value(constant=False, types=ANY, parameters=frozenset({parameter}))


def host_value(names: Names, file: File, node: ast.expr, depth: int = 0) -> Value:
    """All that a kernel takes from the host's code is a constant."""
    meaning = names.meaning(file, node)
    unknown = Value(constant=True, text=ast.unparse(node))
    if isinstance(meaning, Function):
        return unknown._replace(kind="function", functions=frozenset({meaning.node}))
    if isinstance(meaning, Outside):
        if name := load_table().type_named(meaning.path):
            return unknown._replace(kind="type", types=frozenset({name}))
        if load_table().operation_named(meaning.path):
            return unknown._replace(kind="function")
        if meaning.path == "numpy.newaxis":
            return literal(None)
        is_float = meaning.path.partition(".")[0] in ("math", "numpy", "torch")
        return _FLOAT if is_float else unknown
    if isinstance(meaning, Variable) and depth < 8:
        found = None
        for value in map(meaning.file.assigned, meaning.bindings):
            found = either(
                found, host_value(names, meaning.file, value, depth + 1) if value else unknown
            )
        return (found or unknown)._replace(text=unknown.text)
    match node:
        case ast.Constant():
            return literal(node.value)
        case ast.Tuple():
            return tuple_of(host_value(names, file, each, depth + 1) for each in node.elts)
        case ast.BinOp(op=ast.Div()):
            return _FLOAT
        case ast.Call() if names.path(file, node.func) in (
            "builtins.float",
            "math.log",
            "math.sqrt",
        ):
            return _FLOAT
        case ast.UnaryOp(operand=inner) | ast.BinOp(left=inner):
            return (
                _NUMBER if host_value(names, file, inner, depth + 1).kind == "number" else unknown
            )
    return unknown
