"""Rewrites the calls of cuTile's operations, as the table says."""

import ast
from collections.abc import Callable, Mapping

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.rules.triton.arguments import call_as_function, edit_arguments, opening_of
from translator.rules.triton.codes import HINT, PRECISION, UNTRANSLATED
from translator.rules.triton.editor import Editor
from translator.rules.triton.operators import Operators, precision_for
from translator.rules.triton.project import Project
from translator.rules.triton.table import Operation, load_table
from translator.rules.triton.values import (
    FLOAT32,
    INT32,
    INTEGERS,
    Value,
    as_number,
    means_the_same,
    promotes_alike,
)

Bound = Mapping[str, ast.expr]
_Given = Mapping[str, Value]
_WIDE = frozenset({"float32", "float64", "int32", "int64", "uint32", "uint64"})
_NEAREST = ("RoundingMode.RN", "RoundingMode.FULL", "RoundingMode.APPROX")


def _has_natural_items(value: Value) -> bool:
    return bool(value.items) and all(each.is_natural for each in value.items or ())


def _has_no_minus(shape: Value) -> bool:
    texts = [each.text for each in shape.items or ()]
    return bool(texts) and not any(each.startswith("-") for each in texts)


def _reduces_one_axis(given: _Given) -> bool:
    is_one = "axis" not in given or given["axis"].kind == "number"
    return (
        is_one and given["x"].is_tile and given["x"].types <= _WIDE and "propagate_nan" not in given
    )


# When Triton's own function does the same: the `when` of the table.
_CONDITIONS: Mapping[str, Callable[[_Given], bool]] = {
    "": lambda _: False,
    "alone": lambda given: len(given) == 1,
    "axes": lambda given: _has_natural_items(given["axes"]),
    "cast": lambda given: given["x"].constant is False and "rounding_mode" not in given,
    "extents": lambda given: (
        given["x"].is_tile and bool(given["x"].shape) and _has_no_minus(given["shape"])
    ),
    "fill": lambda given: (
        given["shape"].kind == "tuple"
        and not ("float" in given["fill_value"].types and given["dtype"].types <= INTEGERS)
    ),
    "float32": lambda given: given["x"].types == FLOAT32 and "rounding_mode" not in given,
    "natural": lambda given: given["x"].is_natural and given["y"].is_natural,
    "one_axis": _reduces_one_axis,
    "same_choice": lambda given: promotes_alike(given["x"], given["y"]),
    "same_promotion": lambda given: (
        False in (given["x"].constant, given["y"].constant)
        and promotes_alike(given["x"], given["y"])
        and "propagate_nan" not in given
    ),
    "same_rank": lambda given: (
        given["x"].is_tile and len(given["x"].shape or ()) == len(given["shape"].items or ()) > 0
    ),
    "wide_float": lambda given: given["x"].types <= {"float32", "float64"},
}


