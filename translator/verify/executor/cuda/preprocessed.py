"""A unit after the preprocessor, with the system headers' text set aside.

Macros can hide any construct, so lowering works on this text. Nearly all of it comes from system
headers, which need no lowering and would make every later step slow.
"""

import re
from bisect import bisect_right
from functools import cached_property

from translator.frontend.scan import Scan
from translator.frontend.source import Source, readable

_LINE_MARKER = re.compile(r'^# (\d+) "(.*)"((?: \d)*)\n', re.MULTILINE)
_SET_ASIDE = re.compile(r"^#system (\w+)\n", re.MULTILINE)
_SYSTEM_FLAG = "3"


class SystemText:
    """Holds each stretch of system headers, in exchange for a one-line directive."""

    def __init__(self) -> None:
        self._stretches: list[list[str]] = []
        self._files: set[str] = set()

    def set_aside(self, text: str) -> str:
        """A header that an earlier call has seen is left out, so that it is compiled once."""
        seen_before = frozenset(self._files)
        markers = list(_LINE_MARKER.finditer(text))
        parts: list[str] = []
        stretch: list[str] | None = None
        for marker, end in zip(markers, [*(m.start() for m in markers[1:]), None], strict=True):
            line, file, flags = marker.groups()
            body = text[marker.end() : end]
            # Without the flags that track nesting, pieces of the text can be put in any order.
            if _SYSTEM_FLAG not in flags:
                parts.append(f'# {line} "{file}"\n{body}')
                stretch = None
            elif file not in seen_before:
                if stretch is None:
                    stretch = []
                    parts.append(f"#system {len(self._stretches)}\n")
                    self._stretches.append(stretch)
                stretch.append(f'# {line} "{file}" {_SYSTEM_FLAG}\n{body}')
                self._files.add(file)
        return "".join(parts)

    def restore(self, text: str) -> str:
        return _SET_ASIDE.sub(lambda match: "".join(self._stretches[int(match[1])]), text)


class Preprocessed(Scan):
    def __init__(self, text: str) -> None:
        super().__init__(Source("", text.encode("latin-1")))

    @cached_property
    def _markers(self) -> list[re.Match[str]]:
        return list(_LINE_MARKER.finditer(self.text))

    def _place(self, offset: int) -> tuple[str, int]:
        marker = self._markers[max(bisect_right(self._markers, offset, key=re.Match.end) - 1, 0)]
        return marker[2], int(marker[1]) + self.text.count("\n", marker.end(), offset)

    def location(self, offset: int) -> tuple[str, int]:
        """The file and line that the text at `offset` came from."""
        file, line = self._place(offset)
        return readable(file.encode("latin-1").decode("unicode_escape")), line

    def excerpt(self, start: int, end: int) -> str:
        """The text in this range, with a line marker that keeps its place wherever it is put."""
        file, line = self._place(start)
        return f'\n# {line} "{file}"\n{self.text[start:end]}'
