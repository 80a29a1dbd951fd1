"""A file's bytes as text, and positions in it."""

import codecs
import re
from bisect import bisect_right
from functools import cached_property
from pathlib import PurePosixPath

UNIT_SUFFIXES = frozenset({".cu", ".hip", ".c", ".cc", ".cpp", ".cxx", ".c++", ".cp", ".cppm"})
HEADER_SUFFIXES = frozenset(
    {".cuh", ".h", ".hh", ".hpp", ".hxx", ".h++", ".cuhpp", ".hcu"}
    | {".inl", ".inc", ".ipp", ".tpp", ".tcc", ".txx", ".ixx", ".icc", ".cuinl"}
)
SOURCE_SUFFIXES = UNIT_SUFFIXES | HEADER_SUFFIXES

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS: tuple[tuple[bytes, str | None], ...] = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, None),
    (b"", None),
)


class NotTextError(ValueError):
    """The bytes cannot be source code."""


def suffix_of(path: str) -> str:
    return PurePosixPath(path).suffix.lower()


def readable(text: str) -> str:
    """A slice of `Source.text` as a person would see it."""
    try:
        return text.encode("latin-1").decode()
    except UnicodeError:
        return text


class Source:
    """`text` holds one character for each byte, so any ASCII-based encoding survives unread.

    UTF-16 and UTF-32 are held as UTF-8, and lone carriage returns as newlines; `encode` turns them
    back.
    """

    def __init__(self, path: str, data: bytes) -> None:
        self.path = path
        self._mark, self._wide_codec = next(pair for pair in _MARKS if data.startswith(pair[0]))
        data = data[len(self._mark) :]
        if self._wide_codec:
            try:
                data = data.decode(self._wide_codec).encode()
            except UnicodeError:
                raise NotTextError(f"it is not valid {self._wide_codec.upper()}") from None
        if b"\0" in data:
            raise NotTextError("it holds NUL bytes (binary, or UTF-16 with no byte-order mark)")
        self._ends_lines_with_cr = b"\n" not in data and b"\r" in data
        if self._ends_lines_with_cr:
            data = data.replace(b"\r", b"\n")
        self.text = data.decode("latin-1")

    def encode(self, text: str) -> bytes:
        data = text.encode("latin-1")
        if self._ends_lines_with_cr:
            data = data.replace(b"\n", b"\r")
        if self._wide_codec:
            data = data.decode().encode(self._wide_codec)
        return self._mark + data

    @cached_property
    def newline(self) -> str:
        return "\r\n" if 2 * self.text.count("\r\n") > self.text.count("\n") else "\n"

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def line_of(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def column_of(self, offset: int) -> int:
        return len(readable(self.text[self.line_start(offset) : offset])) + 1

    def line_text(self, offset: int) -> str:
        end = self.text.find("\n", offset)
        line = self.text[self.line_start(offset) : end if end >= 0 else None]
        return readable(line).rstrip("\r")
