"""A tile function's decorators and parameters, and how the host's values reach it."""

import ast

from translator.core.spans import Span
from translator.rules.triton.codes import DIFFERS, HINT, UNTRANSLATED
from translator.rules.triton.editor import Editor
from translator.rules.triton.expressions import root_of
from translator.rules.triton.flow import decorator_paths, parameters_of
from translator.rules.triton.host_values import annotation_words
from translator.rules.triton.names import Function, Routine, Variable
from translator.rules.triton.project import Project
from translator.rules.triton.table import load_table

TILE_DECORATORS = ("cuda.tile.kernel", "cuda.tile.function")


def report_hints(editor: Editor, call: ast.Call) -> None:
    if call.keywords:
        hints = ", ".join(f"`{each.arg or '**'}`" for each in call.keywords)
        message = (
            f"Triton has no hint like {hints}. Its kernels are tuned by num_warps and num_stages."
        )
        editor.report(HINT, call, message)


class Signature:
    """Triton lets a kernel read no global that is not a constexpr, so those become parameters."""

    def __init__(self, editor: Editor, project: Project, function: Routine) -> None:
        self._editor, self._file, self._function = editor, editor.file, function
        self._project, self._names, self._facts = project, project.names, project.facts
        self._is_kernel = function in self._facts.kernels
        self._taken_in: dict[str, str] = {}  # an expression of the host's, and its name inside
        self._defaults: dict[str, str] = {}
        self._at_launch: dict[str, str] = {}

    def take_in(self, node: ast.Name | ast.Attribute) -> None:
        editor, written = self._editor, ast.unparse(node).encode().decode("latin-1")
        if written not in self._taken_in:
            self._taken_in[written] = self._provide(node, written)
        if self._taken_in[written] != written:
            editor.replace(node, self._taken_in[written])

    def _provide(self, node: ast.Name | ast.Attribute, written: str) -> str:
        editor, file, root = self._editor, self._file, root_of(node)
        assert isinstance(root, ast.Name)
        scope, bindings = file.bindings(root.id, root)
        is_plain = self._facts.value(node).kind in ("number", "tuple", "function")
        is_plain |= self._names.tile_name(file, node) is not None
        given = written if is_plain else f"{editor.name('tiles.constant')}({written})"
        name = editor.free_name(written.replace(".", "_")) if "." in written else written
        start = file.span(self._function).start
        statements = [
            next(x for x in (b, *file.around(b)) if isinstance(x, ast.stmt)) for b in bindings
        ]
        later = [each for each in statements if file.span(each).start > start]
        is_changed = self._is_changed_elsewhere(node, scope, bindings)
        if scope is file.tree and not later and not is_changed:
            self._defaults[name] = given
        elif self._is_kernel:
            self._at_launch[name] = given
        elif is_changed or not all(isinstance(x, ast.Assign | ast.AnnAssign) for x in later):
            message = (
                f"`{written}` can change after this function is defined. Pass it as an argument."
            )
            editor.report(DIFFERS, node, message)
            self._defaults[name] = given
        else:
            name = editor.free_name(f"{written.replace('.', '_')}_constexpr")
            line = f"{name} = {editor.name('tl.constexpr')}({given})"
            for each in later:
                editor.add_line(line, each, (each.end_lineno or 0) + 1)
            if not later:
                around = (self._function, *file.around(self._function))
                editor.add_line(line, next(x for x in around if isinstance(x, ast.FunctionDef)))
        return name

    def _is_changed_elsewhere(
        self, node: ast.expr, scope: ast.AST, bindings: list[ast.AST]
    ) -> bool:
        meaning = self._names.meaning(self._file, node)
        if {meaning, ast.unparse(node)} & self._project.assigned_attributes:
            return True
        if isinstance(meaning, Variable) and isinstance(node, ast.Attribute):  # another module's
            home = meaning.file
            return any(next(home.scopes(each)) is not home.tree for each in meaning.bindings)
        return any(next(self._file.scopes(each)) is not scope for each in bindings)

    def added_parameters(self) -> list[str]:
        constexpr = self._editor.name("tl.constexpr")
        return [
            *(f"{name}: {constexpr} = None" for name in self._at_launch),
            *(f"{name}: {constexpr} = {value}" for name, value in self._defaults.items()),
        ]

    def finish(self, function: ast.FunctionDef) -> None:
        """For when the body has been rewritten."""
        editor, file = self._editor, self._file
        if function.args.posonlyargs or function.args.kwarg:
            editor.report(UNTRANSLATED, function, "Triton's functions take no `/` and no `**`.")
        for parameter in parameters_of(function):
            self._annotate(parameter)
        opening = file.code.index("(", file.span(function).start)
        parts = ast.walk(function.returns) if function.returns else ()
        if function.returns and any(self._names.tile_name(file, each) for each in parts):
            start, end = file.span(function.returns)
            arrow = file.code.rindex("->", 0, start)
            editor.replace(Span(file.code.rindex(")", 0, arrow) + 1, end))
        if added := self.added_parameters():
            if items := file.items_after(opening):
                editor.add_items(items[-1], added)
            else:
                editor.insert(opening + 1, ", ".join(added))
        self._decorate(function)

    def _annotate(self, parameter: ast.arg) -> None:
        if not parameter.annotation:
            return
        words = annotation_words(self._names, self._file, parameter.annotation)
        if "Constant" in words or "ScalarInt64" in words:
            new = load_table().values["Constant" if "Constant" in words else "ScalarInt64"]
            self._editor.replace(parameter.annotation, self._editor.name(new))
        elif (
            self._file.text_of(parameter.annotation) not in ("int", "float") or not self._is_kernel
        ):
            start, end = self._file.span(parameter)  # Triton evaluates annotations, and knows few
            self._editor.replace(Span(self._file.code.index(":", start), end))

    def _decorate(self, function: ast.FunctionDef) -> None:
        editor = self._editor
        jit = editor.name("triton.jit") + self._options()
        lines = [jit]
        if self._at_launch:
            values = ", ".join(f'"{name}": lambda _: {x}' for name, x in self._at_launch.items())
            lines.insert(0, f"{editor.name('triton.heuristics')}({{{values}}})")
        text = f"{editor.newline}{editor.indent_of(function)}@".join(lines)
        paths = decorator_paths(self._names, Function(self._file, function))
        own = next((each for each, path in paths.items() if path in TILE_DECORATORS), None)
        if own:
            editor.replace(own, text)
        else:
            editor.add_line("\n".join(f"@{each}" for each in lines), function, function.lineno)
        if isinstance(own, ast.Call) and self._is_kernel:
            report_hints(editor, own)
        decorators = function.decorator_list
        inner = decorators[decorators.index(own) + 1 :] if own and self._is_kernel else decorators
        for each in inner:
            if each is not own and paths[each] != "builtins.staticmethod":
                message = "Triton compiles a function's source, so this decorator cannot act on it."
                editor.report(UNTRANSLATED, each, message)

    def _options(self) -> str:
        if not self._is_kernel:
            return ""
        # Triton would make a constant of an argument that is 1, and that promotes differently.
        scalars = [
            f'"{self._file.text_of(each).partition(":")[0].strip()}"'
            for each in parameters_of(self._function)
            if self._facts.value(each).parameters
            and each not in self._facts.ranks
            and self._facts.definition(each, each.arg) in self._facts.used
        ]
        options = [f"do_not_specialize=[{', '.join(scalars)}]"] if scalars else []
        options += ["debug=True"] if self._function in self._facts.asserting else []
        return f"({', '.join(options)})" if options else ""
