"""Runs CUDA on the host, against the executor's own versions of NVIDIA's headers."""
