"""Compiles, links and runs a translation. docs/verify.md describes it."""
