// Thrust's containers, iterators and algorithms. Those that need oneDPL, which is slow to compile,
// run on the host unless ALL_ON_DEVICE is defined.
#include "library_checks.h"

#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/complex.h>
#include <thrust/count.h>
#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/gather.h>
#include <thrust/host_vector.h>
#include <thrust/inner_product.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/logical.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/random.h>
#include <thrust/remove.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/shuffle.h>
#include <thrust/sort.h>
#include <thrust/transform_scan.h>
#include <thrust/unique.h>

#include <algorithm>
#include <list>
#include <numeric>
#include <random>
#include <sstream>

using namespace thrust::placeholders;
using List = std::vector<int>;
using OnDevice = thrust::device_vector<int>;
#ifdef ALL_ON_DEVICE
using Vector = OnDevice;
#else
using Vector = thrust::host_vector<int>;
#endif

template <class Iterator> List listOf(Iterator first, Iterator last) {
  List all;
  thrust::copy(first, last, std::back_inserter(all));
  return all;
}
template <class Container> List listOf(const Container &all) {
  return listOf(all.begin(), all.end());
}

// Its operator is not const, and it cannot be copied trivially.
struct IsMultiple {
  int divisor;
  __host__ __device__ IsMultiple(int value) : divisor(value) {}
  __host__ __device__ IsMultiple(const IsMultiple &other) : divisor(other.divisor) {}
  __host__ __device__ bool operator()(int value) { return value % divisor == 0; }
};
struct AddInto {
  template <class Tuple> __host__ __device__ void operator()(Tuple both) const {
    thrust::get<1>(both) += thrust::get<0>(both);
  }
};
struct Draw {
  __host__ __device__ int operator()(int index) const {
    thrust::default_random_engine engine;
    engine.discard(index);
    return engine();
  }
};
struct ImaginaryOfSquare {
  __host__ __device__ int operator()(int value) const {
    const thrust::complex<float> number(value, 1);
    return thrust::conj(number * number).imag();
  }
};

void containers() {
  OnDevice numbers(3, 258);
  numbers.push_back(4);
  numbers[0] = 1, numbers[1] += 2, numbers[2] = numbers[3], numbers[3]++;
  CHECK(listOf(numbers) == List{1, 260, 4, 5});
  numbers.insert(numbers.begin() + 1, 2, 9);
  numbers.erase(numbers.end() - 3);
  numbers.resize(6);
  CHECK(listOf(numbers) == List{1, 9, 9, 4, 5, 0});

  thrust::host_vector<int> onHost = numbers;
  const int *memory = thrust::raw_pointer_cast(numbers.data());
  onHost[5] = 7;
  CHECK(numbers != onHost);
  numbers = onHost;
  CHECK(numbers == onHost && thrust::raw_pointer_cast(&numbers[0]) == memory &&
        numbers.back() == 7);

  const std::list<short> linked{3, 2, 1};
  const OnDevice converted(linked.begin(), linked.end());
  CHECK(listOf(converted.rbegin(), converted.rend()) == List{1, 2, 3});
  std::ostringstream text;
  text << converted[0];
  CHECK(text.str() == "3");

  thrust::host_vector<bool> flags(2, true);
  CHECK(*thrust::raw_pointer_cast(flags.data()) && thrust::device_vector<bool>(flags)[1]);
  const thrust::device_ptr<int> owned = thrust::device_malloc<int>(2);
  thrust::copy_n(onHost.begin(), 2, owned);
  CHECK(holds(owned.get(), {1, 9}));
  thrust::device_free(owned);
  CHECK(OnDevice().empty() && listOf(OnDevice(0)).empty());
}

__global__ void sortRow(int *row) {
  thrust::sort(thrust::seq, row, row + 4, thrust::greater<int>());
  thrust::exclusive_scan(thrust::device, row, row + 4, row);
  row[4] = thrust::reduce(thrust::seq, row, row + 4) +
           (thrust::lower_bound(thrust::seq, row, row + 4, 6) - row);
}

void onTheDevice() {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  OnDevice left(4), right(4);
  int *raw = thrust::raw_pointer_cast(right.data());
  thrust::sequence(left.begin(), left.end(), 1, 2);
  thrust::fill(thrust::cuda::par.on(stream), raw, raw + 4, 10);
  const auto both = thrust::make_zip_iterator(thrust::make_tuple(left.begin(), right.begin()));
  thrust::for_each(both, both + 4, AddInto());
  CHECK(listOf(right) == List{11, 13, 15, 17} && thrust::get<1>(both[1]) == 13);
  thrust::transform(left.begin(), left.end(), right.begin(), right.begin(), 2 * _1 - _2);
  CHECK(listOf(right) == List{-9, -7, -5, -3});
  thrust::adjacent_difference(right.begin(), right.end(), right.begin());
  CHECK(listOf(right) == List{-9, 2, 2, 2});
  CHECK(thrust::upper_bound(left.begin(), left.end(), 3) - left.begin() == 2);

  const auto squares = thrust::make_transform_iterator(left.begin(), ImaginaryOfSquare());
  CHECK(listOf(squares, squares + 4) == List{-2, -6, -10, -14} && squares[1] == -6);
  thrust::tabulate(left.begin(), left.end(), Draw());
  std::minstd_rand reference;
  for (int drawn : listOf(left))
    CHECK(drawn == int(reference()));

  int *row = upload(List{2, 4, 1, 3, 0});
  sortRow<<<1, 1>>>(row);
  CHECK(holds(row, {0, 4, 7, 9, 22}));
  cudaStreamDestroy(stream);
}

