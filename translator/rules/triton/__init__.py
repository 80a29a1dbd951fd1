"""cuTile's kernels and launches become Triton's. Files are parsed, and never imported or run.

`project` follows every kernel through its helpers, in any file, and gathers `facts`. `host` then
walks one file, and hands its tile functions to `tile_code`.
"""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from translator.frontend.patterns import regex
from translator.frontend.source import NotTextError, Source
from translator.rules.context import Context
from translator.rules.script import Script

if TYPE_CHECKING:
    from translator.rules.triton.project import Project

MENTIONS_CUTILE = regex(r"cuda\s*\.\s*tile|from\s+cuda\s+import\s[^#;=]{0,200}?\btile\b")

_PROJECTS: WeakKeyDictionary[Context, "Project | None"] = WeakKeyDictionary()


def apply(script: Script) -> None:
    if script.path not in script.context.index.paths:  # a buffer, which may not be saved
        project = _load(script)
    elif script.context in _PROJECTS:
        project = _PROJECTS[script.context]
    else:
        project = _PROJECTS[script.context] = _load(script)
    if project and script.path in project.faults:
        raise project.faults[script.path]
    if project and project.concerns(script.path) and (file := project.names.file(script.path)):
        from translator.rules.triton.editor import Editor
        from translator.rules.triton.host import Host
        from translator.rules.triton.imports import rewrite_imports

        editor = Editor(script, file, project.names)
        Host(editor, project).visit(file.tree)
        rewrite_imports(editor, project)
        editor.finish()


def read_text(root: Path, path: str) -> str | None:
    with suppress(OSError, NotTextError):
        if (root / path).is_file():
            return Source(path, (root / path).read_bytes()).text
    return None


def _load(script: Script) -> "Project | None":
    root = script.context.root

    def read(path: str) -> str | None:
        return script.text if path == script.path else read_text(root, path) if root else None

    written = script.context.index.paths - script.context.outside
    paths = {script.path, *(each for each in written if each.endswith(".py"))}
    texts = {path: text for path in sorted(paths) if (text := read(path)) is not None}
    if not any(map(MENTIONS_CUTILE.search, texts.values())):
        return None
    from translator.rules.triton.project import Project

    return Project(texts, read, root.name if root else "")
