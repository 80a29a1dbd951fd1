// Sends each open ticket of a table to its queue, with one atomic for each queue in each warp.
// The blocks are two-dimensional and hold three warps, and closed tickets leave at once.
#include <algorithm>
#include <cstdio>
#include <vector>

constexpr int kColumns = 40, kRows = 30, kQueues = 7, kTickets = kColumns * kRows;

__host__ __device__ bool isClosed(int column, int row) {
  return (row / 2) % 3 == 0 || (column * 7 + row) % 5 == 0;
}
__host__ __device__ int queueOf(int ticket) { return ticket * ticket % 11 % kQueues; }

__device__ int laneNumber() { return (threadIdx.y * blockDim.x + threadIdx.x) % warpSize; }

// The peers take neighbouring places, which their first lane reserves for all of them.
__device__ int reserve(unsigned peers, int *length) {
  const int leader = __ffs(peers) - 1;
  int first;
  if (laneNumber() == leader) first = atomicAdd(length, __popc(peers));
  return __shfl_sync(peers, first, leader) + __popc(peers & ((1u << laneNumber()) - 1));
}

__global__ void enqueue(int *queues, int *lengths, int *unanimousWarps) {
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  const bool isOpen = column < kColumns && row < kRows && !isClosed(column, row);
  const unsigned open = __ballot_sync(0xffffffff, isOpen);
  if (!isOpen) return;

  const int ticket = row * kColumns + column, queue = queueOf(ticket);
  queues[queue * kTickets + reserve(__match_any_sync(open, queue), &lengths[queue])] = ticket;

  int sameBand;
  __match_all_sync(open, (row + 1) / 4, &sameBand);
  if (sameBand && __all_sync(open, isOpen) && laneNumber() == __ffs(open) - 1)
    atomicAdd(unanimousWarps, 1);
}

int main() {
  int *queues, *lengths;
  cudaMallocManaged(&queues, kQueues * kTickets * sizeof(int));
  cudaMallocManaged(&lengths, (kQueues + 1) * sizeof(int));
  std::fill(lengths, lengths + kQueues + 1, 0);
  const dim3 block(16, 6), grid((kColumns + 15) / 16, (kRows + 5) / 6);
  enqueue<<<grid, block>>>(queues, lengths, lengths + kQueues);
  bool ok = cudaDeviceSynchronize() == cudaSuccess;

  for (int queue = 0; ok && queue < kQueues; ++queue) {
    std::vector<int> expected;
    for (int ticket = 0; ticket < kTickets; ++ticket)
      if (!isClosed(ticket % kColumns, ticket / kColumns) && queueOf(ticket) == queue)
        expected.push_back(ticket);
    ok = lengths[queue] == int(expected.size()) &&
         std::is_permutation(expected.begin(), expected.end(), queues + queue * kTickets);
  }
  // A warp covers two rows, and every stretch of an open row has an open ticket.
  int unanimous = 0;
  for (int row = 0; row < kRows; row += 2)
    if ((row / 2) % 3 != 0 && (row + 1) / 4 == (row + 2) / 4) unanimous += grid.x;
  ok = ok && lengths[kQueues] == unanimous;

  cudaFree(queues);
  cudaFree(lengths);
  std::puts(ok ? "PASS" : "FAIL");
  return !ok;
}
