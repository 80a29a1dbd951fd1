"""Tells which code kernels may run, and which of CUDA's qualifiers a declaration has."""

from collections.abc import Iterator
from functools import cached_property

from translator.core.spans import Span
from translator.frontend.lexer import words_in
from translator.frontend.scan import Scan
from translator.frontend.scopes import Kind, Scope
from translator.rules.unit import Unit, per_unit

MEMORY_SPACES = frozenset({"__device__", "__constant__", "__managed__", "__shared__"})
QUALIFIERS = MEMORY_SPACES | {"__global__", "__host__"}
_FOR_DEVICE = frozenset({"__global__", "__device__"})
# Bounds the search through macros that are used by macros.
_DEEPEST = 4


class DeviceCode:
    def __init__(self, unit: Unit) -> None:
        index, self._files = unit.context.index, unit.context.files
        self._scan, self._path = unit.scan, unit.path
        self._in_sight = unit.view.files
        self._programs = index.programs_with(unit.path)
        self._macro_verdicts: dict[str, bool] = {}
        self._spaces: dict[tuple[Scan, Scope], set[str]] = {}

    def _scans(self, paths: list[str], word: str) -> Iterator[Scan]:
        for path in paths:
            scan = self._scan if path == self._path else self._files.scan_if_has(path, word)
            if scan and word in scan.words:
                yield scan

    def scans_using(self, word: str) -> Iterator[Scan]:
        """Also the files that include this one, where its macros and templates are used."""
        return self._scans(self._programs, word)

    @cached_property
    def qualifier_macros(self) -> dict[str, set[str]]:
        """Macros such as HOST_DEVICE, with all the words that each may stand for."""
        found: dict[str, set[str]] = {}
        pending = set(QUALIFIERS)
        for _ in range(_DEEPEST):
            scans = {scan for word in pending for scan in self._scans(self._in_sight, word)}
            known, pending = pending, set()
            for scan in scans:
                for name, words in _specifier_macros(scan):
                    if name not in QUALIFIERS and not words.isdisjoint(known):
                        inherited = (each for word in words for each in found.get(word, ()))
                        pending |= {name} - found.keys()
                        found[name] = {*found.get(name, ()), *words, *inherited}
        return found

    def expanded(self, text: str) -> set[str]:
        """The words of a declaration, with those that its qualifier macros stand for."""
        words = words_in(text)
        macros = self.qualifier_macros
        return words.union(*(macros[word] for word in words & macros.keys()))

    def qualifiers_of(self, scan: Scan, function: Scope) -> set[str]:
        start = function.head.start
        if not function.name:  # a lambda's head begins with the statement that holds it
            start = max(scan.statements.rfind("]", *function.head), start)
            parameters = scan.statements.rfind(")", *function.head)
            if parameters > start and (opening := scan.brackets.partner(parameters)):
                start = max(scan.statements.rfind("]", function.head.start, opening), 0)
        return self.expanded(scan.statements[start : function.head.end]) & QUALIFIERS

    def spaces_at(self, scan: Scan, offset: int) -> set[str]:
        """The qualifiers in force. A lambda with none runs where the function around it does."""
        scope = scan.scopes.function_at(offset)
        if not scope:
            return set()
        if (scan, scope) not in self._spaces:
            self._spaces[scan, scope] = self.qualifiers_of(scan, scope) or (
                self._declared_qualifiers(scope.name)
                if scope.name
                else self.spaces_at(scan, scope.body.start)
            )
        return self._spaces[scan, scope]

    def _declared_qualifiers(self, name: str) -> set[str]:
        """nvcc gives a definition the qualifiers of its declaration."""
        *owners, last = name.split("::")
        for scan in self._scans(self._in_sight, last):
            for offset in scan.offsets(last):
                head = scan.statements[scan.scopes.statement_start(offset) : offset]
                qualifiers = self.expanded(head) & QUALIFIERS
                if qualifiers and _is_prototype(scan, Span(offset, offset + len(last))):
                    scope = next(scan.scopes.around(offset), None)
                    owner = [scope.name] if scope and scope.kind is Kind.CLASS else []
                    if owner == owners[-1:] or not owner:
                        return qualifiers
        return set()

    def holds(self, scan: Scan, offset: int, depth: int = 0) -> bool:
        macro = scan.macro_at(offset)
        if not macro:
            return not scan.directive_at(offset) and bool(
                self.spaces_at(scan, offset) & _FOR_DEVICE
            )
        if self.expanded(scan.code[macro.body.start : offset]) & _FOR_DEVICE:
            return True
        if macro.name not in self._macro_verdicts and depth < _DEEPEST:
            self._macro_verdicts[macro.name] = False  # ends a macro that names itself
            self._macro_verdicts[macro.name] = any(
                self.holds(user, use, depth + 1)
                for user in self.scans_using(macro.name)
                for use in user.offsets(macro.name)
            )
        return self._macro_verdicts.get(macro.name, False)


def _specifier_macros(scan: Scan) -> Iterator[tuple[str, set[str]]]:
    for macro in scan.macros:
        body = scan.at(macro.body)
        if macro.parameters is None and not any(mark in body for mark in ";{=["):
            yield macro.name, words_in(body)


def _is_prototype(scan: Scan, name: Span) -> bool:
    call = scan.call_after(name.end, templates=False)
    rest = scan.statements[call.close + 1 : call.close + 30] if call else ""
    return rest.replace("const", "").lstrip().startswith(";")


@per_unit
def device_code(unit: Unit) -> DeviceCode:
    return DeviceCode(unit)


def is_device_code(unit: Unit, offset: int) -> bool:
    """In a kernel, in a function or lambda that kernels may call, or in a macro used there."""
    return device_code(unit).holds(unit.scan, offset)


def runs_on_device_alone(unit: Unit, offset: int) -> bool:
    """Device code that is not marked `__host__` too."""
    code = device_code(unit)
    return code.holds(unit.scan, offset) and "__host__" not in code.spaces_at(unit.scan, offset)
