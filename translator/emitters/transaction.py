"""Changes an output folder and its manifest together, whatever stops the run.

New files are first written to a scratch folder. Then the manifest is saved with the steps that move
them into place, and from then on any run completes those.
"""

import os
import shutil
from pathlib import Path

from translator.core.errors import XlateError
from translator.emitters.outputs import Output
from translator.emitters.staging import MOVES_NAME
from translator.project.manifest import (
    MANIFEST_NAME,
    Entry,
    Manifest,
    Step,
    manifest_bytes,
    read_manifest,
)
from translator.project.writing import (
    digest_of_file,
    is_scratch,
    mode_of,
    move,
    require_inside,
    scratch_name,
    write_quoting,
)


def digest_of(path: Path | str) -> str | None:
    if os.path.islink(path):
        return f"link:{os.readlink(path)}"
    return digest_of_file(path)


class Transaction:
    """The caller holds the folder's lock, and changes `files` along with each step."""

    def __init__(self, out: Path) -> None:
        self.out = out
        self.files, self._steps = read_manifest(out)
        self._staging = scratch_name()
        self._checked_folders: set[str] = set()
        if self._steps:
            self._carry_out()
        self.before = dict(self.files)

    def write(self, output: Output, present: str | None) -> None:
        """`present` is the digest of the file that it replaces."""
        staged = f"{self._staging}/{len(self._steps)}"
        try:
            (self.out / self._staging).mkdir(0o700, exist_ok=True)
            output.create(f"{self.out}/{staged}", self.out)
        except OSError as error:
            raise XlateError(f"cannot write {self.out / output.name}: {error.strerror}") from error
        self._steps.append(Step(output.name, staged, present, self.before.get(output.name)))

    def remove(self, name: str, present: str | None, after: str = "") -> None:
        self._steps.append(Step(name, "", present, self.before.get(name), after))
        self.files.pop(name, None)

    def commit(self, mode: int | None) -> None:
        """`mode` is for the manifest, which holds the files' text."""
        is_too_wide = mode is not None and (mode_of(self.out / MANIFEST_NAME) or 0) & ~mode
        if self._steps or self.files != self.before or is_too_wide:
            self._save(mode)
        if self._steps:
            self._carry_out()
        self.discard()

    def discard(self) -> None:
        """Removes the scratch files, those of runs that were killed too."""
        for path in self.out.glob(".xlate-*"):
            if not is_scratch(path.name):
                continue
            if path.is_symlink() or path.is_file():
                path.unlink()
            elif not (path / MOVES_NAME).exists():  # or else an in-place run needs it
                shutil.rmtree(path, ignore_errors=True)

    def _save(self, mode: int | None = None) -> None:
        data = manifest_bytes(Manifest(self.files, self._steps))
        write_quoting(require_inside(self.out, MANIFEST_NAME), data, mode, follow_link=False)

    def _carry_out(self) -> None:
        undone = set()
        for step in self._steps:
            if step.after in undone or not self._make(step):
                undone.add(step.name)
                self._set(step.name, step.undo)
        self._steps = []
        self._save()

    def _make(self, step: Step) -> bool:
        """False if the file was edited meanwhile. It stays, and the next run merges it."""
        path, staged = self._inside(step.name), step.staged and self._inside(step.staged)
        present = digest_of(path)
        try:
            if staged and not os.path.lexists(staged):
                return present != step.before  # if not, someone has removed the scratch files
            if present not in (step.before, None):
                return False
            if staged:
                if not os.path.isdir(folder := os.path.dirname(path)):
                    os.makedirs(folder, 0o700)
                if not present and os.path.isdir(path):  # in the source, it has become a file
                    for emptied, *_ in os.walk(path, topdown=False):
                        os.rmdir(emptied)
                move(staged, path)
            elif present:
                os.unlink(path)
        except OSError as error:
            message = f"cannot write {path}: {error.strerror}. Fix that and run again to finish"
            raise XlateError(message) from error
        return True

    def _set(self, name: str, entry: Entry | None) -> None:
        if entry:
            self.files[name] = entry
        else:
            self.files.pop(name, None)

    def _inside(self, name: str) -> str:
        folder = os.path.dirname(name)
        if folder not in self._checked_folders:
            require_inside(self.out, name)
            self._checked_folders.add(folder)
        return f"{self.out}/{name}"
