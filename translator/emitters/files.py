"""Writes a file whole or not at all."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from translator.core.errors import XlateError

_BLOCK = 2**16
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
        while block := file.read(_BLOCK):
            digest.update(block)
        return digest.hexdigest()


@contextmanager
def replacing(path: Path | str) -> Iterator[str]:
    """Gives a scratch path beside `path`, which takes its place if the block succeeds."""
    folder = os.path.dirname(path)
    scratch = os.path.join(folder, scratch_name())
    try:
        if folder and not os.path.isdir(folder):
            os.makedirs(folder, exist_ok=True)
        try:
            yield scratch
            os.replace(scratch, path)
        except BaseException:
            if os.path.lexists(scratch):
                os.unlink(scratch)
            raise
    except FileExistsError as error:
        raise XlateError(f"cannot write {path}: {error.filename} is not a folder") from error
    except OSError as error:
        raise XlateError(f"cannot write {path}: {error.strerror or error}") from error


def write_whole(path: Path | str, data: bytes, mode: int | None = None) -> None:
    with replacing(path) as scratch:
        with open(scratch, "wb", buffering=_BLOCK) as file:
            file.write(data)
        if mode is not None:
            os.chmod(scratch, mode)
