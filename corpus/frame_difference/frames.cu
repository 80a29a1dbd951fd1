// Compares two video frames four pixels at a time, with SIMD-in-a-word intrinsics and cache hints.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

constexpr int kWords = 500, kPixels = 4 * kWords, kNoise = 40;

struct Measures {
  unsigned distance, moved;
  int correlation;
};

__global__ void compare(const unsigned *before, const unsigned *after, uint2 *blends,
                        Measures *measures) {
  const int word = blockIdx.x * blockDim.x + threadIdx.x;
  if (word >= kWords) return;
  const unsigned one = __ldcs(before + word), other = __ldcg(after + word);
  const unsigned moved = __vcmpgtu4(__vabsdiffu4(one, other), kNoise * 0x01010101u);
  __stcs(blends + word, make_uint2(__vavgu4(one, other), __vsubus4(other, one) & moved));

  atomicAdd(&measures->distance, __vsadu4(one, other));
  atomicAdd(&measures->moved, __popc(moved) / 8);
  // Less the middle grey, and wrapping, each pixel is a signed byte.
  const int centredOne = __vsub4(one, 0x80808080u), centredOther = __vsub4(other, 0x80808080u);
  atomicAdd(&measures->correlation, __dp4a(centredOne, centredOther, 0));
}

int main() {
  unsigned char *before, *after, *blends;
  Measures *measures, expected = {};
  cudaMallocManaged(&before, kPixels);
  cudaMallocManaged(&after, kPixels);
  cudaMallocManaged(&blends, 2 * kPixels);
  cudaMallocManaged(&measures, sizeof(Measures));
  *measures = expected;
  for (int pixel = 0; pixel < kPixels; ++pixel) {
    before[pixel] = pixel * 37 % 256;
    after[pixel] = (before[pixel] + pixel * pixel % 97) % 256;
  }

  compare<<<(kWords + 127) / 128, 128>>>((unsigned *)before, (unsigned *)after, (uint2 *)blends,
                                         measures);
  bool ok = cudaDeviceSynchronize() == cudaSuccess;

  for (int pixel = 0; pixel < kPixels; ++pixel) {
    const int one = before[pixel], other = after[pixel], at = pixel / 4 * 8 + pixel % 4;
    const bool moved = std::abs(one - other) > kNoise;
    ok &= blends[at] == (one + other + 1) / 2;
    ok &= blends[at + 4] == (moved ? std::max(other - one, 0) : 0);
    expected.distance += std::abs(one - other);
    expected.moved += moved;
    expected.correlation += (one - 128) * (other - 128);
  }
  ok &= measures->distance == expected.distance && measures->moved == expected.moved &&
        measures->correlation == expected.correlation;
  std::puts(ok ? "PASS" : "FAIL");
  return !ok;
}
