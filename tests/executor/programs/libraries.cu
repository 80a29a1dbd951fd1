// Math, half types, cooperative groups and CUB.
#include "cases.h"

#include <cooperative_groups/reduce.h>
#include <cuComplex.h>
#include <cub/cub.cuh>
#include <cuda_bf16.h>
#include <math_constants.h>

namespace cg = cooperative_groups;

CASE(intrinsics) {
  launch(1, 1, [] __device__(int) {
    CHECK(__clz(0) == 32 && __ffs(0) == 0 && __ffs(12) == 3 && __brev(3) == 0xC0000000);
    CHECK(__byte_perm(0x33221100, 0x77665544, 0x7531) == 0x77553311);
    CHECK(__funnelshift_l(0x80000000, 1, 33) == 3 && __funnelshift_rc(0, 5, 40) == 5);
    CHECK(__mul24(0xffffff, 2) == -2 && __umulhi(1u << 31, 6) == 3 && __fns(0b10110, 0, 3) == 4);
    CHECK(__float2int_rn(2.5f) == 2 && __float2int_rd(-0.5f) == -1);
    CHECK(__float2int_rz(1e20f) == INT_MAX && __float2uint_rn(-3.f) == 0);
    CHECK(__fadd_ru(1, 1e-20f) == nextafterf(1, 2) && __fadd_rz(1, 1e-20f) == 1);
    CHECK(__int2float_rd(16777219) == 16777218 && __int2float_rn(16777219) == 16777220);
    CHECK(min(-1, 1u) == 1 && max(NAN, 2.f) == 2 && __saturatef(NAN) == 0);
    CHECK(sinpi(3.0) == 0 && cospi(1.0) == -1 && rsqrt(0.25f) == 2 && norm3d(2, 3, 6) == 7);
    CHECK(fabs(erfinv(0.5) - 0.4769362762044699) < 1e-15);
    CHECK(fabs(normcdfinv(0.975) - 1.959963984540054) < 1e-14);
    CHECK(cuCdivf({-5, 10}, {1, 2}).x == 3 && cuCmul({1, 2}, {3, 4}).y == 10);
  });
}

CASE(sixteen_bit_floats) {
  launch(1, 2, [] __device__(int t) {
    CHECK(__half_as_ushort(__float2half(1)) == 0x3c00 && __hisinf(__float2half(65520)) == 1);
    CHECK(__half2float(__float2half(2049)) == 2048 && __half2float(__float2half_ru(2049)) == 2050);
    CHECK(__half2float(__float2half_rz(-1e6f)) == -65504);
    CHECK(__half_as_ushort(__float2half_rd(-1e-10f)) == 0x8001);
    // Rounding to float first would make this a tie, and round it down.
    CHECK(__bfloat162float(__double2bfloat16(257 + 1e-9)) == 258);
    CHECK(__bfloat16_as_ushort(__float2bfloat16(1)) == 0x3f80);
    CHECK(static_cast<half>(__float2bfloat16(1.5f)) == half(1.5f));
    const half2 pair =
        __hfma2(__floats2half2_rn(1, 2), __float2half2_rn(3), __floats2half2_rn(4, 5));
    CHECK(__low2float(pair) == 7 && __high2float(pair * pair) == 121);
    CHECK(half(2048) + half(1) == half(2048) && !__hne(half(NAN), half(1)));
    CHECK(__shfl_xor_sync(3, half(t), 1) == half(1 - t));
  });
}

CASE(tiles_and_coalesced_groups) {
  launch(1, 128, [] __device__(int t) {
    const cg::thread_block_tile<8> tile = cg::tiled_partition<8>(cg::this_thread_block());
    CHECK(tile.thread_rank() == t % 8 && tile.meta_group_rank() == t / 8);
    CHECK(tile.shfl(t, 2) == t / 8 * 8 + 2 && tile.ballot(t % 2) == 0xAA);
    CHECK(tile.any(t == 9) == (t / 8 == 1));
    if (t % 4 == 1) {
      const auto group = cg::coalesced_threads();
      CHECK(group.size() == warpSize / 4 && group.thread_rank() == t % warpSize / 4);
      CHECK(group.shfl_up(t, 1) == (group.thread_rank() ? t - 4 : t));
    }
  });
}

__global__ void rotate(int *values, int rounds) {
  const cg::grid_group grid = cg::this_grid();
  __shared__ int carried[32];
  for (int round = 0; round < rounds; ++round) {
    carried[threadIdx.x] = values[(grid.thread_rank() + 33) % grid.size()];
    grid.sync();
    values[grid.thread_rank()] = carried[threadIdx.x];
    grid.sync();
  }
}

