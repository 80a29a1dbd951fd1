"""Sorts a tree's units into programs, one for each `main`."""

import posixpath
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from translator.frontend.lexer import token_after
from translator.frontend.scan import Scan
from translator.frontend.source import Source
from translator.verify.processes import run_tool
from translator.verify.workspace import Workspace


class Symbols(NamedTuple):
    defined: frozenset[str]  # without inline functions and templates, which may be repeated
    offered: frozenset[str]  # with them
    needed: frozenset[str]


class Program(NamedTuple):
    main: str
    units: tuple[str, ...]


def symbols_of_object(path: Path) -> Symbols | None:
    nm = shutil.which("nm") or shutil.which("llvm-nm")
    done = run_tool([nm, "-P", "-g", path]) if nm else None
    if not done or done.status:
        return None
    rows = [words[:2] for words in map(str.split, done.stdout.splitlines()) if len(words) > 1]
    return Symbols(
        frozenset(name for name, kind in rows if kind in "TDBRGS"),
        frozenset(name for name, kind in rows if kind not in "Uvw"),
        frozenset(name for name, kind in rows if kind == "U"),
    )


def symbols_of_source(workspace: Workspace, unit: str) -> Symbols:
    """Without an object, all that can be told is whether there is a `main`."""
    return _symbols_of_scans(workspace.scans_seen_by([unit]))


def symbols_of_text(preprocessed: str) -> Symbols:
    return _symbols_of_scans([Scan(Source("unit.cpp", preprocessed.encode("latin-1")))])


def has_conditional_main(workspace: Workspace, unit: str) -> bool:
    """Such as a library's self-test. Only a preprocessor can tell whether it is compiled."""
    return any(
        scan.is_conditional(offset)
        for scan in workspace.scans_seen_by([unit])
        for offset in _mains(scan)
    )


def _symbols_of_scans(scans: Iterable[Scan]) -> Symbols:
    names = frozenset("main" for scan in scans for _ in _mains(scan))
    return Symbols(names, names, frozenset())


def _mains(scan: Scan) -> Iterator[int]:
    for offset in scan.offsets("main"):
        call = scan.call_after(offset + len("main"), templates=False)
        is_global = call and not any(scope.name for scope in scan.scopes.around(offset))
        if call and is_global and token_after(scan.statements, call.close + 1)[0] in ("{", "try"):
            yield offset


def find_programs(symbols: Mapping[str, Symbols]) -> list[Program]:
    """A program has the units that its `main` needs, and those near it that clash with none.

    The second kind matters: a unit may hold only device code, or register itself when it starts.
    """
    mains = [unit for unit in symbols if "main" in symbols[unit].defined]
    others = [unit for unit in symbols if unit not in mains]
    programs = []
    for main in mains:
        candidates = sorted(others, key=lambda unit: -_nearness(unit, main))
        units = _with_needs([main], candidates, symbols)
        of_other_mains = {name for each in mains for name in symbols[each].defined}
        of_other_mains -= symbols[main].defined
        for unit in candidates:
            if unit in units or any(_nearness(unit, m) > _nearness(unit, main) for m in mains):
                continue
            added = _with_needs([*units, unit], candidates, symbols)[len(units) :]
            taken = {name for each in units for name in symbols[each].defined}
            if not any(
                symbols[each].defined & taken or (symbols[each].needed & of_other_mains) - taken
                for each in added
            ):
                units += added
        programs.append(Program(main, tuple(units)))
    return programs


def _nearness(unit: str, main: str) -> int:
    shared = posixpath.commonpath([posixpath.dirname(unit), posixpath.dirname(main)])
    return shared.count("/") + bool(shared)


def _with_needs(
    units: list[str], candidates: list[str], symbols: Mapping[str, Symbols]
) -> list[str]:
    units = list(units)
    while True:
        needed = {name for unit in units for name in symbols[unit].needed}
        needed -= {name for unit in units for name in symbols[unit].offered}
        provider = next((each for each in candidates if symbols[each].offered & needed), None)
        if provider is None:
            return units
        units.append(provider)
