"""Each quick way gives what the plain way gives."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from translator.frontend.lexer import Span, token_before, trimmed
from translator.frontend.nesting import Nesting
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
