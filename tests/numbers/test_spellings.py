"""The same numbers behind templates, macros and aliases, in kernels that a compiler can vectorise."""

import pytest
from translating import run_as_sycl, translate, translate_project, write_files, xlate

PROGRAM = """
#include <climits>
#include <cmath>
#include <cstdio>
#include <initializer_list>
#include <cuda/std/array>
#include <cuda/std/optional>
#include <cuda/std/tuple>
#include <cuda/std/utility>
#include <type_traits>
#include <cublas_v2.h>
#include <cuda_bf16.h>
#define WHOLE(x) ((whole)(x))
#define SQUARE(x) pow(x, 2)
#define SET(to, from) to = from
#define BOTH(x) {x, x}
#define AS(type, x) ((type)(x))
typedef int whole;
template <class To, class From> __device__ To convert(From x) { return static_cast<To>(x); }
template <class T> __device__ bool within(T x, T limit) { return x <= limit; }
template <class T> __device__ T square(T x) { return std::pow(x, 2) - 16785408; }
template <class T> __device__ int store_twice(int *bits, T *real) { *bits = 1, *real = 2; return *bits; }
template <class T> __device__ T through(float x) { return convert<T>(x); }
template <class T> __device__ void halve(T *to, float x) { *to = x / 2; }
template <class V> __device__ void set_first(V &v, float x) { v.x = x; }
template <class T> __device__ int scaled(T x) { auto y = x * 2.0; return (int)(y + 1); }
template <class T> struct Cell { T held; __device__ void set(float x); };
template <class U> __device__ void Cell<U>::set(float x) { held = x; }
struct Fixed { int raw; __device__ Fixed(float x) : raw(x * 4) {} __device__ Fixed(int n) : raw(n) {} };
struct Doubled : Cell<int> { __device__ Doubled(float x) : Cell<int>{x * 2} {} };
struct Byte { float real; unsigned char low = real; };
template <class T, class Items> __device__ int sum_as(const Items &items) {
  int total = 0;
  for (const T &each : items) total += int(each);
  return total;
}
template <class T> __device__ int sum_of(T a, T b) {
  int total = 0;
  for (unsigned char low : {a, b}) total += low;
  return total;
}
struct Reals {
  int count;
  const float *first;
  __device__ const float *begin() const { return first; }
  __device__ const float *end() const { return first + count; }
};
struct Echo {
  int held;
  __device__ int operator[](unsigned char at) const { return at; }
  __device__ Echo &operator*=(int by) { return held = by, *this; }
};
__device__ long operator+(short first, Echo) { return first; }
template <class T> __device__ int echoed(T echo, float x) { return echo[x]; }
template <class T> struct Held {
  T held;
  __device__ Held &operator*=(T by) { return held = by, *this; }
  __device__ Held &operator*=(const Held &other) { return *this = other; }
  __device__ int operator/(T) const { return 0; }
};
__device__ int operator/(Held<short>, float real) { return real > 1e9f; }
template <class T> __device__ int held_as(float x) { Held<T> made; return (made *= x).held; }
template <bool is_byte> __device__ int chosen(float x) { std::conditional_t<is_byte, unsigned char, float> y = x; return y; }
template <class T> __device__ int unsigned_of(float x) { return typename std::make_unsigned<T>::type(x); }
struct OfBytes { using type = unsigned char; };
template <class T> __device__ int inner_of(float x) { return typename T::type(x) + std::make_unsigned_t<char>(x); }
template <class T> __device__ int plain_of(float x) { const std::decay_t<T> y = x; return y; }
using Parts = cuda::std::tuple<unsigned char, float>;
template <class T> __device__ cuda::std::pair<T, int> paired(float x) { return cuda::std::make_pair(x, 1); }
__device__ int first_of(Parts parts) { return cuda::std::get<0>(parts); }
__device__ int second_of(uchar2 pair) { return pair.y; }
__device__ float much() { return 300.5f; }
__device__ int low_bits(unsigned char given = much()) { return given; }
__device__ unsigned take(unsigned count) { return count; }

__global__ void k(int *out, const float *big, const double *tie, int zero) {
  const float x = big[threadIdx.x];
  int *mine = out + 16 * threadIdx.x, assigned;
  const int initialised = x;
  assigned = -x;
  const half rounded = tie[threadIdx.x], missing = x * x * x * x * x * 0;
  mine[0] = initialised == INT_MAX && assigned == INT_MIN;
  mine[1] = WHOLE(x) == INT_MAX && convert<int>(x) == INT_MAX && convert<double>(x) == 3e9f;
  mine[2] = take(-x) == 0 && int(2 * x) == INT_MAX;
  mine[3] = !within(missing, rounded) && float(rounded) == 1 + 0x1p-10f;
  mine[4] = SQUARE(x - 3e9f + 4097) == 16785409 && square(x - 3e9f + 4097) == 1;
  mine[5] = store_twice(mine + 8, (float *)(mine + 8 + zero)) == 0x40000000;
  mine[6] = (unsigned char)(x / 1e7f + .5f) == 44 && short(x) == -1 && (unsigned char)-x == 0;
  mine[6] &= convert<unsigned char>(x / 1e7f + .5f) == 44 && convert<short>(x) == -1;
  const float over = x / 1e7f + .5f, nan = x * x * x * x * x * 0;
  unsigned char byte, sum = 200;
  half real;
  uchar4 pixel = make_uchar4(over, 0, 0, 0), other = {0, over, 0, 0};
  Cell<signed char> cell;
  halve(&byte, 2 * over), halve(&real, 3), set_first(other, over), cell.set(over), sum += over;
  mine[7] = through<unsigned char>(over) == 44 && through<Fixed>(1.5f).raw == 6 && byte == 44;
  mine[7] &= float(real) == 1.5f && pixel.x == 44 && other.x == 44 && other.y == 44;
  mine[7] &= cell.held == 44 && sum == 244;
  static_assert(sizeof(rsqrt(x) + sinpi(x) + erfinv(x) + exp10(x)) == sizeof(float));
  const size_t size = nan;
  mine[9] = (int)nan == 0 && int(nan * 0.5) == INT_MIN && size == 1ull << 63;
  mine[9] &= through<long long>(nan) == LLONG_MIN && scaled(nan) == INT_MIN && scaled(x) == INT_MAX;
  mine[10] = float(convert<__nv_bfloat16>(0x1010001 + zero)) == 0x1020000;
  mine[10] &= float(convert<half>(__nv_bfloat16(over))) == 300 && float(half(__nv_bfloat16(2.f))) == 2;
  const float both[] = {over, over};
  int total = 0;
  if (!zero) for (unsigned char low : both) total += low; else total = 1;
  mine[11] = total == 88 && Byte{over}.low == 44 && low_bits() == 44;
  for (unsigned char low : Reals{2, both}) total -= low;
  mine[11] &= total == 0 && sum_as<unsigned char>(both) == 88 && sum_as<float>(both) == 600;
  mine[11] &= sum_of(over, over) == 88 && sum_of(1, 2) == 3;
  const auto [first, second] = make_float2(over, x);
  const struct { uint_fast8_t low; int whole; } named = {.low = first, .whole = second};
  mine[13] = 0, atomicMax(mine + 13, x);
  if (unsigned char low = over) mine[11] &= low == 44 && named.low == 44 && named.whole == INT_MAX;
  mine[11] &= mine[13] == INT_MAX && Doubled(x).held == INT_MAX;
  Echo echo{0};
  mine[11] &= echo[over] == 44 && (echo *= x).held == INT_MAX && x + echo == -1;
  const struct { float both[2]; unsigned char low; uchar2 pair; } flat = {over, over, over, 1, over};
  mine[11] &= flat.both[1] == 300.5f && flat.low == 44 && flat.pair.y == 44;
  Held<short> narrow;
  mine[11] &= echoed(echo, over) == 44 && (narrow *= x).held == -1 && narrow / x == 1;
  mine[11] &= held_as<unsigned char>(over) == 44 && held_as<float>(over) == 300;
  mine[11] &= __popc(x * 2) == 32 && __umul24(-x, 3) == 0 && __clzll(nan) == 0;
  mine[11] &= chosen<true>(over) == 44 && chosen<false>(over) == 300 && unsigned_of<char>(over) == 44;
  mine[11] &= plain_of<const short &>(x) == -1 && inner_of<OfBytes>(over) == 88;
  const uchar2 rows[] = {{1, 2}, {3, over}};
  mine[14] = rows[1].y == 44 && second_of({0, over}) == 44 && paired<unsigned char>(over).first == 44;
  mine[14] &= first_of(Parts(over, 0)) == 44 && first_of({over, 0}) == 44 && paired<float>(over).first == over;
  mine[14] &= first_of(cuda::std::make_tuple(over, over)) == 44;
  cuda::std::tie(byte, assigned) = cuda::std::make_tuple(over + 1, nan * 0.5);
  cuda::std::optional<unsigned char> maybe;
  cuda::std::array<unsigned char, 2> filled;
  filled.fill(over);
  mine[14] &= byte == 45 && assigned == INT_MIN && filled[1] == 44 && maybe.value_or(over) == 44;
  mine[14] &= *(maybe = over) == 44;
  float kept;
  __nv_bfloat16 coarse;
  SET(byte, over), SET(kept, over), SET(coarse, 0x1010001 + zero), SET(assigned, 0x1010001 + zero);
  mine[14] &= byte == 44 && kept == 300.5f && float(coarse) == 0x1020000 && assigned == 0x1010001;
  const uchar2 lows = BOTH(over);
  const float2 reals = BOTH(over);
  mine[14] &= lows.y == 44 && reals.y == 300.5f && AS(unsigned char, over) == 44 && AS(double, over) == 300.5;
  mine[12] = lrintf(nan) == LONG_MIN && std::llround(nan) == LLONG_MIN && llrint(x * 1e30) == LLONG_MAX;
  mine[12] &= lround(over) == 301 && lrint(zero + 2) == 2;
}

int main() {
  int *out;
  float *big;
  double *tie;
  cudaMallocManaged(&out, 64 * 16 * sizeof(int));
  cudaMallocManaged(&big, 64 * sizeof(float));
  cudaMallocManaged(&tie, 64 * sizeof(double));
  for (int i = 0; i < 64; ++i) big[i] = 3e9f, tie[i] = 1 + 0x1p-11 + 0x1p-40;
  k<<<1, 64>>>(out, big, tie, 0);
  cudaDeviceSynchronize();
  for (int i : {0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 14}) printf("%d", out[16 * 63 + i]);
}
"""

