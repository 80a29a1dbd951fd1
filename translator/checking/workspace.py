"""Translates unsaved buffers within a project, keeping all that it can between two keystrokes."""

from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from translator.checking.baseline import Baseline
from translator.checking.neighbours import Neighbours, Stamp, stamp_of
from translator.configuration import Configuration
from translator.core.errors import XlateError
from translator.core.findings import Finding, file_finding
from translator.core.options import Options
from translator.core.paths import relative
from translator.core.spans import Span
from translator.engine import Engine, Translation
from translator.frontend.files import ProjectFiles
from translator.frontend.index import Summary
from translator.frontend.limits import LimitError
from translator.frontend.scan import Scan
from translator.frontend.source import NotTextError, Source
from translator.project.job import INTERNAL_ERROR, NOT_TEXT, PAST_LIMIT
from translator.rules.script import is_script

_MOST_ENGINES = 6


class _Read(NamedTuple):
    version: Stamp | bytes | None  # the file's stamp, or the text of an unsaved one
    scan: Scan
    summary: Summary


class _Kept(NamedTuple):
    mapping_stamps: list[Stamp | None]
    engine: Engine
    files: dict[Path, _Read]


class _Scanned(ProjectFiles):
    """Hands the rules the scans of earlier checks."""

    def __init__(self, scans: Mapping[str, Scan]) -> None:
        super().__init__(lambda path: scans[path].source)
        self._ready = scans

    def scan(self, path: str) -> Scan:
        return self._ready[path]

    def holds(self, scan: Scan) -> bool:
        return self._ready.get(scan.source.path) is scan


class Workspace:
    """Results have paths from `root`; includes are sought in all of `project`. Not for threads."""

    def __init__(self, root: Path, project: Path) -> None:
        self.root, self.project = root, project
        self._neighbours = Neighbours(project)
        self._kept: dict[Options, _Kept] = {}
        self._baseline: tuple[object, Baseline] | None = None

    def translate(
        self,
        path: Path,
        buffers: Mapping[Path, bytes],
        options: Options,
        only: Span | None = None,
    ) -> Translation:
        """`buffers` holds the text of `path`, and of any other file that is unsaved."""
        kept = self._engine_for(options)
        name, data = relative(path, self.root), buffers[path]

        def translate() -> Translation:
            source = Source(name, data)
            if is_script(name, options):
                context = kept.engine.context([], lambda _: source, root=self.root)
                return kept.engine.translate_script(source, context, data, {})
            around = self._neighbours.around([path], buffers)
            others = list(filter(None, (self._read(each, buffers, kept) for each in around)))
            scan = Scan(source)
            files = _Scanned({each.summary.path: each.scan for each in others} | {name: scan})
            summaries = [kept.engine.summarise(scan), *(each.summary for each in others)]
            summaries.sort(key=lambda each: each.path)
            # The others are only read, so an include must not expect them under a new name.
            read = (each.summary.path for each in others)
            context = kept.engine.context(summaries, files.source, read, root=self.root)
            context = context.replaced(files=files)
            with closing(context.model_files):
                return kept.engine.translate(scan, context, data, only)

        return without_fault(name, data, translate)

    def reported(
        self, file: Translation, configuration: Configuration, target: str
    ) -> list[Finding]:
        """The file's findings, without those of the baseline."""
        if not configuration.baseline:
            return list(file.findings)
        version = configuration.baseline, stamp_of(configuration.baseline)
        if not self._baseline or self._baseline[0] != version:
            self._baseline = version, Baseline(configuration.baseline, may_be_new=True)
        originals = {file.path: file.original}
        return self._baseline[1].new_findings(self.root, target, file.findings, originals)

    def is_excluded(self, path: Path, configuration: Configuration) -> bool:
        return not configuration.selection.chooser(self.root)(relative(path, self.root))

    def engine(self, options: Options) -> Engine:
        return self._engine_for(options).engine

    def _engine_for(self, options: Options) -> _Kept:
        stamps = list(map(stamp_of, options.mappings))
        if options not in self._kept or self._kept[options].mapping_stamps != stamps:
            if len(self._kept) >= _MOST_ENGINES:
                self._kept.clear()
            self._kept[options] = _Kept(stamps, Engine(options), {})
        return self._kept[options]

    def _read(self, path: Path, buffers: Mapping[Path, bytes], kept: _Kept) -> _Read | None:
        version = buffers[path] if path in buffers else stamp_of(path)
        if path not in kept.files or kept.files[path].version != version:
            kept.files.pop(path, None)
            # An included file that cannot be read is reported when it is checked itself.
            with suppress(Exception):
                data = buffers[path] if path in buffers else path.read_bytes()
                scan = Scan(Source(relative(path, self.root), data))
                kept.files[path] = _Read(version, scan, kept.engine.summarise(scan))
        return kept.files.get(path)


def without_fault(name: str, data: bytes, translate: Callable[[], Translation]) -> Translation:
    """Whatever has been typed, the caller gets a result."""
    try:
        return translate()
    except XlateError:
        raise
    except NotTextError as error:
        code = PAST_LIMIT if isinstance(error, LimitError) else NOT_TEXT
        finding = file_finding(code, name, f"This cannot be read as source code: {error}.")
    except MemoryError:
        finding = file_finding(PAST_LIMIT, name, "There is not enough memory to read this file.")
    except Exception as error:
        message = f"xlate failed on this file ({error!r}). This is a bug: please report it."
        finding = file_finding(INTERNAL_ERROR, name, message)
    return Translation(name, data, data, (finding,))
