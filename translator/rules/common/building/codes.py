"""The findings that all kinds of build file share."""

from typing import NamedTuple

from translator.core.findings import Code, Severity

UNSUPPORTED = Code(
    "build-unsupported", Severity.ERROR, "A build step, option or library has no counterpart."
)
GPUS_DROPPED = Code(
    "build-gpus", Severity.WARNING, "A build names NVIDIA's GPUs, and no `--arch` replaces them."
)
CHECK_BY_HAND = Code(
    "build-check",
    Severity.WARNING,
    "A part of a build file is not understood, or may act otherwise.",
)
CHANGED = Code("build-changed", Severity.NOTE, "A build option is dropped or changed, harmlessly.")


class Problem(NamedTuple):
    """A finding that has no place yet."""

    code: Code
    message: str
