"""The core: bytes in, bytes and findings out. It reads no source file and writes none."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from translator.core.edits import EDIT_LOST, Applied, Change, apply_edits
from translator.core.findings import Finding, Severity
from translator.core.options import Options
from translator.core.spans import Span
from translator.finishing.kept_comments import with_comments_kept
from translator.frontend.files import ProjectFiles
from translator.frontend.index import ProjectIndex, Summary
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan
from translator.frontend.source import Source
from translator.model.summaries import follow_pastes, summarise
from translator.rules.context import Context
from translator.rules.draft import Draft
from translator.rules.rule import load_target
from translator.rules.script import is_script, run_script_rules
from translator.rules.unit import Unit, run_rules
from translator.tables import load_tables
from translator.tables.vocabulary import Vocabulary

_SUPPRESSION = regex(r"xlate:(?!:)")
_SUPPORT_INCLUDE = regex(r'\n[ \t]*#[ \t]*include[ \t]*["<](xlate/[\w./-]+)[">]')


class Translation(NamedTuple):
    path: str
    original: bytes
    data: bytes
    findings: tuple[Finding, ...] = ()
    edit_count: int = 0
    support_headers: frozenset[str] = frozenset()
    new_path: str | None = None  # if the target needs another name
    applied: Applied | None = None

    @property
    def output_path(self) -> str:
        return self.new_path or self.path

    def changes(self) -> list[Change]:
        """The edits, flat and in order. Offsets index `Source(path, original).text`."""
        if not self.applied:
            return []
        return self.applied.changes(len(Source(self.path, self.original).text))

    def original_position(self, line: int, column: int = 1) -> tuple[int, int]:
        """Where a line and byte column of the output, as a compiler counts them, came from."""
        if not self.applied:
            return line, column
        lines_before = self.applied.text.split("\n", line - 1)[: line - 1]
        offset = sum(len(each) + 1 for each in lines_before) + max(column, 1) - 1
        source = Source(self.path, self.original)
        origin = min(self.applied.original_offset(offset), len(source.text))
        return source.line_of(origin), source.column_of(origin)


class Engine:
    """Summarise every file, build the context from the summaries, then translate each file."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.target = load_target(options.target)
        self.vocabulary = Vocabulary(load_tables(options))

    def summarise(self, scan: Scan) -> Summary:
        return summarise(scan, self.target, self.vocabulary)

    def context(
        self,
        summaries: Iterable[Summary],
        read: Callable[[str], Source],
        other_files: Iterable[str] = (),
        outside: Iterable[str] = (),
        root: Path | None = None,
    ) -> Context:
        """`other_files` are not translated, but may be included. `outside` are not written."""
        other_files, outside = frozenset(other_files), frozenset(outside)
        index = ProjectIndex(summaries, self.vocabulary.has_header, other_files)
        files = ProjectFiles(read)
        return Context(
            self.options,
            self.target,
            self.vocabulary,
            index,
            files,
            follow_pastes(index, files),
            outside,
            self.target.new_paths(index, index.summaries.keys() - other_files - outside),
            root,
        )

    def translate(
        self, scan: Scan, context: Context, original: bytes, only: Span | None = None
    ) -> Translation:
        """`only` limits the edits to those that touch one construct, and the includes for it."""
        if self.options.target == "triton":
            from translator.rules.triton.cpp_files import left_alone

            return _finish(left_alone(scan, context), original)
        unit = run_rules(scan, context)
        if any(each.severity is Severity.ERROR for each in unit.findings):
            from translator.finishing.optional_code import excuse_optional_code

            excuse_optional_code(unit)
        if only:
            from translator.finishing.protection import keep_only

            keep_only(unit, only)
        return _finish(unit, original)

    def translate_script(
        self,
        source: Source,
        context: Context,
        original: bytes,
        support_headers: Mapping[str, frozenset[str]],
    ) -> Translation:
        """A build file or Python file. The last argument has the headers that each source needs."""
        return _finish(run_script_rules(source, context, support_headers), original)

    def translate_alone(self, path: str, data: bytes) -> Translation:
        """Translate one buffer with no project around it."""
        source = Source(path, data)
        if is_script(path, self.options):
            return self.translate_script(source, self.context([], lambda _: source), data, {})
        scan = Scan(source)
        return self.translate(scan, self.context([self.summarise(scan)], lambda _: source), data)


def _finish(draft: Draft, original: bytes) -> Translation:
    suppressions = None
    if "xlate:" in draft.source.text and _SUPPRESSION.search(draft.source.text):
        from translator.finishing.suppressions import Suppressions

        suppressions = Suppressions(draft)
        suppressions.protect()
    edits = with_comments_kept(draft.scan, draft.edits) if isinstance(draft, Unit) else draft.edits
    applied = apply_edits(draft.source.text, edits)
    for edit in applied.lost:
        new = "".join(piece if isinstance(piece, str) else "..." for piece in edit.pieces)
        message = f"This should also change to `{new}`, but another edit covers it. Do it by hand."
        draft.findings.add(draft.finding(EDIT_LOST, edit.start, message))
    if draft.options.strict:
        from translator.finishing.strict import report_edits

        report_edits(draft)
    if suppressions:
        suppressions.silence()
    text = applied.text
    return Translation(
        draft.path,
        original,
        draft.source.encode(text) if draft.edits else original,
        tuple(sorted(each for each in draft.findings if each.code not in draft.options.ignore)),
        len(draft.edits) - len(applied.lost),
        frozenset(_SUPPORT_INCLUDE.findall(f"\n{text}") if "xlate/" in text else ())
        | draft.support,
        draft.context.new_paths.get(draft.path),
        applied if draft.edits else None,
    )
