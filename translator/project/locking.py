"""Keeps two runs from changing the same files at once."""

import os
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from fasteners import InterProcessReaderWriterLock

# Each lock is an open file, and a process may have only so many.
_MOST_PATHS = 32


@contextmanager
def locked(paths: Iterable[Path], on_wait: Callable[[], None] | None = None) -> Iterator[None]:
    """Waits for any run that holds one of the paths, a folder above it, or anything below it.

    The folders above are held too, but shared. The system frees the locks of a run that is killed.
    """
    own = {Path(os.path.realpath(path)) for path in paths}
    if len(own) > _MOST_PATHS:
        own = {Path(os.path.commonpath(list(own)))}
    with ExitStack() as held:
        # All runs lock in one order, so no two can wait for each other.
        for path in sorted(own.union(*(each.parents for each in own))):
            lock = InterProcessReaderWriterLock(_lock_file(path))
            acquire = lock.acquire_write_lock if path in own else lock.acquire_read_lock
            if not acquire(blocking=False):
                if on_wait:
                    on_wait()
                acquire()
            held.callback(lock.release_write_lock if path in own else lock.release_read_lock)
        yield


def _lock_file(path: Path) -> Path:
    """Outside the project, which may be under version control or on a file system with no locks."""
    user = os.getuid() if hasattr(os, "getuid") else ""
    folder = Path(tempfile.gettempdir(), f"xlate-locks-{user}")
    folder.mkdir(0o700, exist_ok=True)
    return folder / f"{zlib.crc32(os.fsencode(os.path.normcase(path))):08x}"