REALS_ALONE = """
template <class T> struct Pair { T x, y; __device__ T mean(); };
template <class U> __device__ U Pair<U>::mean() { return (x + y) * 0.5; }
template <class T> __device__ T twice(Pair<T> p) { return T(2.0f * p.mean()); }
template <class T> __global__ void fill(T *to, double x) { *to = x; }
template <class T> __device__ T sum(T (&all)[2]) { T s{}; for (T each : all) s += each; return s; }
template __global__ void fill<float>(float *, double);
__device__ double f(Pair<float> a, Pair<double> b) { return twice(a) + twice(b); }
"""


def test_hip(hipcc, tmp_path):
    source = write_files(tmp_path, {"main.cu": PROGRAM})
    done = xlate("verify", source, "--to", "hip", "--run", "--arch", "gfx942", "--wave", 64)
    assert (done.returncode, done.stdout.strip()) == (0, "1" * 13), done.stderr


def test_sycl(icpx, tmp_path):
    done = run_as_sycl(icpx, tmp_path, {"main.cu": PROGRAM.replace("cublas_v2", "cuda_fp16")})
    assert done.stdout == "1" * 13, done.stderr


@pytest.mark.parametrize(
    ("target", "source"),
    [
        ("hip", "__device__ float f(float x, double y) { return pow(x, 2.0f) + pow(y, 2); }"),
        ("hip", "double f(float x) { return pow(x, 2) + log1p(x); }"),
        ("hip", "__device__ int f(float x, long n) { short s = n; return x * 0.5f + s; }"),
        ("hip", REALS_ALONE),
        ("sycl", REALS_ALONE),
        ("sycl", "int f(float x) { return x; }"),
        ("sycl", "__device__ int f(long n, float x) { return (bool)x ? n : int(2.5); }"),
    ],
)
def test_what_is_right_as_it_stands_gains_nothing(target, source):
    body = translate(source, target=target).text.replace("xlate/runtime.hpp", "")
    assert "xlate" not in body


