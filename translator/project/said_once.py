"""What holds for a whole project is said once, and not in each of its files."""

from collections.abc import Mapping

from translator.core.findings import Finding
from translator.engine import Translation

_MOST_PLACES_LISTED = 8


def _other_build_files(first: Finding, others: list[Finding]) -> str:
    number = len({each.path for each in others} - {first.path})
    return f" The same holds for {number} more build file{'s' * (number > 1)}." * (number > 0)


def _other_places(first: Finding, others: list[Finding]) -> str:
    places = list(dict.fromkeys(f"{each.path}:{each.line}" for each in others))
    more = len(places) - _MOST_PLACES_LISTED
    listed = ", ".join(places[:_MOST_PLACES_LISTED]) + f" and {more} more" * (more > 0)
    return f" Others like it are at {listed}." * bool(places)


# One `--arch` settles every `build-gpus`, and one choice of size every `block-size`.
_ENDINGS = {"build-gpus": _other_build_files, "block-size": _other_places}


def without_repeats(files: Mapping[str, Translation]) -> dict[str, Translation]:
    """Of each such code, only the first finding stays."""
    repeats = sorted(e for file in files.values() for e in file.findings if e.code in _ENDINGS)
    kept = {}
    for code, ending in _ENDINGS.items():
        if found := [each for each in repeats if each.code == code]:
            first, *others = found
            kept[first] = first._replace(message=first.message + ending(first, others))
    changed = {
        path: files[path]._replace(
            findings=tuple(
                kept.get(e, e) for e in files[path].findings if e.code not in _ENDINGS or e in kept
            )
        )
        for path in {each.path for each in repeats}
    }
    return {**files, **changed}
