"""Which kernels are prepared for partial barriers, which take turns, and which are reported."""

import pytest
from translating import translate, translate_project

HEAD = """
#define WAIT(id) asm volatile("bar.sync %0, 128;" :: "r"(id))
#define ARRIVE(id) asm volatile("bar.arrive %0, 128;" :: "r"(id))
__device__ void last(int id) { if (id) WAIT(1); else WAIT(2); }
__device__ int early(int *p) { WAIT(1); return *p; }
__device__ void job(int *p) { WAIT(1); *p = 1; }
struct Meet { __device__ Meet() { WAIT(1); } };
"""


def outcome(body, **options):
    result = translate(f"{HEAD}__global__ void k(int *p) {{\n{body}\n}}\n", **options)
    if result.alarms:
        return " ".join(code for _, code in result.alarms)
    if "take_turns" in result.text:
        return "turns"
    return "waits" if "prepare_barriers()" in result.text else "untouched"


@pytest.mark.parametrize(
    ("body", "on_64_lanes", "on_32_lanes", "in_sycl"),
    [
        ("*p = 1;", "untouched", "untouched", "untouched"),
        ("WAIT(1 + threadIdx.x / 128);", "waits", "waits", "waits"),
        ("if (threadIdx.x < 32) ARRIVE(1); else job(p);", "turns", "waits", "partial-barrier"),
        ("Meet here;", "waits", "waits", "waits"),
        ("for (int i = 0; i < *p; ++i) early(p);", "waits", "waits", "waits"),
        ("if (threadIdx.x < 64) ARRIVE(1); else WAIT(1);", "waits", "waits", "turns"),
        ("if (threadIdx.x < 32) ARRIVE(1); else last(*p);", "turns", "waits", "turns"),
        ("if (threadIdx.x >= 128) return; WAIT(1);", "waits", "waits", "turns"),
        ("int w = threadIdx.x / 32; WAIT(w); *p += 1; ARRIVE(w + 1);", "turns", "waits", "turns"),
        (
            "if (threadIdx.x < 32) ARRIVE(1); else early(p);",
            "partial-barrier",
            "waits",
            "partial-barrier",
        ),
        (
            "if (threadIdx.x < 32) goto end; WAIT(1); end: ;",
            "partial-barrier",
            "waits",
            "partial-barrier",
        ),
    ],
)
def test_by_who_can_hold_up_whom(body, on_64_lanes, on_32_lanes, in_sycl):
    found = outcome(body), outcome(body, archs=("gfx1100",)), outcome(body, target="sycl")
    assert found == (on_64_lanes, on_32_lanes, in_sycl)


def test_a_threads_own_pipeline_waits_for_nobody():
    body = "auto pipe = cuda::make_pipeline(); if (threadIdx.x < 5) pipe.consumer_wait();"
    assert outcome(body, target="sycl") == "untouched"


def test_a_barrier_with_no_count_is_the_blocks_unless_others_count():
    alone = translate('__global__ void k() { asm("bar.sync 3;"); }')
    assert alone.body == "__global__ void k() { xlate::ptx::bar_sync(); }"
    mixed = translate(f'{HEAD}__global__ void k() {{ asm("bar.sync 3;"); }}')
    assert "xlate::ptx::bar_sync(3, xlate::ptx::whole_block());" in mixed.text


def test_sycl_keeps_threads_for_the_blocks_barrier_under_any_number():
    source = (
        '__global__ void k(int *p) {\nif (threadIdx.x > 5) return;\nasm("bar.sync 3;");\n*p = 1; }'
    )
    assert translate(source, target="sycl").codes == [(2, "threads-kept")]


def test_kernels_are_followed_through_headers_and_templates(tmp_path):
    files = {
        "barriers.h": HEAD,
        "apply.h": "template <class F> __global__ void apply(F f) { f(); }",
        "a.cu": """
            #include "apply.h"
            #include "barriers.h"
            struct Step { __device__ void operator()() { WAIT(1); } };
            __global__ void k() { last(1); }
            void run() { apply<<<1, 128>>>(Step()); }
            """,
    }
    results = translate_project(tmp_path, files)
    counts = {name: each.text.count("prepare_barriers()") for name, each in results.items()}
    assert counts == {"barriers.h": 0, "apply.h": 1, "a.cu": 1}


def test_a_barrier_for_another_units_kernel_is_reported(tmp_path):
    files = {
        "meet.h": "__device__ void meet();",
        "meet.cu": '#include "meet.h"\n__device__ void meet() { asm("bar.sync 1, 64;"); }',
        "main.cu": '#include "meet.h"\n__global__ void k() { meet(); }',
    }
    assert translate_project(tmp_path, files)["meet.cu"].alarms == [(2, "partial-barrier")]


@pytest.mark.parametrize(
    ("declaration", "expected"),
    [
        ("__shared__ cuda::barrier<cuda::thread_scope_system> gate;", "untouched"),
        ("auto &gate = *(cuda::barrier<cuda::thread_scope_device> *)p;", "partial-barrier"),
    ],
)
def test_a_barrier_between_blocks_is_reported(declaration, expected):
    assert outcome(f"{declaration} gate.arrive_and_wait();") == expected
