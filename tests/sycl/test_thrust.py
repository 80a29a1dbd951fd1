import pytest
from translating import translate, translate_project

from translator.support import support_files

INCLUDE = "#include <thrust/device_vector.h>\n"


def as_sycl(source):
    return translate(INCLUDE + source, target="sycl")


@pytest.mark.parametrize(
    ("cuda", "sycl"),
    [
        ("thrust::device_vector<int> v;", "xlate::dpl::device_vector<int> v;"),
        ("thrust::device_vector<P<int, int>> v;", "xlate::dpl::device_vector<P<int, int>> v;"),
        ("thrust::stable_sort(a, b, thrust::less<int>());", "dpl::sort(a, b, std::less<int>());"),
        ("thrust::fill(thrust::cuda::par.on(s), a, b, 1);", "(xlate::dpl::device.on(s), a, b, 1);"),
        ("x = thrust::get<0>(thrust::make_tuple(1));", "x = std::get<0>(std::make_tuple(1));"),
        ("x = thrust::max(a, thrust::abs(z));", "x = xlate::dpl::max(a, xlate::dpl::abs(z));"),
        ("using namespace thrust::placeholders;", "using namespace xlate::dpl::placeholders;"),
        ("namespace th = thrust; th::sort(a, b);", "namespace th = xlate::dpl; th::sort(a, b);"),
        ("using namespace thrust; sort(a, b, less<int>());", "; sort(a, b, std::less<int>());"),
        ("try {} catch (thrust::system_error &e) {}", "catch (sycl::exception &e)"),
    ],
)
def test_names(cuda, sycl):
    result = as_sycl(f"void f() {{ {cuda} }}")
    assert sycl in result.text
    assert "thrust" not in result.text
    assert not result.findings


@pytest.mark.parametrize(
    "statement",
    [
        "thrust::brand_new(a);",
        "thrust::detail::is_convertible<int, int> x;",
        "thrust::cuda::pointer<int> p;",
        "thrust::random::taus88 engine;",
        "f(thrust::placeholders::_9);",
        "namespace th = thrust; th::brand_new(a);",
        "using namespace thrust; device_new<int>(3);",
        "using thrust::iterator_adaptor;",
        "thrust::device_vector<int, Pool<int>> v;",
    ],
)
def test_what_is_not_covered_is_reported_at_its_line(statement):
    assert as_sycl(f"void f() {{\n{statement}\n}}").alarms == [(3, "no-equivalent")]


def test_an_alias_from_a_header_is_followed(tmp_path):
    files = {
        "alias.h": INCLUDE + "namespace th = thrust;",
        "main.cu": '#include "alias.h"\nvoid f() { th::brand_new(); }',
    }
    result = translate_project(tmp_path, files, target="sycl")["main.cu"]
    assert result.alarms == [(2, "no-equivalent")]


def test_a_projects_own_namespace_and_variable_are_left_alone():
    source = "namespace thrust { int vector; }\nint f(int cub) { return thrust::vector + cub; }"
    result = translate(source, target="sycl")
    assert source in result.text
    assert not result.findings


def test_the_devices_policy_is_sequential_inside_a_kernel():
    text = as_sycl(
        "__global__ void k(int *a) { thrust::sort(thrust::device, a, a + 4); }\n"
        "void f(int *b) { thrust::sort(thrust::device, b, b + 4); }"
    ).text
    assert "sort(xlate::dpl::seq, a," in text
    assert "sort(xlate::dpl::device, b," in text


def test_an_algorithm_that_allocates_is_reported_only_inside_a_kernel():
    call = "{ thrust::partition(thrust::seq, a, a + 4, p); }\n"
    result = as_sycl(f"__device__ void k(int *a) {call}void f(int *a) {call}")
    assert result.alarms == [(2, "no-equivalent")]


def test_an_algorithm_brings_its_header():
    assert '#include "xlate/dpl/select.hpp"' in as_sycl("void f() { thrust::copy_if(); }").text


def test_vectors_and_elementwise_algorithms_do_not_parse_onedpl():
    light = ["xlate/dpl/vectors.hpp", "xlate/dpl/search.hpp", "xlate/dpl/shuffle.hpp"]
    assert "xlate/dpl/onedpl.hpp" not in support_files(light, "sycl")
    assert "xlate/dpl/onedpl.hpp" in support_files(["xlate/dpl/sort.hpp"], "sycl")


def test_the_program_passes(run_library_program):
    assert run_library_program("thrust.cu") == "PASS\n"


@pytest.mark.mkl
def test_the_program_passes_with_every_algorithm_on_the_device(run_library_program):
    assert run_library_program("thrust.cu", "-DALL_ON_DEVICE") == "PASS\n"
