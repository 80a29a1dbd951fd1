import pytest

from translator.model.unknown import Unknown, options_of

PRELUDE = """
#include <vector>
#include <cooperative_groups.h>
namespace cg = cooperative_groups;
#define REAL float
#define DECLARE(type, name) type name
typedef unsigned long long u64;
using Info = cudaDeviceProp;
namespace geo { using Point = float3; struct Ray { Point from; float operator[](int) const; }; }
struct Base { short inherited; union { char tag; int word; }; };
struct Derived : Base { Info info[2]; double get() const; static const int COUNT = 3; };
typedef struct { CUdeviceptr address; } Buffer;
template <class T, int N = 1> struct Box { T item, *many; T get(); using Inner = T; };
template <class T> struct Wrapper : Box<T> {};
template <class T> using Pointer = T *;
template <class T> T first(const T *all);
template <class T> void use(T); template <class T> struct Wide { using type = T; }; template <> struct Wide<float> { using type = float4; };
int pick(int); float2 pick(float2);
float2 operator*(float2, float); float2 fminf(float2, float2);
auto trailing() -> long; auto deduced() { return 1.f; }
enum Colour { RED, GREEN = 4, BLUE }; enum class Mode { RED = 9 };
DECLARE(half, made);
constexpr int TILE = 16; const unsigned MASK = TILE * 2 - 1; int counter = 3;
constexpr int twice(int v) { return (v & 7) * 2; }
"""


def ask(model_of, question, statements):
    *before, expression = statements.split(";")
    model, at = model_of(
        f"{PRELUDE}\nvoid f(int n, float a[4]) {{ {';'.join(before)}; @use({expression}); }}"
    )
    return getattr(model, question)(model.nodes_at(at)[0].parent.child("arguments").children[0])


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("1u + 2", "unsigned int"),
        ("0xffffffff", "unsigned int"),
        ("3000000000", "long"),
        ("1.5f * n", "float"),
        ("'a' + 1", "int"),
        ("n < 2", "bool"),
        ("a", "float *"),
        ("REAL r; r", "float"),
        ("u64 v; v >> n", "unsigned long long"),
        ("std::size_t s; s", "unsigned long"),
        ("uint8_t b; b << 1", "int"),
        ("float x, *y, z[2][3]; z[1]", "float []"),
        ("int n2; { float n2; } n2 = 0; n2", "int"),
        ("Info i; auto &r = i; r", "cudaDeviceProp"),
        ("Derived d; d.info[1].major", "int"),
        ("Derived *d; d->inherited", "short"),
        ("Derived d; d.tag", "char"),
        ("Derived d; d.get()", "double"),
        ("Buffer b; b.address + 4", "CUdeviceptr"),
        ("geo::Ray r; r.from.x", "float"),
        ("geo::Ray r; r[0]", "float"),
        ("using namespace geo; Point p; p", "float3"),
        ("Box<int4> b; b.many[0]", "int4"),
        ("Wrapper<half> w; w.get()", "__half"),
        ("Box<char2>::Inner i; i", "char2"),
        ("Pointer<double> p; *p", "double"),
        ("Wide<float>::type w; w", "float4"),
        ("Wide<int>::type w; w", "int"),
        ("first(a)", "float"),
        ("first<long>(0)", "long"),
        ("pick(make_float2(1, 2))", "float2"),
        ("pick(n)", "int"),
        ("float2 v; v * 2.f", "float2"),
        ("fminf(a[0], a[1])", "float"),
        ("float2 v; fminf(v, v)", "float2"),
        ("trailing()", "long"),
        ("deduced()", "float"),
        ("auto l = [](int) { return 2.0; }; l(1)", "double"),
        ("std::vector<Info> all(n); all[0]", "cudaDeviceProp"),
        ("using namespace std; vector<int2> all; all.data()", "int2 *"),
        ("dim3 block(n, n), grid(n); grid.x", "unsigned int"),
        ("__shared__ __align__(16) volatile float4 s[4]; s[0].w", "float"),
        ("decltype(a[0]) d; d", "float"),
        ("(short)n", "short"),
        ("(u64)(n)", "unsigned long long"),
        ("static_cast<const half *>(0)", "__half *"),
        ("float2{1, 2}", "float2"),
        ("n ? 1 : 2.f", "float"),
        ("threadIdx.x", "unsigned int"),
        ("__shfl_sync(~0u, a[0], 0)", "float"),
        ("atomicAdd(a, 1)", "float"),
        ("sqrt(n)", "double"),
        ("made", "__half"),
        ("cg::this_thread_block()", "cooperative_groups::thread_block"),
        ("cg::thread_block_tile<TILE> t; t", "cooperative_groups::thread_block_tile<16>"),
        ("struct Local { long v; } l; l.v", "long"),
    ],
)
def test_type_of(model_of, code, expected):
    assert str(ask(model_of, "type_of", code)) == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("TILE * 2", (32, 32)),
        ("MASK", (31, 31)),
        ("~0u", (2**32 - 1, 2**32 - 1)),
        ("(unsigned char)300", (44, 44)),
        ("-7 / 2", (-3, -3)),
        ("BLUE", (5, 5)),
        ("(int)Mode::RED", (9, 9)),
        ("Derived::COUNT", (3, 3)),
        ("float4 v[TILE]; sizeof(v)", (256, 256)),
        ("sizeof(u64) + sizeof(REAL)", (12, 12)),
        ("threadIdx.x & MASK", (0, 31)),
        ("int lane = threadIdx.x % warpSize; 32 - lane", (1, 32)),
        ("n % 8", (-7, 7)),
        ("n & 15", (0, 15)),
        ("n ? 2 : 8", (2, 8)),
        ("min(n & 63, 5)", (0, 5)),
        ("twice(n)", (0, 14)),
        ("n", None),
        ("counter", None),
        ("int i = 1; i++; i", None),
        ('int i = 1; scanf("", &i); i', None),
        ("int i = 1; int &r = i; i", None),
        ("int i = 1; elsewhere(i); i", None),
        ("int i = 1; pick(i); i", (1, 1)),
        ("unsigned lane = threadIdx.x & 31; lane - 1", None),
    ],
)
def test_value_of(model_of, code, expected):
    value = ask(model_of, "value_of", code)
    assert (None if isinstance(value, Unknown) else value) == expected


