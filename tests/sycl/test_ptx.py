"""Inline PTX in SYCL's words. tests/rules/test_ptx.py covers what the targets share."""

import pytest
from translating import translate


def statement(asm):
    result = translate(f"__device__ void f() {{\n{asm}\n}}\n", target="sycl")
    return result.body.splitlines()[1], result


@pytest.mark.parametrize(
    ("ptx", "sycl"),
    [
        ("mov.u32 %0, %%laneid;", "xlate::lane_id()"),
        ("mov.u32 %0, %%ctaid.y;", "xlate::ptx::ctaid().y"),
        ("popc.b32 %0, %1;", "xlate::count_ones(a)"),
        (
            "redux.sync.max.u32 %0, %1, 7;",
            "xlate::reduce_max_sync(7, +(unsigned)a)",
        ),
    ],
)
def test_becomes(ptx, sycl):
    inputs = ' : "r"(a)' if "%1" in ptx else ""
    text, result = statement(f'asm("{ptx}" : "=r"(d){inputs});')
    assert (text, result.alarms) == (f"d = {sycl};", [])


@pytest.mark.parametrize(
    ("ptx", "advice"),
    [
        ("mov.u32 %0, %%clock;", "no clock"),
        ("mov.u32 %0, %%smid;", "compute unit"),
        ("wgmma.wait_group.sync.aligned 0;", "SYCL*TLA"),
    ],
)
def test_what_sycl_lacks_is_reported_with_its_own_advice(ptx, advice):
    (finding,) = statement(f'asm("{ptx}" : "=r"(d) : "r"(a));')[1].findings
    assert (finding.line, finding.code) == (2, "inline-ptx")
    assert advice in finding.message
    assert "in SYCL" in finding.message


def test_a_compiler_barrier_changes_in_device_code_only():
    barrier = 'asm volatile("" ::: "memory");'
    assert statement(barrier)[0] == "xlate::ptx::compiler_barrier();"
    assert barrier in translate(f"void f() {{ {barrier} }}", target="sycl").text
