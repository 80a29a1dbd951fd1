// CUDA's vectors are plain structures with no operators. Each EXPECT is CUDA's result.
#include "expect.h"
#include <array>
#include <cuComplex.h>
#include <functional>
#include <type_traits>
#include <utility>

// ---- Braces ----

#define ONLY_X(value) {value}
#define QUAD(...) int4{__VA_ARGS__}
typedef int4 Quad;
struct Particle { int id; int3 at; };
struct Body : int4 { int id; };
template <class Base> struct Named : Base { int name; };
template <class T> struct Traits { using Vector = T; };
template <class V> __host__ __device__ V direct() { return V{1}; }
template <class V> __host__ __device__ void assigned(V &v) { v = {1}; }
template <class V> __host__ __device__ V copied() { V v = {1, 2}; return v; }
template <class T> __host__ __device__ auto named() { typename Traits<T>::Vector v{1}; return v; }
template <class V> struct Holder { V item; __host__ __device__ Holder() : item{1} {} };
__host__ __device__ int sum(int4 v) { return v.x + v.y + v.z + v.w; }

__device__ void braces(int n) {
  Quad aliased{n * 2}, by_macro = ONLY_X(n), later;
  assigned(later);
  EXPECT(sum(aliased) == 2 && sum(by_macro) == 1 && sum(later) == 1);
  EXPECT(sum(direct<int4>()) == 1 && direct<int>() == 1 && sum(copied<int4>()) == 3);
  EXPECT(sum(named<int4>()) == 1 && sum(Holder<int4>().item) == 1 && sum({n}) == 1);
  Particle inner = {7, {n}}, flat = {7, 1, 2}, all[2] = {1, 2, 3, 4, 5, 6};
  EXPECT(inner.at.y == 0 && flat.at.y == 2 && flat.at.z == 0 && all[1].at.x == 6);
  const int u = n, f0 = n; // their letters are those of a zero
  int4 first{u}, second = {f0};
  EXPECT(sum(first) == 1 && sum(second) == 1);
  const struct { int id; int4 ends[2]; } line = {7, 1, 2, 3, 4, 5};
  EXPECT(sum(line.ends[1]) == 5 && sum(QUAD(1, 2, 3, 4)) == 10 && sum(QUAD(n, n)) == 2);
  const Body body = {1, 2, 3, 4, 5}, partial{{n}, 6}, none = {0}, two[2] = {1, 2, 3, 4, 5, 6};
  EXPECT(sum(body) == 10 && body.id == 5 && sum(partial) == 1 && sum(none) + sum(two[1]) == 6);
  const Named<Body> deep{n, n};
  EXPECT((sum(deep) == 2 && Named<int2>{1, 2, 3}.name == 3 && Named<Particle>{7, 1, 2}.at.y == 2));
  int1 singles[] = {{1}, {2}}, one = {3};
  EXPECT(singles[1].x == 2 && one.x == 3);
}

// ---- Layout ----

using Wide = longlong4;
struct Record { char tag; double4 state; Wide more[2]; };
template <class T> struct Tagged { int tag; T value; };
static_assert(sizeof(Record) == 112 && alignof(double4) == 16, "");
static_assert(sizeof(Tagged<double4>) == 48 && sizeof(Tagged<float4>) == 32, "");
using Rows = std::array<std::array<Wide, 2>, 1>;
struct Table { char tag; std::array<double4, 2> first; Rows rest; std::pair<Wide, Wide> ends; };
template <class T, int N> struct Batch { int tag; std::array<T, N> items; const T *next; };
template <class T> constexpr int alignment = alignof(T);
static_assert(sizeof(Table) == 208 && sizeof(Batch<double4, 1>) == 64, "");
static_assert(sizeof(Batch<char, 4>) == 16 && alignof(Rows) == 16 && alignment<double4> == 16, "");

template <class T> constexpr bool isPlain = std::is_aggregate_v<T> && std::is_trivial<T>::value;
static_assert(isPlain<float2> && isPlain<const Quad> && !isPlain<Holder<int>>, "");
static_assert(std::alignment_of_v<Wide> == 16 && !std::is_constructible_v<float4, float>, "");
static_assert(std::is_trivial_v<Particle> && std::is_aggregate_v<Particle>, "");

// ---- Operators ----

template <class C> __host__ __device__ C operator*(const C &a, const C &b) {
  return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}
template <class C> __device__ C operator+(C a, C b) { return {a.y + b.y, a.x + b.x}; }
template <class C> __device__ C squared(C z) { return z * z; }
__device__ cuComplex operator-(cuComplex z, float real) { return {z.x - real, z.y}; }
__device__ void operator+=(cuComplex &z, float real) { z.x += real; }
__device__ int3 operator*(float factor, int3 v) { return make_int3(factor * v.x, factor * v.y, factor * v.z); }
namespace geometry {
__device__ int4 operator/(int4 v, int by) { return make_int4(v.x / by, 0, 0, 0); }
__device__ int4 operator/(int4 v, double) { return make_int4(0, 0, 0, -1); }
__device__ bool works(int4 v) { return sum(v / short(2)) == 2 && sum(v / 2.f) == -1; }
} // namespace geometry

