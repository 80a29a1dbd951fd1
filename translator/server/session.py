"""The open documents and their projects: diagnostics, and what a hover shows."""

import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types

from translator.checking import names, neighbours
from translator.checking.trees import by_targets
from translator.checking.workspace import Workspace
from translator.configuration import Configuration
from translator.core.errors import XlateError
from translator.core.findings import Finding, Severity
from translator.core.spans import Span
from translator.engine import Translation
from translator.frontend.scan import Scan
from translator.frontend.source import NotTextError, Source
from translator.server.documents import Document

SOURCE = "xlate"

_SEVERITIES = {
    Severity.ERROR: types.DiagnosticSeverity.Error,
    Severity.WARNING: types.DiagnosticSeverity.Warning,
    Severity.NOTE: types.DiagnosticSeverity.Information,
}
# What a diagnostic underlines, from the place of its finding.
_CONSTRUCT = re.compile(r'<[\w./+-]+>|"[^"\r\n]*"|<<<|#?[ \t]*\w+(?:::\w+)*|[^\r\n]?')
_NAME = re.compile(r"<<<|>>>|\w+(?:::\w+)*")


class Place(NamedTuple):
    """A document within its project."""

    document: Document
    configuration: Configuration
    workspace: Workspace
    targets: list[str]  # none, if the document is not checked


class Session:
    def __init__(self, configure: Callable[[Path], Configuration]) -> None:
        self.documents: dict[str, Document] = {}
        # By document: the support headers that its offered actions need, each with its target.
        self.promised_headers: dict[str, dict[str, str]] = defaultdict(dict)
        self._configure = configure
        self._workspaces: dict[tuple[Path, Path], Workspace] = {}

    def place(self, document: Document) -> Place:
        """The configuration is read each time, which is how a change in it is noticed."""
        folder = document.path.parent
        configuration = self._configure(folder)
        project = neighbours.project_folder(folder, configuration.path)
        project = project or neighbours.likely_project_folder(folder)
        folders = neighbours.support_folder(folder, project) or project, project
        workspace = self._workspaces.get(folders) or Workspace(*folders)
        self._workspaces[folders] = workspace
        targets = list(filter(document.is_checked, configuration.targets or ["hip"]))
        if targets and workspace.is_excluded(document.path, configuration):
            targets = []
        return Place(document, configuration, workspace, targets)

    def translate(self, place: Place, target: str, only: Span | None = None) -> Translation:
        buffers = {each.path: each.data for each in self.documents.values() if each.is_file}
        buffers[place.document.path] = place.document.data
        options = place.configuration.for_checking(place.configuration.options(target))
        return place.workspace.translate(place.document.path, buffers, options, only)

    def diagnostics(self, document: Document) -> list[types.Diagnostic]:
        try:
            place = self.place(document)
            found = {
                each: place.workspace.reported(
                    self.translate(place, each), place.configuration, each
                )
                for each in place.targets
            }
        except XlateError as error:
            severity = types.DiagnosticSeverity.Error
            fault = types.Diagnostic(document.range(0, 0), str(error), severity, source=SOURCE)
            return [fault] if document.is_source else []
        return [_diagnostic(document, finding, label) for finding, _, label in by_targets(found)]

    def hover(self, document: Document, offset: int) -> types.Hover | None:
        try:
            place = self.place(document)
            engines = [
                place.workspace.engine(place.configuration.options(t)) for t in ("hip", "sycl")
            ]
            candidates = _names_at(document, offset) if document.is_source else []
        except (XlateError, NotTextError):
            return None
        for name, start, end in candidates:
            found = names.counterparts(name, engines)
            if found:
                lines = (names.described(name, each) for each in found)
                text = "\n\n".join("\n- ".join(each) for each in lines)
                content = types.MarkupContent(types.MarkupKind.Markdown, text)
                return types.Hover(content, document.range(start, end))
        return None


def _diagnostic(document: Document, finding: Finding, label: str) -> types.Diagnostic:
    start = document.lines.offset(finding.line, finding.column)
    construct = _CONSTRUCT.match(document.text, start)
    return types.Diagnostic(
        document.range(start, construct.end() if construct else start),
        label + finding.message,
        _SEVERITIES[finding.severity],
        finding.code,
        source=SOURCE,
    )


def _names_at(document: Document, offset: int) -> list[tuple[str, int, int]]:
    """What the text at a place may be looked up as, the longest first. Comments have no names."""
    scan = Scan(Source(document.path.name, document.data))
    at = document.byte_offset(offset)
    for include in scan.includes:
        if include.name.start <= at < include.name.end:
            start = offset - (at - include.name.start)
            return [(include.path, start, start + include.name.end - include.name.start)]
    words = _NAME.finditer(document.text, *document.line_at(offset))
    word = next((each for each in words if each.start() <= offset <= each.end()), None)
    first = document.byte_offset(word.start()) if word else 0
    if not word or scan.code[first] == " ":
        return []
    parts = word[0].replace(">>>", "<<<").split("::")
    prefixes = ["::".join(parts[:count]) for count in range(len(parts), 0, -1)]
    return [(each, word.start(), word.start() + len(each)) for each in prefixes]
