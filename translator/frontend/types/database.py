"""Reads compile_commands.json. Nothing that it names is run."""

import importlib.util
import json
import os
import posixpath
import re
import shlex
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from translator.errors import XlateError
from translator.textfiles import wrong_encoding
from translator.verify.flags import DATABASE_NAME, Flag, flags_among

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
_STANDARD = re.compile(r"(?:c|gnu)\+\+(?:11|14|17|20|23)")
_SEARCH_ORDER = ("-iquote", "-I", "-isystem", "-idirafter")


class Command(NamedTuple):
    """All that libclang is told of how one file is compiled."""

    folders: tuple[tuple[str, Path], ...]  # each with its option, in the order of search
    macros: tuple[str, ...]  # -D and -U, each with its value
    forced_includes: tuple[str, ...]
    standard: str


class _Entry(NamedTuple):
    directory: str
    file: str
    words: list[str]


def load_database(path: Path) -> dict[Path, Command]:
    """The first command for each file. `path` is the database, or its folder."""
    if importlib.util.find_spec("clang") is None:
        raise XlateError("-p needs libclang: pip install 'cuda-xlate[libclang]'")
    path = (path / DATABASE_NAME if path.is_dir() else path).absolute()
    commands: dict[Path, Command] = {}
    for entry in _relocated(list(_entries(path)), path.parent):
        folder = path.parent / entry.directory
        try:
            commands.setdefault((folder / entry.file).resolve(), _command(entry.words, folder))
        except ValueError as error:
            raise XlateError(f"{path}: cannot use the command for {entry.file}: {error}") from None
    return commands


def _entries(path: Path) -> Iterator[_Entry]:
    try:
        entries = json.loads(path.read_bytes())  # which knows byte-order marks and UTF-16
    except OSError as error:
        raise XlateError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        raise wrong_encoding(path, error) from None
    except (ValueError, RecursionError) as error:
        raise XlateError(f"{path} is damaged, so have the build write it again: {error}") from None
    for number, entry in enumerate(entries if isinstance(entries, list) else [{}], 1):
        try:
            yield _entry(entry)
        except (KeyError, TypeError, ValueError, AttributeError):
            raise XlateError(
                f"{path}: this must be a list of objects with `directory`, `file`, and `command` "
                f"or `arguments`; entry {number} is not"
            ) from None


def _entry(fields: dict[str, Any]) -> _Entry:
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
    return _Entry(directory, file, words)


def _from_windows(word: str) -> str:
    prefix = next(filter(word.startswith, _MSVC_OPTIONS), "")
    word = _MSVC_OPTIONS.get(prefix, "") + word[len(prefix) :]
    return word if word.startswith("-D") else word.replace("\\", "/")


def _relocated(entries: list[_Entry], folder: Path) -> list[_Entry]:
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

    return [_Entry(moved(e.directory), moved(e.file), list(map(moved, e.words))) for e in entries]


def _command(words: list[str], folder: Path) -> Command:
    flags = list(flags_among(words[1:], folder))
    if any(PurePath(word).stem == "nvcc" for word in words[:2]):
        flags = [each for flag in flags for each in _listed(flag, folder)]
    standards = (str(value) for option, value in reversed(flags) if option == "-std=")
    return Command(
        tuple((o, Path(v)) for wanted in _SEARCH_ORDER for o, v in flags if o == wanted),
        tuple(f"{option}{value}" for option, value in flags if option in ("-D", "-U")),
        tuple(PurePath(value).as_posix() for option, value in flags if option == "-include"),
        next(filter(_STANDARD.fullmatch, standards), "c++17"),
    )


def _listed(flag: Flag, folder: Path) -> list[Flag]:
    """nvcc takes `-Ia,b` and `-DA=1,B`."""
    option, value = flag
    if isinstance(value, Path):
        paths = [value] if value.exists() else [folder / each for each in str(value).split(",")]
        return [Flag(option, path.resolve()) for path in paths]
    items = re.findall(r'(?:"[^"]*"|\([^)]*\)|\\,|[^,])+', value)
    return [Flag(option, item.replace("\\,", ",")) for item in items]
