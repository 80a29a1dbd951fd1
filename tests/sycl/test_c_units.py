"""`.c` files that use CUDA, which are compiled as C++."""

import subprocess

import pytest
from translating import translate, translate_project

OPENING = '#ifdef __cplusplus\nextern "C" {\n#endif\n'
CLOSING = "#ifdef __cplusplus\n}\n#endif\n"
DECLARED = """
struct node { struct node *next; };
typedef enum { RED, GREEN } color;
void *take(void);
void paint(float *, color);
"""
PROJECT = {
    "shapes.h": """
        #include <cuda_runtime.h>
        typedef enum { FLAT, ROUND } shape;
        int plain(int);
        int filled(shape *kind);
    """,
    "device.c": """
        #include <math.h>
        #include <stdlib.h>
        #include "shapes.h"
        int filled(shape *restrict kind) {
          void *memory;
          cudaError_t new = 0;
          int *cell = malloc(sizeof *cell);
          new = cudaMallocPitch(&memory, (size_t *)malloc(8), 4, 1);
          cudaMemset(memory, 1, 4);
          cudaMemcpy(cell, memory, 4, cudaMemcpyDefault);
          *kind = 1;
          float two = 2;
          return new + plain(*cell & 3) + (sqrt(two) == sqrt(2.0));
        }
    """,
    "main.c": """
        #include <stdio.h>
        int filled(int *kind);
        int plain(int class) { return class * 10; }
        int main(void) { int kind, sum = filled(&kind); printf("%d %d\\n", sum, kind); }
    """,
}


def translated(code):
    source = f"#include <cuda_runtime.h>\n{DECLARED}{code}\n"
    result = translate(source, "host.c", target="sycl")
    assert result.alarms == []
    return result.body.removeprefix(OPENING + DECLARED).removesuffix("\n" + CLOSING)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("float *p = malloc(4);", "float *p = (float *)malloc(4);"),
        ("struct node *n; n = calloc(1, 8);", "struct node *n; n = xlate::from_c(calloc(1, 8));"),
        ("paint(take(), RED);", "paint((float *)take(), RED);"),
        ("void *v = 0; int *p = v;", "void *v = 0; int *p = xlate::from_c(v);"),
        ("color c = 1; c = c + 1;", "color c = xlate::from_c(1); c = xlate::from_c(c + 1);"),
        ("int new = 0; new++;", "int project_new = 0; project_new++;"),
        ("color c; c++; c |= 2;", "color c; c = xlate::from_c(c + 1); c = xlate::from_c(c | (2));"),
        ("_Bool not = sizeof('a');", "bool project_not = sizeof(+'a');"),
        ("G(&(int){1});", "G(&xlate::as_variable((int){1}));"),
        ("goto end; int a = 1, *b = &a; end:;", "goto end; int a, *b; a = 1; b = &a; end:;"),
        ("goto end; const int a = 1; end:;", "goto end; int a; a = 1; end:;"),
        ("goto e; char *p = take(); e:;", "goto e; char *p; p = (char *)take(); e:;"),
        ("switch (rand()) { int a = 1; case 1:; }", "switch (rand()) { int a; a = 1; case 1:; }"),
        ("float a[2]; int *p = a;", "float a[2]; int *p = xlate::from_c(a);"),
        ("const char *c; char *p = c;", "const char *c; char *p = xlate::from_c(c);"),
        ("unsigned char *u; strlen(u);", "unsigned char *u; strlen((char *)(u));"),
        ("void *v; free(v + 1); v += 2;", "void *v; free((char *)v + 1); (*(char **)&v) += 2;"),
        ('char a[2] = "a\\n", b[2] = "b";', "char a[2] = {'a', '\\n'}, b[2] = \"b\";"),
        ("int *restrict p;", "int *__restrict__ p;"),
        ("float x = 2; x = sqrt(x);", "float x = 2; x = sqrt((double)(x));"),
        ("double x = 2; x = abs(x);", "double x = 2; x = abs((int)(x));"),
    ],
)
def test_what_cpp_would_refuse_or_read_otherwise(before, after):
    assert translated(f"void f(void) {{ {before} }}") == f"void f(void) {{ {after} }}"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "int f(a, b, n) char *a, b[]; { return n; }",
            "int f(char *a, char b[], int n) { return n; }",
        ),
        (
            "#ifdef __cplusplus\ntemplate <class T> T g();\n#endif",
            '#ifdef __cplusplus\nextern "C++" template <class T> T g();\n#endif',
        ),
        (
            "static n = 1, *p; total; extern m; const *q; typedef id; more[2] = {1}; extern g();",
            "static int n = 1, *p; int total; extern int m; const int *q; typedef int id; "
            "int more[2] = {1}; extern int g();",
        ),
        (
            "static f(const n) { static calls; auto i; auto char c; for (const k = 1;;) return k; }",
            "static int f(const int n) { static int calls; int i; char c; "
            "for (const int k = 1;;) return k; }",
        ),
        ("twice(n) { return 2 * n; }", "int twice(int n) { return 2 * n; }"),
        ("int f(n) register n; { return n; }", "int f(register int n) { return n; }"),
        ("main() { return 0; }", "int main() { return 0; }"),
        ("int g(); int g(int n) { return n; }", "int g(int n); int g(int n) { return n; }"),
        (
            "int g(); int f(void) { return g(1); }",
            "int g(); int f(void) { return xlate::without_prototype(g)(1); }",
        ),
        ("int n; int n = 1; int m; int m;", "extern int n; int n = 1; int m; extern int m;"),
        ("void f(int a[static 4], int b[restrict]);", "void f(int a[4], int b[]);"),
        (
            "struct a { struct b { enum { ON } is; } in; }; struct b v = {ON};",
            "enum ON_kind { ON };\nstruct b { enum ON_kind is; };\n"
            "struct a { struct b in; }; struct b v = {ON};",
        ),
    ],
)
def test_declarations_that_cpp_would_refuse(before, after):
    assert translated(before) == after


