"""Translates CUDA to HIP and SYCL. Only the names in `__all__` are public: see docs/library.md."""

from typing import TYPE_CHECKING, Any

from translator.core.errors import XlateError

if TYPE_CHECKING:
    from translator.library.calls import Project, check, translate
    from translator.library.results import Edit, Finding, Position, Translation, TreeTranslation
    from translator.verify.kernels import compare_kernel

__all__ = [
    "Edit",
    "Finding",
    "Position",
    "Project",
    "Translation",
    "TreeTranslation",
    "XlateError",
    "check",
    "compare_kernel",
    "translate",
]

_MODULES = {
    **dict.fromkeys(["Project", "check", "translate"], "library.calls"),
    **dict.fromkeys(["Edit", "Finding", "Position"], "library.results"),
    **dict.fromkeys(["Translation", "TreeTranslation"], "library.results"),
    "compare_kernel": "verify.kernels",
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        # Every command imports this package, and none needs the library.
        import importlib

        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
