"""Writes a file whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from translator.errors import XlateError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a scratch path beside `path`, which takes its place if the block succeeds."""
    scratch = path.with_name(f".xlate-{secrets.token_hex(6)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            scratch.replace(path)
        finally:
            if os.path.lexists(scratch):
                scratch.unlink()
    except OSError as error:
        raise XlateError(f"cannot write {path}: {error.strerror or error}") from error


def write_whole(path: Path, data: bytes, mode: int | None = None) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)
        if mode is not None:
            scratch.chmod(mode)