struct Fixed {
  int raw;
  __host__ __device__ Fixed(int whole = 0) : raw(whole) {}
};

void realsBecomeIntegers() {
  const thrust::device_vector<float> reals = std::vector<float>{3e9f, -3e9f, NAN, 2.5f};
  OnDevice whole = reals;
  CHECK(listOf(whole) == List{INT_MAX, INT_MIN, 0, 2});
  thrust::transform(reals.begin(), reals.end(), whole.begin(), [] __device__(int bits) { return ~bits; });
  CHECK(listOf(whole) == List{INT_MIN, INT_MAX, -1, -3});
  thrust::fill(whole.begin(), whole.end(), 1e20);
  CHECK(whole[3] == INT_MAX);
#ifdef ALL_ON_DEVICE
  thrust::device_vector<Fixed> fixed(4);
  thrust::copy(reals.begin(), reals.end(), fixed.begin());
  const thrust::host_vector<Fixed> seen = fixed;
  CHECK(seen[0].raw == INT_MAX && seen[2].raw == 0);
  thrust::copy_n(thrust::make_zip_iterator(reals.begin()), 4, thrust::make_zip_iterator(whole.begin()));
  CHECK(listOf(whole) == List{INT_MAX, INT_MIN, 0, 2});
  CHECK(thrust::reduce(reals.begin(), reals.end(), 0) == 1);
  thrust::inclusive_scan(reals.begin(), reals.begin() + 2, whole.begin());
  CHECK(listOf(whole) == List{INT_MAX, 0, 0, 2});
#endif
}

const List sample{5, 3, 3, 8, 6, 8, 1};

void elementwise() {
  const Vector input = sample, map = List{6, 0, 3};
  Vector out(3), all = input;
  thrust::gather(map.begin(), map.end(), input.begin(), out.begin());
  CHECK(listOf(out) == List{1, 5, 8});
  thrust::scatter_if(map.begin(), map.end(), map.begin(), out.begin(), all.begin(), _1 > 1);
  CHECK(listOf(all) == List{0, 3, 3, 3, 6, 8, 1});
  thrust::replace(all.begin(), all.end(), 3, 4);
  thrust::reverse(all.begin(), all.end());
  thrust::transform_if(all.begin(), all.end(), all.begin(), thrust::negate<int>(), IsMultiple(4));
  CHECK(listOf(all) == List{1, -8, 6, -4, -4, -4, 0});
  thrust::copy_n(thrust::make_permutation_iterator(input.begin(), map.begin()), 3,
                 thrust::make_transform_output_iterator(out.begin(), _1 + 1));
  CHECK(listOf(out) == List{2, 6, 9});
  thrust::default_random_engine engine(3);
  all = input;
  thrust::shuffle(all.begin(), all.end(), engine);
  CHECK(listOf(all) != sample &&
        std::is_permutation(sample.begin(), sample.end(), listOf(all).begin()));
}

void reductions() {
  const Vector input = sample;
  const auto first = input.begin(), last = input.end();
  CHECK(thrust::reduce(first, last) == 34 && thrust::reduce(first, first, 7) == 7);
  CHECK(thrust::inner_product(first, last, thrust::make_constant_iterator(2), 0.5) == 68.5);
  CHECK(thrust::count(first, last, 8) == 2);
  CHECK(thrust::max_element(first, last) - first == 3 &&
        thrust::min_element(first, last - 1) - first == 1);
  CHECK(thrust::find_if(first, last, IsMultiple(2)) - first == 3 &&
        thrust::none_of(first, last, IsMultiple(7)));
  CHECK(thrust::is_sorted_until(first + 1, last) - first == 4);
  CHECK(thrust::mismatch(first + 1, last, first + 2).second - first == 3);
  const auto indexed = thrust::make_zip_iterator(first, thrust::counting_iterator<int>(0));
  using Pair = thrust::tuple<int, int>;
  CHECK(thrust::reduce(indexed, indexed + 7, Pair(0, 0), thrust::maximum<Pair>()) == Pair(8, 5));
}

