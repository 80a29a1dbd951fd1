"""Changes a call's function and arguments, and leaves its layout alone."""

import ast
import re
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby

from translator.core.spans import Span
from translator.rules.triton.editor import Editor

_COMMA = re.compile(r"\s*,[ \t]*")
_REST_OF_LINE = re.compile(r"[ \t]*(?:,[ \t]*\r?\n|\r?\n(?!\s*,))")


def opening_of(editor: Editor, call: ast.Call) -> int:
    return editor.file.code.index("(", editor.file.span(call.func).end)


def edit_arguments(
    editor: Editor,
    call: ast.Call,
    dropped: Collection[ast.expr] = (),
    keywords: Mapping[str, str] | None = None,
    added: Sequence[str] = (),
) -> None:
    """A keyword whose new name is empty gives its argument by position."""
    given: list[ast.expr | ast.keyword] = [*call.args, *call.keywords]
    given.sort(key=editor.file.span)
    opening, end = opening_of(editor, call), editor.file.span(call).end
    parts = editor.file.items_after(opening)  # the commas of a lambda cut it into several
    items = [
        Span(
            max(x.start for x in parts if x.start <= first),
            min(x.end for x in parts if x.end >= last),
        )
        for first, last in map(editor.file.span, given)
    ]
    values = [each.value if isinstance(each, ast.keyword) else each for each in given]
    kept = [index for index, value in enumerate(values) if value not in dropped]
    if not kept:
        editor.replace(Span(opening + 1, end - 1), ", ".join(added))
        return
    for is_kept, group in groupby(range(len(given)), kept.__contains__):
        if not is_kept:
            run = list(group)
            before = items[run[0] - 1].end if run[0] else None
            _remove(editor, Span(items[run[0]].start, items[run[-1]].end), before)
    for index in kept:
        each, start = given[index], items[index].start
        if isinstance(each, ast.keyword) and keywords and each.arg and each.arg in keywords:
            if new := keywords[each.arg]:
                editor.replace(Span(start, start + len(each.arg)), new)
            else:
                equals = editor.file.code.index("=", start)
                editor.replace(Span(start, editor.file.trimmed(equals + 1, end).start))
    if added:
        editor.add_items(items[kept[-1]], added)


def _remove(editor: Editor, arguments: Span, previous_end: int | None) -> None:
    """With a comma, and with their lines if they have those to themselves. A comment stays."""
    text, code = editor.file.text, editor.file.code
    start, end = arguments
    line_start = text.rfind("\n", 0, start) + 1
    rest_of_line = _REST_OF_LINE.match(code, end)
    if rest_of_line and not text[line_start:start].strip():
        remark = text.find("#", *rest_of_line.span())
        editor.replace(Span(start, remark) if remark >= 0 else Span(line_start, rest_of_line.end()))
    elif previous_end is None or "#" in text[previous_end:start]:
        comma = _COMMA.match(text, end)
        editor.replace(Span(start, comma.end() if comma else end))
    else:
        editor.replace(Span(previous_end, end))


def call_as_function(editor: Editor, call: ast.Call, function: str, *, has_more: bool) -> None:
    """`x.method(...)` becomes `function(x, ...)`."""
    file, opening = editor.file, opening_of(editor, call)
    start, dot = file.span(call).start, file.code.rindex(".", 0, opening)
    owner = file.trimmed(start, dot)
    if "#" in file.text[owner.end : dot]:
        owner = Span(start, dot)
    comma = "" if not has_more else "," if file.text[opening + 1] in "\r\n" else ", "
    editor.replace(Span(start, opening + 1), f"{function}(", owner, comma)
