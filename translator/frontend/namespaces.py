"""Namespace definitions, aliases and using-directives."""

import re
from typing import NamedTuple

from translator.frontend.lexer import token_before
from translator.frontend.scan import Scan

_NAME = r"(?:::\s*)?(\w+(?:\s*::\s*\w+)*)"
_NAMESPACE = re.compile(rf"namespace\s+{_NAME}\s*(?:=\s*{_NAME}\s*)?([;{{])")
_USING = re.compile(r"using\s+(?:::\s*)?(\w+(?:\s*::\s*\w+)+)\s*;")


class Namespaces(NamedTuple):
    opened: frozenset[str]
    aliases: dict[str, str]  # `namespace cg = cooperative_groups;`
    used: frozenset[str]  # `using namespace cub;`
    imported: frozenset[str]  # `using cub::WarpReduce;`


def find_namespaces(scan: Scan) -> Namespaces:
    opened, used, imported = set(), set(), set()
    aliases = {}
    for offset in scan.offsets("namespace"):
        if match := _NAMESPACE.match(scan.code, offset):
            name = "".join(match[1].split())
            if match[2]:
                aliases[name] = "".join(match[2].split())
            elif match[3] == "{":
                opened.update(name.split("::"))
            elif token_before(scan.code, offset)[0] == "using":
                used.add(name)
    for offset in scan.offsets("using"):
        if match := _USING.match(scan.code, offset):
            imported.add("".join(match[1].split()))
    return Namespaces(frozenset(opened), aliases, frozenset(used), frozenset(imported))


def merge_namespaces(parts: list[Namespaces]) -> Namespaces:
    return Namespaces(
        frozenset().union(*(part.opened for part in parts)),
        {name: meaning for part in parts for name, meaning in part.aliases.items()},
        frozenset().union(*(part.used for part in parts)),
        frozenset().union(*(part.imported for part in parts)),
    )
