"""The type and shape of each operation's result: the `gives` of the table."""

from collections.abc import Mapping

from translator.rules.triton.table import Operation
from translator.rules.triton.values import (
    ANY,
    BOOL,
    COUNT,
    FLOAT32,
    INT32,
    UNKNOWN,
    WHOLE,
    Shape,
    Types,
    Value,
    arithmetic,
    as_number,
    broadcast,
    concrete,
    derived,
    extents,
    tuple_of,
)


def _tile(types: Types, shape: Shape | None, *, is_natural: bool = False) -> Value:
    return Value("number", False, concrete(types), shape, is_natural)


def result_of(operation: Operation, given: Mapping[str, Value]) -> Value:
    def argument(name: str) -> Value:
        return given.get(name, UNKNOWN)

    array = argument("array")
    x, y = as_number(argument("x")), as_number(argument("y"))
    shape, dtype = extents(argument("shape")), argument("dtype").types
    if operation.operator and "y" in given:
        result = arithmetic(operation.operator, x, y)
        return result._replace(is_natural=False) if "wrapping" in operation.name else result
    match operation.gives:
        case "count":
            return COUNT
        case "tile":
            return _tile(array.types, shape)._replace(type_of=array.parameters or None)
        case "elements":
            indices = argument("indices")
            shape = broadcast(map(as_number, indices.items or [indices]))
            return _tile(array.types, shape)._replace(type_of=array.parameters or None)
        case "record":
            return derived(given.values())._replace(
                kind="record", constant=None, parameters=array.parameters
            )
        case "same":
            return given.get("array", x)._replace(text="?")
        case "unsigned_unknown":
            return x._replace(is_natural=False, text="?")
        case "range":
            is_natural = all(given[key].is_natural for key in ("start", "step") if key in given)
            is_wide = not dtype & {"int8", "int16"}
            return _tile(dtype, extents(argument("size")), is_natural=is_natural and is_wide)
        case "filled":
            return _tile(dtype, shape, is_natural=given.get("fill_value", COUNT).is_natural)
        case "cast":
            widens = dtype == {"int64"} or dtype == concrete(x.types)
            return _tile(dtype, x.shape, is_natural=x.is_natural and widens)
        case "bits":
            return _tile(dtype, x.shape)
        case "reshaped":
            return _tile(x.types, shape, is_natural=x.is_natural)
        case "item":
            return _tile(x.types, (), is_natural=x.is_natural)
        case "permuted":
            return _tile(x.types, x.shape and ("?",) * len(x.shape), is_natural=x.is_natural)
        case "moved":
            return _tile(x.types, None)
        case "joined":
            return _tile((argument("tiles").items or [UNKNOWN])[0].types, None)
        case "chosen":
            chosen = arithmetic("+", x, y)
            return _tile(
                chosen.types, broadcast([argument("cond"), x, y]), is_natural=chosen.is_natural
            )
        case "accumulator":
            return argument("acc")._replace(is_natural=False)
        case "product":
            return _tile(arithmetic("*", x, y).types, None)
        case "reduced":
            return _tile(_counted(x.types), _reduced(x.shape, given))
        case "place":
            return _tile(INT32, _reduced(x.shape, given), is_natural=True)
        case "scanned":
            return _tile(_counted(x.types), x.shape)
        case "promoted":
            result = arithmetic("+", x, y)._replace(text="?")
            raises = operation.name == "maximum" and (x.is_natural or y.is_natural)
            return result._replace(is_natural=result.is_natural or raises)
        case "truth":
            return _tile(BOOL, x.shape)
        case "real":
            return _tile(x.types - WHOLE | (FLOAT32 if x.types & WHOLE else set()), x.shape)
    if operation.name == "divmod":
        return tuple_of(arithmetic(operator, x, y) for operator in ("//", "%"))
    if x.items:
        return tuple_of(_tile(each.types, None) for each in x.items)
    return _tile(ANY, None)


def _counted(types: Types) -> Types:
    return types - BOOL | (INT32 if types & BOOL else set())


def _reduced(shape: Shape | None, given: Mapping[str, Value]) -> Shape | None:
    keeps = given["keepdims"].text if "keepdims" in given else "False"
    axis = given["axis"].text if "axis" in given else "None"
    if axis == "None" and keeps == "False":
        return ()
    if not shape or keeps == "?" or not axis.removeprefix("-").isdigit():
        return None
    place = int(axis) % len(shape)
    return (*shape[:place], *(["1"] if keeps == "True" else []), *shape[place + 1 :])
