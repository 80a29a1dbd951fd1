// The matrix instructions: MFMA on CDNA, WMMA on RDNA.
//
// The layouts are those that AMD's matrix instruction calculator prints. It does not cover gfx950,
// whose new shapes follow the same rule as the older ones.
#pragma once

#include "lanes.h"
#include "numbers.h"

namespace xlate_executor {

// An element of an operand: which lane has it, and its place among that lane's elements.
struct Slot {
  int lane, index;
};

// The operands of all lanes at one instruction.
class WaveOperands {
public:
  explicit WaveOperands(const Call &own) : lanes_(reinterpret_cast<uint64_t>(&own)) {}

  // The first lane is also the first to go on, so it can do the work for all.
  bool shouldCompute() const {
    if (laneId() != lanes_.first())
      return false;
    if (liveLanes() != lanes_.present())
      xlate_meet_failure("absent-lane", "a matrix instruction reads and writes every lane's "
                                        "registers, and some lanes are in another branch");
    return true;
  }

  // A lane that has exited or was never started holds anything. All ones is NaN in most formats.
  template <class Element> Element read(int operand, Slot slot) const {
    Element element;
    __builtin_memset(&element, 0xff, sizeof element);
    return lanes_.has(slot.lane) ? call(slot.lane)[operand].as<Element>(slot.index) : element;
  }

  template <class Element> void write(Slot slot, Element element) const {
    if (lanes_.has(slot.lane))
      call(slot.lane).result.set(element, slot.index);
  }

private:
  const Call &call(int lane) const { return *reinterpret_cast<const Call *>(lanes_.from(lane)); }

  Exchange lanes_;
};

// `blocks` products, each of a size x depth matrix and a depth x size one.
struct MfmaShape {
  int size, depth, blocks;

  // A[line][k] or B[k][line].
  Slot input(int block, int line, int k) const {
    const int perLane = size * depth * blocks / 64;
    return {line + size * (block + blocks * (k / perLane)), k % perLane};
  }

