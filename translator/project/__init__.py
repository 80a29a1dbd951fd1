"""Reads a project from disk and runs the engine over it."""
