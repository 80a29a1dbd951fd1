"""Fuzzes xlate's readers with atheris. docs/architecture.md says how."""
