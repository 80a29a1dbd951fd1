"""The core: bytes in, bytes and findings out. It reads no source file and writes none."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from translator.edits import Applied, apply_edits
from translator.findings import Code, Finding, Severity
from translator.frontend.declarations import Declares
from translator.frontend.files import ProjectFiles
from translator.frontend.index import Included, ProjectIndex, Summary
from translator.frontend.namespaces import find_namespaces
from translator.frontend.pasting import Paste, expand, find_pastes
from translator.frontend.scan import Scan
from translator.frontend.source import Source, suffix_of
from translator.options import Options
from translator.rules.context import Context
from translator.rules.ownership import live_declarations
from translator.rules.regions import Region, Regions
from translator.rules.target import load_target
from translator.rules.unit import run_rules
from translator.tables import load_tables
from translator.tables.vocabulary import Vocabulary, is_branded

EDIT_LOST = Code("edit-lost", Severity.ERROR, "Two edits overlap, and only one could be made.")

_SUPPORT_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<](xlate/[\w./-]+)[">]', re.MULTILINE)


@dataclass(frozen=True)
class Translation:
    path: str
    original: bytes
    data: bytes
    findings: tuple[Finding, ...] = ()
    edit_count: int = 0
    support_headers: frozenset[str] = frozenset()
    _applied: Applied | None = field(default=None, repr=False)

    def original_position(self, line: int, column: int = 1) -> tuple[int, int]:
        """Where a line and byte column of the output, as a compiler counts them, came from."""
        if not self._applied:
            return line, column
        lines_before = self._applied.text.split("\n", line - 1)[: line - 1]
        offset = sum(len(each) + 1 for each in lines_before) + max(column, 1) - 1
        source = Source(self.path, self.original)
        origin = min(self._applied.original_offset(offset), len(source.text))
        return source.line_of(origin), source.column_of(origin)


class Engine:
    """Summarise every file, build the context from the summaries, then translate each file."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.target = load_target(options.target)
        self.vocabulary = Vocabulary(load_tables(options))

    def summarise(self, scan: Scan) -> Summary:
        regions = Regions(scan, self.target)
        watched = sorted(self.vocabulary.watched(scan.words))
        declarations = [each for name in watched for each in live_declarations(scan, regions, name)]
        variables = {each.name for each in declarations if each.kind is Declares.VARIABLE}
        return Summary(
            scan.source.path,
            [
                Included(each.path, each.angled, _is_nested(scan, each.directive.start))
                for each in scan.includes
                if regions.at(each.name.start) is not Region.FOREIGN
            ],
            declarations,
            find_namespaces(scan),
            [paste for paste in find_pastes(scan) if _may_build_vendors_name(paste)],
            self._is_native(scan, regions, scan.words - variables),
        )

    def _is_native(self, scan: Scan, regions: Regions, words: set[str]) -> bool | None:
        names = self.vocabulary.tables.names
        branded = filter(is_branded, words & self.vocabulary.identifiers)
        renamed = (name for name in branded if names[name].to not in (None, name))
        shared_includes = [e.path for e in scan.includes if regions.at(e.name.start) is Region.LIVE]
        entries = ((path, self.vocabulary.header(path)) for path in shared_includes)
        if any(entry and entry.to not in (None, path) for path, entry in entries) or any(
            regions.at(offset) is Region.LIVE and not scan.is_member(offset)
            for offset, _ in scan.find(renamed)
        ):
            return False
        suffix = suffix_of(scan.source.path)
        if suffix == self.target.native_suffix or any(
            map(self.target.native_headers.match, shared_includes)
        ):
            return True
        return None

    def context(
        self,
        summaries: Iterable[Summary],
        read: Callable[[str], Source],
        other_files: Iterable[str] = (),
        outside: Iterable[str] = (),
    ) -> Context:
        index = ProjectIndex(summaries, self.vocabulary.has_header, other_files)
        files = ProjectFiles(read)
        pastes = _follow_pastes(index, files)
        return Context(
            self.options, self.target, self.vocabulary, index, files, pastes, frozenset(outside)
        )

    def translate(self, scan: Scan, context: Context, original: bytes) -> Translation:
        unit = run_rules(scan, context)
        applied = apply_edits(scan.text, unit.edits)
        for edit in applied.lost:
            new = "".join(piece if isinstance(piece, str) else "..." for piece in edit.pieces)
            message = (
                f"This should also change to `{new}`, but another edit covers it. Do it by hand."
            )
            unit.findings.add(unit.finding(EDIT_LOST, edit.start, message))
        uses_support = "xlate/" in applied.text
        return Translation(
            unit.path,
            original,
            scan.source.encode(applied.text) if unit.edits else original,
            tuple(sorted(unit.findings)),
            len(unit.edits) - len(applied.lost),
            frozenset(_SUPPORT_INCLUDE.findall(applied.text) if uses_support else ()),
            applied if unit.edits else None,
        )

    def translate_alone(self, path: str, data: bytes) -> Translation:
        """Translate one buffer with no project around it."""
        scan = Scan(Source(path, data))
        context = self.context([self.summarise(scan)], lambda _: scan.source)
        return self.translate(scan, context, data)


def _is_nested(scan: Scan, offset: int) -> bool:
    """Whether a directive stands inside braces."""
    return scan.first_statement < offset and scan.brackets.enclosing(offset) is not None


def _may_build_vendors_name(paste: Paste) -> bool:
    head = paste.pieces[0]
    return head.is_parameter or is_branded(head.text) or head.text.startswith(("__", "make_"))


def _follow_pastes(index: ProjectIndex, files: ProjectFiles) -> dict[tuple[str, int], list[Paste]]:
    def scans_using(paste: Paste) -> Iterator[Scan]:
        in_sight = set().union(*map(index.closure, index.roots(paste.site.path)))
        return filter(None, (files.scan_if_has(path, paste.macro) for path in sorted(in_sight)))

    uses: dict[tuple[str, int], list[Paste]] = defaultdict(list)
    for summary in index.summaries.values():
        for paste in summary.pastes:
            for use in expand(paste, scans_using):
                head = use.pieces[0]
                if not head.is_parameter and len(use.pieces) > 1 and _may_build_vendors_name(use):
                    uses[head.path, head.offset].append(use)
    return uses
