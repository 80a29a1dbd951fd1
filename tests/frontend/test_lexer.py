import pytest

from translator.frontend.conditions import UNDEFINED, evaluate
from translator.frontend.launches import find_launches
from translator.frontend.lexer import lex
from translator.frontend.scan import Scan
from translator.frontend.scopes import Kind
from translator.frontend.source import NotTextError, Source


def scan_of(text):
    return Scan(Source("a.cu", text.encode()))


@pytest.mark.parametrize(
    "text",
    [
        "// hidden\nseen",
        "// a \\\n hidden\nseen",
        "// a \\\r\n hidden\r\nseen",
        "/* hidden\n // */ seen",
        "/*/ hidden */ seen",
        '"hidden \\" hidden" seen',
        '"hidden \\\\" seen',
        '\'"\' seen "hidden"',
        "'\\'' seen // hidden",
        'R"(hidden " \n hidden)" seen',
        'u8R"x(hidden )" hidden)x" seen',
        'COLOUR"(hidden" seen ")"',
        "1'000'000 + seen + 'a' // hidden",
        "0xAB'CD'EF + seen + 'a' // hidden",
        "case'\"': seen; // hidden",
        "#if 0\nit's prose\n#endif\nseen // hidden",
        "#error hidden isn't allowed\nseen",
        "#include <hidden/x.h>\nseen",
        '"hidden and never closed\nseen',
        "seen /* hidden and never closed",
        "se\\\nen // hidden",
    ],
)
def test_only_code_is_seen(text):
    scan = scan_of(text)
    assert "seen" in scan.words
    assert "hidden" not in scan.words
    assert len(scan.code) == len(text)


def test_a_spliced_directive_is_one_line():
    code = lex("#define A(x) \\\n  x /* 1\n 2 */ + 1\nint y;").code
    assert [line.split() for line in code.split("\n")] == [
        ["#define", "A(x)", "x", "+", "1"],
        ["int", "y;"],
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "latin-1"])
def test_encodings_round_trip(encoding):
    data = "// café\r\nint x;".encode(encoding)
    source = Source("a.cu", data)
    assert source.encode(source.text) == data
    assert source.line_text(0) == "// café"


def test_carriage_returns_alone_end_lines():
    source = Source("a.cu", b"// old Mac\rint x;\r")
    assert "x" in Scan(source).words
    assert source.encode(source.text + "\n") == b"// old Mac\rint x;\r\r"


def test_binary_is_refused():
    with pytest.raises(NotTextError):
        Source("a.cu", b"\x7fELF\0\0")


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        ("f()", []),
        ("f(a, g(b, c), {d, e})", ["a", "g(b, c)", "{d, e}"]),
        ("f(k<float, 4>, n)", ["k<float, 4>", "n"]),
        ("f(a < b, c > d)", ["a < b", "c > d"]),
        ("f(a << 1, b >> 2)", ["a << 1", "b >> 2"]),
        ("f(x<y<a, b>>(1), z)", ["x<y<a, b>>(1)", "z"]),
    ],
)
def test_arguments(call, arguments):
    scan = scan_of(call)
    assert [scan.at(each) for each in scan.call_after(1).arguments] == arguments


@pytest.mark.parametrize(
    ("text", "kind", "name"),
    [
        ("namespace a::b { HERE }", Kind.NAMESPACE, "a::b"),
        ('extern "C" { HERE }', Kind.NAMESPACE, ""),
        ("template <class T = X<1>> struct __align__(16) S : B<T> { HERE };", Kind.CLASS, "S"),
        ("enum class E : int { HERE };", Kind.ENUM, "E"),
        ("struct S *make(int) { HERE }", Kind.FUNCTION, "make"),
        ("__global__ void __launch_bounds__(64) k(int *p) { HERE }", Kind.FUNCTION, "k"),
        ("template <class T> S<T>::S(int n) : a(n) { HERE }", Kind.FUNCTION, "S::S"),
        ("void S::operator()(int) const { HERE }", Kind.FUNCTION, "S::operator()"),
        ("void f() { g([=] __device__ (int i) { HERE }); }", Kind.FUNCTION, ""),
        ("void f() { FOR_EACH(i) { HERE } }", Kind.BLOCK, ""),
        (
            "#if A\nvoid f(int) {\n#else\nvoid f() {\n#endif\n}\nvoid g() { HERE }",
            Kind.FUNCTION,
            "g",
        ),
    ],
)
def test_scopes(text, kind, name):
    scope = next(scan_of(text).scopes.around(text.index("HERE")))
    assert (scope.kind, scope.name) == (kind, name)


@pytest.mark.parametrize(
    ("text", "kernel", "configuration"),
    [
        ("k<<<1, 2>>>(p);", "k", ["1", "2"]),
        (
            "if (n) a::k<T, (8 >> 1)> <<<n >> 1, w<T>>>> (p);",
            "a::k<T, (8 >> 1)>",
            ["n >> 1", "w<T>"],
        ),
        ("else (*table[i]) << <dim3(1, 2), b >> > ();", "(*table[i])", ["dim3(1, 2)", "b"]),
        ("#define RUN(n) k_##n<<<g, b>>>", "k_##n", ["g", "b"]),
    ],
)
def test_launches(text, kernel, configuration):
    scan = scan_of(text)
    (launch,) = find_launches(scan)
    assert scan.at(launch.kernel) == kernel
    assert [scan.at(each) for each in launch.configuration] == configuration


def test_template_shift_operator_is_no_launch():
    assert find_launches(scan_of("friend O &operator<< <T>(O &, V<W<X<T>>> &);")) == []


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("TEN * 2 + 010 == 28", 1),
        ("defined(NONE) && UNKNOWN", 0),
        ("UNKNOWN || defined TEN", 1),
        ("UNKNOWN && TEN", None),
        ("NONE < 1'000u", 1),
        ("!NONE ? 4 : CALL(x)", 4),
        ("1 / 0", None),
        ("(1", None),
    ],
)
def test_conditions(expression, value):
    assert evaluate(expression, {"TEN": 10, "NONE": UNDEFINED}.get) == value
