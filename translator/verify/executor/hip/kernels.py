"""Places a module's shared variables, and describes its kernels as code_object.h says."""

import re
from collections.abc import Iterator

from translator.verify.executor.hip.layouts import Layouts, rounded_up
from translator.verify.executor.llvm_ir import Module, Place, Signature, reachable, type_at
from translator.verify.executor.positions import INDIRECT_CALL, Positions

# As in abi.h and code_object.h.
_STATIC_SHARED, _DYNAMIC_SHARED = 0x70100000, 0x70200000
_DISPATCH_BYTES = 384
_DESCRIPTOR = "{ ptr, ptr, ptr, i32, i32, i32, i32, i32 }"

_SHARED = re.compile(r"[a-z_ ]*addrspace\(3\) global (.*)")
_ALIGNMENT = re.compile(r"\balign (\d+)")
_MOST_THREADS = r'^attributes {} = .*"amdgpu-flat-work-group-size"="\d+,(\d+)"'


class Kernels:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._layouts = Layouts(module.text)
        functions = module.functions
        self.names = [name for name, each in functions.items() if " amdgpu_kernel " in each.header]
        self._shared_bytes = dict.fromkeys(self.names, 0)
        self.shared_addresses = dict(self._place_shared_variables())

    def _place_shared_variables(self) -> Iterator[tuple[str, int]]:
        """Two variables may overlap unless one kernel uses both."""
        uses = {kernel: self._used_by(kernel) for kernel in self.names}
        for name, definition in self._module.globals.items():
            if not (variable := _SHARED.match(definition)):
                continue
            if definition.startswith("external "):
                yield name, _DYNAMIC_SHARED
                continue
            users = [kernel for kernel, used in uses.items() if name in used]
            size, alignment = self._layouts.of(type_at(variable[1]))
            if stated := _ALIGNMENT.search(variable[1]):
                alignment = int(stated[1])
            offset = rounded_up(max((self._shared_bytes[k] for k in users), default=0), alignment)
            self._shared_bytes |= dict.fromkeys(users, offset + size)
            yield name, _STATIC_SHARED + offset

    def _used_by(self, kernel: str) -> set[str]:
        functions, references = self._module.functions, self._module.references
        used = reachable([kernel], references)
        if any(INDIRECT_CALL.search(functions[name].body) for name in used & functions.keys()):
            used |= reachable(functions.keys() - set(self.names), references)
        return used

    def descriptors(self, positions: Positions) -> Iterator[str]:
        for number, name in enumerate(self.names):
            yield from self._describe(name, f"@xlate.kernel.{number}", positions)

    def _describe(self, name: str, entry: str, positions: Positions) -> Iterator[str]:
        header = self._module.functions[name].header
        arguments, slots, end = [], [], 0
        yield f"define internal void {entry}(ptr %closure) {{\n"
        yield f"  %arguments = getelementptr i8, ptr %closure, i64 {_DISPATCH_BYTES}\n"
        for index, parameter in enumerate(Signature.of(header).parameters):
            _, in_memory, rest = parameter.partition(" byref(")
            kind = type_at(rest or parameter)
            size, alignment = self._layouts.of(kind)
            if stated := _ALIGNMENT.search(rest):
                alignment = int(stated[1])
            offset = rounded_up(end, alignment)
            end = offset + size
            slots.append(f"{{ i32, i32 }} {{ i32 {offset}, i32 {size} }}")
            yield f"  %at.{index} = getelementptr i8, ptr %arguments, i64 {offset}\n"
            if not in_memory:
                yield f"  %value.{index} = load {kind}, ptr %at.{index}, align 1\n"
            arguments.append(f"ptr %at.{index}" if in_memory else f"{kind} %value.{index}")
        yield f"  call void {name}({', '.join(arguments)}) noinline\n  ret void\n}}\n"

        table = f"[{len(slots)} x {{ i32, i32 }}] [{', '.join(slots)}]"
        yield f"{entry}.parameters = private constant {table}\n"
        file, line = next(self._module.places(header), Place("", 0))
        numbers = (line, len(slots), end, self._shared_bytes[name], self._most_threads(header))
        fields = [f"ptr {each}" for each in (entry, positions.name_of(file), f"{entry}.parameters")]
        fields += (f"i32 {each}" for each in numbers)
        exported = name[1:].strip('"')
        yield f'@"{exported}.xlate" = constant {_DESCRIPTOR} {{ {", ".join(fields)} }}\n'

    def _most_threads(self, header: str) -> int:
        group = re.findall(r"#\d+", header)[-1]
        start = self._module.text.rfind(f"\nattributes {group} = ")
        bound = re.compile(_MOST_THREADS.format(group), re.MULTILINE).search(
            self._module.text, start
        )
        return int(bound[1]) if bound else 1024
