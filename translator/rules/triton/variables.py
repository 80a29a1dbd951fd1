"""Keeps a tile function's constants constant, and its variables of one type each.

In cuTile a name holds whatever was assigned to it. Triton makes a tensor of every value that is
not marked `tl.constexpr`, and a name must keep its type through a run-time branch or loop.
"""

import ast
from collections.abc import Iterator

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.rules.triton.codes import UNTRANSLATED
from translator.rules.triton.editor import Editor
from translator.rules.triton.facts import Facts
from translator.rules.triton.values import COUNT, UNKNOWN, Definition, concrete


def _are_counters(*definitions: Definition) -> bool:
    values = [each.value or COUNT for each in definitions]
    return all(each.shape == () and each.types == COUNT.types for each in values)


class Variables:
    def __init__(self, editor: Editor, facts: Facts, function: ast.FunctionDef) -> None:
        self._editor, self._file, self._facts = editor, editor.file, facts
        self._function = function
        self._definitions = [each for node in ast.walk(function) for each in facts.defined_at(node)]
        choices = [each for each in self._definitions if each.at_run_time and each in facts.used]
        self._entering = {choice: set(self._inputs(choice, inner=False)) for choice in choices}
        self._leaving = {each for choice in choices for each in self._inputs(choice, inner=True)}
        self._new_names: dict[Definition, str] = {}
        self._rename_clashes()
        for each in facts.spent.intersection(self._definitions, facts.used):
            assert isinstance(each.node, ast.expr)
            message = (
                f"In Triton, `{each.name}` has no value after this loop. Copy it to another name."
            )
            editor.report(UNTRANSLATED, each.node, message)

    def _inputs(self, choice: Definition, *, inner: bool) -> Iterator[Definition]:
        """What is chosen among, from inside the branch or loop, or from before it."""
        pending, seen = list(choice.merges), set()
        while pending:
            each = pending.pop()
            if each not in seen and not each.at_run_time:
                seen.add(each)
                pending += each.merges
                if not each.merges and (choice.node in self._file.around(each.node)) == inner:
                    yield each

    def _is_constant(self, definition: Definition) -> bool:
        """Whether it is to be marked."""
        value = definition.value or UNKNOWN
        if value.constant is False or definition in self._leaving | self._facts.spent:
            return False
        if (
            value.kind in ("type", "function", "record")
            or definition in self._facts.needed_as_constant
        ):
            return True
        is_no_number = value.kind == "unknown" and value.text != "None"
        is_simple = definition not in self._facts.varying and definition not in self._facts.hides
        return bool(value.constant) and (is_simple or is_no_number)

    def _rename_clashes(self) -> None:
        for definition in self._definitions:
            is_unused_choice = definition.at_run_time and definition not in self._facts.used
            if is_unused_choice and isinstance(definition.node, ast.If):
                first, *others = sorted(
                    definition.merges, key=lambda x: getattr(x.node, "lineno", 0)
                )
                for each in others:
                    self._rename_if_unlike(each, first)
            for earlier in self._facts.crosses.get(definition, ()):
                self._rename_if_unlike(definition, earlier)

    def _rename_if_unlike(self, definition: Definition, other: Definition) -> None:
        variable = self._facts.variable(definition)
        if self._facts.spent.intersection((definition, other)) and _are_counters(definition, other):
            return
        is_apart = self._new_names.get(definition) != self._new_names.get(other)
        is_parameter = any(isinstance(each.node, ast.arg) for each in variable)
        if not (
            other in variable or is_apart or is_parameter or self._are_alike(definition, other)
        ):
            name = self._editor.free_name(self._written(definition))
            self._new_names |= dict.fromkeys(variable, name)

    def _are_alike(self, first: Definition, second: Definition) -> bool:
        a, b = first.value or UNKNOWN, second.value or UNKNOWN
        is_given = isinstance(second.node, ast.arg) and b.constant is not False
        if self._is_constant(first) or self._is_constant(second) or is_given:
            return False
        has_shape = a.shape is not None and a.shape == b.shape and "?" not in a.shape
        is_one_type = len(concrete(a.types | b.types)) == 1
        return has_shape and (is_one_type or (a.type_of is not None and a.type_of == b.type_of))

    @staticmethod
    def _written(definition: Definition) -> str:
        return definition.name.encode().decode("latin-1")

    def _name_of(self, definition: Definition) -> str:
        return self._new_names.get(definition) or self._written(definition)

    def rewrite_name(self, node: ast.Name) -> None:
        definition = self._facts.uses.get(node) or next(iter(self._facts.defined_at(node)), None)
        if definition in self._new_names:
            self._editor.replace(node, self._new_names[definition])

    def rewrite_assignment(
        self, node: ast.Assign | ast.AnnAssign | ast.AugAssign, symbol: str = ""
    ) -> bool:
        """Tells whether the statement is marked as a constant's. `symbol` is that of `+=`."""
        editor = self._editor
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        defined = (each for name in ast.walk(target) for each in self._facts.defined_at(name))
        marked = [each for each in defined if self._is_constant(each)]
        constexpr, name = editor.name("tl.constexpr"), self._file.span(target)
        start, end = self._file.span(node)
        after_target = self._file.span(getattr(node, "annotation", target)).end
        if not marked:
            if after_target > name.end:  # Triton would evaluate the annotation
                editor.replace(Span(name.end, after_target))
            return False
        value = self._file.trimmed(self._file.code.index("=", after_target) + 1, end)
        hidden = self._facts.hides.get(marked[0])
        is_new = hidden is None or self._name_of(hidden) != self._name_of(marked[0])
        declarations = "".join(f"{self._name_of(each)}: {constexpr}; " for each in marked)
        if not isinstance(target, ast.Name):
            editor.replace(node, declarations, Span(start, end))
        elif is_new:
            editor.replace(Span(name.end, after_target), f": {constexpr}")
        else:
            # Triton refuses a second `name: tl.constexpr = value`, but not this.
            new: tuple[Piece, ...] = (name, f" {symbol} (", value, ")") if symbol else (value,)
            if isinstance(node.value, ast.Tuple):
                new = ("(", *new, ")")
            editor.replace(node, declarations, "(", name, ",) = (", *new, ",)")
        return True

    def prepare_choices(self) -> None:
        """A constant that a run-time branch or loop assigns to must be a tensor by then."""
        is_kernel = self._function in self._facts.kernels
        for choice, entering in self._entering.items():
            if any(self._may_be_constant(each, is_kernel=is_kernel) for each in entering):
                statement, name = choice.node, self._name_of(choice)
                assert isinstance(statement, ast.stmt)
                while self._file.text_of(statement).startswith("elif"):
                    statement = self._file.parents[statement]
                    assert isinstance(statement, ast.stmt)
                is_number = (choice.value or UNKNOWN).kind == "number"
                value = f"{self._editor.name('tl.to_tensor')}({name})" if is_number else name
                self._editor.add_line(f"{name} = {value}", statement)

    def _may_be_constant(self, definition: Definition, *, is_kernel: bool) -> bool:
        value = definition.value or UNKNOWN
        if not isinstance(definition.node, ast.arg):
            return value.kind in ("number", "tuple") and self._is_constant(definition)
        # Triton makes a constant of an array's extent that is 1, which a helper may be given.
        is_scalar = value.kind == "number" and not value.is_tile
        return value.constant is not False or (is_scalar and not is_kernel)
