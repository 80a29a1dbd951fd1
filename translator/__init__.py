"""Translates CUDA projects to HIP."""
