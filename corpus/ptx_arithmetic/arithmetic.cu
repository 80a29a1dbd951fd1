// Checks inline PTX's integer and floating-point instructions against the PTX manual: with worked
// examples, and with bit-by-bit models of the instructions whose corners are easy to get wrong.
#include <cstdint>
#include <cstdio>

__device__ int first_bad_line;

#define EXPECT(condition)                                                                          \
  do {                                                                                             \
    if (!(condition))                                                                              \
      atomicCAS(&first_bad_line, 0, __LINE__);                                                     \
  } while (0)

#define FIELD_SIZES "%2, %3;"
#define MAJORITY(d, a, b, c, table)                                                                \
  asm("lop3.b32 %0, %1, %2, %3, " #table ";" : "=r"(d) : "r"(a), "r"(b), "r"(c))

__device__ uint32_t bit(uint64_t word, uint32_t position) {
  return position < 64 && (word >> position & 1);
}

__device__ uint32_t scramble(uint32_t x) {
  x = (x ^ x >> 15) * 0x2c1b3c6du;
  return (x ^ x >> 12) * 0x297a2d39u + 1;
}

__global__ void bit_models() {
  const uint32_t id = blockIdx.x * blockDim.x + threadIdx.x;
  const uint32_t a = scramble(id), b = scramble(a), c = scramble(b);
  const uint32_t start = id % 40, length = id / 40;
  uint32_t plain, extended, inserted, permuted, chosen, left, right, top;
  asm("bfe.u32 %0, %1, " FIELD_SIZES : "=r"(plain) : "r"((int)a), "r"(start + 256), "r"(length));
  asm("bfe.s32 %0, %1, " FIELD_SIZES : "=r"(extended) : "r"(a), "r"(start), "r"(length));
  asm("bfi.b32 %0, %1, %2, %3, %4;" : "=r"(inserted) : "r"(a), "r"(b), "r"(start), "r"(length));
  asm("prmt.b32 %0, %1, %2, %3;" : "=r"(permuted) : "r"(a), "r"(b), "r"(c));
  MAJORITY(chosen, a, b, c, 0xe8);
  asm("shf.l.clamp.b32 %0, %1, %2, %3;" : "=r"(left) : "r"(a), "r"(b), "r"(start));
  asm("shf.r.wrap.b32 %0, %1, %2, %3;" : "=r"(right) : "r"(a), "r"(b), "r"(start));
  asm("bfind.s32 %0, %1;" : "=r"(top) : "r"((int)a >> start % 32));

  const uint64_t both = (uint64_t)b << 32 | a;
  const uint32_t sign = length && bit(a, min(start + length - 1, 31u));
  uint32_t expected_top = ~0u;
  for (uint32_t i = 0; i < 32; ++i) {
    const bool in_field = i < length && start + i < 32;
    EXPECT(bit(plain, i) == (in_field && bit(a, start + i)));
    EXPECT(bit(extended, i) == (in_field ? bit(a, start + i) : sign));
    EXPECT(bit(inserted, i) == (i >= start && i < start + length ? bit(a, i - start) : bit(b, i)));
    const uint32_t selector = c >> i / 8 * 4 & 15;
    EXPECT(bit(permuted, i) == bit(both, selector % 8 * 8 + (selector >= 8 ? 7 : i % 8)));
    EXPECT(bit(chosen, i) == (bit(a, i) + bit(b, i) + bit(c, i) >= 2));
    EXPECT(bit(left, i) == bit(both, 32 + i - min(start, 32u)));
    EXPECT(bit(right, i) == bit(both, i + start % 32));
    if (bit((int)a >> start % 32, i) != bit(a, 31))
      expected_top = i;
  }
  EXPECT(top == expected_top);
}

__global__ void carry_chains() {
  const uint32_t corners[4] = {0, 1, 0xffffffffu, scramble(threadIdx.x)};
  const uint32_t id = threadIdx.x;
  uint32_t x[2] = {corners[id % 4], corners[id / 4 % 4]};
  const uint32_t y[2] = {corners[id / 16 % 4], corners[id / 64 % 4]};
  const uint64_t wide_x = (uint64_t)x[1] << 32 | x[0], wide_y = (uint64_t)y[1] << 32 | y[0];

  uint32_t sum[2], overflow;
  asm volatile("add.cc.u32 %0, %1, %2;" : "=r"(sum[0]) : "r"(x[0]), "r"(y[0]));
  for (int i = 1; i < 2; ++i)
    asm volatile("addc.cc.u32 %0, %1, %2;" : "=r"(sum[i]) : "r"(x[i]), "r"(y[i]));
  asm volatile("addc.u32 %0, 0, 0;" : "=r"(overflow));
  EXPECT(((uint64_t)sum[1] << 32 | sum[0]) == wide_x + wide_y);
  EXPECT(overflow == (wide_x + wide_y < wide_x));

  uint64_t product;
  asm(R"({
        .reg .u32 low, high;
        mov.b64 {low, high}, %3;
        mad.lo.cc.u32 low, %1, %2, low;   // may carry
        madc.hi.u32 high, %1, %2, high;
        mov.b64 %0, {low, high};
      })"
      : "=l"(product)
      : "r"(x[0]), "r"(x[1]), "l"(wide_y));
  EXPECT(product == (uint64_t)x[0] * x[1] + wide_y);

  uint32_t borrow;
  asm("sub.cc.u32 %0, %0, %3; subc.cc.u32 %1, %1, %4; subc.u32 %2, 0, 0;"
      : "+r"(x[0]), "+r"(x[1]), "=r"(borrow)
      : "r"(y[0]), "r"(y[1]));
  EXPECT(((uint64_t)x[1] << 32 | x[0]) == wide_x - wide_y);
  EXPECT(borrow == (wide_x < wide_y ? ~0u : 0));
}

