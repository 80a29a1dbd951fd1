"""Ways back: from a value to where it comes from, and from text to what it becomes."""

import pytest

from translator.core.spans import Span
from translator.model.unknown import Unknown, options_of
from translator.model.values import Range


@pytest.mark.parametrize(
    ("text", "sources"),
    [
        ("void f() { int a = 1 + 2, b = a; x = @b; }", ["1 + 2"]),
        ("void f() { int a = 1; a++; x = @a; }", ["a"]),
        ("void f(int a = 3) { x = @a; } void h(int n) { f(); f(4); f(n); }", ["3", "4", "n"]),
        ("void f(int a) { x = @a; f(a); } void h() { f(1); }", ["1"]),
    ],
)
def test_a_value_is_followed_through_copies_and_parameters(model_of, text, sources):
    model, at = model_of(text)
    assert [each.text for each in model.sources_of(model.nodes_at(at)[0])] == sources


def test_a_pasted_name_is_written_as_the_whole_paste(model_of):
    model, start, end = model_of("#define T(n) @t_##n@[0]\nvoid f() { T(a) = T(b); }")
    assert [each.text for each in model.nodes_of(Span(start, end))] == ["t_a", "t_b"]
    assert model.span_of(model.named(["t_a"])[0]) == (start, end)


def test_launches_are_found_behind_macros(model_of):
    shape = "#define SHAPE(n) <<<n, 1>>>\n#define RUN(k) k SHAPE(2)()"
    model, *_ = model_of(
        '#include "a.h"\nvoid f() { RUN(a); b SHAPE(1)(); c<<<1, 1>>>(); }', a_h=shape
    )
    assert [each.child("function").text for each in model.launches()] == ["a", "b", "c"]


def test_what_a_macro_declares_in_another_file(model_of):
    model, *_ = model_of(
        "#define TILE(n) __shared__ int (*n)[4] __attribute__((aligned(8)))",
        "a.h",
        main_cu='#include "a.h"\nvoid f() { TILE(rows); }',
    )
    assert model.declared_with(["__shared__"]) == []
    (rows,) = model.declared_with(["__shared__"], by_macros=True)
    _, start, end = rows.attribute("aligned")
    assert (rows.name, rows.node.fragment.text[start:end]) == ("rows", "8")


def test_an_anonymous_unions_members_are_local(model_of):
    model, at = model_of("int a; void f() { union { int a; }; @a = 1; }")
    assert [each.scope.kind for each in model.resolve(model.nodes_at(at)[0])] == [
        "compound_statement"
    ]


def test_the_largest_unsigned_number(model_of):
    model, at = model_of("void f() { g@(std::numeric_limits<uint32_t>::max()); }")
    assert model.value_of(model.nodes_at(at)[0].children[0]) == Range(2**32 - 1, 2**32 - 1)


def test_a_default_type_may_be_overruled(model_of):
    model, at = model_of("#ifndef REAL\n#define REAL float\n#endif\nvoid f(REAL x) { @x = 1; }")
    type_ = model.type_of(model.nodes_at(at)[0])
    assert isinstance(type_, Unknown)
    assert [each.name for each in options_of(type_)] == ["float"]
