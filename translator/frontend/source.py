"""A file's bytes as text, and positions in it."""

from bisect import bisect_right
from codecs import getincrementaldecoder
from functools import cached_property
from itertools import accumulate, count
from operator import add

from translator.frontend.patterns import regex
from translator.textfiles import encodings_of

UNIT_SUFFIXES = frozenset({".cu", ".hip", ".c", ".cc", ".cpp", ".cxx", ".c++", ".cp", ".cppm"})
HEADER_SUFFIXES = frozenset(
    {".cuh", ".h", ".hh", ".hpp", ".hxx", ".h++", ".cuhpp", ".hcu"}
    | {".inl", ".inc", ".ipp", ".tpp", ".tcc", ".txx", ".ixx", ".icc", ".cuinl"}
)
SOURCE_SUFFIXES = UNIT_SUFFIXES | HEADER_SUFFIXES
_NO_STEMS = frozenset({"", "Makefile", "makefile", "GNUmakefile"})

_MARK = "\ufeff"
_LONE_CARRIAGE_RETURN = regex(r"\r(?!\r*+\n)")
# Code that is pasted from a web page or typed with an input method has these, and clang takes them.
_ODD_SPACE = regex("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_TO_LETTERS = dict.fromkeys(b"@[\\]^`{|}~", "\xff")
_STRING = regex(r'"(?:[^"\\\n]|\\.)*+"')


class NotTextError(ValueError):
    """The bytes cannot be source code."""


def suffix_of(path: str) -> str:
    stem, dot, ending = path.rpartition("/")[2].rpartition(".")
    # `Makefile.hip` is a Makefile for HIP, and no source.
    return f"{dot}{ending}".lower() if ending and stem not in _NO_STEMS else ""


def readable(text: str, codec: str = "utf-8") -> str:
    """A slice of `Source.text` as a person would see it."""
    return _decoded(text, _line_codec(text, codec)) or text


def _line_codec(line: str, codec: str) -> str:
    """A stray byte in a UTF-8 file must not garble its other lines."""
    return "utf-8" if codec == "utf-8" or _decoded(line, "utf-8") else codec


def _decoded(text: str, codec: str) -> str | None:
    try:
        return text.encode("latin-1").decode(codec)
    except UnicodeError:
        return None


def _wide_codec_of(data: bytes) -> str:
    """It names the byte order, so that the file is written as it was read."""
    for codec in encodings_of(data):
        if codec.endswith(("_le", "_be")):
            return codec
        return f"{codec}_le" if data.startswith(_MARK.encode(f"{codec}_le")) else f"{codec}_be"
    raise NotTextError("it holds NUL bytes, and is neither UTF-16 nor UTF-32")


def _misfits(code: str) -> int:
    """Counts the quotes and backslashes outside whole strings. Indentation counts in favour."""
    rest = _STRING.sub("", code)
    return rest.count('"') + rest.count("\\") - ("\n\xa0" in rest)


class Source:
    """`text` holds one character for each byte, so any ASCII-based encoding survives unread.

    UTF-16 and UTF-32 are held as UTF-8, and lone carriage returns as newlines; `encode` turns them
    back.
    """

    def __init__(self, path: str, data: bytes) -> None:
        self.path = path
        self._wide_codec = None
        if b"\0" in data:
            self._wide_codec = _wide_codec_of(data)
            data = data.decode(self._wide_codec).encode()
        self._mark = _MARK.encode() if data.startswith(_MARK.encode()) else b""
        data = data[len(self._mark) :]
        self._ends_lines_with_cr = b"\n" not in data and b"\r" in data
        if self._ends_lines_with_cr:
            data = data.replace(b"\r", b"\n")
        self.text = data.decode("latin-1")

    def encode(self, text: str) -> bytes:
        data = self._mark + text.encode("latin-1")
        if self._ends_lines_with_cr:
            data = data.replace(b"\n", b"\r")
        return data.decode().encode(self._wide_codec) if self._wide_codec else data

    @cached_property
    def newline(self) -> str:
        return (
            "\r\n"
            if "\r" in self.text and 2 * self.text.count("\r\n") > self.text.count("\n")
            else "\n"
        )

    @cached_property
    def codec(self) -> str:
        """How to read `text`: the likeliest encoding among those that make the best code of it.

        In Shift-JIS, GBK and Big5 the byte of a backslash may be half of a character. One word does
        not tell those from Latin-1, but the wrong reading leaves a string open.
        """
        if self.text.isascii():
            return "utf-8"
        data = self.text.encode("latin-1")
        encodings = encodings_of(data) or ["latin-1"]
        if len(encodings) == 1:
            return encodings[0]
        return min(encodings, key=lambda each: _misfits(data.decode(each, "replace")))

    @cached_property
    def plain_text(self) -> str:
        """`text` at equal length, as the lexer should see it.

        Every line ends in a newline, and every kind of space is a plain one. The second byte of a
        character is never a backslash, which would join lines or escape a string's closing quote.
        """
        text = _LONE_CARRIAGE_RETURN.sub("\n", self.text) if "\r" in self.text else self.text
        return text if text.isascii() else "\n".join(map(self._plain_line, text.split("\n")))

    def _plain_line(self, line: str) -> str:
        if line.isascii():
            return line
        codec = _line_codec(line, self.codec)
        if codec == "utf-8" and not _ODD_SPACE.search(readable(line)):
            return line
        decoder = getincrementaldecoder(codec)("replace")
        plain: list[str] = []
        width = 0
        for byte in line.encode("latin-1"):
            width += 1
            if character := decoder.decode(bytes([byte])):
                own = line[len(plain) : len(plain) + width]
                if _ODD_SPACE.match(character):
                    own = " " * width
                plain += own[0] + own[1:].translate(_TO_LETTERS)
                width = 0
        return "".join(plain) + line[len(plain) :]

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

    def indent_at(self, offset: int) -> str:
        """That of the line which holds the offset."""
        line = self.text[slice(*self._line_span(self.line_of(offset)))]
        return line[: len(line) - len(line.lstrip(" \t"))]

    def offset_at(self, line: int, column: int) -> int:
        """The reverse of `line_of` and `column_of`."""
        start, end = self._line_span(line)
        codec = _line_codec(self.text[start:end], self.codec)
        shown = _decoded(self.text[start:end], codec)
        return start + (len(shown[: column - 1].encode(codec)) if shown else column - 1)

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
