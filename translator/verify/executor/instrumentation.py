"""Makes device code keep track of where each thread is, so the runtime knows which lanes meet.

A position is the chain of calls and loop iterations from the kernel down (see runtime/block.h).
Return addresses cannot stand in for it: they do not count iterations, and the optimiser merges and
duplicates calls. So the position is written as data, into clang's unoptimised IR, whose blocks are
still in source order. Only functions that lead to a barrier, a lane operation or a poll pay for it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from translator.frontend.source import readable
from translator.verify.executor.llvm_ir import SYMBOL, Module, reachable, string_constant
from translator.verify.executor.lowering import GPU_ASSEMBLY, SHARED_SECTION
from translator.verify.executor.reports import Lacking

_THREAD_ENTRY = "xlate_run_thread"
_MEETING_PREFIX = "@xlate_meet_"
_LABEL = re.compile(r'([\w.$-]+|"[^"]*"):')
_BRANCH_TARGET = re.compile(r'label %([\w.$-]+|"[^"]*")')
_CALL = re.compile(rf"  (?:%\S+ = )?(?:tail )?(?:call|invoke) [^@]*?({SYMBOL}|%[\w.]+)\(")
_INDIRECT_CALL = re.compile(r"^  (?:%\S+ = )?(?:call|invoke) [^@\n]*%[\w.]+\(", re.MULTILINE)
_POINTER = r"(ptr (?:[%@][^\s,]+|[a-z][^()]*\((?:[^()]|\([^()]*\))*\)))"
_VOLATILE_LOAD = re.compile(rf"= load volatile .*?, {_POINTER}")
_VOLATILE_STORE = re.compile(rf"  store volatile .*, {_POINTER}, align")
_ATOMIC_READ = re.compile(rf"= (?:load atomic .*?,|cmpxchg[a-z ]*?|atomicrmw[a-z_ ]*?) {_POINTER}")
_MAY_POLL = re.compile(r"(?:load|store) volatile |= (?:load atomic|cmpxchg|atomicrmw) ")
_LOCAL_VARIABLE = re.compile(r"^  (%\S+) = alloca ", re.MULTILINE)
_SHARED_VARIABLE = re.compile(rf'global (.+?) \S+, section "{SHARED_SECTION}"')
_SITE, _STEP = "{ ptr, i32, i32 }", "{ ptr, i64 }"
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

        callers: dict[str, set[str]] = defaultdict(set)
        for name, callees in references.items():
            for callee in callees if _THREAD_ENTRY not in name else ():
                callers[callee].add(name)
        meeting = {name for name in callers if name.startswith(_MEETING_PREFIX)}
        meeting |= {
            name
            for module in modules
            for name, function in module.functions.items()
            if name in self.device_code
            and (_MAY_POLL.search(function.body) or _INDIRECT_CALL.search(function.body))
        }
        self.leads_to_meeting = reachable(meeting, callers)

    def is_user_code(self, file: str) -> bool:
        path = Path(readable(file))
        in_standard_library = "c++" in path.parts and "include" in path.parts
        return not in_standard_library and not any(map(path.is_relative_to, self._libraries))

    def gpu_assembly(self) -> Iterator[Lacking]:
        for module in self._modules:
            for function in module.functions.values():
                for line in re.findall(rf".*@{GPU_ASSEMBLY}\(.*", function.body):
                    file, number = module.location(line) or ("", 0)
                    yield Lacking("inline GPU assembly", readable(file), number)

    def instrumented(self, module: Module) -> str:
        return _ModuleWriter(self, module).write()


class _ModuleWriter:
    def __init__(self, program: Program, module: Module) -> None:
        self._program = program
        self._module = module
        self._sites: list[str] = []
        self._files: dict[str, int] = {}
        self._temporaries = 0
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
                lines = list(self._with_positions(lines, name in self._program.device_code))
            lines[1:1] = map(self._claim, sorted(function.mentions & self._shared.keys()))
            parts += (text[position : function.start], "\n".join(lines))
            position = function.start + len(function.body)
        parts += (text[position:], *self._declarations(), *self._tables())
        return "".join(parts).replace(f', section "{SHARED_SECTION}"', "")

    def _declarations(self) -> Iterator[str]:
        yield "@xlate_position_end = external thread_local(initialexec) global ptr\n"
        for name, parameters in _RUNTIME_FUNCTIONS.items():
            if f"{name}(" not in self._module.text:
                yield f"declare void {name}({parameters})\n"

    def _tables(self) -> Iterator[str]:
        sites = ", ".join(self._sites)
        yield f"@xlate.sites = private constant [{len(self._sites)} x {_SITE}] [{sites}]\n"
        for file, index in self._files.items():
            yield f"@xlate.file.{index} = private constant {string_constant(file)}\n"
        for index, _ in self._shared.values():
            yield f"@xlate.user.{index} = private global i64 0\n"

    def _claim(self, variable: str) -> str:
        """Has the runtime poison a shared variable for each new block."""
        index, kind = self._shared[variable]
        size = f"ptrtoint (ptr getelementptr ({kind}, ptr null, i32 1) to i64)"
        return f"  call void @xlate_use_shared(ptr {variable}, i64 {size}, ptr @xlate.user.{index})"

    def _with_positions(self, lines: list[str], is_device_code: bool) -> Iterator[str]:
        local_variables = {f"ptr {name}" for name in _LOCAL_VARIABLE.findall("\n".join(lines))}
        polls = {
            index: poll
            for index, line in enumerate(lines)
            if is_device_code and (poll := _poll_before(line, local_variables))
        }
        meetings = {*polls, *(i for i, line in enumerate(lines) if self._meets(line))}
        loops = {
            start: end
            for start, end in _loops(lines).items()
            if any(start < index < end for index in meetings)
        }
        headers = {lines[start].partition(":")[0]: start for start in loops}
        # Sites are numbered in source order, and a loop comes before all that it contains.
        sites = {i: self._new_site(_instruction(lines, i)) for i in sorted({*loops, *meetings})}

        def depth_at(index: int) -> int:
            return sum(start < index <= end for start, end in loops.items())

        yield lines[0]
        yield "  %xlate.base = load ptr, ptr @xlate_position_end"
        for index, line in enumerate(lines[1:], 1):
            for target in _branch_targets(lines, index):
                if (start := headers.get(target)) is None:
                    continue
                if index < start:
                    yield from self._begin_step(depth_at(start), sites[start])
                else:
                    yield from self._count_iteration(depth_at(start))
            if index in meetings:
                yield from self._begin_step(depth_at(index), sites[index])
                end, finding_end = self._field(depth_at(index) + 1, 0)
                yield from (finding_end, f"  store ptr {end}, ptr @xlate_position_end")
            if index in polls:
                yield polls[index]
            if line.startswith("  ret "):
                yield "  store ptr %xlate.base, ptr @xlate_position_end"
            yield line

    def _meets(self, line: str) -> bool:
        call = _CALL.match(line)
        return bool(call and (call[1][0] == "%" or call[1] in self._program.leads_to_meeting))

    def _new_site(self, instruction: str) -> str:
        file, line = self._module.location(instruction) or ("", 0)
        is_user_code = bool(line) and self._program.is_user_code(file)
        name = f"@xlate.file.{self._files.setdefault(file, len(self._files))}"
        self._sites.append(f"{_SITE} {{ ptr {name}, i32 {line}, i32 {int(is_user_code)} }}")
        return f"getelementptr ({_SITE}, ptr @xlate.sites, i64 {len(self._sites) - 1})"

    def _field(self, depth: int, field: int) -> tuple[str, str]:
        """A name for a field of this function's step at `depth`, and the line that defines it."""
        self._temporaries += 1
        name = f"%xlate.{self._temporaries}"
        return name, f"  {name} = getelementptr {_STEP}, ptr %xlate.base, i64 {depth}, i32 {field}"

    def _begin_step(self, depth: int, site: str) -> Iterator[str]:
        for field, value in enumerate((f"ptr {site}", "i64 0")):
            name, definition = self._field(depth, field)
            yield from (definition, f"  store {value}, ptr {name}")

    def _count_iteration(self, depth: int) -> Iterator[str]:
        name, definition = self._field(depth, 1)
        yield definition
        yield f"  {name}.old = load i64, ptr {name}"
        yield f"  {name}.new = add i64 {name}.old, 1"
        yield f"  store i64 {name}.new, ptr {name}"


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
            return f"  call void {_MEETING_PREFIX}{call.format(access[1])}"
    return None


def _instruction(lines: list[str], index: int) -> str:
    """A switch or an invoke goes on over several lines."""
    end = index + 1
    while end < len(lines) and lines[end].startswith("    "):
        end += 1
    return " ".join(lines[index:end])


def _branch_targets(lines: list[str], index: int) -> list[str]:
    if not lines[index].startswith(("  br ", "  switch ")):
        return []
    return list(dict.fromkeys(_BRANCH_TARGET.findall(_instruction(lines, index))))


def _loops(lines: list[str]) -> dict[int, int]:
    """For the first line of each loop, the last branch back to it. The ranges nest."""
    labels: dict[str, int] = {}
    loops: dict[int, int] = {}
    for index, line in enumerate(lines):
        if label := _LABEL.match(line):
            labels[label[1]] = index
        for target in _branch_targets(lines, index):
            if target in labels:
                loops[labels[target]] = index
    # `continue` and `goto` can branch back from inside a later loop.
    for start in sorted(loops, reverse=True):
        loops[start] = max(end for inner, end in loops.items() if start <= inner <= loops[start])
    return loops
