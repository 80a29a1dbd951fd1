"""The server in a process of its own, driven over stdio by pygls's client."""

import asyncio
import importlib.util
import re
import sys
from collections import defaultdict
from contextlib import asynccontextmanager

import pytest
from lsprotocol import types as t
from pygls.lsp.client import LanguageClient
from translating import ROOT

from translator.configuration import find_configuration
from translator.server.actions import Actions
from translator.server.documents import Document
from translator.server.session import Session

CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
SOURCE = (
    '#include "own.h" // \f\u2028\r\n'
    "__global__ void k() { /* é😀 */ __syncwarp(); }\r\n"
    "void f(void *p) { cudaPack(); /* é😀 */ cudaFree(p); }\r\n"
)


class Editor:
    """Keeps the texts and counts positions by itself, so it shares no fault with the server."""

    def __init__(self, folder, encoding):
        self.client, self.folder = LanguageClient("test", "1"), folder
        self.codec, self.size = CODECS[encoding]
        self.texts, self.version, self.published = {}, 0, defaultdict(asyncio.Queue)

        @self.client.feature(t.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def _(params):
            self.published[params.uri].put_nowait(params.diagnostics)

    def open(self, name, text):
        uri = (self.folder / name).as_uri()
        self.texts[uri] = text
        item = t.TextDocumentItem(uri, "cpp", self.version, text)
        self.client.text_document_did_open(t.DidOpenTextDocumentParams(item))
        return uri

    def place(self, uri, word):
        text = self.texts[uri]
        *above, before = text[: text.index(word)].split("\n")
        start = len(before.encode(self.codec)) // self.size
        return t.Range(t.Position(len(above), start), t.Position(len(above), start + len(word)))

    def _offset(self, text, position):
        lines = re.split(r"(?<=\n)", text)
        before = lines[position.line].encode(self.codec)[: position.character * self.size]
        return len("".join(lines[: position.line]) + before.decode(self.codec))

    def edit(self, uri, edits):
        changes = []
        for each in reversed(edits):
            text = self.texts[uri]
            start, end = self._offset(text, each.range.start), self._offset(text, each.range.end)
            self.texts[uri] = text[:start] + each.new_text + text[end:]
            changes.append(t.TextDocumentContentChangePartial(each.range, each.new_text))
        self.version += 1
        document = t.VersionedTextDocumentIdentifier(self.version, uri)
        self.client.text_document_did_change(t.DidChangeTextDocumentParams(document, changes))

    def replace(self, uri, old, new):
        self.edit(uri, [t.TextEdit(self.place(uri, old), new)])

    async def diagnostics(self, uri):
        return list(await asyncio.wait_for(self.published[uri].get(), 120))

    async def hover(self, uri, word):
        params = t.HoverParams(t.TextDocumentIdentifier(uri), self.place(uri, word).start)
        return await self.client.text_document_hover_async(params)

    async def action(self, uri, word, title):
        context = t.CodeActionContext([])
        params = t.CodeActionParams(t.TextDocumentIdentifier(uri), self.place(uri, word), context)
        actions = await self.client.text_document_code_action_async(params)
        return next((each for each in actions if each.title.startswith(title)), None)


@asynccontextmanager
async def editor_in(folder, encoding="utf-16", **abilities):
    editor = Editor(folder, encoding)
    client = editor.client
    await client.start_io(sys.executable, str(ROOT / "cli.py"), "server")
    try:
        general = t.GeneralClientCapabilities(position_encodings=[encoding])
        capabilities = t.ClientCapabilities(general=general, **abilities)
        await client.initialize_async(t.InitializeParams(capabilities, root_uri=folder.as_uri()))
        client.initialized(t.InitializedParams())
        yield editor
    finally:
        await client.shutdown_async(None)
        client.exit(None)
        await client.stop()


@pytest.mark.parametrize("encoding", CODECS)
def test_open_edit_hover_and_apply(project, encoding):
    project.write({"include/own.h": "void cudaPack();"})

    async def session():
        async with editor_in(project.folder, encoding) as editor:
            uri = editor.open("src/é a.cu", SOURCE)
            assert await editor.diagnostics(uri) == []

            editor.replace(uri, "cudaFree(p);", "cudaFree(p);\r\n/* 😀 */ cuFuncGetParamInfo();")
            (found,) = await editor.diagnostics(uri)
            assert (found.code, found.severity) == ("no-equivalent", t.DiagnosticSeverity.Error)
            assert found.range == editor.place(uri, "cuFuncGetParamInfo")

            hover = await editor.hover(uri, "cudaFree")
            assert re.search(r"HIP: `hipFree`.*SYCL: `", hover.contents.value, re.DOTALL)
            assert hover.range == editor.place(uri, "cudaFree")
            assert await editor.hover(uri, "void") is None

            action = await editor.action(uri, "cuFuncGetParamInfo", "Suppress")
            editor.edit(uri, action.edit.changes[uri])
            assert await editor.diagnostics(uri) == []
            assert editor.texts[uri].endswith("(); } // xlate: ignore[no-equivalent]\r\n")

            assert await editor.action(uri, "cudaPack", "Translate this") is None
            before = editor.texts[uri]
            action = await editor.action(uri, "cudaFree", "Translate this to HIP")
            editor.edit(uri, action.edit.changes[uri])
            translated = before.replace("cudaFree", "hipFree")
            assert editor.texts[uri] == "#include <hip/hip_runtime.h>\r\n" + translated
            assert not (project.folder / "xlate").exists()

    asyncio.run(session())


def test_client_that_cannot_create_files_has_the_server_write_the_headers(project):
    async def session():
        async with editor_in(project.folder) as editor:
            uri = editor.open("a.cu", SOURCE)
            action = await editor.action(uri, "__syncwarp", "Translate this")
            assert not (project.folder / "xlate").exists()
            editor.edit(uri, action.edit.changes[uri])
            assert '#include "xlate/warp.h"\r\n' in editor.texts[uri]
            assert "/* é😀 */ xlate::syncwarp();" in editor.texts[uri]
            await editor.hover(uri, "void")  # once it answers, the server has seen the change
            assert "namespace xlate" in project.read("xlate/warp.h")

    asyncio.run(session())


def test_cutile_goes_to_triton_with_its_helpers(project):
    project.write({"xlate.toml": 'targets = ["triton"]'})
    kernel = "import cuda.tile as ct\n@ct.kernel\ndef k(a):\n    ct.store(a, 0, ct.new(1))\n"

    async def session():
        async with editor_in(project.folder) as editor:
            uri = editor.open("a.py", kernel)
            assert [each.code for each in await editor.published[uri].get()] == [
                "tile-untranslated"
            ]
            action = await editor.action(uri, "store", "Translate the file to Triton")
            editor.edit(uri, action.edit.changes[uri])
            assert "@triton.jit\ndef k(a):\n    tiles.store(" in editor.texts[uri]
            await editor.hover(uri, "store")  # once it answers, the server has seen the change
            assert "def store(" in project.read("triton_tiles.py")

    asyncio.run(session())


def test_file_to_sycl_comes_with_its_headers_and_its_new_name(project):
    project.write({"xlate.toml": 'targets = ["sycl"]'})
    edits = t.WorkspaceEditClientCapabilities(True, list(t.ResourceOperationKind))
    lazily = t.ClientCodeActionResolveOptions(["edit"])
    actions = t.CodeActionClientCapabilities(data_support=True, resolve_support=lazily)
    abilities = {
        "workspace": t.WorkspaceClientCapabilities(workspace_edit=edits),
        "text_document": t.TextDocumentClientCapabilities(code_action=actions),
    }

    async def session():
        async with editor_in(project.folder, **abilities) as editor:
            uri = editor.open("a.cu", SOURCE)
            action = await editor.action(uri, "void", "Translate the file to SYCL")
            assert action.edit is None
            action = await editor.client.code_action_resolve_async(action)
            *headers, own, renaming = action.edit.document_changes
            editor.edit(uri, own.edits)
            converted = project.run("convert", "-", input=SOURCE.encode()).stdout_bytes
            assert editor.texts[uri] == converted.decode()
            assert (project.folder / "xlate/runtime.hpp").as_uri() in [h.uri for h in headers[::2]]
            assert renaming.new_uri.endswith("/a.sycl.cpp")

    asyncio.run(session())


def test_changes_in_includes_and_configuration_are_noticed(project):
    project.write({"own.h": ""})

    async def session():
        async with editor_in(project.folder) as editor:

            async def after_saving(files):
                project.write(files)
                event = t.DidChangeWatchedFilesParams([])
                editor.client.workspace_did_change_watched_files(event)
                return await editor.diagnostics(uri)

            uri = editor.open("a.cu", '#include "own.h"\nauto p = cudaPack;')
            assert [each.code for each in await editor.diagnostics(uri)] == ["unknown-name"]
            assert await after_saving({"own.h": "void cudaPack();"}) == []
            editor.open("own.h", "// Not saved.")
            assert [each.code for each in await editor.diagnostics(uri)] == ["unknown-name"]
            (fault,) = await after_saving({"xlate.toml": "exlude = []"})
            assert "did you mean 'exclude'" in fault.message
            assert await after_saving({"xlate.toml": 'exclude = ["a.cu"]'}) == []

    asyncio.run(session())


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.cu", "#define N cuFuncGetParamInfo() \\\n + 1", "() /* xlate: ignore[no-equivalent] */ \\"),
        ("a.cu", "cuFuncGetParamInfo(); // xlate: ignore[textures]", "[textures, no-equivalent]"),
        ("a.cu", 'cuFuncGetParamInfo(R"(\n)");', "// xlate: ignore[no-equivalent]\ncuFunc"),
        ("a.py", "import cutlass\n", "cutlass  # xlate: ignore[nvidia-import]\n"),
        ("Makefile", "FLAGS = -O2\na: a.cu\n\tnvcc -arch=sm_80 a.cu\n", "\t# xlate: ignore[build-gpus]\n\tnvcc"),
        ("a.sh", "nvcc \\\r\n  -O2 \\\r\n  -arch=sm_80 a.cu\r\n", "# xlate: ignore[build-gpus]\r\nnvcc"),
    ],
)  # fmt: skip
def test_suppression_is_written_where_it_works(project, name, text, expected):
    session = Session(find_configuration)
    document = Document((project.folder / name).as_uri(), "", 0, text, "utf-16")
    (found,) = session.diagnostics(document)
    identifier = t.TextDocumentIdentifier(document.uri)
    params = t.CodeActionParams(identifier, found.range, t.CodeActionContext([found]))
    *_, action = Actions(session, t.WorkspaceEditClientCapabilities()).offered(document, params, [])
    (edit,) = action.edit.changes[document.uri]
    document = document.changed(t.TextDocumentContentChangePartial(edit.range, edit.new_text), 1)
    assert (expected in document.text, session.diagnostics(document)) == (True, [])


