"""Launches one block of a kernel on tensors."""

import cuda.tile as ct
import torch


def run(kernel, *arguments):
    ct.launch(torch.cuda.current_stream(), (1,), kernel, arguments)


def same(actual, expected, **tolerances):
    expected = torch.as_tensor(expected).to(actual.dtype)
    tolerances = {"atol": 0, "rtol": 0} | tolerances
    torch.testing.assert_close(actual, expected, equal_nan=True, **tolerances)
