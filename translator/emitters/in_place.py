"""Replaces the sources with their translations, keeping each original unless git has it."""

import itertools
import os
import stat
import subprocess
from pathlib import Path

from translator.emitters.files import write_whole
from translator.findings import Code, Finding, Severity, file_finding
from translator.project.conversion import Conversion

BACKUP_SUFFIX = ".orig"

SUPPORT_DIFFERS = Code(
    "support-differs", Severity.WARNING, "The tree has another version of a support header."
)
LINKED_SOURCE = Code(
    "linked-source", Severity.ERROR, "A source is a link out of the tree, so it is not replaced."
)


def write_in_place(conversion: Conversion, *, force: bool = False) -> list[Finding]:
    root = conversion.tree.root
    findings = []
    changes = {
        name: file.data for name, file in conversion.files.items() if file.data != file.original
    }
    for name in [name for name in changes if (root / name).is_symlink()]:
        message = f"This is a link. Convert the file that it leads to, {(root / name).resolve()}."
        findings.append(file_finding(LINKED_SOURCE, name, message))
        del changes[name]
    # Support headers come first, so that an interrupted run leaves no include dangling.
    for name, data in conversion.support.items():
        if not (root / name).exists():
            write_whole(root / name, data)
        elif (root / name).read_bytes() != data and force:
            changes[name] = data
        elif (root / name).read_bytes() != data:
            message = "This differs from xlate's own, and is kept. --force replaces it."
            findings.append(file_finding(SUPPORT_DIFFERS, name, message))
    in_git = _unchanged_in_git(root, list(changes))
    for name, data in changes.items():
        path = root / name
        mode = stat.S_IMODE(path.stat().st_mode)
        if name not in in_git:
            _back_up(path, mode)
        write_whole(path, data, mode)
    return findings


def _back_up(path: Path, mode: int) -> None:
    original = path.read_bytes()
    for number in itertools.count():
        backup = path.with_name(path.name + BACKUP_SUFFIX + (f".{number}" if number else ""))
        if not os.path.lexists(backup):
            write_whole(backup, original, mode)
            return
        if backup.is_file() and backup.read_bytes() == original:
            return


def _unchanged_in_git(root: Path, names: list[str]) -> set[str]:
    """Compares hashes, since `git status` would run the filters that a project configures."""

    def git(*arguments: str, stdin: bytes = b"") -> bytes:
        command = ["git", "-c", "core.fsmonitor=false", "-C", str(root), *arguments]
        return subprocess.run(command, input=stdin, capture_output=True, check=True).stdout

    names = [name for name in names if "\n" not in name and not name.startswith('"')]
    try:
        listing = git("ls-tree", "-r", "-z", "HEAD") if names else b""
        paths = b"".join(os.fsencode(root / name) + b"\n" for name in names)
        hashes = git("hash-object", "--no-filters", "--stdin-paths", stdin=paths) if names else b""
    except (OSError, subprocess.CalledProcessError):
        return set()
    rows = (row.partition(b"\t") for row in listing.split(b"\0") if row)
    committed = {os.fsdecode(name): details.split()[2] for details, _, name in rows}
    pairs = zip(names, hashes.split(), strict=True)
    return {name for name, digest in pairs if committed.get(name) == digest}
