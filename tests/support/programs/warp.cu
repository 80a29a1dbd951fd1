#include "expect.h"

constexpr unsigned kAll = 0xffffffff;
enum Colour { red, green };

__global__ void shuffles() {
  const int own = threadIdx.x, lane = own % 32;
  for (int width = 1; width <= 32; width *= 2) {
    const int place = lane % width;
    for (int by = 0; by < 32; ++by) {
      EXPECT(__shfl_sync(kAll, own, by - 3, width) == own - place + (by + 29) % width);
      EXPECT(__shfl_up_sync(kAll, own, by, width) == (place >= by ? own - by : own));
      EXPECT(__shfl_down_sync(kAll, own, by, width) == (place + by < width ? own + by : own));
      // A lane may read an earlier segment, but not a later one.
      const bool isLater = (lane ^ by) / width > lane / width;
      EXPECT(__shfl_xor_sync(kAll, own, by, width) == (isLater ? own : own ^ by));
    }
  }
  EXPECT(__shfl_sync(kAll, own, 33) == own - lane + 1);
  EXPECT(__shfl_xor_sync(kAll, own, 32) == own);
  EXPECT(__shfl_down_sync(kAll, own, 16) == (lane < 16 ? own + 16 : own));
  EXPECT(__shfl_sync(kAll, own + 0x123400000000ll, 0) == own - lane + 0x123400000000ll);
  EXPECT(__shfl_xor_sync(kAll, own + 0.1, 1) == (own ^ 1) + 0.1);
  EXPECT(__shfl_sync(kAll, char(-lane), 5) == char(-5));
  static_assert(sameType<decltype(__shfl_sync(kAll, short(), 0)), int>);
  static_assert(sameType<decltype(__shfl_sync(kAll, green, 0)), decltype(+green)>);
  static_assert(sameType<decltype(__shfl_sync(kAll, threadIdx.x, 0)), unsigned>);
}

__global__ void votes() {
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  EXPECT(warpSize == 32);
  EXPECT(__ballot_sync(kAll, lane <= warp) == (2u << warp) - 1);
  EXPECT(__any_sync(kAll, threadIdx.x == 40) == (warp == 1));
  EXPECT(__all_sync(kAll, threadIdx.x != 40) == (warp != 1));
  EXPECT(__uni_sync(kAll, threadIdx.x > 40) == (warp != 1));
  const unsigned ownHalf = lane < 16 ? 0x0000ffff : 0xffff0000;
  EXPECT(__ballot_sync(ownHalf, 1) == ownHalf);
  EXPECT(__any_sync(ownHalf, lane == 20) == (lane >= 16));
  if (warp == 0 || lane >= 20)
    return;
  // Members that have exited do not count.
  EXPECT(__all_sync(kAll, lane < 20));
  EXPECT(__ballot_sync(kAll, 1) == 0xfffff);
  EXPECT(__reduce_add_sync(kAll, 1) == 20);
  EXPECT(__activemask() == 0xfffff);
}

__global__ void matches() {
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  EXPECT(__match_any_sync(kAll, lane % 4) == 0x11111111u << lane % 4);
  EXPECT(__match_any_sync(kAll, (long long)(lane / 16) << 40) == 0xffffu << (lane & 16));
  EXPECT(__match_any_sync(kAll, lane % 2 ? 0.0f : -0.0f) == 0x55555555u << lane % 2);
  EXPECT(__match_any_sync(kAll, __int_as_float(0x7fc00000)) == kAll);
  int alike = -1;
  EXPECT(__match_all_sync(kAll, warp, &alike) == kAll && alike == 1);
  EXPECT(__match_all_sync(kAll, threadIdx.x == 63, &alike) == (warp == 1 ? 0 : kAll));
  EXPECT(alike == (warp != 1));
}

__global__ void reductions(unsigned lowerMask, unsigned upperMask) {
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const unsigned mask = warp % 2 ? upperMask : lowerMask;
  if (!(mask >> lane & 1))
    return;
  const auto valueOf = [=](int source) { return (source * 37 + warp) % 41 - 20; };
  int sum = 0, least = 99, most = -99;
  unsigned leastUnsigned = kAll, common = kAll, any = 0, odd = 0;
  for (int source = 0; source < 32; ++source) {
    if (mask >> source & 1) {
      const int value = valueOf(source);
      sum += value, least = min(least, value), most = max(most, value);
      leastUnsigned = min(leastUnsigned, value), common &= value, any |= value, odd ^= value;
    }
  }
  const int own = valueOf(lane);
  EXPECT(__reduce_add_sync(mask, own) == sum);
  EXPECT(__reduce_min_sync(mask, own) == least && __reduce_max_sync(mask, own) == most);
  EXPECT(__reduce_min_sync(mask, unsigned(own)) == leastUnsigned);
  EXPECT(__reduce_and_sync(mask, own) == common && __reduce_or_sync(mask, own) == any);
  EXPECT(__reduce_xor_sync(mask, own) == odd);
}

int main() {
  shuffles<<<1, 96>>>();
  votes<<<1, 96>>>();
  matches<<<1, 96>>>();
  const unsigned masks[] = {kAll, 1, 0x80000000, 0xaaaaaaaa, 0x00ff0f01, 0x7fffffff};
  for (unsigned lower : masks)
    for (unsigned upper : masks)
      reductions<<<1, 64>>>(lower, upper);
  return verdict();
}
