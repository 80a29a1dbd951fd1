"""Writes a file whole or not at all."""

import errno
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from translator.core.errors import XlateError
from translator.core.paths import with_parents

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


def digest_of_file(path: Path | str) -> str | None:
    import hashlib  # slow to load, and `check` has no use for it

    if not os.path.isfile(path):
        return None
    with open(path, "rb", buffering=0) as file:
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


def write_new(path: Path | str, data: bytes, mode: int | None = None) -> None:
    """The file is never open to more people than `mode` lets in, even while it is written."""

    def create(name: str, flags: int) -> int:
        return os.open(name, flags, 0o666 if mode is None else mode & 0o777)

    with open(path, "xb", buffering=_BLOCK, opener=create) as file:
        file.write(data)
    if mode is not None:
        os.chmod(path, mode)


def write_whole(path: Path | str, data: bytes, mode: int | None = None) -> None:
    with replacing(path) as scratch:
        write_new(scratch, data, mode)


def move(old: Path | str, new: Path | str) -> None:
    try:
        os.replace(old, new)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        import shutil

        # A folder of the tree is mounted from elsewhere, as in a container.
        with replacing(new) as scratch:
            shutil.copy(old, scratch, follow_symlinks=False)
            keep_owner(old, scratch)
        os.unlink(old)


def keep_owner(old: Path | str, new: Path | str) -> None:
    """Or else root, as in a container, would take the user's files from them."""
    if hasattr(os, "chown"):
        with suppress(OSError):
            status = os.lstat(old)
            os.chown(new, status.st_uid, status.st_gid, follow_symlinks=False)


def mode_of(path: Path | str) -> int | None:
    """None if there is no such file."""
    try:
        return stat.S_IMODE(os.stat(path).st_mode)
    except OSError:
        return None


def mode_for_quoting(root: Path, names: Iterable[str]) -> int | None:
    """For a file that holds text from these: closed to all who cannot read one. None if all can."""
    mode = 0o644
    for name in with_parents(names):
        if (own := mode_of(f"{root}/{name}")) is not None:
            # The way through a folder is what counts, not its listing.
            mode &= 0o600 | (own << 2 if os.path.isdir(f"{root}/{name}") else own)
    return None if mode == 0o644 else mode


def write_quoting(path: Path, data: bytes, mode: int | None, *, follow_link: bool = True) -> None:
    """Replaces a file, or the one that a link leads to, and never widens its mode."""
    before = mode_of(path)
    if before is not None:
        mode = before if mode is None else before & mode
    write_whole(os.path.realpath(path) if follow_link and path.is_file() else path, data, mode)
