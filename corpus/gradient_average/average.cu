// Averages a gradient over all the machine's GPUs with NCCL. One GPU is enough.
#include <cuda_runtime.h>
#include <nccl.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

#define EXPECT(call, success)                                                                      \
  do {                                                                                             \
    if ((call) != (success)) {                                                                     \
      printf("FAIL at line %d\n", __LINE__);                                                       \
      exit(1);                                                                                     \
    }                                                                                              \
  } while (0)

constexpr int kWeights = 256;

__global__ void makeGradient(float *gradient, int rank) { gradient[threadIdx.x] = threadIdx.x + 2 * rank; }
__global__ void divide(float *gradient, int count) { gradient[threadIdx.x] /= count; }

int main() {
  int count;
  EXPECT(cudaGetDeviceCount(&count), cudaSuccess);
  std::vector<ncclComm_t> communicators(count);
  std::vector<cudaStream_t> streams(count);
  std::vector<float *> gradients(count);
  EXPECT(ncclCommInitAll(communicators.data(), count, nullptr), ncclSuccess);
  for (int rank = 0; rank < count; rank++) {
    EXPECT(cudaSetDevice(rank), cudaSuccess);
    EXPECT(cudaStreamCreate(&streams[rank]), cudaSuccess);
    EXPECT(cudaMalloc(&gradients[rank], kWeights * sizeof(float)), cudaSuccess);
    makeGradient<<<1, kWeights, 0, streams[rank]>>>(gradients[rank], rank);
  }

  EXPECT(ncclGroupStart(), ncclSuccess);
  for (int rank = 0; rank < count; rank++)
    EXPECT(ncclAllReduce(gradients[rank], gradients[rank], kWeights, ncclFloat, ncclSum,
                         communicators[rank], streams[rank]), ncclSuccess);
  EXPECT(ncclGroupEnd(), ncclSuccess);

  bool ok = true;
  for (int rank = 0; rank < count; rank++) {
    float mean[kWeights];
    EXPECT(cudaSetDevice(rank), cudaSuccess);
    divide<<<1, kWeights, 0, streams[rank]>>>(gradients[rank], count);
    EXPECT(cudaMemcpyAsync(mean, gradients[rank], sizeof mean, cudaMemcpyDeviceToHost, streams[rank]),
           cudaSuccess);
    EXPECT(cudaStreamSynchronize(streams[rank]), cudaSuccess);
    for (int i = 0; i < kWeights; i++) ok &= mean[i] == i + count - 1;
  }
  for (ncclComm_t communicator : communicators) ncclCommDestroy(communicator);
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
