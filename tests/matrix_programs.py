"""Puts the programs of matrix/programs/ together as one, since each compilation takes seconds."""

import re
from pathlib import Path

PROGRAMS = Path(__file__).parent / "matrix/programs"

# One of each way that a product can take, and for a dense type its longest and shortest shape.
INSTRUCTIONS = (
    "m16n8k16.row.col.f32.f16.f16.f32",
    "m16n8k8.row.col.f16.f16.f16.f16",
    "m16n8k16.row.col.f32.bf16.bf16.f32",
    "m16n8k4.row.col.f32.tf32.tf32.f32",
    "m16n8k8.row.col.f32.tf32.tf32.f32",
    "m8n8k4.row.col.f64.f64.f64.f64",
    "m16n8k16.row.col.f64.f64.f64.f64",
    "m16n8k32.row.col.f32.e4m3.e5m2.f32",
    "m8n8k16.row.col.s32.s8.s8.s32",
    "m16n8k32.row.col.satfinite.s32.s8.s8.s32",
    "m16n8k16.row.col.s32.u8.s8.s32",
    "m8n8k32.row.col.s32.u4.u4.s32",
    "m16n8k64.row.col.s32.s4.u4.s32",
    "m8n8k128.row.col.s32.b1.b1.s32.and.popc",
    "m16n8k256.row.col.s32.b1.b1.s32.xor.popc",
    "m8n8k4.row.col.f32.f16.f16.f32",
    "m8n8k4.col.row.f32.f16.f16.f16",
    "m8n8k4.row.row.f16.f16.f16.f16",
)
SPARSE_INSTRUCTIONS = (  # each with its selector
    ("m16n8k16.row.col.f16.f16.f16.f16", 3),
    ("m16n8k32.row.col.f32.bf16.bf16.f32", 1),
    ("m16n8k8.row.col.f32.tf32.tf32.f32", 2),
    ("m16n8k32.row.col.s32.s8.u8.s32", 1),
    ("m16n8k64.row.col.f32.e4m3.e4m3.f32", 0),
    ("m16n8k128.row.col.s32.s4.s4.s32", 0),
)


def _product(number, form, selector=-1):
    """A kernel for the instruction, and the statement that checks it."""
    m, k = map(int, re.match(r"m(\d+)n8k(\d+)", form).groups())
    types = re.findall(r"\.([a-z]+\d\w*)", form)
    sums = 8 if form.startswith("m8n8k4.") and types[1] == "f16" else m // 4
    left = (4 if sums == 8 else m * k // 32) // (1 if selector < 0 else 2)
    counts = sums, left, 4 if sums == 8 else k // 4, sums
    lists, operands = [], []
    for name, kind, count in zip("dabc", types, counts, strict=True):
        bits = 8 if kind[0] == "e" else int(re.sub(r"\D", "", kind))
        letter = {"f32": "f", "f64": "d"}.get(kind, "r")
        registers = range(count * min(bits, 32) // 32)
        lists.append("{" + ", ".join(f"%{sum(map(len, operands)) + r}" for r in registers) + "}")
        mark = "=" * (name == "d")
        operands.append([f'"{mark}{letter}"(own.{name}.{letter}[{r}])' for r in registers])
    name = f"mma{'.sp' * (selector >= 0)}.sync.aligned.{form}"
    if selector >= 0:
        lists += [f"%{sum(map(len, operands))}", str(selector)]
        operands.append(['"r"(own.e)'])
    inputs = ", ".join(each for listed in operands[1:] for each in listed)
    kernel = f"""
__global__ void product{number}(Lane *lanes) {{
  Lane &own = lanes[threadIdx.x];
  if (threadIdx.x / 32 != IDLE)
    asm volatile("{name} {", ".join(lists)};" : {", ".join(operands[0])} : {inputs});
}}
"""
    quoted = ", ".join(f'"{each}"' for each in types)
    launch = f"[](Lane *lanes) {{ product{number}<<<1, THREADS>>>(lanes); }}"
    return kernel, f'  check({{"{name}", {m}, {k}, {quoted}, {selector}}}, {launch});\n'


def _products():
    forms = [*((each,) for each in INSTRUCTIONS), *SPARSE_INSTRUCTIONS]
    kernels, checks = zip(*(_product(n, *each) for n, each in enumerate(forms)), strict=True)
    return (
        f'#include "mma_reference.h"\n\nnamespace products {{\n{"".join(kernels)}\n'
        f"void check_all() {{\n{''.join(checks)}}}\n}}\n"
    )


def whole_program():
    """The files of a project that prints PASS."""
    files = {path.name: path.read_bytes() for path in sorted(PROGRAMS.iterdir())}
    files["products.cu"] = _products().encode()
    parts = [name for name in files if name.endswith(".cu")]
    includes = "".join(f'#include "{name}"\n' for name in parts)
    calls = "".join(f"  {name.removesuffix('.cu')}::check_all();\n" for name in parts)
    return files | {"main.cu": f"{includes}\nint main() {{\n{calls}  return verdict();\n}}\n"}
