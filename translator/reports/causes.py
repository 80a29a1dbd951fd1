"""Groups findings by cause: one cause has one remedy, however many names and places it has."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from translator.core.findings import Severity
from translator.reports.model import FindingRecord
from translator.reports.text import counted, subject_of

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

    @property
    def headline(self) -> str:
        """The example's message, worded so that the cause's counts are not read as one name's.

        As `headline` in findings.js, which words what the filters leave.
        """
        message = self.example["message"]
        if self.name and self.other_names:
            others = counted(len(self.other_names), "more name")
            return message.replace(f"`{self.name}`", f"`{self.name}` (and {others})", 1)
        is_uniform = all(each["message"] == message for each in self.findings)
        return message if is_uniform else f"For example: {message}"

    @property
    def libraries(self) -> list[str]:
        """The commonest come first."""
        counts = Counter(each["library"] for each in self.findings)
        return [library for library, _ in counts.most_common()]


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
