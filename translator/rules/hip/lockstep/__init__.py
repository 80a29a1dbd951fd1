"""Warns of code that needs threads to progress independently. See docs/lockstep.md."""

from translator.rules.hip.lockstep.rule import apply

__all__ = ["apply"]
