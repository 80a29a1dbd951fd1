"""Puts the C++ operands into the lowered statements.

An asm statement evaluates each operand once, reads its inputs first and stores its outputs last.
An operand is written in place where that cannot be told apart, and gets a variable elsewhere.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from translator.core.edits import Piece
from translator.core.spans import Span
from translator.frontend.lexer import token_after, token_before, words_in
from translator.model.expressions import NAMED_CASTS, callee_name, callee_of
from translator.model.questions import Model
from translator.model.syntax import Node
from translator.model.types import Type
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
_EFFECTS = ("call_expression", "assignment_expression", "update_expression")
_TIGHT = frozenset(
    {"identifier", "qualified_identifier", "number_literal", "this", "parenthesized_expression"}
    | {"call_expression", "field_expression", "subscript_expression"}
)


class Expression(NamedTuple):
    piece: Piece
    code: str
    is_repeatable: bool  # evaluating it has no effect
    is_tight: bool  # it needs no parentheses
    is_integer: bool  # and so no pointer


def sources_of(asm: Asm) -> list[Source]:
    return [
        Source(operand.name, _type(asm, index), operand.letters in ("n", "i"))
        for index, operand in enumerate(asm.operands)
    ]


def _type(asm: Asm, index: int) -> str:
    letters = asm.operands[index].letters
    if letters.isdecimal() and int(letters) < index:
        return _type(asm, int(letters))
    if letters not in _TYPES:
        raise RefusalError(
            f'The constraint "{letters}" has no plain equivalent in C++. Port this by hand.'
        )
    return _TYPES[letters]


class Binding:
    def __init__(self, model: Model, asm: Asm) -> None:
        self._model, self._scan, self._asm = model, model.file.scan, asm
        self._operands = asm.operands
        self._macro = self._scan.macro_at(asm.span.start)
        self._expressions = [self._expression(operand) for operand in asm.operands]

    def _expression(self, operand: Operand) -> Expression:
        piece, is_constant = operand.expression, operand.letters in ("n", "i")
        if not isinstance(piece, Span):
            return Expression(piece, piece, is_constant, False, False)
        code, node = self._scan.at(piece), self._node_of(piece)
        if not node:
            return Expression(piece, code, is_constant, False, False)
        # A macro's argument may be anything, whatever today's uses give it.
        parameters = set((self._macro and self._macro.parameters) or ())
        has_effect = words_in(code) & parameters or any(map(self._has_effect, node.find(*_EFFECTS)))
        is_tight = node.kind in _TIGHT and token_after(code, 0)[0] not in parameters
        type_ = None if self._macro else self._model.type_of(node)
        is_integer = isinstance(type_, Type) and type_.is_integer
        return Expression(piece, code, is_constant or not has_effect, is_tight, is_integer)

    def _node_of(self, span: Span) -> Node | None:
        """Its syntax, in the first use if it lies in a macro."""
        brackets = self._model.nodes_at(token_before(self._scan.code, span.start)[1])
        return next((e.child("value") for e in brackets if e.kind.startswith("gnu_asm_")), None)

    def _has_effect(self, node: Node) -> bool:
        called = callee_of(node) if node.kind == "call_expression" else None
        return not called or not (callee_name(node) in NAMED_CASTS or self._model.is_type(called))

    def sources(self) -> list[Source]:
        return [
            source._replace(type=INTEGER)
            if source.type == INTEGER_OR_POINTER and expression.is_integer
            else source
            for source, expression in zip(sources_of(self._asm), self._expressions, strict=True)
        ]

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
