"""Reports what CUDA allows in kernels and SYCL forbids."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.declarations import find_declarations
from translator.frontend.lexer import find_word, token_after, token_before, words_in
from translator.frontend.scan import Scan
from translator.frontend.scopes import Kind
from translator.rules.common.references import qualifier_before
from translator.rules.sycl.device_code import device_code, is_device_code, runs_on_device_alone
from translator.rules.sycl.divergence import whole_program
from translator.rules.sycl.functions import Function, functions_in
from translator.rules.unit import Unit

FORBIDDEN_IN_KERNEL = Code(
    "forbidden-in-kernel", Severity.ERROR, "Device code does something that SYCL forbids."
)

_ALLOCATION = "cannot allocate memory. Allocate it on the host, and pass it in"
_BY_WORD = {
    **dict.fromkeys(("malloc", "free", "alloca", "new", "delete"), _ALLOCATION),
    "throw": "cannot throw. Write a flag to memory",
}
_HOST_CALL = re.compile(r"cuda[A-Z]\w+")
_POINTER_DECLARATOR = re.compile(r"\(\s*\*\s*(?:const\s+)?(\w+)\s*(?:\[[^\]]*\]\s*)?\)\s*\(")
_POINTER_ALIAS = re.compile(r"\busing\s+(\w+)\s*=[^;]*\(\s*\*\s*\)\s*\(")
_ENDS_WITH_TYPE = re.compile(r"[\w*&>]\s*$")
_NO_VARIABLE = re.compile(r"\b(?:return|else|template\s*<[^>]*$)")
_CALL_FOLLOWS = re.compile(r"\s*(?:\[[^\]]*\]\s*)*\)?\s*\(")
_STATIC_VARIABLE = re.compile(r"static\b[\w\s:*<>,]*[\[=;]")


def apply(unit: Unit) -> None:
    scan, code = unit.scan, device_code(unit)
    if scan.words.isdisjoint(("__global__", "__device__", *code.qualifier_macros)):
        return
    functions = list(functions_in(unit, scan, "__device__"))
    found = (
        *_forbidden_words(unit),
        *_static_variables(unit),
        *_pointer_calls(unit),
        *_recursions(scan, functions),
        *(
            (each.offset, "cannot call virtual functions. Choose with a switch or a template")
            for each in functions
            if "virtual" in words_in(each.head) and (each.body or each.is_prototype)
        ),
    )
    for offset, rest in found:
        unit.report(FORBIDDEN_IN_KERNEL, offset, f"A SYCL kernel {rest}.")


def _is_surely_device_code(unit: Unit, offset: int) -> bool:
    scan = unit.scan
    if scan.macro_at(offset) or not is_device_code(unit, offset):
        return False
    if runs_on_device_alone(unit, offset):
        return True
    # A function for both sides often never runs on the device, or keeps this from it by an #if.
    program = whole_program(unit)
    function = program.function_at(offset)
    if not function or scan.directives_in(Span(function.scope.body.start, offset)):
        return False
    code = device_code(unit)
    callers = (caller for caller, _ in program.calls_of(function))
    spaces = (code.spaces_at(f.program.scan, f.scope.body.start + 1) for f in callers)
    return any(each and "__host__" not in each for each in spaces)


def _forbidden_words(unit: Unit) -> Iterator[tuple[int, str]]:
    scan = unit.scan
    for offset, word in scan.find(_BY_WORD):
        following = token_after(scan.code, offset + len(word))[0]
        previous = token_before(scan.code, offset)[0]
        if word in ("new", "delete", "throw"):
            is_use = following not in ("(", ";") and previous != "operator"  # placement is allowed
        else:
            is_use = (
                following == "(" and not scan.is_member(offset) and _is_libc(unit, offset, word)
            )
        if is_use and _is_surely_device_code(unit, offset):
            yield offset, _BY_WORD[word]
    for offset in scan.offsets("long") if "double" in scan.words else ():
        if token_after(scan.code, offset + 4)[0] == "double" and _is_surely_device_code(
            unit, offset
        ):
            yield offset, "has no `long double`. CUDA treats it as `double`, so write that"
    names = unit.context.vocabulary.identifiers
    for offset, word in unit.uses(filter(_HOST_CALL.fullmatch, scan.words & names)):
        is_call = token_after(scan.code, offset + len(word))[0] == "("
        if is_call and _is_surely_device_code(unit, offset):
            yield offset, f"cannot call the runtime (`{word}`). Move the call to the host"


def _is_libc(unit: Unit, offset: int, word: str) -> bool:
    return qualifier_before(unit, offset) in (None, "", "std") and not unit.ownership.is_own(
        word, offset
    )


def _static_variables(unit: Unit) -> Iterator[tuple[int, str]]:
    scan = unit.scan
    for offset in scan.offsets("static"):
        declaration = _STATIC_VARIABLE.match(scan.statements, offset)
        if not declaration or not _is_surely_device_code(unit, offset):
            continue
        start = scan.scopes.statement_start(offset)
        words = device_code(unit).expanded(scan.statements[start : declaration.end()])
        if words.isdisjoint(("const", "constexpr", "__shared__", "__device__", "__constant__")):
            yield offset, "cannot have a static variable. Make it a `__device__` variable outside"


def _pointer_calls(unit: Unit) -> Iterator[tuple[int, str]]:
    scan, places = unit.scan, defaultdict(set)
    for other, match in _function_pointers(unit):
        places[match[1]].add((other, match.start(1)))
    for offset, name in scan.find(places):
        is_call = _CALL_FOLLOWS.match(scan.code, offset + len(name))
        if not is_call or not scan.scopes.function_at(offset) or not is_device_code(unit, offset):
            continue
        if _may_mean(scan, offset, name, places[name]):
            advice = "Choose with a switch, or make the function a template argument"
            yield offset, f"cannot call through a pointer (`{name}`). {advice}"


def _function_pointers(unit: Unit) -> Iterator[tuple[Scan, re.Match[str]]]:
    """The variables in sight. Each match's first group is the name."""
    types = set[str]()
    for path in unit.view.files:
        other = unit.scan if path == unit.path else unit.context.files.scan(path)
        code = other.statements
        types.update(_POINTER_ALIAS.findall(code) if "using" in other.words else ())
        for match in _POINTER_DECLARATOR.finditer(code):
            statement = code[other.scopes.statement_start(match.start()) : match.start()]
            if "typedef" in statement:
                types.add(match[1])
            elif _ENDS_WITH_TYPE.search(statement) and not _NO_VARIABLE.search(statement):
                yield other, match
    for name in types:
        declared = re.compile(rf"\b{name}\b[\s*&]+(?:const\s+)?(\w+)\s*[=;,)\[]")
        for other in unit.scans_with(name):
            for match in declared.finditer(other.statements):
                before = other.statements[max(match.start() - 200, 0) : match.start()]
                if not re.search(r"\btemplate\s*<[^>]*$", before):
                    yield other, match


