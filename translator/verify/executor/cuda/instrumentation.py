"""Prepares a CUDA program's unoptimised LLVM IR for the runtime: polls, positions and poison."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from translator.frontend.source import readable
from translator.verify.executor.cuda.lowering import GPU_ASSEMBLY, SHARED_SECTION
from translator.verify.executor.llvm_ir import Module, leading_to, location_of, reachable
from translator.verify.executor.positions import INDIRECT_CALL, MEETING_PREFIX, Positions
from translator.verify.executor.reports import Lacking

_THREAD_ENTRY = "xlate_run_thread"
_POINTER = r"(ptr (?:[%@][^\s,]+|[a-z][^()]*\((?:[^()]|\([^()]*\))*\)))"
_VOLATILE_LOAD = re.compile(rf"= load volatile .*?, {_POINTER}")
_VOLATILE_STORE = re.compile(rf"  store volatile .*, {_POINTER}, align")
_ATOMIC_READ = re.compile(rf"= (?:load atomic .*?,|cmpxchg[a-z ]*?|atomicrmw[a-z_ ]*?) {_POINTER}")
_MAY_POLL = re.compile(r"(?:load|store) volatile |= (?:load atomic|cmpxchg|atomicrmw) ")
_LOCAL_VARIABLE = re.compile(r"^  (%\S+) = alloca ", re.MULTILINE)
_SHARED_VARIABLE = re.compile(rf'global (.+?) \S+, section "{SHARED_SECTION}"')
_RUNTIME_FUNCTIONS = {
    "@xlate_meet_in_step": "ptr, i1 zeroext",
    "@xlate_meet_atomic": "ptr",
    "@xlate_use_shared": "ptr, i64, ptr",
}


class Program:
    """The modules of one executable. Device code may call from one into another."""

    def __init__(self, modules: Sequence[Module], libraries: Sequence[Path]) -> None:
        """A diagnosis names the innermost line that is not in one of the `libraries` folders."""
        self._modules = modules
        self._libraries = libraries
        references: dict[str, set[str]] = defaultdict(set)
        for module in modules:
            for name, mentioned in module.references.items():
                references[name] |= mentioned
        self.device_code = reachable((n for n in references if _THREAD_ENTRY in n), references)

        calls = {name: each for name, each in references.items() if _THREAD_ENTRY not in name}
        meeting = {n for each in calls.values() for n in each if n.startswith(MEETING_PREFIX)}
        meeting |= {name for name in _RUNTIME_FUNCTIONS if name.startswith(MEETING_PREFIX)}
        meeting |= {
            name
            for module in modules
            for name, function in module.functions.items()
            if name in self.device_code
            and (_MAY_POLL.search(function.body) or INDIRECT_CALL.search(function.body))
        }
        self.leads_to_meeting = leading_to(meeting, calls)

    def is_user_code(self, file: str) -> bool:
        path = Path(readable(file))
        in_standard_library = "c++" in path.parts and "include" in path.parts
        return not in_standard_library and not any(map(path.is_relative_to, self._libraries))

    def gpu_assembly(self) -> Iterator[Lacking]:
        for module in self._modules:
            for function in module.functions.values():
                for line in re.findall(rf".*@{GPU_ASSEMBLY}\(.*", function.body):
                    file, number = next(module.places(line), ("", 0))
                    yield Lacking("inline GPU assembly", readable(file), number)

    def instrumented(self, module: Module) -> str:
        return _ModuleWriter(self, module).write()


class _ModuleWriter:
    def __init__(self, program: Program, module: Module) -> None:
        self._program = program
        self._module = module
        self._positions = Positions(module, program.leads_to_meeting, program.is_user_code)
        self._shared = {
            name: (index, variable[1])
            for index, (name, value) in enumerate(module.globals.items())
            if (variable := _SHARED_VARIABLE.search(value))
        }

    def write(self) -> str:
        text, position = self._module.text, 0
        parts: list[str] = []
        for name, function in self._module.functions.items():
            lines = function.body.split("\n")
            if name in self._program.leads_to_meeting:
                if name in self._program.device_code:
                    lines = list(_with_polls(lines))
                lines = self._positions.tracked(lines)
            lines[1:1] = map(self._claim, sorted(function.mentions & self._shared.keys()))
            parts += (text[position : function.start], "\n".join(lines))
            position = function.start + len(function.body)
        parts += (text[position:], *self._declarations(), *self._positions.tables())
        return "".join(parts).replace(f', section "{SHARED_SECTION}"', "")

    def _declarations(self) -> Iterator[str]:
        for name, parameters in _RUNTIME_FUNCTIONS.items():
            if f"{name}(" not in self._module.text:
                yield f"declare void {name}({parameters})\n"
        for index, _ in self._shared.values():
            yield f"@xlate.user.{index} = private global i64 0\n"

    def _claim(self, variable: str) -> str:
        """Has the runtime poison a shared variable for each new block."""
        index, kind = self._shared[variable]
        size = f"ptrtoint (ptr getelementptr ({kind}, ptr null, i32 1) to i64)"
        return f"  call void @xlate_use_shared(ptr {variable}, i64 {size}, ptr @xlate.user.{index})"


def _with_polls(lines: list[str]) -> Iterator[str]:
    local_variables = {f"ptr {name}" for name in _LOCAL_VARIABLE.findall("\n".join(lines))}
    for line in lines:
        if poll := _poll_before(line, local_variables):
            yield poll + location_of(line)
        yield line


def _poll_before(line: str, local_variables: set[str]) -> str | None:
    """The call that lets other threads run before this access, if they could be sharing it."""
    if not _MAY_POLL.search(line):
        return None
    for pattern, call in (
        (_VOLATILE_LOAD, "in_step({}, i1 zeroext false)"),
        (_VOLATILE_STORE, "in_step({}, i1 zeroext true)"),
        (_ATOMIC_READ, "atomic({})"),
    ):
        if (access := pattern.search(line)) and access[1] not in local_variables:
            return f"  call void {MEETING_PREFIX}{call.format(access[1])}"
    return None
