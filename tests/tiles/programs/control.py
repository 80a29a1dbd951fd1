"""Constants, variables and control flow, which Triton restricts more than cuTile does."""

import dataclasses
import enum

import cuda.tile as ct
import torch
from running import run, same


@dataclasses.dataclass(frozen=True)
class Settings:
    offset: int


class Mode(enum.Enum):
    DOUBLE = 1


SETTINGS = Settings(offset=3)
STORED = torch.float16


def widened(x, is_wide):
    if is_wide:
        return ct.cat((x, x), 0)
    return x


def shifted(x, by=1):
    return x + by * LATE


def apply_twice(function, x):
    return function(function(x))


def halvings(n):
    count = 0
    while n > 1:
        n //= 2
        count += 1
    return count


@ct.kernel
def constants(out, size: ct.Constant[int], dtype: ct.Constant, n):
    size = size * 2
    rows, columns = 2, size // 2
    shape = (rows, columns)
    x = ct.full(shape, SETTINGS.offset + Mode.DOUBLE.value, dtype).astype(STORED).reshape((size,))
    width = 1
    for _ in ct.static_iter(range(2)):
        width *= 2
    if size > 100:
        width = 1
    y = widened(ct.arange(width, dtype=dtype), size == 8)
    ct.store(out, 0, apply_twice(shifted, x + y) + LATE)
    debt = 3
    debt = debt - 10
    ct.static_assert(debt // 2 == -4)
    ct.store(out, 1, ct.full(size, 10 * halvings(size) + halvings(n), dtype))


LATE = 100
run(constants, out := torch.empty(16), 4, ct.float32, 1)
same(out, [304, 305, 306, 307] * 2 + [30] * 8)


@ct.kernel
def variables(a, out, n: int, steps: ct.Constant[int]):
    x = ct.load(a, 0, 4)
    total: ct.Tile = ct.zeros((), ct.float32)
    ct.store(out, 0, x)
    for i in range(n):
        x = ct.gather(a, ct.arange(4, dtype=ct.int32) // 2 + 2 * i) / 2  # a name that is reused
        total += ct.sum(x)
        steps += 1
    if n > 1:
        t = ct.arange(2, dtype=ct.int32)
        total += ct.sum(t)
    else:
        t = ct.arange(4, dtype=ct.float32)
        total += ct.sum(t)
    other = a if n == 2 else out
    last = ct.load(other, 3, ())
    for i in range(n + 1):
        if i and not i % 2:
            total += 100
    ct.store(out, 1, ct.full(4, total + 1000 * steps + last, ct.float32))


run(variables, torch.arange(4.0), out := torch.empty(8), 2, 5)
same(out, [0, 1, 2, 3] + [6 + 1 + 100 + 7000 + 3] * 4)


@ct.kernel
def jumps(out, stop):
    total = 0
    for i in range(6):
        if i == 1:
            continue
        j = 0
        while True:
            j += 1
            if j % 2 == 0:
                if j > 1:
                    continue
            elif j > i:
                break
            total += ct.add(
                j,  # an odd number
                0,
            )
        if i == stop:
            ct.store(out, 1, total)
            return
    ct.store(out, 0, total)


for stop, expected in ((3, [0, 5]), (9, [18, 0])):
    run(jumps, out := torch.zeros(2, dtype=torch.int32), stop)
    same(out, expected)


def make_scaler(factor):
    @ct.kernel
    def scaler(a):
        ct.store(a, 0, shifted(ct.load(a, 0, 2)) * factor)

    return scaler


run(make_scaler(3), out := torch.ones(2))
same(out, [303, 303])


def checked(a):
    ct.assert_(ct.load(a, 0, 2) > 0, "positive")


kernel = ct.kernel(checked, occupancy=2)
run(kernel, torch.ones(2))
try:
    run(ct.kernel(kernel._pyfunc), torch.zeros(2))
except ct.TileError:
    print("PASS")
