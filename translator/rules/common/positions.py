"""Takes a finding back to its offset and code, for rules that run other rules on a copy."""

from translator.core.findings import Code, Finding
from translator.frontend.source import Source


def offset_of(finding: Finding, source: Source) -> int:
    return source.offset_at(finding.line, finding.column)


def code_of(finding: Finding) -> Code:
    return Code(finding.code, finding.severity, "", finding.category)
