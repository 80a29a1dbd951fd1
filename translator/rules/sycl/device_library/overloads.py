"""Lets a project's overloads of a built-in, such as `atomicMax(float *, float)`, stand beside ours.

CUDA's functions are global, so a using-declaration makes ours global too, and calls stay
unqualified. Ours are templates or take other types, so the project's are never redefinitions.
"""

import re

from translator.frontend.declarations import Declaration, Declares
from translator.rules.common.entries import NO_EQUIVALENT
from translator.rules.common.references import qualifier_before
from translator.rules.sycl.device_library.meanings import builtin_names
from translator.rules.sycl.device_library.programs import Programs
from translator.rules.unit import Unit

_HELPER = re.compile(r"xlate::(\w+)")
_VECTOR = re.compile(r"(?!half)[a-z]+[1-4]")
_FUNCTIONS = (Declares.FUNCTION, Declares.PROTOTYPE)


def apply(unit: Unit, programs: Programs) -> None:
    needed = []
    for name in builtin_names(unit):
        entry = unit.context.vocabulary.tables.names[name]
        helper = _HELPER.fullmatch(entry.to or "")
        # Under any other name, such as `saturate`, a project's function is simply its own.
        if not helper or not (helper[1] == name or name.startswith("atomic")):
            continue
        homes = _files_with_overloads(unit, name)
        offsets = _free_uses(unit, name) if homes else []
        if not offsets:
            continue
        if helper[1] != name:
            _rename(unit, name, helper[1], offsets)
        unit.claimed.update(offsets)
        for header in entry.include:
            unit.include(header, for_offset=offsets[0])
        if unit.path in homes or homes.isdisjoint(unit.context.index.closure(unit.path)):
            needed.append(f"using {helper[0]};")
    lines = [line for line in needed if line not in unit.scan.code]
    if lines and not programs.all_are_cuda:
        lines = ["#ifdef XLATE_RUNTIME", *lines, "#endif"]
    _declare(unit, lines)


def _files_with_overloads(unit: Unit, name: str) -> set[str]:
    declarations = unit.view.declarations.get(name, ())
    return {path for path, each in declarations if _stands_beside_builtin(each)}


def _stands_beside_builtin(declaration: Declaration) -> bool:
    """A global `float3` would clash with CUDA's, so one in an #if is for other compilers."""
    if declaration.kind is Declares.TYPE:
        is_vector = _VECTOR.fullmatch(declaration.name) is not None
        return is_vector and declaration.conditional and not declaration.path
    return declaration.kind in _FUNCTIONS and not declaration.in_class


def _free_uses(unit: Unit, name: str) -> list[int]:
    """All but members, and what a class qualifies."""
    declarations = [each for _, each in unit.view.declarations[name]]
    namespaces = {each.path[-1] for each in declarations if each.path and not each.in_class}
    classes = {each.path[-1] for each in declarations if each.path and each.in_class}
    return [
        offset
        for offset in unit.scan.offsets(name)
        if offset not in unit.claimed
        and not unit.scan.is_member(offset)
        and (
            (qualifier := qualifier_before(unit, offset)) in ("", *namespaces)
            or (qualifier is None and classes.isdisjoint(unit.scan.scopes.path_at(offset)))
        )
    ]


def _rename(unit: Unit, name: str, new_name: str, offsets: list[int]) -> None:
    for offset in offsets:
        unit.replace(offset, offset + len(name), new_name)
    if any(unit.scans_with(new_name)):
        unit.report(
            NO_EQUIVALENT,
            offsets[0],
            f"The project overloads `{name}`, which becomes `{new_name}`, and has something of "
            "that name already. Rename one of the two, and convert again.",
        )


def _declare(unit: Unit, lines: list[str]) -> None:
    """After the directives that open the file, which include what declares the helpers."""
    scan = unit.scan
    is_inside_braces = unit.embedded or unit.path in unit.context.index.nested
    if not lines or is_inside_braces or scan.first_statement == len(scan.code):
        return
    opening = [
        each.end
        for each in scan.directives
        if each.end <= scan.first_statement and not scan.is_conditional(each.end + 1)
    ]
    newline = scan.source.newline
    if opening:
        unit.insert(opening[-1], "".join(newline + line for line in lines))
    else:
        first = min([scan.first_statement, *(each.start for each in scan.directives[:1])])
        unit.insert(scan.code.rfind("\n", 0, first) + 1, "".join(line + newline for line in lines))
