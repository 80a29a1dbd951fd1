"""Decides which asm statements are PTX, and replaces or reports each of them."""

import re
from collections.abc import Iterator, Sequence

from translator.model.functions import Space
from translator.model.regions import Region
from translator.model.unknown import Unknown
from translator.rules.ptx import INLINE_PTX, PTX_REGISTER_DIFFERS, PTX_REGISTER_NOTE
from translator.rules.ptx.assembly import Comment, Instruction
from translator.rules.ptx.binding import Binding
from translator.rules.ptx.carry import Carries, follow_carries
from translator.rules.ptx.device_pass import is_skipped_on_device
from translator.rules.ptx.layout import laid_out, without_outer_braces
from translator.rules.ptx.lowering import CARRY, Line, Lowered, Lowering, marker
from translator.rules.ptx.parameters import Replacement, replace_all
from translator.rules.ptx.refusal import RefusalError
from translator.rules.ptx.statements import Asm, statements_in
from translator.rules.ptx.table import load_table
from translator.rules.ptx.variants import variants_of
from translator.rules.unit import Unit

_AMD_OPCODE = re.compile(r"(?:[sv]|ds|global|flat|buffer|image|scratch)_")
# No CPU's assembler has such suffixes, save ARM's, whose mnemonics with a type start with a v.
_PTX_MNEMONIC = re.compile(
    r"\b(?:(?!v)\w+|vote|v\w+\.[us]32)(?:\.[\w:]+)*\.(?:[busf](?:16|32|64)|pred|sync|async)\b"
)
_REGISTER_CONSTRAINTS = frozenset("hrlfd")
_REGISTERS_HEADER = "xlate/ptx_registers.h"


def translate_ptx(unit: Unit, *, native_warp: bool = False) -> None:
    """`native_warp` says that a warp may have other than 32 lanes."""
    scan = unit.scan
    statements, replacements = [], list[Replacement]()
    for asm, instructions, comments in statements_in(unit.model.file).values():
        if unit.regions.at(asm.span.start) <= Region.DEAD:
            if not instructions and not asm.problem:
                replacements += _translate_barrier(unit, asm)
            elif _is_ptx(unit, asm, instructions):
                statements.append((asm, instructions, comments))
    carries = follow_carries(scan, [(asm.span.start, each) for asm, each, _ in statements])
    for brace in carries.braces:
        first = min(start for start in carries.shared if start > brace)
        new_line = unit.line_break_at(brace) + unit.source.indent_at(first)
        unit.insert(brace + 1, f"{new_line}bool {CARRY} = false;")
    for asm, instructions, comments in statements:
        try:
            replacements.append(
                _translate(unit, asm, instructions, comments, carries, native_warp=native_warp)
            )
        except RefusalError as refusal:
            if not is_skipped_on_device(unit, asm.span.start):
                construct = load_table(unit.options.target).construct_in(asm.template)
                unit.report(INLINE_PTX, asm.span.start, str(refusal), construct=construct)
    replace_all(unit, replacements)


def _may_be_device_code(unit: Unit, offset: int) -> bool:
    space = unit.model.space_at(offset)
    if isinstance(space, Unknown):
        return not unit.scan.directive_at(offset) or unit.path.endswith((".cu", ".cuh"))
    return Space.DEVICE in space


def _is_ptx(unit: Unit, asm: Asm, instructions: Sequence[Instruction]) -> bool:
    if any(_AMD_OPCODE.match(each.mnemonic) for each in instructions):
        return False
    is_label = re.fullmatch(r"[\w.$@]+", asm.template) and not asm.operands
    if unit.model.space_at(asm.span.start) is Space.DEVICE and not is_label:
        return True
    table = load_table(unit.options.target)
    # What cannot be read is judged by its place.
    if asm.problem and _may_be_device_code(unit, asm.span.start):
        return True
    return any(
        each.is_terminated
        and (
            table.match(each)
            or _PTX_MNEMONIC.match(each.mnemonic)
            or each.mnemonic == "exit"
            or ("." in each.mnemonic and table.advice(each.mnemonic))
        )
        for each in instructions
    )


def _translate(
    unit: Unit,
    asm: Asm,
    instructions: Sequence[Instruction],
    comments: Sequence[Comment],
    carries: Carries,
    *,
    native_warp: bool,
) -> Replacement:
    start = asm.span.start
    variants = variants_of(unit, asm)
    if not variants and (problem := asm.problem or carries.refused.get(start)):
        raise problem
    binding = Binding(unit.model, variants[0].asm if variants else asm)
    function = unit.model.function_at(start)
    lowering = Lowering(
        load_table(unit.options.target),
        binding.sources(),
        native_warp=native_warp,
        in_kernel=function is not None and unit.model.is_kernel(function),
    )
    if variants:
        lowered = lowering.lower_each({each.condition: each.instructions for each in variants})
    else:
        lowered = lowering.lower(instructions)
    if not any(line.is_label for line in lowered.lines):  # those are declared first in a block
        lowered.lines = without_outer_braces(lowered.lines)
    if start not in carries.shared and any("cc" in each.modifiers for each in instructions):
        lowered.lines.insert(0, Line(-1, f"bool {CARRY} = false"))
    for name, register in lowered.registers.items():
        if register.warning:
            unit.report(PTX_REGISTER_DIFFERS, start, f"PTX `{name}`: {register.warning}")
        if register.note:
            unit.report(PTX_REGISTER_NOTE, start, f"PTX `{name}`: {register.note}")
    return _replacement(unit, asm, binding, lowered, comments)


def _translate_barrier(unit: Unit, asm: Asm) -> Iterator[Replacement]:
    """An empty asm statement steers the optimiser, but its constraints are the target's.

    To AMD's compiler, "r" means a register that a whole wavefront shares.
    """
    letters = {operand.letters for operand in asm.operands}
    if not letters <= _REGISTER_CONSTRAINTS or not _may_be_device_code(unit, asm.span.start):
        return
    if not letters and (load_table(unit.options.target).has_empty_asm or not asm.clobbers_memory):
        return
    lines = [
        Line(
            0,
            f"xlate::ptx::{'opaque' if each.is_output else 'keep'}({marker(n)})",
            is_expression=True,
        )
        for n, each in enumerate(asm.operands)
    ]
    if asm.clobbers_memory:
        lines.append(Line(0, "xlate::ptx::compiler_barrier()", is_expression=not lines))
    yield _replacement(unit, asm, Binding(unit.model, asm), Lowered(lines), asm.comments)


def _replacement(
    unit: Unit, asm: Asm, binding: Binding, lowered: Lowered, comments: Sequence[Comment]
) -> Replacement:
    lines = binding.bound(lowered.lines, len(asm.template) + 1)
    span, text = laid_out(unit, asm.span, lines, comments)
    enclosing = unit.scan.brackets.enclosing(span.start)
    if enclosing is not None and unit.scan.code[enclosing] == "(" and "," in text:
        # Parentheses keep the commas from splitting the argument of a macro.
        text = f"({{ {text}{';' * (span == asm.span)} }}){';' * (span != asm.span)}"
    headers = lowered.headers
    if "xlate::ptx::" in text and not any("/ptx_" in header for header in headers):
        headers.add(_REGISTERS_HEADER)
    for header in headers:
        unit.include(header, for_offset=span.start)
    return Replacement(span, list(binding.pieces(text)), text)
