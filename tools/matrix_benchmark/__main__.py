"""Prints the tensor cores' table of docs/results.md. It needs `hipcc`, and no GPU."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.matrix_benchmark.cycles import KINDS, Estimate, estimate

KERNELS = Path(__file__).parent / "kernels"
# Each translated kernel, and the one written by hand that does the same work in a wavefront's loop.
PEERS = {"wmma_gemm": "gemm_by_hand", "mma_gemm": "gemm_by_hand", "attention": "attention_by_hand"}


def estimates(hipcc: str, folder: Path) -> dict[str, Estimate]:
    convert = ["convert", str(KERNELS), "--to", "hip", "-o", str(folder)]
    subprocess.run([sys.executable, "-m", "translator", *convert], check=True, capture_output=True)
    flags = ["--offload-arch=gfx942", "--cuda-device-only", "-O3", "-std=c++17", "-S", "-o", "-"]
    assembly = "".join(
        subprocess.check_output([hipcc, *flags, "-I.", "@xlate/flags", each], cwd=folder, text=True)
        for each in ("for_nvidia.cu", "by_hand.hip")
    )
    return {name: estimate(assembly, name) for pair in PEERS.items() for name in pair}


def table(found: dict[str, Estimate]) -> str:
    heads = [
        "Kernel",
        *(kind.capitalize() for kind in KINDS),
        "Cycles",
        "Ratio",
        "Registers",
        "Spills",
    ]
    rows = [heads, ["---"] * len(heads)]
    for name, each in found.items():
        kinds = (f"{each.instructions[kind]} ({each.cycles[kind]})" for kind in KINDS)
        ratio = f"{each.total / found[PEERS[name]].total:.2f}" if name in PEERS else ""
        figures = (each.total, ratio, each.registers, each.scratch_bytes)
        rows.append([f"`{name}`", *kinds, *map(str, figures)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    hipcc = shutil.which("hipcc") or sys.exit("hipcc is not on PATH. Run `xlate setup hip`.")
    with tempfile.TemporaryDirectory() as folder:
        print(table(estimates(hipcc, Path(folder) / "out")))


if __name__ == "__main__":
    main()
