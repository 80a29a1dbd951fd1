"""Runs a program, and says what it cost."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from translator.verify.setup.debian import other_suites
from translator.verify.setup.installing import install_once
from translator.verify.toolchains import cache_folder

# The peak of a new process starts at its parent's size, so a small one stands between.
_MEASURING = """
import os, sys, time
started = time.perf_counter()
_, status, used = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
with open(sys.argv[1], "w") as file:
    print(time.perf_counter() - started, used.ru_utime + used.ru_stime, used.ru_maxrss, file=file)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class FailedError(Exception):
    """A program did not do the work, so its time means nothing."""


class Cost(NamedTuple):
    wall: float  # seconds
    cpu: float  # of all its processes
    memory: float  # MB, the peak of its largest process


def measure(
    command: Sequence[str | Path],
    folder: Path,
    environment: Mapping[str, str] = os.environ,
    *,
    statuses: Iterable[int] = (0,),
) -> Cost:
    with tempfile.NamedTemporaryFile("r") as figures, tempfile.TemporaryFile() as output:
        words = [sys.executable, "-S", "-c", _MEASURING, figures.name, *command]
        status = subprocess.call(words, cwd=folder, env=environment, stdout=output, stderr=output)
        output.seek(0)
        said = output.read().decode(errors="replace")
        if status not in statuses or "Traceback (most" in said or "[internal-error]" in said:
            raise FailedError(f"{' '.join(map(str, command[:5]))} failed:\n{said[-2000:]}")
        wall, cpu, peak = map(float, figures.read().split())
    return Cost(wall, cpu, peak / (2**20 if sys.platform == "darwin" else 2**10))


def median(costs: Iterable[Cost]) -> Cost:
    ordered = sorted(costs)
    return ordered[len(ordered) // 2]


def find_peer() -> Path:
    if on_path := shutil.which("hipify-perl"):
        return Path(on_path)
    prefix = cache_folder() / "hipify-perl"

    def install(into: Path) -> None:
        with other_suites("forky") as archive:
            archive.unpack(["hipify-perl"], into)

    install_once(prefix, install)
    return prefix / "usr/bin/hipify-perl"


def time_rechecks(path: Path, text: str, count: int) -> list[Cost]:
    """What the server does after a keystroke, once its delay is over. The first is left out."""
    from translator.configuration import Configuration
    from translator.server.documents import Document
    from translator.server.session import Session

    session = Session(lambda _: Configuration())
    costs = []
    for version in range(count + 1):
        typed = f"{text}\nint typed{version};\n"
        document = Document(path.as_uri(), "cuda", version, typed, "utf-16")
        session.documents[document.uri] = document
        wall, cpu = time.perf_counter(), time.process_time()
        session.diagnostics(document)
        costs.append(Cost(time.perf_counter() - wall, time.process_time() - cpu, 0))
    return costs[1:]
