"""The language server. docs/one-tree.md describes it."""
