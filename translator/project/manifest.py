"""The record of what xlate wrote to a folder.

It is JSON with a `version`, 2, and `files`. Version 1, whose `files` gave only digests, is read
too. `steps` is present only after a run was stopped: the moves that the next one completes. Each
name in `files` has:

    digest          SHA-256 of the file as xlate made it, or `link:` and the link's destination
    origin, source  What was converted, as a path from the folder, and the source's name in it
    base            The file as xlate made it, in zlib and Base64
    held            The digest of the user's version, while it waits to be merged by hand
"""

from pathlib import Path
from typing import Any, NamedTuple

from translator.core.errors import XlateError
from translator.core.paths import with_parents

MANIFEST_NAME = ".xlate-manifest.json"
_VERSION = 2


class Entry(NamedTuple):
    """A file as xlate made it, whatever the user has done to it since."""

    digest: str  # SHA-256, or `link:` and where the link leads
    origin: str = ""  # the folder or file that was converted, from the output; empty if unknown
    source: str = ""  # the file's name in that folder
    base: str = ""  # the bytes, packed; empty if they are not kept
    held: str = ""  # the digest of the user's file, while it waits to be merged by hand


class Step(NamedTuple):
    """A change to the folder that the manifest has recorded, and that may not have been made."""

    name: str
    staged: str  # the scratch file that takes its place; empty to remove it
    before: str | None  # the file's digest beforehand
    undo: Entry | None  # its entry beforehand
    after: str = ""  # a file whose step must have been made first


class Manifest(NamedTuple):
    files: dict[str, Entry]
    steps: list[Step]


def packed(data: bytes) -> str:
    import binascii
    import zlib

    return binascii.b2a_base64(zlib.compress(data, 1), newline=False).decode()


def base_of(entry: Entry) -> bytes | None:
    import binascii
    import zlib

    try:
        return zlib.decompress(binascii.a2b_base64(entry.base))
    except (ValueError, zlib.error):
        return None


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST_NAME
    if not path.is_file():
        return Manifest({}, [])
    import json  # `check` mostly has no use for it

    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > _VERSION:
            raise XlateError(f"{path} is from a later release of xlate; upgrade xlate")
        if stored["version"] == 1:
            return Manifest({name: Entry(str(each)) for name, each in stored["files"].items()}, [])
        files = {name: _entry(fields) for name, fields in stored["files"].items()}
        steps = [Step(*fields) for fields in stored.get("steps", ())]
        return Manifest(files, [s._replace(undo=s.undo and Entry(*s.undo)) for s in steps])
    except OSError as error:
        raise XlateError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise XlateError(
            f"{path} is damaged. Restore it, or remove it: then each file there that differs from "
            "its translation is kept as yours"
        ) from None


def _entry(fields: dict[str, Any]) -> Entry:
    entry = Entry(**fields)
    if not all(isinstance(each, str) for each in entry):
        raise TypeError
    return entry


def written_in(folder: Path) -> set[str]:
    """The whole paths of the files that xlate wrote, in and below a folder with a manifest.

    The folders that hold them are there too, each with `/` at its end.
    """
    try:
        names = read_manifest(folder).files.keys()
    except XlateError:
        return set()
    folders = with_parents(names) - names
    return {str(folder / name) for name in names} | {f"{folder / each}/" for each in folders}


def manifest_bytes(manifest: Manifest) -> bytes:
    """One file a line, so that version control can merge it."""
    import json

    rows = []
    for name, entry in sorted(manifest.files.items()):
        fields = {key: value for key, value in entry._asdict().items() if value}
        rows.append(f"\n {json.dumps(name)}: {json.dumps(fields)}")
    steps = f' "steps": {json.dumps(manifest.steps)},' if manifest.steps else ""
    return f'{{"version": {_VERSION},{steps} "files": {{{",".join(rows)}\n}}}}\n'.encode()
