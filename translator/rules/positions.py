"""Takes a finding back to its offset and code, for rules that run other rules on a copy."""

from translator.findings import Code, Finding
from translator.frontend.source import Source, readable


def offset_of(finding: Finding, source: Source) -> int:
    *before, line = source.text.split("\n", finding.line)[: finding.line]
    shown = readable(line)
    indent = shown[: finding.column - 1]
    return sum(map(len, before)) + len(before) + len(indent if shown == line else indent.encode())


def code_of(finding: Finding) -> Code:
    return Code(finding.code, finding.severity, "", finding.category)
