"""The names in tile code that come from outside it, and the attributes of its values."""

import ast

from translator.core.spans import Span
from translator.rules.triton.codes import DIFFERS
from translator.rules.triton.editor import Editor
from translator.rules.triton.expressions import is_from_host, root_of
from translator.rules.triton.flow import is_triton
from translator.rules.triton.names import Function, Meaning, Outside, Package, Routine
from translator.rules.triton.project import Project
from translator.rules.triton.references import refuse, rewrite_reference
from translator.rules.triton.signatures import Signature
from translator.rules.triton.table import load_table

_KEPT_ATTRIBUTES = ("shape", "strides", "dtype", "tile_shape", "traversal_steps")


def twin_of(function: ast.FunctionDef) -> str:
    """The name of the Triton copy of a function that the host calls too."""
    return f"{function.name.encode().decode('latin-1')}_jit"


class TileReferences:
    def __init__(
        self, editor: Editor, project: Project, function: Routine, signature: Signature
    ) -> None:
        self._editor, self._file, self._project, self._names = (
            editor,
            editor.file,
            project,
            project.names,
        )
        self._function, self._signature = function, signature

    def rewrite(self, node: ast.Name | ast.Attribute) -> bool:
        """Tells whether it is from outside the function."""
        if self.rewrite_library_name(node):
            return True
        meaning = self._names.meaning(self._file, node)
        if isinstance(meaning, Function):
            self._report_if_left_behind(node, meaning)
            if meaning.node in self._project.also_on_host:
                assert isinstance(meaning.node, ast.FunctionDef)
                self._editor.replace(self._last_name(node), twin_of(meaning.node))
                return True
        is_outer = is_from_host(self._file, self._function, node)
        if is_outer and not self._is_in_reach(node, meaning):
            self._signature.take_in(node)
        return is_outer

    def rewrite_library_name(self, node: ast.expr) -> bool:
        table, meaning = load_table(), self._names.meaning(self._file, node)
        if not isinstance(meaning, Outside) or meaning.is_variable:
            return False
        if meaning.path == "numpy.newaxis":
            self._editor.replace(node, "None")
            return True
        operation = table.operation_named(meaning.path)
        name = operation.name if operation else table.type_named(meaning.path) or meaning.tile_name
        if name is not None:
            rewrite_reference(self._editor, node, name)
        return name is not None

    def _is_in_reach(self, node: ast.Name | ast.Attribute, meaning: Meaning) -> bool:
        """Of the globals, Triton reads its own functions and types, and what is in a module."""
        root = root_of(node)
        assert isinstance(root, ast.Name)
        if self._file.bindings(root.id, root)[0] is not self._file.tree:
            return False
        if not isinstance(meaning, Outside):
            return isinstance(meaning, Function | Package)
        is_in_module = node is not root and not meaning.is_variable
        is_builtin = meaning.path.startswith("builtins.")
        return is_in_module or is_builtin or meaning.tile_name in load_table().types

    def _report_if_left_behind(self, node: ast.expr, function: Function) -> None:
        is_lone_buffer = self._file.path not in self._editor.script.context.index.paths
        is_converted = function.file.path in self._project.texts or is_triton(self._names, function)
        if not is_lone_buffer and not is_converted:
            message = f"This is in {function.file.path}, which is left as it is. Convert it too."
            self._editor.report(DIFFERS, node, message)

    def _last_name(self, node: ast.Name | ast.Attribute) -> Span:
        start, end = self._file.span(node)
        return Span(
            end - len(node.attr.encode()) if isinstance(node, ast.Attribute) else start, end
        )

    def rewrite_attribute(self, node: ast.Attribute) -> None:
        editor, facts = self._editor, self._project.facts
        owner, name = facts.value(node.value), self._last_name(node)
        if node.attr == "ndim":
            editor.replace(node, "len(", Span(self._file.span(node).start, name.start), "shape)")
        elif node.attr == "dtype" and facts.is_array(owner):
            editor.replace(name, "ptr.dtype.element_ty")
        elif node.attr == "dtype" and not owner.is_tile:
            editor.replace(node, editor.name("tiles.dtype_of("), self._file.span(node.value), ")")
        elif node.attr == "bitwidth":
            editor.replace(name, "primitive_bitwidth")
        elif node.attr not in _KEPT_ATTRIBUTES and (
            owner.constant is False or owner.kind == "type"
        ):
            refuse(editor, node, f".{node.attr}")
