"""`__device__`, `__constant__` and `__managed__` variables, and each use of one."""

import re
from collections import defaultdict

from translator.core.edits import Piece
from translator.core.findings import Code, Severity
from translator.core.spans import Span
from translator.frontend.lexer import token_before, words_in
from translator.frontend.scan import Scan
from translator.rules.common.entries import UNSUPPORTED_FEATURE
from translator.rules.sycl.device_code import MEMORY_SPACES, device_code
from translator.rules.sycl.linkage import is_declared_elsewhere
from translator.rules.sycl.local_memory import is_in_function
from translator.rules.sycl.uses import Places, uses_of
from translator.rules.sycl.variables import (
    UNREAD_DECLARATION,
    Declarator,
    Variables,
    base_type,
    keep_declared_type,
    next_line,
    rewrite,
    spaced,
    type_of,
    variables_in,
)
from translator.rules.unit import Unit

MACRO_VARIABLE = Code(
    "macro-variable",
    Severity.WARNING,
    "A macro names a device variable, so its uses cannot be found and rewritten.",
)

_UNSIZED = re.compile(r"\s*\[\s*\]")

# A variable's declarations, by its name.
_Wrapped = dict[str, Places]


def apply(unit: Unit) -> None:
    macros = device_code(unit).qualifier_macros
    scans = {scan for word in (*MEMORY_SPACES, *macros) for scan in unit.scans_with(word)}
    found = [(scan, each) for scan in scans for each in variables_in(unit, scan, MEMORY_SPACES)]
    external = {
        scan.at(declarator.name)
        for scan, each in found
        if "extern" in each.words
        for declarator in each.declarators
    }
    wrapped: _Wrapped = defaultdict(set)
    mine, templates = [], set()
    for scan, variables in found:
        is_local = variables.space == "__shared__" and is_in_function(scan, variables)
        if is_local or _is_plain_constant(unit, scan, variables, external):
            continue
        for declarator in variables.declarators:
            wrapped[scan.at(declarator.name)].add((scan.source.path, declarator.name.start))
            if _is_template(scan, variables):
                templates.add(scan.at(declarator.name))
        if scan is unit.scan and variables.space != "__shared__" and variables.declarators:
            mine.append(variables)
    for variables in mine:
        _report_obstacles(unit, variables, wrapped)
        _rewrite_declaration(unit, variables, external)
    for name in sorted(unit.scan.words & wrapped.keys()):
        for offset in uses_of(unit, name, wrapped[name]):
            unit.claim(offset)
            end = offset + len(name)
            if name in templates and unit.scan.code.startswith("<", end):
                end = unit.scan.brackets.template_end(end, len(unit.scan.code)) or end
            unit.replace(offset, end, [Span(offset, end), ".get()"])
            keep_declared_type(unit, offset, end)


def _is_plain_constant(unit: Unit, scan: Scan, variables: Variables, external: set[str]) -> bool:
    """A kernel may read an ordinary constant, so one that is never copied needs no wrapper."""
    for each in variables.declarators:
        name, before = scan.at(each.name), scan.code[each.start : each.name.start]
        outermost = words_in(before.rpartition("*")[2]) if "*" in before else variables.words
        is_constant = "constexpr" in variables.words or bool(outermost & {"const", "__const__"})
        if not is_constant or not each.initial or name in external:
            return False
        if any(_is_symbol(user, name) for user in device_code(unit).scans_using(name)):
            return False
    return variables.space != "__managed__"


def _is_symbol(scan: Scan, name: str) -> bool:
    """Whether a call such as cudaMemcpyFromSymbol takes the variable."""
    openings = filter(None, map(scan.brackets.enclosing, scan.offsets(name)))
    return any("Symbol" in token_before(scan.code, opening)[0] for opening in openings)


def _report_obstacles(unit: Unit, variables: Variables, wrapped: _Wrapped) -> None:
    scan, macro = unit.scan, unit.scan.macro_at(variables.start)
    for each in variables.declarators:
        name, offset = scan.at(each.name), each.name.start
        if not macro and scan.scopes.function_at(offset):
            message = f"SYCL has no device variables inside functions. Move `{name}` out of it."
            unit.report(UNSUPPORTED_FEATURE, offset, message)
        elif each.initial and (other := words_in(scan.at(each.initial)) & wrapped.keys()):
            message = (
                f"`{name}` starts from the device variable `{min(other)}`, whose address SYCL "
                "knows only at run time. Set it in a kernel."
            )
            unit.report(UNSUPPORTED_FEATURE, offset, message)
        elif not macro and scan.directives_in(Span(variables.start, each.type_end)):
            message = (
                f"A directive splits the declaration of `{name}`. Write it out in each branch."
            )
            unit.report(UNREAD_DECLARATION, offset, message)
        elif not each.initial and _UNSIZED.match(scan.code, each.name.end):
            message = f"SYCL needs the size of `{name}` in every declaration. Write it here."
            unit.report(UNREAD_DECLARATION, offset, message)
        elif macro and words_in(name) & set(macro.parameters or ()):
            message = (
                "The variables that this macro declares are objects under SYCL. Write `.get()` "
                "after their names wherever they are used: `sizeof` and `&` are wrong without it."
            )
            unit.report(MACRO_VARIABLE, offset, message)


def _rewrite_declaration(unit: Unit, variables: Variables, external: set[str]) -> None:
    base, preamble = base_type(unit, variables)
    declarations = [
        _declaration(unit, variables, each, type_of(unit.scan, base, each), external)
        for each in variables.declarators
    ]
    rewrite(unit, variables, [preamble + declarations[0], *declarations[1:]])


def _declaration(
    unit: Unit, variables: Variables, each: Declarator, whole_type: list[Piece], external: set[str]
) -> list[Piece]:
    scan, name = unit.scan, unit.scan.at(each.name)
    storage = spaced(variables.storage)
    if "static" not in variables.words and (name in external or is_declared_elsewhere(unit, name)):
        storage.append("SYCL_EXTERNAL ")
    elif variables.words.isdisjoint(("static", "inline")) and not _is_template(scan, variables):
        storage.insert(0, "static ")  # as in CUDA, where each unit's variables are its own
    kind = "managed" if variables.space == "__managed__" else "device"
    wrapper = f"xlate::{kind}_variable<"
    if not each.initial or scan.at(each.initial).replace(" ", "") == "{}":
        return [*storage, wrapper, *whole_type, "> ", each.name]
    text = scan.at(each.initial)
    if not _UNSIZED.match(scan.code, each.name.end) and not text.startswith('"'):
        value: list[Piece] = ["(", each.initial, ")"]
        if text.startswith("(") and scan.code[each.type_end : each.initial.start].strip() != "=":
            value = ["({", Span(each.initial.start + 1, each.initial.end - 1), "})"]
        return [*storage, wrapper, *whole_type, "> ", each.name, *value]
    # Only the compiler can count the elements, or pad a string.
    declarator: list[Piece] = [Span(each.start, each.name.end), "_initial"]
    return [
        *("constexpr ", *spaced(variables.type), *declarator),
        *(Span(each.name.end, each.type_end), " = ", each.initial, ";"),
        *(next_line(unit, variables), *storage, wrapper),
        f"std::remove_const_t<decltype({name}_initial)>> {name}({name}_initial)",
    ]


def _is_template(scan: Scan, variables: Variables) -> bool:
    return token_before(scan.code_around(variables.start), variables.start)[0] == ">"
