#include "expect.h"
#include <cstdint>

// The bytes are 0x80 0x7f 0xff 0x01 and 0x01 0x01 0x02 0xfe.
__global__ void simd(unsigned a, unsigned b) {
  EXPECT(__vadd4(a, b) == 0x818001ff && __vsub4(a, b) == 0x7f7efd03);
  EXPECT(__vaddss4(a, b) == 0x817f01ff && __vaddus4(a, b) == 0x8180ffff);
  EXPECT(__vsubss4(a, b) == 0x807efd03 && __vsubus4(a, b) == 0x7f7efd00);
  EXPECT(__vabs4(a) == 0x807f0101 && __vabsss4(a) == 0x7f7f0101);
  EXPECT(__vneg4(a) == 0x808101ff && __vnegss4(a) == 0x7f8101ff);
  EXPECT(__vavgs4(a, b) == 0xc04001ff && __vavgu4(a, b) == 0x41408180);
  EXPECT(__vhaddu4(a, b) == 0x4040807f);
  EXPECT(__vabsdiffs4(a, b) == 0x817e0303 && __vabsdiffu4(a, b) == 0x7f7efdfd);
  EXPECT(__vsads4(a, b) == 129 + 126 + 3 + 3 && __vsadu4(a, b) == 127 + 126 + 253 + 253);
  EXPECT(__vmaxs4(a, b) == 0x017f0201 && __vmaxu4(a, b) == 0x807ffffe);
  EXPECT(__vmins4(a, b) == 0x8001fffe && __vminu4(a, b) == 0x01010201);
  EXPECT(__vcmpeq4(a, 0x80000001) == 0xff0000ff && __vsetne4(a, 0x80000001) == 0x00010100);
  EXPECT(__vcmpne4(a, 0x80000001) == 0x00ffff00 && __vseteq4(a, 0x80000001) == 0x01000001);
  EXPECT(__vcmpgts4(a, b) == 0x00ff00ff && __vcmpgtu4(a, b) == 0xffffff00);
  EXPECT(__vcmplts4(a, b) == 0xff00ff00 && __vsetltu4(a, b) == 0x00000001);
  EXPECT(__vcmpges4(a, a) == ~0u && __vcmpleu4(a, a) == ~0u && __vsetgts4(a, a) == 0);
  EXPECT(__vsetgeu4(a, b) == 0x01010100 && __vsetles4(a, b) == 0x01000100);

  EXPECT(__vadd2(a, b) == 0x818001ff && __vaddus2(a, b) == 0x8180ffff);
  EXPECT(__vsubss2(a, b) == 0x8000fc03 && __vabsss2(0x8000ffff) == 0x7fff0001);
  EXPECT(__vcmpgts2(a, b) == 0 && __vsetgtu2(a, b) == 0x00010001);
  EXPECT(__vsads2(a, b) == 32641 + 257 + 255 + 766 && __vsadu2(a, b) == 0x7f7e + 0xfc03);

  EXPECT(__dp4a(int(a), int(b), 10) == 10 - 128 + 127 - 2 - 2);
  EXPECT(__dp4a(a, b, 10u) == 10 + 128 + 127 + 510 + 254);
  EXPECT(__dp4a(make_char4(1, 2, 3, 4), make_char4(5, 6, 7, -8), 0) == 6);
  EXPECT(__dp2a_lo(int(a), int(b), 1) == 1 + -255 * -2 + -32641 * 2);
  EXPECT(__dp2a_hi(a, b, 1u) == 1 + 0xff01 + 0x807f);
  EXPECT(__dp2a_hi(make_short2(-3, 5), make_char4(9, 9, 2, -1), 0) == -11);
}

__global__ void dpx() {
  EXPECT(__vimax3_s32(-5, 3, 2) == 3 && __vimin3_u32(~0u, 7, 9) == 7);
  EXPECT(__vimax_s32_relu(-5, -3) == 0 && __vimin3_s32_relu(4, 6, 5) == 4);
  EXPECT(__viaddmax_s32(-5, 9, 2) == 4 && __viaddmin_u32(~0u, 3, 7) == 2);
  EXPECT(__viaddmin_s32_relu(-5, 1, 7) == 0);
  EXPECT(__vimax3_s16x2(0xffff0001, 0x80000005, 0xfffe0003) == 0xffff0005);
  EXPECT(__vimin3_u16x2(0xffff0001, 0x80000005, 0xfffe0003) == 0x80000001);
  EXPECT(__viaddmax_s16x2_relu(0xfff0ffff, 0x00010003, 0xff000001) == 0x00000002);
  bool high = false, low = false;
  EXPECT(__vibmax_s32(4, 4, &high) == 4 && high && __vibmin_u32(5, 4, &high) == 4 && !high);
  EXPECT(__vibmax_s16x2(0x0002ffff, 0x00010000, &high, &low) == 0x00020000 && high && !low);
}

__managed__ float4 vectors[3];
__managed__ unsigned counter;
__managed__ unsigned short shorts[2];

__global__ void others(unsigned bits, uint64_t wide, int minusOne) {
  __stcs(vectors, make_float4(1, 2, 3, 4));
  __stcg(vectors + 1, __ldlu(vectors));
  __stwt(vectors + 2, __ldcg(vectors + 1));
  __stwb(&vectors[2].x, 9);
  EXPECT(__ldcv(vectors + 2).x == 9 && __ldca(vectors + 2).y == 2 && __ldcs(vectors + 2).w == 4);
  EXPECT(atomicAdd((float4 *)vectors, make_float4(1, 1, 1, 5)).w == 4 && vectors[0].w == 9);

  EXPECT(atomicInc_system(&counter, 1) == 0 && atomicInc_system(&counter, 1) == 1 && counter == 0);
  EXPECT(atomicDec_system(&counter, 5) == 0 && atomicAdd_block(&counter, 2u) == 5 && counter == 7);
  EXPECT(atomicCAS(shorts + 1, 0, 8) == 0 && atomicCAS(shorts + 1, 0, 9) == 8 && shorts[0] == 0);

  EXPECT(__popc(bits) - 5 < 0 && __umul24(0xffff, 0xffff) / 2 == 0x7fff0000);
  EXPECT(__ffsll(wide) == 41 && umin(minusOne, 3) == 3 && llmax(minusOne, -9) == -1);
  EXPECT(min(bits, minusOne) == bits && max(1.5f, 0.25) == 1.5);
  EXPECT(__saturatef(__int_as_float(0x7fc00000)) == 0 && __saturatef(1.5f) == 1);
#ifndef SYCL_LANGUAGE_VERSION // whose CPU device has one address space
  __shared__ int shared;
  EXPECT(__isShared(&shared) && !__isShared(&counter));
#endif
  __nanosleep(100);
  if (bits == 0)
    __trap();
}

int main() {
  simd<<<1, 1>>>(0x807fff01, 0x010102fe);
  dpx<<<1, 1>>>();
  others<<<1, 1>>>(7, 1ull << 40, -1);
  return verdict();
}
