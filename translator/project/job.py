"""What one process does with the files of a tree that it is given."""

from collections.abc import Callable, Mapping, Sequence, Set
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from translator.collector import spare_from_collection
from translator.core.errors import XlateError
from translator.core.findings import Code, Finding, Severity, file_finding
from translator.core.options import Options
from translator.engine import Engine, Translation
from translator.frontend.files import ProjectFiles
from translator.frontend.index import Summary
from translator.frontend.limits import LimitError
from translator.frontend.source import NotTextError, Source
from translator.project.tree import UNREADABLE
from translator.rules.context import Context

NOT_TEXT = Code("not-text", Severity.ERROR, "A file has a source's suffix, but is not text.")
PAST_LIMIT = Code("past-limit", Severity.ERROR, "A file is too large, or nests too deeply.")
INTERNAL_ERROR = Code("internal-error", Severity.ERROR, "xlate failed on a file.")


class Project(NamedTuple):
    """The outcome of the first pass."""

    summaries: Sequence[Summary]
    other_files: Sequence[str]  # they are only copied, but may be included
    outside: Set[str]


class Reads(NamedTuple):
    """What an answer rests on."""

    digests: dict[str, bytes]  # of the files that were read since the last answer
    paths: frozenset[str] | None = None  # None if the answer is not to be kept
    words: frozenset[str] = frozenset()  # of which it matters which files have them


def read_file(root: Path, path: str) -> bytes:
    with open(f"{root}/{path}", "rb", buffering=0) as file:  # noqa: PTH123, pathlib is slower
        return file.read()


def digest_of(data: bytes) -> bytes:
    import hashlib  # slow to load, and only a run with the cache needs it

    return hashlib.sha256(data).digest()


class Job:
    """Keeps the scans of the first pass for the second."""

    def __init__(
        self,
        options: Options,
        root: Path,
        is_cached: bool,
        project: Project | None = None,
        support_headers: Mapping[str, frozenset[str]] | None = None,
    ) -> None:
        self._options, self._root, self._is_cached = options, root, is_cached
        self._project = project or Project((), (), frozenset())
        self._support_headers = support_headers or {}
        self._engine = Engine(options)
        self._files = ProjectFiles(lambda path: Source(path, self._read(path)))
        self._digests: dict[str, bytes] = {}
        # A large tree's scans cannot all be kept, but the answers that took longest are small.
        self._remembered: dict[str, tuple[int, dict[tuple[object, ...], Any]]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """A spawned worker loads the tables for itself."""
        settings = self._options, self._root, self._is_cached
        return Job, (*settings, self._project, self._support_headers)

    def set_project(self, project: Project) -> None:
        self._project = project

    def set_support_headers(self, headers: Mapping[str, frozenset[str]]) -> None:
        self._support_headers = headers

    def summarise(self, path: str) -> tuple[Summary | None, Reads]:
        try:
            scan = self._files.scan(path)
            summary = self._engine.summarise(scan)
            self._remembered[path] = hash(scan.text), dict(scan.remembered)
        except MemoryError:
            raise _out_of_memory(path) from None
        except Exception:
            # Translating the file meets the same fault, and reports it.
            summary = None
        spare_from_collection()
        return summary, Reads(self._take_digests())

    def shape(self) -> bytes:
        """A digest of the facts about the whole project that any file's result may rest on."""
        context = self._context
        facts = (context.pastes, sorted(context.outside), sorted(context.new_paths.items()))
        return digest_of(ascii((context.index.shape(), facts)).encode())

    def order(self) -> list[str]:
        """Each program's files together, so that what the model knows of them can then go.

        It is backwards, since the last scans of the first pass are the ones that are still kept.
        """
        roots = self._context.index.roots
        spare_from_collection()
        paths = (each.path for each in self._project.summaries)
        return sorted(paths, key=lambda each: (roots(each)[-1], each), reverse=True)

    def translate(self, path: str) -> tuple[Translation | Finding, Reads]:
        def run() -> Translation:
            context = self._context.with_types
            context.model_files.begin_program(context.index.roots(path)[-1])
            scan = self._files.scan(path)
            text_hash, remembered = self._remembered.pop(path, (0, {}))
            if text_hash == hash(scan.text):
                scan.remembered |= remembered
            if path not in self._context.index.summaries:
                self._engine.summarise(scan)  # for the fault that kept it out
            return self._engine.translate(scan, self._context, scan.source.encode(scan.text))

        return self._guarded(path, run)

    def translate_script(self, path: str) -> tuple[Translation | Finding, Reads]:
        def run() -> Translation:
            data = read_file(self._root, path)
            try:
                source = Source(path, data)
            except NotTextError:  # such as an installer that carries an archive
                return Translation(path, data, data)
            return self._engine.translate_script(source, self._context, data, self._support_headers)

        return self._guarded(path, run)

    @cached_property
    def _context(self) -> Context:
        summaries, others, outside = self._project
        context = self._engine.context(summaries, self._files.source, others, outside, self._root)
        return context.replaced(files=self._files)

    def _read(self, path: str) -> bytes:
        data = read_file(self._root, path)
        if self._is_cached:
            self._digests[path] = digest_of(data)
        return data

    def _take_digests(self) -> dict[str, bytes]:
        digests, self._digests = self._digests, {}
        return digests

    def _guarded(
        self, path: str, run: Callable[[], Translation]
    ) -> tuple[Translation | Finding, Reads]:
        index = self._context.index
        index.consulted.clear()
        self._files.consulted.clear()
        index.spelling.sought.clear()
        try:
            translation = _sharing_bytes(run())
        except XlateError:
            raise
        except MemoryError:
            raise _out_of_memory(path) from None
        except Exception as error:
            return self._untranslated(path, error), Reads(self._take_digests())
        if not self._is_cached or path not in index.summaries:
            return translation, Reads({})
        paths = frozenset({path, *index.consulted, *self._files.consulted})
        return translation, Reads(self._take_digests(), paths, frozenset(index.spelling.sought))

    def _untranslated(self, path: str, fault: Exception) -> Translation | Finding:
        try:
            data = read_file(self._root, path)
        except OSError as error:
            message = f"This file cannot be read ({error.strerror}), so it is left out."
            return file_finding(UNREADABLE, path, message)
        new_path = self._context.new_paths.get(path)
        return Translation(path, data, data, (_fault(path, fault),), new_path=new_path)


def _sharing_bytes(file: Translation) -> Translation:
    """The output is nearly always the edited text itself, and one copy will do."""
    if file.applied and file.applied.data == file.data:
        return file._replace(applied=file.applied._replace(data=file.data))
    return file


def _out_of_memory(path: str) -> XlateError:
    """It stops the run, since a copy of the source must not replace an earlier translation."""
    return XlateError(f"ran out of memory on {path}; use fewer --jobs, or --exclude that file")


def _fault(path: str, error: Exception) -> Finding:
    if isinstance(error, LimitError):
        message = f"This file is copied as it is: {error}. Split it, or --exclude it."
        return file_finding(PAST_LIMIT, path, message)
    if isinstance(error, NotTextError):
        message = f"This file is copied as it is: {error}. Save it as UTF-8, or --exclude it."
        return file_finding(NOT_TEXT, path, message)
    message = (
        f"xlate failed on this file ({error!r}), so it is copied as it is. "
        "This is a bug in xlate: please report it."
    )
    return file_finding(INTERNAL_ERROR, path, message)
