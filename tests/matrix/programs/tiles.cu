// ldmatrix, stmatrix and movmatrix, with rows in a shuffled order, and nvcuda::wmma in every shape.
#include "warps.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>

using namespace nvcuda;

namespace tiles {

__host__ __device__ int row_named_by(int lane) { return lane * 11 % 32; }
__host__ __device__ unsigned content(int warp, int row, int column) {
  return warp * 256 + row * 8 + column;
}

struct Moved {
  unsigned plain[4], transposed[2], moved;
  unsigned short stored[8];
};

__global__ void move(Moved *results) {
  __shared__ __align__(16) unsigned short source[WARPS][32][8], target[WARPS][32][8];
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  if (warp == IDLE)
    return;
  for (int column = 0; column < 8; ++column)
    source[warp][lane][column] = content(warp, lane, column);
  __syncwarp();
  Moved &own = results[threadIdx.x];
  const unsigned from = __cvta_generic_to_shared(source[warp][row_named_by(lane)]);
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(own.plain[0]), "=r"(own.plain[1]), "=r"(own.plain[2]), "=r"(own.plain[3])
               : "r"(from));
  asm volatile("ldmatrix.sync.aligned.x2.trans.m8n8.b16 {%0, %1}, [%2];"
               : "=r"(own.transposed[0]), "=r"(own.transposed[1])
               : "l"(source[warp][row_named_by(lane)]));
  asm volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(own.moved) : "r"(own.plain[0]));
  const unsigned to = __cvta_generic_to_shared(target[warp][lane]);
  asm volatile("stmatrix.sync.aligned.m8n8.x2.trans.shared.b16 [%0], {%1, %2};"
               "stmatrix.sync.aligned.m8n8.x2.shared::cta.b16 [%0 + 256], {%3, %4};" ::"r"(to),
               "r"(own.transposed[0]), "r"(own.transposed[1]), "r"(own.plain[2]), "r"(own.plain[3]));
  __syncwarp();
  memcpy(own.stored, target[warp][lane], sizeof own.stored);
}

void check_moves() {
  Moved *results = shared_with_device<Moved>(THREADS);
  move<<<1, THREADS>>>(results);
  cudaDeviceSynchronize();
  bool loads = true, transposes = true, stores = true;
  for (int thread = 0; thread < THREADS; ++thread) {
    const int warp = thread / 32, lane = thread % 32, g = lane / 4, t = lane % 4;
    const auto at = [&](int row, int column) { return content(warp, row_named_by(row), column); };
    const Moved &own = results[thread];
    for (int i = 0; i < 8 && warp != IDLE; ++i) {
      const int n = i % 4, m = i % 2;
      loads &= own.plain[n] == (at(8 * n + g, 2 * t) | at(8 * n + g, 2 * t + 1) << 16);
      transposes &= own.transposed[m] == (at(8 * m + 2 * t, g) | at(8 * m + 2 * t + 1, g) << 16);
      transposes &= own.moved == own.transposed[0];
      stores &= own.stored[i] == at(lane, i);
    }
  }
  expect(loads, "ldmatrix");
  expect(transposes, "ldmatrix.trans and movmatrix");
  expect(stores, "stmatrix");
}

constexpr int STRIDE = 48, AREA = 32 * STRIDE;

// This cannot tell which element is which, so it may use the hardware's layout.
template <int M, int N, int K, class In, class Stored, class Sum, class LayoutA, class LayoutB>
__global__ void multiply(const Stored *a, const Stored *b, Sum *c, wmma::layout_t layout) {
  const int warp = threadIdx.x / 32;
  wmma::fragment<wmma::matrix_a, M, N, K, In, LayoutA> left;
  wmma::fragment<wmma::matrix_b, M, N, K, In, LayoutB> right;
  wmma::fragment<wmma::accumulator, M, N, K, Sum> sums, twos;
  wmma::load_matrix_sync(left, a + warp * AREA, STRIDE);
  wmma::load_matrix_sync(right, b + warp * AREA, STRIDE);
  wmma::load_matrix_sync(sums, c + warp * AREA, STRIDE, layout);
  wmma::fill_fragment(twos, Sum(2));
  if (warp != IDLE)
    wmma::mma_sync(sums, left, right, sums);
  for (int i = 0; i < sums.num_elements; ++i)
    sums.x[i] = sums.x[i] * twos.x[i];
  wmma::store_matrix_sync(c + warp * AREA, sums, STRIDE, layout);
}

template <int M, int N, int K, class In, class Sum, class LayoutA, class LayoutB, class Stored = In>
void check_product(const char *name, wmma::layout_t layout) {
  Stored *a = shared_with_device<Stored>(WARPS * AREA), *b = shared_with_device<Stored>(WARPS * AREA);
  Sum *c = shared_with_device<Sum>(WARPS * AREA);
  static double before[WARPS * AREA];
  const int lowest = std::is_same<In, unsigned char>::value ? 200 : -3;
  for (int i = 0; i < WARPS * AREA; ++i) {
    a[i] = Stored(float(lowest + int(next_random() % 7)));
    b[i] = Stored(float(lowest + int(next_random() % 7)));
    c[i] = Sum(float(before[i] = next_random() % 9));
  }
  memset(static_cast<void *>(a), 0xff, AREA * sizeof(Stored));
  memset(static_cast<void *>(b), 0xff, AREA * sizeof(Stored));
  multiply<M, N, K, In, Stored, Sum, LayoutA, LayoutB><<<1, THREADS>>>(a, b, c, layout);
  cudaDeviceSynchronize();
  bool is_right = true;
  for (int warp = 1; warp < WARPS; ++warp) {
    const auto at = [&](bool by_rows, int row, int column) {
      return warp * AREA + (by_rows ? row * STRIDE + column : column * STRIDE + row);
    };
    for (int i = 0; i < M * N; ++i) {
      const int place = at(layout == wmma::mem_row_major, i / N, i % N);
      double sum = before[place];
      for (int k = 0; k < K && warp != IDLE; ++k)
        sum += float(a[at(std::is_same<LayoutA, wmma::row_major>::value, i / N, k)]) *
               float(b[at(std::is_same<LayoutB, wmma::row_major>::value, k, i % N)]);
      is_right &= float(c[place]) == 2 * sum;
    }
  }
  expect(is_right, name);
}

