"""For a tree that has been ported and must stay so: whatever still needs an edit is an error."""

from translator.core.edits import Edit
from translator.core.findings import Code, Severity
from translator.finishing.protection import adds_include
from translator.frontend.source import readable
from translator.model.regions import Region
from translator.rules.draft import Draft
from translator.rules.unit import Unit

CUDA_ONLY = Code("cuda-only", Severity.ERROR, "With --strict, code has not been translated yet.")

_LONGEST_QUOTE = 60


def report_edits(draft: Draft) -> None:
    """One finding for each replacement. Insertions mostly go with one, and are then left out."""
    edits = [each for each in draft.edits if _is_compiled(draft, each) and _alters(draft, each)]
    edits = [each for each in edits if not adds_include(each)] or edits
    command = f"xlate check --fix --to {draft.options.target}"
    reported_lines = set()
    for edit in sorted(edits, key=lambda each: (each.start == each.end, each.start)):
        line = draft.source.line_of(edit.start)
        if edit.start < edit.end or line not in reported_lines:
            reported_lines.add(line)
            message = f"{_describe(draft, edit)} `{command}` translates it."
            draft.findings.add(draft.finding(CUDA_ONLY, edit.start, message))


def _is_compiled(draft: Draft, edit: Edit) -> bool:
    return not isinstance(draft, Unit) or draft.regions.at(edit.start) is not Region.DEAD


def _alters(draft: Draft, edit: Edit) -> bool:
    return edit.pieces != (draft.source.text[edit.start : edit.end],)


def _describe(draft: Draft, edit: Edit) -> str:
    text = draft.source.text
    title = "Triton" if draft.options.target == "triton" else draft.context.target.title
    old = _quote(text[edit.start : edit.end])
    new = _quote("".join(p if isinstance(p, str) else text[p.start : p.end] for p in edit.pieces))
    if not old:
        return f"{title} needs `{new}` here."
    origin = "HIP" if draft.options.target == "cuda" else "CUDA"
    outcome = f"in {title} it is `{new}`" if new else f"{title} does without it"
    return f"`{old}` is {origin}-only; {outcome}."


def _quote(text: str) -> str:
    line = " ".join(readable(text).split())
    return line if len(line) <= _LONGEST_QUOTE else line[: _LONGEST_QUOTE - 3] + "..."
