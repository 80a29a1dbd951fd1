"""What the engine needs to know about a target. Each `rules/<target>/` has one, as `TARGET`."""

import re
from collections.abc import Callable, Mapping, Set
from typing import Any, NamedTuple

from translator.frontend.conditions import Macros
from translator.frontend.index import ProjectIndex
from translator.frontend.scan import Scan


class Target(NamedTuple):
    title: str  # "HIP"
    runtime_header: str
    # A file is written for the target already if it has this suffix or includes such a header.
    native_suffix: str
    native_headers: re.Pattern[str]
    # Macros that only the target's compiler defines, and a project's own switches for the target.
    compiler_macros: re.Pattern[str]
    switch_macros: re.Pattern[str]
    # The macros as the source's compiler and as the target's compiler define them.
    source_macros: Macros
    target_macros: Macros
    # What a file's guards come to once they are translated: one answer for each compiler pass.
    # The second argument gives the values of the project's own macros.
    translated_passes: Callable[[Scan, Macros], list[Macros]]
    # The highest value that `__CUDA_ARCH__` may be settled at, given the rules' context.
    arch_ceiling: Callable[[Any, Scan, Macros], int | None] = lambda *_: None
    # New names for those of the translated sources that need one.
    new_paths: Callable[[ProjectIndex, Set[str]], Mapping[str, str]] = lambda _index, _paths: {}
    # What a file's summary lists as its imports, if the target has to know.
    imports: Callable[[Scan], tuple[str, ...]] = lambda _: ()
    # Pastes, spelled with `##` between their pieces, that work as they are.
    kept_pastes: re.Pattern[str] | None = None
    # If the runtime's header is one of ours: the standard header that goes with it, the macro that
    # says a compiler can read them, and what in a file's edits shows that the file needs them.
    standard_header: str = ""
    language_macro: str = ""
    runtime_names: re.Pattern[str] | None = None
    # Whether the target's compiler includes the runtime's header by itself.
    implies_runtime: bool = False
    # What the output must be compiled with, beside the project's own flags and xlate/flags.
    compile_flags: tuple[str, ...] = ()
