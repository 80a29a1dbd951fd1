"""Finds the branches that a file already keeps for one vendor, as in `if torch.version.hip:`."""

import ast
import re

_MEANS_AMD = re.compile(r"(?:^|_)(?:hip|rocm|amd)(?:_|$)", re.IGNORECASE)


def ported_nodes(tree: ast.Module) -> set[ast.AST]:
    branches: list[ast.AST] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.If | ast.IfExp):
            on_amd, on_nvidia = (_answer(node.test, is_amd=each) for each in (True, False))
            for branch, untaken in ((node.body, False), (node.orelse, True)):
                if untaken in (on_amd, on_nvidia):
                    branches += branch if isinstance(branch, list) else [branch]
    return {node for branch in branches for node in ast.walk(branch)}


def _answer(test: ast.expr, *, is_amd: bool) -> bool | None:
    """None if the vendor does not decide it."""
    match test:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return is_amd if _MEANS_AMD.search(name) else None
        case ast.Call(func=ast.Name(id="bool"), args=[inner]) | ast.Call(func=inner, args=[]):
            return _answer(inner, is_amd=is_amd)
        case (
            ast.UnaryOp(op=ast.Not(), operand=inner)
            | ast.Compare(
                left=inner, ops=[ast.Is() | ast.Eq()], comparators=[ast.Constant(value=None)]
            )
        ):
            answer = _answer(inner, is_amd=is_amd)
            return None if answer is None else not answer
        case ast.Compare(ops=[ast.IsNot() | ast.NotEq()], comparators=[ast.Constant(value=None)]):
            return _answer(test.left, is_amd=is_amd)
        case ast.BoolOp():
            decisive = isinstance(test.op, ast.Or)
            answers = {_answer(each, is_amd=is_amd) for each in test.values}
            return decisive if decisive in answers else None if None in answers else not decisive
    return None
