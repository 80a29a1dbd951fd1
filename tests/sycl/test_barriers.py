"""Barriers that some threads skip. programs/kernels.cu runs the rewritten forms."""

import pytest
from translating import translate, translate_project

BARRIER = "sycl::group_barrier(xlate::work_group());"
ALL_LEFT = "if (!sycl::any_of_group(xlate::work_group(), active)) return;"


def kernel(*statements, qualifier="__global__"):
    lines = [f"{qualifier} void k(int *p, int n) {{", "int i = threadIdx.x;", *statements, "}"]
    return translate("\n".join(lines), target="sycl")


def statements_of(result):
    return result.body.splitlines()[2:-1]


def test_threads_that_return_stay_on_and_touch_no_memory():
    result = kernel(
        "if (i >= n) { p[i] = 0; return; }",
        "int twice = 2 * i, loaded = p[i];",
        "#pragma unroll",
        "for (int j = 0; j < 4; ++j) p[j] += loaded;",
        "if (n) p[0] = 1; else p[1] = 1;",
        "__syncthreads();",
        "p[i] = twice;",
    )
    assert statements_of(result) == [
        "bool active = true;",
        "if (i >= n) { p[i] = 0; active = false; }",
        ALL_LEFT,
        "int twice = 2 * i, loaded = xlate::only_if(active, [&] { return p[i]; });",
        "if (active)",
        "#pragma unroll",
        "for (int j = 0; j < 4; ++j) p[j] += loaded;",
        "if (active) { if (n) p[0] = 1; else p[1] = 1; }",
        BARRIER,
        "if (!active) return;",
        "p[i] = twice;",
    ]
    assert result.codes == [(3, "threads-kept")]


def test_idle_threads_count_along_with_the_others():
    result = kernel(
        "if (i >= n) return;",
        "int left = p[0];",
        "while (left) {",
        "p[i]++;",
        "__syncthreads();",
        "if (n == 3) break;",
        "--left;",
        "}",
    )
    assert statements_of(result)[3:] == [
        "int left = p[0];",
        "while (left) {",
        "if (active) p[i]++;",
        BARRIER,
        "if (n == 3) break;",
        "--left;",
        "}",
    ]


def test_a_return_from_inside_a_loop_leaves_the_loop():
    result = kernel("for (int j = 0; j < n; ++j) if (p[j] == i) return;", "__syncthreads();")
    assert statements_of(result)[1] == (
        "active = [&] { for (int j = 0; j < n; ++j) if (p[j] == i) return false; return true; }();"
    )


def test_the_flag_takes_a_free_name():
    result = kernel("bool active = i < n;", "if (!active) return;", "__syncthreads();")
    assert "if (!active) active_ = false;" in statements_of(result)


@pytest.mark.parametrize(
    "statements",
    [
        ["if (blockIdx.x >= n) return;", "__syncthreads();"],
        ["__syncthreads();", "if (i >= n) return;", "p[i] = 1;"],
        ["for (int j = 0; j < n; ++j) __syncthreads();"],
        ["int j = i;", "for (j = 8; j; j /= 2) __syncthreads();"],
        ["if (n) { if (i) return; p[0] = 1; } else __syncthreads();"],
        ["auto f = [&] { if (i) return; };", "__syncthreads();"],
        ["for (int j = 0; j < n; ++j) { __syncthreads(); if (i) continue; p[j] = 1; }"],
    ],
)
def test_barriers_that_all_threads_reach_are_left_alone(statements):
    result = kernel(*statements)
    assert not result.findings
    assert "active" not in result.text


@pytest.mark.parametrize(
    ("statements", "code"),
    [
        (["if (i >= n) return;", "p[i] = __syncthreads_count(i);"], "return-before-barrier"),
        (
            ["if (i >= n) return;", "do __syncthreads(); while (atomicAdd(p, 0));"],
            "divergent-barrier",
        ),
        (["if (i >= n) return;", "while (next(p)) __syncthreads();"], "return-before-barrier"),
        (["if (i >= n) return;", "Pair x{p[i], 0};", "__syncthreads();"], "return-before-barrier"),
        (["if (i < n) __syncthreads();", "p[i] = 1;"], "divergent-barrier"),
        (["if (i < n) __syncthreads(); else __syncthreads();"], "divergent-barrier"),
        (["for (; i < n; i += 32) __syncthreads();", "p[0] = 1;"], "divergent-barrier"),
        (["for (; i < n; i = p[i]) __syncthreads();"], "divergent-barrier"),
        (["while (n--) { if (p[i]) break; __syncthreads(); }"], "divergent-barrier"),
    ],
)
def test_what_cannot_be_rewritten_safely_gets_a_warning(statements, code):
    result = kernel(*statements)
    assert code in {each for _, each in result.alarms}
    assert "active" not in result.text


def test_a_device_function_is_not_rewritten():
    result = kernel("if (i >= n) return;", "__syncthreads();", qualifier="__device__")
    assert result.alarms == [(3, "return-before-barrier")]


def test_barriers_and_positions_in_other_files_count(tmp_path):
    files = {
        "block.cuh": """
            __device__ int position() { return threadIdx.x; }
            __device__ void wait() { __syncthreads(); }
            __device__ void reduce() { wait(); }
            """,
        "main.cu": """
            #include "block.cuh"
            __global__ void k(int n) {
              if (position() >= n) return;
              reduce();
            }
            """,
    }
    result = translate_project(tmp_path, files, target="sycl")["main.cu"]
    assert result.alarms == [(3, "return-before-barrier")]


