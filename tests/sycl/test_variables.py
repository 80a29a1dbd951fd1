"""Variables in shared, constant, device and managed memory."""

import pytest
from translating import translate, translate_project


def to_sycl(source):
    return translate(source, target="sycl")


def local(name, whole_type):
    return f"auto &{name} = xlate::local_memory<{whole_type}>([] {{}});"


@pytest.mark.parametrize(
    ("declaration", "expected"),
    [
        ("__shared__ float a[N][2 * M];", local("a", "float[N][2 * M]")),
        ("volatile static __shared__ unsigned int a;", local("a", "volatile unsigned int")),
        ("float __shared__ *a, b[2];", local("a", "float *") + " " + local("b", "float[2]")),
        ("__shared__ float4 a[2];", local("a", "xlate::float4[2]")),
        ("__shared__ typename R<T, 4>::Storage a;", local("a", "typename R<T, 4>::Storage")),
        ("__shared__ int (*a)[4];", local("a", "int (*)[4]")),
        ("__shared__ char __align__(32) a[8];", local("a", "char[8], 32")),
        ("__shared__ alignas(double) char a[8];", local("a", "char[8], alignof(double)")),
        ("__shared__ char a[8] __attribute__((aligned(64)));", local("a", "char[8], 64")),
        ("__shared__ /* padded */ int a[33];", local("a", "int[33]")[:-1] + " /* padded */;"),
        (
            "__shared__ struct { int n; } a;",
            "typedef struct { int n; } a_type; " + local("a", "a_type"),
        ),
        ("extern __shared__ T a[];", "auto &a = xlate::dynamic_local_memory<T[]>();"),
    ],
)
def test_shared_declarations(declaration, expected):
    result = to_sycl(f"__global__ void k() {{ {declaration} }}")
    assert (result.body, result.alarms) == (f"void k() {{ {expected} }}", [])


def test_shared_declarators_keep_their_lines_and_comments():
    source = """
        __global__ void k() {
          __shared__ int a, // first
                         b, c;
        }
        """
    assert to_sycl(source).body.splitlines()[1:4] == [
        f"  {local('a', 'int')} // first",
        f"                 {local('b', 'int')}",
        f"  {local('c', 'int')}",
    ]


def test_shared_memory_in_macros():
    source = """
        #define LOCAL __shared__
        #define TILE(name) __shared__ int name##_tile[4]
        __global__ void k() { LOCAL int a; }
        """
    assert to_sycl(source).body.splitlines() == [
        "#define LOCAL",
        "#define TILE(name) " + local("name##_tile", "int[4]").removesuffix(";"),
        f"void k() {{ {local('a', 'int')} }}",
    ]


@pytest.mark.parametrize(
    ("captures", "expected"),
    [("[]", "[&a, &b]"), ("[=]", "[=, &a, &b]"), ("[&]", "[&]"), ("[n]", "[n, &a, &b]")],
)
def test_lambdas_see_the_shared_variable_itself(captures, expected):
    source = f"__global__ void k() {{ __shared__ int a, b; f({captures}(int i) {{ a = b; }}); }}"
    assert f"f({expected}(int i)" in to_sycl(source).text


def test_a_lambda_may_copy_a_shared_variable_under_its_name():
    source = "__global__ void k() { __shared__ int a; f([a = a] { return a; }); }"
    assert "f([a = a] {" in to_sycl(source).text


def test_a_declaration_that_a_directive_splits_is_reported():
    source = "__global__ void k() {\n__shared__ int a\n#if WIDE\n[2]\n#endif\n[4];\n}"
    assert to_sycl(source).alarms == [(2, "unread-declaration")]


