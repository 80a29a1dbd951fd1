"""A softmax of each row, in one tile and in several."""

import math

import torch
from cuda import tile as ct


@ct.kernel
def softmax_short(x, y, width: ct.Constant[int]):
    row = ct.load(x, (ct.bid(0), 0), (1, width), padding_mode=ct.PaddingMode.NEG_INF)
    weights = ct.exp(row - ct.max(row, axis=1, keepdims=True))
    ct.store(y, (ct.bid(0), 0), weights / ct.sum(weights, axis=1, keepdims=True))


@ct.kernel
def softmax_long(x, y, width: ct.Constant[int]):
    """Each block takes every so many rows, and keeps a running maximum."""
    for row in range(ct.bid(0), x.shape[0], ct.num_blocks(0)):
        largest = ct.full((), -math.inf, ct.float32)
        total = ct.zeros((), ct.float32)
        for start in range(0, x.shape[1], width):
            columns = start + ct.arange(width, dtype=ct.int32)
            part = ct.gather(x, (row, columns), padding_value=-math.inf).astype(ct.float32)
            new_largest = ct.maximum(largest, ct.max(part))
            total = total * ct.exp(largest - new_largest) + ct.sum(ct.exp(part - new_largest))
            largest = new_largest
        for start in range(0, x.shape[1], width):
            columns = start + ct.arange(width, dtype=ct.int32)
            weights = ct.exp(ct.gather(x, (row, columns)) - largest) / total
            ct.scatter(y, (row, columns), weights.astype(y.dtype))


def main():
    torch.manual_seed(2)
    stream = torch.cuda.Stream()
    for dtype in (torch.float32, torch.float16):
        x = (torch.randn(5, 100, device="cuda") - 5).to(dtype)
        for kernel, blocks, width in ((softmax_short, 5, 128), (softmax_long, 2, 32)):
            y = torch.empty_like(x)
            stream.wait_stream(torch.cuda.current_stream())
            ct.launch(stream, (blocks,), kernel, (x, y, width))
            stream.synchronize()
            tolerance = 1e-6 if dtype == torch.float32 else 5e-4
            torch.testing.assert_close(y.float(), x.float().softmax(1), atol=tolerance, rtol=0)
    print("PASS")


if __name__ == "__main__":
    main()
