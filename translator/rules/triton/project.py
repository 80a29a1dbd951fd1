"""Finds a project's tile code: its kernels, and the functions that they reach in any file."""

import ast
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property

from translator.rules.triton import MENTIONS_CUTILE
from translator.rules.triton.expressions import operation_of
from translator.rules.triton.facts import Facts
from translator.rules.triton.flow import Flow, Trace, decorator_paths, is_triton, parameters_of
from translator.rules.triton.host_values import argument_value
from translator.rules.triton.names import File, Function, Meaning, Names, Routine
from translator.rules.triton.table import bind, load_table
from translator.rules.triton.values import Value

_IMPORT = re.compile(r"^[ \t]*(?:from|import)\b(?:[^\n(]*\([^)]*\)|.*)", re.MULTILINE)

_Arguments = dict[ast.arg, Value]


def _unknown_arguments(function: Function) -> _Arguments:
    return {each: Value(parameters=frozenset({each})) for each in parameters_of(function.node)}


class Project:
    def __init__(
        self, texts: Mapping[str, str], read: Callable[[str], str | None], root_name: str = ""
    ) -> None:
        """`texts` are the files under translation, and `read` gives others that they import."""
        self.texts = texts
        self.names = Names(lambda p: self.texts.get(p) or read(p), frozenset(self.texts), root_name)
        self.facts = Facts()
        self._for_kernels: dict[Routine, bool] = {}
        self.files = list(filter(None, map(self.names.file, self._paths_near_cutile())))
        self.faults: dict[str, Exception] = {}  # one must not keep the other files untranslated
        for kernel in [each for file in self.files for each in self._kernels_in(file)]:
            self.facts.kernels.add(kernel.node)
            self._follow(kernel, self._kernel_arguments)
        for file in self.files:
            for node in file.nodes:
                is_new = isinstance(node, ast.FunctionDef) and node not in self.facts.functions
                if (
                    isinstance(node, ast.FunctionDef)
                    and is_new
                    and self._is_for_kernels(Function(file, node))
                ):
                    self._follow(Function(file, node), _unknown_arguments)
        # Those that are only named, and never called where it can be seen.
        while unseen := [f for f in self.facts.functions.items() if self._is_unseen(*f)]:
            self._follow(Function(unseen[0][1], unseen[0][0]), _unknown_arguments)

    def _follow(self, function: Function, arguments: Callable[[Function], _Arguments]) -> None:
        try:
            Flow(self.names, self.facts, function, Trace(function.node)).run(arguments(function))
        except Exception as error:
            self.facts.followed.add(function.node)
            self.faults[function.file.path] = error

    def _paths_near_cutile(self) -> list[str]:
        """A file may get cuTile from another, so those that import one of these count too."""
        found = [path for path, text in self.texts.items() if MENTIONS_CUTILE.search(text)]
        others = self.texts.keys() - found if found else set()
        imported = {
            p: set(re.findall(r"\w+", "".join(_IMPORT.findall(self.texts[p])))) for p in others
        }
        for path in found:  # it grows
            name = path.removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]
            new = sorted(other for other, words in imported.items() if name in words)
            found += new
            imported = {other: words for other, words in imported.items() if other not in new}
        return found

    def _kernels_in(self, file: File) -> Iterator[Function]:
        for node in file.nodes:
            if isinstance(node, ast.FunctionDef):
                if "cuda.tile.kernel" in decorator_paths(self.names, Function(file, node)).values():
                    yield Function(file, node)
            elif isinstance(node, ast.Call) and (function := self.made_a_kernel(file, node)):
                yield function

    def made_a_kernel(self, file: File, call: ast.Call) -> Function | None:
        """The function in `ct.kernel(function)` or `ct.kernel(occupancy=2)(function)`."""
        maker = call.func.func if isinstance(call.func, ast.Call) else call.func
        if call.args and self.names.tile_name(file, maker) == "kernel":
            meaning = self.names.meaning(file, call.args[0])
            return meaning if isinstance(meaning, Function) else None
        return None

    def _kernel_arguments(self, kernel: Function) -> _Arguments:
        extents = set(self._extents_in(kernel))
        arguments = {}
        for each in parameters_of(kernel.node):
            value = argument_value(self.names, kernel.file, each)
            arguments[each] = value._replace(
                is_natural=bool(value.constant) and each.arg in extents
            )
        return arguments

    def _extents_in(self, kernel: Function) -> Iterator[str]:
        """A constant that is the size of a tile is positive."""
        for call in ast.walk(kernel.node):
            operation = isinstance(call, ast.Call) and operation_of(self.names, kernel.file, call)
            if isinstance(call, ast.Call) and operation and "reshape" not in operation.name:
                bound = bind(call, operation) or {}
                shape = bound.get("shape") or bound.get("size")
                sizes = shape.elts if isinstance(shape, ast.Tuple) else [shape]
                yield from (each.id for each in sizes if isinstance(each, ast.Name))

    def _is_for_kernels(self, function: Function) -> bool:
        """A library's functions are for kernels that lie elsewhere."""
        file, node = function
        if node not in self._for_kernels:
            self._for_kernels[node] = False  # while its own calls are looked at
            calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
            own = [each.func for each in calls if next(file.scopes(each)) is node]
            names = {self.names.tile_name(file, each) for each in own}
            callees = (self.names.meaning(file, each) for each in own)
            self._for_kernels[node] = "launch" not in names and (
                "cuda.tile.function" in decorator_paths(self.names, function).values()
                or any(name in load_table().operations for name in names - {"cdiv"})
                or any(isinstance(x, Function) and self._is_for_kernels(x) for x in callees)
            )
        return self._for_kernels[node]

    def _is_unseen(self, node: Routine, file: File) -> bool:
        return node not in self.facts.followed and not is_triton(self.names, Function(file, node))

    def concerns(self, path: str) -> bool:
        return any(file.path == path for file in (*self.files, *self.facts.functions.values()))

    def is_tile_code(self, file: File, node: ast.AST) -> bool:
        return any(scope in self.facts.functions for scope in file.scopes(node))

    @cached_property
    def assigned_attributes(self) -> set[Meaning | str]:
        """What `module.name = ...` and `settings.name = ...` change: a meaning, or else text."""
        return {
            self.names.meaning(file, node) or ast.unparse(node)
            for file in self.files
            for node in file.nodes
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        }

    @cached_property
    def also_on_host(self) -> set[Routine]:
        """The tile functions that the host's code calls too."""
        helpers = self.facts.functions.keys() - self.facts.kernels
        wanted = {each.name for each in helpers if isinstance(each, ast.FunctionDef)}
        homes = {self.facts.functions[each].path for each in helpers}
        stems = {path.removesuffix(".py").rpartition("/")[2] for path in homes}
        found: set[Routine] = set()
        calls: list[tuple[File, ast.Call, Routine]] = []
        for path, text in self.texts.items() if wanted else ():
            words = set(re.findall(r"\w+", text))
            file = (
                self.names.file(path)
                if words & wanted and (path in homes or words & stems)
                else None
            )
            for call in file.nodes if file else ():
                if file and isinstance(call, ast.Call):
                    meaning = self.names.meaning(file, call.func)
                    if isinstance(meaning, Function) and meaning.node in helpers:
                        calls.append((file, call, meaning.node))
        while new := {
            callee
            for file, call, callee in calls
            if callee not in found
            and (not self.is_tile_code(file, call) or not found.isdisjoint(file.scopes(call)))
            and not is_triton(self.names, Function(self.facts.functions[callee], callee))
        }:
            found |= new
        return found
