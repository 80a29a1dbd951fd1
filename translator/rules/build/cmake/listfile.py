"""One CMake file under translation. Rules change its commands, and `write` makes the edits."""

import posixpath
import re
from collections.abc import Iterable
from functools import cached_property

from translator.core.graphs import closure
from translator.rules.build.cmake.family import ENABLES_CUDA, ENABLES_TARGET, VARIABLE, Family
from translator.rules.build.cmake.reading import Command
from translator.rules.build.words import removals
from translator.rules.common.building.codes import Problem
from translator.rules.common.building.flags import SEPARABLE_LINK
from translator.rules.common.building.projects import way_to_root
from translator.rules.common.building.sources import Sources
from translator.rules.common.building.table import Library, load_table
from translator.rules.script import Script

_ABOUT_GPUS = re.compile("cuda|gpu|nvcc|nvidia", re.IGNORECASE)
_BLANK_REST = re.compile(r"[ \t]*(?:#(?!\[=*\[)[^\r\n]*)?(?=\r?\n|\Z)")


class Listfile:
    def __init__(self, script: Script, family: Family, commands: list[Command]) -> None:
        self.script, self.family, self.options = script, family, script.options
        self.table = load_table(script.options.target)
        self.language = self.table.cmake_language
        is_module = posixpath.basename(script.path).lower() != "cmakelists.txt"
        self.sources = Sources(script, is_fragment=is_module)
        self.is_sycl = self.sources.is_sycl
        self.all_commands = commands
        ported = self._ported_branches()
        self.commands = [each for each in commands if ported.isdisjoint(each.block)]
        self._done: list[tuple[str, Command]] = []

    def _ported_branches(self) -> set[int]:
        """Those that enable the target and not CUDA, or that choose one of HIP's platforms."""
        bodies: dict[int, str] = {}
        for command in self.all_commands:
            for start in command.block:
                bodies[start] = bodies.get(start, "") + self.script.text[slice(*command.span)]
        enables = ENABLES_TARGET[self.options.target]
        ported = set()
        is_platform_test: dict[tuple[int, ...], bool] = {}
        for command in (
            each for each in self.all_commands if each.name in ("if", "elseif", "else")
        ):
            if command.name == "if":
                is_platform_test[command.block] = "HIP_PLATFORM" in " ".join(command.values)
            body = bodies.get(command.span.start, "")
            is_for_target = enables.search(body) and not ENABLES_CUDA.search(body)
            if is_for_target or (is_platform_test.get(command.block) and not self.is_sycl):
                ported.add(command.span.start)
        return ported

    @cached_property
    def values(self) -> dict[str, list[str]]:
        """All that the file gives to each variable."""
        values: dict[str, list[str]] = {}
        for command in (each for each in self.all_commands if each.variable):
            given = [command.values[position] for position in command.value_positions]
            values.setdefault(command.variable, []).extend(given)
        return values

    def variables_in(self, texts: Iterable[str]) -> set[str]:
        """Those that the texts use, directly or not."""
        starts = VARIABLE.findall(" ".join(texts))
        return closure(starts, lambda name: VARIABLE.findall(" ".join(self.values.get(name, ()))))

    @cached_property
    def _by_start(self) -> dict[int, Command]:
        return {command.span.start: command for command in self.all_commands}

    def support_folder(self, command: Command) -> str:
        """The folder that holds xlate/, as a command must name it."""
        way = f"${{CMAKE_CURRENT_LIST_DIR}}/{way_to_root(self.script.path)}".removesuffix("/.")
        around = (self._by_start[start] for start in command.block)
        definition = next((each for each in around if each.name in ("function", "macro")), None)
        if definition is None:
            return way
        # In a function's body, the current list is that of its caller.
        if self.is_first("XLATE_ROOT", definition):
            definition.before.append(f'set(XLATE_ROOT "{way}" CACHE INTERNAL "Holds xlate/")')
        return "${XLATE_ROOT}"

    def may_lack_gpu(self, command: Command) -> bool:
        """Whether a command also runs in a build that has CUDA switched off."""
        around = (self._by_start[start] for start in command.block)
        is_guarded = any(_ABOUT_GPUS.search(" ".join(each.values)) for each in around)
        return not is_guarded and self.family.is_cuda_optional

    def for_language(self, text: str, test: str = "COMPILE_LANGUAGE") -> str:
        return f'"$<$<{test}:{self.language}>:{text}>"'

    def device_linking(self, target: str | None) -> str:
        """The command that has HIP link device code, for a target and its users or for a folder."""
        flags = self.for_language(";".join(SEPARABLE_LINK), "LINK_LANGUAGE")
        return (
            f"target_link_options({target} PUBLIC {flags})"
            if target
            else f"add_link_options({flags})"
        )

    def report(self, command: Command, position: int | None, problem: Problem) -> None:
        offset = command.span.start if position is None else command.words[position].start
        self.script.report(problem.code, offset, problem.message)

    def is_first(self, what: str, command: Command) -> bool:
        """Whether something is yet to be done on the way to a command. From now on it is done."""
        if any(name == what and earlier.precedes(command) for name, earlier in self._done):
            return False
        self._done.append((what, command))
        return True

    def is_too_early(self, command: Command) -> bool:
        """No package can be found before `project`, or in a toolchain file."""
        is_in_body = any(self._by_start[e].name in ("function", "macro") for e in command.block)
        first = next((each for each in self.all_commands if each.name == "project"), None)
        if first is None:
            return "CMAKE_SYSTEM_NAME" in self.values
        return command.span.start < first.span.start and not is_in_body

    def require(self, package: str, command: Command, *, is_optional: bool = False) -> None:
        if self.is_first(package, command):
            is_quiet = is_optional or command.name in ("if", "elseif")
            command.before.append(f"find_package({package} {'QUIET' if is_quiet else 'REQUIRED'})")

    def imported_target(self, library: Library, command: Command, *, is_optional: bool) -> str:
        """With `is_optional`, a build with no GPU must go on without the package."""
        if not library.package or self.is_too_early(command):
            return library.flag
        self.require(library.package, command, is_optional=is_optional)
        name = library.cmake_target
        return f"$<TARGET_NAME_IF_EXISTS:{name}>" if is_optional else name

    def write(self) -> None:
        self._remove_emptied_tests()
        for command in self.all_commands:
            if command.is_removed:
                self._replace(command, [*command.before, *command.after])
            else:
                self._edit(command)

    def _remove_emptied_tests(self) -> None:
        triples = zip(self.all_commands, self.all_commands[1:], self.all_commands[2:], strict=False)
        for test, body, end in triples:
            is_gone = body.is_removed and not body.before and not body.after
            if is_gone and (test.name, end.name) == ("if", "endif"):
                test.is_removed = end.is_removed = True

    def _separator(self, command: Command) -> str:
        source = self.script.source
        return source.newline + source.indent_at(command.span[0])

    def _replace(self, command: Command, lines: list[str]) -> None:
        text, (start, end) = self.script.text, command.span
        line_start, rest = self.script.source.line_start(start), _BLANK_REST.match(text, end)
        if not lines and rest and not text[line_start:start].strip():
            start, end = line_start, text.find("\n", rest.end()) + 1 or len(text)
        self.script.replace(start, end, self._separator(command).join(lines))

    def _edit(self, command: Command) -> None:
        script, (start, end) = self.script, command.span
        if command.before:
            script.insert(
                start, "".join(line + self._separator(command) for line in command.before)
            )
        if command.name != command.written_name.lower():
            name = command.name.upper() if command.written_name.isupper() else command.name
            script.replace(start, start + len(command.written_name), name)
        for word, new in zip(command.words, command.texts, strict=True):
            if new is not None and new != word.text:
                script.replace(word.start, word.end, new)
        gone = {position for position, text in enumerate(command.texts) if text is None}
        for cut in removals(script.text, command.words, gone) if gone else ():
            script.replace(*cut, "")
        if command.after:
            rest = _BLANK_REST.match(script.text, end)
            lines = "".join(self._separator(command) + line for line in command.after)
            script.insert(rest.end() if rest else end, lines)
