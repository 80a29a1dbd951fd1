// Divides each vector by its largest element and accumulates it, with a tile of 128 threads for
// each vector. A block's two tiles do different amounts of work, so each must wait only for itself.
#include <algorithm>
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cstdio>

using namespace cooperative_groups;

constexpr int kLength = 128, kVectors = 7, kBlock = 256;

__global__ void normalise(const int *vectors, float *shares) {
  __shared__ block_tile_memory<kBlock> scratch;
  auto tile = tiled_partition<kLength>(this_thread_block(scratch));

  for (int vector = tile.meta_group_rank(); vector < kVectors; vector += tile.meta_group_size()) {
    const int at = vector * kLength + tile.thread_rank(), element = vectors[at];
    if (tile.all(element == 0)) {
      shares[at] = 0;
      continue;
    }
    const int largest = cooperative_groups::reduce(tile, element, greater<int>());
    shares[at] = float(inclusive_scan(tile, element)) / largest;
  }
}

int main() {
  int *vectors;
  float *shares;
  cudaMallocManaged(&vectors, kVectors * kLength * sizeof(int));
  cudaMallocManaged(&shares, kVectors * kLength * sizeof(float));
  for (int at = 0; at < kVectors * kLength; ++at)
    vectors[at] = at / kLength == 2 ? 0 : at * at % (50 + at / kLength);

  normalise<<<1, kBlock>>>(vectors, shares);
  bool ok = cudaDeviceSynchronize() == cudaSuccess;

  for (int first = 0; first < kVectors * kLength; first += kLength) {
    const int largest = *std::max_element(vectors + first, vectors + first + kLength);
    int total = 0;
    for (int at = first; at < first + kLength; ++at) {
      total += vectors[at];
      ok &= shares[at] == (largest ? float(total) / largest : 0);
    }
  }
  std::puts(ok ? "PASS" : "FAIL");
  return !ok;
}
