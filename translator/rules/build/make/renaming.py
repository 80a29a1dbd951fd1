"""Keeps a Makefile's lists and rules right once `a.cu` is `a.sycl.cpp`, which ends like C++."""

import re
from collections.abc import Iterable, Iterator

from translator.rules.build.lines.build import Build
from translator.rules.build.lines.variables import Reach
from translator.rules.build.words import Call, Word
from translator.rules.common.building.codes import CHECK_BY_HAND, Problem
from translator.rules.common.building.suffixes import INCLUDED_SUFFIX, UNIT_SUFFIX

_SUBSTITUTION = re.compile(r"\$[({]([\w.-]+):([^=)}]*)=[^)}]*[)}]")
_CUDA_FILE = r".*\.cu"
_INFIX = UNIT_SUFFIX.removesuffix(".cpp")
_WITHOUT_RENAMED = f"$(filter-out %{UNIT_SUFFIX},"


def follow_renames(build: Build) -> None:
    lines = build.lines
    for words in lines.names:
        if len(words) == 1 and (rule := re.fullmatch(r"\.cu(\.\w+)?", words[0].text)):
            _suffix_rule(build, words[0], rule[1] or "")
    lists = lines.values_and_commands
    for word in dict.fromkeys(word for words in (*lists, *lines.names) for word in words):
        for match in _SUBSTITUTION.finditer(word.text):
            listed = build.variables.reach_of(match[1])
            if match[2].endswith(".cpp") and listed.has(_CUDA_FILE):
                start, end = word.start + match.start(), word.start + match.end()
                _wrap(build, start, end, f"$(subst {_INFIX}.,.,")
            if match[2].endswith(".cu"):
                _check_units(build, word, listed)
        for call in _calls([word]):
            if opening := _correction(build, call):
                _wrap(build, call.start, call.end, opening)


def _suffix_rule(build: Build, target: Word, made: str) -> None:
    """A suffix with two dots cannot be in a suffix rule, so it becomes a pattern rule."""
    if colon := re.compile(r"[ \t]*:").match(build.script.text, target.end):
        build.dealt_with.add(target.start)
        build.replace(target.start, colon.end(), f"%{made}: %{UNIT_SUFFIX}")


def _calls(words: Iterable[Word]) -> Iterator[Call]:
    for call in (call for word in words for call in word.calls):
        yield call
        for argument in call.arguments:
            yield from _calls(argument)


def _correction(build: Build, call: Call) -> str | None:
    first = [word.text.strip("\"'") for word in call.arguments[0]]
    names_cpp = any(text.endswith(".cpp") for text in first)
    names_both = any(text.endswith(".cu") for text in first)
    if call.name in ("wildcard", "shell") and any(text.endswith("*.cpp") for text in first):
        if build.sources.has_renamed_units:
            return "$(sort " if names_both else _WITHOUT_RENAMED
    elif build.variables.reach(call.arguments[-1]).has(_CUDA_FILE):
        if call.name == "basename":
            return f"$(patsubst %{_INFIX},%,"
        if call.name == "filter" and names_cpp and not names_both:
            return _WITHOUT_RENAMED
        if call.name in ("patsubst", "subst") and names_cpp:
            return f"$(subst {_INFIX}.,.,"
    return None


def _wrap(build: Build, start: int, end: int, opening: str) -> None:
    build.replace(start, start, opening)
    build.replace(end, end, ")")


def _check_units(build: Build, word: Word, listed: Reach) -> None:
    for name in listed.matching(_CUDA_FILE):
        if any(new.endswith(INCLUDED_SUFFIX) for _, _, new in build.sources.renames(name)):
            message = (
                f"`{name}` is included by another file, so it became a header, and no object is "
                "made of it. Take it out of this list."
            )
            build.report(word.start, Problem(CHECK_BY_HAND, message))
