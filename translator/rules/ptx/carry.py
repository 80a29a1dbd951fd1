"""Follows the carry flag, which one asm statement may leave for the next."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from translator.core.spans import Span
from translator.frontend.lexer import words_in
from translator.frontend.scan import Scan
from translator.rules.ptx.assembly import Instruction
from translator.rules.ptx.refusal import RefusalError

_READERS = frozenset({"addc", "subc", "madc"})
_DECLARES_MEMBERS = re.compile(r"\b(?:struct|class|namespace)\s+[\w#]*\s*(?::[^{]*)?$")


@dataclass
class Carries:
    """Statements are named by their offset."""

    braces: set[int] = field(default_factory=set)  # a variable is declared after each of these
    shared: set[int] = field(default_factory=set)  # the statements that use such a variable
    refused: dict[int, RefusalError] = field(default_factory=dict)


def follow_carries(scan: Scan, statements: Sequence[tuple[int, Sequence[Instruction]]]) -> Carries:
    by_owner: dict[tuple[int, str], list[tuple[int, Instruction]]] = defaultdict(list)
    for start, instructions in statements:
        for instruction in instructions:
            if instruction.opcode in _READERS or "cc" in instruction.modifiers:
                by_owner[_owner(scan, start)].append((start, instruction))
    # Macros and functions that may leave a carry for their caller.
    leavers = {name for (_, name), chain in by_owner.items() if _only_sets(chain)} - {""}
    carries = Carries()
    for (brace, _), chain in by_owner.items():
        setter: tuple[int, Instruction] | None = None
        for start, instruction in chain:
            if instruction.opcode in _READERS:
                if not setter or leavers & words_in(scan.at(Span(setter[0], start))):
                    carries.refused.setdefault(start, _from_elsewhere(instruction))
                elif _borrows(setter[1]) != _borrows(instruction):
                    carries.refused.setdefault(start, _mixed(setter[1], instruction))
                elif setter[0] != start:
                    carries.braces.add(brace)
                    carries.shared.update(each for each, _ in chain)
            if "cc" in instruction.modifiers:
                setter = start, instruction
    return carries


def _only_sets(chain: Sequence[tuple[int, Instruction]]) -> bool:
    return "cc" in chain[-1][1].modifiers


def _owner(scan: Scan, start: int) -> tuple[int, str]:
    """The brace of the function or of the macro's block that holds a statement, and its name."""
    macro = scan.macro_at(start)
    if not macro:
        function = scan.scopes.function_at(start)
        return (function.body.start, function.name.rpartition(":")[2]) if function else (start, "")
    brace, opening = start, scan.brackets.enclosing(start)
    while opening is not None:
        head = scan.code[macro.body.start : opening]
        if scan.code[opening] == "{" and not _DECLARES_MEMBERS.search(head):
            brace = opening
        opening = scan.brackets.enclosing(opening)
    return brace, macro.name


def _borrows(instruction: Instruction) -> bool:
    return instruction.opcode.startswith("sub")


def _from_elsewhere(reader: Instruction) -> RefusalError:
    return RefusalError(
        f"PTX `{reader.mnemonic}` reads a carry that another function or macro sets, and C++ has "
        "no carry flag. Put the whole chain in one function and convert again, or pass the carry "
        "as an argument (__builtin_addc, __builtin_subc)."
    )


def _mixed(setter: Instruction, reader: Instruction) -> RefusalError:
    return RefusalError(
        f"PTX `{reader.mnemonic}` reads the flag that `{setter.mnemonic}` sets, so the result "
        "depends on how the hardware stores a borrow. Rewrite the chain with an explicit carry."
    )