// Code that knows NVIDIA's layout, and passes an accumulator on as a left operand.
__global__ void by_position(const half *identity, float *result) {
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> numbers, product;
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> left;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major> right;
  const int g = threadIdx.x % 32 / 4, t = threadIdx.x % 4;
  for (int i = 0; i < 8; ++i)
    numbers.x[i] = (g + i / 2 % 2 * 8) * 16 + 2 * t + i % 2 + i / 4 * 8;
  for (int i = 0; i < left.num_elements; ++i)
    left.x[i] = __float2half(numbers.x[i % 8]);
  wmma::load_matrix_sync(right, identity, 16);
  wmma::mma_sync(product, left, right, numbers);
  wmma::store_matrix_sync(result + threadIdx.x / 32 * 256, product, 16, wmma::mem_row_major);
}

void check_positions() {
  half *identity = shared_with_device<half>(256);
  float *result = shared_with_device<float>(3 * 256);
  for (int i = 0; i < 16; ++i)
    identity[17 * i] = __float2half(1);
  by_position<<<1, 96>>>(identity, result);
  cudaDeviceSynchronize();
  bool is_right = true;
  for (int i = 0; i < 3 * 256; ++i)
    is_right &= result[i] == 2 * (i % 256);
  expect(is_right, "positions of a fragment's elements");
}

__global__ void below_a_byte(const unsigned *a, const unsigned *b, int *c) {
  namespace narrow = wmma::experimental::precision;
  wmma::fragment<wmma::matrix_a, 8, 8, 32, narrow::s4, wmma::row_major> left;
  wmma::fragment<wmma::matrix_b, 8, 8, 32, narrow::s4, wmma::col_major> right;
  wmma::fragment<wmma::accumulator, 8, 8, 32, int> sums;
  wmma::fill_fragment(sums, 0);
  wmma::load_matrix_sync(left, a, 64);
  wmma::load_matrix_sync(right, b, 32);
  wmma::mma_sync(sums, left, right, sums);
  wmma::store_matrix_sync(c, sums, 8, wmma::mem_row_major);

  wmma::fragment<wmma::matrix_a, 8, 8, 128, narrow::b1, wmma::row_major> left_bits;
  wmma::fragment<wmma::matrix_b, 8, 8, 128, narrow::b1, wmma::col_major> right_bits;
  wmma::fragment<wmma::accumulator, 8, 8, 128, int> counts;
  wmma::fill_fragment(counts, 0);
  wmma::load_matrix_sync(left_bits, a, 256);
  wmma::load_matrix_sync(right_bits, b, 128);
  wmma::bmma_sync(counts, left_bits, right_bits, counts, wmma::experimental::bmmaBitOpAND);
  wmma::store_matrix_sync(c + 64, counts, 8, wmma::mem_row_major);
}

void check_below_a_byte() {
  unsigned *a = shared_with_device<unsigned>(64), *b = shared_with_device<unsigned>(64);
  int *c = shared_with_device<int>(128);
  for (int i = 0; i < 64; ++i)
    a[i] = next_random() * 40503u, b[i] = next_random() * 40503u;
  below_a_byte<<<1, 32>>>(a, b, c);
  cudaDeviceSynchronize();
  bool is_right = true;
  for (int i = 0; i < 64; ++i) {
    int sum = 0, count = 0;
    for (int k = 0; k < 32; ++k) {
      const unsigned left = a[i / 8 * 8 + k / 8] << k % 8 * 4, right = b[i % 8 * 4 + k / 8] << k % 8 * 4;
      sum += (int(left) >> 28) * (int(right) >> 28);
      count += __builtin_popcount((left & right) >> 28);
    }
    is_right &= c[i] == sum && c[64 + i] == count;
  }
  expect(is_right, "4-bit and 1-bit fragments");
}

void check_all() {
  using Rows = wmma::row_major;
  using Columns = wmma::col_major;
  const wmma::layout_t rows = wmma::mem_row_major, columns = wmma::mem_col_major;
  check_moves();
  check_product<16, 16, 16, half, float, Rows, Columns>("half", rows);
  check_product<16, 16, 16, half, half, Columns, Rows>("half sums", columns);
  check_product<32, 8, 16, half, float, Columns, Columns>("tall half", rows);
  check_product<8, 32, 16, half, half, Rows, Rows>("wide half", rows);
  check_product<16, 16, 16, __nv_bfloat16, float, Rows, Rows>("bfloat16", columns);
  check_product<8, 32, 16, __nv_bfloat16, float, Columns, Columns>("wide bfloat16", columns);
  check_product<16, 16, 16, signed char, int, Columns, Rows>("int8", rows);
  check_product<32, 8, 16, unsigned char, int, Rows, Columns>("tall uint8", columns);
  check_product<16, 16, 8, wmma::precision::tf32, float, Rows, Rows, float>("tf32", rows);
  check_product<8, 8, 4, double, double, Columns, Columns>("double", rows);
  check_positions();
  check_below_a_byte();
}

} // namespace tiles
