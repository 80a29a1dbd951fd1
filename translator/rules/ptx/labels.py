"""Labels and branches within one asm statement, which become C++'s labels and `goto`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from translator.rules.ptx.assembly import Instruction
from translator.rules.ptx.refusal import RefusalError

# Lists a block's labels. GNU C++ has it too, as `__label__`, so a macro may be used twice.
LOCAL_LABELS = ".labels"


@dataclass
class _Block:
    opening: Instruction
    labels: list[str] = field(default_factory=list)
    declarations: list[Instruction] = field(default_factory=list)
    rest: list[Instruction] = field(default_factory=list)

    def in_order(self) -> list[Instruction]:
        """C++ forbids a jump past a variable's initialiser, so the registers come first."""
        position = self.opening.position
        labels = [Instruction(position, LOCAL_LABELS, tuple(self.labels))] if self.labels else []
        return [self.opening, *labels, *self.declarations, *self.rest]


def label_of(instruction: Instruction) -> str | None:
    mnemonic = instruction.mnemonic
    return mnemonic[:-1].rstrip() if mnemonic.endswith(":") else None


def cpp_label(name: str) -> str:
    """`%=` makes a name unique to its statement, which a local label is anyway."""
    return "ptx_" + re.sub(r"\W", "_", name.replace("%=", ""))


def with_local_labels(instructions: Sequence[Instruction]) -> Sequence[Instruction]:
    labels = set(filter(None, map(label_of, instructions)))
    for branch in instructions:
        if branch.opcode == "bra" and not labels.issuperset(branch.operands or [""]):
            raise RefusalError(
                f"PTX `{branch.mnemonic}` leads out of this asm statement. Write the control flow "
                "in C++."
            )
    if not labels:
        return instructions
    blocks = [_Block(Instruction(0, "{"))]
    for each in instructions:
        if each.mnemonic == "{":
            blocks.append(_Block(each))
        elif each.mnemonic == "}" and len(blocks) > 1:
            closed = blocks.pop()
            blocks[-1].rest += [*closed.in_order(), each]
        elif each.mnemonic.startswith(".reg."):
            blocks[-1].declarations.append(each)
        else:
            blocks[-1].labels += filter(None, [label_of(each)])
            blocks[-1].rest.append(each)
    ordered = [each for block in blocks for each in block.in_order()]
    if not blocks[0].labels:
        return ordered[1:]
    return [*ordered, Instruction(instructions[-1].position, "}")]
