"""Follows simple definitions across a file's includes: type aliases and integer constants."""

import re

from translator.frontend.conditions import evaluate
from translator.frontend.declarations import Declaration, Declares, find_declarations
from translator.frontend.lexer import find_word, token_after, token_before
from translator.frontend.nesting import Nesting
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.frontend.scopes import Scope
from translator.rules.unit import Unit, per_unit

# A file with device code has one of these, even if macros hide its qualifiers.
GPU_WORDS = frozenset({"__global__", "__device__", "threadIdx"})
_SCALAR_SIZES = {
    "char": 1, "bool": 1, "short": 2, "half": 2, "__half": 2, "__nv_bfloat16": 2, "nv_bfloat16": 2,
    "int": 4, "unsigned": 4, "float": 4, "long": 8, "longlong": 8, "double": 8, "size_t": 8,
    "cuComplex": 8, "cuFloatComplex": 8, "cuDoubleComplex": 16,
}  # fmt: skip
_SIZED_INTEGER = regex(r"u?int(8|16|32|64)_t")
VECTOR_TYPE = regex(r"u?(char|short|int|long|longlong|float|double|half|__half)([1-4])")
_DECORATION = regex(r"\b(?:const|volatile|static|struct|constexpr|inline|signed)\b|std\s*::|&")
_SIZEOF = regex(r"\bsizeof\s*\(([^()]*)\)")
_CAST = regex(r"\(\s*(?:unsigned|int|long|size_t|\s)+\)|\b(?:static_cast\s*<[\w\s:]*>|size_t)")
_MODIFIERS = regex(
    r"\b(?:const|constexpr|static|volatile|register|extern|inline|__\w+__|__restrict)\b|&"
)
_TYPE_AT_END = regex(r"(?:[\w:]+\s+)*[\w:]+\s*(?:<.*>)?[\s*]*$", re.DOTALL)
_TYPE_AT_START = regex(r"\s*((?:[\w:]+\s+)*?[\w:]+)[\s*]+\w+\s*[=,\[(]")
_AFTER_DEFINED_NAME = regex(r"\s*+(;|=(?!=))")
_WORD = regex(r"\w+")
_DEEPEST = 8


def meanings(unit: Unit, name: str, offset: int) -> set[str]:
    """Each text that the name is defined as. It is empty if something can change the name."""
    function = unit.scan.scopes.function_at(offset)
    if function and name in unit.scan.words:
        local = _local_meanings(unit.scan, name, function)
        if local is not None:
            return set(local)
    return set(_global_meanings(unit, name))


@per_unit
def _global_meanings(unit: Unit, name: str) -> set[str]:
    return set().union(*(_global_definitions(scan, name) for scan in unit.scans_with(name)))


@per_scan
def _local_meanings(scan: Scan, name: str, function: Scope) -> set[str] | None:
    """None if the function does not declare the name."""
    places = find_word(scan.code, name, function.head.start, function.body.end)
    if local := {text for at in places if (text := _local_value(scan, name, at))}:
        return set() if any(_is_changed(scan, name, at) for at in places) else local
    return set() if places and places[0] < function.body.start else None


@per_scan
def _global_definitions(scan: Scan, name: str) -> set[str]:
    values = {scan.at(each.body) for each in scan.defines(name) if each.parameters is None}
    values.update(_definition_at(scan, name, at) for at in scan.offsets(name))
    return values - {""}


def _definition_at(scan: Scan, name: str, offset: int) -> str:
    code = scan.statements
    if code[offset] == " " or not (match := _AFTER_DEFINED_NAME.match(code, offset + len(name))):
        return ""
    following, position = match[1], match.start(1)
    before = code[scan.scopes.statement_start(offset) : offset].split()
    if following == ";":
        return " ".join(before[before.index("typedef") + 1 :]) if "typedef" in before else ""
    is_fixed = not {"using", "const", "constexpr"}.isdisjoint(before)
    if not is_fixed or scan.scopes.function_at(offset):
        return ""
    return _initialiser(scan, position + 1)


def _local_value(scan: Scan, name: str, offset: int) -> str | None:
    code = scan.statements
    previous = token_before(code, offset)[0]
    if not previous.isidentifier() or previous in ("else", "return") or scan.directive_at(offset):
        return None
    following, position = token_after(code, offset + len(name))
    opening = scan.brackets.enclosing(offset)
    if following == "=" and opening is not None and code[opening] == "{":
        return _initialiser(scan, position + 1)
    close = scan.brackets.partner(position) if following in "({" else None
    return f"dim3({code[position + 1 : close]})" if close and previous == "dim3" else None


def _initialiser(scan: Scan, start: int) -> str:
    items = scan.brackets.split(start, max(scan.statements.find(";", start), start))
    return scan.at(items[0]) if items else ""


def _is_changed(scan: Scan, name: str, offset: int) -> bool:
    if _local_value(scan, name, offset):
        return False
    after = scan.code[offset + len(name) : offset + len(name) + 12]
    before = scan.code[max(offset - 2, 0) : offset]
    assigned = re.match(r"\s*(?:\.\s*[xyz]\s*)?(?:(?:[-+*/%|&^]|<<|>>)?=(?!=)|\+\+|--)", after)
    return bool(assigned) or before.endswith(("&", "++", "--"))


