"""The layouts of MFMA and WMMA, against AMD's matrix instruction calculator.

Each register gets small whole numbers that depend on its lane and place. matrix_instructions.tsv
has the checksum of the result that follows from the layouts which the calculator prints. The
calculator does not know gfx950, so those rows extend the rule of the older shapes.
"""

import csv
import struct
import zlib
from itertools import groupby
from pathlib import Path

import pytest
from executing import build_hip, run_at

with Path(__file__).with_name("matrix_instructions.tsv").open() as table:
    ROWS = list(csv.DictReader(table, delimiter="\t"))
TARGETS = {key: list(rows) for key, rows in groupby(ROWS, lambda row: (row["gpu"], row["lanes"]))}
BITS = {
    "f64": 64,
    "f32": 32,
    "i32": 32,
    "f16": 16,
    "bf16": 16,
    "i8": 8,
    "fp8": 8,
    "bf8": 8,
    "i4": 4,
}
SLOT = 128  # bytes for one operand of one lane

PROGRAM = """
#include <hip/hip_runtime.h>
#include <stdio.h>
template <class Element, int Count> using Vector = Element __attribute__((ext_vector_type(Count)));
__managed__ struct alignas(%(slot)d) { char bytes[%(slot)d]; } slots[%(rows)d][3][%(lanes)s];
#define OPERAND(...) *(__VA_ARGS__ *)slots[row][operand++][threadIdx.x].bytes
__global__ void multiply() {
#ifdef __HIP_DEVICE_COMPILE__
%(calls)s
#endif
}
int main() {
  fread(slots, sizeof slots, 1, stdin);
  multiply<<<1, %(lanes)s>>>();
  fwrite(slots, sizeof slots, 1, stdout);
}
"""
CALL = """{{
  int row = {number}, operand = 0;
  auto &a = OPERAND({input_type}); auto &b = OPERAND({input_type}); auto &c = OPERAND({sum_type});
  c = __builtin_amdgcn_{call};
}}"""


def value_at(row, operand, lane, index):
    """On gfx11, each group of 16 lanes must hold the same A and B."""
    lane %= 16 if row["gpu"] == "gfx1100" and operand < 2 else 64
    return zlib.crc32(bytes([operand, lane, index])) % 7 - 3


def encoded(value, kind, gpu):
    if kind[0] == "i":
        return value % (1 << BITS[kind])
    if kind in ("fp8", "bf8"):
        fraction, bias = (3, 7) if kind == "fp8" else (2, 15)
        exponent = bias + (gpu == "gfx942") + (abs(value) > 1)
        return value and (value < 0) << 7 | exponent << fraction | (abs(value) == 3) << fraction - 1
    packed = struct.pack({"f64": "<d", "f16": "<e"}.get(kind, "<f"), value)
    return int.from_bytes(packed[-BITS[kind] // 8 :], "little")


def registers(row, operand, lane):
    kind = row[("a", "b", "sum")[operand]]
    values = (
        value_at(row, operand, lane, index) for index in range(8 * SLOT // max(BITS[kind], 8))
    )
    codes = (encoded(value, kind, row["gpu"]) for value in values)
    return sum(code << index * BITS[kind] for index, code in enumerate(codes)).to_bytes(
        SLOT, "little"
    )


def checksum(row, slots):
    """Of the sums that the instruction defines, lane by lane."""
    kind, places = row["sum"], range(*map(int, row["defined"].split(":")))
    size = BITS[kind] // 8
    codes = (slot[size * place : size * (place + 1)] for slot in slots for place in places)
    letter = {"f64": "d", "f16": "e", "i32": "i"}.get(kind, "f")
    values = [
        struct.unpack(letter, code.rjust(struct.calcsize(letter), b"\0"))[0] for code in codes
    ]
    return f"{zlib.crc32(repr([int(value) for value in values]).encode()):08x}"


@pytest.mark.parametrize(("gpu", "lanes"), TARGETS)
def test_results_follow_amds_layouts(hipcc, tmp_path, gpu, lanes):
    rows, width = TARGETS[gpu, lanes], int(lanes)
    calls = "\n".join(CALL.format(number=number, **row) for number, row in enumerate(rows))
    fields = {"slot": SLOT, "rows": len(rows), "lanes": lanes, "calls": calls}
    (tmp_path / "a.hip").write_text(PROGRAM % fields)
    flags = ["-mwavefrontsize64"] * (width == 64)
    program = build_hip(hipcc, tmp_path, ["a.hip"], tmp_path / "a", *flags, gpus=[gpu])
    given = (registers(row, n, lane) for row in rows for n in range(3) for lane in range(width))

    done = run_at(gpu, program, input=b"".join(given), text=False)

    assert done.returncode == 0, done.stderr
    slots = [done.stdout[start : start + SLOT] for start in range(0, len(done.stdout), SLOT)]
    sums = (slots[(3 * number + 2) * width :][:width] for number in range(len(rows)))
    found = {row["call"]: checksum(row, each) for row, each in zip(rows, sums, strict=True)}
    assert found == {row["call"]: row["checksum"] for row in rows}
