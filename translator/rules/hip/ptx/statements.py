"""The name under which the lockstep rules import the search for asm statements."""

from translator.rules.ptx.statements import KEYWORDS, find_statements

__all__ = ["KEYWORDS", "find_statements"]