@pytest.mark.parametrize(
    "code",
    [
        "struct a { struct b { int n; } in; }; extern int n; int n; int g(); int h(void) { return g(); }",
        "#ifdef __cplusplus\nstruct S { S() {} int g(); int g(int); };\n#endif",
        "#define ARGS(list) ()\nint g ARGS((int)); int f(void) { return g(1); }",
        "#ifdef A\nint n;\n#else\nint n;\n#endif",
        "void f(void) { float *p = (float *)malloc(4); void *v = malloc(4); p = NULL; free(v); }",
        "int f(color c, double d) { color same = c; int n = GREEN; return sqrt(d) + abs(n); }",
        "void f(int n) { int a = 1; if (n) goto end; { int b = 2; } static int c = 3; end:; }",
        "int f(int a, int b) { return a and not b; }",
        "struct s { int n; } one, two; int g(const color, const size_t); static color (*get)(void);",
        "typedef unsigned char byte; static unsigned n; int *const p = 0; EXPORTS; static long m;",
        "typedef struct __attribute__((packed)) { int n; } packed; __typeof__(1) const n = 1;",
        "struct __attribute__((aligned(8))) s { int n; } one; int all[] = {1}, more;",
        "#include <zlib.h>\nvoid f(void) { zlibVersion(); }",
        'void f(int n) { n; n = __builtin_clz(n) + strlen(""); LOG(n); }',
        "#ifdef __cplusplus\nclass Handle;\n#endif",
    ],
)
def test_what_both_languages_read_alike_stays(code):
    assert translated(code) == code


@pytest.mark.parametrize("code", ["goto end; int a[2] = {1, 2}; end:;", "int *p = (int[]){1, 2};"])
def test_what_cpp_has_no_form_for_is_reported(code):
    result = translate(f"#include <cuda.h>\nvoid f(void) {{ {code} }}", "host.c", target="sycl")
    assert result.alarms == [(2, "unsupported-feature")]


