"""Attention in one pass over the keys, with a tuning space for the tiles' sizes."""

import math
from types import SimpleNamespace

import cuda.tile as ct
import torch
from cuda.tile import RoundingMode
from cuda.tile.tune import exhaustive_search

LOG2_E = 1 / math.log(2)
Size = ct.Constant[int]


@ct.kernel(num_ctas=ct.ByTarget(sm_100=2))
def attention(
    q, k, v, out, scale: float, depth: Size, tm: Size, tn: Size, causal: ct.Constant[bool]
):
    block, head = ct.bid(0), ct.bid(1)
    queries = ct.load(q, (head, block, 0), (1, tm, depth)).reshape((tm, depth))
    rows = (block * tm + ct.arange(tm, dtype=ct.int32))[:, None]
    largest = ct.full((tm, 1), -math.inf, ct.float32)
    total = ct.zeros((tm, 1), ct.float32)
    result = ct.zeros((tm, depth), ct.float32)
    end = min(k.shape[1], (block + 1) * tm) if causal else k.shape[1]
    for j in range(ct.cdiv(end, tn)):
        keys = ct.load(k, (head, 0, j), (1, depth, tn), order=(0, 2, 1), allow_tma=False)
        scores = ct.mma(queries, keys.reshape((depth, -1)), ct.zeros((tm, tn), ct.float32))
        columns = (j * tn + ct.arange(tn, dtype=ct.int32))[None, :]
        is_seen = columns < k.shape[1]
        if causal:
            is_seen = is_seen & (columns <= rows)
        scores = ct.where(is_seen, scores * (scale * LOG2_E), -math.inf)
        new_largest = max(largest, ct.max(scores, axis=-1, keepdims=True))
        weights = ct.exp2(scores - new_largest, flush_to_zero=True)
        shrink = ct.exp2(largest - new_largest)
        values = ct.load(v, (head, j, 0), (1, tn, depth), padding_mode=ct.PaddingMode.ZERO)
        result = ct.mma(weights.astype(v.dtype), values.reshape((tn, depth)), result * shrink)
        total = total * shrink + ct.sum(weights, axis=-1, keepdims=True)
        largest = new_largest
    result = ct.truediv(result, total, rounding_mode=RoundingMode.APPROX)
    ct.store(out, (head, block, 0), result[None, :, :].astype(out.dtype))


def main():
    torch.manual_seed(4)
    q, k, v = torch.randn(3, 2, 40, 16, dtype=torch.float16, device="cuda")
    stream = torch.cuda.current_stream()
    for causal in (False, True):
        out = torch.empty_like(q)

        def grid(config):
            return ct.cdiv(40, config.tm), 2

        def arguments(config, out=out, causal=causal):
            return q, k, v, out, 0.25, 16, config.tm, config.tn, causal

        space = [SimpleNamespace(tm=tm, tn=16, occupancy=2) for tm in (24, 32, 16)]  # 24 fails
        with ct.compiler_timeout(20):
            tuned = exhaustive_search(
                space,
                stream,
                grid,
                attention,
                arguments,
                lambda config: {"occupancy": config.occupancy},
            )
        best = tuned.best.config
        out.zero_()
        ct.launch(stream, grid(best), attention.replace_hints(occupancy=2), arguments(best))
        expected = torch.nn.functional.scaled_dot_product_attention(q, k, v, is_causal=causal)
        torch.testing.assert_close(out, expected, atol=3e-3, rtol=0)
    print("PASS")


if __name__ == "__main__":
    main()
