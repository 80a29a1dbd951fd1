"""Quick looks at the tokens that spare a parse. Each may find too much, but must miss nothing."""

from collections.abc import Iterable, Iterator

from translator.frontend.lexer import token_after, token_before, words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.frontend.scopes import Scope

_INITIALISER = regex(r"(?:=(?<!operator.)(?<!operator..)|\)\s*:(?!:))[^;]*+")
_MAY_BE_DECLARED = regex(r"\s*+(?:[(;,\[){}=<]|:(?!:)|final\b|__|[A-Z_]+\b)")
_HEAD = regex(r"[^;{}]*[;{]")
_PLAIN_DEFINITION = regex(
    r"__device__\s[\w\s:<>,*&]*(?<!_)(?<!alignas)\((?!\s*\*)[^;{}()]*\)[\s\w]*\{"
)
_CALLED = regex(r"(\w+)\s*(?:<[^()]*>\s*)?\(")
_PLAIN_HEAD = regex(r'([\w\s:<>,*&"]*)\([^()#]*\)\s*(?:const)?')
_NO_PLAIN_WORD = regex(r"\b(?:_*[A-Z][A-Z\d_]{2,}|operator|constexpr)\b")
_LAUNCH = regex(r"<\s*<\s*<")
_GIVES_NOTHING = regex(r"\bvoid\s+[\w:~]")
_BARE_DECLARATOR = regex(r"[\w,>][\s*]++(\w++)\s*+(?=[;,])")


def may_be_declared(scan: Scan, end: int) -> bool:
    """Whether the name that ends here is followed by what can follow a declarator's."""
    return bool(_MAY_BE_DECLARED.match(scan.statements, end))


def is_plain_use(text: str, start: int, end: int) -> bool:
    """Whether the marks beside a name show that it is not declared there."""
    after = text[end : end + 3].lstrip()[:1]
    if after and after in "+-*/%^|&!?." and not text.startswith("...", end):
        return True
    before = text[start - 3 : start].rstrip()[-1:] if start > 2 else ""
    return bool(before) and before in "=+-/%^|!?<"


def may_declare_outer_variable(scan: Scan, offset: int) -> bool:
    """Whether a specifier stands neither in a function nor plainly in the head of one."""
    return not _PLAIN_DEFINITION.match(scan.statements, offset) and not scan.scopes.function_at(
        offset
    )


def prototype_names(scan: Scan, offsets: Iterable[int]) -> set[str]:
    """Of the heads around the offsets, those that have no body or are a template's."""
    code, found = scan.statements, set[str]()
    for offset in offsets:
        head = _HEAD.match(code, offset)
        if head and (
            head[0][-1] == ";" or "template" in code[scan.scopes.statement_start(offset) : offset]
        ):
            found.update(_CALLED.findall(head[0]))
    return found


def head_words(scan: Scan, offsets: Iterable[int]) -> set[str]:
    """Of the declarations around the offsets, from there to the body or the semicolon."""
    heads = (_HEAD.match(scan.statements, offset) for offset in offsets)
    return words_in(" ".join(each[0] for each in heads if each))


def plain_head(scan: Scan, function: Scope) -> set[str]:
    """Its words. None for a lambda, an operator or a local method, or if one may hide more."""
    head = _PLAIN_HEAD.fullmatch(scan.code, *function.head)
    is_outer = head and function.name and not scan.scopes.function_at(function.head.start)
    return words_in(head[0]) if head and is_outer and not _NO_PLAIN_WORD.search(head[1]) else set()


def launch_marks(text: str) -> list[int]:
    return [each.start() for each in _LAUNCH.finditer(text)]


@per_scan
def outer_functions(scan: Scan) -> list[Scope]:
    return list(scan.scopes.outer_functions())


def in_outer_initialisers(scan: Scan, symbol: str) -> list[int]:
    """Where a value outside the functions' bodies starts, if it has the symbol."""
    return [start for start, text in _outer_initialisers(scan) if symbol in text]


@per_scan
def _outer_initialisers(scan: Scan) -> list[tuple[int, str]]:
    edges = [0, *(edge for each in outer_functions(scan) for edge in each.body), len(scan.code)]
    gaps = zip(edges[::2], edges[1::2], strict=True)
    return [(e.start(), e[0]) for gap in gaps for e in _INITIALISER.finditer(scan.statements, *gap)]


def may_lack_result(scan: Scan, function: Scope) -> bool:
    code, (opening, end) = scan.statements, function.body
    if function.name == "main" or _GIVES_NOTHING.search(
        code[slice(*function.head)].rpartition(function.name)[0] + "f"
    ):
        return False
    last = token_before(code, end - 1)[1]
    return token_after(code, max(scan.scopes.statement_start(last), opening + 1))[0] != "return"


def bare_declarators(scan: Scan, function: Scope) -> Iterator[int]:
    """Names with no initialiser, which a later `if` may assign to."""
    code, (start, end) = scan.statements, function.body
    for name in _BARE_DECLARATOR.finditer(code, start, max(code.rfind("if", start, end), start)):
        opening = scan.brackets.enclosing(name.start(1))
        branch = code.find("if", name.end(), end)
        is_statement = opening is not None and code[opening] == "{"
        first = code.find(name[1], name.end(), end) if is_statement else -1
        if first > branch >= 0 or (first >= 0 and not scan.offsets(name[1]).count(first)):
            yield name.start(1)
