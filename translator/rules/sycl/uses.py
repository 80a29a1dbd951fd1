"""Finds the uses of a name that mean some of its declarations outside any function."""

import re
from collections.abc import Iterator

from translator.frontend.declarations import Declaration, find_declarations
from translator.frontend.scan import Scan
from translator.rules.common.references import qualifier_before
from translator.rules.definitions import template_parameters
from translator.rules.unit import Unit

# Declarations, each as its file and the name's offset there.
Places = set[tuple[str, int]]


def uses_of(unit: Unit, name: str, places: Places) -> Iterator[int]:
    scan = unit.scan
    here = find_declarations(scan, name)
    declared = {each.offset for each in here} | {at for path, at in places if path == unit.path}
    hiding = [each.local for each in here if each.local and (unit.path, each.offset) not in places]
    outer = [
        ((other.source.path, each.offset) in places, each)
        for other in unit.scans_with(name)
        for each in (here if other is scan else find_declarations(other, name))
        if not each.local
    ]
    for offset in scan.offsets(name):
        directive, qualifier = scan.directive_at(offset), qualifier_before(unit, offset)
        if offset in declared or scan.is_member(offset) or _is_pasted(scan, offset, name):
            continue
        if directive and directive.kind != "define":
            continue
        if qualifier is None and (
            any(each.start <= offset < each.end for each in hiding)
            or _is_template_parameter(scan, offset, name)
        ):
            continue
        if _means_chosen(scan, offset, qualifier, outer):
            yield offset


def _is_template_parameter(scan: Scan, offset: int, name: str) -> bool:
    if "template" not in scan.words:
        return False
    outermost = scan.brackets.enclosing(offset)
    is_in_head = outermost is not None and scan.code[outermost] != "{"
    start = scan.scopes.statement_start(outermost if is_in_head and outermost else offset)
    declares = re.compile(rf"\btemplate\s*<[^(){{}}]*?\w\s+{name}\s*[,=>]")
    return name in template_parameters(scan, offset) or bool(
        declares.search(scan.statements, start, offset + len(name) + 8)
    )


def _is_pasted(scan: Scan, offset: int, name: str) -> bool:
    before, after = scan.code[max(offset - 8, 0) : offset], scan.code[offset + len(name) :][:8]
    return before.rstrip().endswith("#") or after.lstrip().startswith("##")


def _means_chosen(
    scan: Scan, offset: int, qualifier: str | None, outer: list[tuple[bool, Declaration]]
) -> bool:
    """Of the declarations in namespaces and classes, the innermost around the use wins."""
    if all(is_chosen for is_chosen, _ in outer) and not qualifier:
        return True
    if qualifier is not None:
        path = (qualifier,) if qualifier else ()
        return any(is_chosen and each.path[-1:] == path for is_chosen, each in outer)
    around = scan.scopes.path_at(offset)
    visible = [pair for pair in outer if pair[1].path == around[: len(pair[1].path)]]
    nearest = max(visible, key=lambda pair: (len(pair[1].path), pair[0]), default=None)
    return nearest[0] if nearest else True
