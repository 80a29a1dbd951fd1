"""The warp size on the device and on the host, and what leaks the hardware's."""

import pytest
from translating import assert_compiles, translate


def test_the_builtin_becomes_the_logical_size():
    result = translate("__global__ void k(int *p) { p[threadIdx.x / warpSize] = ::warpSize; }")
    assert "p[threadIdx.x / xlate::warp_size] = ::xlate::warp_size;" in result.text
    assert '#include "xlate/warp.h"' in result.text
    assert result.alarms == []


@pytest.mark.parametrize(
    "source",
    [
        "void f() { int warpSize = 32; use(warpSize); }",
        "__device__ int f(int warpSize) { return warpSize; }",
        "template <int warpSize> __device__ int f() { return warpSize; }",
        "#define warpSize 32\n__device__ int f() { return warpSize; }",
        "#if warpSize == 32\n#endif",
        "struct A { int warpSize; A(); int f() { return warpSize + this->warpSize; } };\n"
        "A::A() : warpSize(4) {}",
        "struct A { int warpSize; };\nstruct B : A { int f() { return warpSize; } };",
        "struct A { int warpSize; };\nint f(A a, const A *b) { return a.warpSize + b->warpSize; }",
        "void f(Settings s) { s.warpSize = 4; read(&s.warpSize); s = {.warpSize = 2}; }",
        "#ifdef __HIPCC__\n__device__ int f() { return warpSize; }\n#endif",
    ],
)
def test_another_thing_of_that_name_is_left(source):
    result = translate(source + "\n")
    assert result.body == source + "\n"
    assert result.alarms == []


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("p.warpSize", "xlate::warp_size_of(p)"),
        ("2 * all[i + 1].warpSize", "2 * xlate::warp_size_of(all[i + 1])"),
        ("(int)q->warpSize", "(int)xlate::warp_size_of(*q)"),
        ("n & gpu->get(0).p.warpSize", "n & xlate::warp_size_of(gpu->get(0).p)"),
        ("at::current<1>()->warpSize", "xlate::warp_size_of(*at::current<1>())"),
        ("n > (*q).warpSize", "n > xlate::warp_size_of((*q))"),
        ("(int)(*q).warpSize", "(int)xlate::warp_size_of((*q))"),
    ],
)
def test_the_property_becomes_the_logical_size(written, expected):
    assert f"return {expected};" in translate(f"int f() {{ return {written}; }}").text


def test_the_property_in_a_macro():
    assert "(p) xlate::warp_size_of((p))" in translate("#define LANES(p) (p).warpSize\n").text


def test_the_type_decides_where_the_source_does_not_show_it(hipcc, tmp_path):
    source = """
        struct Plan { int warpSize; };
        template <class Any> constexpr int lanes(const Any &any) { return any.warpSize; }
        static_assert(lanes(Plan{8}) == 8);
        static_assert(lanes(cudaDeviceProp{}) == 32);
        """
    assert assert_compiles(hipcc, tmp_path, source).alarms == []


def test_c_gets_a_plain_number():
    source = "#include <cuda_runtime.h>\nint f(struct cudaDeviceProp *p) { return p->warpSize; }\n"
    result = translate(source, "query.c")
    assert "return 32 /*" in result.text
    assert "xlate" not in result.text


@pytest.mark.parametrize(
    "call",
    [
        "cudaDeviceGetAttribute(&lanes, cudaDevAttrWarpSize, 0)",
        "cuDeviceGetAttribute(&lanes, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0)",
    ],
)
def test_a_query_of_the_attribute_answers_32(call):
    result = translate(f"#include <cuda.h>\nvoid f(int lanes) {{ CHECK({call}); }}")
    arguments = "hipDeviceGetAttribute, &lanes, hipDeviceAttributeWarpSize, 0"
    assert f"CHECK(xlate::query_warp_size({arguments}));" in result.text
    assert result.alarms == []


def test_a_query_through_a_wrapper_is_reported():
    result = translate("""
        int f() { return attribute(cudaDevAttrWarpSize); }
        bool g(cudaDeviceAttr a) { return a == cudaDevAttrWarpSize; }
        """)
    assert result.alarms == [(1, "hardware-warp-size")]


def test_cubs_warps_keep_32_lanes():
    result = translate("""
        #include <cub/cub.cuh>
        using namespace cub;
        __device__ void f(int (&items)[2]) {
          WarpReduce<int>::TempStorage storage;
          items[cub::LaneId()] = cub::WARP_BALLOT(items[0] > 0, mask) & LaneMaskLt();
          BlockExchange<int, 128, 2>().BlockedToWarpStriped(items, items);
        }
        """)
    assert "xlate::WarpReduce<int>::TempStorage" in result.text
    assert "[xlate::lane_id()] = xlate::ballot_sync(mask, items[0] > 0)" in result.text
    assert "& xlate::lanemask_lt()" in result.text
    assert result.alarms == [(6, "unsupported-feature")]


def test_a_member_in_a_program_with_no_cuda_is_left():
    source = "#include <vector>\nint f(Plan *plan) { return plan->warpSize; }\n"
    assert translate(source, "plan.cpp").text == source
    assert "warp_size_of" in translate(f'#include "gpu.h"\n{source}', "plan.cpp").text


def test_properties_that_are_named_without_their_object():
    result = translate("""
        #define FIELD(device, name) ((device).name)
        #define TWICE(n) (2 * (n))
        int lanes(cudaDeviceProp p) { return FIELD(p, warpSize); }
        auto member = &cudaDeviceProp::warpSize;
        bool is_new(cudaDeviceProp p) { return FIELD(p, major) >= 8; }
        __device__ int two_warps(int major) { return TWICE(warpSize) + TWICE(major); }
        """)
    assert "return (void(FIELD(p, warpSize)), xlate::warp_size);" in result.text
    assert "TWICE(xlate::warp_size)" in result.text
    assert result.alarms == [(4, "unsupported-feature"), (5, "compute-capability")]


@pytest.mark.parametrize(("member", "is_helped"), [("", True), ("int warpSize;", False)])
def test_a_class_may_inherit_the_property(member, is_helped):
    source = f"struct Gpu : cudaDeviceProp {{ {member} }};\nint f(Gpu g) {{ return g.warpSize; }}"
    assert ("xlate::warp_size_of(g)" in translate(source).text) == is_helped
