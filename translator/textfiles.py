"""Turns the bytes of a user's file into text. No other module works out an encoding."""

import re
from contextlib import suppress
from pathlib import Path

from translator.core.errors import XlateError

# Western text, and the encodings in which a backslash's byte may be half of a character. Any other
# translates the same when it is taken for one of these, and more choice means more misreading.
_NARROW = ["cp1252", "latin_1", "cp932", "gb18030", "cp950"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
# Text that is pasted from a web page has no-break spaces, in its indentation and around its signs.
_LAYOUT = r"(?m)(?:^|[:=,-])[ \xa0]+|(?<![ \xa0])[ \xa0]++(?=[:=#]|$)"


def encodings_of(data: bytes) -> list[str]:
    """Those in which `data` is text, the likeliest first. None of them is for binary data."""
    is_wide = b"\0" in data
    with suppress(UnicodeError):
        if not is_wide and (data.isascii() or data.decode()):
            return ["utf-8"]
    from charset_normalizer import from_bytes  # slow to load, and few files need it

    # Among pages of code, a few foreign words would count for nothing.
    sample = data if is_wide else b"\n".join(s for s in data.split(b"\n") if not s.isascii())
    matches = from_bytes(sample, cp_isolation=_WIDE if is_wide else _NARROW, threshold=1)
    return [each.encoding for each in matches if not is_wide or _is_wide_text(str(each), each.bom)]


def _is_wide_text(text: str, is_marked: bool) -> bool:
    """Any pairs of bytes pass for Chinese, so a stray NUL must not make a file UTF-16."""
    return "\0" not in text and (is_marked or "\t" <= text[:1] <= "~")


def read_settings(path: Path) -> str:
    try:
        if path.exists() and not path.is_file():
            raise XlateError(f"{path} is not a regular file")
        return decode_settings(path, path.read_bytes())
    except OSError as error:
        raise XlateError(f"cannot read {path}: {error.strerror}") from None


def decode_settings(name: Path | str, data: bytes) -> str:
    """The text, with plain newlines and spaces."""
    encodings = encodings_of(data)
    if not encodings:
        raise XlateError(f"{name}: this is not text; save the file as UTF-8")
    text = data.decode(encodings[0]).removeprefix("\ufeff")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return (
        re.sub(_LAYOUT, lambda run: run[0].replace("\xa0", " "), text) if "\xa0" in text else text
    )