  // Lanes hold rows in runs of four, or of one for doubles.
  Slot output(int block, int row, int column, bool isDouble) const {
    if (isDouble)
      return {16 * (row % 4) + 4 * block + column, row / 4};
    const int run = block * size / 4 + row / 4, runsAcross = 64 / size;
    return {column + size * (run % runsAcross), 4 * (run / runsAcross) + row % 4};
  }
};

// The lane whose part of B stands in for this lane's.
inline int laneOfPattern(int lane, int pattern) {
  const int lanes[] = {lane, lane % 32, lane | 32, (lane + 16) % 64};
  return pattern < 4 ? lanes[pattern] : lane % 16 + 16 * (pattern & 3);
}

template <class Sum> using Wider = decltype(Sum() + 0ll);

template <class Sum, class A, class B>
__attribute__((noinline)) void mfma(const Call &call, MfmaShape shape) {
  const WaveOperands wave(call);
  if (!wave.shouldCompute())
    return;
  constexpr bool isDouble = sizeof(Sum) == 8;
  const int sharing = isDouble ? 0 : (1 << call[3].as<int>()) - 1, chosen = call[4].as<int>();
  const int pattern = isDouble ? 0 : call[5].as<int>();
  const int negated = isDouble && xlate_isa >= 0x940 ? call[5].as<int>() : 0;
  for (int block = 0; block < shape.blocks; ++block) {
    const int blockOfA = ((block & ~sharing) | (chosen & sharing)) % shape.blocks;
    Sum a[32][64], b[32][64];
    for (int line = 0; line < shape.size; ++line)
      for (int k = 0; k < shape.depth; ++k) {
        const Slot ofB = shape.input(block, line, k);
        a[line][k] = wave.read<A>(0, shape.input(blockOfA, line, k));
        b[line][k] = wave.read<B>(1, {laneOfPattern(ofB.lane, pattern), ofB.index});
        if ((negated ^ negated >> 1) & 1)
          a[line][k] = -a[line][k];
      }
    for (int row = 0; row < shape.size; ++row)
      for (int column = 0; column < shape.size; ++column) {
        const Slot slot = shape.output(block, row, column, isDouble);
        Wider<Sum> sum = wave.read<Sum>(2, slot) * (negated & 4 ? -1 : 1);
        for (int k = 0; k < shape.depth; ++k)
          sum += a[row][k] * b[column][k];
        wave.write(slot, Sum(sum));
      }
  }
}

#define MFMA(result, Sum, size, depth, blocks, input, A, B)                                        \
  GENERIC_INTRINSIC(amdgcn_mfma_##result##_##size##x##size##x##depth##input) {                     \
    mfma<Sum, A, B>(call, {size, depth, blocks});                                                  \
  }
// Sizes 32 and 16 in one block, with their depths.
#define MFMA_SINGLE(result, Sum, depth32, depth16, input, A, B)                                    \
  MFMA(result, Sum, 32, depth32, 1, input, A, B)                                                   \
  MFMA(result, Sum, 16, depth16, 1, input, A, B)
// Those, and the three sizes in several blocks.
#define MFMA_FAMILY(result, Sum, depth, depth32, depth16, input, Element)                          \
  MFMA(result, Sum, 32, depth, 2, input, Element, Element)                                         \
  MFMA(result, Sum, 16, depth, 4, input, Element, Element)                                         \
  MFMA(result, Sum, 4, depth, 16, input, Element, Element)                                         \
  MFMA_SINGLE(result, Sum, depth32, depth16, input, Element, Element)

MFMA_FAMILY(f32, float, 1, 2, 4, f32, float)
MFMA_FAMILY(f32, float, 4, 8, 16, f16, Half)
MFMA_FAMILY(f32, float, 2, 4, 8, bf16, Bfloat)
MFMA_FAMILY(f32, float, 4, 8, 16, bf16_1k, Bfloat)
MFMA_FAMILY(i32, int32_t, 4, 8, 16, i8, int8_t)
MFMA(f64, double, 16, 4, 1, f64, double, double)
MFMA(f64, double, 4, 4, 4, f64, double, double)
// Since gfx942.
MFMA_SINGLE(f32, float, 4, 8, _xf32, Xfloat, Xfloat)
MFMA_SINGLE(i32, int32_t, 16, 32, _i8, int8_t, int8_t)
MFMA_SINGLE(f32, float, 16, 32, _fp8_fp8, Fp8, Fp8)
MFMA_SINGLE(f32, float, 16, 32, _fp8_bf8, Fp8, Bf8)
MFMA_SINGLE(f32, float, 16, 32, _bf8_fp8, Bf8, Fp8)
MFMA_SINGLE(f32, float, 16, 32, _bf8_bf8, Bf8, Bf8)
// Since gfx950.
MFMA_SINGLE(f32, float, 16, 32, _f16, Half, Half)
MFMA_SINGLE(f32, float, 16, 32, _bf16, Bfloat, Bfloat)
MFMA_SINGLE(i32, int32_t, 32, 64, _i8, int8_t, int8_t)

// Each group of 16 lanes has one lane for each row of A, and each column of B and of the result.
struct WmmaShape {
  int depth, inputBits;

  static bool isGfx11() { return xlate_isa < 0x1200; }

  // On gfx11 every group has all of A and B, and works with its own copy.
  Slot input(int group, int line, int k) const {
    if (isGfx11())
      return {16 * group + line, k};
    // The elements alternate between two groups in runs of 64 bits. With 64 lanes, the other two
    // groups take the second half of those groups' registers, if there is more than one register.
    const int perLane = depth / 2, run = 64 / inputBits < perLane ? 64 / inputBits : perLane;
    const int lane = line + 16 * (k / run % 2), index = k % run + run * (k / run / 2);
    const int kept = xlate_lanes == 64 && perLane * inputBits > 32 ? perLane / 2 : perLane;
    return {lane + 32 * (index / kept), index % kept};
  }

