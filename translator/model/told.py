"""What libclang tells of one file, when the build's commands are given. Keys are offsets."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple


class Means(Enum):
    VENDOR = auto()  # no overload of the project's takes the arguments
    EXACT_OVERLOAD = auto()  # the project's takes them with no conversion
    CLASS_OVERLOAD = auto()  # the project's takes an object of a class that CUDA does not know
    DECLARATION = auto()  # of one of the project's overloads
    OUTSIDE = auto()  # something that a header outside the tree, or the command line, defines


class Told(NamedTuple):
    meanings: Mapping[int, Means] = {}
    owners: Mapping[int, str] = {}  # of members: CUDA's structure, or "" for any other
    types: Mapping[int, str] = {}  # of names and their calls, and of what braces initialise
    # CUDA's names that come out of macros, each with the use's end if that gives nothing more.
    made: Mapping[int, tuple[str, int | None]] = {}


NOTHING_TOLD = Told()
