"""Finds each row's first large value, with loops that are left early."""

import cuda.tile as ct
import torch


@ct.kernel
def first_above(x, is_wanted, places, visits, limit, width: ct.Constant[int]):
    for row in range(ct.bid(0), x.shape[0], ct.num_blocks(0)):
        if not ct.load(is_wanted, row, ()):
            continue
        # Rows with no such value get -1.
        place = -1
        for j in range(ct.num_tiles(x, 1, (1, width))):
            ct.atomic_add(visits, row, 1)
            is_above = ct.load(x, (row, j), (1, width), padding_mode=ct.PaddingMode.ZERO) > limit
            if ct.sum(is_above) > 0:
                place = j * width + ct.argmax(is_above.astype(ct.int32))
                break
        ct.store(places, row, place)


def main():
    x = torch.zeros(4, 30, device="cuda")
    x[0, 13] = x[0, 29] = x[1, 2] = x[3, 29] = 2
    is_wanted = torch.tensor([2, 0, 1, 1], dtype=torch.int32, device="cuda")
    places = torch.full((4,), 99, dtype=torch.int32, device="cuda")
    visits = torch.zeros_like(places)
    arguments = (x, is_wanted, places, visits, 1.0, 8)
    ct.launch(torch.cuda.current_stream(), (2,), first_above, arguments)
    assert places.tolist() == [13, 99, -1, 29]
    assert visits.tolist() == [2, 0, 4, 4]
    print("PASS")


if __name__ == "__main__":
    main()
