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

int main() {
  lanes<<<1, 96>>>();
  return verdict();
}
