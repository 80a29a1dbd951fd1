"""Fuzzes xlate's readers with atheris. docs/robustness.md says how."""