  static Slot output(int row, int column) {
    const int groups = xlate_lanes / 16, perLane = 16 / groups;
    if (isGfx11())
      return {column + 16 * (row % groups), row / groups};
    return {column + 16 * (row / 8) + 32 * (row % 8 / perLane), row % perLane};
  }
};

// `read` gives an element of A (0) or B (1), and `finish` gets a result's slot and sum of products.
template <class Sum, class Read, class Finish>
void wmma(const WmmaShape &shape, Read read, Finish finish) {
  Sum inputs[2][4][16][32];
  const int copies = shape.isGfx11() ? xlate_lanes / 16 : 1;
  for (int operand = 0; operand < 2; ++operand)
    for (int copy = 0; copy < copies; ++copy)
      for (int line = 0; line < 16; ++line)
        for (int k = 0; k < shape.depth; ++k)
          inputs[operand][copy][line][k] = read(operand, shape.input(copy, line, k));
  for (int row = 0; row < 16; ++row)
    for (int column = 0; column < 16; ++column) {
      const Slot slot = shape.output(row, column);
      const int copy = slot.lane / 16 % copies;
      Sum sum = 0;
      for (int k = 0; k < shape.depth; ++k)
        sum += inputs[0][copy][row][k] * inputs[1][copy][column][k];
      finish(slot, sum);
    }
}

template <class Result, class A, class B>
__attribute__((noinline)) void floatWmma(const Call &call, bool keepsOtherHalf = false) {
  // gfx11 puts a 16-bit result into one half of a register, and the other is undefined unless tied.
  const bool hasHalves = sizeof(Result) == 2 && WmmaShape::isGfx11();
  const WaveOperands wave(call);
  if (!wave.shouldCompute())
    return;
  const auto read = [&](int operand, Slot slot) -> float {
    return operand ? float(wave.read<B>(1, slot)) : float(wave.read<A>(0, slot));
  };
  wmma<float>({16, 8 * sizeof(A)}, read, [&](Slot slot, float sum) {
    if (hasHalves) {
      slot.index = 2 * slot.index + call[3].as<bool>();
      const Slot other{slot.lane, slot.index ^ 1};
      wave.write<uint16_t>(other, keepsOtherHalf ? wave.read<uint16_t>(2, other) : 0xffff);
    }
    wave.write(slot, Result(sum + float(wave.read<Result>(2, slot))));
  });
}

// The operands are: whether A has a sign, A, the same for B, C, and whether to saturate.
__attribute__((noinline)) inline void integerWmma(const Call &call, WmmaShape shape) {
  const WaveOperands wave(call);
  if (!wave.shouldCompute())
    return;
  const auto read = [&](int operand, Slot slot) {
    const int bit = slot.index * shape.inputBits;
    const auto byte = wave.read<uint8_t>(2 * operand + 1, {slot.lane, bit / 8});
    return field(byte, bit % 8, shape.inputBits, call[2 * operand].as<bool>());
  };
  wmma<int32_t>(shape, read, [&](Slot slot, int64_t sum) {
    sum += wave.read<int32_t>(4, slot);
    wave.write(slot, call[5].as<bool>() ? saturated<int32_t>(sum) : int32_t(sum));
  });
}

#define WMMA(name, ...)                                                                            \
  GENERIC_INTRINSIC(amdgcn_wmma_##name) { __VA_ARGS__; }

WMMA(f32_16x16x16_f16, floatWmma<float, Half, Half>(call))
WMMA(f32_16x16x16_bf16, floatWmma<float, Bfloat, Bfloat>(call))
WMMA(f16_16x16x16_f16, floatWmma<Half, Half, Half>(call))
WMMA(bf16_16x16x16_bf16, floatWmma<Bfloat, Bfloat, Bfloat>(call))
WMMA(f16_16x16x16_f16_tied, floatWmma<Half, Half, Half>(call, true))
WMMA(bf16_16x16x16_bf16_tied, floatWmma<Bfloat, Bfloat, Bfloat>(call, true))
WMMA(f32_16x16x16_fp8_fp8, floatWmma<float, Fp8, Fp8>(call))
WMMA(f32_16x16x16_fp8_bf8, floatWmma<float, Fp8, Bf8>(call))
WMMA(f32_16x16x16_bf8_fp8, floatWmma<float, Bf8, Fp8>(call))
WMMA(f32_16x16x16_bf8_bf8, floatWmma<float, Bf8, Bf8>(call))
WMMA(i32_16x16x16_iu8, integerWmma(call, {16, 8}))
WMMA(i32_16x16x16_iu4, integerWmma(call, {16, 4}))
WMMA(i32_16x16x32_iu4, integerWmma(call, {32, 4}))

} // namespace xlate_executor
