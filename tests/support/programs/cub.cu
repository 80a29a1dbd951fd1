#include "expect.h"
#include <cub/cub.cuh>

#if CUB_PTX_WARP_THREADS != 32 || CUB_LOG_WARP_THREADS(0) != 5
#error "a warp has 32 lanes"
#endif

constexpr unsigned kAll = 0xffffffff;
__managed__ int numbers[192];

__global__ void lanes() {
  const int own = threadIdx.x, lane = own % 32, place = own % 16;
  EXPECT(cub::ShuffleUp<16>(own, 2, 3, kAll) == (place >= 5 ? own - 2 : own));
  EXPECT(cub::ShuffleDown<16>(own, 2, 9, kAll) == (place <= 7 ? own + 2 : own));
  EXPECT(cub::ShuffleIndex<32>(own, 3, kAll) == own - lane + 3);
  EXPECT(cub::WarpMask<8>(2) == 0x00ff0000 && cub::WarpMask<32>(2) == kAll);
  EXPECT(cub::MatchAny<2>(lane) == 0x11111111u << lane % 4);

  int items[2] = {own, 1000 + own};
  cub::StoreDirectWarpStriped(own, numbers, items);
  __syncthreads();
  EXPECT(numbers[(own - lane) * 2 + 32 + lane] == 1000 + own);
  cub::LoadDirectWarpStriped(own, numbers, items, 100, -1);
  EXPECT(items[0] == (own < 64 ? own : -1) && items[1] == (own < 36 ? 1000 + own : -1));
}

// Three warps are no whole number of 64-lane wavefronts.
__global__ void transposed() {
  using Load = cub::BlockLoad<int, 96, 2, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  __shared__ Load::TempStorage storage;
  int items[2];
  Load(storage).Load(numbers, items);
  EXPECT(items[1] == numbers[2 * threadIdx.x + 1]);
}

// This is only compiled.
__global__ void sortedByWarp() {
  using Load = cub::WarpLoad<int, 2, cub::WARP_LOAD_TRANSPOSE>;
  using Sort = cub::WarpMergeSort<int, 2>;
  using Exchange = cub::WarpExchange<int, 2>;
  using Store = cub::WarpStore<int, 2, cub::WARP_STORE_STRIPED>;
  static_assert(sameType<Exchange, cub::WarpExchange<int, 2, 32>>);
  __shared__ Load::TempStorage loading;
  __shared__ Sort::TempStorage sorting;
  __shared__ Exchange::TempStorage exchanging;
  __shared__ Store::TempStorage storing;
  int items[2];
  Load(loading).Load(numbers, items);
  Sort(sorting).Sort(items, [](int left, int right) { return left < right; });
  Exchange(exchanging).BlockedToStriped(items, items);
  Store(storing).Store(numbers, items);
}

int main() {
  lanes<<<1, 96>>>();
  transposed<<<1, 96>>>();
  return verdict();
}
