"""Translates a whole tree, in memory."""

import os
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from translator.collector import stop_sparing
from translator.core.findings import Finding
from translator.core.options import Options
from translator.engine import Translation
from translator.frontend.index import Summary
from translator.frontend.source import SOURCE_SUFFIXES, suffix_of
from translator.project.job import Job, Project
from translator.project.left_out import LeftOut
from translator.project.said_once import without_repeats
from translator.project.tree import Tree, can_be_included
from translator.project.workers import Workers
from translator.rules.script import is_script
from translator.support import FLAGS_FILE, has_headers, is_support_header, port_flags, support_files

if TYPE_CHECKING:
    from translator.project.results import Results

Progress = Callable[[int, int], None]  # files done, and files in all

# With fewer sources, checking the cache takes about as long as translating them.
_FEWEST_CACHED = 16
_NEEDS_FLAGS = re.compile(b"__global__|__device__|" + FLAGS_FILE.encode())


class Conversion(NamedTuple):
    """A tree's translation, which nothing has written yet."""

    tree: Tree
    options: Options
    files: dict[str, Translation]  # without the sources that could not be read
    findings: list[Finding]

    @property
    def support(self) -> dict[str, bytes]:
        """What the output's xlate/ folder holds. A tree that needed no change gets nothing."""
        files, target = self.files.values(), self.options.target
        needed = {name for file in files for name in file.support_headers}
        is_port = bool(port_flags(target)) and any(file.edit_count for file in files)
        if is_port and (has_headers(needed) or any(_NEEDS_FLAGS.search(f.data) for f in files)):
            needed.add(FLAGS_FILE)
        return support_files(needed, target)


def convert_tree(
    tree: Tree,
    options: Options,
    *,
    jobs: int | None = None,
    progress: Progress | None = None,
    scripts: bool = True,
    unit: str = "",
) -> Conversion:
    """One bad file gets a finding and stays as it is; the others are still translated.

    With `scripts` off, build files and Python are only copied. `unit` names the source that the
    tree was gathered for, since each such tree in a folder needs its own place in the cache.
    """
    kept = _open_results(tree, options, unit)
    with Workers(Job(options, tree.root, bool(kept)), jobs) as workers:
        passes = _Passes(workers, tree.root, kept)
        tree, summaries = _summarise_with_includes(passes, tree)
        read = {summary.path for summary in summaries}
        included = read & tree.includable
        tree = tree._replace(
            sources=sorted({*tree.sources, *included}),
            copies=[path for path in tree.copies if path not in included],
        )
        outside = read.difference(tree.sources, tree.copies)
        outside |= {p for p in tree.copies if p.endswith(".py") and p not in tree.includable}
        unread = [path for path in tree.sources if path not in read]
        # No new name may be that of a link or a folder.
        taken = [path for path in (*tree.links, *tree.folders) if f".{options.target}." in path]
        workers.tell(Job.set_project, Project(summaries, tree.copies + unread + taken, outside))
        results = {}
        for path, result in passes.translate(tree.sources):
            results[path] = result
            if progress:
                progress(len(results), len(tree.sources))
        findings = [*tree.findings, *(e for e in results.values() if isinstance(e, Finding))]
        files = {p: file for p in tree.sources if isinstance(file := results[p], Translation)}
        files = without_repeats(files)
        if scripts:
            candidates = sorted(p for p in tree.includable - included if is_script(p, options))
            files |= passes.translate_scripts(candidates, files)
            tree = tree._replace(copies=[path for path in tree.copies if path not in files])
    stop_sparing()
    tree = tree._replace(links={path: to for path, to in tree.links.items() if path not in files})
    if kept:
        kept.save()
    findings += (finding for file in files.values() for finding in file.findings)
    return Conversion(tree, options, files, sorted(findings))


def _open_results(tree: Tree, options: Options, unit: str) -> "Results | None":
    # With a compile database, results also rest on whatever libclang reads, which is not tracked.
    is_off = os.environ.get("XLATE_NO_CACHE", "") not in ("", "0") or options.compile_commands
    if is_off or (len(tree.sources) < _FEWEST_CACHED and not unit):
        return None
    from translator.project.results import Results

    with suppress(OSError):
        return Results(tree.root, options, unit)
    return None


