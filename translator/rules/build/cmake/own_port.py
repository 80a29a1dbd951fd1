"""Keeps a project's own build for the target working, now that its sources are translated."""

from translator.rules.build.cmake.family import ENABLES_TARGET
from translator.rules.build.cmake.languages import find_support_headers
from translator.rules.build.cmake.listfile import Listfile
from translator.rules.build.cmake.settings import raise_standard

_ENABLING = ("project", "enable_language", "find_package")


def keep_port_building(file: Listfile) -> None:
    """Its commands stay as they are, but for what the support headers need."""
    if not file.sources.support_headers or file.family.project.finds_support_headers:
        return
    enables = ENABLES_TARGET[file.options.target]
    for command in file.all_commands:
        if command.name in _ENABLING and enables.search(file.script.text, *command.span):
            find_support_headers(file, command, command.after)
        elif command.name == "set" and command.values[:1] == [f"CMAKE_{file.language}_STANDARD"]:
            raise_standard(file, command, 1, file.sources.least_standard)
