"""Reads what the compiler and the running program say about the executor."""

import re
from dataclasses import dataclass

_DIAGNOSIS = re.compile(r"^(.*):(\d+): executor: (.*) \[([a-z-]+)\]$", re.MULTILINE)
_ERROR = re.compile(r"^(.+?):(\d+):\d+: (?:fatal )?error: (.*)$", re.MULTILINE)
_UNKNOWN_NAME = re.compile(
    r"(?:use of undeclared identifier|unknown type name|no template named"
    r"|variable has incomplete type) '(?:struct |enum )?(\w+)'(?! in )"
)
_UNKNOWN_MEMBER = re.compile(
    r"no (?:member|template|type) named '(\w+)' in (?:namespace )?'(?:struct )?([\w:]+)"
)
_UNDEFINED_SYMBOL = re.compile(r"undefined (?:reference to .|symbol: )(\w+)")
_MISSING_HEADER = re.compile(r"'(.+)' file not found")
# Only the vendors' names count: any other error is the program's own.
_VENDOR_NAME = re.compile(
    r"__\w|(?:make_)?(?:cuda|hip|roc)|cu[A-Zbdfrst]|CU|HIP|nv[a-z]|nccl|cooperative_groups|thrust"
    r"|(?:tex|surf)(?:\dD|Cubemap|ture$|ace$)|atomic[A-Z]|cyl_bessel|xlate_executor"
)
_VENDOR_HEADER = re.compile(r"cu|hip|roc|nv|[nr]ccl|thrust/|cooperative_groups|mma\.h|sm_\d")


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """A fault that the executor found while the program ran. `path` is empty if it is unknown."""

    path: str
    line: int
    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Lacking:
    """A call, type, header or construct that the program uses and the executor does not have."""

    name: str
    path: str | None = None
    line: int | None = None


def diagnoses(stderr: str) -> list[Diagnosis]:
    return [
        Diagnosis(path, int(line), code, message)
        for path, line, message, code in _DIAGNOSIS.findall(stderr)
    ]


def lacking_in(compiler_log: str) -> list[Lacking]:
    """The first use of each of the vendors' names that the compiler or linker did not know."""
    found: dict[str, Lacking] = {}
    for path, line, message in _ERROR.findall(compiler_log):
        if name := _vendor_name_in(message):
            found.setdefault(name, Lacking(name, path, int(line)))
    for name in filter(_VENDOR_NAME.match, _UNDEFINED_SYMBOL.findall(compiler_log)):
        found.setdefault(name, Lacking(name))
    return list(found.values())


def _vendor_name_in(message: str) -> str | None:
    if (header := _MISSING_HEADER.match(message)) and _VENDOR_HEADER.match(header[1]):
        return header[1]
    if (name := _UNKNOWN_NAME.match(message)) and _VENDOR_NAME.match(name[1]):
        return name[1]
    if (member := _UNKNOWN_MEMBER.match(message)) and _VENDOR_NAME.match(member[2]):
        return f"{member[2]}::{member[1]}"
    return None
