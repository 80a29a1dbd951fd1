"""What `check --fix` writes, and what it still has to say afterwards."""

import os
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from itertools import accumulate
from pathlib import Path

from translator.checking.old_names import Mention, mentions
from translator.checking.trees import is_build_file, project_around
from translator.core.errors import XlateError
from translator.core.findings import Finding
from translator.core.paths import relative, shell_path, short_path
from translator.engine import Translation
from translator.finishing.strict import CUDA_ONLY
from translator.frontend.source import Source
from translator.project.conversion import Conversion
from translator.project.selection import Selection
from translator.rules.draft import LONGEST_QUOTED_LINE

_LEADING_INCLUDES = re.compile(r"(?:#include .*\n)+(?=.)")


def to_fix(
    conversion: Conversion,
    findings: Iterable[Finding],
    paths: Sequence[Path],
    selection: Selection,
    config: Path | None,
    convert: Callable[[Sequence[Path]], Conversion],
) -> Conversion:
    """The files in which `findings` has CUDA-only code, and those that must change with them."""
    tree, options = conversion.tree, conversion.options
    chosen = {each.path for each in findings if each.code == CUDA_ONLY.name}
    renamed = {path for path, file in conversion.files.items() if file.new_path}
    has_build_file = any(map(is_build_file, chosen))
    if options.target == "sycl" and (has_build_file or (chosen and renamed)):
        is_selected = selection.chooser(tree.root)
        found = [
            each
            for each in mentions(project_around(tree.root, config), tree.root, options)
            if all(is_selected(relative(path, tree.root)) for path in (each.file, each.named))
        ]
        chosen = _with_ties(chosen, renamed, found, tree.root, paths)
        has_build_file = any(map(is_build_file, chosen))
    files = {path: file for path, file in conversion.files.items() if path in chosen}
    if has_build_file and not tree.is_whole_folder:
        whole = convert([tree.root]).files
        files |= {path: whole[path] for path in filter(is_build_file, chosen) if path in whole}
    return conversion._replace(files=files)


def _with_ties(
    chosen: Set[str], renamed: Set[str], found: Iterable[Mention], root: Path, paths: Sequence[Path]
) -> set[str]:
    """A file and its name in other files change together, or the build would break."""
    ties = defaultdict(list)
    for each in found:
        ties[each.named].append((each.file, each))
        # An include of a file that is not being checked stays as it is.
        if is_build_file(each.file.name) or relative(each.named, root) in renamed:
            ties[each.file].append((each.named, each))
    needed: dict[Path, Mention | None] = {root / path: None for path in sorted(chosen)}
    pending = list(needed)
    for path in pending:  # it grows
        for other, mention in ties[path]:
            if other not in needed:
                needed[other] = mention
                pending.append(other)
    given = [
        path.resolve() if path.is_dir() else path.parent.resolve() / path.name for path in paths
    ]
    for path, reason in needed.items():
        if reason and not any(map(path.is_relative_to, given)):
            folder = Path(os.path.commonpath([each.parent for each in needed]))
            raise XlateError(
                f"{short_path(reason.file)}:{reason.line} names {short_path(reason.named)}, which "
                "gets a new name for SYCL, so the two must be fixed together. Nothing was changed. "
                f"Name both, or run: xlate check --fix --to sycl {shell_path(folder)}"
            )
    return {relative(path, root) for path in needed}


def after_fix(
    written: Sequence[Translation], before: Iterable[Finding], after: Sequence[Finding]
) -> list[Finding]:
    """A warning about a translation cannot be had from the translated code, so it is kept."""
    by_path = defaultdict(list)
    for each in before:
        if each.code != CUDA_ONLY.name:
            by_path[each.path].append(each)
    repeated = {(each.path, each.line, each.code) for each in after}
    kept = (each for file in written for each in in_translation(file, by_path[file.path]))
    return [*after, *(each for each in kept if (each.path, each.line, each.code) not in repeated)]


def in_translation(file: Translation, findings: Sequence[Finding]) -> Iterator[Finding]:
    """Each finding at its place in the translated file."""
    changes = file.changes() if findings else []
    if not changes:
        yield from (each._replace(path=file.output_path) for each in findings)
        return
    old, new = Source("", file.original), Source("", file.data)
    shifts = [0, *accumulate(len(text) - (end - start) for start, end, text in changes)]
    for finding in findings:
        offset = old.offset_at(finding.line, finding.column)
        index = bisect_right(changes, offset, key=lambda each: each.end)
        if index < len(changes) and changes[index].start <= offset:
            # Includes that are added just before a name are part of the same change.
            includes = _LEADING_INCLUDES.match(changes[index].text)
            offset = changes[index].start + (includes.end() if includes else 0)
        offset += shifts[index]
        yield finding._replace(
            path=file.output_path,
            line=new.line_of(offset),
            column=new.column_of(offset),
            source_line=new.line_text(offset, LONGEST_QUOTED_LINE),
        )
