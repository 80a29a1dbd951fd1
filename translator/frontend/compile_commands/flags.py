"""A unit's compiler flags, from the command line and from compile_commands.json."""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from translator.core.errors import XlateError
from translator.frontend.compile_commands.entries import read_entries

DATABASE_NAME = "compile_commands.json"

# Each spelling of an option that takes a value, with the one that GCC and clang understand.
_VALUE_OPTIONS = {
    "-I": "-I",
    "--include-path": "-I",
    "-isystem": "-isystem",
    "--system-include": "-isystem",
    "-iquote": "-iquote",
    "-idirafter": "-idirafter",
    "-include": "-include",
    "--pre-include": "-include",
    "-D": "-D",
    "--define-macro": "-D",
    "-U": "-U",
    "--undefine-macro": "-U",
    "-std": "-std=",
    "--std": "-std=",
    "-x": "-x",
    "--x": "-x",
    "-rdc": "-rdc",
    "--relocatable-device-code": "-rdc",
    "--options-file": "@",
    "-optf": "@",
    "-Xcompiler": "-Xcompiler",
    "--compiler-options": "-Xcompiler",
}
_JOINED_OPTIONS = ("-I", "-D", "-U", "-isystem", "-iquote", "-idirafter")
_PATH_OPTIONS = frozenset({"-I", "-isystem", "-iquote", "-idirafter", "-include"})
_SEPARABLE_SWITCHES = frozenset({"-dc", "--device-c", "-fgpu-rdc"})
_GPU_COMPILERS = frozenset({"nvcc", "hipcc"})
_LIST_OPTIONS = frozenset({*_PATH_OPTIONS, "-D", "-U"})  # nvcc takes `-Ia,b` and `-DA=1,B`
_LIST_ITEM = re.compile(r'(?:"[^"]*"|\([^)]*\)|\\,|[^,])+')
_DEEPEST_OPTIONS_FILE = 8


class Flag(NamedTuple):
    option: str
    value: str | Path  # a path is absolute, and in the original tree


@dataclass(frozen=True)
class Command:
    """What matters of the command that compiles one file."""

    flags: tuple[Flag, ...]
    is_gpu_code: bool
    is_separable: bool  # its device code is linked with that of other units


def find_database(folder: Path) -> Path | None:
    candidates = (folder / DATABASE_NAME, folder / "build" / DATABASE_NAME)
    return next((path for path in candidates if path.is_file()), None)


def read_database(path: Path) -> dict[Path, Command]:
    """The first command for each file. `path` is the database, or its folder."""
    if path.is_dir():
        path /= DATABASE_NAME
    commands: dict[Path, Command] = {}
    for entry in read_entries(path):
        folder = path.absolute().parent / entry.directory
        file = folder / entry.file
        try:
            commands.setdefault(file.parent.resolve() / file.name, _command(entry.words, folder))
        except ValueError as error:
            raise XlateError(f"{path}: cannot use the command for {entry.file}: {error}") from None
    return commands


def flags_among(words: Sequence[str], folder: Path) -> tuple[Flag, ...]:
    """Those of a compiler's arguments that decide the meaning of the source."""
    return _command(["", *words], folder).flags


def _command(words: list[str], folder: Path) -> Command:
    # The compiler may follow a launcher such as ccache.
    programs = {Path(word).stem for word in words[:2]}
    is_gpu_code = not programs.isdisjoint(_GPU_COMPILERS)
    is_separable = False
    flags = []
    options = _options(words[1:], folder, 0)
    for option, value in _unlisted(options, folder) if "nvcc" in programs else options:
        if option == "-x":
            is_gpu_code = value in ("cu", "cuda", "hip")
        elif option == "-rdc":
            is_separable = value == "true"
        elif option in _PATH_OPTIONS:
            path = folder / value
            # A forced include may also be found on the include path.
            is_searched = option == "-include" and not os.path.exists(path)  # noqa: PTH110
            flags.append(Flag(option, value if is_searched else path.resolve()))
        else:
            flags.append(Flag(option, value))
    return Command(tuple(flags), is_gpu_code, is_separable)


def _unlisted(options: Iterator[tuple[str, str]], folder: Path) -> Iterator[tuple[str, str]]:
    for option, value in options:
        is_path = option in _PATH_OPTIONS and os.path.exists(folder / value)  # noqa: PTH110
        if option in _LIST_OPTIONS and not is_path:
            yield from ((option, item.replace("\\,", ",")) for item in _LIST_ITEM.findall(value))
        else:
            yield option, value


def _options(words: Sequence[str], folder: Path, depth: int) -> Iterator[tuple[str, str]]:
    """Only what decides the meaning of the source. The rest is particular to one compiler."""
    remaining = iter(words)
    for word in remaining:
        name, equals, value = word.partition("=")
        if name in _VALUE_OPTIONS:
            option, value = _VALUE_OPTIONS[name], value if equals else next(remaining, "")
        elif word in _SEPARABLE_SWITCHES:
            option, value = "-rdc", "true"
        elif joined := next(filter(word.startswith, (*_JOINED_OPTIONS, "@")), None):
            option, value = joined, word[len(joined) :]
        else:
            continue
        if option == "@":
            yield from _options(_read_options_file(folder / value, depth), folder, depth + 1)
        elif option == "-Xcompiler":
            yield from _options(value.replace(",", " ").split(), folder, depth)
        elif value:
            yield option, value


def _read_options_file(path: Path, depth: int) -> list[str]:
    if depth > _DEEPEST_OPTIONS_FILE:
        raise XlateError(f"the options file {path} includes itself")
    try:
        return shlex.split(path.read_text(errors="replace"))
    except OSError as error:
        raise XlateError(f"cannot read the options file {path}: {error.strerror}") from None
