"""Parses each unit once in a process, and gives every file the facts that hold for it."""

from pathlib import Path

from translator.frontend.declarations import Declares
from translator.frontend.files import ProjectFiles
from translator.frontend.index import ProjectIndex
from translator.frontend.source import suffix_of
from translator.model.libclang.database import load_database
from translator.model.libclang.facts import Fact, as_told, read_facts
from translator.model.libclang.include_paths import SearchingIndex
from translator.model.libclang.parsing import Parser, Request, UnparsedError
from translator.model.told import Told
from translator.tables.vocabulary import Vocabulary

# A header is judged by this many of the units that include it.
_MOST_UNITS = 4
# A header outside the tree may be the only one to name these.
_ALWAYS_DECLARED = {"cudaDeviceProp", "cudaError_t", "cudaStream_t", "cudaEvent_t"}
_OVERLOADABLE = (Declares.FUNCTION, Declares.PROTOTYPE, Declares.MACRO)


class TypedProject:
    def __init__(
        self,
        index: ProjectIndex,
        files: ProjectFiles,
        vocabulary: Vocabulary,
        root: Path,
        database: Path,
        toolkit_macros: dict[str, int],
    ) -> None:
        self._files, self._vocabulary, self._toolkit_macros = files, vocabulary, toolkit_macros
        self._root = root.resolve()
        self.commands = {
            path.relative_to(self._root).as_posix(): command
            for path, command in load_database(database).items()
            if path.is_relative_to(self._root)
        }
        self.index = SearchingIndex(index, vocabulary.has_header, self._root, self.commands)
        self._results: dict[str, dict[str, set[Fact]] | UnparsedError] = {}

    def failure(self, unit: str) -> UnparsedError | None:
        result = self._result(unit)
        return result if isinstance(result, UnparsedError) else None

    def units_of(self, path: str) -> list[str]:
        if path in self.commands:
            return [path]
        return [each for each in self.index.roots(path) if each in self.commands]

    def told(self, path: str) -> Told:
        """What all the units agree on."""
        results = map(self._result, self.units_of(path)[:_MOST_UNITS])
        sets = [set() if isinstance(each, Exception) else each.get(path, set()) for each in results]
        return as_told(set.intersection(*sets) if sets else set())

    def _result(self, unit: str) -> dict[str, set[Fact]] | UnparsedError:
        if unit not in self._results:
            vocabulary = self._vocabulary
            try:
                self._results[unit] = read_facts(
                    Parser(self._request(unit), vocabulary), vocabulary
                )
            except UnparsedError as error:
                self._results[unit] = UnparsedError(str(error))  # without the tree in its traceback
        return self._results[unit]

    def _request(self, unit: str) -> Request:
        view = self.index.view(unit)
        scans = {path: self._files.scan(path) for path in view.files}
        own = {
            name
            for name, pairs in view.declarations.items()
            if any(not each.path and each.kind not in _OVERLOADABLE for _, each in pairs)
        }
        words = set().union(*(scan.words for scan in scans.values()))
        macros = self._toolkit_macros | ({"__CUDACC__": 1} if suffix_of(unit) == ".cu" else {})
        names = (words & self._vocabulary.identifiers | _ALWAYS_DECLARED) - own
        command = self.commands[unit]
        return Request(self._root, unit, command, scans, view.external_includes, names, macros)
