"""Splits times before and after an epoch into days and hours. Division must round down."""

import cuda.tile as ct
import torch


@ct.kernel
def split_times(hours, days, rests, weeks, fractions, day_length, size: ct.Constant[int]):
    block = (ct.bid(0),)
    time = ct.load(hours, block, (size,))
    day = time // day_length
    ct.store(days, block, day)
    ct.store(rests, block, time % day_length)
    ct.store(weeks, block, ct.cdiv(day, 7))
    tenth = 0.1  # it must not pass through float32
    ct.store(fractions, block, (time.astype(ct.float64) * tenth) % 1.5)


def main():
    hours = torch.arange(-400, 400, 7, dtype=torch.int32, device="cuda")
    days, rests, weeks = (torch.empty_like(hours) for _ in range(3))
    fractions = torch.empty_like(hours, dtype=torch.float64)
    for day_length in (24, -24, 1):
        arguments = (hours, days, rests, weeks, fractions, day_length, 64)
        ct.launch(torch.cuda.current_stream(), (2,), split_times, arguments)
        assert days.tolist() == [each // day_length for each in hours.tolist()]
        assert rests.tolist() == [each % day_length for each in hours.tolist()]
        assert weeks.tolist() == [-(-each // 7) for each in days.tolist()]
        assert fractions.tolist() == [each * 0.1 % 1.5 for each in hours.tolist()]
    print("PASS")


if __name__ == "__main__":
    main()
