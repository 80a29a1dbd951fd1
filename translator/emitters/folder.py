"""Writes a conversion to an output folder, without losing what the user has changed there."""

import hashlib
import json
import os
import posixpath
import shutil
import stat
from contextlib import suppress
from pathlib import Path

from translator.core.errors import XlateError
from translator.core.findings import Code, Finding, Severity, file_finding
from translator.emitters.files import (
    digest_of_file,
    is_scratch,
    replacing,
    require_inside,
    write_whole,
)
from translator.project.conversion import Conversion
from translator.project.tree import MANIFEST_NAME, UNREADABLE

EDITED_OUTPUT = Code(
    "edited-output", Severity.ERROR, "A file was edited in the output, so its update is held back."
)
KEPT_EDITS = Code(
    "kept-edits", Severity.NOTE, "A file was edited in the output, and has no update to miss."
)
SUPPORT_DIFFERS = Code(
    "support-differs", Severity.WARNING, "The tree has another version of a support header."
)

_MANIFEST_VERSION = 1


def check_output_folder(out: Path, sources: list[Path]) -> None:
    if out.exists() and not out.is_dir():
        raise XlateError(f"{out} is a file; -o names the folder to write to")
    for source in sources:
        folder = source.resolve() if source.is_dir() else source.parent.resolve()
        if folder == out.resolve():
            raise XlateError(f"the output folder {out} is the source's; for that, use --in-place")
        if source.is_dir() and folder.is_relative_to(out.resolve()):
            raise XlateError(f"the output folder {out} holds the source; choose another")


def write_folder(conversion: Conversion, out: Path, *, force: bool = False) -> list[Finding]:
    """Mirror the tree into `out`. Returns findings about the files that were not written."""
    tree = conversion.tree
    if conversion.support and ("xlate" in tree.copies or "xlate" in tree.links):
        raise XlateError(
            f"{tree.root / 'xlate'} has the name of the support headers' folder; rename it"
        )
    writer = _Writer(out, force)
    try:
        for name in ("", *tree.folders):
            writer.make_folder(name)
        for file in conversion.files.values():
            writer.write(file.output_path, file.data, _mode_of(f"{tree.root}/{file.path}"))
        for name in tree.copies:
            writer.copy(name, tree.root / name)
        if conversion.support:
            writer.make_folder("xlate")
        for name, data in conversion.support.items():
            if name not in tree.copies:
                writer.write(name, data, None)
            elif finding := support_differs(tree.root, name, data):
                writer.findings.append(finding)
        for name, destination in tree.links.items():
            writer.link(*following_rename(conversion, name, destination))
        if tree.is_whole_folder:
            writer.remove_orphans(tree.root)
    except OSError as error:
        raise XlateError(f"cannot write {error.filename or out}: {error.strerror}") from error
    finally:
        writer.save_manifest()
    return writer.findings


def support_differs(root: Path, name: str, data: bytes) -> Finding | None:
    """For a file of the project that has a support header's name."""
    if (root / name).is_file() and (root / name).read_bytes() == data:
        return None
    message = (
        "This differs from xlate's own header of that name, and is kept. Remove it if it is from "
        "an earlier run (with --in-place, --force replaces it), or else rename it."
    )
    return file_finding(SUPPORT_DIFFERS, name, message)


def following_rename(conversion: Conversion, name: str, destination: str) -> tuple[str, str]:
    """A link to a file that gets a new suffix gets that suffix too."""
    linked = posixpath.join(posixpath.dirname(name), Path(destination).as_posix())
    file = conversion.files.get(posixpath.normpath(linked))
    if not file or not file.new_path:
        return name, destination
    stem, suffix = posixpath.splitext(file.path)
    ending = file.new_path.removeprefix(stem)
    new_name = name.removesuffix(suffix) + ending if name.endswith(suffix) else name
    return new_name, destination.removesuffix(suffix) + ending


def _mode_of(path: Path | str) -> int:
    return stat.S_IMODE(os.stat(path).st_mode)


def _digest_of(path: Path) -> str | None:
    if path.is_symlink():
        return f"link:{path.readlink()}"
    return digest_of_file(path)


