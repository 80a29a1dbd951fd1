"""Writes a conversion to an output folder, without losing what the user has changed there."""

import os
import posixpath
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from translator.core.errors import XlateError
from translator.core.findings import Finding
from translator.core.paths import with_parents
from translator.emitters.history import History
from translator.emitters.outputs import Output, findings_about_outputs, outputs_of
from translator.emitters.transaction import Transaction, digest_of
from translator.emitters.updating import Update
from translator.project.conversion import Conversion
from translator.project.locking import locked
from translator.project.manifest import MANIFEST_NAME
from translator.project.tree import Tree, has_source_suffix
from translator.project.writing import is_scratch, mode_for_quoting, mode_of, require_inside
from translator.support import has_headers, is_support_header


def check_output_folder(out: Path, sources: list[Path], *, force: bool = False) -> None:
    if out.exists() and not out.is_dir():
        raise XlateError(f"{out} is a file; -o names the folder to write to")
    for source in sources:
        folder = source.resolve() if source.is_dir() else source.parent.resolve()
        if folder == out.resolve():
            raise XlateError(f"the output folder {out} is the source's; for that, use --in-place")
        if source.is_dir() and folder.is_relative_to(out.resolve()):
            raise XlateError(f"the output folder {out} holds the source; choose another")
        is_inside = source.is_dir() and out.resolve().is_relative_to(folder)
        if is_inside and not force and not (out / MANIFEST_NAME).exists() and _has_sources(out):
            raise XlateError(f"the output folder {out} holds a part of the source; choose another")


def _has_sources(folder: Path) -> bool:
    return any(has_source_suffix(name) for *_, names in os.walk(folder) for name in names)


def write_folder(
    conversion: Conversion,
    out: Path,
    *,
    force: bool = False,
    name: str | None = None,
    on_wait: Callable[[], None] | None = None,
) -> list[Finding]:
    """Mirror the tree into `out`, or write its one file as `name`. Returns findings about that."""
    tree = conversion.tree
    if has_headers(conversion.support) and ("xlate" in tree.copies or "xlate" in tree.links):
        raise XlateError(
            f"{tree.root / 'xlate'} has the name of the support headers' folder; rename it"
        )
    outputs, origin = outputs_of(conversion), tree.root
    if name and outputs:
        outputs[0], origin = outputs[0]._replace(name=name), tree.root / outputs[0].source
    try:
        with locked([out], on_wait):
            out.mkdir(_folder_mode(tree.root), parents=True, exist_ok=True)
            transaction = Transaction(out)
            try:
                findings = _update(transaction, tree, outputs, origin, force)
            except BaseException:
                transaction.discard()
                raise
            transaction.commit(mode_for_quoting(tree.root, (each.source for each in outputs)))
            _remove_emptied_folders(transaction, tree)
    except OSError as error:
        raise XlateError(f"cannot write {error.filename or out}: {error.strerror}") from error
    return [*findings_about_outputs(conversion), *findings]


def _update(
    transaction: Transaction, tree: Tree, outputs: Sequence[Output], origin: Path, force: bool
) -> list[Finding]:
    history = History(transaction.out, transaction.before, origin, outputs)
    if not force:
        history.refuse_to_replace_others()
    folders = [*tree.folders, *(posixpath.dirname(each.name) for each in outputs)]
    for folder in sorted(with_parents(folders) - {""}):
        _make_folder(transaction, folder, _folder_mode(tree.root / folder), force)
    gone, doubtful = history.left_behind(tree) if tree.is_whole_folder else ([], [])
    renames = {} if force else history.renames(gone + doubtful)
    update = Update(transaction, history, force=force)
    for names, may_remove in ((gone, True), (doubtful, False)):
        for name in sorted(set(names).difference(renames.values())):
            update.retire(name, may_remove=may_remove)
    for output in outputs:
        update.place(output, renames.get(output.name))
    unused = transaction.files.keys() - {each.name for each in outputs}
    # An edited file, or one from another tree, may include a header that these do not need.
    if tree.is_whole_folder and not update.has_edits and all(map(is_support_header, unused)):
        for name in sorted(filter(history.is_inside, unused)):
            update.retire(name, may_remove=True)
    return update.findings


def _remove_emptied_folders(transaction: Transaction, tree: Tree) -> None:
    removed = transaction.before.keys() - transaction.files.keys()
    for name in sorted(with_parents(removed) - {"", *tree.folders}, reverse=True):
        with suppress(OSError, XlateError):
            require_inside(transaction.out, name).rmdir()


def _folder_mode(original: Path) -> int:
    """No wider than the original's, but its owner must be able to write there."""
    return (mode_of(original) or 0o777) | 0o700


def _make_folder(transaction: Transaction, name: str, mode: int, force: bool) -> None:
    path = transaction.out / name
    if present := digest_of(path):
        # Writing through a link would change files outside the output.
        is_own = name in transaction.before and transaction.before[name].digest == present
        if not is_own and not (force and path.is_symlink()):
            kind = "link" if path.is_symlink() else "file"
            raise XlateError(f"{path} is a {kind} where a folder must go; remove it")
        path.unlink()
    path.mkdir(mode, exist_ok=True)
    if (own := mode_of(path) or 0) & ~mode & 0o077:
        path.chmod(own & (mode | ~0o077))
    for leftover in path.glob(".xlate-*"):
        if is_scratch(leftover.name) and (leftover.is_symlink() or leftover.is_file()):
            leftover.unlink()
