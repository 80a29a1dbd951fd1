"""Gives a value where the code leaves none.

Under nvcc such a value is merely garbage. clang concludes that the path to it is never taken, and
deletes the tests that lead there, so the effects around the value change too.
"""

from collections.abc import Iterator

from translator.core.spans import Span
from translator.frontend.lexer import find_word, token_after, token_before, words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.frontend.scopes import Scope
from translator.frontend.source import suffix_of
from translator.rules.definitions import (
    GPU_WORDS,
    VECTOR_TYPE,
    is_device_only,
    meanings,
    template_parameters,
    underlying_types,
)
from translator.rules.unit import Unit

_RESULT_TYPE = regex(r"((?:(?:unsigned|long)\s+)*\w+)(\s*\*)?[\s*]*(?<=[\s*])(?:__\w+__\s+)*$")
_SCALAR = regex(r"(?:(?:unsigned|long|short|char|int|float|double|bool|size_t|u?int\d+_t) ?)+")
_NEEDS_NO_RETURN = regex(
    r"\s*(?:[A-Z_]+\s+)*(?:return|throw|goto|else(?!\s+if\b)|(?:else\s+)?if\s+constexpr|switch|catch"
    r"|(?:std::|\w*_)?(?:exit|abort|trap|unreachable)|assert\s*\(\s*(?:0|false))\b"
    r"|\s*(?:while\s*\(\s*(?:true|1)\s*\)|for\s*\([^;]*;\s*;)"
)
_RETURNS_VALUE = regex(r"\breturn\s+[\w.]+\s*;")
_ANY_RETURN = regex(r"\breturn\b")

# It takes the separator before the statement, since a search for that is quick.
_DECLARATION = regex(
    r"[;{}]\s*+((?:[\w:]++\s++)*?[\w:]++)[\s*]++"
    r"(?=\w++\s*+(?:[;,]|=[^;{}]*?,[\s*]*+\w++\s*+[;,]))"
)
_NOT_AUTOMATIC = frozenset(
    {"return", "else", "do", "goto", "delete", "throw", "typedef", "using", "static", "extern"}
    | {"struct", "class", "enum", "__shared__", "thread_local"}
)
_BARE_NAME = regex(r"[\s*]*(\w+)")
_IF = regex(r"\s*if\b(?!\s*constexpr)")
# The support headers tell clang that these may be given an unset value.
_SHUFFLE_OPERAND = regex(r"\b__shfl\w*\s*\((?:[^(),]*,)?\s*$")


def set_unset_values(unit: Unit) -> None:
    is_for_nvcc = suffix_of(unit.path) in (".cu", ".cuh") or unit.scan.words & GPU_WORDS
    for function in unit.scan.scopes.outer_functions() if is_for_nvcc else ():
        if (last := _last_statement_without_result(unit, function)) is not None:
            _add_return(unit, last, function.body.end - 1)
        has_branch = unit.scan.statements.find("if", *function.body) >= 0
        if has_branch and is_device_only(unit, function.body.start + 1):
            for name in _partly_set_variables(unit, function):
                unit.insert(name.end, "{}")


def _last_statement_without_result(unit: Unit, function: Scope) -> int | None:
    """Where it starts, if the function owes a plain value and may reach its end."""
    scan, (opening, end) = unit.scan, function.body
    code = scan.statements
    before_name = scan.at(function.head).partition("(")[0].rstrip().removesuffix(function.name)
    if before_name.split()[-1:] == ["void"] or function.name == "main":
        return None
    token, last = token_before(code, end - 1)
    last = (scan.brackets.partner(last) or last) if token == "}" else last
    first_word, start = token_after(code, max(scan.scopes.statement_start(last), opening + 1))
    if first_word == "return" or code[end - 1] != "}" or _NEEDS_NO_RETURN.match(code, start, last):
        return None
    result = _RESULT_TYPE.search(before_name[-80:])
    if not result or _has_several_heads(scan, function):
        return None
    # Bare braces, or a macro, may hold the return.
    if first_word in ("{", ";") and _ANY_RETURN.search(code, opening, end):
        return None
    if first_word.isupper() and _has_return(unit, first_word):
        return None
    types = underlying_types(unit, result[1], opening)
    is_plain = all(_SCALAR.fullmatch(each) or VECTOR_TYPE.fullmatch(each) for each in types)
    # A template's parameter could be void, but not where another path returns a value.
    is_generic = result[1] in template_parameters(scan, start) and _RETURNS_VALUE.search(
        code, opening, end
    )
    return start if is_plain or is_generic or result[2] else None


def _has_several_heads(scan: Scan, function: Scope) -> bool:
    """An `#if` chooses among them, and another may be void."""
    return any(
        function.head.start < chain.end < function.body.end and chain.start < function.body.start
        for chain in scan.chains
    )


