"""Finds the errors that the user has fixed in the output, which no longer fail a run."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from translator.checking.fixing import in_translation
from translator.checking.workspace import without_fault
from translator.core.findings import Code, Finding, Severity
from translator.core.paths import short_path
from translator.emitters.diff import matching_lines
from translator.engine import Engine, Translation
from translator.frontend.lexer import find_comments
from translator.frontend.source import NotTextError, Source
from translator.project.conversion import Conversion

FIXED_IN_OUTPUT = Code(
    "fixed-in-output", Severity.NOTE, "An error in the source was fixed by an edit to the output."
)


def with_fixes_noted(conversion: Conversion, paths: Mapping[str, Path]) -> list[Finding]:
    """`paths` has the edited output of some sources. A note takes each fixed error's place."""
    errors = defaultdict(list)
    for each in conversion.findings:
        if each.severity is Severity.ERROR and each.path in paths:
            errors[each.path].append(each)
    engine, notes = Engine(conversion.options), {}
    for name, own in errors.items():
        for error in _fixed(engine, conversion.files[name], paths[name].read_bytes(), own):
            message = f"Your edit to {short_path(paths[name])} deals with this `{error.code}`."
            notes[error] = error._replace(
                code=FIXED_IN_OUTPUT.name, severity=FIXED_IN_OUTPUT.severity, message=message
            )
    return [notes.get(each, each) for each in conversion.findings]


def _fixed(
    engine: Engine, file: Translation, edited: bytes, errors: Sequence[Finding]
) -> Iterable[Finding]:
    """Most errors show again in the translation, and are fixed if the user's version lacks them.

    That covers a shim or an `#if` as well. For the others, the line must have changed.
    """
    before, after = (_findings(engine, file.path, data) for data in (file.data, edited))
    olds, news = _code_lines(file.data), _code_lines(edited)
    kept = matching_lines(olds, news)
    for error, moved in zip(errors, in_translation(file, errors), strict=True):
        index = moved.line - 1
        again = [each for each in before if (each.line, each.code) == (moved.line, error.code)]
        if again:
            shown = min(again, key=lambda each: abs(each.column - moved.column))
            was, still = (
                [each for each in found if each.message == shown.message]
                for found in (before, after)
            )
            lines = _lines_for(index, kept, len(news))
            if len(still) < len(was) and not any(each.line - 1 in lines for each in still):
                yield error
        elif error.source_line and index < len(olds) and index not in kept:
            # A line that was only moved or wrapped is still there.
            count_before, count_after = (b"".join(e).count(olds[index]) for e in (olds, news))
            if count_after < count_before:
                yield error


def _findings(engine: Engine, name: str, data: bytes) -> Sequence[Finding]:
    return without_fault(name, data, lambda: engine.translate_alone(name, data)).findings


def _code_lines(data: bytes) -> list[bytes]:
    """Neither a comment nor spacing fixes anything."""
    try:
        text = Source("", data).plain_text
    except NotTextError:
        return []
    parts: list[str] = []
    position = 0
    for start, end in find_comments(text, 0, len(text)):
        parts += text[position:start], "\n" * text.count("\n", start, end)
        position = end
    lines = "".join([*parts, text[position:]]).encode("latin-1").split(b"\n")
    return [b"".join(line.split()) for line in lines]


def _lines_for(index: int, kept: Mapping[int, int], count: int) -> range:
    """What a line has become."""
    if index in kept:
        return range(kept[index], kept[index] + 1)
    start = max((new + 1 for old, new in kept.items() if old < index), default=0)
    return range(start, min((new for old, new in kept.items() if old > index), default=count))
