// The PTX that comes with tensor-core kernels. The values follow from the manual's definitions.
#include "warps.h"

namespace companions {

#define COUNT_DOWN(steps, from)                                                                    \
  asm("{ .reg .pred done; mov.u32 %0, 0;\n"                                                        \
      "AGAIN%=: .reg .u32 left; sub.u32 left, %1, %0; setp.eq.u32 done, left, 0; @done bra OUT;\n" \
      "add.u32 %0, %0, 1; bra.uni AGAIN%=; OUT: }"                                                 \
      : "=&r"(steps)                                                                               \
      : "r"(from))

#define WIDEN(type, wide, narrow)                                                                  \
  asm("cvt.rn.f16x2." #type "x2 %0, %1;" : "=r"(wide) : "h"((unsigned short)narrow))

constexpr unsigned WANTED[] = {
    0x387e,     0x01fe,     0x0002,     0x7b3c,     0x5f001800, 0x3c00c000, 0x00003c00, 0x7bff7f7f,
    0x3f800000, 0x40404000, 0xabcd7f80, 0xffff0000, 0x4041bfc0, 0x11221422, 0x00000091, 0x11ff3344,
    0x00000004, 0x00000005, 0x12345678, 0x00000001};

__global__ void compute(unsigned *out, const unsigned *in) {
  unsigned short pair[4], limit[2];
  asm("cvt.rn.satfinite.e4m3x2.f32 %0, 1.0625, 1000.0;" : "=h"(pair[0])); // a tie, and too large
  asm("cvt.rn.satfinite.e4m3x2.f32 %0, 0.002, 0fFF800000;" : "=h"(pair[1]));
  asm("cvt.rn.satfinite.relu.e4m3x2.f32 %0, -1.0, 0.0029296875;" : "=h"(pair[2]));
  asm("cvt.rn.satfinite.e5m2x2.f16x2 %0, %1;" : "=h"(pair[3]) : "r"(0x7c003c80));
  for (int i = 0; i < 4; ++i)
    out[i] = pair[i];
  WIDEN(e4m3, out[4], 0x7e01);
  WIDEN(e5m2, out[5], 0x3cc0);
  asm("cvt.rz.relu.f16x2.f32 %0, -2.0, 1.0009;" : "=r"(out[6]));
  asm("cvt.rn.satfinite.bf16.f32 %0, 0f7F800000;" : "=h"(limit[0]));
  asm("cvt.rz.f16.f32 %0, 1e9;" : "=h"(limit[1]));
  out[7] = limit[1] << 16 | limit[0];
  asm("cvt.rn.tf32.f32 %0, 0f3F801000;" : "=r"(out[8]));
  asm("sub.bf16x2 %0, %1, %2;" : "=r"(out[9]) : "r"(0x40804040), "r"(0x3f803f80));
  asm("cvt.pack.sat.s8.s32.b32 %0, 300, -300, 0x1234abcd;" : "=r"(out[10]));
  asm("cvt.pack.sat.u16.s32 %0, 70000, -1;" : "=r"(out[11]));
  // 1.5 * 2.015625 is halfway between two numbers, and the tiny addend decides.
  asm("fma.rn.bf16x2 %0, %1, %2, %3;" : "=r"(out[12]) : "r"(0x3fc03fc0), "r"(0x4001bf80), "r"(0x8d800000));
  asm("vadd4.u32.u32.u32 %0.b10, %1.b0123, %2.b4444, %3;" : "=r"(out[13]) : "r"(0x1f110000), "r"(3), "r"(0x11223344));
  asm("vabsdiff2.u32.u32.u32.add %0.h1, %1.h01, %2, %3;" : "=r"(out[14]) : "r"(0x00010050), "r"(0x00e00007), "r"(1));
  asm("vadd.u32.u32.u32.sat %0.b2, %1.b1, %2.h0, %3;" : "=r"(out[15]) : "r"(0xf000), "r"(0x20), "r"(0x11223344));
  COUNT_DOWN(out[16], 4);
  out[17] = 5;
  COUNT_DOWN(out[17], out[17]);
  asm("{ .reg .b64 policy; createpolicy.fractional.L2::evict_last.b64 policy, 0.5;"
      "griddepcontrol.wait; ld.global.L2::cache_hint.u32 %0, [%1], policy; }" : "=r"(out[18]) : "l"(in));
  asm("{ .reg .pred p; elect.sync _|p, 1; selp.u32 %0, 1, 0, p; }" : "=r"(out[19]));
}

void check_all() {
  unsigned *out = shared_with_device<unsigned>(32), *in = shared_with_device<unsigned>(1);
  *in = 0x12345678;
  compute<<<1, 1>>>(out, in);
  cudaDeviceSynchronize();
  for (unsigned i = 0; i < sizeof WANTED / sizeof *WANTED; ++i) {
    if (out[i] != WANTED[i])
      printf("result %u is %08x\n", i, out[i]);
    expect(out[i] == WANTED[i], "a conversion, a video instruction or a branch");
  }
}

} // namespace companions
