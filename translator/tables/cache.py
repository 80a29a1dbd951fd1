"""Keeps data between runs. Any fault here costs time and changes no result."""

import marshal
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib.util import source_hash
from pathlib import Path
from typing import Any, NamedTuple

from translator.tables.rows import TableFile, mappings_folder

# Python's own check for stale bytecode. Loading hashlib would take longer than all the hashing.
_DIGEST_SIZE = len(source_hash(b""))


def cache_folder() -> Path | None:
    if chosen := os.environ.get("XLATE_CACHE_DIR"):
        return Path(chosen)
    variable, in_home = {
        "win32": ("LOCALAPPDATA", "AppData/Local"),
        "darwin": ("XDG_CACHE_HOME", "Library/Caches"),
    }.get(sys.platform, ("XDG_CACHE_HOME", ".cache"))
    try:
        return Path(os.environ.get(variable) or Path.home() / in_home, "xlate")
    except RuntimeError:  # a user with no home folder
        return None


def key_for(files: Sequence[TableFile], variant: str) -> str:
    """A digest of all that decides the compiled form, the code that compiles it included."""
    makers = [*sorted(Path(__file__).parent.glob("*.py")), mappings_folder() / "schema.json"]
    parts = [f"{sys.implementation.cache_tag} {variant}".encode()]
    parts += [path.read_bytes() for path in makers]
    for file in files:
        parts += [os.fsencode(file.path.name), file.content]
    return key_of(parts)


def key_of(parts: Iterable[bytes]) -> str:
    return source_hash(b"".join(map(source_hash, parts))).hex()


class Shelf(NamedTuple):
    """A folder of the cache. It holds plain data, and the oldest files make room for new ones."""

    name: str
    most_files: int
    most_bytes: int

    def load(self, key: str) -> Any:
        """None if there is nothing, or nothing whole."""
        folder = cache_folder()
        if folder is None:
            return None
        try:
            stored = memoryview((folder / self.name / f"{key}.bin").read_bytes())
            payload = stored[_DIGEST_SIZE:]
            return marshal.loads(payload) if stored[:_DIGEST_SIZE] == _seal(key, payload) else None
        except (OSError, EOFError, ValueError):
            return None

    def store(self, key: str, data: Any) -> None:
        folder = cache_folder()
        payload = marshal.dumps(data)
        if folder is None or len(payload) > self.most_bytes:
            return
        folder /= self.name
        scratch = folder / f"{os.urandom(8).hex()}.bin"
        with suppress(OSError):
            # Results hold the user's source, so they are the user's alone to read.
            folder.mkdir(0o700, parents=True, exist_ok=True)
            try:
                with scratch.open("xb") as stream:
                    stream.writelines((_seal(key, payload), payload))
                scratch.replace(folder / f"{key}.bin")
            finally:
                scratch.unlink(missing_ok=True)
            self._make_room(folder)

    def _make_room(self, folder: Path) -> None:
        files = [(path.stat(), path) for path in folder.glob("*.bin")]
        files.sort(key=lambda pair: -pair[0].st_mtime_ns)
        size = 0
        for count, (status, path) in enumerate(files, 1):
            size += status.st_size
            if count > self.most_files or size > self.most_bytes:
                path.unlink()


TABLES = Shelf("tables", most_files=32, most_bytes=64 * 2**20)


def _seal(key: str, payload: bytes | memoryview) -> bytes:
    # With the key in it, a file that was copied under another's name is refused too.
    return source_hash(key.encode() + source_hash(payload))
