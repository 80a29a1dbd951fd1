"""Runs HIP and CUDA programs on the CPU, with one fiber for each GPU thread."""
