// CUB's warp and block primitives. Each thread writes rows of results, which the host works out
// too.
#include "library_checks.h"

#include <cub/cub.cuh>

#include <algorithm>
#include <climits>
#include <cmath>
#include <numeric>

using List = std::vector<int>;
constexpr int kThreads = 80, kItems = 2, kCount = kThreads * kItems, kRows = 16;

__host__ __device__ int valueAt(int index) { return (index * 37 + 11) % 101 - 40; }

// Associative, but the order of the operands matters.
struct LastNonMultiple {
  __host__ __device__ int operator()(int left, int right) const { return right % 3 ? right : left; }
};
struct Larger {
  __host__ __device__ int operator()(int left, int right) const {
    return left < right ? right : left;
  }
};
struct Greater {
  __host__ __device__ bool operator()(int left, int right) const { return left > right; }
};
struct Minus {
  __host__ __device__ int operator()(int left, int right) const { return left - right; }
};
struct SignDiffers {
  __host__ __device__ bool operator()(int left, int right) const {
    return (left < 0) != (right < 0);
  }
};
struct Running {
  int total;
  __device__ int operator()(int added) { return (total += added) - added; }
};

// The block is 16 by 5, so warps span rows and the last is short.
__global__ void blocks(const int *input, int (*out)[kCount]) {
  using Reduce = cub::BlockReduce<int, 16, cub::BLOCK_REDUCE_WARP_REDUCTIONS, 5>;
  using Best = cub::BlockReduce<cub::KeyValuePair<int, int>, 16, cub::BLOCK_REDUCE_RAKING, 5>;
  using Scan = cub::BlockScan<int, 16, cub::BLOCK_SCAN_RAKING, 5>;
  using Load = cub::BlockLoad<int, 16, kItems, cub::BLOCK_LOAD_TRANSPOSE, 5>;
  using Exchange = cub::BlockExchange<int, 16, kItems, false, 5>;
  using Difference = cub::BlockAdjacentDifference<int, 16, 5>;
  __shared__ union {
    Reduce::TempStorage reduce;
    Scan::TempStorage scan;
    Load::TempStorage load;
    Exchange::TempStorage exchange;
    Difference::TempStorage difference;
  } storage;
  const int rank = threadIdx.y * 16 + threadIdx.x;
  const auto put = [&](int row, int(&items)[kItems]) {
    cub::StoreDirectBlocked(rank, out[row], items);
    __syncthreads();
  };
  int items[kItems], result[kItems], total;
  Load(storage.load).Load(input, items, kCount - 3, 7);
  put(0, items);
  cub::LoadDirectBlocked(rank, input, items);
  const int sum = Reduce(storage.reduce).Sum(items);
  __syncthreads();
  const int some = Reduce(storage.reduce).Reduce(items[0], Larger(), 35);
  const auto best = Best().Reduce(cub::KeyValuePair<int, int>(rank, items[0] / 10), cub::ArgMin());
  __syncthreads();
  Scan(storage.scan).ExclusiveSum(items, result, total);
  put(1, result);
  if (rank == 0)
    out[2][0] = sum, out[2][1] = some, out[2][2] = best.key, out[2][3] = total;
  Scan(storage.scan).InclusiveScan(items, result, LastNonMultiple());
  put(3, result);
  Running running{100};
  for (int row = 4; row < 6; ++row) {
    Scan(storage.scan).InclusiveSum(items, result, running);
    put(row, result);
  }
  Exchange(storage.exchange).BlockedToStriped(items, result);
  cub::StoreDirectStriped<kThreads>(rank, out[6], result);
  __syncthreads();
  Difference(storage.difference).SubtractLeft(items, items, Minus());
  put(7, items);
}

__global__ void sorts(const int *input, int (*out)[kCount]) {
  using Radix = cub::BlockRadixSort<float, 32, 5, int>;
  using Merge = cub::BlockMergeSort<int, 32, 5>;
  __shared__ Radix::TempStorage radix;
  __shared__ Merge::TempStorage merge;
  __shared__ int counts[8];
  float keys[5];
  int items[5], heads[5];
  for (int index = 0; index < 5; ++index)
    items[index] = threadIdx.x * 5 + index, keys[index] = input[items[index]] / 4;
  Radix(radix).SortDescendingBlockedToStriped(keys, items);
  cub::BlockStore<int, 32, 5, cub::BLOCK_STORE_STRIPED>().Store(out[8], items);
  cub::LoadDirectBlocked(threadIdx.x, input, items);
  cub::BlockDiscontinuity<int, 32>().FlagHeads(heads, items, SignDiffers());
  cub::StoreDirectBlocked(threadIdx.x, out[9], heads);
  Merge(merge).Sort(items, Greater(), 150, -1000);
  cub::StoreDirectBlocked(threadIdx.x, out[10], items, 150);
  cub::BlockHistogram<int, 32, 5, 8, cub::BLOCK_HISTO_ATOMIC>().Histogram(heads, counts);
  __syncthreads();
  if (threadIdx.x == 0)
    out[2][4] = counts[1];
}

