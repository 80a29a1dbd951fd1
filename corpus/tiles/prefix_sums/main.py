"""Scans along the rows of CuPy arrays: sums, and a linear recurrence."""

import cuda.tile as ct
import cupy as cp
import numpy as np


def then(first_factor, first_offset, factor, offset):
    return first_factor * factor, first_offset * factor + offset


@ct.kernel
def scans(x, decay, sums, filtered, peaks, width: ct.Constant[int]):
    row = ct.bid(0)
    carried = ct.zeros((1, 1), np.float32)
    for j in range(ct.num_tiles(x, 1, (1, width))):
        part = ct.load(x, (row, j), (1, width), padding_mode=ct.PaddingMode.ZERO)
        running = carried + ct.cumsum(part, axis=1)
        ct.store(sums, (row, j), running)
        carried = ct.extract(running, (0, width - 1), (1, 1))

    first = ct.load(x, (row, 0), (1, width))
    _, response = ct.scan((ct.full((1, 1), decay, np.float32), first), 1, then, (1.0, 0.0))
    ct.store(filtered, (row, 0), response)
    ct.store(peaks, row, ct.reduce(first, 1, lambda a, b: max(abs(a), abs(b)), 0.0))


def main():
    data = np.random.default_rng(7).standard_normal((3, 21)).astype(np.float32)
    x, sums = cp.asarray(data), cp.zeros((3, 21), cp.float32)
    filtered, peaks = cp.zeros((3, 8), cp.float32), cp.zeros(3, cp.float32)
    ct.launch(cp.cuda.get_current_stream(), (3,), scans, (x, 0.5, sums, filtered, peaks, 8))
    expected = data[:, :8].copy()
    for column in range(1, 8):
        expected[:, column] += 0.5 * expected[:, column - 1]
    np.testing.assert_allclose(cp.asnumpy(sums), data.cumsum(1), atol=1e-5)
    np.testing.assert_allclose(filtered.get(), expected, atol=1e-6)
    np.testing.assert_array_equal(peaks.get(), np.abs(data[:, :8]).max(1))
    print("PASS")


if __name__ == "__main__":
    main()
