"""Rules turn a file into edits and findings.

A rule is a module with `apply(unit: Unit) -> None`, and it declares its finding codes beside
itself. Every module in a target's folder that has an `apply` is found and run, in order of name.
The shared rules run afterwards, so a target's rule can `claim` a name before the tables rename it.
"""