def test_file_that_a_build_names_is_translated_under_its_old_name(project):
    files = {"xlate.toml": 'targets = "sycl"', "a.cu": SOURCE, "Makefile": "a:\n\tnvcc a.cu\n"}
    project.write(files)
    session = Session(find_configuration)
    document = Document((project.folder / "a.cu").as_uri(), "", 0, SOURCE, "utf-16")
    session.documents[document.uri] = document
    actions = Actions(
        session, t.WorkspaceEditClientCapabilities(True, list(t.ResourceOperationKind))
    )
    data = {"uri": document.uri, "version": 0, "target": "sycl"}
    last = actions.resolved(t.CodeAction("", data=data)).edit.document_changes[-1]
    assert (type(last), last.text_document.uri) == (t.TextDocumentEdit, document.uri)


@pytest.mark.parametrize(
    ("text", "titles"),
    [("cudaFree" + "(" * 50_000, []), ("int n;\ncudaError_t e;", ["Translate the file to HIP"])],
    ids=["past-limit", "only-an-include"],
)
def test_no_action_is_offered_that_would_not_help(project, text, titles):
    session = Session(find_configuration)
    document = Document((project.folder / "a.cu").as_uri(), "", 0, text, "utf-16")
    identifier = t.TextDocumentIdentifier(document.uri)
    params = t.CodeActionParams(identifier, document.range(0, 0), t.CodeActionContext([]))
    actions = Actions(session, t.WorkspaceEditClientCapabilities())
    offered = actions.offered(document, params, session.diagnostics(document))
    assert [each.title for each in offered] == titles


def test_diagnostic_is_placed_after_a_lone_carriage_return(project):
    text = "int a;\rint b;\nint n = cuFuncGetParamInfo();\n"
    document = Document((project.folder / "a.cu").as_uri(), "", 0, text, "utf-16")
    (found,) = Session(find_configuration).diagnostics(document)
    assert found.range == t.Range(t.Position(2, 8), t.Position(2, 26))


def test_without_the_extra(project, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda _: None)
    done = project.run("server")
    assert (done.exit_code, "cuda-xlate[server]" in done.stderr) == (2, True)