def test_waiting_for_another_thread_of_the_block_gets_a_warning():
    result = kernel("while (atomicCAS(p, 0, 1) != 0) {}", "p[1] += i;", "atomicExch(p, 0);")
    assert result.alarms == [(3, "spin-in-wavefront")]
    assert "SYCL" in result.findings[0].message


@pytest.mark.parametrize(
    ("helper", "start", "codes"),
    [
        (
            "struct C { int at; __device__ C() : at(threadIdx.x) {} };",
            "C c; int i = c.at;",
            ["threads-kept"],
        ),
        ("struct C { int at = threadIdx.x; };", "C c; int i = c.at;", ["threads-kept"]),
        (
            "struct C { int at; C(); }; __device__ C::C() : at(threadIdx.x) {}",
            "C c; int i = c.at;",
            ["threads-kept"],
        ),
        (
            "struct C { int at; }; __device__ void C::set() { at = threadIdx.x; }",
            "C c; c.set(); int i = c.at;",
            ["threads-kept"],
        ),
        (
            "__device__ void locate(int &at) { at = threadIdx.x; }",
            "int i; locate(i);",
            ["threads-kept"],
        ),
        (
            "__device__ void locate(int *at) { *at = threadIdx.x; }",
            "int i; locate(&i);",
            ["threads-kept"],
        ),
        (
            "__device__ void fill(int *to) { to[threadIdx.x] = 0; }",
            "S *p = get(); fill(p->data); int i = p->n;",
            [],
        ),
        ("struct C { int at = blockIdx.x; };", "C c; int i = c.at + blockIdx.y;", []),
        ("__device__ void locate(int &at) { at = blockIdx.x; }", "int i; locate(i);", []),
    ],
)
def test_the_index_is_followed_through_objects_and_out_parameters(helper, start, codes):
    source = (
        f"{helper}\n__global__ void k(int n) {{ {start} if (i >= n) return; __syncthreads(); }}"
    )
    assert [each.code for each in translate(source, target="sycl").findings] == codes


def test_a_launch_is_no_barrier():
    source = """
        #define KERNEL __global__
        KERNEL void k(int n, int *p) { p[threadIdx.x] = n; __syncthreads(); }
        void host(Handle p) { for (int d = 0; d < p.n; d++) k<<<1, 32>>>(d, p); }
        """
    assert not translate(source, target="sycl").findings


@pytest.mark.parametrize(
    ("alias", "step"), [("int *left = &n;", "--*left;"), ("int &left = n;", "--left;")]
)
def test_idle_threads_count_through_an_alias_too(alias, step):
    result = kernel("if (i >= n) return;", alias, "while (n) {", "__syncthreads();", step, "}")
    assert step in statements_of(result)


def test_a_lambda_that_steps_the_loop_is_not_skipped():
    step = "auto step = [&] { --n; };"
    result = kernel("if (i >= n) return;", step, "while (n) { __syncthreads(); step(); }")
    assert result.alarms == [(3, "return-before-barrier")]


def test_idle_threads_load_nothing_through_a_reference():
    result = kernel("if (i >= n) return;", "int &own = p[i];", "int v = own;", "__syncthreads();")
    assert "int v = xlate::only_if(active, [&] { return own; });" in statements_of(result)


def test_threads_that_leave_the_last_loop_stay_in_it():
    result = kernel("for (; i < n; i += 64) {", "p[i] = 0;", "__syncthreads();", "};")
    assert statements_of(result)[:3] == [
        "bool active = true;",
        "for (; sycl::any_of_group(xlate::work_group(), active = active && (i < n)); i += 64) {",
        "if (active) p[i] = 0;",
    ]


def test_the_flag_and_the_last_return_lie_outside_any_directive():
    leave, wait = (
        ["#if A", each, "#endif"] for each in ("if (i >= n) return;", "__syncthreads();")
    )
    lines = kernel(*leave, *wait, "p[i] = 1;", "p[i] = 2;").body.splitlines()
    assert lines[1] == "bool active = true;"
    assert lines[-5:-1] == ["#endif", "if (active) p[i] = 1;", "if (!active) return;", "p[i] = 2;"]


@pytest.mark.parametrize(
    ("macro", "code"),
    [
        ("int v = 1", "threads-kept"),
        ("int v", "threads-kept"),
        ("int v = p[i]", "return-before-barrier"),
        ("n = n / 2", "return-before-barrier"),
    ],
)
def test_what_a_macro_declares_or_steps_is_not_hidden_behind_the_flag(macro, code):
    rest = ["if (i >= n) return;", "enum { A };", "DO;", "while (n--) __syncthreads();"]
    result = kernel(f"#define DO {macro}", *rest)
    assert [each.code for each in result.findings] == [code]
    assert {"enum { A };", "DO;"} <= set(statements_of(result))


def test_macros_that_need_no_semicolon_hide_no_structure():
    macros = ['#define UNROLL _Pragma("unroll")', "#define CLEAR(x) { x = 0; }"]
    work = [
        "UNROLL for (int j = 0; j < 4; ++j) p[j]++;",
        "if (n) CLEAR(*p) else CLEAR(p[1]) // why",
    ]
    result = kernel(*macros, "if (i >= n) return;", *work, "__syncthreads();")
    assert statements_of(result)[5:7] == [
        f"if (active) {work[0]}",
        "if (active) { if (n) CLEAR(*p) else CLEAR(p[1]) } // why",
    ]
