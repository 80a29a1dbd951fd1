"""Multiplies matrices whose sizes are no multiples of the tile's, in three precisions."""

import cuda.tile as ct
import torch

ConstInt = ct.Constant[int]
GROUP_ROWS = 2


def grouped_position(rows, columns):
    """Neighbouring blocks share rows of the left matrix."""
    per_group = GROUP_ROWS * columns
    first_row = ct.bid(0) // per_group * GROUP_ROWS
    height = min(rows - first_row, GROUP_ROWS)
    within = ct.bid(0) % per_group
    return first_row + within % height, within // height


@ct.kernel(occupancy=2)
def matmul(a, b, c, tm: ConstInt, tn: ConstInt, tk: ConstInt):
    i, j = grouped_position(ct.cdiv(a.shape[0], tm), ct.cdiv(b.shape[1], tn))
    total = ct.zeros((tm, tn), dtype=ct.float32)
    for k in range(ct.num_tiles(a, axis=1, shape=(tm, tk))):
        left = ct.load(a, index=(i, k), shape=(tm, tk), padding_mode=ct.PaddingMode.ZERO)
        right = ct.load(
            b,
            index=(k, j),
            shape=(tk, tn),
            padding_mode=ct.PaddingMode.ZERO,
            latency=4,
        )
        total = ct.mma(left, right, total)
    ct.store(c, index=(i, j), tile=total.astype(c.dtype))


def main():
    torch.manual_seed(1)
    for dtype, tolerance in ((torch.float32, 1e-5), (torch.float16, 2e-2), (torch.bfloat16, 0.2)):
        a = torch.randn(70, 50, device="cuda").to(dtype)
        b = torch.randn(45, 50, device="cuda").to(dtype).T
        c = torch.empty(70, 45, dtype=dtype, device="cuda")
        grid = (ct.cdiv(70, 32) * ct.cdiv(45, 32),)
        ct.launch(torch.cuda.current_stream(), grid, matmul, (a, b, c, 32, 32, 16))
        torch.testing.assert_close(c.double(), a.double() @ b.double(), atol=tolerance, rtol=0)
    print("PASS")


if __name__ == "__main__":
    main()
