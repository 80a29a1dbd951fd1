"""Code actions: translate a construct or a file, or suppress a finding."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.uris import from_fs_path

from translator.checking.old_names import mentions
from translator.checking.trees import is_build_file
from translator.core.spans import Span
from translator.finishing.comments import instructions_in_script, instructions_in_source
from translator.finishing.strict import CUDA_ONLY
from translator.finishing.suppressions import UNUSED_SUPPRESSION
from translator.frontend.lexer import after_last_statement, skip_space
from translator.frontend.scan import Scan
from translator.frontend.source import Source
from translator.library.publishing import public_translation, to_bytes
from translator.library.results import Translation
from translator.project.job import INTERNAL_ERROR, NOT_TEXT, PAST_LIMIT
from translator.project.writing import write_whole
from translator.server.documents import Document
from translator.server.session import SOURCE, Place, Session
from translator.support import support_files

TRANSLATE_FILE = "source.xlate.translate"
KINDS = [types.CodeActionKind.QuickFix, types.CodeActionKind.RefactorRewrite, TRANSLATE_FILE]

# The last three stop xlate before it reads any comment.
_NEVER_SUPPRESSED = {
    each.name for each in (UNUSED_SUPPRESSION, INTERNAL_ERROR, NOT_TEXT, PAST_LIMIT)
}
_STATEMENT_END = re.compile(r"[;{}]|\Z")
_ADDED_INCLUDES = re.compile(r"(?:\s*#include .*)+\s*")
_CODES = re.compile(r"xlate:[ \t]*ignore[ \t]*\[[^\]]*")
_CONTINUATION = re.compile(r"[ \t]*\\$")


@dataclass(frozen=True)
class Actions:
    session: Session
    abilities: types.WorkspaceEditClientCapabilities

    def offered(
        self, document: Document, params: types.CodeActionParams, shown: Iterable[types.Diagnostic]
    ) -> Iterator[types.CodeAction]:
        """Those that translate have `data`, and get their edits from `resolved`.

        `shown` are the document's diagnostics: not every client sends those at the cursor back.
        """
        place = self.session.place(document)
        start, end = document.offset(params.range.start), document.offset(params.range.end)
        lines = range(params.range.start.line, params.range.end.line + 1)
        near = (*params.context.diagnostics, *(d for d in shown if d.range.start.line in lines))
        ours = {(d.code, d.range.start.line): d for d in near if d.source == SOURCE and d.code}
        for target in () if is_build_file(document.path.name) else place.targets:
            changes = self.session.translate(place, target).changes()
            data: dict[str, Any] = {
                "uri": document.uri,
                "version": document.version,
                "target": target,
            }
            span = _construct(document, start, end) if changes and document.is_source else None
            own = (c for c in changes if c.start < c.end or not _ADDED_INCLUDES.fullmatch(c.text))
            if span and any(span.start <= each.end and each.start <= span.end for each in own):
                strict = [each for each in ours.values() if each.code == CUDA_ONLY.name]
                title = f"Translate this to {target.upper()}"
                kind = types.CodeActionKind.QuickFix
                yield types.CodeAction(title, kind, strict, data=data | {"only": list(span)})
            if changes:
                title = (
                    f"Translate the file to {'Triton' if target == 'triton' else target.upper()}"
                )
                yield types.CodeAction(title, types.CodeActionKind.RefactorRewrite, data=data)
                if params.context.only and any(k.startswith("source") for k in params.context.only):
                    yield types.CodeAction(title, f"{TRANSLATE_FILE}.{target}", data=data)
        for diagnostic in ours.values():
            if edit := _suppression(document, diagnostic):
                yield types.CodeAction(
                    f"Suppress {diagnostic.code} on this line",
                    types.CodeActionKind.QuickFix,
                    [diagnostic],
                    edit=types.WorkspaceEdit(changes={document.uri: [edit]}),
                )

    def resolved(self, action: types.CodeAction) -> types.CodeAction:
        """An action on a text that has changed since gets no edit."""
        document = self.session.documents.get(action.data["uri"]) if action.data else None
        if not action.data or not document or document.version != action.data["version"]:
            return action
        place, target = self.session.place(document), action.data["target"]
        only = Span(*action.data["only"]) if "only" in action.data else None
        file = public_translation(
            self.session.translate(place, target, only), target, document.text
        )
        edits = [
            types.TextEdit(document.range(each.start.offset, each.end.offset), each.text)
            for each in file.edits
        ]
        root = place.workspace.root
        missing = [name for name in file.support_headers if not os.path.lexists(root / name)]
        missing = missing if document.is_file else []
        can_create = self._can(types.ResourceOperationKind.Create)
        before = list(_creations(place, file, missing)) if can_create else []
        after = []
        is_renamed = file.output_path != file.path and not only and document.is_file
        can_rename = self._can(types.ResourceOperationKind.Rename)
        if is_renamed and can_rename and _is_free_to_rename(place, target, file.output_path):
            after.append(types.RenameFile(document.uri, _uri(place, file.output_path)))
        if before or after:
            own = types.OptionalVersionedTextDocumentIdentifier(document.uri, document.version)
            changes = [*before, types.TextDocumentEdit(own, edits), *after]
            action.edit = types.WorkspaceEdit(document_changes=changes)
        else:
            action.edit = types.WorkspaceEdit(changes={document.uri: edits})
        if missing and not can_create:
            self.session.promised_headers[document.uri].update(dict.fromkeys(missing, target))
        return action

    def write_promised_headers(self, old: Document, new: Document) -> None:
        """For a client that cannot create files, once a change shows that it applied an action."""
        for name, target in self.session.promised_headers.pop(new.uri, {}).items():
            mention = Path(name).stem if name.endswith(".py") else f'"{name}"'
            if mention in new.text and mention not in old.text:
                root = self.session.place(new).workspace.root
                for path, data in support_files([name], target).items():
                    if not os.path.lexists(root / path):
                        write_whole(root / path, data)

    def _can(self, operation: types.ResourceOperationKind) -> bool:
        return bool(self.abilities.document_changes) and operation in (
            self.abilities.resource_operations or ()
        )


def _is_free_to_rename(place: Place, target: str, new_name: str) -> bool:
    """An action on one file must not leave a build file or an include with the old name."""
    path, workspace = place.document.path, place.workspace
    found = mentions(workspace.project, path.parent, place.configuration.options(target))
    is_taken = os.path.lexists(workspace.root / new_name)
    return not is_taken and all(each.named != path for each in found)


def _uri(place: Place, name: str) -> str:
    return from_fs_path(str(place.workspace.root / name)) or ""


def _creations(
    place: Place, file: Translation, names: list[str]
) -> Iterator[types.CreateFile | types.TextDocumentEdit]:
    top = types.Range(types.Position(0, 0), types.Position(0, 0))
    for name in names:
        uri = _uri(place, name)
        yield types.CreateFile(uri)
        edit = types.TextEdit(top, file.support_headers[name])
        yield types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(uri), [edit])


def _construct(document: Document, start: int, end: int) -> Span:
    """The directive or the whole statements that a selection touches, in the engine's offsets."""
    scan = Scan(Source(document.path.name, document.data))
    first = skip_space(scan.code, document.byte_offset(start))
    line_end = document.byte_offset(document.line_at(start)[1])
    if first >= line_end:  # the cursor stands after the line's code
        first = max(len(scan.code[:line_end].rstrip()) - 1, 0)
    last = max(document.byte_offset(end) - 1, first)
    if directive := scan.directive_at(first):
        first = directive.start
    else:
        first = skip_space(scan.statements, after_last_statement(scan.statements, first))
    closing = _STATEMENT_END.search(scan.statements, last)
    directive = scan.directive_at(last)
    return Span(first, directive.end if directive else closing.start() if closing else last)


