"""Reads a file of settings as people save it."""

import codecs
from pathlib import Path

from translator.core.errors import XlateError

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
    try:
        return decode_settings(path, data)
    except UnicodeDecodeError as error:
        raise wrong_encoding(path, error) from None


def decode_settings(path: Path, data: bytes) -> str:
    """May raise `UnicodeDecodeError`."""
    encoding = next((name for marks, name in _MARKS if data.startswith(marks)), "utf-8-sig")
    if encoding == "utf-8-sig" and b"\0" in data[:2]:
        raise XlateError(f"{path}: binary, or UTF-16 with no byte-order mark; save it as UTF-8")
    return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")


def wrong_encoding(path: Path, error: UnicodeDecodeError, what: str = "") -> XlateError:
    line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
    what = what or f"this is not {error.encoding.upper()}"
    return XlateError(f"{path}:{line}: {what}; save the file as UTF-8")
