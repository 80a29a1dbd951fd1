"""Changes many files of a tree, such that a run which is killed halfway can be finished.

A half-translated tree would translate differently, so a rerun cannot simply start again. All new
files are first written to a scratch folder. A list of the moves comes last, and from then on any
run completes them.
"""

import errno
import json
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from translator.core.errors import XlateError
from translator.emitters.files import (
    digest_of_file,
    is_scratch,
    replacing,
    require_inside,
    scratch_name,
    write_whole,
)

_MOVES = "moves.json"
_MOVES_VERSION = 1


class Replacement(NamedTuple):
    name: str
    new_name: str
    data: bytes
    mode: int | None


def replace_files(root: Path, replacements: Iterable[Replacement]) -> None:
    staging = root / scratch_name()
    moves = []
    try:
        for number, each in enumerate(replacements):
            folder = require_inside(root, each.new_name).parent
            if folder.is_dir() and not os.access(folder, os.W_OK):
                raise XlateError(f"cannot write {root / each.new_name}: its folder is read-only")
            write_whole(staging / str(number), each.data, each.mode)
            _keep_owner(root / each.name, staging / str(number))
            moves.append([each.name, each.new_name, digest_of_file(root / each.name)])
        if not moves:
            return
        write_whole(
            staging / _MOVES, json.dumps({"version": _MOVES_VERSION, "moves": moves}).encode()
        )
    except BaseException:
        shutil.rmtree(staging, ignore_errors=True)
        raise
    _carry_out(root, staging)


def finish_interrupted(paths: Iterable[Path]) -> None:
    """Call this before reading files or folders that will be changed in place."""
    places = {path.resolve() for path in paths}
    # The run's root held them all, and may have been the whole project's.
    for root in sorted({each for place in places for each in (place, *place.parents)}):
        for path in sorted(root.glob(".xlate-*.tmp")):
            if is_scratch(path.name) and path.is_dir() and not path.is_symlink() and _is_own(path):
                _carry_out(root, path)


def _is_own(path: Path) -> bool:
    """A shared folder above the project, such as /tmp, may hold what someone else put there."""
    return not hasattr(os, "geteuid") or path.stat().st_uid == os.geteuid()


def _carry_out(root: Path, staging: Path) -> None:
    for number, (name, new_name, digest) in enumerate(_read_moves(staging / _MOVES)):
        staged = staging / str(number)
        old, new = require_inside(root, name), require_inside(root, new_name)
        # A file that was edited since stays, and the rerun translates it afresh.
        if digest_of_file(old) != digest or (
            old != new and staged.exists() and os.path.lexists(new)
        ):
            continue
        try:
            if staged.is_file() and not staged.is_symlink():
                new.parent.mkdir(parents=True, exist_ok=True)
                _move(staged, new)
            if old != new and new.is_file():
                old.unlink()
        except OSError as error:
            message = f"cannot write {new}: {error.strerror}. Fix that and run again to finish"
            raise XlateError(message) from error
    shutil.rmtree(staging)


def _move(staged: Path, new: Path) -> None:
    try:
        staged.replace(new)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        # A folder of the tree is mounted from elsewhere, as in a container.
        with replacing(new) as scratch:
            shutil.copy(staged, scratch)
            _keep_owner(staged, Path(scratch))
        staged.unlink()


def _keep_owner(old: Path, new: Path) -> None:
    """Or else root, as in a container, would take the user's files from them."""
    if hasattr(os, "chown"):
        with suppress(OSError):
            status = old.stat()
            os.chown(new, status.st_uid, status.st_gid)


def _read_moves(path: Path) -> list[tuple[str, str, str | None]]:
    """Empty if the run was killed before it changed anything."""
    if not path.is_file():
        return []
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] == _MOVES_VERSION:
            return [(str(name), str(new), digest) for name, new, digest in stored["moves"]]
    except (ValueError, KeyError, TypeError):
        pass
    raise XlateError(f"{path} is damaged, or from another version of xlate; remove its folder")
