"""The steps that clang plans for a command line, which `-###` prints."""

import os
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

GPU_TRIPLE = "amdgcn-amd-amdhsa"

_WORD = re.compile(r' "((?:[^"\\]|\\.)*)"', re.DOTALL)
_JOB = re.compile(rf"^(?:{_WORD.pattern})+$", re.MULTILINE)
_EMBEDDING = re.compile(r"^# +HIP Object Generator\n.*?\.note\.GNU-stack.*?\n", re.M | re.DOTALL)
# The older driver has a step of its own for each GPU's code object, on every version of clang.
_PLAIN_STEPS = (
    "--start-no-unused-arguments",
    "--no-offload-new-driver",
    "-fhip-dump-offload-linker-script",
    "--end-no-unused-arguments",
)


class Job(NamedTuple):
    words: Sequence[str]

    def value_of(self, option: str) -> str:
        return self.words[self.words.index(option) + 1] if option in self.words else ""

    def without(self, *switches: str) -> "Job":
        return Job([word for word in self.words if word not in switches])

    @property
    def program(self) -> Path:
        return Path(self.words[0])

    @property
    def output(self) -> str:
        return self.value_of("-o")

    @property
    def compiles_for_gpu(self) -> bool:
        makes_code = "-emit-obj" in self.words or "-emit-llvm-bc" in self.words
        return "-cc1" in self.words and self.value_of("-triple") == GPU_TRIPLE and makes_code

    @property
    def links_for_gpu(self) -> bool:
        return "elf64_amdgpu" in self.words

    @property
    def links_for_host(self) -> bool:
        is_linker = bool(re.search(r"(?:^|-)(?:ld|lld|mold)(?:[.-]|$)", self.program.name))
        return is_linker and not self.links_for_gpu and "-r" not in self.words

    @property
    def gpu(self) -> str:
        named = (word for word in self.words if word.startswith("-plugin-opt=mcpu="))
        return self.value_of("-target-cpu") or next(named, "").rpartition("=")[2]


class Plan(NamedTuple):
    jobs: list[Job]  # none if the driver refuses the command
    log: str


def plan_of(command: Sequence[str], temporary_folder: Path) -> Plan:
    words = [word for word in command if not word.lstrip("-").startswith("save-temps")]
    variables = {**os.environ, "HIP_PLATFORM": "amd", "TMPDIR": str(temporary_folder)}
    done = subprocess.run(
        [*words, *_PLAIN_STEPS, "-###"], env=variables, capture_output=True, check=False
    )
    log = os.fsdecode(done.stderr)
    if done.returncode or re.search(r"^\S+: error: ", log, re.MULTILINE):
        return Plan([], log)
    lines = (_WORD.findall(line[0]) for line in _JOB.finditer(log))
    jobs = [Job([re.sub(r"\\(.)", r"\1", word) for word in line]) for line in lines]
    # Relocatable device code is embedded by assembly that the driver itself would have written.
    inputs = (word for job in jobs for word in job.words if word.endswith(".mcin"))
    for path, assembly in zip(inputs, _EMBEDDING.findall(log), strict=False):
        Path(path).write_bytes(os.fsencode(assembly))
    return Plan(jobs, log)


def environment_of(clang: Path) -> dict[str, str]:
    """An LLVM that was unpacked from Debian's packages has some of its libraries further up."""
    folders = [str(each.parent) for each in clang.parent.glob("../../*-linux-gnu/libLLVM*")][:1]
    folders += filter(None, [os.environ.get("LD_LIBRARY_PATH")])
    return {**os.environ, **({"LD_LIBRARY_PATH": os.pathsep.join(folders)} if folders else {})}