class Calls:
    def __init__(self, editor: Editor, project: Project, operators: Operators) -> None:
        self._editor, self._file, self._operators = editor, editor.file, operators
        self._names, self._facts = project.names, project.facts

    def rewrite(self, call: ast.Call, operation: Operation, bound: Bound) -> list[ast.expr]:
        """Gives the arguments that stay."""
        kept = {name: node for name, node in bound.items() if self._keeps(operation, name, node)}
        dropped = [node for name, node in bound.items() if name not in kept]
        given = {name: as_number(self._facts.value(node)) for name, node in kept.items()}
        for name in kept.keys() & load_table().constants - {"condition"}:
            if given[name].constant is False:
                message = (
                    f"Triton needs a constant for `{name}`. Pass it as a ct.Constant argument."
                )
                self._editor.report(UNTRANSLATED, kept[name], message)
        if operation.name == "astile" and given["x"].kind != "number":
            message = "Triton cannot make a tile of a tuple. Use tl.join, or tl.where on tl.arange."
            self._editor.report(UNTRANSLATED, call, message)
        if not self._rewrite_as_expression(call, operation, kept, given):
            self._rewrite_as_call(call, operation, kept, given, dropped)
        return list(kept.values())

    def _keeps(self, operation: Operation, name: str, node: ast.expr) -> bool:
        value = self._facts.value(node)
        constant = self._names.tile_name(self._file, node)
        if name == "flush_to_zero" and value.text != "False":
            self._editor.report(
                PRECISION, node, "`flush_to_zero` is removed, so tiny numbers are kept."
            )
        elif name in load_table().hints:
            self._editor.report(HINT, node, f"`{name}` is removed: Triton has no such hint.")
        elif name == "rounding_mode":
            if constant == "RoundingMode.APPROX":
                self._editor.report(
                    PRECISION, node, "Triton's usual function replaces the approximate one."
                )
            is_nearest = constant in _NEAREST or value.text == "None"
            # These take no other mode, but for sums and products.
            is_rounded = operation.gives in ("reduced", "scanned")
            if name in operation.drops and is_rounded and not is_nearest:
                message = (
                    "Triton's reductions round to nearest. Add in float64, and round the result."
                )
                self._editor.report(UNTRANSLATED, node, message)
            return not is_nearest and name not in operation.drops
        elif name in ("memory_order", "memory_scope") and operation.access != "atomic":
            if constant not in ("MemoryOrder.WEAK", "MemoryScope.NONE"):
                message = "Triton's loads and stores take no memory order. Use an atomic operation."
                self._editor.report(UNTRANSLATED, node, message)
        else:
            return name not in operation.drops
        return False

    def _rewrite_as_expression(
        self, call: ast.Call, operation: Operation, kept: Bound, given: _Given
    ) -> bool:
        operands = [kept[name] for name in operation.positions if name in kept]
        if operation.operator and "rounding_mode" not in kept:
            if len(operands) == 1 or means_the_same(operation.operator, given["x"], given["y"]):
                is_truth = operation.operator == "~" and given["x"].types == {"truth"}
                self._operators.write(call, "not " if is_truth else operation.operator, operands)
                return True
        elif not operation.to:
            self._editor.compose(call, self._operators.operand(operands[0]), in_parentheses=False)
            return True
        elif operation.name == "arange" and kept.keys() == {"size", "dtype"}:
            pieces: list[Piece] = [
                self._editor.name("tl.arange(0, "),
                self._file.span(kept["size"]),
                ")",
            ]
            if given["dtype"].types != INT32:
                pieces += [".to(", self._file.span(kept["dtype"]), ")"]
            else:
                assert isinstance(kept, dict)
                del kept["dtype"]
            self._editor.compose(call, pieces, in_parentheses=False)
            return True
        elif operation.name == "astype" and given["x"].is_tile and "rounding_mode" not in kept:
            pieces = [
                *self._operators.operand(kept["x"]),
                ".to(",
                self._file.span(kept["dtype"]),
                ")",
            ]
            self._editor.compose(call, pieces, in_parentheses=False)
            return True
        return False

    def _rewrite_as_call(
        self,
        call: ast.Call,
        operation: Operation,
        kept: Bound,
        given: _Given,
        dropped: list[ast.expr],
    ) -> None:
        editor, keywords = self._editor, dict(load_table().keywords)
        is_plain = _CONDITIONS[operation.when](given)
        function = operation.plain if is_plain else operation.to
        added = [operation.adds] if operation.adds else []
        added += ["ordered=True"] if call in self._facts.ordered else []
        if operation.name in ("mma", "matmul"):
            added += precision_for(given["x"], given["y"])
        if is_plain and operation.when in ("extents", "axes", "same_rank"):
            keywords |= {"shape": "", "axes": ""}
        if operation.name in ("zeros", "ones"):
            added += self._complete_filling(call, operation, kept["shape"])
        if not isinstance(call.func, ast.Attribute) or not operation.name.startswith("."):
            editor.replace(call.func, editor.name(function))
        elif is_plain and given["x"].is_tile:
            end = self._file.span(call.func).end
            method = function.removeprefix("tl.").replace("cast", "to")
            editor.replace(Span(end - len(call.func.attr), end), method)
        else:
            call_as_function(
                editor, call, editor.name(function), has_more=len(kept) + len(added) > 1
            )
        edit_arguments(editor, call, dropped, keywords, added)

    def _complete_filling(self, call: ast.Call, operation: Operation, shape: ast.expr) -> list[str]:
        if self._facts.value(shape).kind != "tuple":
            self._editor.wrap(shape, self._editor.name("tiles.as_tuple("), ")")
        if operation.name == "ones" and call.args:
            self._editor.insert(
                self._file.items_after(opening_of(self._editor, call))[0].end, ", 1"
            )
        return ["value=1"] if operation.name == "ones" and not call.args else []

    def convert(self, call: ast.Call, dtype: str | None) -> None:
        """`ct.float32(x)` or `int(x)`. Without `dtype`, the function called is the type."""
        is_constant = self._facts.value(call.args[0]).constant is not False
        function = self._editor.name("tiles.cast(" if is_constant else "tl.cast(")
        target = self._editor.name(dtype) if dtype else self._file.span(call.func)
        pieces: list[Piece] = [function, self._file.span(call.args[0]), ", ", target, ")"]
        self._editor.compose(call, pieces, in_parentheses=False)
