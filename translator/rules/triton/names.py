"""What a name means, through scopes, aliases and the imports between a project's files."""

import ast
import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from translator.frontend.python import PythonSyntax
from translator.rules.triton.table import load_table

Routine = ast.FunctionDef | ast.Lambda
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef, ast.Module)
_PRIVATE_PART = re.compile(
    r"\._(?:stub|datatype|numeric_semantics|memory_model|exception|execution|by_target)\b"
    r"|\._cext(?=\.launch)"
)
_HOST_NAMES = ("kernel", "function", "launch", "compiler_timeout", "ByTarget", "static_iter")


class File(PythonSyntax):
    def __init__(self, path: str, text: str) -> None:
        super().__init__(text)
        self.path = path

    @property
    def nodes(self) -> Iterable[ast.AST]:
        return self.parents.keys()

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            yield (node := self.parents[node])

    def scopes(self, node: ast.AST) -> Iterator[ast.AST]:
        """The innermost first. Decorators, defaults and annotations lie outside their function."""
        is_first, is_parameter = True, isinstance(node, ast.arg)
        for outer in self.around(node):
            if isinstance(outer, _SCOPES):
                body = outer.body if isinstance(outer.body, list) else [outer.body]
                if node in body or (is_parameter and is_first):
                    if is_first or not isinstance(outer, ast.ClassDef):
                        yield outer
                    is_first = False
            node = outer

    @cached_property
    def _bindings(self) -> dict[tuple[ast.AST, str], list[ast.AST]]:
        bindings = defaultdict(list)
        nodes = self.nodes
        declared = {
            (next(self.scopes(node)), name)
            for node in nodes
            if isinstance(node, ast.Global)
            for name in node.names
        }
        for node in nodes:
            if name := _bound_name(node):
                scope = next(self.scopes(node))
                bindings[self.tree if (scope, name) in declared else scope, name].append(node)
        return bindings

    def bindings(self, name: str, place: ast.AST) -> tuple[ast.AST, list[ast.AST]]:
        """The scope that a name belongs to at some place, and all that give it a value there."""
        for scope in self.scopes(place):
            if (scope, name) in self._bindings:
                return scope, self._bindings[scope, name]
        return self.tree, self._bindings.get((self.tree, name), [])

    def all_bindings(self, name: str) -> list[ast.AST]:
        return [x for (_, bound), found in self._bindings.items() if bound == name for x in found]

    def assigned(self, binding: ast.AST) -> ast.expr | None:
        match self.parents[binding]:
            case ast.Assign(value=value) | ast.AnnAssign(value=value):
                return value
        return None


def _bound_name(node: ast.AST) -> str | None:
    match node:
        case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
            return name
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.alias():
            return node.asname or node.name.partition(".")[0]
    return None


class Outside(NamedTuple):
    """Something of a library, such as `cuda.tile.load` or `builtins.min`."""

    path: str
    is_variable: bool = False  # the project has assigned it to a name of its own

    @property
    def tile_name(self) -> str | None:
        """Its name within cuTile, if it is cuTile's."""
        is_tile = self.path == "cuda.tile" or self.path.startswith("cuda.tile.")
        return self.path.removeprefix("cuda.tile").removeprefix(".") if is_tile else None

    @property
    def is_no_value(self) -> bool:
        """A name for one of these goes, since each use of it is rewritten."""
        table, name = load_table(), self.tile_name
        return name in table.namespaces or name in table.operations or name in _HOST_NAMES[:2]


class Function(NamedTuple):
    file: File
    node: Routine


class Variable(NamedTuple):
    file: File
    bindings: tuple[ast.AST, ...]


class Package(NamedTuple):
    """A module of the project, by its path without `.py`."""

    stem: str


Meaning = Outside | Function | Variable | Package | None


