"""HIP's rules that go by declared types, for values whose types are deduced or declared elsewhere.

They run again on a copy, in which each such expression is a variable with a plain declaration.
"""

from collections.abc import Iterable, Iterator

from translator.core.edits import Applied, Edit, apply_edits
from translator.core.spans import Span
from translator.frontend.lexer import skip_space_back, token_before
from translator.frontend.scan import Scan
from translator.frontend.source import Source
from translator.frontend.types.facts import DevicePointer, Fact, Member, ShortVector
from translator.rules.common.capability import CAPABILITY, CAPABILITY_SETTLED
from translator.rules.hip import capability, device_pointers, structs
from translator.rules.hip.warp_operands import operand_start
from translator.rules.hip.warp_size import HARDWARE_WARP_SIZE
from translator.rules.positions import code_of, offset_of
from translator.rules.unit import Unit

_CAPABILITY_CODES = (CAPABILITY.name, CAPABILITY_SETTLED.name)
_OTHER_TYPE = "Other"


def apply(unit: Unit, facts: set[Fact]) -> None:
    """A member whose name is a macro's argument, or follows `::`, does not look like one."""
    for each in facts:
        if not isinstance(each, Member) or unit.scan.is_member(each.offset):
            continue
        unit.claim(each.offset)
        if each.owner != "cudaDeviceProp":
            continue
        if each.name == "warpSize" and unit.options.warp == "logical":
            message = "This is 64 on some AMD GPUs, but the kernels have warps of 32. Use 32 here."
            unit.report(HARDWARE_WARP_SIZE, each.offset, message)
        elif each.name == "major":
            message = "Under HIP this numbers AMD's generations. Check the code that uses it."
            unit.report(CAPABILITY, each.offset, message)


def finish(unit: Unit, facts: set[Fact]) -> None:
    if expressions := _outermost(_typed_expressions(unit.scan, facts)):
        _rerun_rules(unit, expressions)
    for each in facts:
        if isinstance(each, ShortVector):
            _fill_vector(unit, each)


def _typed_expressions(scan: Scan, facts: set[Fact]) -> Iterator[tuple[Span, str]]:
    for fact in facts:
        if isinstance(fact, Member) and scan.is_member(fact.offset):
            end, type_name = token_before(scan.code, fact.offset)[1], fact.owner or _OTHER_TYPE
        elif isinstance(fact, DevicePointer):
            end, type_name = fact.offset + len(fact.name), "CUdeviceptr"
            end = call.close + 1 if (call := scan.call_after(end, templates=False)) else end
        else:
            continue
        if (start := operand_start(scan, end)) is not None:
            yield Span(start, end), type_name


def _outermost(expressions: Iterable[tuple[Span, str]]) -> dict[Span, str]:
    chosen: dict[Span, str] = {}
    reach = 0
    for span, type_name in sorted(expressions, key=lambda each: (each[0].start, -each[0].end)):
        if span.start >= reach:
            chosen[span], reach = type_name, span.end
    return chosen


def _rerun_rules(unit: Unit, expressions: dict[Span, str]) -> None:
    text = unit.scan.text
    edits = (Edit(*span, (f"xlate_{name}",)) for span, name in expressions.items())
    applied = apply_edits(text, edits)
    declarations = "".join(f"\n;{name} xlate_{name};" for name in sorted({*expressions.values()}))
    source = Source(unit.path, (applied.text + "\n" + declarations).encode("latin-1"))
    copy = Unit(Scan(source), unit.context)
    device_pointers.apply(copy)
    casts = [_in_original(edit, applied) for edit in copy.edits]
    unit.edits[:] = [edit for edit in unit.edits if edit not in casts] + casts
    capability.apply(copy)
    structs.apply(copy)
    # The verdicts by name give way, wherever the copy has the type.
    lines = {unit.source.line_of(offset) for span in expressions for offset in span}
    unit.findings -= {f for f in unit.findings if f.code in _CAPABILITY_CODES and f.line in lines}
    for finding in copy.findings:
        offset = applied.original_offset(offset_of(finding, source))
        unit.report(code_of(finding), offset, finding.message)


def _in_original(edit: Edit, applied: Applied) -> Edit:
    back = applied.original_offset
    pieces = (p if isinstance(p, str) else Span(back(p.start), back(p.end)) for p in edit.pieces)
    return Edit(back(edit.start), back(edit.end), tuple(pieces))


def _fill_vector(unit: Unit, vector: ShortVector) -> None:
    """CUDA fills the other elements with zeros; HIP repeats a lone item, and refuses the rest."""
    code, (start, end) = unit.scan.code, vector.braces
    if unit.scan.brackets.partner(start) != end - 1:
        return
    last = skip_space_back(code, end - 1)
    last = skip_space_back(code, last - 1) if code[last - 1] == "," else last
    zeros = ", 0" * vector.missing
    done = (Edit(last, last, (zeros,)), Edit(start, end, ("{}",)))  # as vector_braces.py does it
    if not any(edit in unit.edits for edit in done):
        unit.insert(last, zeros)
