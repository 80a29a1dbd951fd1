"""Lays the C++ statements out in the place of the asm statement, with its comments."""

from collections.abc import Sequence

from translator.core.spans import Span
from translator.frontend.lexer import token_after, token_before
from translator.rules.ptx.assembly import Comment
from translator.rules.ptx.lowering import Line
from translator.rules.unit import Unit


def with_pragmas(unit: Unit, statement: Span) -> Span:
    """With the lines before it, such as `#pragma unroll`, that must stay next to it."""
    scan, start = unit.scan, statement.start
    while (
        before := scan.directive_at(token_before(scan.code, start)[1])
    ) and before.kind == "pragma":
        start = before.start
    return Span(start, statement.end)


def without_outer_braces(lines: Sequence[Line]) -> list[Line]:
    depth = 0
    for line in lines[:-1]:
        depth += {"{": 1, "}": -1}.get(line.text, 0)
        if not depth:
            return list(lines)
    return list(lines[1:-1] if len(lines) > 1 else lines)


def laid_out(
    unit: Unit, span: Span, lines: Sequence[Line], comments: Sequence[Comment]
) -> tuple[Span, str]:
    """What to replace, and with what. The result is one statement, as the asm statement was."""
    scan = unit.scan
    in_macro = bool(scan.directive_at(span.start))
    indent = unit.source.indent_at(span.start)
    new_line = unit.line_break_at(span.start) + indent
    if len(lines) == 1 and lines[0].is_expression:
        starts_line = scan.source.line_start(span.start) + len(indent) == span.start
        if starts_line and not in_macro:
            return span, "".join(f"// {_words(each)}{new_line}" for each in comments) + lines[
                0
            ].text
        return span, "".join(f"/* {_words(each)} */ " for each in comments) + lines[0].text
    step = "\t" if "\t" in indent else "    " if len(indent) % 4 == 0 and indent else "  "
    body = "".join(new_line + step + row for row in _rows(lines, comments, step, in_macro))
    block = "{" + body + new_line + "}"
    next_token, semicolon = token_after(scan.code, span.end)
    is_in_block = token_before(scan.statements, span.start)[0] in (";", "{", "}")
    if not in_macro and is_in_block and next_token == ";" and semicolon == span.end:
        return Span(span.start, semicolon + 1), block
    return span, f"do {block} while (0)"


def _words(comment: Comment) -> str:
    return comment.text.replace("*/", "* /").rstrip("\\")


def _rows(
    lines: Sequence[Line], comments: Sequence[Comment], step: str, in_macro: bool
) -> list[str]:
    rows: list[str] = []
    pending = sorted(comments, key=lambda comment: comment.position)
    depth = 0

    def add_comments(up_to: float) -> None:
        while pending and pending[0].position <= up_to:
            comment = pending.pop(0)
            text = f"/* {_words(comment)} */" if in_macro else f"// {_words(comment)}"
            if rows and not comment.own_line:
                rows[-1] += " " + text
            else:
                rows.append(step * depth + text)

    for line in lines:
        add_comments(line.position)
        depth -= line.text == "}"
        rows.append(step * depth + line.text + ("" if line.text.endswith(("{", "}")) else ";"))
        depth += line.text.endswith("{")
    add_comments(float("inf"))
    return rows
