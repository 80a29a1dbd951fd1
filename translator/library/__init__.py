"""The public API, which `translator` exports. docs/library.md describes it."""
