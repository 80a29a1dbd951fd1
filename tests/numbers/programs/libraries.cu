// Reals that Thrust and CUB make integers. NVIDIA's GPUs take a byte from the low bits of an int.
#include <climits>
#include <cmath>
#include <cstdio>
#include <cub/cub.cuh>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/gather.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/reduce.h>
#include <thrust/scatter.h>
#include <vector>

#define CHECK(...) (void)((__VA_ARGS__) || std::printf("line %d\n", __LINE__))
using Byte = unsigned char;
using Bytes = thrust::device_vector<Byte>;

template <class Item> bool is(const thrust::device_vector<Item> &made, std::vector<Item> wanted) {
  std::vector<Item> got(wanted.size());
  cudaMemcpy(got.data(), made.data().get(), got.size() * sizeof(Item), cudaMemcpyDeviceToHost);
  return got == wanted;
}
template <class From, class To> void copyAll(From first, From last, To to) { thrust::copy(first, last, to); }

struct Halve { __device__ float operator()(float x) const { return x / 2; } };
struct SetSecond {
  template <class Pair> __device__ void operator()(Pair both) { thrust::get<1>(both) = thrust::get<0>(both) * 3.f; }
};
struct Split {
  __device__ thrust::tuple<Byte, int> operator()(float x) const { return thrust::make_tuple(x, double(x) * 1e30); }
};
struct Doubled : thrust::iterator_adaptor<Doubled, thrust::device_ptr<const float>, float, thrust::use_default,
                                          thrust::use_default, float> {
  __host__ __device__ Doubled(thrust::device_ptr<const float> first) : iterator_adaptor(first) {}
  __host__ __device__ float dereference() const { return 2 * *base(); }
};

__global__ void store(const float *reals, Byte *bytes) {
  using Store = cub::BlockStore<float, 1, 2>;
  using Reduce = cub::BlockReduce<Byte, 1>;
  __shared__ typename Store::TempStorage storage;
  __shared__ typename Reduce::TempStorage more;
  float items[2] = {reals[1], reals[0]};
  Store(storage).Store(bytes, items);
  bytes[0] += Reduce(more).Sum(items[1]);
}

int main() {
  const std::vector<float> onHost{300.5f, 600.5f};
  const thrust::device_vector<float> reals = onHost;
  Bytes bytes = reals;
  CHECK(is(bytes, {44, 88}));
  thrust::transform(reals.begin(), reals.end(), bytes.begin(), Halve());
  CHECK(is(bytes, {150, 44}));
  CHECK(thrust::copy(onHost.begin(), onHost.end(), bytes.begin()) == bytes.end() && is(bytes, {44, 88}));
  thrust::fill(bytes.begin(), bytes.end(), 257.0);
  CHECK(is(bytes, {1, 1}));
  copyAll(reals.begin(), reals.end(), bytes.begin());
  CHECK(is(bytes, {44, 88}));
  thrust::transform(reals.begin(), reals.end(), bytes.begin(), [] __device__(Byte low) -> Byte { return low + 1; });
  CHECK(is(bytes, {45, 89}));
  thrust::for_each_n(thrust::make_zip_iterator(reals.begin(), bytes.begin()), 2, SetSecond());
  CHECK(is(bytes, {133, 9}));

  const thrust::device_vector<double> missing(1, NAN);
  thrust::device_vector<int> whole(1);
  thrust::copy_n(thrust::device, missing.data().get(), 1, thrust::raw_pointer_cast(&whole[0]));
  CHECK(is(whole, {INT_MIN}));
  thrust::transform(reals.begin(), reals.begin() + 1, thrust::make_zip_iterator(bytes.begin(), whole.begin()), Split());
  CHECK(is(bytes, {44}) && is(whole, {INT_MAX}));
  thrust::copy_n(Doubled(reals.data()), 2, bytes.begin());
  CHECK(is(bytes, {89, 177}));

  const float *from = reals.data().get();
  Byte *to = bytes.data().get();
  store<<<1, 1>>>(from, to);
  CHECK(is(bytes, {132, 44}));
#ifdef ALL_ALGORITHMS
  size_t size = 1 << 16;
  thrust::device_vector<char> room(size);
  void *scratch = room.data().get();
  cub::DeviceReduce::Sum(scratch, size, from, to, 2);
  CHECK(is(bytes, {133}));
  cub::DeviceReduce::Max(scratch, size, from, to, 2);
  CHECK(is(bytes, {88}));
  cub::DeviceScan::InclusiveSum(scratch, size, from, to, 2);
  CHECK(is(bytes, {44, 133}));
  cub::DeviceSelect::Unique(scratch, size, from, to, whole.data().get(), 2);
  CHECK(is(bytes, {44, 88}));
  thrust::inclusive_scan(reals.begin(), reals.end(), bytes.begin());
  CHECK(is(bytes, {44, 133}));
  const auto end = thrust::copy_if(reals.begin(), reals.end(), bytes.begin(), [] __device__(float x) { return x > 400; });
  CHECK(end - bytes.begin() == 1 && is(bytes, {88}));
  const thrust::constant_iterator<int> keys(7);
  const auto ends = thrust::reduce_by_key(keys, keys + 2, reals.begin(), whole.begin(), bytes.begin(),
                                          thrust::equal_to<int>(), thrust::plus<float>());
  CHECK(ends.second == bytes.begin() + 1 && is(bytes, {133}));
  const thrust::device_vector<int> places = std::vector<int>{1, 0};
  thrust::scatter(reals.begin(), reals.end(), places.begin(), bytes.begin());
  CHECK(is(bytes, {88, 44}));
  thrust::gather(places.begin(), places.end(), reals.rbegin(), bytes.begin());
  CHECK(is(bytes, {44, 88}));
  thrust::sequence(bytes.begin(), bytes.end(), 255.5f, 2.f);
  CHECK(is(bytes, {255, 1}));
#endif
  std::puts("done");
}
