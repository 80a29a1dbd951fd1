"""Translates CUDA projects to HIP. Only the names in `__all__` are public."""

from typing import TYPE_CHECKING, Any

from translator.errors import XlateError

if TYPE_CHECKING:
    from translator.verify.kernels import compare_kernel

__all__ = ["XlateError", "compare_kernel"]


def __getattr__(name: str) -> Any:
    # Every command imports this package, and most never need the engine loaded this early.
    if name == "compare_kernel":
        from translator.verify.kernels import compare_kernel

        return compare_kernel
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
