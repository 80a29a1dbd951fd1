"""The mapping tables, as the rules see them. docs/extending.md describes the YAML."""

from collections.abc import Mapping
from typing import NamedTuple

from translator.core.options import Version


class Entry(NamedTuple):
    """What becomes of one name or header."""

    library: str
    to: str | None = None  # None: no equivalent, so it is left as it is and reported
    advice: str = ""  # the way out, or the reason, when there is no equivalent
    since: Version | None = None  # the first ROCm that has `to`
    until: Version | None = None  # the first ROCm that no longer has it
    # Templates for calls, by argument count; -1 is any count. `{0}` is the first argument, and
    # `{1...}` the second and all after it.
    calls: tuple[tuple[int, str], ...] = ()
    include: tuple[str, ...] = ()  # headers that the new text needs
    define: tuple[str, ...] = ()  # of a header: macros to define before it is included
    differs: str = ""  # renamed, but the arguments must be changed by hand: an error
    warning: str = ""  # renamed, but it may behave differently
    note: str = ""
    feature: str = ""  # the NVIDIA-only feature that this belongs to, such as "CUTLASS"
    unconfirmed: bool = False  # no available header could confirm `to`
    legacy: bool = False  # never the first choice when translating back to CUDA


class Tables(NamedTuple):
    # Keys are identifiers, or qualified names such as `thrust::cuda` and `cub::WarpReduce`.
    names: Mapping[str, Entry]
    # Keys are paths as written in an #include. One that ends in `/` stands for all below it, and
    # the rest of the path is appended to a `to` that ends in `/`. A `to` of "" drops the include.
    headers: Mapping[str, Entry]
    # Regular expressions for whole identifiers that are plainly NVIDIA's, each with the entry
    # (`to` is None) for a match that is not in `names`.
    patterns: tuple[tuple[str, Entry], ...]
