"""C++ that nvcc accepts and DPC++ does not."""

from translator.rules.common.dialect import respell_for_clang as apply

__all__ = ["apply"]
