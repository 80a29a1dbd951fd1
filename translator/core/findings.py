"""What xlate tells its user about a place in their code."""

from enum import StrEnum
from typing import NamedTuple


class Severity(StrEnum):
    ERROR = "error"  # not translated: the output will not build or work
    WARNING = "warning"  # translated, but may behave differently
    NOTE = "note"  # needs no action to be correct


class Category(StrEnum):
    CORRECTNESS = "correctness"
    PERFORMANCE = "performance"


class Code(NamedTuple):
    """A kind of finding. Declare it beside the rule that raises it; its name never changes."""

    name: str
    severity: Severity
    summary: str
    category: Category = Category.CORRECTNESS


class Finding(NamedTuple):
    """Lines and columns count from 1, in the original file; columns count characters."""

    path: str
    line: int
    column: int
    code: str
    severity: Severity
    message: str
    category: Category = Category.CORRECTNESS
    source_line: str = ""


def file_finding(code: Code, path: str, message: str) -> Finding:
    """A finding about a file as a whole."""
    return Finding(path, 1, 1, code.name, code.severity, message, code.category)
