"""Reads the errors out of what clang, GCC, nvcc and the linkers print."""

import re
from itertools import pairwise
from typing import NamedTuple


class Place(NamedTuple):
    path: str
    line: int
    column: int = 1


class Diagnostic(NamedTuple):
    message: str
    # Where it arose, then what led there: instantiations and macros, and last the includes.
    places: list[Place]


_PLACE = r"(?P<path>\S[^:]*?)(?::(?P<line>\d+)(?::(?P<column>\d+))?|\((?P<nvcc_line>\d+)\))"
_ERROR = re.compile(rf"{_PLACE}: (?:fatal |catastrophic )?error(?: #[\w-]+)?: (?P<message>.*)")
_WARNING = re.compile(rf"{_PLACE}: (?:warning|remark)\b")
_PLACELESS_ERROR = re.compile(r"(?:[^:]*?[:;]? +)?(?:fatal error|error|fatal) *: +(?P<message>.*)")
_INCLUDED = re.compile(rf"(?P<first>In file included)? +from {_PLACE}[:,]$")
# GCC names the instantiations before the error; clang and nvcc name them after it.
_CAUSE_BEFORE = re.compile(rf"{_PLACE}: +(?:recursively )?(?:required|in .constexpr. expansion)")
_CAUSE_AFTER = re.compile(
    rf"{_PLACE}: (?:here|note: .*(?:(?:requested|required|needed) here|in instantiation of"
    r"|in expansion of|while substituting|called by))"
)
_NVCC_CAUSE = re.compile(r" .*\bat line (?P<line>\d+)(?: of (?P<path>.+))?$")
_SUMMARY = re.compile(r"command failed|too many errors|returned \d+ exit status|assembly aborted")
_FAILED_PASS = re.compile(r"errors? generated when compiling for (gfx\w+)")
_MISSING_HEADER = re.compile(
    r"'([^']+)' file not found|(\S+): No such file or directory|cannot open source file \"(.+)\""
)
_UNDEFINED = re.compile(
    r"[Uu]ndefined reference to [`'](.+?)'|undefined (?:hidden |protected )?symbol: (.+)"
)
_DUPLICATE = re.compile(r"[Mm]ultiple definition of [`'](.+?)'|duplicate symbol: (.+)")
_MISSING_LIBRARY = re.compile(r"(?:cannot find|unable to find library) -l([\w+.-]+)")
_REFUSED_OPTION = re.compile(
    r"(?:error|fatal) *: ((?:invalid target ID|[Uu]nsupported (?:HIP )?gpu architecture"
    r"|unrecognized command-line option|unsupported option"
    r"|unknown argument|Unknown option|invalid value '.*' in '-std).*)"
)
_DEVICE_SYMBOL = re.compile(r"lld\S*: error: undefined \w* ?symbol|Unresolved extern function")


def compiler_errors(log: str) -> list[Diagnostic]:
    errors: list[Diagnostic] = []
    # A compiler prints a file's chain of includes once, and not before every message.
    chains: dict[str, list[Place]] = {}
    chain: list[Place] = []
    causes: list[Place] = []
    current: Diagnostic | None = None
    for line in log.splitlines():
        if match := _INCLUDED.match(line):
            chain.insert(0 if match["first"] else len(chain), _place(match))
            continue
        if chain:
            chains[re.split(r"[:(]", line)[0]], chain = chain, []
        if match := _ERROR.match(line):
            current = Diagnostic(match["message"], [_place(match), *causes])
            errors.append(current)
            causes = []
        elif _WARNING.match(line):
            current, causes = None, []
        elif match := _CAUSE_BEFORE.match(line):
            causes.append(_place(match))
        elif current and (match := _CAUSE_AFTER.match(line)):
            current.places.append(_place(match))
        elif current and (match := _NVCC_CAUSE.match(line)):
            current.places.append(
                Place(match["path"] or current.places[0].path, int(match["line"]))
            )
        elif not line.startswith(" ") and (match := _PLACELESS_ERROR.match(line)):
            current = None
            if not _SUMMARY.search(line):
                errors.append(Diagnostic(match["message"], []))
    # For further errors inside one instantiation, a compiler does not say again what led there.
    for previous, error in pairwise(errors):
        if (
            len(error.places) == 1
            and previous.places[:1]
            and previous.places[0].path == error.places[0].path
        ):
            error.places.extend(previous.places[1:])
    for error in errors:
        error.places.extend([each for place in error.places for each in chains.get(place.path, ())])
    return errors


def _place(match: re.Match[str]) -> Place:
    return Place(match["path"], int(match["line"] or match["nvcc_line"]), int(match["column"] or 1))


def _captures(pattern: re.Pattern[str], text: str) -> list[str]:
    found = (next(filter(None, match.groups())) for match in pattern.finditer(text))
    return list(dict.fromkeys(found))


def failed_arch(log: str) -> str | None:
    return next(iter(_captures(_FAILED_PASS, log)), None)


def refused_option(log: str) -> str | None:
    """The compiler's words, if it gave up over its command line and never read the code."""
    return next(iter(_captures(_REFUSED_OPTION, log)), None)


def missing_header(message: str) -> str | None:
    return next(iter(_captures(_MISSING_HEADER, message)), None)


def undefined_symbols(log: str) -> list[str]:
    return _captures(_UNDEFINED, log)


def duplicate_symbols(log: str) -> list[str]:
    return _captures(_DUPLICATE, log)


def missing_libraries(log: str) -> list[str]:
    return _captures(_MISSING_LIBRARY, log)


def lacks_device_symbol(log: str) -> bool:
    """Whether compiling a unit failed on device code that another unit may define."""
    return bool(_DEVICE_SYMBOL.search(log))


def last_words(log: str) -> str:
    lines = log.strip().splitlines()
    return (
        " ".join(([line for line in lines if "error" in line] or lines)[-3:])[-400:]
        or "The tool failed without a message."
    )
