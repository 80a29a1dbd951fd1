"""Declares the CUDA names that a unit uses, so that it parses with no toolkit.

The tables do not say what a name is, so its uses do. Functions take any arguments, which makes them
the worst match: a call resolves to one only if no overload of the project's can take it.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from translator.frontend.launches import find_launches
from translator.frontend.scan import Scan

FOLDER = Path(__file__).resolve().with_name("include")
UNKNOWN_RESULT = "xlate_unknown"
VECTOR = re.compile(r"u?(?:char|short|int|long|longlong|float|double)([1-4])")

_IN_DIALECT = re.compile(
    rf"(?:make_)?{VECTOR.pattern}|dim3|threadIdx|blockIdx|blockDim|gridDim|warpSize|CUdeviceptr"
)
_TYPE_NAME = re.compile(r"\w+_t|CU[a-z]\w*|cu\w*Complex|_*(?:nv_)?(?:half|bfloat16)2?")
_DECLARATOR = re.compile(r"\s+[A-Za-z_]|\s*(?P<mark>[*&]+\s*[\w,)>])")
_CALL = re.compile(r"\s*(?:<[\w\s,:*]+>\s*)?\(")


def declarations(names: Iterable[str], scans: Sequence[Scan]) -> str:
    lines = ['#include "xlate_dialect.h"']
    for number, name in enumerate(sorted(names)):
        if not _IN_DIALECT.fullmatch(name):
            lines += [f"#ifndef {name}", _declaration(name, number, scans), "#endif"]
    return "\n".join([*lines, ""])


def _declaration(name: str, number: int, scans: Sequence[Scan]) -> str:
    ends = [(scan.code, at + len(name)) for scan in scans for at in scan.offsets(name)]
    declarators = filter(None, (_DECLARATOR.match(*end) for end in ends))
    is_called = any(_CALL.match(*end) for end in ends)
    is_type = not is_called and any(not (each["mark"] and name.isupper()) for each in declarators)
    is_argument = re.search("Prop$|Attributes$|Desc$|Params$", name) and not is_called
    if is_type or is_argument or _TYPE_NAME.fullmatch(name):
        return f"struct {name} : xlate_opaque {{ using xlate_opaque::xlate_opaque; }};"
    return f"{UNKNOWN_RESULT} {name}(...);" if is_called else f"enum {{ {name} = {number} }};"


def without_launches(scan: Scan) -> str:
    """The file's text, with each launch made a plain call at the same offsets."""
    launches = (each for each in find_launches(scan) if each.closing)
    text = list(scan.text)
    for launch in launches:
        for offset in range(launch.opening.start, (launch.closing or launch.opening).end):
            if text[offset] not in "\\\r\n":
                text[offset] = " "
    return "".join(text)
