"""The edits and findings that the rules have made for one file so far."""

from translator.core.edits import Edit
from translator.core.findings import Code, Finding
from translator.frontend.source import Source
from translator.rules.context import Context

LONGEST_QUOTED_LINE = 400


class Draft:
    def __init__(self, source: Source, context: Context) -> None:
        self.source = source
        self.path = source.path
        self.context = context
        self.options = context.options
        self.edits: list[Edit] = []
        self.findings: set[Finding] = set()
        self.support: set[str] = set()  # the support files that no include line shows

    def finding(self, code: Code, offset: int, message: str) -> Finding:
        return Finding(
            self.path,
            self.source.line_of(offset),
            self.source.column_of(offset),
            code.name,
            code.severity,
            message,
            code.category,
            self.source.line_text(offset, LONGEST_QUOTED_LINE),
        )
