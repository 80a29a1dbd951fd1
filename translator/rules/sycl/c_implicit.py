"""What older C leaves unsaid: an `int`, or a function's declaration. C++ needs both."""

from collections.abc import Iterator

from translator.core.spans import Span
from translator.frontend.lexer import token_after, token_before
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.model.declarations import Entity
from translator.model.facts import facts
from translator.model.syntax import Node
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import rule
from translator.rules.sycl.library_names import taken_names
from translator.rules.sycl.programs import is_c_built_as_cpp, is_for_cpp
from translator.rules.unit import Unit

_TYPE_WORDS = frozenset(
    {"void", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "bool"}
    | {"_Bool", "const", "volatile", "struct", "union", "enum"}
)
# The grammar is C++'s, and cannot read `static n = 1;`.
_DECLARATOR = r"(\**+\s*+(\w++))\s*+(?:[=,;\[)]|\(\s*+(?:void\s*+)?\)\s*+[,;])"
_AFTER_SPECIFIERS = regex(
    rf"\b(?:(?:static|extern|const|volatile|register|typedef)\b\s*+)++{_DECLARATOR}"
)
_ALONE = regex(rf"(?:^|(?<=[;}}]))\s*+{_DECLARATOR}")
_AUTO = regex(r"auto\s*+(\**+\s*+(\w++))\s*+(.)")
# SYCL's header includes these, so the table of its names has all their functions.
_LISTED_HEADERS = frozenset(
    {"assert.h", "ctype.h", "errno.h", "float.h", "limits.h", "math.h", "stdbool.h", "stddef.h"}
    | {"stdint.h", "stdio.h", "stdlib.h", "string.h", "time.h", "unistd.h"}
)
# A macro from the command line, a compiler's built-in, or one that the tables may not list.
_MAY_BE_DECLARED = regex(r"[A-Z\d_]+$|_|cu|nv|nccl|npp|make_|pthread_|va_|defined$")


@rule(codes=[UNSUPPORTED_FEATURE])
def write_implicit_types(unit: Unit) -> None:
    if not is_c_built_as_cpp(unit) or "::" in unit.scan.code:
        return
    scan = unit.scan
    for span, name in _declarators_without_type(scan):
        if not _may_be_type(unit, name) and not is_for_cpp(scan, span.start):
            unit.wrap(span, " int " if scan.code[span.start - 1].isalpha() else "int ", "")
    for offset in scan.offsets("auto"):
        found = _AUTO.match(scan.statements, offset)
        if not found or is_for_cpp(scan, offset):
            continue
        if _may_be_type(unit, found[2]):
            unit.replace(offset, found.start(1), "")
        elif found[3] != "=":
            unit.replace(offset, offset + len("auto"), "int")
        else:
            message = "This file is now C++. Before C23, `auto` meant `int`, so name the type."
            unit.report(UNSUPPORTED_FEATURE, offset, message)


def _declarators_without_type(scan: Scan) -> Iterator[tuple[Span, str]]:
    code = scan.statements
    for each in _AFTER_SPECIFIERS.finditer(code):
        sign, at = token_before(code, each.start())
        is_first = sign in ("", ";", "{", "}") and _starts_statement(scan, each.start())
        is_listed = sign in ("(", ",") and _may_declare(scan, at)
        if is_first or is_listed or (sign == ")" and each[0].startswith("register")):
            yield Span(*each.span(1)), each[2]
    for each in _ALONE.finditer(code):
        if scan.brackets.enclosing(each.start(1)) is None and _starts_statement(
            scan, each.start(1)
        ):
            yield Span(*each.span(1)), each[2]


def _may_declare(scan: Scan, offset: int) -> bool:
    """In a loop's head or a definition's parameters. Elsewhere a type may stand with no name."""
    opening = offset if scan.code[offset] == "(" else scan.brackets.enclosing(offset)
    close = None if opening is None else scan.brackets.partner(opening)
    if opening is None or close is None:
        return False
    is_head = (
        scan.brackets.enclosing(opening) is None and token_after(scan.code, close + 1)[0] == "{"
    )
    return is_head or token_before(scan.code, opening)[0] == "for"


def _starts_statement(scan: Scan, offset: int) -> bool:
    """After a function's body, and not after that of `struct s {...}`."""
    sign, at = token_before(scan.statements, offset)
    opening = scan.brackets.partner(at) if sign == "}" else None
    is_old_body = opening is not None and token_before(scan.statements, opening)[0] == ";"
    return opening is None or is_old_body or scan.scopes.function_at(at) is not None


def may_be_variable(word: str) -> bool:
    """By its spelling alone."""
    return word[0].islower() and not word.endswith("_t") and word not in _TYPE_WORDS


def _may_be_type(unit: Unit, word: str) -> bool:
    is_macro = word in unit.model.file.macros.names
    return not may_be_variable(word) or is_macro or word in facts().types


def is_undeclared(unit: Unit, name: Node) -> bool:
    """For a function that has no declaration before its call: whether no header can have one."""
    text, view, context = name.text, unit.view, unit.context
    if view.missing_includes:
        return False
    if any(each.kind is Entity.FUNCTION for each in unit.model.file.declarations(text)):
        return True
    is_known = any(text in taken_names(each) for each in ("functions", "globals", "macros"))
    is_known = is_known or text in context.vocabulary.identifiers or text in name.file.macros.names
    if is_known or _MAY_BE_DECLARED.match(text) or is_for_cpp(unit.scan, name.site):
        return False
    if all(map(context.vocabulary.has_header, view.external_includes - _LISTED_HEADERS)):
        return True
    units = context.index.units & {*context.index.spelling.files_with([text])}
    found = (e for file in unit.model.files_with(text, units) for e in file.declarations(text))
    return any(
        each.is_definition and not each.is_conditional and "static" not in each.specifiers
        for each in found
    )