class Names:
    def __init__(
        self, read: Callable[[str], str | None], paths: frozenset[str], root_name: str
    ) -> None:
        """`read` gives None for a file that is not there. It may know of more than `paths`."""
        self._read, self._root_name = read, root_name
        self._files: dict[str, File | None] = {}
        self._meanings: dict[ast.AST, Meaning] = {}
        self._packages: dict[tuple[str, str], Package | None] = {}
        self._stems = {path.removesuffix(".py").removesuffix("/__init__") for path in paths}
        self._folders = {posixpath.dirname(path) for path in paths}

    def file(self, path: str) -> File | None:
        if path not in self._files:
            text = self._read(path)
            try:
                self._files[path] = None if text is None else File(path, text)
            except (SyntaxError, ValueError, RecursionError, MemoryError):
                self._files[path] = None  # it is reported when its own turn comes
        return self._files[path]

    def tile_name(self, file: File, node: ast.AST | None) -> str | None:
        meaning = self.meaning(file, node)
        return meaning.tile_name if isinstance(meaning, Outside) else None

    def path(self, file: File, node: ast.AST | None) -> str:
        meaning = self.meaning(file, node)
        return meaning.path if isinstance(meaning, Outside) else ""

    def meaning(self, file: File, node: ast.AST | None) -> Meaning:
        if not isinstance(node, ast.Name | ast.Attribute | ast.alias):
            return None
        if node not in self._meanings:
            self._meanings[node] = None  # for a name that is defined through itself
            if isinstance(node, ast.Name):
                self._meanings[node] = self._bound(file, node.id, node) or Outside(
                    f"builtins.{node.id}"
                )
            elif isinstance(node, ast.Attribute):
                self._meanings[node] = self._member(self.meaning(file, node.value), node.attr)
            else:
                self._meanings[node] = self._imported(file, node)
        return self._meanings[node]

    def _bound(self, file: File, name: str, place: ast.AST) -> Meaning:
        _, bindings = file.bindings(name, place)
        # Beside an import, other bindings are what stands in when it fails.
        imports = [self.meaning(file, each) for each in bindings if isinstance(each, ast.alias)]
        if imports:
            tile = (each for each in imports if isinstance(each, Outside))
            return next((each for each in tile if each.tile_name is not None), imports[0])
        if not bindings:
            return self._starred(file, name)
        if len(bindings) == 1:
            if isinstance(bindings[0], ast.FunctionDef):
                return Function(file, bindings[0])
            value = file.assigned(bindings[0])
            if isinstance(value, ast.Lambda):
                return Function(file, value)
            match self.meaning(file, value):
                case Outside() as found if not found.path.startswith("builtins."):
                    return found._replace(is_variable=not found.is_no_value)
                case Function() | Package() as found:
                    return found
        return Variable(file, tuple(bindings))

    def _starred(self, file: File, name: str) -> Meaning:
        table = load_table()
        tile_names = (table.operations, table.types, table.values, table.namespaces, _HOST_NAMES)
        for star in file.bindings("*", file.tree)[1]:
            module = self.meaning(file, star)
            if isinstance(module, Package) and (found := self._defined(module, name)):
                return found
            if module == Outside("cuda.tile") and any(name in each for each in tile_names):
                return self._member(module, name)
            if module == Outside("cuda.tile") and name in table.refused:
                return self._member(module, name)
        return None

    def _member(self, owner: Meaning, name: str) -> Meaning:
        if isinstance(owner, Outside):
            return Outside(_PRIVATE_PART.sub("", f"{owner.path}.{name}"))
        if isinstance(owner, Package):
            inner = posixpath.join(owner.stem, name)
            is_module = self._exists(inner)
            found = None if is_module else self._defined(owner, name)
            return found or (Package(inner) if is_module else None)
        return None

    def _defined(self, module: Package, name: str) -> Meaning:
        file = self._file_of(module.stem)
        key = (module.stem, name)
        if not file or key in self._packages:  # modules may import * from each other
            return None
        self._packages[key] = None
        found = self._bound(file, name, file.tree)
        del self._packages[key]
        return found

    def imports_of(self, file: File) -> Iterator[str]:
        """The paths of the project's modules that it imports."""
        for alias in (each for each in file.nodes if isinstance(each, ast.alias)):
            statement = file.parents[alias]
            is_from = isinstance(statement, ast.ImportFrom)
            whole = self._from(file, statement) if isinstance(statement, ast.ImportFrom) else None
            for module in (
                whole,
                self.meaning(file, alias) if is_from else self._module(file, alias.name),
            ):
                if isinstance(module, Package) and (found := self._file_of(module.stem)):
                    yield found.path

    def _imported(self, file: File, alias: ast.alias) -> Meaning:
        statement = file.parents[alias]
        if not isinstance(statement, ast.ImportFrom):
            return self._module(file, alias.name if alias.asname else alias.name.partition(".")[0])
        module = self._from(file, statement)
        return module if alias.name == "*" else self._member(module, alias.name)

    def _from(self, file: File, statement: ast.ImportFrom) -> Meaning:
        if not statement.level:
            return self._module(file, statement.module or "")
        steps = [".."] * (statement.level - 1) + (statement.module or "").split(".")
        stem = posixpath.normpath(posixpath.join(posixpath.dirname(file.path), *steps))
        return Package("" if stem == "." else stem)

    def _module(self, file: File, name: str) -> Meaning:
        """Python's path is unknown, so the nearest folder that has the module is taken."""
        if name.partition(".")[0] not in ("cuda", "torch", "numpy", "math", "triton", "operator"):
            tail, folder = name.replace(".", "/"), file.path
            while folder:
                folder = posixpath.dirname(folder)
                if self._exists(posixpath.join(folder, tail)):
                    return Package(posixpath.join(folder, tail))
            top, _, rest = tail.partition("/")
            if top == self._root_name and self._exists(rest):
                return Package(rest)
            elsewhere = [stem for stem in self._stems if stem.endswith(f"/{tail}")]
            if len(elsewhere) == 1:
                return Package(elsewhere[0])
        return Outside(_PRIVATE_PART.sub("", name))

    def _exists(self, stem: str) -> bool:
        return stem in self._stems or stem in self._folders or self._file_of(stem) is not None

    def _file_of(self, stem: str) -> File | None:
        return self.file(f"{stem}.py") or self.file(posixpath.join(stem, "__init__.py"))