class _Passes:
    """Takes from the cache what it has, and gives the rest to the workers."""

    def __init__(self, workers: Workers[Job], root: Path, results: "Results | None") -> None:
        self.workers, self.root, self.results = workers, root, results

    def summarise(self, paths: Sequence[str]) -> list[Summary]:
        found = {path: self.results.summary(path) if self.results else None for path in paths}
        missing = self._sizes(path for path in paths if not found[path])
        for path, (summary, reads) in self.workers.map(Job.summarise, missing):
            found[path] = summary
            if self.results:
                self.results.add_summary(summary, reads)
        return list(filter(None, found.values()))

    def translate(self, paths: Sequence[str]) -> Iterator[tuple[str, Translation | Finding]]:
        if self.results:
            self.results.set_shape(self.workers.ask(Job.shape))
        missing = []
        places = {path: number for number, path in enumerate(self.workers.ask(Job.order))}
        for path in sorted(paths, key=lambda each: places.get(each, 0)):
            if self.results and (file := self.results.translation(path)):
                yield path, file
            else:
                missing.append(path)
        for path, (result, reads) in self.workers.map(Job.translate, self._sizes(missing)):
            if self.results:
                self.results.add_translation(result, reads)
            yield path, result

    def translate_scripts(
        self, paths: Sequence[str], sources: dict[str, Translation]
    ) -> dict[str, Translation]:
        """Most hold nothing of CUDA's, and stay plain copies."""
        headers = {path: file.support_headers for path, file in sources.items()}
        self.workers.tell(Job.set_support_headers, headers)
        answers = dict(self.workers.map(Job.translate_script, self._sizes(paths)))
        read = {p: file for p in paths if isinstance(file := answers[p][0], Translation)}
        files = without_repeats(read).values()
        return {file.path: file for file in files if file.edit_count or file.findings}

    def _sizes(self, paths: Iterable[str]) -> dict[str, int]:
        sizes = dict.fromkeys(paths, 0)
        for path in sizes:
            with suppress(OSError):
                sizes[path] = os.stat(f"{self.root}/{path}").st_size  # noqa: PTH116
        return sizes


def _summarise_with_includes(passes: _Passes, tree: Tree) -> tuple[Tree, list[Summary]]:
    """Files that are not translated still declare names: excluded ones, and those included.

    The tree gains the ignored files that are included.
    """
    left_out, needed = LeftOut(tree), set[str]()
    headers = [path for path in tree.copies if suffix_of(path) in SOURCE_SUFFIXES]
    paths = [*tree.sources, *(path for path in headers if not is_support_header(path))]
    summaries: list[Summary] = []
    seen = {*tree.sources, *headers}
    while paths:
        batch = passes.summarise(paths)
        summaries += batch
        needed |= left_out.included_by(batch)
        paths = sorted(_included_files(tree, batch, seen) | (needed - seen))
        seen.update(paths)
    chosen = set(filter(tree.selection.chooser(tree.root), needed)) if needed else set()
    sources, copies = sorted({*tree.sources, *chosen}), sorted({*tree.copies, *(needed - chosen)})
    return tree._replace(sources=sources, copies=copies), summaries


def _included_files(tree: Tree, summaries: Sequence[Summary], seen: set[str]) -> set[str]:
    written = {include.path for summary in summaries for include in summary.includes}
    # Include paths are unknown, so a file such as tables/ops.def may be meant from anywhere.
    anywhere = {
        path
        for path in tree.includable - seen
        if (path in written or posixpath.basename(path) in written) and suffix_of(path)
    }
    quoted = {
        (summary.path.rpartition("/")[0], include.path)
        for summary in summaries
        for include in summary.includes
        if not include.angled
    }
    beside = {posixpath.normpath(posixpath.join(*pair)) for pair in quoted}
    return anywhere | {
        path
        for path in beside - seen
        if not posixpath.isabs(path)
        and not is_support_header(path)
        and can_be_included(tree.root / path)
    }
