"""Reads C, C++ and CUDA without a compiler: every branch, every macro, any state of repair."""
