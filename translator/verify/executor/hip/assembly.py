"""Turns the inline assembly that libraries use into IR: loads, stores, moves and waits."""

import re
from collections.abc import Iterator

from translator.verify.executor.hip.intrinsics import Bindings
from translator.verify.executor.llvm_ir import Signature, items, type_at, unescaped

ASSEMBLY = re.compile(
    r"  (?:(?P<name>%\S+) = )?(?:tail )?call (?:[a-z]+(?:\([^)]*\))? )*?"
    r"(?P<type>\{.*\}|<.*>|ptr addrspace\(\d\)|\S+)"
    r' asm [a-z ]*"(?P<text>[^"]*)", "(?P<rules>[^"]*)"'
)
_ATTRIBUTES = re.compile(r"^(?:(?:align \d+|no\w+|\w+ext|read\w+|writeonly|\w+\([^)]*\)) )+")
_WAIT = re.compile(r"s_wait\w*cnt")
_NO_EFFECT = re.compile(r"s_(?:nop|sleep|setprio|delay_alu)\b|buffer_(?:inv|wb|gl\d)")
_ACCESS = re.compile(
    r"(?:flat|global|ds)_(?:(?P<load>load|read)|store|write)_(?P<width>\w+) \$0, \$1"
    r"(?:,? (?:off|glc|slc|dlc|nt|sc[01]|th:\w+|scope:\w+))*"
)
_MOVE = re.compile(r"[sv]_mov_b(?:32|64) \$0, \$1")
_NARROW = {"i8": ("byte", "b8", "i8", "u8"), "i16": ("short", "b16", "i16", "u16")}


def without_assembly(call: re.Match[str], spare: str, bindings: Bindings) -> Iterator[str]:
    """`spare` is a name that no value has."""
    name, kind = call["name"] or spare, call["type"]
    operands = [(type_at(each), _value(each)) for each in items(call.string, call.end())]
    code = re.sub(r";.*|//.*", "", unescaped(call["text"]))
    written = [" ".join(line.split()) for line in code.splitlines() if line.strip()]
    steps = [each for each in written if not _WAIT.match(each) and not _NO_EFFECT.match(each)]
    step = "; ".join(steps)
    if access := _ACCESS.fullmatch(step):
        yield from _access(access, name, kind, operands)
    elif _MOVE.fullmatch(step) and len(operands) == 1:
        yield f"  {name} = bitcast {' '.join(operands[0])} to {kind}"
    elif not steps or step == "s_barrier":
        if steps or any(map(_WAIT.match, written)):
            intrinsic = "@xlate.amdgcn_s_barrier" if steps else "@xlate.amdgcn_s_waitcnt"
            yield f"  call void {bindings.add(intrinsic, Signature('void', []))}()"
        if kind != "void":
            yield from _tied_outputs(name, kind, call["rules"].split(","), operands)
    else:
        yield f"  call void {bindings.lack(f'the inline assembly `{step[:80]}`')}()"
        if kind != "void":
            yield f"  {name} = freeze {kind} poison"


def _value(operand: str) -> str:
    return _ATTRIBUTES.sub("", operand.removeprefix(type_at(operand)).strip())


def _temporary(name: str, purpose: str) -> str:
    return f"%xlate.{purpose}.{name[1:]}"


def _access(
    access: re.Match[str], name: str, kind: str, operands: list[tuple[str, str]]
) -> Iterator[str]:
    width = access["width"]
    narrow = next((each for each, endings in _NARROW.items() if width.endswith(endings)), None)
    pointer_type, pointer = operands[0]
    if not pointer_type.startswith("ptr"):
        yield f"  {_temporary(name, 'at')} = inttoptr {pointer_type} {pointer} to ptr"
        pointer = _temporary(name, "at")
    if not access["load"]:
        kind, value = operands[1]
        if narrow and narrow != kind and kind[0] == "i":
            yield f"  {_temporary(name, 'part')} = trunc {kind} {value} to {narrow}"
            kind, value = narrow, _temporary(name, "part")
        yield f"  store volatile {kind} {value}, ptr {pointer}, align 1"
    elif narrow and narrow != kind and kind[0] == "i":
        yield f"  {_temporary(name, 'part')} = load volatile {narrow}, ptr {pointer}, align 1"
        widening = "sext" if width[0] in "si" else "zext"
        yield f"  {name} = {widening} {narrow} {_temporary(name, 'part')} to {kind}"
    else:
        yield f"  {name} = load volatile {kind}, ptr {pointer}, align 1"


def _tied_outputs(
    name: str, kind: str, rules: list[str], operands: list[tuple[str, str]]
) -> Iterator[str]:
    """Code with no instruction leaves each register as it was."""
    inputs = [rule for rule in rules if rule[:1] not in "=~" or rule.startswith("=*")]
    tied = {rule: " ".join(each) for rule, each in zip(inputs, operands, strict=False)}
    result = f"{kind} poison" if kind[0] == "{" else tied.get("0", f"{kind} poison")
    for rule in (rule for rule in tied if rule.isdigit() and kind[0] == "{"):
        yield f"  {_temporary(name, rule)} = insertvalue {result}, {tied[rule]}, {rule}"
        result = f"{kind} {_temporary(name, rule)}"
    yield f"  {name} = freeze {result}"
