"""The tables for the way back, worked out from those that lead from CUDA to HIP."""

import re
from collections.abc import Iterator, Mapping

from translator.tables.model import Entry, Tables

_NAME = re.compile(r"[A-Za-z_]\w*(?:::\w+)*")
_AMDS_SPELLING = re.compile(r"hip|roc|miopen|rccl", re.IGNORECASE)


def reverse_tables(forward: Tables) -> Tables:
    """What HIP has and no CUDA name leads to is in `mappings/cuda/`, which is laid over this."""
    names = {}
    for hip, (cuda, entry) in first_choices(forward.names).items():
        if _NAME.fullmatch(hip):
            is_namespace = cuda.endswith("::")
            names[hip + "::" * is_namespace] = _reversed(cuda.removesuffix("::"), entry)
    headers = {
        hip: Entry(entry.library, cuda)
        for hip, (cuda, entry) in first_choices(forward.headers).items()
    }
    return Tables(names, headers, ())


def first_choices(forward: Mapping[str, Entry]) -> dict[str, tuple[str, Entry]]:
    """For each of HIP's own names, the CUDA name to go back to, with its forward entry."""
    chosen: dict[str, tuple[str, Entry]] = {}
    for hip, cuda, entry in _renames(forward):
        if hip not in chosen or _rank(entry) < _rank(chosen[hip][1]):
            chosen[hip] = cuda, entry
    return chosen


def _renames(forward: Mapping[str, Entry]) -> Iterator[tuple[str, str, Entry]]:
    for cuda, entry in forward.items():
        hip = entry.to
        # The support headers work on NVIDIA, and a name that CUDA has too needs no way back.
        # Only a stand-in, which is CUDA's name after a prefix, is for AMD alone.
        is_portable = hip and hip[:5].lower() == "xlate" and hip[len("xlate_") :] != cuda
        if not hip or hip in forward or is_portable:
            continue
        # `cuuint32_t` became `uint32_t`, which is nobody's.
        if not entry.legacy or _AMDS_SPELLING.search(hip):
            yield hip, cuda, entry


def _rank(entry: Entry) -> tuple[bool, bool]:
    return entry.legacy, entry.library == "driver"


def _reversed(cuda: str, entry: Entry) -> Entry:
    return Entry(
        entry.library,
        cuda,
        include=("cuda.h",) if entry.library == "driver" else (),
        differs=entry.differs and f"The two are not used alike. Of HIP's: {entry.differs}",
        warning=entry.warning and f"The two do not behave alike. On AMD: {entry.warning}",
    )