void scans() {
  const Vector input = sample, keys = List{1, 1, 2, 2, 2, 1, 3};
  Vector out = input, outKeys = keys;
  thrust::exclusive_scan(out.begin(), out.end(), out.begin(), 10);
  CHECK(listOf(out) == List{10, 15, 18, 21, 29, 35, 43});
  thrust::transform_inclusive_scan(input.begin(), input.end(), out.begin(), -_1, thrust::plus<>());
  CHECK(listOf(out) == List{-5, -8, -11, -19, -25, -33, -34});
  thrust::inclusive_scan_by_key(keys.begin(), keys.end(), input.begin(), out.begin());
  CHECK(listOf(out) == List{5, 8, 3, 11, 17, 8, 1});
  thrust::exclusive_scan_by_key(keys.begin(), keys.end(), input.begin(), out.begin(), 1);
  CHECK(listOf(out) == List{1, 6, 1, 4, 12, 1, 1});
  const auto ends = thrust::reduce_by_key(outKeys.begin(), outKeys.end(), input.begin(),
                                          outKeys.begin(), out.begin());
  CHECK(listOf(outKeys.begin(), ends.first) == List{1, 2, 1, 3} &&
        listOf(out.begin(), ends.second) == List{8, 17, 8, 1});
}

void selections() {
  const Vector input = sample;
  Vector out(7), all = input;
  CHECK(listOf(out.begin(), thrust::copy_if(input.begin(), input.end(), out.begin(),
                                            IsMultiple(2))) == List{8, 6, 8});
  CHECK(listOf(all.begin(), thrust::remove(all.begin(), all.end(), 3)) == List{5, 8, 6, 8, 1});
  all = input;
  CHECK(thrust::stable_partition(all.begin(), all.end(), IsMultiple(3)) - all.begin() == 3);
  CHECK(listOf(all) == List{3, 3, 6, 5, 8, 8, 1});
  thrust::sequence(out.begin(), out.end());
  const auto ends = thrust::unique_by_key(all.begin(), all.end(), out.begin());
  CHECK(listOf(all.begin(), ends.first) == List{3, 6, 5, 8, 1} &&
        listOf(out.begin(), ends.second) == List{0, 2, 3, 4, 6});
  CHECK(thrust::unique_count(input.begin(), input.end()) == 6);
  CHECK(thrust::unique(all.begin(), all.begin()) == all.begin());
}

// Enough elements for several work-groups.
void manyElements() {
  List numbers(20000), order(numbers.size());
  std::minstd_rand engine;
  for (int &each : numbers)
    each = engine() % 500;
  std::iota(order.begin(), order.end(), 0);
  Vector keys = numbers, values = order, out(numbers.size());
  thrust::sort_by_key(keys.begin(), keys.end(), values.begin(), thrust::greater<int>());
  std::stable_sort(order.begin(), order.end(),
                   [&](int left, int right) { return numbers[left] > numbers[right]; });
  CHECK(listOf(values) == order);
  CHECK(thrust::reduce(keys.begin(), keys.end()) ==
        std::accumulate(numbers.begin(), numbers.end(), 0));
  CHECK(thrust::unique(keys.begin(), keys.end()) - keys.begin() == 500 && keys[499] == 0);
}

void sortedRanges() {
  const Vector left = List{1, 3, 3, 3, 6}, right = List{0, 3, 6, 6};
  Vector out(9), tags(9);
  const auto a = left.begin(), aEnd = left.end(), b = right.begin(), bEnd = right.end();
  CHECK(listOf(out.begin(), thrust::lower_bound(a, aEnd, b, bEnd, out.begin())) ==
        List{0, 1, 4, 4});
  CHECK(thrust::binary_search(a, aEnd, 6) && !thrust::binary_search(a, aEnd, 7));
  thrust::merge_by_key(a, aEnd, b, bEnd, thrust::make_constant_iterator(1),
                       thrust::make_constant_iterator(2), thrust::make_discard_iterator(),
                       tags.begin());
  CHECK(listOf(tags) == List{2, 1, 1, 1, 1, 2, 1, 2, 2});
  CHECK(listOf(out.begin(), thrust::set_intersection(a, aEnd, b, bEnd, out.begin())) == List{3, 6});
  CHECK(listOf(out.begin(), thrust::set_union(a, aEnd, b, bEnd, out.begin())) ==
        List{0, 1, 3, 3, 3, 6, 6});
  CHECK(listOf(out.begin(), thrust::set_symmetric_difference(a, aEnd, b, bEnd, out.begin())) ==
        List{0, 1, 3, 3, 6});
}

int main() {
  containers(), onTheDevice(), realsBecomeIntegers(), elementwise(), reductions(), scans(), selections(), manyElements(),
      sortedRanges();
  return verdict();
}