CASE(grid_barrier) {
  int *values = zeroed<int>(160), rounds = 3;
  for (int index = 0; index < 160; ++index)
    values[index] = index;
  void *arguments[] = {&values, &rounds};
  CHECK(API(LaunchCooperativeKernel)((void *)rotate, 5, 32, arguments, 0, 0) == API(Success));
  for (int index = 0; index < 160; ++index)
    CHECK(values[index] == (index + 99) % 160);
}

CASE(cub_reductions_and_scans) {
  launch(2, 128, [] __device__(int t) {
    typedef cub::BlockReduce<int, 128> BlockReduce;
    __shared__ typename BlockReduce::TempStorage storage;
    const int sum = BlockReduce(storage).Sum(t),
              most = BlockReduce(storage).Reduce(t, cub::Max(), 50);
    CHECK(t != 0 || (sum == 127 * 64 && most == 49));
    const int ofWarp = cub::WarpReduce<int>().Sum(1), ofEight = cub::WarpReduce<int, 8>().Sum(t);
    CHECK((t % warpSize || ofWarp == warpSize) && (t % 8 || ofEight == 8 * t + 28));

    int items[2] = {1, 2}, total, scanned;
    cub::BlockScan<int, 128>().ExclusiveSum(items, items, total);
    CHECK(items[0] == 3 * t && items[1] == 3 * t + 1 && total == 384);
    auto prefix = [](int aggregate) { return 10 * aggregate; };
    cub::BlockScan<int, 128>().InclusiveSum(1, scanned, prefix);
    CHECK(scanned == 1280 + t + 1);
    cub::WarpScan<int, 16>().ExclusiveScan(t, scanned, 5, cub::Max());
    CHECK(scanned == (t % 16 ? max(5, t - 1) : 5));

    int squares[2] = {4 * t * t, (2 * t + 1) * (2 * t + 1)}, flags[2], keys[2] = {t / 2, t / 2};
    cub::BlockAdjacentDifference<int, 128>().SubtractLeft(squares, squares, cub::Difference());
    CHECK(squares[0] == (t ? 4 * t - 1 : 0) && squares[1] == 4 * t + 1);
    cub::BlockDiscontinuity<int, 128>().FlagHeads(flags, keys, cub::Inequality());
    CHECK(flags[0] == (t % 2 == 0) && !flags[1]);
  });
}

CASE(cub_data_movement) {
  int *values = zeroed<int>(256);
  for (int index = 0; index < 256; ++index)
    values[index] = index;
  launch(1, 128, [=] __device__(int t) {
    int items[2];
    cub::BlockLoad<int, 128, 2, cub::BLOCK_LOAD_TRANSPOSE>().Load(values, items, 255, -1);
    CHECK(items[0] == 2 * t && items[1] == (t < 127 ? 2 * t + 1 : -1));
    cub::LoadDirectWarpStriped(t, values, items);
    CHECK(items[1] == t / warpSize * 2 * warpSize + warpSize + t % warpSize);
    cub::BlockExchange<int, 128, 2>().WarpStripedToBlocked(items);
    cub::BlockExchange<int, 128, 2>().BlockedToStriped(items, items);
    CHECK(items[0] == t && items[1] == t + 128);
    float keys[2] = {100.f - t, -28.f - t};
    cub::BlockRadixSort<float, 128, 2, int>().Sort(keys, items);
    CHECK(keys[0] == 2 * t - 155 && items[0] == 255 - 2 * t);
  });
}

CASE(cub_device_algorithms) {
  const int input[] = {3, -1, -1, 4, 4, 4, -5, 2};
  int out[8], lengths[8], count;
  char storage[256];
  size_t bytes = 0;
  CHECK(!cub::DeviceReduce::Sum(nullptr, bytes, input, out, 8) && bytes > 0);
  CHECK(!cub::DeviceReduce::Sum(storage, bytes, input, out, 8) && out[0] == 10);
  cub::KeyValuePair<int, int> best;
  cub::DeviceReduce::ArgMax(storage, bytes, input, &best, 8);
  CHECK(best.key == 3 && best.value == 4);
  cub::DeviceScan::ExclusiveSum(storage, bytes, input, out, 8);
  CHECK(out[0] == 0 && out[7] == 8);
  cub::DeviceRadixSort::SortKeysDescending(storage, bytes, input, out, 8);
  CHECK(out[0] == 4 && out[4] == 2 && out[7] == -5);
  cub::DeviceSelect::If(storage, bytes, input, out, &count, 8, [](int value) { return value < 0; });
  CHECK(count == 3 && out[2] == -5);
  cub::DeviceRunLengthEncode::Encode(storage, bytes, input, out, lengths, &count, 8);
  CHECK(count == 5 && out[2] == 4 && lengths[2] == 3);
  const int offsets[] = {0, 3, 3, 8};
  cub::DeviceSegmentedReduce::Min(storage, bytes, input, out, 3, offsets, offsets + 1);
  CHECK(out[0] == -1 && out[1] == INT_MAX && out[2] == -5);
  cub::DeviceHistogram::HistogramEven(storage, bytes, input, out, 3, -4, 4, 8);
  CHECK(out[0] == 2 && out[1] == 2);
}

