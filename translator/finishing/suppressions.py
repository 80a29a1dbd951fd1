"""`xlate: ignore[code]` silences a line. `xlate: off` and `on` protect a region."""

from collections import defaultdict
from collections.abc import Iterator

from translator.core.edits import EDIT_LOST
from translator.core.errors import did_you_mean
from translator.core.findings import Code, Finding, Severity
from translator.core.spans import Span, Spans
from translator.finishing.comments import (
    Instruction,
    instructions_in_script,
    instructions_in_source,
)
from translator.finishing.protection import lift_includes, protect
from translator.finishing.strict import CUDA_ONLY
from translator.rules.draft import Draft
from translator.rules.unit import Unit

UNUSED_SUPPRESSION = Code(
    "unused-suppression", Severity.WARNING, "A comment silences nothing, or names an unknown code."
)

_ANY = ""


class Suppressions:
    """Call `protect` before the draft's edits are applied, and `silence` after."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        if isinstance(draft, Unit):
            self._instructions = instructions_in_source(draft.scan)
        else:
            self._instructions = instructions_in_script(draft.path, draft.source.plain_text)
        self._ignores = [each for each in self._instructions if not each.switch]
        self._regions = dict(self._protected_regions())
        self._used: set[tuple[int, str]] = set()  # an instruction's offset, and one of its codes
        self._dropped: list[int] = []  # where an edit or a finding was dropped

    def _protected_regions(self) -> Iterator[tuple[int, Span]]:
        start = None
        for each in self._instructions:
            if each.switch == "off" and start is None:
                start = each.offset
            elif each.switch == "on" and start is not None:
                yield start, Span(start, each.offset)
                start = None
        if start is not None:
            yield start, Span(start, len(self._draft.source.text))

    def protect(self) -> None:
        draft = self._draft
        spans = list(self._regions.values())
        if draft.options.strict:
            # What `check --fix` is told to accept, it must not translate either.
            spans += (each.line for each in self._ignores if self._covers(each, CUDA_ONLY.name))
        inside = Spans(spans)
        for edit in protect(draft, spans) if spans else ():
            self._dropped.append(edit.start)
            if not inside.holds(edit.start):
                message = "This is left as it is, since a part of it is protected by a comment."
                draft.findings.add(draft.finding(EDIT_LOST, edit.start, message))
        if isinstance(draft, Unit):
            above = (Span(each.offset, each.line.start) for each in self._ignores)
            leading = (each for each in above if each.start < each.end)
            lift_includes(draft, [*self._regions.values(), *leading])

    def silence(self) -> None:
        draft, source = self._draft, self._draft.source
        by_line = defaultdict(list)
        for each in self._ignores:
            for line in range(source.line_of(each.line.start), source.line_of(each.line.end) + 1):
                by_line[line].append(each)
        regions = [
            (start, self._position(start), self._position(end))
            for start, end in self._regions.values()
        ]

        def is_silenced(finding: Finding) -> bool:
            place = finding.line, finding.column
            users = [(start, _ANY) for start, first, last in regions if first <= place < last]
            users += [
                (each.offset, finding.code if each.codes else _ANY)
                for each in by_line[finding.line]
                if self._covers(each, finding.code)
            ]
            self._used.update(users)
            return bool(users)

        draft.findings = {each for each in draft.findings if not is_silenced(each)}
        if draft.options.unused_suppressions:
            for offset, message in self._unused():
                draft.findings.add(draft.finding(UNUSED_SUPPRESSION, offset, message))

    def _position(self, offset: int) -> tuple[int, int]:
        return self._draft.source.line_of(offset), self._draft.source.column_of(offset)

    @staticmethod
    def _covers(instruction: Instruction, code: str) -> bool:
        return not instruction.codes or code in instruction.codes

    def _has_dropped(self, span: Span) -> bool:
        return any(span.start <= offset <= span.end for offset in self._dropped)

    def _unused(self) -> Iterator[tuple[int, str]]:
        ends = {span.end for span in self._regions.values()}
        for each in self._instructions:
            region = self._regions.get(each.offset)
            if each.switch == "on" and each.offset not in ends:
                yield each.offset, "This `xlate: on` follows no `xlate: off`. Remove it."
            elif each.switch == "off" and not region:
                yield each.offset, "xlate is off here already. Remove this `xlate: off`."
            elif region and (each.offset, _ANY) not in self._used and not self._has_dropped(region):
                yield each.offset, "Nothing in this region needs protecting. Remove `xlate: off`."
            elif not each.switch:
                messages = (self._complaint(each, code) for code in each.codes or [_ANY])
                yield from ((each.offset, message) for message in messages if message)

    def _complaint(self, instruction: Instruction, code: str) -> str | None:
        from translator.explaining.codes import RETIRED, all_codes, is_code

        if (instruction.offset, code) in self._used or code in RETIRED:
            return None
        if code in (_ANY, CUDA_ONLY.name) and self._has_dropped(instruction.line):
            return None
        if code == CUDA_ONLY.name and not self._draft.options.strict:
            return None
        if code and not is_code(code):
            return f"There is no code `{code}`{did_you_mean(code, all_codes()) or '.'}"
        what = f"`{code}` is not" if code else "Nothing is"
        return f"{what} reported on this line. Remove the suppression."