@pytest.mark.parametrize(
    ("declaration", "expected"),
    [
        ("__constant__ float v[8];", "static xlate::device_variable<float[8]> v;"),
        ("static __device__ __constant__ int *v;", "static xlate::device_variable<int *> v;"),
        ("__device__ int v = 1 + 2;", "static xlate::device_variable<int> v(1 + 2);"),
        ("__device__ Pair v{1, 2};", "static xlate::device_variable<Pair> v({1, 2});"),
        ("__device__ Pair v(1, 2);", "static xlate::device_variable<Pair> v({1, 2});"),
        ("__device__ Pair v = {};", "static xlate::device_variable<Pair> v;"),
        ("__device__ __managed__ int v = 7;", "static xlate::managed_variable<int> v(7);"),
        ("template <class T> __device__ T v;", "template <class T> xlate::device_variable<T> v;"),
        ("__constant__ const int v[] = {1, 2};", "const int v[] = {1, 2};"),
        ("__device__ __const__ int v = 1;", "__const__ int v = 1;"),
        ("__device__ Real (*v)[4];", "static xlate::device_variable<Real (*)[4]> v;"),
        ("__device__ constexpr float v = 1;", "constexpr float v = 1;"),
    ],
)
def test_global_declarations(declaration, expected):
    result = to_sycl(declaration)
    assert (result.body, result.alarms) == (expected, [])


def test_a_constant_that_is_copied_is_a_device_variable():
    result = to_sycl("__constant__ const int v = 1;\nvoid f() { cudaMemcpyFromSymbol(p, v, 4); }")
    assert "device_variable<const int> v(1)" in result.text


def test_only_uses_of_the_variable_change():
    source = """
        __constant__ int n;
        #define TWICE (2 * n)
        #define HALF(n) (n / 2)
        struct S { int n; int f() { return n; } };
        namespace cpu { int n; int f() { return n + ::n; } }
        __device__ int f(int n) { return n; }
        __device__ int g(S s) { int a = n + s.n + cpu::n; { int n = 1; a += n; } return a * n; }
        """
    counts = [line.count("n.get()") for line in to_sycl(source).body.splitlines()]
    assert counts == [0, 1, 0, 0, 1, 0, 2]


def test_uses_in_other_files_change(tmp_path):
    files = {
        "table.cuh": "template <class T> __device__ T sum;\n__constant__ float table[4];\n",
        "main.cu": '#include "table.cuh"\n__global__ void k() { sum<int> = table[0]; }\n',
        "other.cu": "float table[4];\n",
    }
    results = translate_project(tmp_path, files, target="sycl")
    assert "sum<int>.get() = table.get()[0];" in results["main.cu"].text
    assert results["other.cu"].body == "float table[4];\n"


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("__device__ int a[2]; __device__ int *p = a;", "unsupported-feature"),
        ("__device__ void f() { static __device__ int calls; }", "unsupported-feature"),
        ("extern __constant__ float table[];", "unread-declaration"),
        ("template <class T> void f(T &v) { cudaGetSymbolAddress(&p, v); }", "unsupported-feature"),
        ('__device__ const char *names[] = {"a"};', "unsupported-feature"),
    ],
)
def test_what_cannot_be_rewritten_is_reported(source, code):
    assert to_sycl(source).alarms == [(1, code)]


def test_a_qualifier_in_a_branch_of_its_own():
    qualifier = "#ifdef __CUDACC__\n{}\n#endif\n"
    record = to_sycl(qualifier.format("__device__") + "typedef struct { int x; } Pair;")
    assert record.body.endswith("#endif\ntypedef struct { int x; } Pair;")
    constant = to_sycl(qualifier.format("__constant__") + "const int table[] = {1};")
    assert (constant.body.splitlines()[-1], constant.alarms) == ("const int table[] = {1};", [])
    variable = to_sycl(qualifier.format("__constant__") + "int table[4];")
    assert variable.alarms == [(2, "unread-declaration")]


