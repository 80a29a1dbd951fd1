"""Counts values with atomics, and adds their weights under a lock."""

import torch
from cuda.tile import (
    Constant,
    MemoryOrder,
    PaddingMode,
    arange,
    atomic_add,
    atomic_cas,
    atomic_max,
    atomic_xchg,
    bid,
    gather,
    int32,
    kernel,
    launch,
    load,
    store,
)
from cuda.tile import sum as tile_sum


@kernel
def histogram(values, weights, counts, heaviest, lock, total, size: Constant[int]):
    at = bid(0) * size + arange(size, dtype=int32)
    bins = gather(values, at, padding_value=-1)  # a bin that is out of bounds is passed over
    weight = load(weights, bid(0), size, padding_mode=PaddingMode.ZERO)
    atomic_add(counts, bins, 1, memory_order=MemoryOrder.RELAXED)
    atomic_max(heaviest, bins, weight)
    while atomic_cas(lock, 0, 0, 1, memory_order=MemoryOrder.ACQUIRE) == 1:
        pass
    store(total, 0, load(total, 0, ()) + tile_sum(weight))
    atomic_xchg(lock, 0, 0, memory_order=MemoryOrder.RELEASE)


def main():
    torch.manual_seed(6)
    values, weights = torch.randint(0, 12, (2, 150), dtype=torch.int32, device="cuda")
    counts, heaviest = torch.zeros(2, 10, dtype=torch.int32, device="cuda")
    lock, total = torch.zeros(2, 1, dtype=torch.int32, device="cuda")
    arguments = (values, weights, counts, heaviest, lock, total, 64)
    launch(torch.cuda.current_stream(), (3,), histogram, arguments)
    assert counts.tolist() == torch.bincount(values)[:10].tolist()
    assert heaviest.tolist() == [weights[values == each].max().item() for each in range(10)]
    assert (lock.item(), total.item()) == (0, weights.sum().item())
    print("PASS")


if __name__ == "__main__":
    main()
