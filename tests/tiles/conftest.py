"""The Triton tier: tests that need Triton and PyTorch run only under XLATE_TRITON=1."""

import os

import pytest


@pytest.fixture(scope="session")
def triton_python():
    if os.environ.get("XLATE_TRITON") != "1":
        pytest.skip("the Triton tier runs under XLATE_TRITON=1")
    from translator.verify.tiles import find_python

    return find_python()
