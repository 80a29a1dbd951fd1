"""docs/findings.md, from the codes that the rules declare and from their explanations."""

from collections.abc import Iterator
from pathlib import Path

from translator.core.findings import Category, Code, Severity
from translator.explaining import codes

PAGE = Path(__file__).parent.parent / "docs/findings.md"

_INTRODUCTION = """\
# Findings

<!-- Written by `python -m tools.references`, from translator/explaining/texts/. -->

A finding has a place in the original source, a code that never changes, and a message that says
what to do. `xlate explain CODE` prints the entries below, and a
[comment](configuration.md#suppressions) can silence one.
"""
_MEANINGS = {
    Severity.ERROR: "Not translated, so the output will not build or work. The exit status is 1.",
    Severity.WARNING: "Translated, but it may behave differently.",
    Severity.NOTE: "Needs no action to be correct.",
}
_LANGUAGES = {"": "console", "Makefile": "make", ".txt": "cmake", ".py": "python", ".sh": "sh"}


def all_codes() -> list[Code]:
    """A name that is declared twice is here twice."""
    return [codes.load_code(name, module) for name, module in sorted(codes.declarations())]


def render() -> str:
    lines = [_INTRODUCTION]
    for severity, meaning in _MEANINGS.items():
        lines += [f"## {severity.title()}s\n", f"{meaning}\n", "| Code | Meaning |", "|---|---|"]
        for code in all_codes():
            if code.severity is severity:
                about_speed = " (speed only)" if code.category is Category.PERFORMANCE else ""
                lines.append(f"| [`{code.name}`](#{code.name}){about_speed} | {code.summary} |")
        lines.append("")
    return "\n".join([*lines, "## Explanations\n", *_explanations()])


def _explanations() -> Iterator[str]:
    for name, each in sorted(codes.explanations().items()):
        language = _LANGUAGES.get(Path(each.file).suffix or each.file, "cpp")
        flags = f" With `{each.flags}`:" if each.flags else ""
        yield f"### {name}\n\n{each.why}{flags}\n"
        yield f"```{language}\n{each.example.strip()}\n```\n"
        yield f"**Remedy.** {each.remedy}\n"
