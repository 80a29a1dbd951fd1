"""What holds for a whole project's build is said once, and not in each of its files."""

from collections.abc import Sequence

from translator.core.findings import Finding
from translator.rules.common.building.codes import GPUS_DROPPED


def without_repeats(by_file: Sequence[Sequence[Finding]]) -> list[tuple[Finding, ...]]:
    """Each file's findings. One `--arch` settles every `build-gpus`, so only the first stays."""
    repeats = [each for findings in by_file for each in findings if each.code == GPUS_DROPPED.name]
    kept = {}
    if repeats:
        first, others = repeats[0], len({each.path for each in repeats}) - 1
        more = f" The same holds for {others} more build file{'s' * (others > 1)}." * (others > 0)
        kept[first] = first._replace(message=first.message + more)
    return [
        tuple(kept.get(f, f) for f in findings if f.code != GPUS_DROPPED.name or f in kept)
        for findings in by_file
    ]
