"""Layer normalisation, with helpers in another file."""

import cuda.tile as ct
import torch
from moments import mean_of, tiles_in

ZERO = ct.PaddingMode.ZERO


@ct.kernel
def layer_norm(x, weight, bias, y, epsilon, width: ct.Constant[int]):
    row, length = ct.bid(0), x.shape[1]
    total = ct.zeros((1, width), ct.float32)
    for j in range(tiles_in(length, width)):
        total += ct.load(x, (row, j), (1, width), padding_mode=ZERO)
    mean = mean_of(ct.sum(total), length)

    squares = ct.zeros((1, width), ct.float32)
    for j in range(tiles_in(length, width)):
        is_inside = j * width + ct.arange(width, dtype=ct.int32) < length
        squares += ct.where(is_inside, ct.load(x, (row, j), (1, width)) - mean, 0) ** 2
    scale = ct.rsqrt(mean_of(ct.sum(squares), length) + epsilon)

    for j in range(tiles_in(length, width)):
        normal = (ct.load(x, (row, j), (1, width)) - mean) * scale
        result = normal * ct.load(weight, j, width) + ct.load(bias, j, width)
        ct.store(y, (row, j), ct.astype(result, y.dtype))


def main():
    torch.manual_seed(3)
    assert tiles_in(75, 32) == 3
    for dtype in (torch.float32, torch.bfloat16):
        x = (3 + torch.randn(6, 75, device="cuda")).to(dtype)
        weight, bias = torch.randn(2, 75, device="cuda").to(dtype)
        y = torch.empty_like(x)
        ct.launch(torch.cuda.current_stream(), (6,), layer_norm, (x, weight, bias, y, 1e-5, 32))
        expected = torch.layer_norm(x.float(), (75,), weight.float(), bias.float(), 1e-5)
        torch.testing.assert_close(y, expected.to(dtype))
    print("PASS")


if __name__ == "__main__":
    main()