def _suppression(document: Document, diagnostic: types.Diagnostic) -> types.TextEdit | None:
    """The first way of writing the comment that xlate would then heed."""
    start, end = document.line_at(document.offset(diagnostic.range.start))
    line, comment = document.text[start:end], f"xlate: ignore[{diagnostic.code}]"
    newline = "\r\n" if "\r\n" in document.text else "\n"
    continuation = _CONTINUATION.search(line)
    ways = []
    if codes := _CODES.search(line):
        ways.append((start + codes.end(), f", {diagnostic.code}"))
    is_python = document.path.suffix == ".py"
    if continuation and (document.is_source or is_python):
        ways.append((start + continuation.start(), f" /* {comment} */"))
    elif is_python:
        ways += [(end, f"  # {comment}"), (end, f" // {comment}")]
    elif document.is_source:
        above = f"{_indent_at(document, start)}// {comment}{newline}"
        ways += [(end, f" // {comment}"), (start, above)]
    else:
        while start and document.text.endswith(("\\\n", "\\\r\n"), 0, start):
            start = document.line_at(start - 1)[0]
        # After a variable's value in a Makefile, the space before a comment would count.
        ways.append((start, f"{_indent_at(document, start)}# {comment}{newline}"))
    for offset, text in ways:
        if diagnostic.code not in _NEVER_SUPPRESSED and _is_heeded(document, offset, text):
            return types.TextEdit(document.range(offset, offset), text)
    return None


def _indent_at(document: Document, start: int) -> str:
    line = document.text[start : document.line_at(start)[1]]
    return line[: len(line) - len(line.lstrip())]


def _is_heeded(document: Document, offset: int, insertion: str) -> bool:
    def count(text: str) -> int:
        source = Source(document.path.name, to_bytes(text))
        if document.is_source:
            instructions = instructions_in_source(Scan(source))
        else:
            instructions = instructions_in_script(source.path, source.plain_text)
        return sum(len(each.codes) for each in instructions)

    return count(document.text[:offset] + insertion + document.text[offset:]) > count(document.text)