HOLDERS = """#include <thrust/tuple.h>
using Whole = thrust::tuple<short, float>;
template <class Made> __device__ Made make(float x) { return thrust::make_tuple(x, x); }
__device__ void f(Whole &whole, thrust::tuple<float, float> reals, float x) {
"""


@pytest.mark.parametrize("target", ["hip", "sycl"])
@pytest.mark.parametrize(
    ("statement", "lines"),
    [
        ("whole = reals;", [5]),
        ("Whole copy(reals);", [5]),
        ("auto made = thrust::make_tuple(x, 1); whole = made;", [5]),
        ("thrust::pair<Whole, int> outer = thrust::make_pair(reals, 1);", [5]),
        ("make<Whole>(x);", [3]),
        ("reals = whole; Whole copy = whole; make<thrust::tuple<double, float>>(x);", []),
    ],
)
def test_a_tuple_that_the_library_converts_is_reported(target, statement, lines):
    found = translate(f"{HOLDERS}{statement}\n}}", target=target, respell=False)
    assert found.codes == [(line, "behaviour-differs") for line in lines]


def test_a_cast_in_a_macro_of_another_file(tmp_path):
    files = {
        "rest.h": "#define REST(x) ((x) - (int)(x))\n",
        "main.cu": '#include "rest.h"\n__global__ void k(float *p) { *p = REST(*p); }\n',
    }
    results = translate_project(tmp_path, files, target="sycl")
    assert "((x) - (int)xlate::saturating((x)))" in results["rest.h"].text
    assert "REST(*p)" in results["main.cu"].text


