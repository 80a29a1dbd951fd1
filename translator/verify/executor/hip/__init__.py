"""Runs the device code that clang made from AMD's headers, on the host."""
