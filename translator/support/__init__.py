"""The C++ headers that supply what a target lacks. They go into the output's `xlate/` folder."""

import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

# HIP's headers also build on NVIDIA, so they serve the way back too.
_FOLDER = Path(__file__).parent / "hip"
_LOCAL_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*"([^"]+)"', re.MULTILINE)


def is_support_header(path: str) -> bool:
    """Whether a project's file is one of ours, from an earlier run."""
    _, separator, name = ("/" + path).rpartition("/xlate/")
    return bool(separator) and (_FOLDER / "xlate" / name).is_file()


def support_files(headers: Iterable[str]) -> dict[str, bytes]:
    """The headers, such as `xlate/warp.h`, with all that they include."""
    files: dict[str, bytes] = {}
    pending = list(headers)
    while pending:
        name = posixpath.normpath(pending.pop())
        if name not in files and name.startswith("xlate/") and is_support_header(name):
            files[name] = (_FOLDER / name).read_bytes()
            for included in map(bytes.decode, _LOCAL_INCLUDE.findall(files[name])):
                pending += (included, posixpath.join(posixpath.dirname(name), included))
    return dict(sorted(files.items()))
