"""The entries of a compile_commands.json, from any machine. Nothing that they name is run."""

import json
import os
import posixpath
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from translator.core.errors import XlateError
from translator.textfiles import read_settings

_WINDOWS_PATH = re.compile(r"[A-Za-z]:[\\/]|\\\\")
_WINDOWS_WORD = re.compile(r'(?:\\"|"(?:\\"|[^"])*"|[^\s"])+')
_MSVC_OPTIONS = {
    "/I": "-I",
    "/D": "-D",
    "/U": "-U",
    "/FI": "-include=",
    "/std:": "-std=",
    "-std:": "-std=",
    "/external:I": "-isystem",
    "-external:I": "-isystem",
}


class Entry(NamedTuple):
    directory: str
    file: str
    words: list[str]


def read_entries(path: Path) -> list[Entry]:
    return _relocated(list(_entries(path)), path.absolute().parent)


def _entries(path: Path) -> Iterator[Entry]:
    try:
        entries = json.loads(read_settings(path))
    except (ValueError, RecursionError) as error:
        raise XlateError(f"{path} is not valid JSON: {error}") from None
    if not isinstance(entries, list):
        raise XlateError(f"{path} is not a list of compile commands")
    for number, entry in enumerate(entries, 1):
        try:
            yield _entry(entry)
        except (KeyError, TypeError, ValueError, AttributeError):
            raise XlateError(
                f"{path}: entry {number} needs `directory`, `file`, and a well-formed `command` "
                "or `arguments`"
            ) from None


def _entry(fields: dict[str, Any]) -> Entry:
    directory, file = fields["directory"], fields["file"]
    is_windows = bool(_WINDOWS_PATH.match(directory)) or "\\" in file
    if "arguments" in fields:
        words = fields["arguments"]
    elif is_windows:
        found = _WINDOWS_WORD.findall(fields["command"])
        words = [re.sub(r'\\(")|"', r"\1", word) for word in found]
    else:
        words = shlex.split(fields["command"] or "")
    if not isinstance(words, list) or not words or "\0" in "".join([directory, file, *words]):
        raise ValueError(fields)
    if is_windows:
        directory, file = directory.replace("\\", "/"), file.replace("\\", "/")
        words = [_from_windows(word) for word in words]
    return Entry(directory, file, words)


def _from_windows(word: str) -> str:
    prefix = next(filter(word.startswith, _MSVC_OPTIONS), "")
    word = _MSVC_OPTIONS.get(prefix, "") + word[len(prefix) :]
    return word if word.startswith("-D") else word.replace("\\", "/")


def _relocated(entries: list[Entry], folder: Path) -> list[Entry]:
    """A database from another machine, or a tree that has moved, is read from where it now is."""
    directories = {entry.directory for entry in entries}
    are_absolute = (each.startswith("/") or _WINDOWS_PATH.match(each) for each in directories)
    if not entries or not all(are_absolute) or any(map(os.path.isdir, directories)):
        return entries
    old, new = posixpath.commonpath([f"/{each}" for each in directories]), folder
    old = old if min(directories).startswith("/") else old[1:]
    if posixpath.basename(old) == folder.name:  # such as build/, with the sources beside it
        old, new = posixpath.dirname(old), folder.parent
    if old in ("", "/"):
        return entries

    def moved(text: str) -> str:
        return re.sub(rf"{re.escape(old)}(?=/|$)", lambda _: new.as_posix(), text)

    return [Entry(moved(e.directory), moved(e.file), list(map(moved, e.words))) for e in entries]
