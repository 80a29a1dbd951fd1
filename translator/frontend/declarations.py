"""Tells a name's declaration from its uses, by the tokens around it."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from translator.core.spans import Span
from translator.frontend.lexer import is_identifier, token_after, token_before
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.frontend.scopes import Kind


class Declares(Enum):
    MACRO = auto()
    TYPE = auto()
    VARIABLE = auto()  # also an enumerator or a parameter
    FUNCTION = auto()  # with a body
    PROTOTYPE = auto()  # a function with no body, or a variable with constructor arguments
    FORWARD = auto()  # `struct name;`


class Declaration(NamedTuple):
    name: str
    kind: Declares
    offset: int
    path: tuple[str, ...] = ()  # the namespaces and classes around it
    local: Span | None = None  # the only part of the file that sees it
    arity: range | None = None  # the argument counts that a function takes
    conditional: bool = False
    in_class: bool = False
    meaning: str = ""  # a macro's body, or the type that a typedef names


# Words that can stand before a name without being its type.
_NOT_TYPES = frozenset(
    """return else case new delete sizeof throw goto do and or not xor co_return co_yield co_await
    typename operator using namespace typedef static extern inline virtual explicit friend
    constexpr mutable register thread_local struct class union enum public private protected
    template define undef if ifdef ifndef elif defined pragma unroll __host__ __device__ __global__
    __shared__ __constant__ __managed__ __forceinline__ __noinline__ __inline__""".split()  # noqa: SIM905
)
_EXPRESSION_KEYWORDS = frozenset({"return", "case", "throw", "sizeof", "delete", "if", "elif"})
_POINTER = frozenset({"*", "&", "&&"})
_QUALIFIERS = frozenset({"const", "volatile", "__restrict__", "__restrict", "restrict"})
_AFTER_DECLARATOR = frozenset({"(", "=", ";", ",", "[", ")", "{", ":"})
# Most places are plain uses, and these settle them at a glance.
_MAY_FOLLOW = regex(r"\s*+([(;,\[){}\]]|[=>](?!=)|:(?!:)|final\b)")
_ONLY_BEFORE_USES = frozenset({"(", "=", ".", "->", "::", "+", "-", "/", "<", "==", "!=", "return"})
_ONLY_AROUND_USES = frozenset({(";", "("), ("{", "("), (",", ")"), (",", "(")})
_CONTROL = frozenset({"if", "while", "switch", "sizeof", "return"})
_FIRST_DECLARATOR = regex(r"\s*(\w+)(?:[\w:<>]*+[\s*&]++)+\w+\s*[=,\[(]")
_BODY_FOLLOWS = regex(
    r"\s*(?:(?:const|noexcept|override|final|mutable|XLATE_\w+)\s*)*(?:->[^;{]*|:[^:;][^;{]*)?\{"
)
_POINTER_IN_PARENTHESES = regex(r"\( *\* *")
_STATEMENT_END = regex(r"[;}=(]")


@per_scan
def find_declarations(scan: Scan, name: str) -> list[Declaration]:
    return _declarations_at(scan, name, scan.offsets(name))


def find_outer_declarations(scan: Scan, name: str) -> list[Declaration]:
    """Without the local ones, which are most of the work for a common word such as `count`."""
    offsets = (offset for offset in scan.offsets(name) if not _is_parameter(scan, offset))
    return [each for each in _declarations_at(scan, name, offsets) if not each.local]


def _is_parameter(scan: Scan, offset: int) -> bool:
    """Or an argument."""
    opening = scan.brackets.enclosing(offset)
    return (
        opening is not None
        and scan.code[opening] == "("
        and not _POINTER_IN_PARENTHESES.fullmatch(scan.code, opening, offset)
    )


def _declarations_at(scan: Scan, name: str, offsets: Iterable[int]) -> list[Declaration]:
    code, length, may_follow = scan.statements, len(name), _MAY_FOLLOW.match
    # A directive is blank here, and gets a closer look.
    likely = [
        at
        for at in offsets
        if code[at] == " " or (code[at - 1 : at] != "(" and may_follow(code, at + length))
    ]
    return [found for offset in likely if (found := _declaration_at(scan, name, offset))]


def _declaration_at(scan: Scan, name: str, offset: int) -> Declaration | None:
    directive = scan.directive_at(offset)
    if directive:
        macro = scan.macro_at(offset)
        if not macro:
            return None
        if offset == directive.body.start:
            conditional = scan.is_conditional(offset)
            return Declaration(
                name, Declares.MACRO, offset, conditional=conditional, meaning=scan.at(macro.body)
            )
        if offset < macro.body.start:
            return Declaration(name, Declares.VARIABLE, offset, local=directive.body)
    code = scan.code if directive else scan.statements
    follower = _MAY_FOLLOW.match(code, offset + len(name))
    if not follower:
        return None
    following = follower[1], follower.start(1)
    previous = token_before(code, offset)
    if previous[0] in _ONLY_BEFORE_USES or (previous[0], following[0]) in _ONLY_AROUND_USES:
        return None
    kind = _kind_at(scan, name, offset, previous, following)
    if not kind:
        return None
    if directive:
        return Declaration(name, kind, offset, local=Span(offset, directive.end))
    return _placed(scan, Declaration(name, kind, offset))


def _kind_at(
    scan: Scan, name: str, offset: int, before: tuple[str, int], behind: tuple[str, int]
) -> Declares | None:
    code = scan.code_around(offset)
    (previous, previous_start), (following, following_start) = before, behind
    if _is_declared_without_a_type(scan, offset, previous, following):
        return Declares.VARIABLE
    if previous in ("struct", "class", "union", "enum"):
        if following == ";":
            return Declares.FORWARD
        return Declares.TYPE if following in ("{", ":", "final") else None
    if previous == "using":
        return Declares.TYPE if following == "=" else None
    if previous in ("{", ",") and following in ("=", ",", "}"):
        opening = scan.brackets.enclosing(offset)
        if opening is not None and _opens(scan, opening, Kind.ENUM):
            return Declares.VARIABLE
    if following not in _AFTER_DECLARATOR:
        return None
    if not (_follows_type(scan, offset, following) or _follows_declarator(scan, offset, following)):
        return None
    if previous == "}" or "typedef" in code[scan.scopes.statement_start(previous_start) : offset]:
        return Declares.TYPE
    if following != "(":
        return Declares.VARIABLE
    close = scan.brackets.partner(following_start)
    # In `void __launch_bounds__(64) kernel()`, the first name is an attribute.
    after = token_after(code, close + 1)[0] if close is not None else ""
    if is_identifier(after) and name.startswith("__") and name.endswith("__"):
        return None
    has_body = close is not None and _BODY_FOLLOWS.match(code, close + 1)
    return Declares.FUNCTION if has_body else Declares.PROTOTYPE


def _is_declared_without_a_type(scan: Scan, offset: int, previous: str, following: str) -> bool:
    """A template's type parameter, a label, a structured binding or a lambda's capture."""
    code = scan.code_around(offset)
    if previous in ("class", "typename"):
        return following in (",", ">", "=") and "template" in code[max(offset - 200, 0) : offset]
    if previous in (";", "}") and following == ":":
        return scan.scopes.function_at(offset) is not None
    if previous not in ("[", ",") or following not in (",", "]", "="):
        return False
    opening = scan.brackets.enclosing(offset)
    if opening is None or code[opening] != "[":
        return False
    before = code[max(opening - 12, 0) : opening].rstrip()
    return before.rstrip("& ").endswith("auto") or (following == "=" and before[-1:] in "=(,")


def _opens(scan: Scan, opening: int, *kinds: Kind) -> bool:
    return scan.statements[opening] == "{" and scan.scopes.opened_at(opening).kind in kinds


def _follows_type(scan: Scan, offset: int, following: str) -> bool:
    code = scan.code_around(offset)
    macro = scan.macro_at(offset)
    token, start = token_before(code, offset)
    pointer = False
    while token in _POINTER or token in _QUALIFIERS:
        pointer = pointer or token in _POINTER
        token, start = token_before(code, start)
    if macro and start < macro.body.start:
        return False
    if token == "}":
        opening = scan.brackets.partner(start)
        return opening is not None and _opens(scan, opening, Kind.CLASS, Kind.ENUM)
    if token == "(":  # a pointer to a function or array: `(*name)(...)`
        after = token_after(code, code.find(")", offset) + 1)[0]
        named = token_before(code, start)[0]
        is_typed = named == "*" or (is_identifier(named) and named not in _NOT_TYPES | _CONTROL)
        return pointer and following == ")" and after in ("(", "[") and is_typed
    if token == ")":  # an attribute between a function's type and its name
        opening = scan.brackets.partner(start)
        named = token_before(code, opening)[0] if opening is not None else ""
        return named in ("__launch_bounds__", "__attribute__", "__align__") and not pointer
    if token != ">" and (not is_identifier(token) or token in _NOT_TYPES):
        return False
    if token != ">" and not pointer:
        return True
    return _declaration_can_stand_at(scan, offset, following)


def _declaration_can_stand_at(scan: Scan, offset: int, following: str) -> bool:
    """Whether `a * name` or `a<b> name` declares, and does not multiply or compare."""
    code = scan.code_around(offset)
    opening = scan.brackets.enclosing(offset)
    if opening is not None and code[opening] == "[":
        return False
    if opening is not None and code[opening] == "(":
        owner = token_before(code, opening)[0]
        if owner == "for":
            return following in ("=", ":")
        if owner in _CONTROL or not (is_identifier(owner) or owner in (")", "]")):
            return False
        close = scan.brackets.partner(opening)
        item = code[max(code.rfind(",", opening, offset), opening) + 1 : offset]
        if close is None or "=" in item:
            return False
        if _BODY_FOLLOWS.match(code, close + 1):
            # In a function, `EACH(i, n * width) {` is a macro for a loop.
            scope = next(scan.scopes.around(opening), None)
            return (
                owner in ("]", "catch") or not scope or scope.kind in (Kind.NAMESPACE, Kind.CLASS)
            )
        head = code[scan.scopes.statement_start(opening) : opening]
        in_code = scan.directive_at(offset) or scan.scopes.function_at(offset)
        return not in_code and "=" not in head and len(head.split()) > 1
    if scan.directive_at(offset):
        return following == "="
    before = code[scan.scopes.statement_start(offset) : offset]
    before = re.sub(r"<.*>", " ", before, flags=re.DOTALL)
    end = _STATEMENT_END.search(code, offset)
    return (
        bool(re.fullmatch(r'[\w\s:*&"]+', before))
        and _EXPRESSION_KEYWORDS.isdisjoint(before.split())
        and bool(end and end[0] != "}")
    )


def _follows_declarator(scan: Scan, offset: int, following: str) -> bool:
    """The second or a later name in `int first = 0, *name;`."""
    code = scan.statements
    token, start = token_before(code, offset)
    while token in _POINTER:
        token, start = token_before(code, start)
    if token != "," or following not in ("=", ",", ";", "[") or scan.directive_at(offset):
        return False
    opening = scan.brackets.enclosing(offset)
    if opening is not None and code[opening] != "{":
        return False
    statement = code[scan.scopes.statement_start(offset) : offset]
    first = _FIRST_DECLARATOR.match(statement[:200])
    in_template_arguments = statement.count("<") > statement.count(">") and following == ","
    return bool(first and first[1] not in _EXPRESSION_KEYWORDS and not in_template_arguments)


def _placed(scan: Scan, declaration: Declaration) -> Declaration:
    offset, code = declaration.offset, scan.statements
    opening = scan.brackets.enclosing(offset)
    if opening is not None and _POINTER_IN_PARENTHESES.fullmatch(code, opening, offset):
        opening = scan.brackets.enclosing(opening)
    if opening is not None and code[opening] == "(":
        return declaration._replace(local=Span(offset, _end_of_construct(scan, opening)))
    if (
        token_before(code, offset)[0] in ("class", "typename")
        and declaration.kind is Declares.VARIABLE
    ):
        body = code.find("{", offset)
        return declaration._replace(local=Span(offset, scan.brackets.partner(body) or offset + 1))
    scope = next(scan.scopes.around(offset), None)
    path = scan.scopes.path_at(offset)
    if (
        scope
        and scope.kind is Kind.ENUM
        and re.search(r"enum\s+(class|struct)", scan.at(scope.head))
    ):
        path = (*path, scope.name)
    elif scope and scope.kind is Kind.CLASS and not scope.name:
        return declaration._replace(local=scope.body)
    elif scope and scope.kind is not Kind.CLASS and scan.scopes.function_at(offset):
        block = next(each for each in scan.scopes.around(offset) if each.kind is not Kind.ENUM)
        return declaration._replace(local=Span(offset, block.body.end))
    is_type = declaration.kind is Declares.TYPE
    statement = code[scan.scopes.statement_start(offset) : offset]
    return declaration._replace(
        path=path,
        arity=_arity(scan, offset + len(declaration.name)),
        conditional=scan.is_conditional(offset),
        in_class=bool(scope and scope.kind is Kind.CLASS),
        meaning=statement.strip() if is_type and "typedef" in statement else "",
    )


def _end_of_construct(scan: Scan, opening: int) -> int:
    """Where the names declared in a parameter list or a loop's head go out of scope."""
    code = scan.statements
    close = scan.brackets.partner(opening) or opening
    if body := _BODY_FOLLOWS.match(code, close + 1):
        return scan.brackets.partner(body.end() - 1) or len(code)
    return max(code.find(";", close), close)


def _arity(scan: Scan, name_end: int) -> range | None:
    call = scan.call_after(name_end)
    if not call:
        return None
    parameters = [scan.at(each) for each in call.arguments if scan.at(each) != "void"]
    required = sum("=" not in each and "..." not in each for each in parameters)
    is_variadic = any("..." in each for each in parameters)
    return range(required, 1 << 16 if is_variadic else len(parameters) + 1)
