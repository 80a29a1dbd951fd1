"""What holds for any input. docs/architecture.md says how to run these with more examples."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from properties import inputs
from properties.fragments import DECLARATIONS, DEVICE_STATEMENTS, HOST_STATEMENTS
from properties.inputs import commented, damaged, examples, tokens_of
from translating import engine_for

from tools.fuzz.targets import check_lexer
from translator.core.options import Options
from translator.frontend.lexer import lex

both_targets = pytest.mark.parametrize("target", ["hip", "sycl"])

# The strings that a rule may change: the name of a header, the PTX and constraints of an asm
# statement, the name that dlsym looks up, and source for NVRTC.
_OWNED_STRINGS = re.compile(r'#\s*include\s*"\s*"|\basm\b[^;]*|\bdlsym\b[^;]*')
_DEVICE_SOURCE = re.compile(r"\b__\w+.*[;{]", re.DOTALL)


def translated(target, path, text):
    """Unlike a run over a tree, this lets exceptions through."""
    result = engine_for(Options(target=target)).translate_alone(path, text.encode("latin-1"))
    return result, result.data.decode("latin-1")


def comments_of(text):
    """Their words: a comment that has to move may change between `//` and `/* */`."""
    comments = (token for token in tokens_of(text) if token.startswith(("//", "/*")))
    # Those of an asm statement may come to share a line.
    parts = (part for each in comments for part in each[2:].removesuffix("*/").split(" // "))
    return Counter(" ".join(part.split()) for part in parts)


def strings_of(text):
    code, spans, _ = lex(text)
    owned = [match.span() for match in _OWNED_STRINGS.finditer(code)]
    free = [text[a:b] for a, b in spans if not any(start <= a < end for start, end in owned)]
    return Counter(each for each in free if "nvrtc" not in code or not _DEVICE_SOURCE.search(each))


def assert_findings_lie_inside(result, text):
    lines = re.split(r"\r*\n|\r", text)
    for finding in result.findings:
        assert finding.path == result.path
        assert 1 <= finding.line <= len(lines)
        assert 1 <= finding.column <= len(lines[finding.line - 1]) + 1


@examples(300)
@given(inputs.lexer_soup | damaged(inputs.programs).map(lambda file: file[1]))
def test_the_lexer_loses_no_byte(text):
    check_lexer(text.encode("latin-1"))


@examples(40)
@given(commented(inputs.sources))
def test_the_lexer_blanks_comments_and_literals_and_nothing_else(file):
    def blanked(token):
        if token.startswith(("//", "/*", "\\\n")):
            return " " * len(token)
        literal = re.fullmatch(r"""(R?(["']))(.*)\2""", token, re.DOTALL)
        return literal[1] + " " * len(literal[3]) + literal[2] if literal else token

    assert lex(file[1]).code == "".join(map(blanked, tokens_of(file[1])))


@both_targets
@examples(100)
@given(inputs.plain_sources | commented(inputs.plain_sources))
def test_text_with_no_cuda_is_unchanged(target, file):
    result, text = translated(target, *file)
    assert (result.output_path, text) == file
    assert not result.findings


@both_targets
@examples(50)
@given(inputs.sources | commented(inputs.sources) | inputs.build_files)
def test_translating_twice_equals_translating_once(target, file):
    first, once = translated(target, *file)
    second, twice = translated(target, first.output_path, once)
    assert (second.output_path, twice) == (first.output_path, once)


@both_targets
@examples(50)
@given(commented(inputs.sources))
def test_comments_and_strings_survive(target, file):
    _, text = translated(target, *file)
    assert not comments_of(file[1]) - comments_of(text)
    assert not strings_of(file[1]) - strings_of(text)


@both_targets
@examples(150)
@given(damaged(inputs.sources) | commented(inputs.programs))
def test_a_damaged_source_has_no_traceback_and_no_finding_outside_it(target, file):
    assert_findings_lie_inside(translated(target, *file)[0], file[1])


@both_targets
@examples(100)
@given(damaged(inputs.build_files), st.sampled_from(["\n", "\r\n"]))
def test_a_damaged_build_file_has_no_traceback_and_no_finding_outside_it(target, file, newline):
    path, text = file[0], file[1].replace("\n", newline)
    assert_findings_lie_inside(translated(target, path, text)[0], text)


def test_every_fragment_reaches_a_rule():
    """Or else the properties would hold for it with nothing tested."""
    path, text = inputs.program_of(DECLARATIONS, DEVICE_STATEMENTS, HOST_STATEMENTS)
    outputs = [translated(target, path, text) for target in ("hip", "sycl")]
    reported = "\n".join(each.source_line for result, _ in outputs for each in result.findings)
    for fragment in (*DECLARATIONS, *DEVICE_STATEMENTS, *HOST_STATEMENTS):
        assert fragment in reported or not all(fragment in output for _, output in outputs)
