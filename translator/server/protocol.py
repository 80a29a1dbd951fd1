"""Ties the session to the language server protocol."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from translator.configuration import Configuration
from translator.core.errors import XlateError
from translator.frontend.source import SOURCE_SUFFIXES, NotTextError
from translator.server.actions import KINDS, Actions
from translator.server.documents import Document
from translator.server.session import Session
from translator.version import VERSION

# Seconds of quiet before a check: of the document that was typed in, and of those that may
# include it.
_DELAY, _DELAY_OF_OTHERS = 0.15, 0.6
_WATCHED = [*sorted(SOURCE_SUFFIXES), ".toml", ".yaml", ".yml", ".json"]


class Server(LanguageServer):
    def __init__(self, configure: Callable[[Path], Configuration]) -> None:
        super().__init__("xlate", VERSION)
        self.session = Session(configure)
        self.is_shut_down = False
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._published: dict[str, tuple[int, list[types.Diagnostic]]] = {}

    @property
    def actions(self) -> Actions:
        workspace = self.client_capabilities.workspace
        abilities = workspace.workspace_edit if workspace else None
        return Actions(self.session, abilities or types.WorkspaceEditClientCapabilities())

    @property
    def resolves_edits(self) -> bool:
        """Whether the client asks for an action's edit only once the user has chosen it."""
        documents = self.client_capabilities.text_document
        abilities = documents.code_action if documents else None
        if not abilities or not abilities.data_support or not abilities.resolve_support:
            return False
        return "edit" in abilities.resolve_support.properties

    def recheck(self, first: str | None = None, delay: float = _DELAY) -> None:
        """Any open document may include the one that changed."""
        for timer in self._timers.values():
            timer.cancel()
        loop = asyncio.get_running_loop()
        self._timers = {
            uri: loop.call_later(self._delay_of(uri, first, delay), self._publish, uri)
            for uri in self.session.documents
        }

    def _delay_of(self, uri: str, first: str | None, delay: float) -> float:
        return delay if first in (uri, None) or uri not in self._published else _DELAY_OF_OTHERS

    def shown(self, document: Document) -> list[types.Diagnostic]:
        """None, if the text has changed since they were published."""
        version, diagnostics = self._published.get(document.uri, (None, []))
        return diagnostics if version == document.version else []

    def forget(self, uri: str) -> None:
        self.session.documents.pop(uri, None)
        self._published.pop(uri, None)
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    def _publish(self, uri: str) -> None:
        document = self.session.documents[uri]
        result = document.version, self.session.diagnostics(document)
        if self._published.get(uri) != result:
            self._published[uri] = result
            params = types.PublishDiagnosticsParams(uri, result[1], document.version)
            self.text_document_publish_diagnostics(params)


def _initialized(ls: Server, _: types.InitializedParams) -> None:
    workspace = ls.client_capabilities.workspace
    watching = workspace.did_change_watched_files if workspace else None
    if watching and watching.dynamic_registration:
        pattern = f"**/*.{{{','.join(suffix[1:] for suffix in _WATCHED)}}}"
        options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher(pattern)])
        watcher = types.Registration("xlate", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        ls.client_register_capability(types.RegistrationParams([watcher]))


def _opened(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    item = params.text_document
    encoding = types.PositionEncodingKind(ls.server_capabilities.position_encoding or "utf-16")
    document = Document(item.uri, item.language_id, item.version, item.text, encoding.value)
    ls.session.documents[item.uri] = document
    ls.recheck(item.uri, delay=0)


def _changed(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    uri, documents = params.text_document.uri, ls.session.documents
    if old := documents.get(uri):
        for change in params.content_changes:
            documents[uri] = documents[uri].changed(change, params.text_document.version)
        ls.recheck(uri)
        ls.actions.write_promised_headers(old, documents[uri])


def _closed(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    ls.forget(params.text_document.uri)
    ls.recheck()


def _disk_changed(ls: Server, _: object) -> None:
    ls.recheck()


def _hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    document = ls.session.documents.get(params.text_document.uri)
    return ls.session.hover(document, document.offset(params.position)) if document else None


def _code_actions(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    document = ls.session.documents.get(params.text_document.uri)
    wanted = tuple(f"{getattr(kind, 'value', kind)}." for kind in params.context.only or ())
    try:
        actions = [
            each
            for each in (
                ls.actions.offered(document, params, ls.shown(document)) if document else ()
            )
            if f"{getattr(each.kind, 'value', each.kind)}.".startswith(wanted or "")
        ]
        return actions if ls.resolves_edits else list(map(ls.actions.resolved, actions))
    except (XlateError, NotTextError):
        return []  # a diagnostic says what is wrong


def _resolve(ls: Server, action: types.CodeAction) -> types.CodeAction:
    return ls.actions.resolved(action)


def _shutdown(ls: Server, *_: object) -> None:
    ls.is_shut_down = True


def serve(configure: Callable[[Path], Configuration]) -> int:
    """Gives the exit status."""
    server = Server(configure)
    for method, handler, options in (
        (types.INITIALIZED, _initialized, None),
        (types.TEXT_DOCUMENT_DID_OPEN, _opened, None),
        (types.TEXT_DOCUMENT_DID_CLOSE, _closed, None),
        (types.TEXT_DOCUMENT_DID_SAVE, _disk_changed, None),
        (types.WORKSPACE_DID_CHANGE_WATCHED_FILES, _disk_changed, None),
        (types.TEXT_DOCUMENT_HOVER, _hover, None),
        (
            types.TEXT_DOCUMENT_CODE_ACTION,
            _code_actions,
            types.CodeActionOptions(KINDS, resolve_provider=True),
        ),
        (types.CODE_ACTION_RESOLVE, _resolve, None),
        (types.SHUTDOWN, _shutdown, None),
    ):
        server.feature(method, options)(handler)
    # pygls's own handler splits lines at form feeds too, and moves the positions to suit.
    server.protocol.fm.add_builtin_feature(
        types.TEXT_DOCUMENT_DID_CHANGE, partial(_changed, server)
    )
    server.start_io()
    return 0 if server.is_shut_down else 1
