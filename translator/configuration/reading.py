"""Reads a configuration file, and refuses whatever it does not know."""

import os
import re
import tomllib
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from translator.configuration import OWN_FILE, SHARED_FILE, Configuration
from translator.core.errors import XlateError, did_you_mean
from translator.core.findings import Severity
from translator.core.options import TARGETS, Version, parse_macro, parse_version, target_of_gpu
from translator.textfiles import read_settings

FORMAT_VERSION = 1

# Words that one may well try, and that no likeness of spelling leads from.
_SYNONYMS = {"to": "targets", "gpu": "arch", "gpus": "arch", "skip": "exclude", "codes": "ignore"}


def read_configuration(path: Path) -> Configuration | None:
    """None for a pyproject.toml that has no table of ours."""
    text = read_settings(path)
    try:
        # As a float, ROCm 6.10 would be 6.1.
        table = tomllib.loads(text, parse_float=str)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise XlateError(f"{path}: not valid TOML: {error}") from None
    tools = table.get("tool")
    if isinstance(tools, dict) and "xlate" in tools and path.name != OWN_FILE:
        table = tools["xlate"]
    elif path.name == SHARED_FILE:
        return None
    if not isinstance(table, dict):
        raise XlateError(f"{path}: `tool.xlate` must be a table")
    readers = _readers(path.parent)
    fields = {}
    # A file of a later format is told so, not that its keys are unknown.
    for key in sorted(table, key=lambda key: key != "version"):
        try:
            if key not in readers:
                raise XlateError(_unknown_key(key, table[key], readers))
            fields[key.replace("-", "_")] = _read(key, table[key], readers[key])
        except XlateError as error:
            raise XlateError(f"{path}{_line_of(key, text)}: {error}") from None
    fields.pop("version", None)
    return Configuration(path, **fields)


def with_values(configuration: Configuration, values: Mapping[str, object]) -> Configuration:
    """Values from a program, checked as a file's are. Mappings and ignored codes are added."""
    readers = _readers(Path.cwd())
    fields = {key: _read(key, value, readers[key]) for key, value in values.items()}
    for key in fields.keys() & {"mappings", "ignore"}:
        fields[key] = getattr(configuration, key) + fields[key]
    return configuration._replace(**fields)


def _readers(folder: Path) -> dict[str, Callable[[Any], Any]]:
    return {
        "version": _format_version,
        "targets": _each(lambda value: _one_of(value, TARGETS)),
        "include": _each(_pattern),
        "exclude": _each(_pattern),
        "gitignore": _switch,
        "mappings": _each(lambda value: _mapping_file(folder, value)),
        "warp": lambda value: _one_of(value, ("logical", "native")),
        "arch": _each(_gpu),
        "rocm": _rocm,
        "ignore": _each(known_code),
        "define": _each(parse_macro),
        "undefine": _each(lambda value: parse_macro(value, is_defined=False)),
        "fail-on": lambda value: Severity(_one_of(value, ("error", "warning"))),
        "strict": _switch,
        "unused-suppressions": _switch,
        "baseline": lambda value: _baseline(folder, value),
    }


def _read(key: str, value: object, reader: Callable[[Any], Any]) -> Any:
    try:
        return reader(value)
    except XlateError as error:
        raise XlateError(f"in '{key}', {error}") from None


def _unknown_key(key: str, value: object, known: Collection[str]) -> str:
    if key == "tool" and isinstance(value, dict):
        return f"unknown table 'tool'; in {OWN_FILE} the keys stand at the top, with no table"
    if isinstance(value, dict):
        return f"unknown table '{key}'; the keys stand at the top of {OWN_FILE}, or in [tool.xlate]"
    first_word = re.split("[-_]", key)[0]  # `rocm-version` means `rocm`, not `version`
    meant = _SYNONYMS.get(first_word, first_word)
    suggestion = did_you_mean(meant if meant in known else key, known)
    return f"unknown key '{key}'{suggestion or '; the keys are ' + ', '.join(known)}"


def _line_of(key: str, text: str) -> str:
    start = max(text.find("[tool.xlate"), 0)
    pattern = rf"^[ \t]*\[?(?:tool\.xlate\.)?[\"']?{re.escape(key)}[\"']?[ \t]*[=.\]]"
    match = re.compile(pattern, re.MULTILINE).search(text, start)
    lines_before = text.count("\n", 0, match.start()) if match else None
    return "" if lines_before is None else f":{lines_before + 1}"


def _text(value: object) -> str:
    value = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(value, str) or not value or "\0" in value:
        raise XlateError(f"{value!r} should be text in quotes, and not empty")
    return value


def _each(reader: Callable[[str], Any]) -> Callable[[object], tuple[Any, ...]]:
    """A list, or a single value."""
    return lambda value: tuple(
        reader(_text(each)) for each in (value if isinstance(value, list | tuple) else [value])
    )


def _one_of(value: object, choices: Sequence[str]) -> str:
    word = str(value)
    if word not in choices:
        suggestion = did_you_mean(word, choices) or f"; choose from {', '.join(choices)}"
        raise XlateError(f"'{word}' is unknown{suggestion}")
    return word


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise XlateError(f"{value!r} should be true or false, with no quotes")
    return value


def _format_version(value: object) -> None:
    if str(value) != str(FORMAT_VERSION):
        raise XlateError(f"{value!r} is unknown: this xlate reads version {FORMAT_VERSION}")


def _pattern(value: str) -> str:
    from pathspec import GitIgnoreSpec

    pattern = re.sub(r"^(!?)\./", r"\1/", re.sub(r"\\(?=\w)", "/", value))
    try:
        GitIgnoreSpec.from_lines([pattern])
    except (ValueError, re.error):
        raise XlateError(f"'{value}' is no pattern in .gitignore's syntax") from None
    if ".." in pattern.split("/"):
        raise XlateError(f"'{value}' leads out of the folder; move the configuration up instead")
    return pattern


def _gpu(name: str) -> str:
    target_of_gpu(name)
    return name


def _rocm(value: object) -> Version:
    return parse_version(str(value))


def known_code(name: str) -> str:
    from translator.explaining.codes import all_codes, is_code

    if not is_code(name):
        raise XlateError(f"'{name}' is no finding's code{did_you_mean(name, all_codes())}")
    return name


def _mapping_file(folder: Path, value: str) -> Path:
    path = folder / value.replace("\\", "/")
    if not path.is_file():
        raise XlateError(f"{path} is not a file")
    return path


def _baseline(folder: Path, value: object) -> Path:
    """`--update-baseline` writes this file, so a project must not aim it anywhere else."""
    path = Path(os.path.realpath(folder / _text(value).replace("\\", "/")))
    if not path.is_relative_to(folder) or path.suffix != ".json":
        raise XlateError(f"'{value}' must be a .json file within {folder}")
    return path