__global__ void integer_examples(uint32_t ones, int minus_two) {
  uint32_t r;
  uint64_t l;
  uint16_t h;
  asm("add.s32 %0, %1, %2;" : "=r"(r) : "r"(0x7fffffff), "r"(1));
  EXPECT(r == 0x80000000);
  asm("add.sat.s32 %0, %1, %2;" : "=r"(r) : "r"(0x7fffffff), "r"(1));
  EXPECT(r == 0x7fffffff);
  asm("sub.sat.s32 %0, %1, %2;" : "=r"(r) : "r"(0x80000000), "r"(1));
  EXPECT(r == 0x80000000);
  asm("sub.u16 %0, %1, %2;" : "=h"(h) : "h"(uint16_t(1)), "h"(uint16_t(2)));
  EXPECT(h == 0xffff);
  asm("mul.hi.s32 %0, %1, %2;" : "=r"(r) : "r"(ones), "r"(2u));
  EXPECT(r == ones);
  asm("mul.hi.u32 %0, %1, %2;" : "=r"(r) : "r"(minus_two), "r"(2));
  EXPECT(r == 1);
  asm("mul.lo.u16 %0, %1, %2;" : "=h"(h) : "h"(uint16_t(ones)), "h"(uint16_t(ones)));
  EXPECT(h == 1);
  asm("mul.wide.s32 %0, %1, %2;" : "=l"(l) : "r"(ones), "r"(3));
  EXPECT(l == ~2ull);
  asm("mul.wide.u32 %0, %1, %2;" : "=l"(l) : "r"(minus_two), "r"(2));
  EXPECT(l == 0x1fffffffcull);
  asm("mul.wide.s16 %0, %1, %2;" : "=r"(r) : "h"(uint16_t(ones)), "h"(short(2)));
  EXPECT(r == 0xfffffffe);
  asm("mul.hi.u64 %0, %1, %2;" : "=l"(l) : "l"(~0ull), "l"(4ll));
  EXPECT(l == 3);
  asm("mul.hi.s64 %0, %1, %2;" : "=l"(l) : "l"(~0ull), "l"(4ll));
  EXPECT(l == ~0ull);
  asm("mad.wide.u32 %0, %1, %2, %3;" : "=l"(l) : "r"(ones), "r"(ones), "l"(1ull));
  EXPECT(l == 0xfffffffe00000002ull);
  asm("mad.lo.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(minus_two), "r"(3), "r"(10));
  EXPECT(r == 4);
  asm("mul24.lo.s32 %0, %1, %2;" : "=r"(r) : "r"(0x00ffffff), "r"(5));
  EXPECT(r == 0xfffffffb);
  asm("mul24.hi.u32 %0, %1, %2;" : "=r"(r) : "r"(ones), "r"(0x10000));
  EXPECT(r == 0xffffff);
  asm("mad24.lo.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(0x01000002), "r"(3), "r"(4));
  EXPECT(r == 10);
  asm("div.s32 %0, %1, %2;" : "=r"(r) : "r"(0xfffffff9), "r"(2));
  EXPECT(r == 0xfffffffd);
  asm("rem.u32 %0, %1, %2;" : "=r"(r) : "r"(minus_two), "r"(10));
  EXPECT(r == 4);
  asm("abs.s32 %0, %1;" : "=r"(r) : "r"(ones));
  EXPECT(r == 1);
  asm("min.u32 %0, %1, %2;" : "=r"(r) : "r"(minus_two), "r"(7));
  EXPECT(r == 7);
  asm("max.s32 %0, %1, %2;" : "=r"(r) : "r"(ones), "r"(7u));
  EXPECT(r == 7);
  asm("sad.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(minus_two), "r"(5), "r"(100));
  EXPECT(r == 107);
  asm("shl.b32 %0, %1, %2;" : "=r"(r) : "r"(ones), "r"(32));
  EXPECT(r == 0);
  asm("shr.s32 %0, %1, %2;" : "=r"(r) : "r"(0x80000000), "r"(40));
  EXPECT(r == ones);
  asm("shr.u32 %0, %1, %2;" : "=r"(r) : "r"(minus_two), "r"(31));
  EXPECT(r == 1);
  asm("shr.s16 %0, %1, %2;" : "=h"(h) : "h"(uint16_t(0x8000)), "r"(3));
  EXPECT(h == 0xf000);
  asm("shl.b64 %0, %1, %2;" : "=l"(l) : "l"(1ull), "r"(40));
  EXPECT(l == 1ull << 40);
  asm("xor.b32 %0, %1, %2;" : "=r"(r) : "r"(ones), "r"(0xff));
  EXPECT(r == 0xffffff00);
  asm("not.b16 %0, %1;" : "=h"(h) : "h"(uint16_t(1)));
  EXPECT(h == 0xfffe);
  asm("cnot.b32 %0, %1;" : "=r"(r) : "r"(ones));
  EXPECT(r == 0);
  asm("popc.b64 %0, %1;" : "=r"(r) : "l"(-1ll));
  EXPECT(r == 64);
  asm("clz.b32 %0, %1;" : "=r"(r) : "r"(ones + 1));
  EXPECT(r == 32);
  asm("clz.b64 %0, %1;" : "=r"(r) : "l"(1ull));
  EXPECT(r == 63);
  asm("brev.b32 %0, %1;" : "=r"(r) : "r"(6));
  EXPECT(r == 0x60000000);
  asm("bfind.u32 %0, %1;" : "=r"(r) : "r"(ones + 1));
  EXPECT(r == ones);
  asm("bfind.shiftamt.u64 %0, %1;" : "=r"(r) : "l"(1ull));
  EXPECT(r == 63);
  asm("bfe.s64 %0, %1, %2, %3;" : "=l"(l) : "l"(0xf0ull << 32), "r"(36), "r"(4));
  EXPECT(l == ~0ull);
  asm("bmsk.clamp.b32 %0, %1, %2;" : "=r"(r) : "r"(28), "r"(40));
  EXPECT(r == 0xf0000000);
  asm("bmsk.wrap.b32 %0, %1, %2;" : "=r"(r) : "r"(33), "r"(34));
  EXPECT(r == 6);
  asm("szext.clamp.s32 %0, %1, %2;" : "=r"(r) : "r"(0x180), "r"(8));
  EXPECT(r == 0xffffff80);
  asm("szext.wrap.u32 %0, %1, %2;" : "=r"(r) : "r"(ones), "r"(32));
  EXPECT(r == 0);
  asm("prmt.b32.f4e %0, %1, %2, %3;" : "=r"(r) : "r"(0x33221100), "r"(0x77665544), "r"(1));
  EXPECT(r == 0x44332211);
  asm("prmt.b32.b4e %0, %1, %2, %3;" : "=r"(r) : "r"(0x33221100), "r"(0x77665544), "r"(1));
  EXPECT(r == 0x66770011);
  asm("prmt.b32.rc8 %0, %1, %2, %3;" : "=r"(r) : "r"(0x33221100), "r"(0), "r"(6));
  EXPECT(r == 0x22222222);
  asm("prmt.b32.ecl %0, %1, %2, %3;" : "=r"(r) : "r"(0x33221100), "r"(0), "r"(1));
  EXPECT(r == 0x33221111);
  asm("prmt.b32.ecr %0, %1, %2, %3;" : "=r"(r) : "r"(0x33221100), "r"(0), "r"(1));
  EXPECT(r == 0x11111100);
  asm("prmt.b32.rc16 %0, %1, %2, %3;" : "=r"(r) : "r"(0x33221100), "r"(0), "r"(1));
  EXPECT(r == 0x33223322);
  asm("slct.u32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(1), "r"(2), "r"(ones));
  EXPECT(r == 2);
  asm("set.lt.u32.s32 %0, %1, %2;" : "=r"(r) : "r"(ones), "r"(0));
  EXPECT(r == ones);
  asm("cvt.s32.s8 %0, %1;" : "=r"(r) : "r"(0x180));
  EXPECT(r == 0xffffff80);
  asm("cvt.u64.u32 %0, %1;" : "=l"(l) : "r"(minus_two));
  EXPECT(l == 0xfffffffeull);
  asm("cvt.s64.s32 %0, %1;" : "=l"(l) : "r"(ones));
  EXPECT(l == ~0ull);
  asm("cvt.sat.u8.s32 %0, %1;" : "=r"(r) : "r"(minus_two));
  EXPECT(r == 0);
  asm("cvt.sat.s16.u32 %0, %1;" : "=h"(h) : "r"(ones));
  EXPECT(h == 0x7fff);
  asm("dp4a.s32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(0xff000102), "r"(0xff000304), "r"(1000));
  EXPECT(r == 756);
  asm("dp2a.hi.u32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(0x00020003), "r"(0xff040000), "r"(0));
  EXPECT(r == 10);
  asm("vabsdiff4.u32.u32.u32.add %0, %1, %2, %3;"
      : "=r"(r)
      : "r"(0x01ff0a00), "r"(0x03000500), "r"(1));
  EXPECT(r == 263);
  asm("vadd4.u32.u32.u32.sat %0, %1, %2, %3;" : "=r"(r) : "r"(0xf0010203), "r"(0x20010101), "r"(0));
  EXPECT(r == 0xff020304);
  asm("vsub2.s32.s32.s32.sat %0, %1, %2, %3;" : "=r"(r) : "r"(0x80000005), "r"(0x00010007), "r"(0));
  EXPECT(r == 0x8000fffe);
  asm("vavrg4.u32.u32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(0xff01), "r"(0xff02), "r"(0));
  EXPECT(r == 0xff02);
  asm("vmax4.s32.s32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(0x80ff0102), "r"(0x01000201), "r"(0));
  EXPECT(r == 0x01000202);
  asm("vset4.u32.u32.lt %0, %1, %2, %3;" : "=r"(r) : "r"(0x01020304), "r"(0x02020202), "r"(0));
  EXPECT(r == 0x01000000);
  asm("vabsdiff.u32.u32.s32 %0, %1, %2;" : "=r"(r) : "r"(5), "r"(minus_two));
  EXPECT(r == 7);
  asm("vadd.s32.s32.s32.max %0, %1, %2, %3;" : "=r"(r) : "r"(minus_two), "r"(1), "r"(minus_two));
  EXPECT(r == ones);
  asm("vshl.u32.u32.u32.clamp.add %0, %1, %2, %3;" : "=r"(r) : "r"(3), "r"(4), "r"(1));
  EXPECT(r == 49);
  asm("vadd.s32.s32.u32 %0, %1.b1, %1.h0;" : "=r"(r) : "r"(0xff02));
  EXPECT(r == 0xff01);
}

__global__ void real_examples(float half, float not_a_number, float subnormal) {
  uint32_t r;
  uint64_t l;
  uint16_t h;
  float f;
  double d;
  asm("mov.b32 %0, %1;" : "=r"(r) : "f"(half));
  EXPECT(r == 0x3f000000);
  asm("mov.b32 %0, %1;" : "=f"(f) : "r"(0x40400000));
  EXPECT(f == 3);
  asm("add.f32 %0, %1, %2;" : "=f"(f) : "f"(half), "f"(1.0f));
  EXPECT(f == 1.5f);
  asm("add.ftz.f32 %0, %1, %2;" : "=f"(f) : "f"(subnormal), "f"(subnormal));
  EXPECT(f == 0);
  asm("add.sat.f32 %0, %1, %2;" : "=f"(f) : "f"(half), "f"(1.0f));
  EXPECT(f == 1);
  asm("mul.sat.f32 %0, %1, %2;" : "=f"(f) : "f"(half), "f"(not_a_number));
  EXPECT(f == 0);
  asm("add.rp.f32 %0, %1, %2;" : "=f"(f) : "f"(half), "f"(1e-20f));
  EXPECT(f == 0x1.000002p-1f);
  asm("fma.rn.f32 %0, %1, %2, %3;" : "=f"(f) : "f"(half), "f"(6.0f), "f"(1.0f));
  EXPECT(f == 4);
  asm("fma.rm.f64 %0, %1, %2, %3;" : "=d"(d) : "d"(1.0), "d"(1.0), "d"(-1e-30));
  EXPECT(d == 0x1.fffffffffffffp-1);
  asm("div.rz.f32 %0, %1, %2;" : "=f"(f) : "f"(1.0f), "f"(3.0f));
  EXPECT(f == 0x1.555554p-2f);
  asm("sqrt.rn.f64 %0, %1;" : "=d"(d) : "d"(6.25));
  EXPECT(d == 2.5);
  asm("min.f32 %0, %1, %2;" : "=f"(f) : "f"(not_a_number), "f"(half));
  EXPECT(f == half);
  asm("abs.f64 %0, %1;" : "=d"(d) : "d"(-2.0));
  EXPECT(d == 2);
  asm("neg.f32 %0, %1;" : "=f"(f) : "f"(half));
  EXPECT(f == -0.5f);
  asm("copysign.f32 %0, %1, %2;" : "=f"(f) : "f"(-1.0f), "f"(half));
  EXPECT(f == -0.5f);
  asm("set.ne.u32.f32 %0, %1, %2;" : "=r"(r) : "f"(not_a_number), "f"(half));
  EXPECT(r == 0);
  asm("set.ltu.f32.f32 %0, %1, %2;" : "=f"(f) : "f"(not_a_number), "f"(half));
  EXPECT(f == 1);
  asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(f) : "f"(-140.0f));
  EXPECT(f == 0);
  asm("ex2.approx.f32 %0, %1;" : "=f"(f) : "f"(half));
  EXPECT(fabsf(f - 1.4142135f) < 1e-3f);
  asm("lg2.approx.ftz.f32 %0, %1;" : "=f"(f) : "f"(half));
  EXPECT(fabsf(f + 1) < 1e-3f);
  asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(f) : "f"(half));
  EXPECT(fabsf(f - 2) < 1e-3f);
  asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(f) : "f"(4.0f));
  EXPECT(fabsf(f - half) < 1e-3f);
  asm("sqrt.approx.f32 %0, %1;" : "=f"(f) : "f"(9.0f));
  EXPECT(fabsf(f - 3) < 1e-3f);
  asm("sin.approx.f32 %0, %1;" : "=f"(f) : "f"(half));
  EXPECT(fabsf(f - 0.4794255f) < 1e-3f);
  asm("tanh.approx.f32 %0, %1;" : "=f"(f) : "f"(half));
  EXPECT(fabsf(f - 0.4621172f) < 1e-3f);
  asm("div.approx.f32 %0, %1, %2;" : "=f"(f) : "f"(1.0f), "f"(half));
  EXPECT(fabsf(f - 2) < 1e-3f);
  asm("cvt.rni.s32.f32 %0, %1;" : "=r"(r) : "f"(2 + half));
  EXPECT(r == 2);
  asm("cvt.rmi.s32.f32 %0, %1;" : "=r"(r) : "f"(-half));
  EXPECT(r == 0xffffffff);
  asm("cvt.rzi.s32.f32 %0, %1;" : "=r"(r) : "f"(3e9f));
  EXPECT(r == 0x7fffffff);
  asm("cvt.rzi.u32.f32 %0, %1;" : "=r"(r) : "f"(-3.0f));
  EXPECT(r == 0);
  asm("cvt.rzi.s32.f32 %0, %1;" : "=r"(r) : "f"(not_a_number));
  EXPECT(r == 0);
  asm("cvt.rni.sat.u8.f32 %0, %1;" : "=r"(r) : "f"(300.0f));
  EXPECT(r == 255);
  asm("cvt.rpi.s64.f64 %0, %1;" : "=l"(l) : "d"(4e9 + half));
  EXPECT(l == 4000000001);
  asm("cvt.rpi.f32.f32 %0, %1;" : "=f"(f) : "f"(half));
  EXPECT(f == 1);
  asm("cvt.rn.f32.u32 %0, %1;" : "=f"(f) : "r"(-1));
  EXPECT(f == 0x1p32f);
  asm("cvt.rz.f32.u32 %0, %1;" : "=f"(f) : "r"(-1));
  EXPECT(f == 0x1.fffffep31f);
  asm("cvt.rm.f32.s32 %0, %1;" : "=f"(f) : "r"(-16777217));
  EXPECT(f == -16777218.0f);
  asm("cvt.rp.f32.f64 %0, %1;" : "=f"(f) : "d"(1 + 1e-12));
  EXPECT(f == 0x1.000002p0f);
  asm("cvt.f64.f32 %0, %1;" : "=d"(d) : "f"(half));
  EXPECT(d == 0.5);
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(h) : "f"(2049.0f));
  EXPECT(h == 0x6800);
  asm("cvt.f32.f16 %0, %1;" : "=f"(f) : "h"(uint16_t(0xc000)));
  EXPECT(f == -2);
  asm("sub.f16x2 %0, %1, %2;" : "=r"(r) : "r"(0x64056401), "r"(0x64006400));
  EXPECT(r == 0x45003c00);
  asm("fma.rn.f16x2 %0, %1, %2, %3;" : "=r"(r) : "r"(0x40003c00), "r"(0x42004200), "r"(0x3c00bc00));
  EXPECT(r == 0x47004000);
  asm("neg.f16 %0, %1;" : "=h"(h) : "h"(uint16_t(0x3c00)));
  EXPECT(h == 0xbc00);
  asm("mul.f32 %0, %1, 0f40400000;" : "=f"(f) : "f"(half));
  EXPECT(f == 1.5f);
}

__global__ void operand_rules(int *values) {
  int calls = 0, r, first = 3, second = 4;
  asm("mul.lo.s32 %0, %1, %1;" : "=r"(r) : "r"(++calls + 4));
  EXPECT(r == 25 && calls == 1);
  asm("add.s32 %0, %0, 7;" : "+r"(values[calls++]));
  EXPECT(values[1] == 7 && calls == 2);
  asm("mov.b32 %0, %3; mov.b32 %1, %2;" : "=&r"(first), "=&r"(second) : "r"(first), "r"(second));
  EXPECT(first == 4 && second == 3);
  if (calls == 0)
    asm("add.s32 %0, %0, 1; add.s32 %0, %0, 1;" : "+r"(r));
  else
    asm("{ .reg .pred p, q; setp.lt.u32 p|q, %1, 5; @p mov.s32 %0, 1; @!p add.s32 %0, %0, 2; @q "
        "neg.s32 %0, %0; }"
        : "+r"(r)
        : "r"(-calls));
  EXPECT(r == -27);
  int *next;
  asm("add.u64 %0, %1, %2 * 4;" : "=l"(next) : "l"(values), "n"(1));
  EXPECT(*next == 7);
  float kept = 1.5f;
  asm volatile("" : "+f"(kept), "+r"(r) : "l"(next) : "memory");
  EXPECT(kept == 1.5f && r == -27);
}

int main() {
  int *values, line = -1;
  cudaMalloc(&values, 4 * sizeof(int));
  cudaMemset(values, 0, 4 * sizeof(int));
  bit_models<<<25, 64>>>();
  carry_chains<<<1, 256>>>();
  integer_examples<<<1, 1>>>(~0u, -2);
  real_examples<<<1, 1>>>(0.5f, __builtin_nanf(""), 1e-40f);
  operand_rules<<<1, 1>>>(values);
  if (cudaMemcpyFromSymbol(&line, first_bad_line, sizeof line) != cudaSuccess || line != 0) {
    std::printf("FAIL at line %d\n", line);
    return 1;
  }
  cudaFree(values);
  std::puts("PASS");
  return 0;
}
