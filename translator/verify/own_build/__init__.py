"""Verifies a tree through its own Makefile or CMake files."""
