"""Finds the machine's GPUs, by asking the vendors' own tools."""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from translator.core.errors import XlateError
from translator.verify.processes import run_tool
from translator.verify.toolchains import Toolchain

_PROBE_TIME_LIMIT = 30.0


class Gpu(NamedTuple):
    name: str
    arch: str
    wave: int
    selector: tuple[str, str]  # the environment variable and value that make it device 0

    @property
    def title(self) -> str:
        return f"{self.name} ({self.arch}, {self.wave} lanes)"


def find_gpus(dialect: str, toolchain: Toolchain | None) -> list[Gpu]:
    return _amd_gpus(toolchain) if dialect == "hip" else _nvidia_gpus(toolchain)


def suitable_gpu(gpus: Sequence[Gpu], wave: int | None, archs: Sequence[str]) -> Gpu | None:
    """The first GPU that has the width asked for, and that the code is compiled for."""
    processors = {arch.partition(":")[0].rstrip("af" * arch.startswith("sm_")) for arch in archs}
    fitting = (gpu for gpu in gpus if wave in (None, gpu.wave))
    return next((gpu for gpu in fitting if not processors or gpu.arch in processors), None)


def ask_tool(
    tool: str,
    toolchain: Toolchain | None,
    *arguments: str,
    environment: Mapping[str, str] | None = None,
) -> str:
    """Without a driver these tools fail, which only means that there is no GPU."""
    home = toolchain.compiler.parent if toolchain else None
    beside = [home, home.parent / "bin"] if home else []
    found = (shutil.which(tool, path=folder) for folder in (*beside, None))
    if not (path := next(filter(None, found), None)):
        return ""
    try:
        done = run_tool([path, *arguments], None, environment, _PROBE_TIME_LIMIT)
    except XlateError:
        return ""
    return "" if done.status else done.stdout


def _visible(variable: str, gpus: list[tuple[str, str, int, str]]) -> list[Gpu]:
    """Each GPU comes with its name, architecture, width and unique id.

    The vendors' tools list every GPU, including those that the user's environment hides.
    """
    by_index = {str(index): gpu for index, gpu in enumerate(gpus)}
    order = list(by_index)
    if (chosen := os.environ.get(variable)) is not None:
        order = [each.strip() for each in chosen.split(",") if each.strip()]
    visible = []
    for position, key in enumerate(order):
        by_id = (gpu for gpu in gpus if key.startswith("GPU-") and gpu[3].startswith(key))
        if not (gpu := by_index.get(key) or next(by_id, None)):
            break
        # The others stay visible, for a program that uses several.
        reordered = ",".join([key, *order[:position], *order[position + 1 :]])
        visible.append(Gpu(*gpu[:3], (variable, reordered)))
    return visible


def _amd_gpus(toolchain: Toolchain | None) -> list[Gpu]:
    gpus = []
    for agent in re.split(r"^Agent \d+", ask_tool("rocminfo", toolchain), flags=re.MULTILINE)[1:]:
        # The first `Name` is the agent's; later ones belong to its instruction sets.
        fields = dict(reversed(re.findall(r"^ *([\w ]+): +(\S.*?) *$", agent, re.MULTILINE)))
        wave = re.match(r"\d+", fields.get("Wavefront Size", ""))
        if fields.get("Device Type") == "GPU" and wave and "Name" in fields:
            name = fields.get("Marketing Name", "AMD GPU")
            gpus.append((name, fields["Name"], int(wave[0]), fields.get("Uuid", "")))
    return _visible("HIP_VISIBLE_DEVICES", gpus)


def _nvidia_gpus(toolchain: Toolchain | None) -> list[Gpu]:
    query = ["--query-gpu=name,compute_cap,uuid", "--format=csv,noheader"]
    rows = re.findall(
        r"^(.+), *(\d+)\.(\d+), *(\S+)", ask_tool("nvidia-smi", toolchain, *query), re.MULTILINE
    )
    gpus = [(name, f"sm_{major}{minor}", 32, uuid) for name, major, minor, uuid in rows]
    return _visible("CUDA_VISIBLE_DEVICES", gpus)
