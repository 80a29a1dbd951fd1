"""Checks and fixes folders or single files on disk, with what they need from their project."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from translator.checking import neighbours
from translator.configuration import without_ignored
from translator.core.findings import Finding
from translator.core.options import Options
from translator.core.paths import relative
from translator.project.conversion import Conversion
from translator.project.selection import Selection
from translator.project.tree import Tree, read_tree
from translator.rules.script import is_script

if TYPE_CHECKING:
    from translator.checking.baseline import Baseline


def tree_in_project(paths: Sequence[Path], selection: Selection, config: Path | None) -> Tree:
    """The files that the sources need come along as copies, so they are read but not checked.

    The root is where support headers belong, which may be above the paths.
    """
    tree = read_tree(paths, selection)
    project = neighbours.project_folder(tree.root, config)
    if tree.is_whole_folder and project in (None, tree.root):
        return tree
    project = project or _likely_project_folder(tree.root)
    root = neighbours.support_folder(tree.root, project)
    root = root or (tree.root if tree.is_whole_folder else project)
    needed = neighbours.Neighbours(project).around((tree.root / p for p in tree.sources), {})
    includable = {relative(tree.root / path, root) for path in tree.includable}
    return Tree(
        root,
        sources=sorted(relative(tree.root / path, root) for path in tree.sources),
        copies=sorted({*includable, *(relative(path, root) for path in needed)}),
        includable=includable,
        links={},
        folders=[],
        findings=moved(tree.findings, tree.root, root),
        is_whole_folder=tree.is_whole_folder and root == tree.root,
    )


def project_around(folder: Path, config: Path | None) -> Path:
    return neighbours.project_folder(folder, config) or _likely_project_folder(folder)


def _likely_project_folder(folder: Path) -> Path:
    """People run xlate from their project's folder, unless that is their home or a drive's top."""
    likely, here = neighbours.likely_project_folder(folder), Path.cwd()
    return here if here in likely.parents and len(here.parts) > 3 else likely


def scripts_in(tree: Tree, options: Options) -> list[str]:
    return [path for path in tree.includable if is_script(path, options)]


def reported(conversion: Conversion, baseline: "Baseline | None") -> list[Finding]:
    """The findings that are neither ignored nor known."""
    findings = without_ignored(conversion.findings, conversion.options)
    if not baseline:
        return findings
    root, target = conversion.tree.root, conversion.options.target
    return baseline.new_findings(root, target, findings, _originals(conversion))


def record(conversion: Conversion, baseline: "Baseline") -> None:
    root, target = conversion.tree.root, conversion.options.target
    baseline.record(root, target, reported(conversion, None), _originals(conversion))


def _originals(conversion: Conversion) -> dict[str, bytes]:
    """A build file with nothing to say was checked too, but is not among the results."""
    originals = {path: file.original for path, file in conversion.files.items()}
    return dict.fromkeys(conversion.tree.includable, b"") | originals


def by_targets(found: Mapping[str, list[Finding]]) -> Iterator[tuple[Finding, list[str], str]]:
    """Each finding once, with its targets, and a label for its message if they are not all."""
    targets_of = defaultdict(list)
    for target, findings in found.items():
        for finding in findings:
            targets_of[finding].append(target)
    for finding, targets in sorted(targets_of.items()):
        if len(targets) == len(found):
            yield finding, targets, ""
        elif finding.code != "unused-suppression":  # or else another target needs it
            yield finding, targets, f"{', '.join(targets).upper()}: "


def moved(findings: Iterable[Finding], old: Path, new: Path) -> list[Finding]:
    """With paths that start from `new`."""
    if old == new:
        return list(findings)
    return [each._replace(path=relative(old / each.path, new)) for each in findings]


def is_build_file(path: str) -> bool:
    """Its edits depend on the sources that it builds, and on the other build files."""
    name = path.rpartition("/")[2]
    return is_script(path, Options()) and (name == "setup.py" or not name.endswith(".py"))