def _may_mean(scan: Scan, use: int, name: str, places: set[tuple[Scan, int]]) -> bool:
    """Whether a name means one of the declarations, and no other function's variable."""
    spans = [
        Span(s.head.start, s.body.end) for s in scan.scopes.around(use) if s.kind is Kind.FUNCTION
    ]
    if any(other is scan and start <= at < end for other, at in places for start, end in spans):
        return True
    locals_ = (each.local for each in find_declarations(scan, name) if each.local)
    is_hidden = not scan.is_member(use) and any(start <= use < end for start, end in locals_)
    return not is_hidden and any(not _is_local(other, at) for other, at in places)


def _is_local(scan: Scan, offset: int) -> bool:
    """In a function, or among its parameters."""
    start = scan.scopes.statement_start(offset)
    if start and scan.code[start - 1] == "(" and scan.code[start:offset].strip().startswith("*"):
        start = scan.scopes.statement_start(start - 1)
    return bool(scan.scopes.function_at(offset)) or scan.code[start - 1 : start] == "("


def _recursions(scan: Scan, functions: list[Function]) -> Iterator[tuple[int, str]]:
    """Overloads and templates may call their own name and mean another function."""
    # The compiler works out a constant's recursion by itself.
    defined = [each for each in functions if each.body and "constexpr" not in each.head]
    counts = Counter(each.name for each in defined)
    bodies = {
        each.name: each.body or Span(0, 0)
        for each in defined
        if counts[each.name] == 1 and each.name != each.owner and each.name != "operator"
    }
    arities = {each.name: len(each.parameters) for each in defined if each.name in bodies}
    calls = {name: list(_plain_calls(scan, body, arities)) for name, body in bodies.items()}
    for name, own_calls in calls.items():
        for offset, callee in own_calls:
            if _reaches(callee, name, calls) and _can_end(scan, bodies[name]):
                yield offset, f"cannot recurse (`{name}`). Use a loop, with a stack if need be"
                break


def _plain_calls(scan: Scan, body: Span, arities: dict[str, int]) -> Iterator[tuple[int, str]]:
    for name in sorted(words_in(scan.at(body)) & arities.keys()):
        for offset in find_word(scan.code, name, *body):
            call = scan.call_after(offset + len(name), templates=False)
            is_plain = token_before(scan.code, offset)[0] not in ("::", ".")
            if call and is_plain and len(call.arguments) == arities[name]:
                yield offset, name


def _can_end(scan: Scan, body: Span) -> bool:
    """A wrapper that only calls its own name means the built-in, for another type."""
    return bool(re.search(r"\b(?:if(?!\s+constexpr)|for|while|switch)\b|\?", scan.at(body)))


def _reaches(start: str, goal: str, calls: dict[str, list[tuple[int, str]]]) -> bool:
    seen, pending = {start}, [start]
    while pending:
        fresh = {callee for _, callee in calls[pending.pop()]} - seen
        seen |= fresh
        pending += fresh
    return goal in seen
