"""Puts the C++ operands into the lowered statements.

An asm statement evaluates each operand once, reads its inputs first and stores its outputs last.
An operand is written in place where that cannot be told apart, and gets a variable elsewhere.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.frontend.lexer import words_in
from translator.frontend.scan import Scan
from translator.rules.ptx.lowering import MARKER, Line, Source, marker
from translator.rules.ptx.refusal import RefusalError
from translator.rules.ptx.statements import Asm, Operand
from translator.rules.ptx.values import INTEGER, INTEGER_OR_POINTER

_TYPES = {
    **dict.fromkeys("chrni", INTEGER),
    "l": INTEGER_OR_POINTER,
    "f": "float",
    "d": "double",
}
_CAST = re.compile(
    r"\b(?:\w+_cast\s*<[^()]*>|sizeof)\s*\(|\(\s*(?:const|unsigned|int|long|u?int\d+_t)\b[\w\s*]*\)"
)
_SIDE_EFFECT = re.compile(r"[\w>\])]\s*\(|\+\+|--|(?<![=!<>])=(?!=)|<<=|>>=")
_INNERMOST_BRACKETS = re.compile(r"\([^()\[\]]*\)|\[[^()\[\]]*\]")
_POSTFIX = re.compile(r"(?:\w+|@)(?:@|(?:\.|->|::)\w+)*")
_LONG_INTEGER = r"\b(?:u?int64_t|size_t|u?intptr_t|long|long\s+int|[usi]64)\s*&?\s*(?:\w+\s*,\s*)*"


class Expression(NamedTuple):
    piece: Piece
    code: str
    is_repeatable: bool  # evaluating it has no effect
    is_tight: bool  # it needs no parentheses


class Binding:
    def __init__(self, scan: Scan, asm: Asm) -> None:
        self._scan, self._operands = scan, asm.operands
        macro = scan.macro_at(asm.span.start)
        self._parameters = set(macro.parameters or ()) if macro else set()
        self._function = None if macro else scan.scopes.function_at(asm.span.start)
        self._start = asm.span.start
        self._expressions = [self._expression(operand) for operand in asm.operands]

    def _expression(self, operand: Operand) -> Expression:
        piece = operand.expression
        code = self._scan.at(piece) if isinstance(piece, Span) else piece
        is_parameter = bool(words_in(code) & self._parameters)
        has_effect = is_parameter or _SIDE_EFFECT.search(_CAST.sub("+", code))
        outline = "".join(code.split())
        while _INNERMOST_BRACKETS.search(outline):
            outline = _INNERMOST_BRACKETS.sub("@", outline)
        is_tight = bool(_POSTFIX.fullmatch(outline)) and not words_in(outline) & self._parameters
        return Expression(piece, code, operand.letters in ("n", "i") or not has_effect, is_tight)

    def sources(self) -> list[Source]:
        return [
            Source(operand.name, self._type(index), operand.letters in ("n", "i"))
            for index, operand in enumerate(self._operands)
        ]

    def _type(self, index: int) -> str:
        letters = self._operands[index].letters
        if letters.isdecimal() and int(letters) < index:
            return self._type(int(letters))
        if letters not in _TYPES:
            raise RefusalError(
                f'The constraint "{letters}" has no plain equivalent in C++. Port this by hand.'
            )
        return INTEGER if letters == "l" and self._is_long_integer(index) else _TYPES[letters]

    def _is_long_integer(self, index: int) -> bool:
        """Whether the operand is a variable that its function plainly declares as an integer."""
        name = self._expressions[index].code
        if not self._function or not name.isidentifier():
            return False
        before = self._scan.code[self._function.head.start : self._start]
        is_pointer = re.search(rf"\*\s*&?\s*{name}\b", before)
        return not is_pointer and bool(re.search(rf"{_LONG_INTEGER}{name}\s*[,;=)]", before))

    def bound(self, lines: Sequence[Line], end: int) -> list[Line]:
        """The lines with the variables that they need; `end` is the template's length."""
        before: list[str] = []
        after: list[str] = []
        names: dict[int, str] = {}
        lines = self._with_tied_inputs(lines)
        for index, operand in enumerate(self._operands):
            uses = [
                n
                for n, line in enumerate(lines)
                for each in MARKER.findall(line.text)
                if int(each) == index
            ]
            if uses and any(line.is_label for line in lines):  # any line may run before or after
                uses = [-1, *uses, len(lines)]
            if not uses:
                if not self._expressions[index].code.isdigit():
                    before.append(f"(void){marker(index)}")
            elif not operand.is_output:
                if self._input_needs_copy(index, uses, lines):
                    names[index] = f"ptx_in{index}"
                    before.append(f"const auto {names[index]} = {marker(index)}")
            elif not self._output_needs_copy(index, uses, lines):
                continue
            elif len(lines) == 1 and lines[0].is_expression:  # it reads all before it stores
                names[index] = f"ptx_out{index}"
                before.append(f"auto &{names[index]} = {marker(index)}")
            else:
                names[index], target = f"ptx_out{index}", f"ptx_target{index}"
                before += [f"auto &{target} = {marker(index)}", f"auto {names[index]} = {target}"]
                after.append(f"{target} = {names[index]}")
        renamed = [
            line._replace(text=MARKER.sub(lambda m: names.get(int(m[1]), m[0]), line.text))
            for line in lines
        ]
        return [
            *(Line(-1, text) for text in before),
            *renamed,
            *(Line(end, text) for text in after),
        ]

    def _with_tied_inputs(self, lines: Sequence[Line]) -> list[Line]:
        """An input with the constraint "0" shares the first output's register."""
        ties = {
            n: int(each.letters)
            for n, each in enumerate(self._operands)
            if each.letters.isdecimal()
        }
        copies = [
            Line(-1, f"{marker(output)} = {marker(index)}", frozenset({output}))
            for index, output in ties.items()
        ]
        return copies + [
            line._replace(
                text=MARKER.sub(lambda m: marker(ties.get(int(m[1]), int(m[1]))), line.text)
            )
            for line in lines
        ]

    def _input_needs_copy(self, index: int, uses: list[int], lines: Sequence[Line]) -> bool:
        expression = self._expressions[index]
        if self._operands[index].letters in ("n", "i") or expression.code.isdigit():
            return False
        if not expression.is_repeatable:
            return not _is_evaluated_once(uses, lines)
        # Through a reference or a pointer, any output or store may change any input.
        return any(line.writes or line.writes_memory for line in lines[: uses[-1]])

    def _output_needs_copy(self, index: int, uses: list[int], lines: Sequence[Line]) -> bool:
        expression = self._expressions[index]
        if not expression.is_repeatable:
            return not _is_evaluated_once(uses, lines)
        if expression.code.isidentifier():
            return False
        others = {
            each.code
            for each, operand in zip(self._expressions, self._operands, strict=True)
            if operand.is_output
        }
        may_be_read = any(line.accesses_memory for line in lines[uses[0] + 1 :])
        may_be_stored = any(line.writes_memory for line in lines[: uses[-1]])
        return bool(others & words_in(expression.code)) or may_be_read or may_be_stored

    def pieces(self, text: str) -> Iterator[Piece]:
        position = 0
        for found in MARKER.finditer(text):
            expression = self._expressions[int(found[1])]
            before, after = text[: found.start()].rstrip(), text[found.end() :].lstrip()
            stands_alone = (
                (before.endswith(("(", ",", "{", " =")) and after[:1] in ("", ",", ")", "}", ";"))
                or (not before and after.startswith("= "))
            ) and "," not in expression.code
            brackets = ("", "") if expression.is_tight or stands_alone else ("(", ")")
            yield from (text[position : found.start()] + brackets[0], expression.piece, brackets[1])
            position = found.end()
        yield text[position:]


def _is_evaluated_once(uses: list[int], lines: Sequence[Line]) -> bool:
    is_conditional = re.search(r"\?|&&|\|\|", lines[0].text)
    return len(uses) == 1 and len(lines) == 1 and lines[0].is_expression and not is_conditional