namespace generic {
template <class T> struct Two;
template <> struct Two<short> { using type = short2; };
template <class V> __device__ V operator-(const V &z) { V r = z; r.y = -z.y; return r; }
template <class V> __device__ V operator~(V &z);
template <class V> __device__ V &operator++(V &z) { return ++z.x, z; }
template <class V> __device__ V operator++(V &z, int) { return z.x += 2, z; }
template <class V, class S> __device__ void operator-=(V &&z, S real) { z.x -= real; }
__device__ void operator--(int2 &z, int) { --z.y; }
template <class V> __device__ void operator*=(V &z, decltype(V::x) real) { z.x *= real; }
struct Made {
  char2 given{1, 1}, made;
  __device__ Made() : made(-given) {}
};
template <class V> __device__ V inner(V z) { return -z; }
template <class V> __device__ V outer(V z) { return inner(z); }
template <class T> __device__ int through_traits() { typename Two<T>::type z{1, 2}; return (-z).x; }
__device__ bool works(int2 z) {
  const auto negated = [](auto v) { return -v; };
  ++z, z++, z *= 2, z -= 6, z--;
  return z.x == 2 && z.y == 1 && (~z).x == 1 && (-z).x == 2 && outer(make_long2(1, 2)).x == 1 &&
         through_traits<short>() == 1 && Made().made.x == 1 && negated(make_float2(1, 2)).x == 1;
}
template <class V> __device__ V operator~(V &z) { return {z.y, z.x}; }
} // namespace generic

// Nothing at these uses says which vectors they have.
namespace unseen {
template <class V> constexpr bool isWide = sizeof(V) == 4 * sizeof(V::x);
template <class V> __device__ V operator/(V a, V b) { return a.x = b.y, a; }
__device__ float3 operator/(float3 a, float3 b) { return make_float3(a.x / b.x, a.y / b.y, a.z / b.z); }
template <class V> __device__ std::enable_if_t<!isWide<V>, V> operator-(V a, V) { return a.x = 2, a; }
template <class V> __device__ std::enable_if_t<isWide<V>, V> operator-(V a, V) { return a.x = 4, a; }
template <class S, class V> __device__ auto operator%(S by, const V &v) { return by + v.y; }
template <class V, class S> __device__ void operator+=(V &v, S by) { v.y += by; }
__device__ void operator+=(double2 &v, float by) { v.x += by; }
template <class V> __device__ V operator|(V v, int by) { return v.y = by, v; }
template <class V> __device__ constexpr int operator&(const V &, const V &) { return 7; }
template <class Tuple> __device__ auto first(Tuple both) { return std::get<0>(both); }
__device__ bool works() {
  const auto a = first(std::make_pair(make_uint2(1, 2), 0)), b = a / a;
  const auto wide = first(std::make_pair(make_double4(1, 2, 3, 4), 0));
  auto pair = first(std::make_pair(make_double2(1, 2), 0));
  pair += 1.f, pair += 2.0;
  constexpr int2 none{};
  static_assert((none & none) == 7, "");
  return b.x == 2 && (a - a).x == 2 && (wide - wide).x == 4 && 5u % a == 7 && (a | 8).x == 1 &&
         (a | 'a').y == 'a' && pair.x == 2 && pair.y == 4 &&
         (make_float3(6, 6, 6) / make_float3(2, 3, 6)).x == 3;
}
} // namespace unseen

__device__ void operators(int n) {
  EXPECT(generic::works(make_int2(1, 2)) && unseen::works());
  float2 a = make_float2(1, 2), b = make_float2(3, 4);
  EXPECT((a * b).x == -5 && (a + b).x == 6 && squared(make_double2(0, 1)).x == -1);
  EXPECT((a - n).y == 2 && (0.5 * make_int3(4, 4, 4)).z == 2);
  EXPECT(std::multiplies<uint2>()({2, 1}, {2, 1}).x == 3);
  a += 1.0;
  EXPECT(a.x == 2 && a.y == 2 && geometry::works(make_int4(4, 4, 4, 4)));
}

// ---- Positions ----

struct Place { uint3 at; };
__device__ unsigned width(dim3 shape) { return shape.x; }

__global__ void kernel(int n) {
  braces(n);
  operators(n);
  Place place = {threadIdx};
  const auto total = [](int more, int4 v = {1}, int4 w = {}) { return sum(v) + sum(w) + more; };
  EXPECT(total(0) == 1);
  uint3 size = blockDim;
  dim3 shape = place.at;
  EXPECT(width(size) == 1 && shape.x == 0);
}

int main() {
  kernel<<<1, 1>>>(1);
  return verdict();
}
