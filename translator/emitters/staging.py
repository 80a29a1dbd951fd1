"""Changes many files of a tree, such that a run which is killed halfway can be finished.

A half-translated tree would translate differently, so a rerun cannot simply start again. All new
files are first written to a scratch folder. A list of the moves comes last, and from then on any
run completes them.
"""

import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from translator.core.errors import XlateError
from translator.project.locking import locked
from translator.project.manifest import MANIFEST_NAME
from translator.project.writing import (
    digest_of_file,
    is_scratch,
    keep_owner,
    move,
    require_inside,
    scratch_name,
    write_whole,
)

MOVES_NAME = "moves.json"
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
            staging.mkdir(0o700, exist_ok=True)
            write_whole(staging / str(number), each.data, each.mode)
            keep_owner(root / each.name, staging / str(number))
            moves.append([each.name, each.new_name, digest_of_file(root / each.name)])
        if not moves:
            return
        write_whole(
            staging / MOVES_NAME, json.dumps({"version": _MOVES_VERSION, "moves": moves}).encode()
        )
    except BaseException:
        shutil.rmtree(staging, ignore_errors=True)
        raise
    _carry_out(root, staging)


@contextmanager
def changing_in_place(
    root: Path, paths: Iterable[Path], on_wait: Callable[[], None] | None = None
) -> Iterator[None]:
    """For reading `paths` and writing under `root`, with no other run at work or half done."""
    places = {path.resolve() for path in paths}
    while True:
        held = {root, *(each.parent for each in _stagings_above(places))}
        with locked(held, on_wait):
            above = _stagings_above(places)
            # The run that this one waited for may have been killed, in a folder further up.
            if all(any(map(each.is_relative_to, held)) for each in above):
                for staging in sorted({*above, *_stagings_below(places)}):
                    _carry_out(staging.parent, staging)
                yield
                return


def _stagings_above(places: set[Path]) -> list[Path]:
    """A run's root held all its paths, and may have been the whole project's."""
    folders = {folder for place in places for folder in place.parents}
    return [path for folder in folders for path in folder.glob(".xlate-*.tmp") if _is_staging(path)]


def _stagings_below(places: set[Path]) -> Iterator[Path]:
    for place in places:
        for folder, names, _ in os.walk(place):
            yield from filter(_is_staging, (Path(folder, name) for name in names))
            names[:] = [name for name in names if name != ".git" and not is_scratch(name)]


def _is_staging(path: Path) -> bool:
    is_folder = is_scratch(path.name) and path.is_dir() and not path.is_symlink()
    return is_folder and _is_own(path) and not _is_for_an_output(path)


def _is_for_an_output(staging: Path) -> bool:
    """The manifest beside it lists its moves, and the next run for that folder completes them."""
    return (staging.parent / MANIFEST_NAME).exists() and not (staging / MOVES_NAME).exists()


def _is_own(path: Path) -> bool:
    """A shared folder above the project, such as /tmp, may hold what someone else put there."""
    return not hasattr(os, "geteuid") or path.stat().st_uid == os.geteuid()


def _carry_out(root: Path, staging: Path) -> None:
    for number, (name, new_name, digest) in enumerate(_read_moves(staging / MOVES_NAME)):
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
                move(staged, new)
            if old != new and new.is_file():
                old.unlink()
        except OSError as error:
            message = f"cannot write {new}: {error.strerror}. Fix that and run again to finish"
            raise XlateError(message) from error
    shutil.rmtree(staging)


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
