import sys
from unittest.mock import MagicMock

import pytest

MODULES = (
    *("cupy", "pycuda", "pycuda.compiler", "setuptools"),
    *("torch", "torch.utils", "torch.utils.cpp_extension"),
)


@pytest.fixture
def run(monkeypatch):
    """Runs a test's own Python with mock libraries; gives the calls of the named function."""

    def run_program(text, function, path="/project/main.py"):
        libraries = MagicMock(unsafe=True)
        libraries.torch.version.hip = "7.0"
        for name in MODULES:
            module = libraries
            for word in name.split("."):
                module = getattr(module, word)
            monkeypatch.setitem(sys.modules, name, module)
        exec(text, {"__file__": path})
        return [call for call in libraries.mock_calls if call[0].endswith(f".{function}")]

    return run_program
