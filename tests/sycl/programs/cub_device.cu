// CUB's device-wide primitives, each called twice as its protocol asks.
#include "library_checks.h"

#include <cub/cub.cuh>

using List = std::vector<int>;

#define TWICE(primitive, ...)                                                                      \
  do {                                                                                             \
    size_t bytes = 0;                                                                              \
    void *scratch = nullptr;                                                                       \
    CHECK(primitive(scratch, bytes, __VA_ARGS__) == cudaSuccess && bytes > 0);                     \
    cudaMalloc(&scratch, bytes);                                                                   \
    CHECK(primitive(scratch, bytes, __VA_ARGS__) == cudaSuccess);                                  \
    cudaFree(scratch);                                                                             \
  } while (0)

struct IsEven {
  __host__ __device__ bool operator()(int value) const { return value % 2 == 0; }
};

int main() {
  constexpr int count = 7;
  const List sample{5, -3, -3, 8, 6, 8, 1};
  int *input = upload(sample), *out = upload(List(count)), *more = upload(List(count));
  int *number = upload(List{-1}), *begins = upload(List{0, 4, 4}), *ends = upload(List{3, 4, 7});
  cudaStream_t stream;
  cudaStreamCreate(&stream);

  size_t bytes = 0;
  cub::DeviceReduce::Sum(nullptr, bytes, input, number, count);
  CHECK(holds(number, {-1}));
  TWICE(cub::DeviceReduce::Sum, input, number, count, stream);
  CHECK(holds(number, {22}));
  TWICE(cub::DeviceReduce::ArgMax, input, out, number, count);
  CHECK(holds(out, {8}) && holds(number, {3}));
  TWICE(cub::DeviceSegmentedReduce::Min, input, out, 3, begins, ends);
  CHECK(holds(out, {-3, INT_MAX, 1}));
  auto *best = upload(std::vector<cub::KeyValuePair<int, int>>(3));
  TWICE(cub::DeviceSegmentedReduce::ArgMax, input, best, 3, begins, ends);
  CHECK(holds(reinterpret_cast<int *>(best), {0, 5, 1, INT_MIN, 1, 8}));

  unsigned char *small = upload(std::vector<unsigned char>{200, 200, 200});
  TWICE(cub::DeviceScan::InclusiveSum, small, out, 3);
  CHECK(holds(out, {200, 400, 600}));
  TWICE(cub::DeviceScan::ExclusiveSum, out, 3);
  CHECK(holds(out, {0, 200, 600}));

  TWICE(cub::DeviceSelect::If, input, out, number, count, IsEven());
  CHECK(holds(out, {8, 6, 8}) && holds(number, {3}));
  TWICE(cub::DeviceSelect::Flagged, input, begins, out, number, 3);
  CHECK(holds(out, {-3, -3}) && holds(number, {2}));
  TWICE(cub::DevicePartition::If, input, out, number, count, IsEven());
  CHECK(holds(out, {8, 6, 8, 1, -3, -3, 5}) && holds(number, {3}));
  TWICE(cub::DeviceRunLengthEncode::Encode, input, out, more, number, count);
  CHECK(holds(out, {5, -3, 8, 6, 8, 1}) && holds(more, {1, 2, 1, 1, 1, 1}) && holds(number, {6}));

  TWICE(cub::DeviceHistogram::HistogramEven, input, out, 4, -1, 8, count);
  CHECK(holds(out, {1, 0, 2}));
  TWICE(cub::DeviceHistogram::HistogramRange, input, out, 3, ends, count);
  CHECK(holds(out, {0, 2}));
  TWICE(cub::DeviceAdjacentDifference::SubtractRightCopy, input, out, count);
  CHECK(holds(out, {8, 0, -11, 2, -2, 7, 1}));

  cub::DoubleBuffer<int> keys(upload(sample), out), values(upload(List{0, 1, 2, 3, 4, 5, 6}), more);
  TWICE(cub::DeviceRadixSort::SortPairsDescending, keys, values, count);
  CHECK(holds(keys.Current(), {8, 8, 6, 5, 1, -3, -3}) &&
        holds(values.Current(), {3, 5, 4, 0, 6, 1, 2}));
  TWICE(cub::DeviceRadixSort::SortPairsDescending, input, out, input, more, count, 1, 3);
  CHECK(holds(more, {6, 5, -3, -3, 8, 8, 1}));
  out = upload(List(count, 99));
  TWICE(cub::DeviceSegmentedSort::SortKeys, input, out, count, 3, begins, ends);
  CHECK(holds(out, {-3, -3, 5, 99, 1, 6, 8}));

  // A real saturates at an int's limit, and a byte takes the low bits of that.
  float *reals = upload(std::vector<float>{300.5f, 5e9f, -9e9f, 600.5f});
  TWICE(cub::DeviceReduce::Max, reals, number, 4);
  TWICE(cub::DeviceSegmentedReduce::Min, reals, out, 1, begins, ends);
  CHECK(holds(number, {INT_MAX}) && holds(out, {INT_MIN}));
  TWICE(cub::DeviceScan::InclusiveSum, reals, out, 3);
  CHECK(holds(out, {300, INT_MAX, INT_MIN}));
  TWICE(cub::DeviceSelect::Unique, reals, small, number, 3);
  CHECK(holds(small, {44, 255, 0}));
  return verdict();
}
