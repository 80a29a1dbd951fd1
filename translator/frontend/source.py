"""A file's bytes as text, and positions in it."""

import codecs
import re
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate, count
from operator import add

from translator.frontend.patterns import regex

UNIT_SUFFIXES = frozenset({".cu", ".hip", ".c", ".cc", ".cpp", ".cxx", ".c++", ".cp", ".cppm"})
HEADER_SUFFIXES = frozenset(
    {".cuh", ".h", ".hh", ".hpp", ".hxx", ".h++", ".cuhpp", ".hcu"}
    | {".inl", ".inc", ".ipp", ".tpp", ".tcc", ".txx", ".ixx", ".icc", ".cuinl"}
)
SOURCE_SUFFIXES = UNIT_SUFFIXES | HEADER_SUFFIXES
_NO_STEMS = frozenset({"", "Makefile", "makefile", "GNUmakefile"})

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS: tuple[tuple[bytes, str | None], ...] = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, None),
    (b"", None),
)


_LONE_CARRIAGE_RETURN = regex(r"\r(?!\r*+\n)")
# Two double-byte characters in a row, or one that ends in a backslash. Latin-1 text has neither.
_DOUBLE_BYTES = regex(r"(?:[\x81-\xfe][\x40-\xfe]){2}|[\x81-\xfe]\\")
_DOUBLE_BYTE_CHARACTERS = {
    "cp932": regex(r"[\x81-\x9f\xe0-\xfc].", re.DOTALL),  # Shift-JIS
    "gb18030": regex(r"[\x81-\xfe].", re.DOTALL),  # GBK
}
_HALF_WIDTH_KANA = regex("[\uff61-\uff9f]")


class NotTextError(ValueError):
    """The bytes cannot be source code."""


def suffix_of(path: str) -> str:
    stem, dot, ending = path.rpartition("/")[2].rpartition(".")
    # `Makefile.hip` is a Makefile for HIP, and no source.
    return f"{dot}{ending}".lower() if ending and stem not in _NO_STEMS else ""


def readable(text: str, codec: str = "utf-8") -> str:
    """A slice of `Source.text` as a person would see it."""
    try:
        return text.encode("latin-1").decode(codec)
    except UnicodeError:
        return text


def _decoded(text: str, codec: str) -> str | None:
    try:
        return text.encode("latin-1").decode(codec)
    except UnicodeError:
        return None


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
        return (
            "\r\n"
            if "\r" in self.text and 2 * self.text.count("\r\n") > self.text.count("\n")
            else "\n"
        )

    @cached_property
    def codec(self) -> str:
        """How to read `text`. A file with no mark cannot say, so this is a guess."""
        if (
            self.text.isascii()
            or _decoded(self.text, "utf-8")
            or not _DOUBLE_BYTES.search(self.text)
        ):
            return "utf-8"
        japanese, chinese = (_decoded(self.text, each) for each in _DOUBLE_BYTE_CHARACTERS)
        # Read as Shift-JIS, Chinese text turns into half-width kana.
        if japanese and not (chinese and _HALF_WIDTH_KANA.search(japanese)):
            return "cp932"
        return "gb18030" if chinese else "utf-8"

    @cached_property
    def plain_text(self) -> str:
        """`text` at equal length, as the lexer should see it.

        Every line ends in a newline, and the second byte of a character is never a backslash, which
        would join a comment to the next line or escape a string's closing quote.
        """
        text = _LONE_CARRIAGE_RETURN.sub("\n", self.text) if "\r" in self.text else self.text
        characters = _DOUBLE_BYTE_CHARACTERS.get(self.codec)
        return characters.sub(lambda match: match[0][0] + "\xff", text) if characters else text

    @cached_property
    def _line_starts(self) -> list[int]:
        lengths = map(len, self.plain_text.split("\n")[:-1])
        return list(map(add, accumulate(lengths, initial=0), count()))

    def line_of(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def line_start(self, offset: int) -> int:
        return self._line_starts[self.line_of(offset) - 1]

    def column_of(self, offset: int) -> int:
        start = self.line_start(offset)
        if self.text.isascii():
            return offset - start + 1
        return len(readable(self.text[start:offset], self.codec)) + 1

    def offset_at(self, line: int, column: int) -> int:
        """The reverse of `line_of` and `column_of`."""
        start, end = self._line_span(line)
        shown = _decoded(self.text[start:end], self.codec)
        return start + (len(shown[: column - 1].encode(self.codec)) if shown else column - 1)

    def _line_span(self, line: int) -> tuple[int, ...]:
        return (*self._line_starts[line - 1 : line + 1], len(self.text), len(self.text))[:2]

    def line_text(self, offset: int, longest: int | None = None) -> str:
        """The line around `offset`, or its first `longest` characters."""
        start, end = self._line_span(self.line_of(offset))
        if longest is not None and end - start > 4 * longest:
            # No character has more than four bytes, and the cut may split one.
            head = self.text[start : start + 4 * longest].encode("latin-1")
            return head.decode(self.codec, "replace")[:longest]
        return readable(self.text[start:end], self.codec).rstrip("\r\n")[:longest]