def _has_return(unit: Unit, macro: str) -> bool:
    bodies = [scan.at(each.body) for scan in unit.scans_with(macro) for each in scan.defines(macro)]
    return not bodies or any(map(_ANY_RETURN.search, bodies))


def _add_return(unit: Unit, last_statement: int, brace: int) -> None:
    source = unit.scan.source
    line_start = source.line_start(brace)
    if unit.scan.text[line_start:brace].strip():
        unit.insert(brace, " " * (unit.scan.text[brace - 1] != " ") + "return {}; ")
        return
    line = unit.scan.text[source.line_start(last_statement) : last_statement]
    indent = line[: len(line) - len(line.lstrip(" \t"))]
    unit.insert(line_start, f"{indent}return {{}};{source.newline}")


def _partly_set_variables(unit: Unit, function: Scope) -> Iterator[Span]:
    scan = unit.scan
    code = scan.statements
    # A jump may pass a declaration only if that has no initialiser.
    if "goto" in scan.words and find_word(code, "goto", *function.body):
        return
    for declaration in _DECLARATION.finditer(code, *function.body):
        start = declaration.end()
        block = scan.brackets.enclosing(start)
        if block is None or code[block] != "{" or words_in(declaration[1]) & _NOT_AUTOMATIC:
            continue
        end = max(code.find(";", start), start)
        reach = Span(end, scan.brackets.partner(block) or end)
        for declarator in scan.brackets.split(start, end):
            name = _BARE_NAME.fullmatch(code, *declarator)
            if (
                name
                and _is_passed_when_partly_set(scan, name[1], reach)
                and _is_automatic(unit, declaration[1], block)
            ):
                yield Span(*name.span(1))


def _is_automatic(unit: Unit, type_text: str, block: int) -> bool:
    words = words_in(type_text)
    hidden = {each for word in words for each in meanings(unit, word, block)}
    is_in_switch = unit.scan.at(unit.scan.scopes.opened_at(block).head).startswith("switch")
    has_unseen_macro = (
        len(words) > 1 and not hidden and any(len(w) > 2 and w.isupper() for w in words)
    )
    return not (is_in_switch or has_unseen_macro or words_in(" ".join(hidden)) & _NOT_AUTOMATIC)


def _is_passed_when_partly_set(scan: Scan, name: str, reach: Span) -> bool:
    """Whether only an `if` with no `else` sets the variable, and all threads then pass it on."""
    code = scan.statements
    branch = None
    position = reach.start
    while (offset := _next_use(scan, name, position, reach.end)) is not None:
        position = offset + len(name)
        if branch and _is_passed_on(scan, offset, branch.start):
            return True
        if token_after(code, position)[0] != "=":
            if not branch:  # its address or a reference may have been taken
                return False
        elif lone_if := _lone_if_around(scan, offset, reach.start):
            branch, position = lone_if, lone_if.end
        elif not branch or _next_use(scan, name, position, code.find(";", position)) is None:
            return False
    return False


def _is_passed_on(scan: Scan, use: int, branch: int) -> bool:
    """As an argument or a result, by a statement that runs whether the branch was taken or not."""
    code = scan.statements
    if _SHUFFLE_OPERAND.search(code, max(use - 80, 0), use):
        return False
    opening, is_argument = scan.brackets.enclosing(use) or 0, False
    while opening and code[opening] != "{":
        callee = token_before(code, opening)[0]
        is_argument |= code[opening] == "(" and (callee.isidentifier() or callee == ">")
        use, opening = opening, scan.brackets.enclosing(opening) or 0
    first_word = token_after(code, scan.scopes.statement_start(use))[0]
    is_guarded = opening > branch or first_word in ("if", "else", "for", "while")
    return not is_guarded and (is_argument or first_word == "return")


def _next_use(scan: Scan, name: str, start: int, end: int) -> int | None:
    code = scan.statements
    while (at := code.find(name, start, end)) >= 0:
        start = at + len(name)
        if find_word(code, name, at, start) and not scan.is_member(at):
            return at
    return None


def _lone_if_around(scan: Scan, assignment: int, floor: int) -> Span | None:
    """The innermost `if` after `floor` whose arm holds the assignment, if it has no `else`."""
    code = scan.statements
    inside, end = assignment, code.find(";", assignment) + 1
    while inside > floor and end and code[block := scan.brackets.enclosing(inside) or 0] == "{":
        start = scan.scopes.statement_start(inside)
        if _IF.match(code, start):
            return None if token_after(code, end)[0] == "else" else Span(start, end)
        inside, end = block, (scan.brackets.partner(block) or -1) + 1
    return None
