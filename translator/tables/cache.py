"""Keeps compiled tables between runs. Any fault here costs time and changes no result."""

import hashlib
import marshal
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from translator.tables.rows import Layer, TableFile, mappings_folder

KEPT_FILES = 24
_DIGEST_SIZE = hashlib.sha256().digest_size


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


def key_for(files: Sequence[TableFile], warp: str) -> str:
    """A digest of all that decides the compiled form, the code that compiles it included."""
    makers = [*sorted(Path(__file__).parent.glob("*.py")), mappings_folder() / "schema.json"]
    parts = [f"{sys.implementation.cache_tag} {warp}".encode()]
    parts += [path.read_bytes() for path in makers]
    for file in files:
        parts += [os.fsencode(file.path.name), file.content]
    digest = hashlib.sha256()
    for part in parts:
        digest.update(len(part).to_bytes(8))
        digest.update(part)
    return digest.hexdigest()[:32]


def load(key: str) -> Layer | None:
    folder = cache_folder()
    if folder is None:
        return None
    try:
        stored = (folder / "tables" / f"{key}.bin").read_bytes()
    except OSError:
        return None
    payload = stored[_DIGEST_SIZE:]
    if stored[:_DIGEST_SIZE] != _seal(key, payload):
        return None
    layer: Layer = marshal.loads(payload)
    return layer


def store(key: str, layer: Layer) -> None:
    import tempfile  # slow to import, and a cached start does not need it

    folder = cache_folder()
    if folder is None:
        return
    folder /= "tables"
    payload = marshal.dumps(layer)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        descriptor, name = tempfile.mkstemp(dir=folder, suffix=".bin")
        try:
            with os.fdopen(descriptor, "wb") as stream:
                stream.write(_seal(key, payload) + payload)
            Path(name).replace(folder / f"{key}.bin")
        finally:
            Path(name).unlink(missing_ok=True)
        by_age = sorted(folder.glob("*.bin"), key=lambda path: path.stat().st_mtime_ns)
        for path in by_age[:-KEPT_FILES]:
            path.unlink()


def _seal(key: str, payload: bytes) -> bytes:
    # With the key in it, a file that was copied under another's name is refused too.
    return hashlib.sha256(key.encode() + payload).digest()
