"""Writes a file whole or not at all."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from translator.errors import XlateError

_SCRATCH_NAME = re.compile(r"\.xlate-[0-9a-f]{12}\.tmp")


def scratch_name() -> str:
    return f".xlate-{os.urandom(6).hex()}.tmp"


def is_scratch(name: str) -> bool:
    """Whether a file or folder is one that a killed run left behind."""
    return name.startswith(".xlate-") and bool(_SCRATCH_NAME.fullmatch(name))


def require_inside(folder: Path, name: str) -> Path:
    """The path of `name` in `folder`, unless a link on the way would lead a write elsewhere."""
    path = folder / name
    parent = Path(os.path.realpath(path.parent))
    if path.name in ("", "..") or not parent.is_relative_to(os.path.realpath(folder)):
        raise XlateError(f"cannot write {path}: a link leads out of {folder}; remove the link")
    return path


def digest_of_file(path: Path) -> str | None:
    import hashlib  # slow to load, and `check` has no use for it

    if not path.is_file():
        return None
    with path.open("rb", buffering=0) as file:
        # Quicker than `hashlib.file_digest`, which clears a large buffer for each file.
        digest = hashlib.sha256()
        while block := file.read(2**16):
            digest.update(block)
        return digest.hexdigest()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a scratch path beside `path`, which takes its place if the block succeeds."""
    scratch = path.with_name(scratch_name())
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            scratch.replace(path)
        finally:
            if os.path.lexists(scratch):
                scratch.unlink()
    except FileExistsError as error:
        raise XlateError(f"cannot write {path}: {error.filename} is not a folder") from error
    except OSError as error:
        raise XlateError(f"cannot write {path}: {error.strerror or error}") from error


def write_whole(path: Path, data: bytes, mode: int | None = None) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)
        if mode is not None:
            scratch.chmod(mode)
