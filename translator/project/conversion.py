"""Translates a whole tree, in memory."""

import posixpath
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from translator.engine import Engine, Translation
from translator.findings import Code, Finding, Severity, file_finding
from translator.frontend.index import Summary
from translator.frontend.scan import Scan
from translator.frontend.source import SOURCE_SUFFIXES, NotTextError, Source, suffix_of
from translator.options import Options
from translator.project.tree import UNREADABLE, Tree
from translator.project.workers import map_files
from translator.rules.context import Context
from translator.rules.script import is_script
from translator.support import is_support_header, support_files

NOT_TEXT = Code("not-text", Severity.ERROR, "A file has a source's suffix, but is not text.")
INTERNAL_ERROR = Code("internal-error", Severity.ERROR, "xlate failed on a file.")

Progress = Callable[[int, int], None]  # files done, and files in all


@dataclass(frozen=True)
class Conversion:
    tree: Tree
    options: Options
    files: dict[str, Translation]  # without the sources that could not be read
    support: dict[str, bytes]
    findings: list[Finding]


def convert_tree(
    tree: Tree,
    options: Options,
    *,
    jobs: int | None = None,
    progress: Progress | None = None,
    scripts: bool = True,
) -> Conversion:
    """One bad file gets a finding and stays as it is; the others are still translated.

    With `scripts` off, build files and Python are only copied.
    """
    engine = Engine(options)
    reader = _Reader(engine, tree.root)
    summaries = _summarise_with_includes(reader, tree, jobs)
    read = {summary.path for summary in summaries}
    included = read & tree.includable
    tree = replace(
        tree,
        sources=sorted({*tree.sources, *included}),
        copies=[path for path in tree.copies if path not in included],
    )
    outside = read.difference(tree.sources, tree.copies)
    context = engine.context(summaries, reader.source, tree.copies, outside, tree.root)
    findings = list(tree.findings)
    files = {}
    results = map_files(_Translator(reader, context), tree.sources, jobs)
    for done, result in enumerate(results, 1):
        if isinstance(result, Finding):
            findings.append(result)
        else:
            files[result.path] = result
            findings += result.findings
        if progress:
            progress(done, len(tree.sources))
    if scripts:
        candidates = sorted(p for p in tree.includable - included if is_script(p, options))
        headers = {path: file.support_headers for path, file in files.items()}
        for result in map_files(_Translator(reader, context, headers), candidates, jobs):
            # Most hold nothing of CUDA's, and stay plain copies.
            if isinstance(result, Translation) and (result.edit_count or result.findings):
                files[result.path] = result
                findings += result.findings
        tree = replace(tree, copies=[path for path in tree.copies if path not in files])
    needed = (name for file in files.values() for name in file.support_headers)
    support = support_files(needed, options.target)
    return Conversion(tree, options, files, support, sorted(findings))


@dataclass(frozen=True)
class _Reader:
    engine: Engine
    root: Path

    def source(self, path: str) -> Source:
        return Source(path, (self.root / path).read_bytes())

    def __call__(self, path: str) -> Summary | None:
        try:
            return self.engine.summarise(Scan(self.source(path)))
        except Exception:
            # Translating the file meets the same fault, and reports it.
            return None


def _summarise_with_includes(reader: _Reader, tree: Tree, jobs: int | None) -> list[Summary]:
    """Files that are not translated still declare names: excluded ones, and those included."""
    headers = [path for path in tree.copies if suffix_of(path) in SOURCE_SUFFIXES]
    paths = [*tree.sources, *(path for path in headers if not is_support_header(path))]
    summaries: list[Summary] = []
    seen = {*tree.sources, *headers}
    while paths:
        batch = [summary for summary in map_files(reader, paths, jobs) if summary]
        summaries += batch
        paths = sorted(set(_included_files(tree, batch)) - seen)
        seen.update(paths)
    return summaries


def _included_files(tree: Tree, summaries: Sequence[Summary]) -> Iterator[str]:
    written = {include.path for summary in summaries for include in summary.includes}
    # Include paths are unknown, so a file such as tables/ops.def may be meant from anywhere.
    for path in tree.includable:
        if suffix_of(path) and (path in written or posixpath.basename(path) in written):
            yield path
    for summary in summaries:
        for include in summary.includes:
            path = posixpath.normpath(posixpath.join(posixpath.dirname(summary.path), include.path))
            is_candidate = not include.angled and not posixpath.isabs(path)
            if is_candidate and not is_support_header(path) and _is_file(tree.root / path):
                yield path


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


@dataclass(frozen=True)
class _Translator:
    reader: _Reader
    context: Context
    support_headers: Mapping[str, frozenset[str]] | None = None  # given for scripts alone

    def __call__(self, path: str) -> Translation | Finding:
        try:
            data = (self.reader.root / path).read_bytes()
        except OSError as error:
            message = f"This file cannot be read ({error.strerror}), so it is left out."
            return file_finding(UNREADABLE, path, message)
        try:
            engine, source = self.reader.engine, Source(path, data)
            if self.support_headers is None:
                return engine.translate(Scan(source), self.context, data)
            return engine.translate_script(source, self.context, data, self.support_headers)
        except NotTextError as error:
            message = f"This file is copied as it is: {error}. Save it as UTF-8, or --exclude it."
            finding = file_finding(NOT_TEXT, path, message)
        except Exception as error:
            message = (
                f"xlate failed on this file ({error!r}), so it is copied as it is. "
                "This is a bug in xlate: please report it."
            )
            finding = file_finding(INTERNAL_ERROR, path, message)
        return Translation(path, data, data, (finding,), new_path=self.context.new_paths.get(path))
