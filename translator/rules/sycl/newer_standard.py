"""The output is C++20, which breaks some code that was written for C++17."""

import re

from translator.frontend.declarations import Declares, find_declarations
from translator.frontend.lexer import skip_space
from translator.frontend.patterns import regex
from translator.frontend.scopes import Kind
from translator.rules.common.entries import MAPPING_NOTE
from translator.rules.common.references import qualifier_before
from translator.rules.sycl.device_code import device_code
from translator.rules.sycl.device_library.programs import Programs
from translator.rules.unit import Unit

_KEYWORDS = frozenset({"concept", "requires"})
_NEW_NAME = "project_lerp"
_CLASHING = regex(
    r"lerp\s*\(" + ",".join([r"\s*(?:const\s+)?(?:float|double)\b[\s&]*\w*\s*"] * 3) + r"\)"
)


def apply(unit: Unit) -> None:
    if "lerp" in unit.scan.words:
        _rename_lerp(unit)
    for word in sorted(unit.scan.words & _KEYWORDS):
        _rename_keyword(unit, word)
    if "default" in unit.scan.words and Programs(unit).any_uses_toolkit:
        _keep_aggregates(unit)


def _rename_keyword(unit: Unit, word: str) -> None:
    declarations = (e for scan in unit.scans_with(word) for e in find_declarations(scan, word))
    if any(each.kind is Declares.VARIABLE for each in declarations):
        for offset in unit.scan.offsets(word):
            unit.replace(offset, offset + len(word), f"project_{word}")


def _keep_aggregates(unit: Unit) -> None:
    """A class with `Point() = default;` and no other constructor no longer takes `Point{1, 2}`."""
    scan = unit.scan
    for offset in scan.offsets("default"):
        scope = next(scan.scopes.around(offset), None)
        if not scope or scope.kind is not Kind.CLASS or not scope.name.isidentifier():
            continue
        name, start = scope.name, skip_space(scan.statements, scan.scopes.statement_start(offset))
        found = re.compile(rf"[\w\s]*\b{name}\s*\(\s*\)\s*=\s*default\s*;").match(scan.code, start)
        constructors = re.compile(rf"(?<![~\w]){name}\s*\(").finditer(scan.code, *scope.body)
        count = sum(scan.brackets.enclosing(e.start()) == scope.body.start for e in constructors)
        braced = re.compile(rf"(?<!struct )(?<!class )\b{name}\b[\w\s\[\]<>=]*\{{\s*[^\s}}]")
        users = device_code(unit).scans_using(name) if found and count == 1 else ()
        if found and any(braced.search(each.code) for each in users):
            for position in range(*found.span()):
                unit.claim(position)
            unit.replace(*found.span(), f"/* {name}() is implicit, for an aggregate. */")


def _rename_lerp(unit: Unit) -> None:
    """<math.h> now has one, and CUDA projects often define their own."""
    clashes = [
        (scan, offset)
        for scan in device_code(unit).scans_using("lerp")
        for offset in scan.offsets("lerp")
        if _CLASHING.match(scan.code, offset) and not any(scan.scopes.around(offset))
    ]
    # Members and namespaces are renamed along, which keeps every lookup as it was.
    for offset in unit.scan.offsets("lerp") if clashes else ():
        if qualifier_before(unit, offset) != "std":
            unit.replace(offset, offset + len("lerp"), _NEW_NAME)
    for scan, offset in clashes:
        if scan is unit.scan:
            message = f"C++20 has its own `lerp`, so the project's becomes `{_NEW_NAME}`."
            unit.report(MAPPING_NOTE, offset, message)
