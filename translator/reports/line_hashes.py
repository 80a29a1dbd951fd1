"""The hash by which GitHub's code scanning recognises a line from one commit to the next.

Any stable value would do, but `upload-sarif` warns about each one that differs from its own, and
alerts that it has hashed before would close and open again.
"""

from collections import Counter
from collections.abc import Collection

_WINDOW = 100  # UTF-16 code units from the line's start, without spaces and tabs
_BASE = 37
_END_OF_FILE = "\uffff"


def line_hashes(data: bytes, wanted: Collection[int]) -> dict[int, str]:
    """For each line: a hash of the text that starts there, and its number among repeats."""
    text = data.decode(errors="replace").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace(" ", "").replace("\t", "") + _END_OF_FILE
    hashes = {}
    seen: Counter[bytes] = Counter()
    start = 0
    for number, line in enumerate(text.split("\n")[: max(wanted)], 1):
        padded = text[start : start + _WINDOW].ljust(_WINDOW, "\0")
        window = padded.encode("utf-16-be")[: 2 * _WINDOW]
        seen[window] += 1
        if number in wanted:
            hashes[number] = f"{_polynomial(window):x}:{seen[window]}"
        start += len(line) + 1
    return hashes


def _polynomial(window: bytes) -> int:
    value = 0
    for high, low in zip(window[::2], window[1::2], strict=True):
        value = (value * _BASE + (high << 8 | low)) % 2**64
    return value
