"""For SYCL, CUDA's standard and that of C++ are one setting. The later must not undo the other."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from translator.rules.build.cmake.listfile import Listfile
from translator.rules.build.cmake.reading import Command, bare
from translator.rules.common.building.flags import is_below

_NAME = re.compile(r"(?:CMAKE_)?(CUDA|CXX)_(STANDARD|STANDARD_REQUIRED|EXTENSIONS)")
_KEYWORDS = {"set_target_properties": "PROPERTIES", "set_property": "PROPERTY"}


class _Setting(NamedTuple):
    command: Command
    position: int  # of the name, which the value follows
    language: str
    kind: str
    targets: tuple[str, ...]  # none for a variable

    @property
    def value(self) -> str:
        return bare(self.command.texts[self.position + 1] or "")

    def is_lower_than(self, other: "_Setting") -> bool:
        is_known = self.kind == "STANDARD" and other.value.isdecimal()
        return is_known and is_below(self.value, int(other.value))


def merge(file: Listfile) -> None:
    latest: dict[tuple[str, tuple[str, ...]], _Setting] = {}
    for later in (each for command in file.commands for each in _settings_in(command)):
        earlier = latest.get((later.kind, later.targets)) or latest.get((later.kind, ()))
        is_twin = earlier and earlier.language != later.language
        if earlier and is_twin and earlier.command.precedes(later.command):
            is_repeat = later.value in (
                earlier.value,
                f"${{CMAKE_{earlier.language}_{later.kind}}}",
            )
            if later.is_lower_than(earlier) or (is_repeat and later.targets == earlier.targets):
                _remove(later)
                continue
            if earlier.command is later.command:
                _remove(earlier)
        latest[later.kind, later.targets] = later


def _settings_in(command: Command) -> Iterator[_Setting]:
    values, keyword = command.values, _KEYWORDS.get(command.name, "")
    if command.is_removed or not (keyword in values or (command.name, len(values)) == ("set", 2)):
        return
    first = values.index(keyword) + 1 if keyword else 0
    targets = tuple(each for each in values[: max(first - 1, 0)] if each != "TARGET")
    for position in range(first, len(values) - 1, 2):
        name = _NAME.fullmatch(values[position])
        if name and name[0].startswith("CMAKE_") != bool(keyword):
            yield _Setting(command, position, name[1], name[2], targets)


def _remove(setting: _Setting) -> None:
    command, position = setting.command, setting.position
    command.texts[position : position + 2] = [None, None]
    first = len(setting.targets) + 1 + (command.name == "set_property") if setting.targets else 0
    command.is_removed = not any(command.texts[first:])
