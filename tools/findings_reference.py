"""Writes docs/findings.md from the codes that the rules declare."""

import importlib
import pkgutil
from pathlib import Path

import translator
from translator.findings import Category, Code, Severity

PAGE = Path(__file__).parent.parent / "docs/findings.md"

_INTRODUCTION = """\
# Findings

<!-- Written by `python -m tools.findings_reference`. -->

A finding has a place in the original source, a code that never changes, and a message that says
what to do.
"""
_MEANINGS = {
    Severity.ERROR: "Not translated, so the output will not build or work. The exit status is 1.",
    Severity.WARNING: "Translated, but it may behave differently.",
    Severity.NOTE: "Needs no action to be correct.",
}


def all_codes() -> set[Code]:
    names = (each.name for each in pkgutil.walk_packages(translator.__path__, "translator."))
    modules = map(importlib.import_module, names)
    return {each for module in modules for each in vars(module).values() if isinstance(each, Code)}


def render() -> str:
    lines = [_INTRODUCTION]
    codes = sorted(all_codes(), key=lambda code: code.name)
    for severity, meaning in _MEANINGS.items():
        lines += [f"## {severity.title()}s\n", f"{meaning}\n", "| Code | Meaning |", "|---|---|"]
        for code in codes:
            if code.severity is severity:
                about_speed = " (speed only)" if code.category is Category.PERFORMANCE else ""
                lines.append(f"| `{code.name}`{about_speed} | {code.summary} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(render())
