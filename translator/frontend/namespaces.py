"""Namespace definitions, aliases and using-directives."""

from typing import NamedTuple

from translator.core.spans import Span
from translator.frontend.lexer import token_before
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan

_NAME = r"(?:::\s*)?(\w+(?:\s*::\s*\w+)*)"
_NAMESPACE = regex(rf"namespace\s+{_NAME}\s*(?:=\s*{_NAME}\s*)?([;{{])")
_USING = regex(r"using\s+(?:::\s*)?(\w+(?:\s*::\s*\w+)+)\s*;")


class Namespaces(NamedTuple):
    opened: frozenset[str]
    aliases: dict[str, str]  # `namespace cg = cooperative_groups;`
    used: frozenset[str]  # `using namespace cub;`
    imported: frozenset[str]  # `using cub::WarpReduce;`
    # Those of `used` and `imported` that stand only inside functions, with how far each reaches.
    confined: dict[str, list[Span]]
    passed_on: dict[str, str]  # `namespace gpu { using namespace cub; }`

    def is_in_force(self, name: str, offset: int) -> bool:
        reaches = self.confined.get(name)
        return reaches is None or any(start <= offset < end for start, end in reaches)


NO_NAMESPACES = Namespaces(frozenset(), {}, frozenset(), frozenset(), {}, {})


def find_namespaces(scan: Scan) -> Namespaces:
    opened: set[str] = set()
    aliases = {}
    used: dict[str, list[int]] = {}
    imported: dict[str, list[int]] = {}
    for offset in scan.offsets("namespace"):
        if match := _NAMESPACE.match(scan.code, offset):
            name = "".join(match[1].split())
            if match[2]:
                aliases[name] = "".join(match[2].split())
            elif match[3] == "{":
                opened.update(name.split("::"))
            elif token_before(scan.code, offset)[0] == "using":
                used.setdefault(name, []).append(offset)
    for offset in scan.offsets("using"):
        if match := _USING.match(scan.code, offset):
            imported.setdefault("".join(match[1].split()), []).append(offset)
    confined = {
        name: [Span(offset, next(scan.scopes.around(offset)).body.end) for offset in offsets]
        for name, offsets in (used | imported).items()
        if all(map(scan.scopes.function_at, offsets))
    }
    homes = (
        (scan.scopes.path_at(at), name) for name in used.keys() - confined for at in used[name]
    )
    passed_on = {path[-1]: name for path, name in sorted(homes) if path and name != "std"}
    return Namespaces(
        frozenset(opened), aliases, frozenset(used), frozenset(imported), confined, passed_on
    )


def merge_namespaces(own: Namespaces, others: list[Namespaces]) -> Namespaces:
    """What holds in a file, given the others in its sight."""
    others = [each for each in others if each != NO_NAMESPACES]
    used = frozenset().union(*(each.used.difference(each.confined) for each in others))
    imported = frozenset().union(*(each.imported.difference(each.confined) for each in others))
    return Namespaces(
        own.opened.union(*(each.opened for each in others)),
        {name: meaning for each in (*others, own) for name, meaning in each.aliases.items()},
        own.used | used,
        own.imported | imported,
        {name: reaches for name, reaches in own.confined.items() if name not in used | imported},
        {name: inner for each in (*others, own) for name, inner in each.passed_on.items()},
    )
