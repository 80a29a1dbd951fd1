"""Finds the `xlate: ...` instructions in a file's comments."""

import io
import re
import tokenize
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from translator.core.spans import Span, Spans
from translator.frontend.scan import Scan

# One in quotes is only talked about. A list that is empty or miswritten must not mean every code.
_INSTRUCTION = re.compile(
    r"(?<![\w`'\"-])(?<![`'\"]// )(?<![`'\"]# )xlate:[ \t]*"
    r"(?:(?P<switch>off|on)|ignore(?:[ \t]*\[(?P<codes>[ \t,]*\w[^\]\n]*)\]|(?![(=])))"
    r"(?![\w-]|[ \t]*\[)"
)
# The code of a script's line, up to its comment. A `#` within a word, as in `$#`, opens none.
_BEFORE_HASH = re.compile(r"""(?:[^#"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*'|["']|(?<=[${])#)*+#""")
_CONTINUED = ("\\", "\\\r")
_COMMENT_LINE = re.compile(r"[ \t]*(?:#|//|/\*|\r?$)", re.MULTILINE)


class Instruction(NamedTuple):
    offset: int
    switch: str | None  # "off" or "on"; None for `ignore`
    codes: tuple[str, ...]  # empty: any
    line: Span  # what an `ignore` is about: its line or, if it stands alone, the next


def instructions_in_source(scan: Scan) -> list[Instruction]:
    strings = Spans(scan.strings)

    def is_comment(offset: int) -> bool:
        directive = scan.directive_at(offset)
        is_prose = directive is not None and directive.body.start <= offset < directive.body.end
        if is_prose and directive and directive.kind in ("error", "warning"):
            return False
        return scan.code[offset] == " " and not strings.holds(offset)

    text = scan.source.plain_text
    return _instructions(text, is_comment, lambda line: bool(scan.at(line).strip()))


def instructions_in_script(path: str, text: str) -> list[Instruction]:
    def has_code(line: Span) -> bool:
        return not _COMMENT_LINE.match(text, line.start, line.end)

    def follows_hash(offset: int) -> bool:
        code = _BEFORE_HASH.match(text, *line_at(text, offset))
        return code is not None and code.end() <= offset

    is_python = path.lower().endswith(".py")
    return _instructions(
        text, _python_comments(text).holds if is_python else follows_hash, has_code
    )


def line_at(text: str, offset: int) -> Span:
    """Without its newline."""
    end = text.find("\n", offset)
    return Span(text.rfind("\n", 0, offset) + 1, end if end >= 0 else len(text))


def _instructions(
    text: str, is_comment: Callable[[int], bool], has_code: Callable[[Span], bool]
) -> list[Instruction]:
    instructions = []
    line = Span(0, -1)
    for match in _INSTRUCTION.finditer(text):
        if not is_comment(match.start()):
            continue
        if match.start() > line.end:
            line = line_at(text, match.start())
            while not has_code(line) and line.end < len(text):
                line = line_at(text, line.end + 1)
            if match.start() < line.start:
                line = _with_continuations(text, line)
        codes = tuple((match["codes"] or "").replace(",", " ").split())
        instructions.append(Instruction(match.start(), match["switch"], codes, line))
    return instructions


def _with_continuations(text: str, line: Span) -> Span:
    """No comment can stand within a continued command, so one above it is about all of it."""
    if text.endswith(_CONTINUED, 0, max(line.start - 1, 0)):
        return line
    end = line.end
    while end < len(text) and text.endswith(_CONTINUED, 0, end):
        end = line_at(text, end + 1).end
    return Span(line.start, end)


def _python_comments(text: str) -> Spans:
    """Python's own comments, and those of the CUDA source in its strings."""
    line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
    comments = []
    # Half-typed code keeps the comments before the fault.
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(io.StringIO(text, newline="\n").readline):
            if "xlate:" not in token.string:
                continue
            start = line_starts[token.start[0] - 1] + token.start[1]
            pattern = r".+" if token.type == tokenize.COMMENT else r"//.*|/\*.*"
            for comment in re.finditer(pattern, token.string):
                comments.append(Span(start + comment.start(), start + comment.end()))
    return Spans(comments)
