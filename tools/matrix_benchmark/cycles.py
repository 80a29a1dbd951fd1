"""Adds up the issue cycles of a kernel's main loop, from its gfx942 assembly.

This is an estimate, not a timing: it knows nothing of latency, bank conflicts or overlap.
"""

import re
from collections import Counter
from typing import NamedTuple

KINDS = ("matrix", "cross-lane", "memory", "other")

# Cycles for a wavefront of 64. The first pattern that matches is used. MFMA's are those that AMD's
# matrix instruction calculator prints. A vector unit has 16 lanes, and is four times as slow for
# transcendentals. Shared memory moves 128 bytes in a cycle, and the first cache 64.
_CYCLES = (
    (r"v_mfma_f32_4x4x4_", "matrix", 8),
    (r"v_mfma_f32_16x16x16_", "matrix", 16),
    (r"ds_b?permute|ds_swizzle|v_\w+_dpp|v_read\w*lane|v_writelane", "cross-lane", 4),
    (r"ds_\w+_b128|ds_\w+2(st64)?_b64", "memory", 8),
    (r"ds_", "memory", 4),
    (r"(global|flat|scratch|buffer)_\w+x4", "memory", 16),
    (r"(global|flat|scratch|buffer)_\w+x3", "memory", 12),
    (r"(global|flat|scratch|buffer)_\w+x2", "memory", 8),
    (r"(global|flat|scratch|buffer)_", "memory", 4),
    (r"v_(exp|log|rcp|rsq|sqrt|sin|cos)_", "other", 16),
    (r"v_(?!mfma)", "other", 4),
    (r"s_", "other", 1),
)
_LABEL = re.compile(r"(\.LBB\w+):")
_INSTRUCTION = re.compile(r"\t([a-z]\w+)\s*([^;]*)")


class Estimate(NamedTuple):
    instructions: Counter[str]  # by kind
    cycles: Counter[str]
    registers: int  # vector registers of both files
    scratch_bytes: int  # for spills

    @property
    def total(self) -> int:
        return sum(self.cycles.values())


class _Block(NamedTuple):
    opcodes: list[str]
    successors: list[str]


def estimate(assembly: str, kernel: str) -> Estimate:
    text = assembly[assembly.index(f"\n{kernel}:") :]
    instructions, cycles = Counter[str](), Counter[str]()
    for opcode in _main_loop(_blocks(text[: text.index(".Lfunc_end")])):
        kind, cost = _cost(opcode)
        instructions[kind] += 1
        cycles[kind] += cost
    registers, scratch = (_figure(text, name) for name in ("TotalNumVgprs", "ScratchSize"))
    return Estimate(instructions, cycles, registers, scratch)


def _figure(text: str, name: str) -> int:
    return int(text.partition(f"; {name}: ")[2].split()[0])


def _cost(opcode: str) -> tuple[str, int]:
    for pattern, kind, cost in _CYCLES:
        if re.match(pattern, opcode):
            return kind, cost
    raise ValueError(f"the cycles of {opcode} are not known")


def _blocks(text: str) -> dict[str, _Block]:
    blocks = {"entry": (block := _Block([], []))}

    def begin(name: str) -> _Block:
        if block.opcodes[-1:] not in (["s_branch"], ["s_endpgm"]):
            block.successors.append(name)
        return blocks.setdefault(name, _Block([], []))

    for line in text.splitlines():
        if label := _LABEL.match(line):
            block = begin(label[1])
        elif instruction := _INSTRUCTION.match(line):
            block.opcodes.append(instruction[1])
            if "branch" in instruction[1]:
                block.successors.append(instruction[2].strip())
                block = begin(f"after {len(blocks)}")
    return blocks


def _main_loop(blocks: dict[str, _Block]) -> list[str]:
    """The opcodes on the loop with the most MFMA, but for the calls that a lone warp would make."""
    usual = {name: each for name, each in blocks.items() if "s_swappc_b64" not in each.opcodes}
    reached = {name: _reached_from(name, usual) for name in usual}
    loops = (
        [opcode for other in reached[name] if name in reached[other] for opcode in usual[other][0]]
        for name in usual
    )
    return max(loops, key=lambda loop: sum(each.startswith("v_mfma") for each in loop))


def _reached_from(start: str, blocks: dict[str, _Block]) -> set[str]:
    reached, pending = set[str](), [start]
    while pending:
        new = {each for each in blocks[pending.pop()].successors if each in blocks} - reached
        reached |= new
        pending += new
    return reached
