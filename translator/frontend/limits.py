"""The largest input that xlate takes. Below these, time and memory grow in step with it."""

from translator.frontend.source import NotTextError

LARGEST_FILE = 32 * 2**20
DEEPEST_BRACKETS = 1000  # clang stops at 256
DEEPEST_CONDITIONS = 256  # as many `#if` as the C++ standard asks of a compiler


class LimitError(NotTextError):
    """The text is past what any real source code needs."""


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise LimitError(f"it is larger than {LARGEST_FILE // 2**20} MiB")


def too_deep(what: str, limit: int) -> LimitError:
    return LimitError(f"its {what} nest more than {limit:,} deep")
