import pytest

from translator.model.expressions import call_of


@pytest.mark.parametrize(
    ("macros", "use", "expanded"),
    [
        ("#define N 4", "N", "4"),
        ("#define F(a, b) a + b", "F(1, (2, 3))", "1 + (2, 3)"),
        ("#define F(a) a\n#define G F", "G(7)", "7"),
        ("#define F(a) a", "F", "F"),
        ("#define F(a) [a]", "q F(F(1))", "q[[1]]"),
        ("#define v (v + 1)\n#define F(a) a", "F(v)", "(v + 1)"),
        ("#define P(a, b) a##b\n#define N 4", "P(t, N)", "tN"),
        ("#define P(a, b) a ## b\n#define Q(a) P(t, a)\n#define N 4", "Q(N)", "t4"),
        ("#define P(a, b) a##b\n#define ab 5", "P(a, b) + P(, c)", "5 + c"),
        ("#define OP(o) y o##= 1", "OP(+)", "y += 1"),
        (
            "#define F(a, b) b - a\n#define G(a) 1 + F(g(a, 2), 3) * 4",
            "G(0)",
            "1 + 3 - g(0, 2) * 4",
        ),
        ("#define F(a, b) b - a\n#define G(f, list) f list + 3", "G(F, (1, 2))", "2 - 1 + 3"),
        ("#define F(a, b) b - a\n#define TWO 1, 2\n#define G(a) F(a)", "G(TWO)", "2 - 1"),
        ("#define P(a, b) 1 + a##b + 2\n#define ab 5", "P(p * a, b * q)", "1 + p * 5 * q + 2"),
        ("#define S(a) f(#a)", "S(g(1))", 'f("")'),
        ("#define V(a, ...) f(a, ##__VA_ARGS__)", "V(1) + V(1, 2, 3)", "f(1) + f(1, 2, 3)"),
        ("#define V(rest...) f(rest)", "V(1, 2)", "f(1, 2)"),
        ("#define N 1\n#undef N\n#define N 2", "N", "2"),
        ("#define N 1\n#undef N", "N", "N"),
        ("#if 0\n#define N 1\n#else\n#define N 2\n#endif", "N", "2"),
        ("#ifdef BIG\n#define N 1\n#else\n#define N 2\n#endif", "N", "N"),
        ("#ifndef __CUDACC__\n#define cudaFree(p) free(p)\n#endif", "cudaFree(0)", "cudaFree(0)"),
    ],
)
def test_macros_expand_as_the_preprocessor_does_it(model_of, macros, use, expanded):
    model, at = model_of(f"{macros}\nvoid f() {{ @x = {use}; }}")
    assert "".join(model.expand(at)[0].tops[0].text.split()) == f"{{x={expanded};}}".replace(
        " ", ""
    )


def test_expansion_that_would_not_end_is_given_up(model_of):
    macros = "".join(f"#define M{n + 1} M{n} + M{n}\n" for n in range(60))
    model, at = model_of(f"{macros}void f() {{ @x = M60; }}")
    assert not model.expand(at)[0].expansion.is_whole


def test_node_leads_back_to_the_text_that_can_be_edited(model_of):
    text = "#define TWICE(a) (2 * a)\n#define N 4\nvoid f() { @g(TWICE(n) + N, TWICE(h(N))); }"
    model, at = model_of(text)
    call = call_of(model.nodes_at(at)[0])

    def spellings(node):
        return [model.file.scan.at(each.span) for each in node.spellings]

    total, twice = call.child("arguments").children
    assert spellings(total) == ["TWICE(n) + N"]
    assert spellings(total.child("right")) == ["N", "4"]
    assert spellings(twice) == ["TWICE(h(N))", "(2 * a)"]
    assert spellings(twice.children[0].child("right")) == ["a", "h(N)"]
    assert model.file.scan.at(model.span_of(twice.children[0])) == "2 * a"


def test_no_spelling_runs_out_of_a_macros_argument(model_of):
    model, at = model_of("#define FIELD(a, b) a.b\nvoid f() { FIELD(@box, width); }")
    (box,) = model.nodes_at(at)
    assert [model.file.scan.at(each.span) for each in box.spellings] == ["a", "box"]
    assert [model.file.scan.at(e.span) for e in box.parent.spellings] == [
        "FIELD(box, width)",
        "a.b",
    ]


def test_macros_body_gives_a_node_for_each_use_in_the_files_that_include_it(model_of):
    main = '#include "a.h"\n#define OUTER(v) HALF(v)\nvoid f(int i) { HALF(i); }\nvoid g(float r) { OUTER(r); }'
    model, at = model_of("#define HALF(v) v @/ 2", "a.h", main_cu=main)
    assert sorted(str(model.type_of(each)) for each in model.nodes_at(at)) == ["float", "int"]


def test_unused_macro_is_read_by_itself(model_of):
    model, at = model_of("#define CLEAR(p) @cudaMemset(p, 0, 4)")
    assert call_of(model.nodes_at(at)[0]).text == "cudaMemset(p, 0, 4)"


def test_calls_are_found_behind_macros_but_not_where_they_are_the_projects(model_of):
    model, first, second = model_of(
        """
        #include "a.h"
        namespace own { int __popc(int); int g() { return __popc(1); } }
        int f(Box b) { return @COUNT(1) + @PASTED(popc)(2) + b.__popc(3); }
        """,
        a_h="#define COUNT __popc\n#define PASTED(name) __##name",
    )
    assert [each.site for each in model.calls_to(["__popc"])] == [first, second]


def test_alternative_heads_are_read_one_at_a_time(model_of):
    model, first, second, inside = model_of(
        """
        #ifdef WIDE
        void f(long @n) {
        #else
        void f(int @n) {
        #endif
          @n++;
        }
        """
    )
    assert [str(model.type_of(model.nodes_at(at)[0])) for at in (first, second)] == ["long", "int"]
    assert model.function_at(inside).name == "f"