__global__ void warps(const int *input, int (*out)[kCount]) {
  using Scan = cub::WarpScan<int, 8>;
  using Reduce = cub::WarpReduce<int>;
  __shared__ Scan::TempStorage scan[kCount / 8];
  __shared__ Reduce::TempStorage reduce[kCount / 32];
  const int rank = threadIdx.x, value = input[rank];
  Scan(scan[rank / 8]).ExclusiveScan(value, out[11][rank], -5, Larger(), out[12][rank]);
  const int some = Reduce(reduce[rank / 32]).Sum(value, 21);
  if (rank % 32 == 0)
    out[13][rank] = some;
  const int segment = Reduce(reduce[rank / 32]).HeadSegmentedSum(value, rank % 32 % 5 == 0);
  if (rank % 32 % 5 == 0)
    out[14][rank] = segment;
  out[15][rank] = cub::ShuffleDown<32>(value, 3, 31, 0xffffffff);
}

// A real saturates at an int's limit.
__global__ void conversions(const float *reals, int *out) {
  int whole[2];
  float items[2];
  cub::BlockLoad<int, 1, 2>().Load(reals, whole, 1, reals[1]);
  cub::LoadDirectBlocked(0, reals, items);
  cub::StoreDirectBlocked(0, out, whole);
  cub::BlockStore<float, 1, 2>().Store(out + 2, items);
  out[4] = cub::BlockReduce<int, 1>().Sum(items[0]);
  cub::BlockScan<int, 1>().InclusiveSum(items[0], out[5]);
}

int main() {
  List input(kCount);
  for (int index = 0; index < kCount; ++index)
    input[index] = valueAt(index);
  const int *values = upload(input);
  const auto out = reinterpret_cast<int(*)[kCount]>(upload(List(kRows * kCount)));
  blocks<<<1, dim3(16, 5)>>>(values, out);
  sorts<<<1, 32>>>(values, out);
  warps<<<1, kCount>>>(values, out);

  const auto rowIs = [&](int row, auto wantedAt) {
    List wanted(kCount);
    for (int index = 0; index < kCount; ++index)
      wanted[index] = wantedAt(index);
    return holds(out[row], wanted);
  };
  const auto over = [&](int first, int last, int start, auto combine) {
    return std::accumulate(&input[0] + first, &input[0] + last, start, combine);
  };
  const auto sum = [&](int first, int last) { return over(first, last, 0, std::plus<>()); };
  const auto isHead = [&](int at) { return at == 0 || SignDiffers()(input[at - 1], input[at]); };
  int largest = input[0], best = 0, heads = 0;
  for (int rank = 0; rank < kThreads; ++rank) {
    largest = rank < 35 ? std::max(largest, input[2 * rank]) : largest;
    best = input[2 * rank] / 10 < input[2 * best] / 10 ? rank : best;
    heads += isHead(2 * rank) + isHead(2 * rank + 1);
  }
  List order(kCount), sorted = input;
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](int left, int right) { return input[left] / 4 > input[right] / 4; });
  std::sort(sorted.begin(), sorted.begin() + 150, Greater());

  CHECK(rowIs(0, [&](int at) { return at < kCount - 3 ? input[at] : 7; }));
  CHECK(rowIs(1, [&](int at) { return sum(0, at); }));
  CHECK(holds(out[2], {sum(0, kCount), largest, best, sum(0, kCount), heads}));
  CHECK(rowIs(3, [&](int at) { return over(1, at + 1, input[0], LastNonMultiple()); }));
  CHECK(rowIs(4, [&](int at) { return 100 + sum(0, at + 1); }));
  CHECK(rowIs(5, [&](int at) { return 100 + sum(0, kCount) + sum(0, at + 1); }));
  CHECK(holds(out[6], input));
  CHECK(rowIs(7, [&](int at) { return input[at] - (at ? input[at - 1] : 0); }));
  CHECK(holds(out[8], order));
  CHECK(rowIs(9, isHead));
  CHECK(rowIs(10, [&](int at) { return at < 150 ? sorted[at] : 0; }));
  CHECK(rowIs(11, [&](int at) { return over(at / 8 * 8, at, -5, Larger()); }));
  CHECK(rowIs(12, [&](int at) { return over(at / 8 * 8, at / 8 * 8 + 8, -1000, Larger()); }));
  CHECK(rowIs(13, [&](int at) { return at % 32 ? 0 : sum(at, at + 21); }));
  CHECK(rowIs(14, [&](int at) { return at % 32 % 5 ? 0 : sum(at, at + (at % 32 == 30 ? 2 : 5)); }));
  CHECK(rowIs(15, [&](int at) { return input[at % 32 < 29 ? at + 3 : at]; }));
  conversions<<<1, 1>>>(upload(std::vector<float>{3e9f, NAN}), out[0]);
  CHECK(holds(out[0], {INT_MAX, 0, INT_MAX, 0, INT_MAX, INT_MAX}));
  return verdict();
}
