"""C's older ways to declare a function, for the `.c` files that SYCL compiles as C++."""

from collections.abc import Iterator
from typing import NamedTuple

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.frontend.lexer import token_before, trimmed, words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, per_scan
from translator.frontend.scopes import Kind
from translator.model.declarations import Declaration, Entity
from translator.model.expressions import arguments_of, bare
from translator.model.unknown import Unknown
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.rule import Phase, rule
from translator.rules.sycl.c_conversions import nodes_in_c, own_span
from translator.rules.sycl.c_implicit import is_undeclared, may_be_variable
from translator.rules.sycl.programs import is_c_built_as_cpp
from translator.rules.unit import Unit

# The grammar is C++'s, and cannot read `int f(a, b) int a; char *b; {`.
_OLD_HEAD = regex(r"\b(\w++)\s*+\(([\w\s,]++)\)((?:\s*+\w[^;{}=]*+;)*+)\s*+\{")
_SPECIFIERS = regex(r"\s*+([\w\s]+?)\s*(?=[*(]|\b\w+\s*[,;\[])")
_PROMOTED = regex(r"\b(?:float|char|short|_Bool)\s+\w+$")
_EMPTY_LIST = regex(r"\b(\w+)\s*\(\s*\)\s*[,;]")
_RESTRICT = regex(r"\brestrict\b")
_IN_EXTENT = regex(r"\[(?:\s*(?:static|const|volatile|restrict|__restrict(?:__)?)\b)+\s*")


class OldHead(NamedTuple):
    name: str
    span: Span  # from the opening parenthesis to the last semicolon
    parameters: list[list[Piece]]

    def texts(self, scan: Scan) -> list[str]:
        parts = ([e if isinstance(e, str) else scan.at(e) for e in one] for one in self.parameters)
        return list(map("".join, parts))


@per_scan
def old_heads(scan: Scan) -> list[OldHead]:
    found = []
    for head in _OLD_HEAD.finditer(scan.statements):
        names = [each.strip() for each in head[2].split(",")]
        are_names = all(map(str.isidentifier, names)) and names != ["void"]
        if not are_names or head[1].isupper() or scan.brackets.enclosing(head.start()) is not None:
            continue
        declared = dict(_old_parameters(scan, Span(*head.span(3)), names))
        body = Span(head.end(), scan.brackets.partner(head.end() - 1) or head.end())
        # With no declarations it may be a macro's use, or C++ that names only the types.
        is_old = declared or head[1] == "main" or _are_variables(scan, head[1], names, body)
        if declared.keys() <= {*names} and is_old:
            parameters = [declared.get(name, [f"int {name}"]) for name in names]
            found.append(OldHead(head[1], Span(head.start(2) - 1, head.end(3)), parameters))
    return found


def _are_variables(scan: Scan, function: str, names: list[str], body: Span) -> bool:
    is_used = not words_in(scan.at(body)).isdisjoint(names)
    return is_used and not scan.defines(function) and all(map(may_be_variable, names))


def _old_parameters(scan: Scan, span: Span, names: list[str]) -> Iterator[tuple[str, list[Piece]]]:
    code, start = scan.statements, span.start
    while (end := code.find(";", start, span.end)) >= 0:
        specifiers = _SPECIFIERS.match(code, start, end + 1)
        for each in scan.brackets.split(specifiers.end() if specifiers else start, end):
            name = min(words_in(scan.at(each)) & {*names}, key=scan.at(each).find, default="")
            kind: list[Piece] = [Span(*specifiers.span(1)), " "] if specifiers else []
            yield name, [*kind, trimmed(code, *each)]
        start = end + 1


@rule(codes=[UNSUPPORTED_FEATURE])
def write_heads_as_prototypes(unit: Unit) -> None:
    if not is_c_built_as_cpp(unit) or "::" in unit.scan.code:
        return
    scan, macros = unit.scan, unit.model.file.macros.names
    heads = [each for each in old_heads(scan) if each.name not in macros]
    for head in heads:
        if any(map(_PROMOTED.search, head.texts(scan))) or scan.directives_in(head.span):
            _report(unit, head.span.start, "has no such definitions. Write it as a prototype")
        else:
            pieces = [piece for each in head.parameters for piece in (", ", *each)]
            unit.replace(*head.span, ["(", *pieces[1:], ")"])
    openings = [each.span.start for each in heads]
    openings += (scan.statements.find("(", *each.head) for each in scan.scopes.outer_functions())
    for opening in openings:
        name, start = token_before(scan.statements, opening)
        before = scan.statements[scan.scopes.statement_start(start) : start]
        is_function = name not in macros and not name.isupper()
        is_bare = before.strip() in ("", "static", "extern")
        if is_bare and is_function and scan.brackets.enclosing(start) is None:
            unit.insert(start, "int ")