def underlying_types(unit: Unit, type_text: str, offset: int, depth: int = 0) -> set[str]:
    """The type without its qualifiers and aliases; several, where an #if chooses."""
    name = " ".join(_DECORATION.sub(" ", type_text).split())
    if (
        not name.isidentifier()
        or name in _SCALAR_SIZES
        or VECTOR_TYPE.fullmatch(name)
        or depth > _DEEPEST
    ):
        return {name}
    aliased = meanings(unit, name, offset)
    return {
        each for text in aliased for each in underlying_types(unit, text, offset, depth + 1)
    } or {name}


def size_of(unit: Unit, type_text: str, offset: int) -> int | None:
    sizes = {_builtin_size(name) for name in underlying_types(unit, type_text, offset)}
    return sizes.pop() if len(sizes) == 1 else None


def _builtin_size(name: str) -> int | None:
    if name.endswith("*"):
        return 8
    if match := _SIZED_INTEGER.fullmatch(name):
        return int(match[1]) // 8
    if match := VECTOR_TYPE.fullmatch(name):
        return _SCALAR_SIZES[match[1]] * int(match[2])
    words = [word for word in name.split() if word not in ("unsigned", "int")] or ["int"]
    return _SCALAR_SIZES.get(words[0])


def constant(unit: Unit, expression: str, offset: int, depth: int = 0) -> int | None:
    """The expression's value, if it is the same in every build."""

    def value_of(name: str) -> int | None:
        texts = meanings(unit, name, offset) if depth < _DEEPEST else set()
        values = {constant(unit, text, offset, depth + 1) for text in texts}
        return values.pop() if len(values) == 1 else None

    if not expression.isalnum():
        sized = _SIZEOF.sub(lambda match: str(size_of(unit, match[1], offset) or "?"), expression)
        expression = _CAST.sub("", sized)
    return evaluate(expression, value_of)


def declared_type(scan: Scan, name: str, offset: int) -> str | None:
    """The type, without modifiers, of the variable that `name` means at `offset` in this file."""
    locals_, last_other = _variables(scan, name)
    declaration = locals_.innermost(offset) or last_other
    return _type_declared_at(scan, declaration.offset) if declaration else None


@per_scan
def _variables(scan: Scan, name: str) -> tuple[Nesting[Declaration], Declaration | None]:
    """The local variables of a name, and the last of the others."""
    variables = [each for each in find_declarations(scan, name) if each.kind is Declares.VARIABLE]
    others = (each for each in reversed(variables) if not each.local)
    return Nesting((each.local, each) for each in variables if each.local), next(others, None)


@per_scan
def _type_declared_at(scan: Scan, at: int) -> str | None:
    before = _MODIFIERS.sub(" ", scan.code_around(at)[scan.scopes.statement_start(at) : at])
    if before.rstrip("* \t\r\n").endswith(","):
        first = _TYPE_AT_START.match(before)
        return " ".join(first[1].split()) if first else None
    written = _TYPE_AT_END.search(before[-200:])
    return " ".join(written[0].replace("*", " *").split()) if written else None


def is_device_only(unit: Unit, offset: int) -> bool:
    """A lambda with no qualifier of its own runs where the function around it does."""
    while scope := unit.scan.scopes.function_at(offset):
        head = _expanded_head(unit, scope)
        is_marked = "__global__" in head or "__device__" in head
        if is_marked or scope.name:
            return is_marked and "__host__" not in head
        offset = scope.body.start
    return False


@per_unit
def _expanded_head(unit: Unit, function: Scope) -> str:
    head = unit.scan.at(function.head)
    macros = filter(str.isupper, _WORD.findall(head.partition("(")[0]))
    return head + "".join(t for word in macros for t in meanings(unit, word, function.head.start))


def template_parameters(scan: Scan, offset: int) -> set[str]:
    """The parameters of the function and class templates around `offset`."""
    heads = (scan.at(scope.head) for scope in scan.scopes.around(offset))
    lists = (found[1] for head in heads if (found := re.search(r"\btemplate\s*<([^{;]*)>", head)))
    return {name for each in lists for name in re.findall(r"(\w+)\s*(?:=[^,]*)?(?:,|>|$)", each)}


def is_member_through_macro(unit: Unit, offset: int) -> bool:
    """Whether a name is the argument that a macro puts after `.` or `->`."""
    scan = unit.scan
    opening = scan.brackets.enclosing(offset)
    name = token_before(scan.code, opening)[0] if opening is not None else ""
    macros = [(each, macro) for each in unit.scans_with(name) for macro in each.defines(name)]
    call = macros and scan.call_after(opening or 0, templates=False)
    return any(
        argument.start == offset and re.search(rf"(?:\.|->)\s*{parameter}\b", home.at(macro.body))
        for home, macro in macros
        for parameter, argument in zip(
            macro.parameters or (), call.arguments if call else (), strict=False
        )
        if parameter.isidentifier()
    )
