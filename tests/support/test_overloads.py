"""When a file gets the overloads and result types that HIP lacks, and what is reported instead."""

import pytest
from translating import translate


def in_kernel(statement, prelude=""):
    parameters = "int i, unsigned u, float f, float4 *v, unsigned short *s, int *p"
    return translate(f"{prelude}\n__global__ void k({parameters}) {{ {statement} }}\n")


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("f = __popc(u) - 1;", "f = (int)__popc(u) - 1;"),
        ("auto n = __popcll(u);", "auto n = (int)__popcll(u);"),
        ("i = min(__popc(u), i);", "i = min((int)__popc(u), i);"),
        ("f = __umul24(u, u) / 2;", "f = (unsigned)__umul24(u, u) / 2;"),
    ],
)
def test_a_result_gets_cudas_sign_where_that_can_matter(written, expected):
    assert expected in in_kernel(written).text


@pytest.mark.parametrize(
    "statement",
    ["int n = __popc(u);", "i += __popc(u);", "p[__popc(u)] = 1;", "atomicAdd(p, __popc(u));"],
)
def test_a_result_that_is_only_stored_is_left(statement):
    assert statement in in_kernel(statement).text


@pytest.mark.parametrize(
    ("statement", "prelude", "is_needed"),
    [
        ("atomicAdd(out, x);", "#include <cuda_fp16.h>", True),
        ("x = __ldg(in);", "#include <cuda_bf16.h>", True),
        ("atomicAdd(v + i, v[0]);", "", True),
        ("atomicCAS(s, 0, 1);", "", True),
        ("atomicAdd(&v[i].x, f); atomicAdd(p, 1); atomicCAS(p, 0, 1); __ldg(p);", "", False),
    ],
)
def test_missing_overloads_are_included_where_they_may_be_called(statement, prelude, is_needed):
    assert ("xlate/missing_overloads.h" in in_kernel(statement, prelude).text) == is_needed


@pytest.mark.parametrize(
    ("statement", "prelude", "is_needed"),
    [
        ("f = max(f, 0.5);", "", True),
        ("u = min(u, i);", "", True),
        ("i = min(i, max(i + 1, 4)); f = max(f, 0.5f);", "", False),
        ("u = std::min<unsigned>(u, i) + box.max(u, i) + limits::max();", "", False),
        ("f = max(f, 0.5);", "#define max(a, b) ((a) < (b) ? (b) : (a))", False),
    ],
)
def test_min_and_max_are_included_unless_hip_plainly_has_them(statement, prelude, is_needed):
    assert ("xlate/min_max.h" in in_kernel(statement, prelude).text) == is_needed


def test_the_host_has_only_the_int_forms():
    source = "float f(float x) { return max(x, 0.5f); }\n"
    assert "xlate/min_max.h" in translate(source).text
    assert translate(source, "host.cpp").text == source


@pytest.mark.parametrize(
    "statement",
    [
        "cg::this_cluster().sync();",
        "cuda::std::variant<int> choice;",
        "cuda::std::merge(p, p, p, p, p);",
        "cuda::bitfield_insert(u, u, 1, 2);",
        "i = __isConstant(p);",
    ],
)
def test_what_the_headers_lack_is_an_error(statement):
    prelude = "#include <cooperative_groups.h>\n#include <cuda/std/array>\n"
    result = in_kernel(statement, prelude + "namespace cg = cooperative_groups;")
    assert [(each.line, each.severity) for each in result.findings] == [(4, "error")]
