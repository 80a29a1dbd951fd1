"""Finds the kernels and the programs among a tree's Python files."""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path

from translator.project.selection import Selection
from translator.project.tree import Tree, read_tree
from translator.rules.triton import read_text
from translator.rules.triton.names import File, Names
from translator.rules.triton.project import Project


def read_sources(sources: Sequence[Path], selection: Selection) -> Tree:
    """A file that is named brings along the project's modules that it imports."""
    paths = [each.resolve() if each.exists() else each for each in sources]
    for path in paths:  # it grows
        if path.is_file() and path.suffix == ".py":
            names = Names(lambda name, root=path.parent: read_text(root, name), frozenset(), "")  # type: ignore[misc]
            file = names.file(path.name)
            found = (
                (path.parent / each).resolve() for each in (names.imports_of(file) if file else ())
            )
            paths += sorted(set(found) - set(paths))
    return read_tree(paths, selection)


def read_project(tree: Tree) -> Project:
    texts = {
        name: read_text(tree.root, name) for name in sorted(tree.includable) if name.endswith(".py")
    }
    return Project(
        {name: text for name, text in texts.items() if text}, lambda _: None, tree.root.name
    )


def programs_in(project: Project) -> Iterator[str]:
    """The files that lead to a kernel, do something when run, and are no other's module."""
    imported = {path for file in project.files for path in project.names.imports_of(file)}
    for file in sorted(project.files, key=lambda each: each.path):
        if _has_main(file) or (file.path not in imported and _acts(file)):
            yield file.path


def _has_main(file: File) -> bool:
    return any(isinstance(x, ast.If) and "__main__" in file.text_of(x.test) for x in file.tree.body)


def _acts(file: File) -> bool:
    return any(
        isinstance(each, ast.For | ast.With | ast.Assert)
        or (isinstance(each, ast.Expr) and isinstance(each.value, ast.Call))
        for each in file.tree.body
    )
