"""CMake."""

import re

from translator.rules.build.cmake import (
    definitions,
    languages,
    names,
    settings,
    shared_settings,
    targets,
)
from translator.rules.build.cmake.family import ENABLES_TARGET, Family
from translator.rules.build.cmake.listfile import Listfile
from translator.rules.build.cmake.options import Options
from translator.rules.build.cmake.own_port import keep_port_building
from translator.rules.build.cmake.reading import read_commands
from translator.rules.build.lines.model import SIGN_OF_CUDA
from translator.rules.common.building.codes import CHECK_BY_HAND
from translator.rules.script import Script

# A folder with no CUDA of its own may still build on another's.
_MAY_DEPEND = re.compile(r"project|add_(?:executable|library)|target_sources|_STANDARD|\W-\w", re.I)
_FIND_CUDA_ITSELF = re.compile(r"(?:^|/)FindCUDA(?:Toolkit)?(?:\.cmake$|/)")


def apply(script: Script) -> None:
    has_port = ENABLES_TARGET[script.options.target].search(script.text)
    has_sign = has_port or SIGN_OF_CUDA.search(script.text)
    # A project's copy of CMake's own modules is no longer used.
    if _FIND_CUDA_ITSELF.search(script.path) or not (has_sign or _MAY_DEPEND.search(script.text)):
        return
    family = Family(script)
    if not has_sign and not family.uses_cuda:
        return
    commands, unread = read_commands(script.text)
    for start, end in unread:
        if sign := SIGN_OF_CUDA.search(script.text, start, end):
            message = "This could not be parsed, so it may not be translated. Check it by hand."
            script.report(CHECK_BY_HAND, sign.start(), message)
    file = Listfile(script, family, commands)
    options = Options(file)
    for command in file.commands:
        definitions.report_widened(file, command)
        languages.translate(file, command)
        if not command.is_removed:
            options.translate(command)
            settings.translate(file, command)
            names.translate(file, command)
            targets.translate(file, command)
    if file.is_sycl:
        shared_settings.merge(file)
    if family.uses_cuda and any(command.after or command.before for command in file.commands):
        for command in file.commands:
            if command.name == "cmake_minimum_required":
                languages.raise_least_version(file, command)
    if has_port:
        keep_port_building(file)
    file.write()
