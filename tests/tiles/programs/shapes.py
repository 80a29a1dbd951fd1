"""Operations on tiles' shapes, reductions, and the ways to address an array."""

import math
import operator

import cuda.tile as ct
import numpy as np
import torch
from running import run, same


@ct.kernel
def rearrange(a, out, part):
    x = ct.load(a, (0, 0, 0), (2, 4, 8))
    ct.store(out, 0, ct.reshape(ct.permute(x, (-1, 0, 1)), (-1,)))
    ct.store(out, 1, x.transpose(0, -1).reshape(shape=(64,)))
    piece = ct.extract(x, index=(1, part, 1), shape=(1, 2, 4))
    ct.store(out, 2, ct.insert(x, (0, 0, part), piece).reshape((64,)))
    ct.store(out, 3, ct.broadcast_to(piece.reshape((8,)), (8, 8)).reshape((64,)))
    half = x.extract((1, 0, 0), (1, 4, 8))
    ct.store(out, 4, ct.cat((half, half), 1).reshape((64,)))
    corner = ct.extract(x, (1, 3, 7), shape=()) + x.extract((0, 0, 1), (1, 1, 1)).item()
    steps = ct.arange(64, dtype=np.float32, start=corner, step=-2)
    ct.store(out, 5, ct.expand_dims(steps, axis=0)[np.newaxis].reshape((64,)) + x.ndim + a.ndim)
    ct.store(out, 6, ct.bitcast(ct.bitcast(steps, ct.int32) ^ (-(2**31)), ct.float32))


x = torch.arange(64.0).reshape(2, 4, 8)
run(rearrange, x, out := torch.empty(7 * 64), 1)
inserted, steps = x.clone(), 64 - 2 * torch.arange(64)
inserted[:1, :2, 4:] = piece = x[1:, 2:, 4:]
parts = x.permute(2, 0, 1), x.transpose(0, 2), inserted, piece.reshape(8).repeat(8)
same(out, torch.cat([each.flatten() for each in (*parts, x[1], x[1], steps + 6, -steps)]))


@ct.kernel
def reductions(a, out):
    x = ct.load(a, (0, 0, 0), (2, 2, 4))
    ct.store(out, 0, ct.sum(x, axis=(0, -2)))
    ct.store(out, 1, ct.prod(x, -1, keepdims=True).reshape((4,)))
    ct.store(out, 2, ct.argmin(x, axis=2).reshape((4,)) + 10 * ct.argmax(x))
    ct.store(out, 3, ct.min(ct.cumprod(x, 2, reverse=True), (0, 1)))
    ct.store(out, 4, ct.reduce(x, -1, operator.add, 0).reshape((4,)))
    ct.store(out, 5, ct.max(ct.where(x == 9, math.nan, x), 2, propagate_nan=True).reshape((4,)))


x = torch.tensor([3.0, 1, 1, 2, 5, 9, 2, 9, 4, 4, 3, 3, 1, 2, 3, 0]).reshape(2, 2, 4)
run(reductions, x, out := torch.empty(24))
expected = x.sum((0, 1)), x.prod(2), x.argmin(2) + 50, x.flip(2).cumprod(2).flip(2).amin((0, 1))
largest = torch.tensor([3, math.nan, 4, 3])
same(out, torch.cat([each.flatten() for each in (*expected, x.sum(2), largest)]))


@ct.kernel
def addressing(a, rows, flags, out, swapped):
    chosen = ct.load(rows, 0, 2)
    picked = ct.load_advanced_indexing(
        a, (chosen, ct.Slice(3, 4)), padding_mode=ct.PaddingMode.POS_INF
    )
    ct.store_advanced_indexing(out, (ct.Slice(0, 2), ct.arange(4, dtype=ct.int32)), picked)
    at = ct.arange(4, dtype=ct.int64)
    fallback = at.astype(a.dtype) - 10
    row = ct.gather(a, (1, at), mask=ct.load(flags, 0, 4), padding_value=fallback)
    ct.scatter(out, (2, at), row, check_bounds=False)
    windows = a.tiled_view((1, 4), traversal_steps=(1, 2), padding_mode=ct.PaddingMode.NAN)
    out.tiled_view((1, 4)).store((3, 0), windows.load((2, 1)) + a.strides[0])
    old = ct.atomic_cas(swapped, at.astype(ct.int32) - 1, 5, 7)
    ct.scatter(out, (4, at), old)
    ct.store(flags, 0, ~ct.load(flags, 0, 4))


a, flags = torch.arange(15.0).reshape(3, 5), torch.tensor([True, False, True, False])
out, swapped = torch.empty(5, 4), torch.tensor([5, 6], dtype=torch.int32)
run(addressing, a, torch.tensor([2, 0]), flags, out, swapped)
inf = math.inf
rows = [[13, 14, inf, inf], [3, 4, inf, inf], [5, -9, 7, -7], [17, 18, 19, math.nan], [5, 5, 6, 5]]
same(out, rows)
assert (swapped.tolist(), flags.tolist()) == ([7, 6], [False, True, False, True])
print("PASS")
