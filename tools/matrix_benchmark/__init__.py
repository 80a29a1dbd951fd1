"""Estimates the cycles of translated tensor-core kernels, beside ones written for gfx942."""