@pytest.mark.parametrize(
    ("loop", "expected"),
    [
        ("for (int i = 0; i < 32; i++) use(@i);", (0, 31)),
        ("for (int i = 16; i > 0; i >>= 1) use(@i);", (1, 16)),
        ("for (int i = 0; i < 32; i++) { i += 9; use(@i); }", None),
    ],
)
def test_value_of_a_loops_counter(model_of, loop, expected):
    model, at = model_of(f"void use(int); void f() {{ {loop} }}")
    value = model.value_of(model.nodes_at(at)[0])
    assert (None if isinstance(value, Unknown) else value) == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("void f() { float2 v@{1}; }", "float2"),
        ("void f() { float2 a = {0, 0}, b = @{1}; }", "float2"),
        ("void f(int4 *p) { p[0] = @{1}; }", "int4"),
        ("int2 f() { return @{1}; }", "int2"),
        ("void g(int, char4); void f() { g(0, @{1}); }", "char4"),
        ("struct S { int n; double2 v; }; S all[] = {{1, @{2}}};", "double2"),
        ("struct S { int2 v; S() : v@{1} {} };", "int2"),
        ("struct S { int n; int3 v = @{1}; };", "int3"),
        ("struct S { int n; int3 v; }; S s = {.v = @{1}};", "int3"),
    ],
)
def test_type_that_braces_initialise(model_of, code, expected):
    model, at = model_of(code)
    assert str(model.expected_type(model.nodes_at(at)[0])) == expected


@pytest.mark.parametrize("form", ["typedef {} real;", "#define real {}"])
def test_type_that_an_if_chooses_is_unknown_with_its_options(model_of, form):
    text = f"#ifdef WIDE\n{form.format('double')}\n#else\n{form.format('float')}\n#endif\n"
    model, at = model_of(text + "void f(real r) { @r; }")
    answer = model.type_of(model.nodes_at(at)[0])
    assert [str(each) for each in options_of(answer)] == ["double", "float"]
    with pytest.raises(TypeError):
        bool(answer)


def test_templates_parameter_is_unknown_but_its_arguments_are_found(model_of):
    text = (
        "template <class V> void reset(V &v) { @v; }\nvoid f(int4 v) { reset(v); reset<float>(x); }"
    )
    model, at = model_of(text)
    answer = model.type_of(model.nodes_at(at)[0])
    assert answer.is_dependent
    assert list(map(str, model.instances_of(answer.parameter))) == ["int4", "float"]


def test_long_chain_of_values_is_unknown_and_overflows_nothing(model_of):
    chain = "".join(f"auto v{n + 1} = v{n} + 1;" for n in range(2000))
    model, at = model_of(f"void f() {{ int v0 = 0; {chain} @v2000; }}")
    assert isinstance(model.value_of(model.nodes_at(at)[0]), Unknown)


def test_a_method_of_an_unknown_object_offers_no_declaration_as_its_type(model_of):
    model, at = model_of("struct A { int size(); };\nvoid f(Outside any) { any.size@(); }")
    call = model.nodes_at(at)[0].around("call_expression")
    assert options_of(model.type_of(call)) == ()
