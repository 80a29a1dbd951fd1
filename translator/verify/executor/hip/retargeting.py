"""Turns the optimised LLVM IR for one of AMD's GPUs into IR for the host."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from translator.verify.executor.hip.instructions import Instructions, loosely_aligned
from translator.verify.executor.hip.intrinsics import Bindings, bound_name, is_bound
from translator.verify.executor.hip.kernels import Kernels
from translator.verify.executor.hip.shifts import Shifts
from translator.verify.executor.llvm_ir import SYMBOL, Module, Signature, leading_to
from translator.verify.executor.positions import INDIRECT_CALL, MEETING_PREFIX, Positions

_NAMED_TYPE = re.compile(r"^%.* = type .*\n", re.MULTILINE)
_SYMBOLS = re.compile(SYMBOL)
# Attributes and metadata describe the code as it was, and the GPU's optimiser has had its say.
_ANNOTATION = re.compile(r",? ![\w.]+ !\d+| #\d+\b|, metadata !\S+\"")
_GPU_WORD = re.compile(
    rf'{SYMBOL}|"[^"]*"|ptr addrspace\(8\)(?: (?:no|read|write|captures)\S*[a-z)](?=[ ,)]))*'
    r'|,? addrspace\(\d+\)| syncscope\("[^"]*"\)|,? comdat\b(?:\([^)]*\))?'
    r"|\b(?:addrspacecast|amdgpu_kernel|noalias|externally_initialized constant)\b"
)
_FOR_HOST = {
    "addrspacecast": "bitcast",
    "externally_initialized constant": "externally_initialized global",
}


class Gpu(NamedTuple):
    name: str
    lanes: int

    @classmethod
    def of(cls, name: str, text: str) -> "Gpu":
        """`text` is IR for it."""
        width = re.search(
            r'^attributes .*"target-features".*\+wavefrontsize(\d+)', text, re.MULTILINE
        )
        return cls(name, int(width[1]) if width else 64 if name.startswith("gfx9") else 32)

    @property
    def isa(self) -> int:
        """gfx90a is 0x90a, and gfx9-4-generic 0x940."""
        number, *generic = self.name.removeprefix("gfx").split("-")
        return int(number + "".join(generic[:-1]).ljust(2 * bool(generic), "0"), 16)


def retargeted(
    text: str, gpu: Gpu, definitions: Mapping[str, bool], is_user_code: Callable[[str], bool]
) -> str:
    """`definitions` are the intrinsics that device/ has."""
    module, bindings = Module(text), Bindings(definitions)
    kernels, shifts = Kernels(module), Shifts(module, bindings, is_user_code)
    instructions = Instructions(module, bindings, shifts)
    for name in filter(is_bound, module.declarations):
        bindings.add(name, Signature.of(module.declarations[name]))
    bodies = {
        name: "\n".join(instructions.rewritten(function.body))
        for name, function in module.functions.items()
    }
    meeting = _leading_to_meetings(bodies, bindings.meeting)
    positions = Positions(module, meeting, is_user_code)
    for name in (name for name in bodies if name in meeting):
        bodies[name] = "\n".join(positions.tracked(bodies[name].split("\n")))

    declarations = module.declarations | instructions.declarations
    code = [
        *(f"{line}\n" for name, line in declarations.items() if not is_bound(name)),
        *(
            f"{loosely_aligned(f.header)}\n{bodies[name]}}}\n"
            for name, f in module.functions.items()
        ),
    ]
    parts = [
        *_NAMED_TYPE.findall(text),
        *_variables(module, kernels.shared_addresses),
        _ANNOTATION.sub("", "".join(code)),
        *bindings.text(),
        *shifts.constants,
        *kernels.descriptors(positions),
        *positions.tables(),
        f"@xlate_lanes = hidden constant i32 {gpu.lanes}\n",
        f"@xlate_isa = hidden constant i32 {gpu.isa}\n",
    ]
    replacements = {
        **_FOR_HOST,
        **{name: bound_name(name) for name in bindings.symbols},
        **{name: f"inttoptr (i64 {at} to ptr)" for name, at in kernels.shared_addresses.items()},
        # Device code has its own `malloc` and `memcpy`, and the host's code calls the C library's.
        **{name: f"{name}.device" for name in module.functions if re.fullmatch(r"@\w+", name)},
    }
    return _GPU_WORD.sub(lambda word: _for_host(word[0], replacements), "".join(parts))


def _leading_to_meetings(bodies: Mapping[str, str], intrinsics: list[str]) -> set[str]:
    calls = {name: set(_SYMBOLS.findall(body)) for name, body in bodies.items()}
    direct = (name for each in calls.values() for name in each if name.startswith(MEETING_PREFIX))
    indirect = (name for name, body in bodies.items() if INDIRECT_CALL.search(body))
    return leading_to([*intrinsics, *direct, *indirect], calls)


def _variables(module: Module, shared: Mapping[str, int]) -> Iterator[str]:
    for name, definition in module.globals.items():
        if name not in shared and not name.startswith("@llvm."):
            yield f"{name} = {re.sub(r'(, ![a-z_.]+ ![0-9]+)+$', '', definition)}\n"


def _for_host(word: str, replacements: Mapping[str, str]) -> str:
    if word.startswith("ptr addrspace(8)"):  # a buffer's descriptor
        return "i128"
    return replacements.get(word, word if word[0] in '@"' else "")