@pytest.mark.parametrize(
    "shape",
    [
        "switch (n) { case 0: $ break; case 1: a[0] = 1; }",
        "if (n) goto end; $ end: a[0] = 1;",
    ],
)
def test_shared_memory_that_a_jump_passes_is_no_reference(shape):
    result = translate(
        f"__global__ void k() {{ {shape.replace('$', '__shared__ int a[4];')} }}", target="sycl"
    )
    declared = "static constexpr xlate::local_variable<int[4], struct a_tag> a;"
    assert (
        result.body
        == f"void k() {{ {shape.replace('$', declared).replace('a[0]', 'a.get()[0]')} }}"
    )


@pytest.mark.parametrize(
    "shape",
    ["switch (n) { case 0: { $ } case 1:; }", "$ switch (n) { case 0:; }", "$ goto end; end:;"],
)
def test_shared_memory_that_no_jump_passes_is_a_reference(shape):
    source = f"__global__ void k() {{ {shape.replace('$', '__shared__ int a[4];')} }}"
    assert "auto &a = " in translate(source, target="sycl").body


def test_decltype_sees_no_reference():
    source = (
        "__device__ int g; __global__ void k() { __shared__ int s; decltype(s) a; decltype(g) b; }"
    )
    assert translate(source, target="sycl").body.endswith(
        "std::remove_reference_t<decltype(s)> a; std::remove_reference_t<decltype(g.get())> b; }"
    )


@pytest.mark.parametrize("result", ["int __attribute__((always_inline))", "decltype(1 + (2))"])
def test_brackets_in_a_functions_head_make_no_variable(result):
    function = f"{result} f(int x) {{ return x; }}"
    assert translate(f"__device__ {function}", target="sycl").body == function


def test_a_word_in_brackets_may_be_an_initial_value():
    result = translate("__device__ bool ready(true);", target="sycl")
    assert result.body == "static xlate::device_variable<bool> ready({true});"


@pytest.mark.parametrize("shape", ["__global__ void k() { __shared__ $ }", "__constant__ $"])
def test_the_type_is_translated_for_each_declarator(shape):
    result = translate(shape.replace("$", "float2 a[2], *b, c;"), target="sycl")
    assert result.body.count("<xlate::float2") == 3


def test_a_type_in_an_alignment_is_translated():
    source = "__global__ void k() { __shared__ alignas(float4) char a[16]; }"
    assert "<char[16], alignof(xlate::float4)>" in translate(source, target="sycl").body
    unused = "__global__ void k() { extern __shared__ __align__(sizeof(float4)) char a[]; }"
    assert not translate(unused, target="sycl").findings


@pytest.mark.parametrize(
    ("test", "alarms"), [("FAST", [(6, "unread-declaration")]), ("__CUDACC__", [])]
)
def test_a_switch_that_chooses_the_memory_space_is_reported(test, alarms):
    macro = f"#ifdef {test}\n#define WHERE __shared__\n#else\n#define WHERE\n#endif\n"
    assert to_sycl(macro + "__global__ void k() { WHERE int a[4]; }").alarms == alarms


def test_a_label_is_no_use_of_a_variable():
    assert to_sycl("__device__ int n; void f() { goto n; n:; }").body.endswith("{ goto n; n:; }")


def test_a_shared_variable_that_another_unit_defines_is_an_error(tmp_path):
    files = {"a.cu": "extern __shared__ int n, rest[];", "b.cu": "__shared__ int n;"}
    results = translate_project(tmp_path, files, target="sycl")
    assert [each.alarms for each in results.values()] == [[(1, "unread-declaration")], []]


def test_get_stays_inside_what_other_rules_write_around_a_use():
    source = "__managed__ double link; template <class T> __global__ void k(T, float);\nvoid f() { k<<<1, 1>>>(1, link); }"
    assert to_sycl(source).body.endswith("(1, static_cast<float>(project_link.get())); }")


def test_a_definition_outside_its_namespace_is_not_made_static():
    source = "namespace a { inline namespace b { extern __device__ int n; } }\n__device__ int a::n;"
    body = translate(source, target="sycl", respell=False).body
    assert body.endswith("\nSYCL_EXTERNAL xlate::device_variable<int> a::n;")
