"""Runs git, so that nothing which a project configures is run with it."""

import os
import shutil
import subprocess
from collections.abc import Container
from pathlib import Path

# A hook's environment names its repository, by paths that mean another from any other folder.
_LOCATION = frozenset({"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"})


def git(
    folder: Path, *arguments: str, stdin: bytes = b"", statuses: Container[int] = (0,)
) -> bytes | None:
    """What it prints. None if there is no git, or if it ends with another status than those."""
    program = shutil.which("git") or ""
    # Windows looks for programs in the current folder first, which may be the project's.
    if not Path(program).is_absolute():
        return None
    environment = {key: value for key, value in os.environ.items() if key not in _LOCATION}
    try:
        # A repository's settings can name a monitor to start, or a command to fetch with.
        done = subprocess.run(
            [program, "-c", "core.fsmonitor=false", "-C", str(folder), *arguments],
            input=stdin,
            capture_output=True,
            check=False,
            env=environment | {"GIT_ALLOW_PROTOCOL": "none"},
        )
    except OSError:
        return None
    return done.stdout if done.returncode in statuses else None


def unchanged_in_git(root: Path, names: list[str]) -> set[str]:
    """Compares hashes, since `git status` would run the filters that a project configures."""
    names = [name for name in names if "\n" not in name and not name.startswith('"')]
    listing = git(root, "ls-tree", "-r", "-z", "HEAD") if names else None
    paths = b"".join(os.fsencode(root / name) + b"\n" for name in names)
    hashes = listing and git(root, "hash-object", "--no-filters", "--stdin-paths", stdin=paths)
    if not listing or not hashes:
        return set()
    rows = (row.partition(b"\t") for row in listing.split(b"\0") if row)
    committed = {os.fsdecode(name): details.split()[2] for details, _, name in rows}
    pairs = zip(names, hashes.split(), strict=True)
    return {name for name, digest in pairs if committed.get(name) == digest}
