// Loops of products, whose operands and accumulators stay in the matrix unit's layout.
#include "warps.h"

#include <cuda_fp16.h>
#include <mma.h>

namespace loops {

namespace wmma = nvcuda::wmma;

// Each warp multiplies 16 x INNER by INNER x 16, both stored by rows, and adds that to its result.
constexpr int INNER = 32, OPERAND = 16 * INNER;

template <class Sum> __global__ void with_wmma(const half *a, const half *b, Sum *c, int inner) {
  const int warp = threadIdx.x / 32;
  if (warp == IDLE)
    return;
  wmma::fragment<wmma::accumulator, 16, 16, 16, Sum> sums;
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> rows;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::row_major> columns;
  wmma::load_matrix_sync(sums, c + warp * 256, 16, wmma::mem_row_major);
  for (int k = 0; k < inner; k += 16) {
    wmma::load_matrix_sync(rows, a + warp * OPERAND + k, INNER);
    wmma::load_matrix_sync(columns, b + warp * OPERAND + k * 16, 16);
    wmma::mma_sync(sums, rows, columns, sums);
  }
  wmma::store_matrix_sync(c + warp * 256, sums, 16, wmma::mem_row_major);
}

#define LOAD(r, source)                                                                       \
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.b16 {%0, %1, %2, %3}, [%4];"                  \
               : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])                                    \
               : "l"(source))

#define LOAD_TRANSPOSED(r, source)                                                                       \
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.b16 {%0, %1, %2, %3}, [%4];"                  \
               : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])                                    \
               : "l"(source))

#define ADD_PRODUCT(c, a, b, first)                                                                \
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {%0, %1}, {%2, %3, %4, %5}, "    \
               "{%6, %7}, {%0, %1};"                                                               \
               : "+r"(c[0]), "+r"(c[1])                                                            \
               : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[first]), "r"(b[first + 1]))

__global__ void with_mma(const half *a, const half *b, half *c, int inner) {
  __shared__ __align__(16) half as[WARPS][16][INNER], bs[WARPS][INNER][16];
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  memcpy(&as[warp][0][0] + 16 * lane, a + warp * OPERAND + 16 * lane, 32);
  memcpy(bs[warp][lane], b + warp * OPERAND + 16 * lane, 32);
  __syncthreads();
  unsigned *own = reinterpret_cast<unsigned *>(c + warp * 256 + lane / 4 * 16 + lane % 4 * 2);
  unsigned sums[2][2] = {{own[0], own[64]}, {own[4], own[68]}};
  for (int k = 0; k < inner && warp != IDLE; k += 16) {
    unsigned rows[4], columns[4];
    LOAD(rows, &as[warp][lane % 16][k + lane / 16 * 8]);
    LOAD_TRANSPOSED(columns, &bs[warp][k + lane % 16][lane / 16 * 8]);
    ADD_PRODUCT(sums[0], rows, columns, 0);
    ADD_PRODUCT(sums[1], rows, columns, 2);
  }
  for (int i = 0; i < 4; ++i)
    own[i / 2 * 4 + i % 2 * 64] = sums[i / 2][i % 2];
}

template <class Sum, class Launch> void check(const char *name, Launch launch) {
  half *a = shared_with_device<half>(WARPS * OPERAND), *b = shared_with_device<half>(WARPS * OPERAND);
  Sum *c = shared_with_device<Sum>(WARPS * 256);
  for (int i = 0; i < WARPS * OPERAND; ++i) {
    a[i] = i / OPERAND == POISONED ? NAN : float(next_random() % 7) - 3;
    b[i] = i / OPERAND == POISONED ? NAN : float(next_random() % 7) - 3;
  }
  for (int i = 0; i < WARPS * 256; ++i)
    c[i] = float(i % 251);
  launch(a, b, c);
  cudaDeviceSynchronize();
  bool is_right = true;
  for (int i = 256; i < WARPS * 256; ++i) {
    float sum = i % 251;
    for (int k = 0, start = i / 256 * OPERAND; k < INNER && i / 256 != IDLE; ++k)
      sum += float(a[start + i / 16 % 16 * INNER + k]) * float(b[start + k * 16 + i % 16]);
    is_right &= float(c[i]) == sum;
  }
  expect(is_right, name);
}

void check_all() {
  check<float>("loop of wmma", [](half *a, half *b, float *c) { with_wmma<<<1, THREADS>>>(a, b, c, INNER); });
  check<half>("loop of wmma with half sums", [](half *a, half *b, half *c) { with_wmma<<<1, THREADS>>>(a, b, c, INNER); });
  check<half>("loop of mma", [](half *a, half *b, half *c) { with_mma<<<1, THREADS>>>(a, b, c, INNER); });
}

} // namespace loops
