"""The names of cuTile's that stand for a value, in kernels and on the host."""

import ast

from translator.rules.triton.codes import PRECISION, UNTRANSLATED
from translator.rules.triton.editor import Editor
from translator.rules.triton.table import load_table


def rewrite_reference(editor: Editor, node: ast.expr, name: str) -> None:
    """`name` is the one within cuTile, such as `PaddingMode.ZERO`."""
    table = load_table()
    operation = table.operations.get(name)
    if name == "tfloat32":
        _report_tf32(editor, node)
    if name in table.types:
        editor.replace(node, editor.name(f"tl.{table.types[name]}"))
    elif name in table.values:
        editor.replace(node, editor.name(table.values[name]))
    elif (
        operation
        and operation.to.startswith("tiles.")
        and not operation.adds
        and not operation.access
    ):
        editor.replace(node, editor.name(operation.to))
    else:
        refuse(editor, node, name)


def refuse(editor: Editor, node: ast.expr | ast.alias, name: str) -> None:
    table = load_table()
    advice = table.refused.get(name) or table.refused.get(name.partition(".")[0])
    if name in table.operations:
        advice = "Call it directly, with each argument written out."
    shown = name if name.startswith(".") else f"cuda.tile.{name}".rstrip(".")
    message = f"`{shown}` is not translated here. {advice or 'Write this part in Triton.'}"
    editor.report(UNTRANSLATED, node, message)


def _report_tf32(editor: Editor, node: ast.expr) -> None:
    if isinstance(editor.file.parents[node], ast.Compare):
        message = "Triton holds TF32 as float32, so it cannot tell them apart. Pass a flag."
        editor.report(UNTRANSLATED, node, message)
    else:
        message = "Triton holds these values as float32. Only a product rounds them to TF32."
        editor.report(PRECISION, node, message)
