"""Parses each unit once in a process, and gives every file the facts that hold for it."""

from pathlib import Path

from translator.frontend.declarations import Declares
from translator.frontend.source import suffix_of
from translator.frontend.types.database import load_database
from translator.frontend.types.facts import Fact, read_facts
from translator.frontend.types.include_paths import SearchingIndex
from translator.frontend.types.parsing import Parser, Request, UnparsedError
from translator.rules.common.guards.cuda_macros import TOOLKIT_VERSIONS
from translator.rules.context import Context
from translator.rules.unit import Unit

# A header is judged by this many of the units that include it.
_MOST_UNITS = 4
# A header outside the tree may be the only one to name these.
_ALWAYS_DECLARED = {"cudaDeviceProp", "cudaError_t", "cudaStream_t", "cudaEvent_t"}
_OVERLOADABLE = (Declares.FUNCTION, Declares.PROTOTYPE, Declares.MACRO)


class TypedProject:
    def __init__(self, context: Context, root: Path, database: Path) -> None:
        self._root = root.resolve()
        self.commands = {
            path.relative_to(self._root).as_posix(): command
            for path, command in load_database(database).items()
            if path.is_relative_to(self._root)
        }
        has_header = context.vocabulary.has_header
        index = SearchingIndex(context.index, has_header, self._root, self.commands)
        self.context = context.replaced(index=index)
        self._results: dict[str, dict[str, set[Fact]] | UnparsedError] = {}

    def failure(self, unit: str) -> UnparsedError | None:
        result = self._result(unit)
        return result if isinstance(result, UnparsedError) else None

    def units_of(self, path: str) -> list[str]:
        if path in self.commands:
            return [path]
        return [each for each in self.context.index.roots(path) if each in self.commands]

    def facts(self, path: str) -> set[Fact]:
        """Those that all the units agree on."""
        results = map(self._result, self.units_of(path)[:_MOST_UNITS])
        sets = [set() if isinstance(each, Exception) else each.get(path, set()) for each in results]
        return set.intersection(*sets) if sets else set()

    def _result(self, unit: str) -> dict[str, set[Fact]] | UnparsedError:
        if unit not in self._results:
            vocabulary = self.context.vocabulary
            try:
                self._results[unit] = read_facts(
                    Parser(self._request(unit), vocabulary), vocabulary
                )
            except UnparsedError as error:
                self._results[unit] = UnparsedError(str(error))  # without the tree in its traceback
        return self._results[unit]

    def _request(self, unit: str) -> Request:
        context = self.context
        view = context.index.view(unit)
        scans = {path: context.files.scan(path) for path in view.files}
        own = {
            name
            for name, pairs in view.declarations.items()
            if any(not each.path and each.kind not in _OVERLOADABLE for _, each in pairs)
        }
        words = set().union(*(scan.words for scan in scans.values()))
        macros = TOOLKIT_VERSIONS | ({"__CUDACC__": 1} if suffix_of(unit) == ".cu" else {})
        names = (words & context.vocabulary.identifiers | _ALWAYS_DECLARED) - own
        command = self.commands[unit]
        return Request(self._root, unit, command, scans, view.external_includes, names, macros)


# The latest run's project, under its plain context and under its own.
_projects: dict[Context, TypedProject] = {}


def project_of(unit: Unit) -> TypedProject | None:
    return None if unit.embedded else project_in(unit.context)


def project_in(context: Context) -> TypedProject | None:
    database = context.options.compile_commands
    if not context.root or not database or context.options.target == "cuda":
        return None
    if context not in _projects:
        project = TypedProject(context, context.root, database)
        _projects.clear()
        _projects.update({context: project, project.context: project})
    return _projects[context]