class _Writer:
    """The manifest holds a digest of each file as xlate last wrote it."""

    def __init__(self, out: Path, force: bool) -> None:
        self._out, self._force = out, force
        self._before = self._read_manifest()
        self._written = dict(self._before)
        self._current: set[str] = set()
        self._checked_folders: set[str] = set()
        # Those that this run has made, and that so hold nothing to check or to keep.
        self._new_folders: set[str] = set()
        self.findings: list[Finding] = []

    def _read_manifest(self) -> dict[str, str]:
        # With no usable manifest, every file that differs counts as the user's, so none is lost.
        try:
            path = self._out / MANIFEST_NAME
            manifest = json.loads(path.read_bytes() if path.is_file() else b"")
            return dict(manifest["files"]) if manifest["version"] == _MANIFEST_VERSION else {}
        except (OSError, ValueError, KeyError, TypeError):
            return {}

    def save_manifest(self) -> None:
        if self._written != self._before:
            manifest = {"version": _MANIFEST_VERSION, "files": self._written}
            text = json.dumps(manifest, indent=1, sort_keys=True) + "\n"
            write_whole(self._out / MANIFEST_NAME, text.encode())

    def make_folder(self, name: str) -> None:
        path = self._out / name
        with suppress(OSError):
            path.mkdir(parents=not name)
            self._new_folders.add(name)
            return
        if name and path.is_symlink():
            # Writing through it would change files outside the output.
            if not self._force and self._before.get(name) != _digest_of(path):
                raise XlateError(f"{path} is a link where a folder must go; remove it or --force")
            path.unlink()
        path.mkdir(parents=True, exist_ok=True)
        for leftover in path.glob(".xlate-*"):
            if is_scratch(leftover.name) and (leftover.is_symlink() or leftover.is_file()):
                leftover.unlink()

    def _should_write(self, name: str, digest: str) -> bool:
        self._current.add(name)
        folder = name.rpartition("/")[0]
        # Where case is ignored, an earlier file may have taken the name even in a new folder.
        if folder in self._new_folders and not os.path.lexists(f"{self._out}/{name}"):
            return True
        if folder not in self._checked_folders:
            require_inside(self._out, name)
            self._checked_folders.add(folder)
        present, last = _digest_of(self._out / name), self._before.get(name)
        if present in (None, digest, last) or self._force:
            if present == digest:
                self._written[name] = digest
            return present != digest
        if digest == last:
            message = "Your edits to this file in the output are kept."
            self.findings.append(file_finding(KEPT_EDITS, name, message))
        else:
            message = (
                f"{self._out / name} is not as xlate wrote it, so it is kept, and lacks this "
                "file's current translation. Merge by hand, or overwrite it with --force."
            )
            self.findings.append(file_finding(EDITED_OUTPUT, name, message))
        return False

    def _follow_mode(self, name: str, digest: str, mode: int | None) -> None:
        path = self._out / name
        if mode is not None and _mode_of(path) != mode and _digest_of(path) == digest:
            path.chmod(mode)

    def write(self, name: str, data: bytes, mode: int | None) -> None:
        digest = hashlib.sha256(data).hexdigest()
        if self._should_write(name, digest):
            write_whole(f"{self._out}/{name}", data, mode)
            self._written[name] = digest
        else:
            self._follow_mode(name, digest, mode)

    def copy(self, name: str, original: Path) -> None:
        try:
            digest = _digest_of(original.resolve()) or ""
        except OSError as error:
            message = f"This file cannot be read ({error.strerror}), so it is left out."
            self.findings.append(file_finding(UNREADABLE, name, message))
            return
        if self._should_write(name, digest):
            with replacing(self._out / name) as scratch:
                shutil.copy(original, scratch)
            self._written[name] = digest
        else:
            self._follow_mode(name, digest, _mode_of(original))

    def link(self, name: str, destination: str) -> None:
        digest = f"link:{destination}"
        if self._should_write(name, digest):
            with replacing(self._out / name) as scratch:
                Path(scratch).symlink_to(
                    destination, (self._out / name).parent.joinpath(destination).is_dir()
                )
            self._written[name] = digest

    def remove_orphans(self, root: Path) -> None:
        """Remove what an earlier run wrote for a source that is gone, unless it was edited."""
        for name in sorted(self._before.keys() - self._current):
            path = self._out / name
            is_inside = path.parent.resolve().is_relative_to(self._out.resolve())
            # An edited file may still include a support header that no translation needs now.
            is_needed = name.startswith("xlate/") and self.findings
            is_orphan = is_inside and not is_needed and not os.path.lexists(root / name)
            if is_orphan and _digest_of(path) == self._written.pop(name):
                path.unlink()
