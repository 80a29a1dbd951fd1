"""Finds code that needs threads to progress independently. See docs/lockstep.md."""
