"""Finds the files whose device code must be linked with that of other files."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from translator.frontend.scan import Scan
from translator.rules.common.building.projects import once_per_project, text_of
from translator.rules.context import Context

_QUALIFIERS = ("__device__", "__constant__", "__managed__")
_QUALIFYING_MACRO = re.compile(r"#[ \t]*define[ \t]+(\w+)[ \t]+[\w \t]*\b__device__\b")
_ATTRIBUTE = re.compile(r"\b(?:__\w+__|alignas)\s*\((?:[^()]|\([^()]*\))*\)")
_FUNCTION = re.compile(r"(operator\s*(?:\(\s*\)|[^\s(]+)|~?\w+)\s*(?:<[^()]*>\s*)?\(")
_VARIABLE = re.compile(r"(\w+)\s*(?:\[[^\]]*\]\s*)*(?:[=,]|$)")
_END = re.compile(r"[;{]")
_SPECIAL = re.compile(r"=\s*(?:default|delete|0)\s*$")


class _Symbols(NamedTuple):
    declared: Counter[str]  # by name and number of parameters, the number of different prototypes
    defined: Counter[str]


@once_per_project
def files_sharing_device_symbols(context: Context) -> frozenset[str]:
    """The units that lack the definition of a device symbol, and the files that have it."""
    index = context.index
    texts = ((path, text_of(context, path)) for path in index.summaries)
    macros = {name for _, text in texts for name in _QUALIFYING_MACRO.findall(text)}
    marks = {*_QUALIFIERS, *macros}
    symbols = {
        path: _symbols(context.files.scan(path), marks)
        for path in index.summaries
        if any(map(text_of(context, path).__contains__, marks))
    }
    sharing = set()
    for unit in (path for path in index.summaries if not index.includers(path)):
        in_sight = index.closure(unit)
        own = [symbols[path] for path in in_sight if path in symbols]
        declared = sum((each.declared for each in own), Counter[str]())
        missing = declared - sum((each.defined for each in own), Counter[str]())
        others = symbols.keys() - in_sight if missing else ()
        if definers := {path for path in others if missing.keys() & symbols[path].defined.keys()}:
            sharing |= {unit, *definers}
    return frozenset(sharing)


def _symbols(scan: Scan, marks: set[str]) -> _Symbols:
    symbols = _Symbols(Counter(), Counter())
    for head, has_body in set(_declarations(scan, marks)):
        if function := _FUNCTION.search(head.partition("=")[0] if "operator" not in head else head):
            if not _SPECIAL.search(head):
                key = f"{function[1]}/{_count_parameters(head[function.end() :])}"
                (symbols.defined if has_body else symbols.declared)[key] += 1
        elif "__shared__" not in head:
            is_extern = re.search(r"\bextern\b", head) and "=" not in head
            (symbols.declared if is_extern else symbols.defined).update(_VARIABLE.findall(head))
    return symbols


def _count_parameters(rest: str) -> int:
    """`rest` follows the bracket that opens them."""
    nested = re.compile(r"\([^()]*\)|<[^<>()]*>")
    while nested.search(rest):
        rest = nested.sub("", rest)
    parameters = rest.partition(")")[0].strip()
    return 0 if parameters in ("", "void") else parameters.count(",") + 1


def _declarations(scan: Scan, marks: set[str]) -> Iterator[tuple[str, bool]]:
    """The head of each declaration that has a mark, and whether a brace follows it."""
    code = scan.statements
    for offset, _ in scan.find(marks):
        if not code[offset].isspace() and (end := _END.search(code, offset)):
            head = code[scan.scopes.statement_start(offset) : end.start()]
            yield " ".join(_ATTRIBUTE.sub(" ", head).split()), end[0] == "{"
