"""Reads a file of settings as people save it."""

import codecs
from pathlib import Path

from translator.errors import XlateError

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)


def read_settings(path: Path) -> str:
    """The text, with plain newlines."""
    try:
        if path.exists() and not path.is_file():
            raise XlateError(f"{path} is not a regular file")
        data = path.read_bytes()
    except OSError as error:
        raise XlateError(f"cannot read {path}: {error.strerror}") from None
    encoding = next((name for marks, name in _MARKS if data.startswith(marks)), "utf-8-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        name = encoding.removesuffix("-sig").upper()
        raise XlateError(f"{path}:{line}: this is not {name}; save the file as UTF-8") from None
    if "\0" in text:
        raise XlateError(f"{path}: binary, or UTF-16 with no byte-order mark; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")
