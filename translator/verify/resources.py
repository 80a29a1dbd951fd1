"""What each kernel takes of an AMD GPU, as the compiler says, and the warnings that follow."""

import re
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from translator.core.findings import Category, Code, Finding, Severity
from translator.rules.hip.gpus import isa_version
from translator.verify.diagnostics import Place
from translator.verify.processes import run_tool
from translator.verify.workspace import Workspace

REGISTER_SPILLS = Code(
    "register-spills",
    Severity.WARNING,
    "A kernel keeps values in memory for lack of registers.",
    Category.PERFORMANCE,
)
LOW_OCCUPANCY = Code(
    "low-occupancy",
    Severity.WARNING,
    "Only one or two waves of a kernel fit on a SIMD.",
    Category.PERFORMANCE,
)

REMARKS_FLAG = "-Rpass-analysis=kernel-resource-usage"
# Several threads would mix up their remarks.
ORDERLY_LINK = ("-Xoffload-linker", "--lto-partitions=1")

_ENOUGH_WAVES = 3
# With relocatable device code the linker makes these remarks, and leaves out the word.
_REMARK = re.compile(
    r"^(?:remark: )?(?P<path>[^:\n]+):(?P<line>\d+):\d+:(?: remark:)? +"
    r"(?P<key>Function Name|\w+GPRs(?: Spill)?|ScratchSize|Occupancy|LDS Size)[^:\n]*: "
    r"(?P<value>\S+)",
    re.MULTILINE,
)


class Usage(NamedTuple):
    """Registers and scratch are those of one thread, and shared memory that of a block."""

    vector_registers: int
    accumulators: int
    scalar_registers: int
    vector_spills: int
    scalar_spills: int
    scratch_bytes: int
    shared_bytes: int
    waves: int  # that fit on a SIMD at once


_KEYS = (
    *("VGPRs", "AGPRs", "SGPRs", "VGPRs Spill", "SGPRs Spill"),
    *("ScratchSize", "LDS Size", "Occupancy"),
)


class Kernel(NamedTuple):
    path: str
    line: int  # in the original
    name: str
    arch: str
    usage: Usage

    @property
    def is_slow(self) -> bool:
        return self.usage.vector_spills > 0 or self.usage.waves < _ENOUGH_WAVES


def kernels_in(workspace: Workspace, log: str, archs: Iterable[str], folder: Path) -> list[Kernel]:
    """The project's own kernels, from the log of a compiler that ran in `folder`."""
    # The remarks name no GPU. clang takes the GPUs in the order of their names.
    passes = sorted(set(archs))
    places, usages = {}, defaultdict(list)
    for symbol, place, usage in _remarks(log):
        # A linker's paths lack the start that they share with the compiler's folder.
        paths = (each / place.path for each in (folder, *folder.parents))
        places[symbol] = place._replace(path=str(next(filter(Path.exists, paths), place.path)))
        usages[symbol].append(usage)
    own = {
        symbol: workspace.original_place(in_tree)
        for symbol, place in places.items()
        if len(usages[symbol]) == len(passes) and (in_tree := workspace.own_place(place))
    }
    return [
        Kernel(place.path, place.line, name, arch, usage)
        for (symbol, place), name in zip(own.items(), _demangled(list(own)), strict=True)
        for arch, usage in zip(passes, usages[symbol], strict=True)
    ]


def _remarks(log: str) -> Iterator[tuple[str, Place, Usage]]:
    values: dict[str, str] = {}
    for remark in _REMARK.finditer(log):
        key = remark["key"].removeprefix("Total")
        if key == "Function Name":
            values = {"AGPRs": "0"}  # not every GPU has them
        values[key] = remark["value"]
        # Only a kernel has this last line. One that calls through a pointer has formulas instead.
        if key == "LDS Size" and all(values.get(each, "").isdecimal() for each in _KEYS):
            usage = Usage(*(int(values[each]) for each in _KEYS))
            yield values["Function Name"], Place(remark["path"], int(remark["line"])), usage


def _demangled(symbols: list[str]) -> list[str]:
    tool = shutil.which("c++filt") or shutil.which("llvm-cxxfilt")
    names = run_tool([tool, "-p", *symbols]).stdout.splitlines() if tool and symbols else []
    if len(names) != len(symbols):
        return symbols
    return [name.replace("(anonymous namespace)::", "") for name in names]


def speed_findings(workspace: Workspace, kernels: Sequence[Kernel]) -> Iterator[Finding]:
    """One of each kind for a line, about the worst of its instances and GPUs."""
    by_place = defaultdict(list)
    for kernel in kernels:
        by_place[Place(kernel.path, kernel.line)].append(kernel)
    for place, instances in by_place.items():
        spilling = max(instances, key=lambda each: each.usage.vector_spills)
        if spilling.usage.vector_spills:
            yield workspace.original_finding(REGISTER_SPILLS, place, _spill_advice(spilling))
        emptiest = min(instances, key=lambda each: each.usage.waves)
        if emptiest.usage.waves < _ENOUGH_WAVES:
            yield workspace.original_finding(LOW_OCCUPANCY, place, _occupancy_advice(emptiest))


def _spill_advice(kernel: Kernel) -> str:
    usage = kernel.usage
    return (
        f"On {kernel.arch}, `{kernel.name}` spills {usage.vector_spills} vector registers to "
        f"memory ({usage.scratch_bytes} bytes for each thread). State its block size with "
        "`__launch_bounds__(threads)`, since the compiler otherwise leaves room for 1024 threads. "
        "If it still spills, give each thread a smaller tile, or unroll less."
    )


def _occupancy_advice(kernel: Kernel) -> str:
    usage = kernel.usage
    waves = "one wave fits" if usage.waves == 1 else f"{usage.waves} waves fit"
    start = f"On {kernel.arch}, only {waves} on a SIMD, too few to hide the wait for memory:"
    registers, most = _registers_and_limit(kernel)
    if registers <= most:
        return (
            f"{start} `{kernel.name}` takes {usage.shared_bytes} bytes of shared memory for each "
            "block. Use smaller tiles, or share them among more threads."
        )
    return (
        f"{start} `{kernel.name}` takes {registers} vector registers, and one more wave fits at "
        f"{most}. Give each thread a smaller tile, unroll less, or try "
        f"`__launch_bounds__(threads, {usage.waves + 1})` and check that nothing spills."
    )


def _registers_and_limit(kernel: Kernel) -> tuple[int, int]:
    """The vector registers that count, and the most that would leave room for one more wave."""
    usage, (major, minor) = kernel.usage, isa_version(kernel.arch)
    if major > 9:  # RDNA has room for four waves however many they take
        return usage.vector_registers, 256
    # From gfx90a on, the accumulators come out of the same file, which is twice as large.
    if minor > 0 or kernel.arch.startswith("gfx90a"):
        return usage.vector_registers + usage.accumulators, 512 // (usage.waves + 1) // 8 * 8
    return max(usage.vector_registers, usage.accumulators), 256 // (usage.waves + 1) // 4 * 4
