"""Each quick way gives what the plain way gives."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from translating import translate

from translator.core.spans import Span
from translator.frontend.initialisers import find_lists
from translator.frontend.lexer import token_before, trimmed
from translator.frontend.nesting import Nesting
from translator.frontend.scan import Scan
from translator.frontend.source import Source
from translator.tables.model import Entry, Tables
from translator.tables.vocabulary import Vocabulary

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
offsets = st.integers(0, 12)
parts = st.sampled_from(["a", "b" * 199, " ", " " * 198, "\n", "::", "-", ">"])


@seeded
@given(st.lists(st.builds(Span, offsets, offsets)), offsets)
def test_innermost_span(spans, offset):
    holding = [(s.start, n) for n, s in enumerate(spans) if s.start <= offset < s.end]
    nesting = Nesting((span, number) for number, span in enumerate(spans))
    assert nesting.innermost(offset) == (max(holding)[1] if holding else None)


@seeded
@given(st.lists(parts).map("".join))
def test_looking_back(code):
    backwards = re.match(r"\s*(\w+|::|>-|\S|)", code[::-1])
    assert token_before(code, len(code)) == (backwards[1][::-1], len(code) - backwards.end())
    assert code[slice(*trimmed(code, 0, len(code)))] == code.strip()


@pytest.mark.parametrize(
    ("pattern", "word"),
    [
        (r"ab?c\w+", "acx"),
        (r"x(?:a|b)y|z\d", "z1"),
        (r"(?:a|b)c", "bc"),
        (r"ab{0,2}c", "ac"),
        (r"(?i)abc", "ABC"),
        (r"a[(]?b|c[)]?d", "cd"),
        (r"[a-c]x", "bx"),
    ],
)
def test_any_pattern_of_a_users_finds_its_words(pattern, word):
    vocabulary = Vocabulary(Tables({}, {}, ((pattern, Entry("mine")),)))
    assert vocabulary.lookalikes({word, "other"}) == {word}


@pytest.mark.parametrize(
    "branch",
    [
        "if (t < 5) SYNC; else SYNC;",
        "if (t < 5) { SYNC; } else { a = 1; SYNC; }",
        "if (t < 5) { SYNC; } else if (p[0]) { a = 1; SYNC; }",
        "if (t < 5) { SYNC; } else if (a) { a = 1; } else { a = 2; SYNC; }",
        "if (t < 5) { SYNC; } else for (a = 0; a < 2; ++a) SYNC;",
        "if (t < 5) { SYNC; } else while (a--) { p[0] = a; SYNC; }",
        "a = t < 5 ? __shfl_sync(~0u, a, 1) : f({1}) + __shfl_sync(~0u, a, 1);",
    ],
)
def test_a_meeting_in_any_second_arm_is_parsed(branch):
    source = "__global__ void k(int *p, int a) { int t = threadIdx.x; " + branch + " }"
    assert len(translate(source.replace("SYNC", "__syncthreads()")).findings) == 1


@pytest.mark.parametrize(
    ("code", "lists"),
    [
        ("T t[] = ${{1, {2.5f, -3}}, {0x4, {5}}}; U u = ${a, {b}};", [False, True]),
        ("T t = ${{1}, f({2}), V{3}, {4}, {5}};", [True]),
        ("void f() { g(); T t${3}, u${n}; }", [False, True]),
    ],
)
def test_the_outermost_lists_are_found_with_whether_they_hold_names(code, lists):
    starts = [each.start() - n for n, each in enumerate(re.finditer(r"\$", code))]
    found = find_lists(Scan(Source("main.cu", code.replace("$", "").encode())))
    assert [each[:2] for each in found] == list(zip(starts, lists, strict=True))
