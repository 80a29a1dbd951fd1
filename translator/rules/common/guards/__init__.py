"""Tests of `__CUDA_ARCH__` and of the toolkit's version, which every target must settle."""
