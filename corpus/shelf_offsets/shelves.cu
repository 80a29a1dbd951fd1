// Places books on shelves of one warp each, with CUB's warp primitives at their default width.
#include <cstdio>
#include <cub/cub.cuh>

constexpr int kBooksPerShelf = 32, kShelvesPerBlock = 4, kShelves = 12;

__global__ void place(const int *widths, int *offsets, int *widest, int *lastWidths) {
  using WarpScan = cub::WarpScan<int>;
  typedef cub::WarpReduce<int> WarpReduce;
  __shared__ WarpScan::TempStorage scanStorage[kShelvesPerBlock];
  __shared__ WarpReduce::TempStorage reduceStorage[kShelvesPerBlock];

  const int book = blockIdx.x * blockDim.x + threadIdx.x, width = widths[book];
  const int shelfInBlock = threadIdx.x / CUB_PTX_WARP_THREADS;
  WarpScan(scanStorage[shelfInBlock]).ExclusiveSum(width, offsets[book]);
  const auto larger = [](int a, int b) { return a < b ? b : a; };
  const int shelfWidest = WarpReduce(reduceStorage[shelfInBlock]).Reduce(width, larger);
  if (threadIdx.x % kBooksPerShelf == 0) widest[book / kBooksPerShelf] = shelfWidest;
  lastWidths[book] = cub::ShuffleIndex<kBooksPerShelf>(width, kBooksPerShelf - 1, 0xffffffff);
}

int main() {
  constexpr int books = kShelves * kBooksPerShelf;
  int *widths, *offsets, *widest, *lastWidths;
  for (int **array : {&widths, &offsets, &widest, &lastWidths})
    cudaMallocManaged(array, books * sizeof(int));
  for (int book = 0; book < books; ++book) widths[book] = 10 + book * book % (23 + book / 32);

  place<<<kShelves / kShelvesPerBlock, kShelvesPerBlock * kBooksPerShelf>>>(widths, offsets, widest,
                                                                            lastWidths);
  bool ok = cudaDeviceSynchronize() == cudaSuccess;

  for (int shelf = 0; shelf < kShelves; ++shelf) {
    const int first = shelf * kBooksPerShelf, last = first + kBooksPerShelf - 1;
    int used = 0, largest = 0;
    for (int book = first; book <= last; used += widths[book++]) {
      ok &= offsets[book] == used && lastWidths[book] == widths[last];
      largest = widths[book] > largest ? widths[book] : largest;
    }
    ok &= widest[shelf] == largest;
  }
  std::puts(ok ? "PASS" : "FAIL");
  return !ok;
}