CASE(cub_segments_and_histograms) {
  launch(1, 32, [] __device__(int t) {
    const int fromHead = cub::WarpReduce<int, 32>().HeadSegmentedSum(t, t % 3 == 0);
    const int toTail = cub::WarpReduce<int, 32>().TailSegmentedSum(1, t % 8 == 7);
    CHECK((t % 3 || fromHead == (t == 30 ? 61 : 3 * t + 3)) && (t % 8 || toTail == 8));
    __shared__ unsigned bins[3];
    int samples[] = {t % 2, 2};
    cub::BlockHistogram<int, 32, 2, 3>().Histogram(samples, bins);
    __syncthreads();
    CHECK(bins[0] == 16 && bins[2] == 32);
  });
}

CASE(cub_rearranges_and_computes_its_input) {
  const int input[] = {4, 1, 1, 7, 2}, offsets[] = {0, 2, 5}, bounds[] = {1, 2, 7};
  int out[5], values[5], count;
  char storage[256];
  size_t bytes = sizeof storage;
  const cub::CountingInputIterator<int> numbers(10);
  cub::DevicePartition::If(storage, bytes, input, out, &count, 5, [](int x) { return x < 3; });
  CHECK(count == 3 && out[2] == 2 && out[3] == 7 && out[4] == 4);
  cub::DeviceSegmentedRadixSort::SortKeysDescending(storage, bytes, input, out, 5, 2, offsets,
                                                    offsets + 1);
  CHECK(out[0] == 4 && out[1] == 1 && out[2] == 7 && out[4] == 1);
  cub::DeviceMergeSort::SortPairsCopy(storage, bytes, input, numbers, out, values, 5,
                                      std::less<>());
  CHECK(out[4] == 7 && values[0] == 11 && values[1] == 12 && values[4] == 13);
  cub::DeviceScan::ExclusiveSumByKey(storage, bytes, input, numbers, out, 5);
  CHECK(out[1] == 0 && out[2] == 11 && out[3] == 0);
  cub::DeviceHistogram::HistogramRange(storage, bytes, input, out, 3, bounds, 5);
  CHECK(out[0] == 2 && out[1] == 2);
  const cub::TransformInputIterator<int, std::negate<>, decltype(numbers)> negated(numbers + 1, {});
  cub::DeviceReduce::Sum(storage, bytes, negated, out, 2);
  CHECK(out[0] == -23 && cub::ConstantInputIterator<int>(3)[9] == 3);
  CHECK(cub::ArgIndexInputIterator<const int *>(input)[3].value == 7);
}

CASE(cuda_packed_integers) {
  CHECK(__dp4a(0x01ff0203, 0x04050607, 100) == 132 && __dp4a(0xffu, 0xffu, 0u) == 65025);
  CHECK(__vsub4(0x00010203, 0x01010101) == 0xff000102 && __vaddus4(0xf0, 0x20) == 0xff);
  CHECK(__vcmpgts2(0x0001ffff, 0) == 0xffff0000 && __vsadu4(0x01020304, 0x04030201) == 8);
}

CASE(cuda_group_reductions) {
  launch(1, 128, [] __device__(int t) {
    const auto block = cg::this_thread_block();
    const auto tile = cg::tiled_partition<16>(block);
    CHECK(cg::reduce(tile, t, cg::greater<int>()) == (t | 15));
    CHECK(cg::exclusive_scan(tile, 2) == t % 16 * 2);
    CHECK(cg::reduce(cg::tiled_partition<64>(block), 1, cg::plus<int>()) == 64);
    CHECK(cg::tiled_partition<64>(block).shfl(t, 40) == t / 64 * 64 + 40);
    const auto third = cg::labeled_partition(tile, t % 16 % 3);
    CHECK(cg::reduce(third, 1, cg::plus<int>()) == (t % 16 % 3 ? 5 : 6));
  });
}
