"""What libclang is told of each command in compile_commands.json."""

import importlib.util
import re
from collections.abc import Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from translator.core.errors import XlateError
from translator.frontend.compile_commands.flags import Flag, read_database

_STANDARD = re.compile(r"(?:c|gnu)\+\+(?:11|14|17|20|23)")
_SEARCH_ORDER = ("-iquote", "-I", "-isystem", "-idirafter")


class Command(NamedTuple):
    """All that libclang is told of how one file is compiled."""

    folders: tuple[tuple[str, Path], ...]  # each with its option, in the order of search
    macros: tuple[str, ...]  # -D and -U, each with its value
    forced_includes: tuple[str, ...]
    standard: str


def load_database(path: Path) -> dict[Path, Command]:
    """The first command for each file. `path` is the database, or its folder."""
    if importlib.util.find_spec("clang") is None:
        raise XlateError("-p needs libclang: pip install 'cuda-xlate[libclang]'")
    commands = reversed(read_database(path).items())
    return {file.resolve(): _command(command.flags) for file, command in commands}


def _command(flags: Sequence[Flag]) -> Command:
    standards = (str(value) for option, value in reversed(flags) if option == "-std=")
    return Command(
        tuple((o, Path(v)) for wanted in _SEARCH_ORDER for o, v in flags if o == wanted),
        tuple(f"{option}{value}" for option, value in flags if option in ("-D", "-U")),
        tuple(PurePath(value).as_posix() for option, value in flags if option == "-include"),
        next(filter(_STANDARD.fullmatch, standards), "c++17"),
    )
