"""Rewrites what a form of the table cannot describe into operands that it can."""

import re
from collections.abc import Iterable, Set

from translator.rules.ptx.assembly import Instruction

_CACHE_HINT = "L2::cache_hint"
_SELECTOR = re.compile(r"(.+)\.([bh])(\d+)")
_SCALAR_VIDEO = frozenset({"vadd", "vsub", "vabsdiff", "vmin", "vmax", "vshl", "vshr", "vset"})
_PACKED_VIDEO = frozenset(
    f"v{name}{ways}"
    for name in ("add", "sub", "absdiff", "avrg", "min", "max", "set")
    for ways in "24"
)


def written_out(instruction: Instruction, counted: Set[str]) -> Instruction:
    operands = instruction.operands
    if _CACHE_HINT in instruction.modifiers:  # the last operand is the policy, only a hint
        mnemonic = instruction.mnemonic.replace(f".{_CACHE_HINT}", "")
        return instruction._replace(mnemonic=mnemonic, operands=operands[:-1])
    if instruction.opcode in _PACKED_VIDEO and len(operands) == 4:
        return instruction._replace(operands=_with_permutations(operands))
    if instruction.opcode in _SCALAR_VIDEO and len(operands) == 4:
        return instruction._replace(operands=_with_field(operands))
    if (number := barrier_number(instruction)) and not _has_count(instruction):
        return _with_whole_block(instruction, number, counted)
    return instruction


def counted_barriers(instructions: Iterable[Instruction]) -> set[str]:
    """The numbers of those that are given a count of threads."""
    return {number for e in instructions if (number := barrier_number(e)) and _has_count(e)}


def barrier_number(instruction: Instruction) -> str | None:
    """Of `bar.sync`, `bar.arrive` or `bar.red`: the number, or "%" if only a register has it."""
    modifiers = set(instruction.modifiers)
    if instruction.opcode not in ("bar", "barrier") or modifiers & {"warp", "cluster"}:
        return None
    numbers = instruction.operands["red" in modifiers :]
    return None if not numbers else numbers[0] if numbers[0].isdigit() else "%"


def _has_count(barrier: Instruction) -> bool:
    return len(barrier.operands) > (3 if "red" in barrier.modifiers else 1)


def _with_whole_block(barrier: Instruction, number: str, counted: Set[str]) -> Instruction:
    """The hardware's barrier serves, unless other threads may come to this one with a count."""
    position = "red" in barrier.modifiers
    may_be_counted = number != "0" and counted and ("%" in {number, *counted} or number in counted)
    middle = (barrier.operands[position], "%block_threads") if may_be_counted else ("0",)
    operands = (*barrier.operands[:position], *middle, *barrier.operands[position + 1 :])
    return barrier._replace(operands=operands)


def _with_permutations(operands: tuple[str, ...]) -> tuple[str, ...]:
    """`d.mask, a.sel, b.sel, c` becomes `d, a, b, c`, two selectors for prmt, and a mask."""
    found = [_SELECTOR.fullmatch(each) for each in operands[:3]]
    if not any(found):
        return operands
    target, first, second = (
        _bytes_of(each) if each else default
        for each, default in zip(found, ([3, 2, 1, 0], [3, 2, 1, 0], [7, 6, 5, 4]), strict=True)
    )
    names = (each[1] if each else whole for each, whole in zip(found, operands, strict=False))
    selectors = ("0x" + "".join(map(str, each)) for each in (first, second))
    return (*names, operands[3], *selectors, hex(sum(0xFF << 8 * byte for byte in target)))


def _bytes_of(selector: re.Match[str]) -> list[int]:
    """From the highest down."""
    parts = list(map(int, selector[3]))
    return parts if selector[2] == "b" else [byte for h in parts for byte in (2 * h + 1, 2 * h)]


def _with_field(operands: tuple[str, ...]) -> tuple[str, ...]:
    """`d.sel, a, b, c` becomes `d, a, b, c`, and the position and length of the field in `c`."""
    if not (selector := _SELECTOR.fullmatch(operands[0])):
        return operands
    length = 8 if selector[2] == "b" else 16
    return (selector[1], *operands[1:], str(int(selector[3]) * length), str(length))
