"""Blocks publish partial results and count themselves, and the last one reads them all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from translator.core.findings import Code, Severity
from translator.frontend.lexer import find_word
from translator.frontend.patterns import regex
from translator.frontend.syntax import ancestors, arguments_of, callee_of, descendants, text_of
from translator.rules.lockstep.analysis import Analysis
from translator.rules.lockstep.function import Function

if TYPE_CHECKING:
    from tree_sitter import Node

MISSING_FENCE = Code(
    "missing-fence", Severity.WARNING, "The last block reads results that no fence has published."
)

_COUNTERS = frozenset({"atomicInc", "atomicAdd", "atomicDec", "atomicSub"})
_FENCES = frozenset(
    {"__threadfence", "__threadfence_system", "atomic_thread_fence", "asm", "__asm__"}
)
_BLOCK_COUNT = regex(r"gridDim|(?i:n(?:um)?_?(?:blocks|ctas)|block_?count|grid_?size)")


def check(analysis: Analysis) -> None:
    program = analysis.program
    for function in program.functions_using(_COUNTERS):
        if not _BLOCK_COUNT.search(program.code, *function.scope.body):
            continue
        for call in function.calls:
            if callee_of(call) in _COUNTERS and _finds_last_block(function, call):
                _check_counter(analysis, function, call)


def _finds_last_block(function: Function, call: Node) -> bool:
    """Whether the counter's old value is tested for equality with the number of blocks."""
    uses = [call]
    holder = next(
        (e for e in ancestors(call) if e.type in ("init_declarator", "assignment_expression")), None
    )
    if holder:
        ticket = text_of(holder.named_children[0])
        names = function.syntax.nodes("identifier")
        uses += [
            each for each in names if each.start_byte > call.end_byte and text_of(each) == ticket
        ]
    tests = [
        outer
        for use in uses
        for outer in ancestors(use)
        if outer.type == "binary_expression" and outer.children[1].type in ("==", "!=", ">=")
    ]
    return any(_mentions_block_count(function, test) for test in tests)


def _mentions_block_count(function: Function, test: Node) -> bool:
    variables = (function.variable(each) for each in descendants(test) if each.type == "identifier")
    texts = [text_of(test), *(text_of(each.initial) for each in variables if each)]
    return any(map(_BLOCK_COUNT.search, texts))


def _check_counter(analysis: Analysis, function: Function, call: Node) -> None:
    program = analysis.program
    fences = program.names_reaching(_FENCES)
    counters = [function.memory_of(each) for each in arguments_of(call)[:1]]
    for write in reversed(function.writes_with_callees()):
        memory, stored = function.memory_of(write.place), write.node.end_byte
        if stored > call.start_byte or not memory or memory in counters:
            continue
        # A callee that stores may also fence.
        if any(
            find_word(program.code, fence, write.node.start_byte, call.start_byte)
            for fence in fences
        ):
            return
        is_read = any(read.start_byte > call.end_byte for read in function.reads(memory))
        if is_read and not function.is_shared(write.place):
            analysis.report(
                MISSING_FENCE,
                call,
                f"The last block to pass this counter reads `{memory}`, but no fence follows the "
                f"store on line {analysis.line_of(write.node)}. On AMD the count can arrive before "
                "the data. Call __threadfence() before the counter, and again before the reading.",
            )
            return