@rule(
    words=["static", "const", "volatile", "restrict", "__restrict", "__restrict__"],
    phase=Phase.CLAIM,
)
def drop_qualifiers_in_extents(unit: Unit) -> None:
    """`a[static 4]` only promises what the callers do."""
    for each in _IN_EXTENT.finditer(unit.scan.code) if is_c_built_as_cpp(unit) else ():
        unit.replace(each.start() + 1, each.end(), "")
        for offset in range(*each.span()):
            unit.claim(offset)


@rule(codes=[UNSUPPORTED_FEATURE])
def complete_empty_prototypes(unit: Unit) -> None:
    """In C, `int f();` leaves the parameters open, so it agrees with any later declaration."""
    scan = unit.scan
    for empty in (
        _EMPTY_LIST.finditer(scan.statements) if unit.is_c and "::" not in scan.code else ()
    ):
        is_outer = all(each.kind is Kind.NAMESPACE for each in scan.scopes.around(empty.start()))
        full = next(_parameter_lists(unit, empty[1]), None) if is_outer else None
        if full is None:
            continue
        if not all(_is_known_at(unit, word, empty.start()) for word in words_in(full)):
            _report(unit, empty.start(), "reads `()` as no parameters. Name them here")
        else:
            unit.insert(scan.code.index("(", empty.start()) + 1, full)


def _is_known_at(unit: Unit, word: str, offset: int) -> bool:
    """False for a type that is declared later, and for CUDA's, since a copy is not translated."""
    file = unit.model.file
    found = (each for other in unit.model.files_with(word) for each in other.declarations(word))
    return word not in unit.context.vocabulary.identifiers and all(
        each.node.site < offset if each.file is file else each.file.scan in file.in_sight
        for each in found
        if each.kind not in (Entity.VARIABLE, Entity.FUNCTION)
    )


def _parameter_lists(unit: Unit, name: str) -> Iterator[str]:
    """Those that the function has in the files that become C++ and are compiled with this one."""
    for file in unit.model.files_with(name):
        if not is_c_built_as_cpp(unit, file.path):
            continue
        old = [each for each in old_heads(file.scan) if each.name == name]
        yield from (", ".join(each.texts(file.scan)) for each in old)
        for each in [] if old else file.declarations(name):
            listed = each.signature.child("parameters") if each.signature else None
            if listed and each.parameters:
                yield _RESTRICT.sub("", _IN_EXTENT.sub("[", listed.text[1:-1]))


@rule(codes=[UNSUPPORTED_FEATURE])
def call_without_prototypes(unit: Unit) -> None:
    model = unit.model
    for call in nodes_in_c(unit, "call_expression"):
        called = call.child("function")
        named = bare(called) if called else call
        named = named.children[0] if named.kind == "pointer_expression" else named
        found = model.resolve(named) if named.kind in ("identifier", "field_expression") else None
        if (
            found is None
            or isinstance(found, Unknown)
            or any(e.name == named.text for e in old_heads(unit.scan))
        ):
            continue
        if not found and named.kind == "identifier" and is_undeclared(unit, named):
            _report(unit, call.site, f"needs `{named.text}` to be declared before this call")
        is_open = found and arguments_of(call) and all(map(_is_open, found))
        if is_open and called and (span := own_span(unit, called)):
            unit.wrap(span, "xlate::without_prototype(", ")")
            unit.include("xlate/from_c.hpp", for_offset=span.start)


def _is_open(declaration: Declaration) -> bool:
    declarator = declaration.declarator
    lists = declarator.find("parameter_list") if declarator else []
    # A macro for the list, as in `f ARGS((int))`, gives a prototype to any newer compiler.
    is_empty = lists and not lists[0].children and not any(e.macro for e in lists[0].spellings)
    return bool(is_empty) and "..." not in lists[0].text and not declaration.is_definition


def _report(unit: Unit, offset: int, reason: str) -> None:
    unit.report(UNSUPPORTED_FEATURE, offset, f"This file is now C++, which {reason}.")
