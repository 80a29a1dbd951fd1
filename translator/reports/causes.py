"""Groups findings by cause: one cause has one remedy, however many names and places it has."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from translator.core.findings import Severity
from translator.reports.model import FindingRecord
from translator.reports.text import subject_of

# What varies within a cause: names, as xlate and compilers quote them, and numbers.
_PARTICULARS = re.compile(r"`[^`]*`|(?<!\w)'[^']*'|\d+")


@dataclass(frozen=True)
class Cause:
    id: str  # the same in the next report, so links to it last
    findings: list[FindingRecord]

    @cached_property
    def example(self) -> FindingRecord:
        """The first finding with the message that the most files have."""
        pairs = dict.fromkeys((each["message"], each["path"]) for each in self.findings)
        message = Counter(message for message, _ in pairs).most_common(1)[0][0]
        return next(each for each in self.findings if each["message"] == message)

    @property
    def severity(self) -> str:
        return self.findings[0]["severity"]

    @cached_property
    def paths(self) -> frozenset[str]:
        return frozenset(each["path"] for each in self.findings)

    @property
    def name(self) -> str:
        return subject_of(self.example)

    @cached_property
    def other_names(self) -> list[str]:
        """The commonest come first."""
        names = Counter(map(subject_of, self.findings)).most_common()
        return [name for name, _ in names if name and name != self.name]


def group_by_cause(findings: Iterable[FindingRecord]) -> list[Cause]:
    """The gravest come first, and among those the ones in the most files."""
    groups = defaultdict(list)
    for finding in findings:
        wording = _PARTICULARS.sub("", finding["message"])
        groups[finding["code"], finding["severity"], wording].append(finding)
    causes = [
        Cause(sha256(ascii(key).encode()).hexdigest()[:10], group) for key, group in groups.items()
    ]
    ranks = [str(severity) for severity in Severity]
    return sorted(causes, key=lambda c: (ranks.index(c.severity), -len(c.paths), -len(c.findings)))