@pytest.mark.parametrize("target", ["hip", "sycl"])
@pytest.mark.parametrize(
    ("macro", "use", "body"),
    [
        ("SET(a, b) a = b", "SET(*c, *p); SET(p[1], *p)", "a = xlate::saturating(b)"),
        ("STORE *c = *p", "STORE", "*c = xlate::saturating(*p)"),
        ("GIVE(x) take(x)", "GIVE(*p); GIVE(2)", "take(xlate::saturating(x))"),
    ],
)
def test_a_macro_of_another_file_converts_with_no_cast(tmp_path, target, macro, use, body):
    main = f"__device__ void take(char);\n__global__ void k(float *p, char *c) {{ {use}; }}\n"
    files = {"m.h": f"#define {macro}\n", "main.cu": f'#include "m.h"\n{main}'}
    assert translate_project(tmp_path, files, target=target)["m.h"].text.endswith(f" {body}\n")


@pytest.mark.parametrize("target", ["hip", "sycl"])
@pytest.mark.parametrize(
    ("macro", "uses"),
    [
        ("M(f, x) f(x)", "M(take, r); M(same, r)"),
        ("M(T, to, x) T to = x", "M(char, c, r); M(auto, kept, r)"),
        ("M(x) std::make_pair(x, 1)", "std::pair<char, int> low = M(r); auto kept = M(r)"),
        ("M(x) x, x", "both(M(r))"),
    ],
)
def test_a_macro_that_no_helper_fits_is_reported(target, macro, uses):
    source = f"""#define {macro}
__device__ void take(char); template <class T> __device__ void same(T);
template <class T> __device__ void both(char, T);
__global__ void k(float r) {{ {uses}; }}
"""
    found = translate(source, target=target, respell=False)
    assert [code for _, code in found.codes] == ["behaviour-differs"]
    assert f"#define {macro}\n" in found.text and uses in found.text


