"""A project's names that C++20, or the headers behind SYCL's, have taken."""

import pytest
from translating import translate, translate_project

STD = "using namespace std;\n"


def body(source, path="main.cu"):
    return translate(source, path, target="sycl").body.removeprefix(STD)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("int count; int f() { return count; }", "int count; int f() { return ::count; }"),
        (
            "struct queue { queue(int) {} }; queue *q;",
            "struct queue { queue(int) {} }; ::queue *q;",
        ),
        (
            "float clamp(float, float, float); float f() { return clamp(1, 2, 3); }",
            "float clamp(float, float, float); float f() { return ::clamp(1, 2, 3); }",
        ),
        (
            "__global__ void reduce(int *) {} void f() { reduce<<<1, 1>>>(p); }",
            "void reduce(int *) {} void f() { xlate::launch<::reduce>(1, 1)(p); }",
        ),
        (
            "__device__ int count; __device__ int f() { return count; }",
            "static xlate::device_variable<int> count; int f() { return ::count.get(); }",
        ),
    ],
)
def test_a_global_name_is_told_from_the_standard_one(source, expected):
    assert body(STD + source) == expected
    assert body(source) == expected.replace(" ::", " ").replace("<::", "<")


@pytest.mark.parametrize(
    "source",
    [
        "int count; int f(int count, S s) { return count + s.count + std::count(a, b, 0); }",
        "int count; template <int count> int f() { return count; }",
        "int count; struct A { int count; }; struct B : A { int f() { return count; } };",
        "namespace own { int count; int f() { return count; } }",
        "void sort(Table &); void f() { sort(v.begin(), v.end()); }",
        "#include <algorithm>\nvoid sort(int *, int); void f() { sort(v.begin(), v.end()); }",
    ],
)
def test_what_may_mean_something_else_stays(source):
    assert body(STD + source).removeprefix(STD) == source


def test_plain_cpp_gets_no_new_names():
    source = "int count, link; int f() { return count + link; }"
    assert body(STD + source, "main.cpp") == source


def test_a_kernel_named_after_a_c_function_is_an_overload():
    assert "{ write(args...); }" in body(
        "__global__ void write(int *) {} int a = write<<<1, 1>>>(p);"
    )


def test_a_variable_with_a_name_from_posix_is_renamed_everywhere(tmp_path):
    files = {
        "graph.h": "extern int *link;",
        "graph.cpp": '#include "graph.h"\nint *link; int f(Node n) { return *link + n.link; }',
        "main.cu": '#include "graph.h"\nint g() { return *link; }',
    }
    results = translate_project(tmp_path, files, target="sycl")
    assert results["graph.h"].body == "extern int *project_link;"
    assert "*project_link; int f(Node n) { return *project_link + n.link; }" in (
        results["graph.cpp"].text
    )
    assert "return *project_link;" in results["main.cu"].text


def test_a_new_keyword_is_renamed_where_it_is_a_variable():
    assert body("int concept = 1, b = concept;") == "int project_concept = 1, b = project_concept;"
    source = "template <class T> concept Small = sizeof(T) < 4;"
    assert body(source) == source


@pytest.mark.parametrize(
    ("members", "use", "is_removed"),
    [("", "P p{1, 2};", True), ("", "P p{};", False), ("P(int, int);", "P p{1, 2};", False)],
)
def test_an_aggregate_stays_one(members, use, is_removed):
    text = body(f"struct P {{ __device__ P() = default; {members} int x, y; }}; {use}")
    assert ("= default" not in text) == is_removed


@pytest.mark.parametrize(
    "source",
    [
        "enum Step { $CPU_COUNT }; int a = $CPU_COUNT;",
        "int f() { const int $ETIME = 1; return $ETIME; }",
        "struct $link { $link(); $link *next; }; $link::$link() {}",
        "void $pause() {} void f(Clock c) { $pause(); c.pause(); }",
        "extern int optind; void sleep(float); int f() { return errno = optind + ENOMEM; }",
    ],
)
def test_what_would_clash_with_sycls_header_is_renamed(source):
    assert body(source.replace("$", "")) == source.replace("$", "project_")
