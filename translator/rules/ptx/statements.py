"""Finds asm statements, and reads their C++ side: the template, the operands and the comments."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from translator.core.spans import Span
from translator.frontend.lexer import token_after, trimmed, words_in
from translator.frontend.patterns import regex
from translator.frontend.scan import Scan, blanked
from translator.model.files import File
from translator.model.syntax import Node
from translator.rules.ptx import KEYWORDS
from translator.rules.ptx.assembly import Comment, Instruction, comments_in, parse
from translator.rules.ptx.refusal import RefusalError
from translator.rules.ptx.shorthands import counted_barriers, written_out
from translator.rules.ptx.strings import Strings, Text, unreadable

_QUALIFIERS = frozenset({"volatile", "__volatile", "__volatile__", "inline", "__inline__", "goto"})
_SECTION_MARK = regex(r"[(\[:]")
_OPERAND_HEAD = regex(r'[\s,]*(?:\[\s*(\w+)\s*\]\s*)?((?:"\s*"\s*)+|\w+\s*)(?=\()')
# A pasted number that is only a part of a token, as in "%" #n.
_JOINED_NUMBER = regex(r"[\w%.]%\[#(\w+)\]|%\[#(\w+)\][\w.%]")


class Operand(NamedTuple):
    name: str | None
    constraint: str  # with its `=` or `+`
    expression: Span | str  # text only for a macro's parameter that is pasted into the template

    @property
    def letters(self) -> str:
        return self.constraint.lstrip("=+&%")

    @property
    def is_output(self) -> bool:
        return self.constraint.startswith(("=", "+"))


@dataclass
class Asm:
    span: Span  # from the keyword to the closing parenthesis
    template: str = ""  # as much of it as can be read
    operands: list[Operand] = field(default_factory=list)
    clobbers_memory: bool = False
    comments: list[Comment] = field(default_factory=list)
    problem: RefusalError | None = None
    parameters: tuple[str, ...] = ()  # of the macro around it, that its template depends on


class Statement(NamedTuple):
    asm: Asm
    instructions: list[Instruction]  # in the table's terms
    comments: list[Comment]  # those inside the template too


def statements_in(file: File) -> dict[int, Statement]:
    """By their offset."""
    if statements_in not in file.memo:
        parsed = [(asm, *parse(asm.template)) for asm in find_statements(file)]
        counted = counted_barriers(each for _, listed, _ in parsed for each in listed)
        file.memo[statements_in] = {
            asm.span.start: Statement(
                asm, [written_out(each, counted) for each in listed], [*asm.comments, *comments]
            )
            for asm, listed, comments in parsed
        }
    found: dict[int, Statement] = file.memo[statements_in]
    return found


def instructions_of(asm: Node) -> list[Instruction]:
    """Of an asm expression in the model, whose literals are blank."""
    written = (statements_in(file).get(span.start) for file, span, _ in asm.spellings)
    return next((each.instructions for each in written if each and not each.asm.problem), [])


def find_statements(file: File) -> Iterator[Asm]:
    for start, _ in file.scan.find(KEYWORDS):
        if asm := _statement_at(file, start, {}):
            yield asm


def with_arguments(file: File, asm: Asm, arguments: Mapping[str, Text]) -> Asm:
    """The statement as one use of its macro makes it."""
    return _statement_at(file, asm.span.start, arguments) or asm


def _statement_at(file: File, start: int, arguments: Mapping[str, Text]) -> Asm | None:
    scan = file.scan
    token, position = token_after(scan.code, start)
    while token in KEYWORDS or token in _QUALIFIERS:
        token, position = token_after(scan.code, position + len(token))
    close = scan.brackets.partner(position) if token == "(" else None
    if close is None:
        return None
    sections, macro = _sections(scan, position, close), scan.macro_at(start)
    words = words_in(scan.at(sections[0]))
    parameters = tuple(each for each in (macro and macro.parameters) or () if each in words)
    asm = Asm(Span(start, close + 1), parameters=parameters)
    try:
        _read(asm, Strings(file, macro), Text(scan, sections[0], arguments), sections[1:])
    except RefusalError as problem:
        asm.problem = problem
        asm.template = "".join(scan.text[a + 1 : b - 1] for a, b in scan.strings_in(asm.span))
    return asm


def _sections(scan: Scan, opening: int, close: int) -> list[Span]:
    """The template, the outputs, the inputs and the clobbers."""
    starts, position = [opening + 1], opening + 1
    while mark := _SECTION_MARK.search(scan.code, position, close):
        position = (scan.brackets.partner(mark.start()) or mark.start()) + 1
        if mark[0] == ":":
            starts.append(position)
    return [Span(a, b - 1) for a, b in zip(starts, [*starts[1:], close + 1], strict=True)]


def _read(asm: Asm, strings: Strings, template: Text, sections: list[Span]) -> None:
    scan = template.scan
    if any(asm.span.start < each.start < asm.span.end for each in scan.directives):
        raise RefusalError(
            "This asm statement has a preprocessor line inside it. Put a whole statement in each "
            "branch and convert again, or port it by hand."
        )
    for section in sections[:2]:
        asm.operands += _operands(scan, section)
    asm.clobbers_memory = any("memory" in scan.text[start:end] for start, end in sections[2:])
    position = asm.span.start
    for span, text in strings.parts(template):
        _keep_comments(asm, scan.text[position : span.start])
        asm.template += text
        position = span.end
    if joined := _JOINED_NUMBER.search(asm.template):
        raise unreadable(joined[1] or joined[2])
    expressions = [each.expression for each in asm.operands if isinstance(each.expression, Span)]
    rest = (Span(start - position, end - position) for start, end in expressions)
    _keep_comments(asm, blanked(scan.text[position : asm.span.end], rest))
    asm.operands += [Operand(f"#{name}", "n", name) for name in dict.fromkeys(strings.pasted)]


def _keep_comments(asm: Asm, text: str) -> None:
    asm.comments += [
        Comment(len(asm.template), words, own_line) for _, words, own_line in comments_in(text)
    ]


def _constraint(scan: Scan, span: Span) -> str:
    """A macro that is "l" or "r" picks by the size of a pointer, which is 64 bits."""
    name = scan.at(span).strip()
    spans = [macro.body for macro in scan.macros if macro.name == name] or [span]
    texts = {"".join(scan.text[a + 1 : b - 1] for a, b in scan.strings_in(each)) for each in spans}
    if texts == {"l", "r"}:
        return "l"
    is_plain = len(texts) == 1 and not any(scan.at(each).strip('" \t\r\n') for each in spans)
    return texts.pop().replace(" ", "") if is_plain else ""


def _operands(scan: Scan, section: Span) -> Iterator[Operand]:
    # nvcc does not insist on the commas between them.
    position = section.start
    while head := _OPERAND_HEAD.match(scan.code, position, section.end):
        close = scan.brackets.partner(head.end()) or section.end
        if not (constraint := _constraint(scan, Span(*head.span(2)))):
            break
        yield Operand(head[1], constraint, trimmed(scan.code, head.end() + 1, close))
        position = close + 1
    if rest := scan.code[position : section.end].strip(", \t\r\n"):
        raise RefusalError(
            f"The operands of this asm statement are hidden in `{token_after(rest, 0)[0]}`. "
            "Write them out and convert again, or port it by hand."
        )