@pytest.mark.parametrize(
    "code",
    [
        "int f(x) float x; { return x; }",
        "static int n; static int n = 1;",
        "int f(void) { return g(1); } int g(int n) { return n; }",
        "int f(void) { return elsewhere(1); }",
        "int f(void) { auto whole = 2.5; return whole; }",
        "int g(); typedef int T; int g(T n) { return n; }",
        "#define NEXT(p) ((p) + 1)\nvoid f(void *v, int *n) { G(NEXT(v), NEXT(n)); }",
    ],
)
def test_other_old_forms_are_reported(code):
    result = translate(f"#include <cuda.h>\n{code}", "host.c", target="sycl")
    assert result.alarms == [(2 + code.count("\n"), "unsupported-feature")]


def test_what_units_share_keeps_its_linkage(tmp_path):
    files = {
        "shared.h": "int count;\nint twice;\nint grow();\n",
        "plain.c": "extern const int limit;\n",
        "gpu.c": '#include <cuda.h>\n#include "shared.h"\nconst int limit = 4;\nint count = 1;\n'
        "int twice;\nint grow(int by) { return count += by; }\n",
    }
    results = translate_project(tmp_path, files, target="sycl")
    assert results["shared.h"].text == "extern int count;\nint twice;\nint grow(int by);\n"
    assert "extern const int limit = 4;\nint count = 1;\nextern int twice;" in results["gpu.c"].text


def test_a_call_of_another_units_function_needs_a_declaration(tmp_path):
    files = {
        "a.c": "#include <cuda.h>\n#include <zlib.h>\nint f(void) { return g(zlibCompileFlags()); }",
        "b.c": "int g(int n) { return n; }",
    }
    (alarm,) = translate_project(tmp_path, files, target="sycl")["a.c"].alarms
    assert alarm == (3, "unsupported-feature")


def test_plain_c_stays_as_it_is():
    source = "int *f(void) { int *new = malloc(4); return new; }\n"
    assert translate(source, "plain.c", target="sycl") == (source, ())


def test_a_keyword_that_plain_c_shares_is_reported(tmp_path):
    files = {
        "box.h": "struct box { int class; };\n",
        "plain.c": '#include "box.h"\n',
        "gpu.c": '#include <cuda.h>\n#include "box.h"\nint f(struct box b) { return b.class; }\n',
    }
    results = translate_project(tmp_path, files, target="sycl")
    assert results["gpu.c"].alarms == [(3, "unsupported-feature")]
    assert results["box.h"].text == files["box.h"]


@pytest.mark.mkl
def test_make_builds_each_file_in_its_language(icpx, tmp_path):
    makefile = (
        "CFLAGS = -std=c99 -I/usr/local/cuda/include\n"
        "program: main.o device.o\n\t$(CC) $^ -o $@ -lcudart -lm\n"
        "%.o: %.c\n\t$(CC) $(CFLAGS) -c $< -o $@\n"
    )
    results = translate_project(tmp_path, {**PROJECT, "Makefile": makefile}, target="sycl")
    assert [each for result in results.values() for each in result.alarms] == []
    command = ["sh", "-c", "make -s && ./program"]
    done = subprocess.run(
        command, cwd=tmp_path / "out", capture_output=True, text=True, check=False
    )
    assert done.stdout == "11 1\n", done.stderr


@pytest.mark.parametrize(
    ("name", "build", "expected"),
    [
        (
            "CMakeLists.txt",
            "project(p C CUDA)\nadd_executable(p main.c device.c)\n",
            'set_source_files_properties("${CMAKE_CURRENT_LIST_DIR}/device.c" PROPERTIES LANGUAGE CXX)',
        ),
        ("Makefile", "d.o: device.c\n\tnvcc -c device.c -o d.o\n", "\ticpx -fsycl -std=c++20 "),
        (
            "Makefile",
            "m.o: main.c\n\tnvcc -c main.c -o m.o\n",
            "\ticpx -x c -Wno-error=implicit -c main.c",
        ),
        (
            "Makefile",
            "LDLIBS = -lcudart\ndevice: device.o main.o\n",
            "device device.o: private CC = icpx -fsycl\n",
        ),
    ],
)
def test_other_builds_choose_the_language(tmp_path, name, build, expected):
    result = translate_project(tmp_path, {**PROJECT, name: build}, target="sycl")[name]
    assert (expected in result.text, result.alarms) == (True, []), result.text
