"""Reals that Thrust and CUB make integers, for HIP. tests/sycl/programs has the same for SYCL."""

import os
from pathlib import Path

import pytest
from executing import build_hip, run_at
from translating import translate, translate_project

PROGRAM = Path(__file__).parent / "programs/libraries.cu"
HEAD = """#include <thrust/device_vector.h>
#include <cub/cub.cuh>
template <class T> using Many = thrust::device_vector<T>;
struct Scale { __device__ float operator()(int n) const { return n * 2.f; } };
struct Own { __device__ double operator*() const; };
struct Adapted : thrust::iterator_adaptor<Adapted, float *> {};
struct Sink { struct Place { __device__ void operator=(char); }; __device__ Place operator*(); };
struct Fixed { __device__ Fixed(short); };
struct Either { __device__ Either(short); __device__ Either(float); };
void f(Many<float> &r, Many<double> &d, Many<char> &c, Many<int> &n, float *pr, char *pc) {
"""


def test_cudas_integers(hipcc, tmp_path):
    results = translate_project(tmp_path, {"main.cu": PROGRAM.read_bytes()})
    assert results["main.cu"].codes == []
    flags = ["-O1", *["-DALL_ALGORITHMS"] * (os.environ.get("XLATE_EDGES") == "1")]
    made = build_hip(hipcc, tmp_path / "out", ["main.cu"], tmp_path / "p", *flags, gpus=["gfx942"])
    assert run_at(64, made).stdout == "done\n"


def translated(statement):
    result = translate(f"{HEAD}{statement}\n}}", respell=False)
    return result.body.splitlines()[-2], result.codes


@pytest.mark.parametrize(
    "statement",
    [
        "thrust::copy(r.begin(), r.end(), `c.begin() + 1`);",
        "thrust::copy(thrust::device, pr, pr + 2, `pc`);",
        "auto on = thrust::device.on(0); thrust::transform(on, pr, pr + 2, `pc`, thrust::negate<float>());",
        "auto to = c.begin(); thrust::transform(n.begin(), n.end(), `to`, Scale{});",
        "thrust::device_ptr<char> to(pc); thrust::copy(pr, pr + 2, `to`);",
        "using namespace thrust; transform(n.begin(), n.end(), `c.begin()`, _1 * 0.5f);",
        "thrust::transform(d.begin(), d.end(), d.begin(), `n.begin()`, thrust::plus<>());",
        "thrust::copy_n(thrust::make_transform_iterator(n.begin(), Scale()), 2, `c.data()`);",
        "thrust::copy_n(thrust::counting_iterator<double>(0), 2, `thrust::device_pointer_cast(pc)`);",
        "thrust::transform(r.cbegin(), r.cend(), `c.begin()`, [](auto x) { return x * 2; });",
        "thrust::transform(n.begin(), n.end(), `c.begin()`, [](auto i) { return i * 0.5; });",
        "thrust::copy_n(thrust::device, Own(), 2, `pc`);",
        "Adapted from; thrust::copy(from, from + 2, `c.begin()`);",
        "Many<float>::const_iterator from; Many<char>::iterator to; thrust::copy_n(from, 2, `to`);",
        "thrust::transform_iterator<Scale, int *> from; thrust::copy_n(from, 2, `c.begin()`);",
        "thrust::reverse_iterator<Own> from; thrust::copy_n(from, 2, `n.begin()`);",
        "thrust::fill_n(`c.begin()`, 2, 300.);",
    ],
)
def test_an_output_of_integers_saturates(statement):
    before, output, after = statement.split("`")
    wanted = f"{before}xlate::saturating_output({output}){after}"
    assert translated(before + output + after) == (wanted, [])


@pytest.mark.parametrize(
    "statement",
    [
        "thrust::copy(r.begin(), r.end(), n.begin()); Many<int> m = r; n = r;",
        "thrust::copy(n.begin(), n.end(), c.begin()); thrust::copy(c.begin(), c.end(), r.begin());",
        "thrust::copy(pr, pr + 2, pc); thrust::copy(r.begin(), r.end(), pc);",
        "thrust::copy(thrust::host, pr, pr + 2, pc); std::copy(r.begin(), r.end(), c.begin());",
        "thrust::host_vector<char> h = r; thrust::copy(d.begin(), d.end(), h.begin());",
        "thrust::copy(d.begin(), d.end(), std::ostream_iterator<int>(std::cout));",
        "thrust::transform(d.begin(), d.end(), c.begin(), thrust::less<double>());",
        "thrust::fill(c.begin(), c.end(), 0.0); Many<char> m(2, 1.5), k(n.begin(), n.end());",
        "thrust::reduce(d.begin(), d.end(), 0.0); thrust::reduce(r.begin(), r.end(), 0);",
        "thrust::transform(n.begin(), n.end(), c.begin(), [](auto i) { return i * 2; });",
        "thrust::copy_n(Own(), 2, r.begin()); thrust::copy_n(n.begin(), 2, Sink());",
        "Many<Either> to; thrust::copy_n(r.begin(), 2, to.begin());",
        "thrust::gather(n.begin(), n.end(), d.begin(), r.begin());",
        "thrust::copy_if(n.begin(), n.end(), d.begin(), n.begin(), thrust::identity<double>());",
    ],
)
def test_what_is_the_same_stays(statement):
    assert translated(statement) == (statement, [])


@pytest.mark.parametrize(
    "statement",
    [
        "thrust::reduce(d.begin(), d.end(), 0);",
        "thrust::inclusive_scan(r.begin(), r.end(), r.begin(), thrust::plus<short>());",
        "thrust::reduce_by_key(n.begin(), n.end(), r.begin(), n.begin(), c.begin());",
        "thrust::copy_n(r.begin(), 2, Sink());",
        "Many<Fixed> to; thrust::copy_n(r.begin(), 2, to.begin());",
        "c.assign(r.begin(), r.end());",
        "thrust::make_transform_iterator(d.begin(), Scale());",
        "thrust::copy_n(thrust::make_zip_iterator(r.begin()), 2, thrust::make_zip_iterator(c.begin()));",
        "char items[2]; cub::LoadDirectBlocked(0, pr, items);",
    ],
)
def test_what_cannot_be_reached_is_reported(statement):
    assert translated(statement)[1] == [(11, "behaviour-differs")]
