import pytest
from translating import translate

from translator.support import support_files


def as_sycl(statement):
    return translate(f"#include <cub/cub.cuh>\nvoid f() {{\n{statement}\n}}", target="sycl")


@pytest.mark.parametrize(
    ("cuda", "sycl"),
    [
        ("cub::BlockReduce<int, 64>::TempStorage t;", "prim::block_reduce<int, 64>::TempStorage"),
        ("Reduce(t).Reduce(x, cub::Sum());", "Reduce(t).Reduce(x, std::plus<>());"),
        ("cub::DeviceReduce::Sum(t, n, a, b, 9);", "xlate::prim::sum(t, n, a, b, 9);"),
        ("cub::DeviceReduce::Max<int *, int *>(t);", "xlate::prim::extreme<std::greater<>>(t);"),
        ("using namespace cub; DeviceScan::InclusiveSum(t);", "; xlate::prim::inclusive_sum(t);"),
        ("cub::DeviceRadixSort::SortKeysDescending(t);", "_keys<xlate::prim::descending>(t);"),
        (
            "using BlockScan = cub::BlockScan<int, 64>; BlockScan(t).InclusiveSum(a, b);",
            "using BlockScan = xlate::prim::block_scan<int, 64>; BlockScan(t).InclusiveSum(a, b);",
        ),
        (
            "using namespace cub; typedef WarpScan<int> Scan; Scan(t).InclusiveSum(a, b);",
            "typedef xlate::prim::warp_scan<int> Scan; Scan(t).InclusiveSum(a, b);",
        ),
    ],
)
def test_names(cuda, sycl):
    result = as_sycl(cuda)
    assert sycl in result.text
    assert "cub" not in result.text
    assert not result.findings


@pytest.mark.parametrize(
    "statement",
    [
        "cub::DeviceRunLengthEncode::NonTrivialRuns(t);",
        "cub::BlockRadixRank<64, 4, false> rank;",
        "x = cub::ThreadLoad<0>(p);",
        "cub::BrandNew<int> x;",
        "using namespace cub; DeviceFor::Bulk(n, f);",
    ],
)
def test_what_is_not_covered_is_reported_at_its_line(statement):
    assert as_sycl(statement).alarms == [(3, "no-equivalent")]


def test_group_primitives_do_not_parse_onedpl():
    headers = [f"xlate/prim/{name}.hpp" for name in ("scans", "sorts", "neighbours")]
    assert set(headers) <= support_files(headers, "sycl").keys()
    assert "xlate/dpl/onedpl.hpp" not in support_files(headers, "sycl")


def test_warp_and_block_primitives(run_library_program):
    assert run_library_program("cub_groups.cu") == "PASS\n"


@pytest.mark.mkl
def test_device_wide_primitives(run_library_program):
    assert run_library_program("cub_device.cu") == "PASS\n"
