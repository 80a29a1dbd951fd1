"""Checks the mapping tables against NVIDIA's and AMD's real headers."""
