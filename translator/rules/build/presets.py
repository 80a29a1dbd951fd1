"""CMake's presets."""

import json
import re

from translator.rules.build.cache_variables import cache_variable
from translator.rules.common.building.codes import CHECK_BY_HAND
from translator.rules.common.building.flags import translated_words
from translator.rules.common.building.sources import Sources
from translator.rules.script import Script

_VARIABLE = re.compile(r'"(\w*CUDA\w*)"\s*:\s*')
_TEXT = re.compile(r'(?:\{[^{}]*"value"\s*:\s*)?"((?:\\.|[^"\\])*)"')
_WORD = re.compile(r'(?:\\".*?\\"|\S)+')


def apply(script: Script) -> None:
    for variable in _VARIABLE.finditer(script.text):
        try:
            value, end = json.JSONDecoder().raw_decode(script.text, variable.end())
        except (ValueError, RecursionError):
            script.report(
                CHECK_BY_HAND, variable.start(), "This is not JSON. Translate it by hand."
            )
            continue
        if value is None:
            continue
        name, problem = cache_variable(variable[1], script.options)
        if problem:
            script.report(problem.code, variable.start(), problem.message)
        if not name:
            script.replace(variable.end(), end, "null")  # a preset's way to leave it unset
        elif name != variable[1]:
            script.replace(*variable.span(1), name)
            if "FLAGS" in name and (text := _TEXT.match(script.text, variable.end(), end)):
                _translate_flags(script, text)


def _translate_flags(script: Script, text: re.Match[str]) -> None:
    words = _WORD.findall(text[1])
    changes = Sources(script).flags(words, for_nvcc=True)
    for problem in filter(None, (change.problem for change in changes)):
        script.report(problem.code, text.start(1), problem.message)
    if changes:
        script.replace(*text.span(1), " ".join(translated_words(words, changes)))
