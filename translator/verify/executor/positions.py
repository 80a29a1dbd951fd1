"""Makes device code keep track of where each thread is, so the runtime knows which lanes meet.

A position is the chain of calls and loop iterations from the kernel down (see runtime/block.h).
Return addresses cannot stand in for it: they do not count iterations, and the host's optimiser
merges and duplicates calls. So the position is written as data, before each call that may lead to
a barrier, a lane operation or a poll.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterator

from translator.verify.executor.control_flow import Block, blocks_in_order
from translator.verify.executor.llvm_ir import SYMBOL, Module, Place, string_constant

MEETING_PREFIX = "@xlate_meet_"
INDIRECT_CALL = re.compile(
    r"^  (?:%\S+ = )?(?:tail )?(?:call|invoke) [^@\n]*%[\w.]+\(", re.MULTILINE
)
_CALL = re.compile(rf"  (?:%\S+ = )?(?:tail )?(?:call|invoke) [^@]*?({SYMBOL}|%[\w.]+)\(")
_SITE, _STEP = "{ ptr, i32, i32 }", "{ ptr, i64 }"


class Positions:
    """Instruments the functions of one module. A site is the innermost line of the user's."""

    def __init__(
        self, module: Module, meeting: Container[str], is_user_code: Callable[[str], bool]
    ) -> None:
        """`meeting` has the functions that lead to a meeting."""
        self._module = module
        self._meeting = meeting
        self._is_user_code = is_user_code
        self._sites: list[str] = []
        self._files: dict[str, int] = {}
        self._temporaries = 0

    def tracked(self, lines: list[str]) -> list[str]:
        """The body of a function that leads to a meeting."""
        blocks = blocks_in_order(lines)
        before: dict[int, list[str]] = defaultdict(list)
        loop_sites: dict[Block, str] = {}
        # Sites are numbered in the order of the blocks, and a loop comes before what it contains.
        for block in blocks:
            for index in (i for i in range(block.start, block.end) if self._meets(lines[i])):
                instruction = " ".join(lines[index : index + 1 + ("invoke " in lines[index])])
                for loop in (each for each in block.loops if each not in loop_sites):
                    loop_sites[loop] = self._new_site(instruction)
                steps = [(loop_sites[loop], _counter(loop)) for loop in block.loops]
                before[index] += self._record([*steps, (self._new_site(instruction), None)])
        for block in blocks:
            before[block.branch] += _clear_counters(block, loop_sites)
        for loop in loop_sites:
            inside = range(loop.start + 1, loop.end)
            start = next(index for index in inside if " = phi " not in lines[index])
            before[start][:0] = self._count_iteration(loop)
        first = int(not lines[0].startswith(" "))
        before[first][:0] = [
            *(f"  {_counter(loop)} = alloca i64" for loop in loop_sites),
            "  %xlate.base = load ptr, ptr @xlate_position_end",
        ]
        tracked: list[str] = []
        for index, line in enumerate(lines):
            tracked += before.get(index, ())
            if line.startswith("  ret "):
                tracked.append("  store ptr %xlate.base, ptr @xlate_position_end")
            tracked.append(line)
        return tracked

    def tables(self) -> Iterator[str]:
        """What the module needs once all its functions have been tracked."""
        yield "@xlate_position_end = external thread_local(initialexec) global ptr\n"
        sites = ", ".join(self._sites)
        yield f"@xlate.sites = private constant [{len(self._sites)} x {_SITE}] [{sites}]\n"
        for file, index in self._files.items():
            yield f"@xlate.file.{index} = private constant {string_constant(file)}\n"

    def name_of(self, file: str) -> str:
        """The constant that holds a file's name."""
        return f"@xlate.file.{self._files.setdefault(file, len(self._files))}"

    def _meets(self, line: str) -> bool:
        call = _CALL.match(line)
        return bool(call and (call[1][0] == "%" or call[1] in self._meeting))

    def _new_site(self, instruction: str) -> str:
        places = self._module.places(instruction)
        own = (each for each in places if each.line and self._is_user_code(each.file))
        file, line = next(own, Place("", 0))
        self._sites.append(
            f"{_SITE} {{ ptr {self.name_of(file)}, i32 {line}, i32 {int(line > 0)} }}"
        )
        return f"getelementptr ({_SITE}, ptr @xlate.sites, i64 {len(self._sites) - 1})"

    def _temporary(self) -> str:
        self._temporaries += 1
        return f"%xlate.{self._temporaries}"

    def _record(self, steps: list[tuple[str, str | None]]) -> Iterator[str]:
        """Each step is a site, and for a loop, the variable that counts its iterations."""
        for depth, (site, counter) in enumerate(steps):
            name = self._temporary()
            step = f"getelementptr {_STEP}, ptr %xlate.base, i64 {depth}"
            yield f"  {name}.site = {step}, i32 0"
            yield f"  {name}.iteration = {step}, i32 1"
            yield f"  store ptr {site}, ptr {name}.site"
            if counter:
                yield f"  {name} = load i64, ptr {counter}"
            yield f"  store i64 {name if counter else 0}, ptr {name}.iteration"
        end = self._temporary()
        yield f"  {end} = getelementptr {_STEP}, ptr %xlate.base, i64 {len(steps)}"
        yield f"  store ptr {end}, ptr @xlate_position_end"

    def _count_iteration(self, loop: Block) -> Iterator[str]:
        name = self._temporary()
        yield f"  {name} = load i64, ptr {_counter(loop)}"
        yield f"  {name}.next = add i64 {name}, 1"
        yield f"  store i64 {name}.next, ptr {_counter(loop)}"


def _clear_counters(block: Block, counted: Container[Block]) -> list[str]:
    """Those of the loops that the block may enter."""
    entered = (loop for each in block.successors for loop in each.loops if loop not in block.loops)
    return [f"  store i64 0, ptr {_counter(loop)}" for loop in entered if loop in counted]


def _counter(loop: Block) -> str:
    return f"%xlate.loop.{loop.start}"
