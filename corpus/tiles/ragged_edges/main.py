"""Tiles hang over the edges of strided views, and nothing beside the views may change."""

import cuda.tile as ct
import torch


@ct.kernel
def transposed_sum(a, b, out, size: ct.Constant[int]):
    i, j = ct.bid(0), ct.bid(1)
    first = ct.load(a, (j, i), (size, size), order="F")
    second = ct.transpose(ct.load(b, (i, j), (size, size)))
    ct.store(out, (j, i), first + second)


@ct.kernel
def smooth(x, out, size: ct.Constant[int]):
    """An index before the start reads as padding, and not as the other end."""
    at = ct.bid(0) * size + ct.arange(size, dtype=ct.int32)
    neighbours = ct.gather(x, at - 1, padding_value=100) + ct.gather(x, at + 1)
    ct.scatter(out, at, neighbours, mask=at != 3)


@ct.kernel
def segment_sums(x, starts, out, size: ct.Constant[int]):
    segment = ct.bid(0)
    part = x.slice(0, ct.load(starts, segment, ()), ct.load(starts, segment + 1, ()))
    view = part.tiled_view((size,), padding_mode=ct.PaddingMode.ZERO)
    total = 0.0
    for j in range(view.num_tiles(0)):
        total += ct.sum(view.load((j,)))
    ct.store(out, segment, total)


def main():
    torch.manual_seed(5)
    stream = torch.cuda.current_stream()
    a = torch.randn(40, 40, device="cuda")[1:39:2, 3:24]
    b = torch.randn(1, 21, device="cuda").expand(19, 21)
    whole = torch.full((30, 70), -7.0, device="cuda")
    expected = whole.clone()
    expected[2:23, 5:62:3] = (a + b).T
    ct.launch(stream, (3, 3), transposed_sum, (a, b, whole[2:23, 5:62:3], 8))
    torch.testing.assert_close(whole, expected)

    x = torch.arange(42.0, device="cuda")[::2]
    out = torch.full((25,), -7.0, device="cuda")
    expected = out.clone()
    expected[:21] = torch.cat([x[:1] + 100, x[:-1]]) + torch.cat([x[1:], x[:1]])
    expected[3] = -7
    ct.launch(stream, (3,), smooth, (x, out[:21], 8))
    torch.testing.assert_close(out, expected)

    starts = torch.tensor([0, 1, 12, 12, 21], dtype=torch.int32, device="cuda")
    sums = torch.empty(4, device="cuda")
    ct.launch(stream, (4,), segment_sums, (x, starts, sums, 4))
    assert sums.tolist() == [each.sum().item() for each in x.split([1, 11, 0, 9])]
    print("PASS")


if __name__ == "__main__":
    main()
