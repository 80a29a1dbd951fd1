"""Turns a conversion into files, diffs, terminal text and reports."""
