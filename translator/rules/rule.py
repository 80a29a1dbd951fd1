"""How a rule declares itself, and how a target's rules are found."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from translator.core.findings import Code
from translator.model.target import Target

if TYPE_CHECKING:
    from translator.rules.unit import Unit

_SHARED = ("typed", "pasted_names", "includes", "names", "prologue", "constructs")
_FOR_CLANG = (
    "variable_arrays",
    "dialect",
    "unset_values",
    "wide_shifts",
    "tested_names",
    "only_named",
    "limits",
    "copied_headers",
    "library_values",
)


class Phase(IntEnum):
    """A rule may rely on what earlier phases did. Within a phase, the order must not matter."""

    CLAIM = 0  # keeps names from the later phases
    REWRITE = 1
    RENAME = 2  # the tables
    INCLUDES = 3
    SUMMARY = 4  # joins findings


class Rule(NamedTuple):
    run: Callable[[Unit], None]
    phase: Phase
    # It runs on a file that has one of these, itself or through a macro. With none, on every file.
    words: frozenset[str]
    codes: tuple[Code, ...]  # all that it reports


def rule(
    *, words: Iterable[str] = (), phase: Phase = Phase.REWRITE, codes: Iterable[Code] = ()
) -> Callable[[Callable[[Unit], None]], Rule]:
    return lambda run: Rule(run, phase, frozenset(words), tuple(codes))


def load_target(name: str) -> Target:
    if name == "triton":  # which edits no C++, so any target will do for reading it
        name = "hip"
    target: Target = importlib.import_module(f"translator.rules.{name}").TARGET
    return target


@cache
def rules_of(target: str) -> list[Rule]:
    """Those that a module in the target's folder holds or imports, and the shared ones."""
    # pkgutil would do this too, but loads `inspect` for it, which is slow.
    entries = (Path(__file__).parent / target).iterdir()
    stems = (
        each.stem for each in entries if each.suffix == ".py" or (each / "__init__.py").exists()
    )
    own = sorted(f"{target}.{stem}" for stem in stems if stem.isidentifier() and stem != "__init__")
    shared = (*_SHARED, *(_FOR_CLANG if target != "cuda" else ()))
    found: list[Rule] = []
    for name in [*own, *(f"common.{each}" for each in shared)]:
        module = importlib.import_module(f"translator.rules.{name}")
        found += (each for each in vars(module).values() if isinstance(each, Rule))
    return sorted(dict.fromkeys(found), key=lambda each: each.phase)
