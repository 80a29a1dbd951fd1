"""Rotates pairs of features in place, for each of a list of tensors."""

import cuda.tile as ct
import torch

BASE = 100.0


@ct.kernel
def rotate(tensors, depth: ct.Constant[int]):
    position = ct.bid(0)
    half = depth // 2
    exponent = ct.arange(half, dtype=ct.float32) / half
    angle = (position * BASE**-exponent).reshape((half, 1))
    for index in range(len(tensors)):
        x = tensors[index]
        pairs = ct.load(x, (position, 0), (1, depth)).reshape((half, 2))
        real, imaginary = pairs.extract((0, 0), (half, 1)), pairs.extract((0, 1), (half, 1))
        turned = (
            ct.sub(ct.mul(real, ct.cos(angle)), ct.mul(imaginary, ct.sin(angle))),
            ct.add(ct.mul(real, ct.sin(angle)), ct.mul(imaginary, ct.cos(angle))),
        )
        ct.store(x, (position, 0), ct.cat(turned, axis=-1).reshape((1, depth)))


def main():
    torch.manual_seed(8)
    tensors = [torch.randn(5, 16, device="cuda"), torch.randn(16, 5, device="cuda").T]
    angles = torch.arange(5.0)[:, None] * BASE ** -(torch.arange(8) / 8)
    turns = torch.polar(torch.ones(5, 8), angles).cuda()
    expected = [torch.view_as_complex(x.reshape(5, 8, 2).contiguous()) * turns for x in tensors]
    ct.launch(torch.cuda.current_stream(), (5,), rotate, (tensors, 16))
    for x, pairs in zip(tensors, expected, strict=True):
        torch.testing.assert_close(x, torch.view_as_real(pairs).reshape(5, 16))
    print("PASS")


if __name__ == "__main__":
    main()
