import pytest

from translator.model.expressions import call_of
from translator.model.functions import Space
from translator.model.unknown import Unknown

MACROS = "#define DEV __device__\n#define fn DEV inline\n#define BOUNDS(n) __launch_bounds__(n)\n"


@pytest.mark.parametrize(
    ("code", "space"),
    [
        ("void f() { @x; }", Space.HOST),
        ('extern "C" fn Result f() { @x; }', Space.DEVICE),
        ("fn void f() { @x; }", Space.DEVICE),
        ("__global__ void BOUNDS(64) f() { if (a) { @x; } }", Space.DEVICE),
        ("template <class T> __host__ fn T f() { @x; }", Space.BOTH),
        ('extern "C" { namespace a { static __global__ void f() { @x; } } }', Space.DEVICE),
        ("struct S { fn void f(); }; void S::f() { @x; }", Space.DEVICE),
        ("struct S { int v; fn S() : v{1} { @x; } };", Space.DEVICE),
        ("struct S { public: fn int operator()(int) const { @x; } };", Space.DEVICE),
        ("fn void f(int); void f(float) { @x; }", Space.HOST),
        ("fn void f(int); void f(int n) { @x; }", Space.DEVICE),
        ("#if A\nvoid f(int n) { @x; }\n#else\nfn void f(int n) { y; }\n#endif", Space.HOST),
        ("template <int N> __global__ void f(int); void f(int n) { @x; }", Space.HOST),
        ("__global__ void f(int); template <int N> void f(int n) { @x; }", Space.HOST),
        (
            "template <class T, int N> __global__ void f(T); template <class T> void f(T) { @x; }",
            Space.HOST,
        ),
        ("template <int N> fn void f(int); template <int M> void f(int) { @x; }", Space.DEVICE),
        ("template <int N> fn void f(int); template <> void f<1>(int) { @x; }", Space.DEVICE),
        (
            "template <int N> struct S { fn void f(); }; template <int N> void S<N>::f() { @x; }",
            Space.DEVICE,
        ),
        ("fn void f() { auto l = [&] { @x; }; }", Space.DEVICE),
        ("void f() { g([=] DEV (int) { @x; }); }", Space.DEVICE),
        ("void f() { g([=] DEV (int) { y; }); @x; }", Space.HOST),
        ("#define STEP @x\nfn void f() { STEP; }", Space.DEVICE),
        (
            "#define STEP @x\n#define TWO STEP; STEP\nfn void f() { TWO; } void g() { STEP; }",
            Space.BOTH,
        ),
        ("#define KERNEL(n) __global__ void n() { @x; }\nKERNEL(a)\nvoid g() { y; }", Space.DEVICE),
        ("#define KERNEL(n) __global__ void n()\nKERNEL(a) { @x; }", Space.DEVICE),
        ("#define BEGIN namespace a {\nBEGIN\nfn void f() { @x; }\n}", Space.DEVICE),
        ("__device__ int v = @x;", Space.DEVICE),
        ("fn void f(int n = @x);", Space.DEVICE),
        ("LIB_API inline float f() { return @threadIdx.x; }", Space.DEVICE),
        ("LIB_API inline float f() { return @x; }", None),
        ("#define STEP @x", None),
    ],
)
def test_space_at(model_of, code, space):
    model, at = model_of(MACROS + code)
    answer = model.space_at(at)
    assert (None if isinstance(answer, Unknown) else answer) == space


def test_qualifier_macro_counts_as_nvcc_defines_it(model_of):
    header = "#ifdef __CUDACC__\n#define HD __host__ __device__\n#else\n#define HD\n#define __device__\n#endif"
    model, at = model_of('#include "a.h"\nHD void f() { @x; }', a_h=header)
    assert model.space_at(at) == Space.BOTH


def test_a_macro_runs_in_the_lambda_that_another_macro_puts_it_in(model_of):
    model, at = model_of(
        """
        #define LOW(x) @(char)(x)
        #define EACH(p) run([=] __device__(int i) { p[i] = LOW(p[i]); })
        void f(float *p) { EACH(p); }
        """
    )
    assert model.space_at(at) == Space.DEVICE


CALLS = """
void step(); void step(int); void step(float2);
namespace other { void step(); struct Tag {}; void found(Tag); }
struct A { void step(); void operator()(int); A(int); };
struct B : A { void go() { @step(); } };
void f(A a, B *b, float2 v) {
  @step(); @step(1); @step(v); other::@step(); a.@step(); b->@step(); @a(1); @A(2);
  @found(other::Tag()); auto l = [] {}; @l(); auto p = other::step; @p();
}
"""


def test_callees_are_told_from_their_namesakes(model_of):
    model, *places = model_of(CALLS)
    found = [model.callees(call_of(model.nodes_at(at)[0])) for at in places]
    assert [
        [
            ("::".join((*e.path, e.name)), e.signature and e.signature.children[-1].text)
            for e in each
        ]
        for each in found
    ] == [
        [("A::step", "()")],
        [("step", "()")],
        [("step", "(int)")],
        [("step", "(float2)")],
        [("other::step", "()")],
        [("A::step", "()")],
        [("A::step", "()")],
        [("A::operator()", "(int)")],
        [("A::A", "(int)")],
        [("other::found", "(Tag)")],
        [("", None)],
        [("other::step", "()")],
    ]


def test_method_of_an_unknown_object_may_be_any_classs(model_of):
    model, at = model_of("struct A { void go(); }; template <class T> void f(T t) { t.@go(); }")
    answer = model.callees(call_of(model.nodes_at(at)[0]))
    assert [each.path for each in answer.options] == [("A",)]


def test_callers_are_found_in_the_files_that_include_a_function(model_of):
    main = '#include "a.h"\n#define RUN go<<<1, 1>>>\nvoid f() { RUN(1); }\nvoid g(int go) { go; }'
    model, at = model_of("__global__ void go(int) { @x; }", "a.h", main_cu=main)
    assert [model.function_around(e).name for e in model.callers(model.function_at(at))] == ["f"]


def test_definition_is_found_in_another_unit(model_of):
    other = "__device__ void wait(float) {}\n__device__ void wait(int n) { __syncthreads(); }"
    model, at = model_of("__device__ void wait(int);\nvoid f() { @wait(1); }", other_cu=other)
    (prototype,) = model.callees(call_of(model.nodes_at(at)[0]))
    assert [each.body.text for each in model.definitions_of(prototype)] == ["{ __syncthreads(); }"]


def test_declarations_are_found_by_their_specifiers(model_of):
    text = """
        #define SHARED __shared__
        #define KERNEL(name) __global__ void name##_kernel() { SHARED int inner; }
        KERNEL(made)
        __global__ void k() { int plain; extern SHARED float a[], *b; }
        """
    (model,) = model_of(text)
    assert [each.name for each in model.declared_with(["__shared__"])] == ["inner", "a", "b"]
    assert [each.name for each in model.declared_with(["__global__"])] == ["made_kernel", "k"]
    assert [each.name for each in model.functions_using(["plain"])] == ["k"]
