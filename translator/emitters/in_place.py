"""Replaces the sources with their translations, keeping each original unless git has it."""

import itertools
import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from translator.checking.old_names import mentions
from translator.checking.trees import project_around
from translator.core.errors import XlateError
from translator.core.findings import Code, Finding, Severity, file_finding
from translator.core.paths import relative
from translator.emitters.outputs import support_differs
from translator.emitters.staging import Replacement, replace_files
from translator.project.conversion import Conversion
from translator.project.git import unchanged_in_git
from translator.project.writing import mode_of

BACKUP_SUFFIX = ".orig"

LINKED_SOURCE = Code(
    "linked-source", Severity.ERROR, "A source is a link out of the tree, so it is not replaced."
)
OLD_NAME = Code(
    "old-name", Severity.WARNING, "A file was renamed in place, and this still has its old name."
)


def write_in_place(
    conversion: Conversion, *, force: bool = False, has_all_mentions: bool = False
) -> list[Finding]:
    """`has_all_mentions`: every file that names a renamed one is known to be in the conversion."""
    root = conversion.tree.root
    findings = []
    changes = {}
    for name, data in conversion.support.items():
        if not os.path.lexists(root / name) or (force and support_differs(root, name, data)):
            changes[name] = name, data
        elif finding := support_differs(root, name, data):
            findings.append(finding)
    for name, file in conversion.files.items():
        if file.data == file.original and file.output_path == name:
            continue
        if (root / name).is_symlink():
            message = (
                f"This is a link. Convert the file that it leads to, {(root / name).resolve()}."
            )
            findings.append(file_finding(LINKED_SOURCE, name, message))
        elif (root / name).read_bytes() != file.original:
            raise XlateError(f"{root / name} was edited during the run; nothing was written")
        elif file.output_path != name and os.path.lexists(root / file.output_path):
            raise XlateError(f"{root / name} would become {file.output_path}, which exists")
        else:
            changes[name] = file.output_path, file.data
    if renamed := {root / name: new for name, (new, _) in changes.items() if new != name}:
        findings += _broken_links(conversion, renamed)
        findings += () if has_all_mentions else _old_names(conversion, renamed)
    present = [name for name in changes if (root / name).is_file()]
    modes = {name: mode_of(root / name) for name in present}
    unsaved = sorted(modes.keys() - unchanged_in_git(root, present))
    backups = filter(None, (_backup(root, name, modes[name]) for name in unsaved))
    replacements = (Replacement(name, *changes[name], modes.get(name)) for name in changes)
    replace_files(root, itertools.chain(backups, replacements))
    return findings


def _broken_links(conversion: Conversion, renamed: Mapping[Path, str]) -> Iterator[Finding]:
    root = conversion.tree.root
    for name in conversion.tree.links:
        if new := renamed.get(Path(os.path.realpath(root / name))):
            message = f"This link's file is now {new}. Make the link anew, with that suffix."
            yield file_finding(OLD_NAME, name, message)


def _old_names(conversion: Conversion, renamed: Mapping[Path, str]) -> Iterator[Finding]:
    """In the rest of the project, which the conversion has not seen."""
    root = conversion.tree.root
    project = project_around(root, None)
    if project == root and conversion.tree.is_whole_folder:
        return
    for file, line, column, named in mentions(project, root, conversion.options):
        if named in renamed and (name := relative(file, root)) not in conversion.files:
            new = Path(renamed[named]).name
            message = f"{named.name} is now {new}. Change this, or convert this file too."
            yield file_finding(OLD_NAME, name, message)._replace(line=line, column=column)


def _backup(root: Path, name: str, mode: int | None) -> Replacement | None:
    """None if an earlier run has made the same one."""
    original = (root / name).read_bytes()
    endings = (BACKUP_SUFFIX + (f".{number}" if number else "") for number in itertools.count())
    for backup in (name + ending for ending in endings):
        if not os.path.lexists(root / backup):
            return Replacement(backup, backup, original, mode)
        if (root / backup).is_file() and (root / backup).read_bytes() == original:
            break
    return None
