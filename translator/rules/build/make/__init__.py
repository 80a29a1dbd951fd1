"""Makefiles."""

from translator.rules.script import Script


def apply(script: Script) -> None:
    pass
