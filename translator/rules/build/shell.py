"""Shell build lines."""

from collections.abc import Sequence

from translator.rules.build.lines.bash import ShellReader
from translator.rules.build.lines.build import Build
from translator.rules.build.lines.commands import translate_build
from translator.rules.build.lines.model import Command, Lines, may_compile_gpu_code
from translator.rules.build.words import Word, removals
from translator.rules.common.building.codes import CHECK_BY_HAND, Problem
from translator.rules.common.building.projects import way_to_root
from translator.rules.common.building.sources import Sources
from translator.rules.common.building.table import load_table
from translator.rules.script import Script
from translator.support import port_flags


class _ShellBuild(Build):
    is_shell = True

    def toolkit_root(self) -> str:
        name = self.table.root_variable
        program = f'"$(readlink -f "$(command -v {self.table.compiler})")"'
        self.define(f'{name}=${{{name}:-$(dirname "$(dirname {program})")}}')
        return f"${{{name}}}"

    def support_folder(self, command: Command) -> str:
        # A script may be run from anywhere, and may change its folder.
        way = f"/{way_to_root(self.script.path)}".removesuffix("/.")
        self.define(f'xlate_root=$(cd "$(dirname "$0"){way}" && pwd)')
        return '"$xlate_root"'

    def port_flags(self, command: Command) -> list[str]:
        """Spelled out, since a script that is sourced or queued cannot tell where it lies."""
        return port_flags(self.script.options.target)


def apply(script: Script) -> None:
    compiler = load_table(script.options.target).compiler
    if not may_compile_gpu_code(script.text, compiler):
        return
    lines = Lines()
    ShellReader(lines, script.text, compiler).read(script.text)
    build = _ShellBuild(script, lines, [], Sources(script))
    if build.uses_cuda and build.sources.has_renamed_units:
        for words in lines.values_and_commands:
            _keep_globs_apart(build, words)
    translate_build(build)
    build.write_definitions()


def _keep_globs_apart(build: Build, words: Sequence[Word]) -> None:
    """`*.cpp` now catches the renamed files too, so a `*.cu` beside it would name them twice."""
    for word in (word for word in words if word.text.endswith("*.cpp")):
        twin = word.text.removesuffix("cpp") + "cu"
        if twins := [position for position, other in enumerate(words) if other.text == twin]:
            build.dealt_with.update(words[position].start for position in twins)
            for start, end in removals(build.script.text, words, twins):
                build.replace(start, end, "")
        else:
            message = "This now matches the translated `*.sycl.cpp` files too. List the others."
            build.report(word.start, Problem(CHECK_BY_HAND, message))
