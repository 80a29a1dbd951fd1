"""Rewrites a file's host code, and hands each tile function to the rules for those."""

import ast

from translator.core.spans import Span
from translator.rules.triton.arguments import edit_arguments, opening_of
from translator.rules.triton.codes import DIFFERS, HINT, UNTRANSLATED
from translator.rules.triton.editor import Editor, first_line
from translator.rules.triton.flow import decorator_paths, is_triton
from translator.rules.triton.names import Function, Outside
from translator.rules.triton.project import Project
from translator.rules.triton.references import refuse, rewrite_reference
from translator.rules.triton.signatures import TILE_DECORATORS, report_hints
from translator.rules.triton.table import load_table
from translator.rules.triton.tile_code import rewrite_function, rewrite_lambda
from translator.rules.triton.tile_references import twin_of

_FUNCTIONS = {
    "launch": "tiles.launch",
    "tune.exhaustive_search": "tiles.exhaustive_search",
    "cdiv": "triton.cdiv",
    "compiler_timeout": "contextlib.nullcontext",
}
_LOADERS = ("import_module", "__import__", "importorskip", "find_spec")
_HINTS_POSITION = 5  # in exhaustive_search


class Host:
    def __init__(self, editor: Editor, project: Project) -> None:
        self._editor, self._file, self._project = editor, editor.file, project
        self._names = project.names

    def visit(self, node: ast.AST) -> None:
        for part in self._rewrite(node):
            self.visit(part)

    def _rewrite(self, node: ast.AST) -> list[ast.AST]:
        """Gives the parts that are still to be rewritten."""
        editor, name = self._editor, self._names.tile_name(self._file, node)
        is_tile_code = node in self._project.facts.functions
        match node:
            case ast.Import() | ast.ImportFrom():
                return []
            case ast.FunctionDef() if is_tile_code:
                return self._tile_function(node)
            case ast.Lambda() if is_tile_code:
                rewrite_lambda(editor, self._project, node)
                return []
            case ast.Assign(targets=[ast.Name() as target]) if self._is_alias(target, node.value):
                editor.remove_statement(node)
                return []
            case ast.Name() | ast.Attribute() if name is not None:
                self._reference(node, name)
                return []
            case ast.Attribute(
                attr="num_samples" | "error_margin_us", value=ast.Attribute(attr="best")
            ):
                editor.report(UNTRANSLATED, node, "Triton's benchmark gives the mean alone.")
            case ast.Attribute(attr="_pyfunc"):
                end = self._file.span(node).end
                editor.replace(Span(end - len(node.attr), end), "fn")
            case ast.Subscript() if self._is_annotation(node.value):
                editor.replace(node, self._file.span(node.value))
                return [node.value]
            case ast.Call():
                return self._call(node)
        return list(ast.iter_child_nodes(node))

    def _is_alias(self, target: ast.Name, value: ast.expr) -> bool:
        meanings = [self._names.meaning(self._file, each) for each in (target, value)]
        return all(isinstance(each, Outside) and each.is_no_value for each in meanings)

    def _is_annotation(self, node: ast.expr) -> bool:
        return self._names.tile_name(self._file, node) in (
            "Constant",
            "ScalarInt64",
            "tune.TuningResult",
        )

    def _tile_function(self, node: ast.FunctionDef) -> list[ast.AST]:
        editor, function = self._editor, Function(self._file, node)
        if is_triton(self._names, function):
            return []
        paths = decorator_paths(self._names, function)
        others: list[ast.AST] = [x for x, path in paths.items() if path not in TILE_DECORATORS]
        if node not in self._project.also_on_host:
            rewrite_function(editor, self._project, node)
            return others
        # The host cannot call a Triton function, so the kernels get a copy.
        start, end = self._file.line_starts[first_line(node) - 1], self._file.span(node).end
        with editor.aside(Span(start, end)) as copy:
            name = self._file.trimmed(
                self._file.span(node).start + len("def"),
                self._file.code.index("(", self._file.span(node).start),
            )
            editor.replace(name, twin_of(node))
            rewrite_function(editor, self._project, node)
        editor.insert_after(node, f"{editor.newline * 2}{copy[0]}")
        for each in paths.keys() - others:
            line_starts = self._file.line_starts
            editor.replace(Span(line_starts[each.lineno - 1], line_starts[each.end_lineno or 0]))
        return [*others, node.args, *filter(None, [node.returns]), *node.body]

    def _reference(self, node: ast.Name | ast.Attribute, name: str) -> None:
        editor, meaning = self._editor, self._names.meaning(self._file, node)
        parent = self._file.parents[node]
        if isinstance(meaning, Outside) and meaning.is_variable:
            return
        if (
            isinstance(node, ast.Attribute)
            and isinstance(node.ctx, ast.Store)
            and name in _FUNCTIONS
        ):
            message = (
                "Each folder has its own module of helpers, and this changes only this folder's."
            )
            editor.report(DIFFERS, node, message)
        if name in _FUNCTIONS:
            editor.replace(node, editor.name(_FUNCTIONS[name]))
        elif name == "kernel" and (
            isinstance(parent, ast.arg | ast.AnnAssign | ast.Subscript)
            or node is getattr(parent, "returns", None)
            or self._names.path(self._file, getattr(parent, "func", None)) == "builtins.isinstance"
        ):
            editor.replace(node, editor.name("triton.KernelInterface"))  # as a type
        elif not name and isinstance(
            parent, ast.Assign | ast.Compare | ast.If | ast.BoolOp | ast.UnaryOp
        ):
            editor.replace(node, editor.name("tl"))  # as in `ct = None`, and `if ct is None`
        else:
            rewrite_reference(editor, node, name)

    def _call(self, call: ast.Call) -> list[ast.AST]:
        editor, name = self._editor, self._names.tile_name(self._file, call.func)
        maker = call.func if isinstance(call.func, ast.Call) else call
        if self._names.tile_name(self._file, maker.func) in ("kernel", "function"):
            return self._made_kernel(call, maker)
        if isinstance(call.func, ast.Attribute) and call.func.attr == "replace_hints":
            report_hints(editor, call)
            dot = self._file.code.rindex(".", 0, opening_of(editor, call))
            owner = self._file.trimmed(self._file.span(call).start, dot)
            editor.compose(call, [owner], in_parentheses=False)
            return [call.func.value]
        if name == "ByTarget":  # only hints take one
            editor.report(HINT, call, "This chooses among hints for NVIDIA's GPUs, and is removed.")
            editor.replace(call, "None")
            return []
        if name in ("launch", "tune.exhaustive_search", "compiler_timeout"):
            return [call.func, *self._kept_arguments(call, name)]
        if name in load_table().operations and name not in _FUNCTIONS:
            message = (
                f"xlate found no kernel that reaches this `{name}`. Mark its function @ct.function."
            )
            editor.report(UNTRANSLATED, call, message)
            return [*call.args, *call.keywords]
        match call:
            case ast.Call(
                func=ast.Attribute(attr=loader) | ast.Name(id=loader),
                args=[ast.Constant(value=str(module)), *_],
            ) if loader in _LOADERS and module.startswith("cuda.tile"):
                message = (
                    "This looks for cuTile by name. Use an import statement, or look for triton."
                )
                editor.report(UNTRANSLATED, call, message)
        return list(ast.iter_child_nodes(call))

    def _made_kernel(self, call: ast.Call, maker: ast.Call) -> list[ast.AST]:
        """`ct.kernel(function)`, whose function gets the decorator, or the same with new hints."""
        function = call.args[0] if call.args else None
        if isinstance(function, ast.Attribute) and function.attr == "_pyfunc":
            function = function.value
        elif not function or not self._project.made_a_kernel(self._file, call):
            refuse(self._editor, call, "kernel")
            return []
        report_hints(self._editor, maker)
        self._editor.replace(call, self._file.span(function))
        return [function]

    def _kept_arguments(self, call: ast.Call, name: str) -> list[ast.expr]:
        editor = self._editor
        arguments = [*call.args, *(each.value for each in call.keywords)]
        hints = [each.value for each in call.keywords if each.arg in load_table().hints]
        hints += arguments if name == "compiler_timeout" else call.args[_HINTS_POSITION:]
        for each in hints:
            editor.report(HINT, each, "This is removed: Triton has no such setting.")
        if hints:
            edit_arguments(editor, call, hints)
        kept = [each for each in arguments if each not in hints]
        place = 0 if name == "launch" else 1
        match call.args[place : place + 1]:
            case [ast.Call(args=[], keywords=[]) as stream] if stream in kept:
                if self._names.path(self._file, stream.func) == "torch.cuda.current_stream":
                    editor.replace(stream, editor.name("tiles.CURRENT_STREAM"))
                    kept.remove(stream)
        return kept