def test_the_last_of_a_macros_many_uses_counts(tmp_path):
    many = "".join(f"float f{n}(float x) {{ return WHOLE(x); }}\n" for n in range(200))
    last = "__device__ float g(float x) { return WHOLE(x); }\n"
    files = {"m.h": "#define WHOLE(x) (int)x\n", "main.cu": f'#include "m.h"\n{many}{last}'}
    assert "saturating(x)" in translate_project(tmp_path, files, target="sycl")["m.h"].text


def test_a_narrow_cast_in_a_headers_template_serves_every_type(tmp_path):
    files = {
        "to.cuh": "template <class T> __device__ T to(float x) { return (T)x; }\n",
        "a.cu": '#include "to.cuh"\n__global__ void a(float *p) { *p = to<unsigned char>(*p); }\n',
        "b.cu": '#include "to.cuh"\n__global__ void b(float *p) { *p = to<float>(*p); }\n',
    }
    first = translate_project(tmp_path / "1", files)
    assert first["to.cuh"].body == files["to.cuh"].replace("(T)x", "(T)xlate::converting<T>(x)")
    again = translate_project(tmp_path / "2", {name: each.text for name, each in first.items()})
    assert again["to.cuh"].text == first["to.cuh"].text


TAKERS = """
typedef unsigned char byte;
struct Cell { byte held; __device__ Cell(byte given) : held(given) {} };
struct Either { __device__ Either(int); __device__ Either(float); };
__device__ void take(byte);
"""


@pytest.mark.parametrize(
    ("written", "wrapped"),
    [
        ("__device__ void f(float x) { take(@); }", "unsigned(x)"),
        ("__device__ void f(float x) { byte b(@); Cell c(@); }", "xlate::saturating(x)"),
        ("struct S { byte b; __device__ S(float x) : b(@) {} };", "unsigned(x)"),
        ("__device__ void f() { [](float x) -> short { return @; }; }", "int(x)"),
        ("__device__ void f(double x) { Either e(@); }", "x"),
        ("template <class T> __device__ void f(float x) { T t(@); }", "xlate::converting<T>(x)"),
        (
            "__device__ void f(byte b) { auto set = [](auto &to, auto x) { to = @; }; set(b, 1.f); }",
            "xlate::converting<decltype(to)>(x)",
        ),
    ],
)
def test_whatever_takes_a_real(written, wrapped):
    result = translate(TAKERS + written.replace("@", "x"), respell=False)
    assert result.body.splitlines()[-1] == written.replace("@", wrapped)


def test_a_macro_that_gives_a_real_to_two_kinds_of_operator_is_reported():
    source = """
        #define TIMES(a, b) ((a) * (b))
        struct Count { int n; };
        __device__ int operator*(Count a, short b) { return a.n * b; }
        __global__ void k(float *p, Count c) { p[0] = TIMES(c, p[1]) + TIMES(p[2], p[3]); }
    """
    assert [code for _, code in translate(source).codes] == ["unsupported-feature"]
    assert "saturated<short>((b))" in translate(source.replace("TIMES(p[2], p[3])", "1")).text


def test_a_template_that_gives_a_real_to_two_kinds_of_operator_is_reported():
    source = """
        struct Count { int n; };
        __device__ int operator*(Count a, short b) { return a.n * b; }
        template <class T> __device__ float times(T a, float b) { return a * b; }
        __global__ void k(float *p, Count c) { p[0] = times(c, p[1]) + times(p[2], p[3]); }
    """
    assert translate(source).codes == [(3, "unsupported-feature")]
    assert "a * xlate::saturated<short>(b)" in translate(source.replace("p[2]", "c")).text
    assert "xlate" not in translate(source.replace("times(c,", "times(2,")).text


@pytest.mark.parametrize(("target", "get"), [("hip", "thrust::get"), ("sycl", "std::get")])
def test_a_part_of_a_tuple_takes_a_real(target, get):
    source = "template <class T> __device__ void f(T t, float x) { thrust::get<1>(t) = x; }"
    wanted = f"{get}<1>(t) = xlate::converting<decltype({get}<1>(t))>(x);"
    assert wanted in translate(source, target=target).text
