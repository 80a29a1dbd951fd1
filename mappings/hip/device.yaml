# Device functions, and the half, bfloat16 and fp8 types.
version: 1
library: device

headers:
  cuda_fp16.h: hip/hip_fp16.h
  cuda_fp16.hpp: {to: hip/hip_fp16.h, legacy: true}
  cuda_bf16.h: {to: hip/hip_bf16.h, since: "5.7"}
  cuda_bf16.hpp: {to: hip/hip_bf16.h, since: "5.7", legacy: true}
  cuda_fp8.h: {to: hip/hip_fp8.h, since: "6.2"}
  cuda_fp8.hpp: {to: hip/hip_fp8.h, since: "6.2", legacy: true}
  cuda_fp4.h: {to: hip/hip_fp4.h, since: "7.0"}
  cuda_fp4.hpp: {to: hip/hip_fp4.h, since: "7.0", legacy: true}
  cuda_fp6.h: {to: xlate/fp6.h, since: "7.0"}
  cuda_fp6.hpp: {to: xlate/fp6.h, since: "7.0", legacy: true}

names:
  __bfloat1622float2: {to: __bfloat1622float2, since: "5.7"}
  __bfloat162bfloat162: {to: __bfloat162bfloat162, since: "5.7"}
  __bfloat162float: {to: __bfloat162float, since: "5.7"}
  __bfloat16_as_short: {to: __bfloat16_as_short, since: "5.7"}
  __bfloat16_as_ushort: {to: __bfloat16_as_ushort, since: "5.7"}
  __float22bfloat162_rn: {to: __float22bfloat162_rn, since: "5.7"}
  __float2bfloat16: {to: __float2bfloat16, since: "5.7"}
  __halves2bfloat162: {to: __halves2bfloat162, since: "5.7"}
  __high2bfloat16: {to: __high2bfloat16, since: "5.7"}
  __high2bfloat162: {to: __high2bfloat162, since: "5.7"}
  __highs2bfloat162: {to: __highs2bfloat162, since: "5.7"}
  __hmax: {to: __hmax, since: "5.5"}
  __hmin: {to: __hmin, since: "5.5"}
  __low2bfloat16: {to: __low2bfloat16, since: "5.7"}
  __low2bfloat162: {to: __low2bfloat162, since: "5.7"}
  __lows2bfloat162: {to: __lows2bfloat162, since: "5.7"}
  __nv_cvt_bfloat16raw2_to_fp4x2: {to: __hip_cvt_bfloat16raw2_to_fp4x2, since: "7.0"}
  __nv_cvt_bfloat16raw2_to_fp8x2: {to: __hip_cvt_bfloat16raw2_to_fp8x2, since: "6.2"}
  __nv_cvt_bfloat16raw_to_fp4: {to: __hip_cvt_bfloat16raw_to_fp4, since: "7.0"}
  __nv_cvt_bfloat16raw_to_fp8: {to: __hip_cvt_bfloat16raw_to_fp8, since: "6.2"}
  __nv_cvt_double2_to_fp4x2: {to: __hip_cvt_double2_to_fp4x2, since: "7.0"}
  __nv_cvt_double2_to_fp8x2: {to: __hip_cvt_double2_to_fp8x2, since: "6.2"}
  __nv_cvt_double_to_fp4: {to: __hip_cvt_double_to_fp4, since: "7.0"}
  __nv_cvt_double_to_fp8: {to: __hip_cvt_double_to_fp8, since: "6.2"}
  __nv_cvt_float2_to_fp4x2: {to: __hip_cvt_float2_to_fp4x2, since: "7.0"}
  __nv_cvt_float2_to_fp8x2: {to: __hip_cvt_float2_to_fp8x2, since: "6.2"}
  __nv_cvt_float_to_fp4: {to: __hip_cvt_float_to_fp4, since: "7.0"}
  __nv_cvt_float_to_fp8: {to: __hip_cvt_float_to_fp8, since: "6.2"}
  __nv_cvt_fp4_to_halfraw: {to: __hip_cvt_fp4_to_halfraw, since: "7.0"}
  __nv_cvt_fp4x2_to_halfraw2: {to: __hip_cvt_fp4x2_to_halfraw2, since: "7.0"}
  __nv_cvt_fp8_to_halfraw: {to: __hip_cvt_fp8_to_halfraw, since: "6.2"}
  __nv_cvt_fp8x2_to_halfraw2: {to: __hip_cvt_fp8x2_to_halfraw2, since: "6.2"}
  __nv_cvt_halfraw2_to_fp4x2: {to: __hip_cvt_halfraw2_to_fp4x2, since: "7.0"}
  __nv_cvt_halfraw2_to_fp8x2: {to: __hip_cvt_halfraw2_to_fp8x2, since: "6.2"}
  __nv_cvt_halfraw_to_fp4: {to: __hip_cvt_halfraw_to_fp4, since: "7.0"}
  __nv_cvt_halfraw_to_fp8: {to: __hip_cvt_halfraw_to_fp8, since: "6.2"}
  __short_as_bfloat16: {to: __short_as_bfloat16, since: "5.7"}
  __ushort_as_bfloat16: {to: __ushort_as_bfloat16, since: "5.7"}
  CUDART_INF_FP16: {to: HIPRT_INF_FP16, since: "6.4"}
  CUDART_MAX_NORMAL_FP16: {to: HIPRT_MAX_NORMAL_FP16, since: "6.4"}
  CUDART_MIN_DENORM_FP16: {to: HIPRT_MIN_DENORM_FP16, since: "6.4"}
  CUDART_NAN_FP16: {to: HIPRT_NAN_FP16, since: "6.4"}
  CUDART_NEG_ZERO_FP16: {to: HIPRT_NEG_ZERO_FP16, since: "6.4"}
  CUDART_ONE_FP16: {to: HIPRT_ONE_FP16, since: "6.4"}
  CUDART_ZERO_FP16: {to: HIPRT_ZERO_FP16, since: "6.4"}
  __NV_E2M1: {to: __HIP_E2M1, since: "7.0"}
  __NV_E4M3: {to: __HIP_E4M3, since: "6.3"}
  __NV_E5M2: {to: __HIP_E5M2, since: "6.3"}
  __NV_NOSAT: {to: __HIP_NOSAT, since: "6.2"}
  __NV_SATFINITE: {to: __HIP_SATFINITE, since: "6.2"}
  __nv_bfloat16: {to: __hip_bfloat16, since: "5.7", include: [hip/hip_bf16.h]}
  __nv_bfloat162: {to: __hip_bfloat162, since: "5.7", include: [hip/hip_bf16.h]}
  __nv_bfloat162_raw: {to: __hip_bfloat162_raw, since: "6.2"}
  __nv_bfloat16_raw: {to: __hip_bfloat16_raw, since: "6.2"}
  __nv_fp4_e2m1: {to: __hip_fp4_e2m1, since: "7.0"}
  __nv_fp4_interpretation_t: {to: __hip_fp4_interpretation_t, since: "7.0"}
  __nv_fp4_storage_t: {to: __hip_fp4_storage_t, since: "7.0"}
  __nv_fp4x2_e2m1: {to: __hip_fp4x2_e2m1, since: "7.0"}
  __nv_fp4x2_storage_t: {to: __hip_fp4x2_storage_t, since: "7.0"}
  __nv_fp4x4_e2m1: {to: __hip_fp4x4_e2m1, since: "7.0"}
  __nv_fp4x4_storage_t: {to: __hip_fp4x4_storage_t, since: "7.0"}
  __nv_fp8_e4m3: {to: __hip_fp8_e4m3, since: "6.3"}
  __nv_fp8_e5m2: {to: __hip_fp8_e5m2, since: "6.3"}
  __nv_fp8_interpretation_t: {to: __hip_fp8_interpretation_t, since: "6.2"}
  __nv_fp8_storage_t: {to: __hip_fp8_storage_t, since: "6.2"}
  __nv_fp8x2_e4m3: {to: __hip_fp8x2_e4m3, since: "6.3"}
  __nv_fp8x2_e5m2: {to: __hip_fp8x2_e5m2, since: "6.3"}
  __nv_fp8x2_storage_t: {to: __hip_fp8x2_storage_t, since: "6.2"}
  __nv_fp8x4_e4m3: {to: __hip_fp8x4_e4m3, since: "6.3"}
  __nv_fp8x4_e5m2: {to: __hip_fp8x4_e5m2, since: "6.3"}
  __nv_fp8x4_storage_t: {to: __hip_fp8x4_storage_t, since: "6.2"}
  __nv_saturation_t: {to: __hip_saturation_t, since: "6.2"}
  cudaRoundMinInf: {to: hipRoundMinInf, since: "7.0"}
  cudaRoundMode: {to: hipRoundMode, since: "7.0"}
  cudaRoundNearest: {to: hipRoundNearest, since: "7.0"}
  cudaRoundPosInf: {to: hipRoundPosInf, since: "7.0"}
  cudaRoundZero: {to: hipRoundZero, since: "7.0"}
  nv_bfloat16: {to: __hip_bfloat16, since: "5.7", legacy: true, include: [hip/hip_bf16.h]}
  nv_bfloat162: {to: __hip_bfloat162, since: "5.7", legacy: true, include: [hip/hip_bf16.h]}
  nv_half: {to: __half, legacy: true}
  __nv_half: {to: __half, legacy: true}
  nv_half2: {to: __half2, legacy: true}
  __nv_half2: {to: __half2, legacy: true}
  __nv_half_raw: {to: __half_raw, legacy: true}
  __nv_half2_raw: {to: __half2_raw, legacy: true}
  __builtin_align__: {to: __align__, legacy: true}
  __tanhf: {to: tanhf, legacy: true}
  __nv_bswap16: {to: __builtin_bswap16, legacy: true}
  __nv_bswap32: {to: __builtin_bswap32, legacy: true}
  __nv_bswap64: {to: __builtin_bswap64, legacy: true}
  float_as_int: {to: __float_as_int, legacy: true}
  float_as_uint: {to: __float_as_uint, legacy: true}
  int_as_float: {to: __int_as_float, legacy: true}
  uint_as_float: {to: __uint_as_float, legacy: true}
  mul24: {to: __mul24, legacy: true}
  umul24: {to: __umul24, legacy: true, calls: {2: "(unsigned)__umul24({0}, {1})"}}
  __syncthreads_and: {to: "xlate::all_in_block", include: [xlate/block_votes.h]}
  syncthreads_and: {to: "xlate::all_in_block", include: [xlate/block_votes.h]}
  __syncthreads_or: {to: "xlate::any_in_block", include: [xlate/block_votes.h]}
  syncthreads_or: {to: "xlate::any_in_block", include: [xlate/block_votes.h]}
  __syncthreads_count: {to: "xlate::count_in_block", include: [xlate/block_votes.h]}
  syncthreads_count: {to: "xlate::count_in_block", include: [xlate/block_votes.h]}
  __grid_constant__: {to: "", legacy: true}
  __inline_hint__: {to: "", legacy: true}
  __device_builtin__: {to: "", legacy: true}
  __nv_pure__: {to: "", legacy: true}
  make_double4_16a: {to: make_double4, legacy: true}
  double4_32a: {to: double4, legacy: true}
  make_double4_32a: {to: make_double4, legacy: true}
  make_long4_16a: {to: make_long4, legacy: true}
  long4_32a: {to: long4, legacy: true}
  make_long4_32a: {to: make_long4, legacy: true}
  make_ulong4_16a: {to: make_ulong4, legacy: true}
  ulong4_32a: {to: ulong4, legacy: true}
  make_ulong4_32a: {to: make_ulong4, legacy: true}
  make_longlong4_16a: {to: make_longlong4, legacy: true}
  longlong4_32a: {to: longlong4, legacy: true}
  make_longlong4_32a: {to: make_longlong4, legacy: true}
  make_ulonglong4_16a: {to: make_ulonglong4, legacy: true}
  ulonglong4_32a: {to: ulonglong4, legacy: true}
  make_ulonglong4_32a: {to: make_ulonglong4, legacy: true}
  CUDART_INF_BF16: {to: HIPRT_INF_BF16, since: "6.4"}
  CUDART_MAX_NORMAL_BF16: {to: HIPRT_MAX_NORMAL_BF16, since: "6.4"}
  CUDART_MIN_DENORM_BF16: {to: HIPRT_MIN_DENORM_BF16, since: "6.4"}
  CUDART_NAN_BF16: {to: HIPRT_NAN_BF16, since: "6.4"}
  CUDART_NEG_ZERO_BF16: {to: HIPRT_NEG_ZERO_BF16, since: "6.4"}
  CUDART_ONE_BF16: {to: HIPRT_ONE_BF16, since: "6.4"}
  CUDART_ZERO_BF16: {to: HIPRT_ZERO_BF16, since: "6.4"}
same: [
  __assert_fail, __assertfail, __brev, __brevll, __byte_perm, __clz, __clzll, __cosf, __ddiv_rn,
  __double2float_rd, __double2float_rn, __double2float_ru, __double2float_rz, __double2hiint,
  __double2int_rd, __double2int_rn, __double2int_ru, __double2int_rz, __double2ll_rd,
  __double2ll_rn, __double2ll_ru, __double2ll_rz, __double2loint, __double2uint_rd,
  __double2uint_rn, __double2uint_ru, __double2uint_rz, __double2ull_rd, __double2ull_rn,
  __double2ull_ru, __double2ull_rz, __double_as_longlong, __drcp_rn, __dsqrt_rn, __exp10f, __expf,
  __fdiv_rn, __fdividef, __ffs, __float22half2_rn, __float2half, __float2half2_rn, __float2half_rn,
  __float2int_rd, __float2int_rn, __float2int_ru, __float2int_rz, __float2ll_rd, __float2ll_rn,
  __float2ll_ru, __float2ll_rz, __float2uint_rd, __float2uint_rn, __float2uint_ru, __float2uint_rz,
  __float2ull_rd, __float2ull_rn, __float2ull_ru, __float2ull_rz, __float_as_int, __float_as_uint,
  __floats2half2_rn, __fma_rn, __fmaf_rn, __frcp_rn, __funnelshift_l, __funnelshift_lc,
  __funnelshift_r, __funnelshift_rc, __h2div, __habs, __habs2, __hadd, __hadd2, __half22float2,
  __half2float, __half2half2, __half_as_short, __half_as_ushort, __halves2half2, __hbeq2, __hbge2,
  __hbgt2, __hble2, __hblt2, __hdiv, __heq, __heq2, __hequ, __hfma, __hfma2, __hge, __hge2, __hgeu,
  __hgt, __hgtu, __high2float, __high2half, __high2half2, __highs2half2, __hiloint2double, __hisnan,
  __hle, __hle2, __hleu, __hlt, __hlt2, __hltu, __hmul, __hmul2, __hneg, __hneg2, __hneu, __hsub,
  __hsub2, __int2double_rn, __int2float_rd, __int2float_rn, __int2float_ru, __int2float_rz,
  __int_as_float, __ldg, __ll2double_rd, __ll2double_rn, __ll2double_ru, __ll2double_rz,
  __ll2float_rd, __ll2float_rn, __ll2float_ru, __ll2float_rz, __log10f, __log2f, __logf,
  __longlong_as_double, __low2float, __low2half, __low2half2, __lowhigh2highlow, __lows2half2,
  __mul24, __mul64hi, __mulhi, __popc, __popcll, __powf, __rhadd, __sad, __short_as_half, __sincosf,
  __sinf, __syncthreads, __tanf,
  __threadfence, __threadfence_block, __threadfence_system, __uhadd, __uint2double_rn,
  __uint2float_rd, __uint2float_rn, __uint2float_ru, __uint2float_rz, __uint_as_float,
  __ull2double_rd, __ull2double_rn, __ull2double_ru, __ull2double_rz, __ull2float_rd,
  __ull2float_rn, __ull2float_ru, __ull2float_rz, __umul24, __umul64hi, __umulhi, __urhadd, __usad,
  __ushort_as_half, abs, acos, acosf, acosh, acoshf, asin, asinf, asinh, asinhf, atan, atan2,
  atan2f, atanf, atanh, atanhf, atomicAdd, atomicAdd_system, atomicAnd, atomicAnd_system, atomicCAS,
  atomicCAS_system, atomicDec, atomicExch, atomicExch_system, atomicInc, atomicMax,
  atomicMax_system, atomicMin, atomicMin_system, atomicOr, atomicOr_system, atomicSub,
  atomicSub_system, atomicXor, atomicXor_system, cbrt, cbrtf, ceil, ceilf, clock, clock64, copysign,
  copysignf, cos, cosf, cosh, coshf, cospi, cospif, cyl_bessel_i0, cyl_bessel_i0f, cyl_bessel_i1,
  cyl_bessel_i1f, erf, erfc, erfcf, erfcinv, erfcinvf, erfcx, erfcxf, erff, erfinv, erfinvf, exp,
  exp10, exp10f, exp2, exp2f, expf, expm1, expm1f, fabs, fabsf, fdim, fdimf, fdividef, floor,
  floorf, fma, fmaf, fmax, fmaxf, fmin, fminf, fmod, fmodf, frexp, frexpf, h2ceil, h2cos, h2exp,
  h2exp10, h2exp2, h2floor, h2log, h2log10, h2log2, h2rcp, h2rint, h2rsqrt, h2sin, h2sqrt, h2trunc,
  hceil, hcos, hexp, hexp10, hexp2, hfloor, hlog, hlog10, hlog2, hrcp, hrint, hrsqrt, hsin, hsqrt,
  htrunc, hypot, hypotf, ilogb, ilogbf, isfinite, isinf, isnan, j0, j0f, j1, j1f, jn, jnf, labs,
  ldexp, ldexpf, lgamma, lgammaf, llabs, llrint, llrintf, llround, llroundf, log, log10, log10f,
  log1p, log1pf, log2, log2f, logb, logbf, logf, lrint, lrintf, lround, lroundf, make_half2, max,
  min, modf, modff, nan, nanf, nearbyint, nearbyintf, nextafter, nextafterf, norm, norm3d, norm3df,
  norm4d, norm4df, normcdf, normcdff, normcdfinv, normcdfinvf, normf, pow, powf, rcbrt, rcbrtf,
  remainder, remainderf, remquo, remquof, rhypot, rhypotf, rint, rintf, rnorm, rnorm3d, rnorm3df,
  rnorm4d, rnorm4df, rnormf, round, roundf, rsqrt, rsqrtf, scalbln, scalblnf, scalbn, scalbnf,
  signbit, sin, sincos, sincosf, sincospi, sincospif, sinf, sinh, sinhf, sinpi, sinpif, sqrt, sqrtf,
  tan, tanf, tanh, tanhf, tgamma, tgammaf, trunc, truncf, y0, y0f, y1, y1f, yn, ynf, __half,
  __half2, __half2_raw, __half_raw, __finite, __finitef, __isinf, __isinff, __isnan, __isnanf,
  __signbit, __signbitf]

groups:
  - legacy: true
    names:
      double4_16a: double4
      long4_16a: long4
      ulong4_16a: ulong4
      longlong4_16a: longlong4
      ulonglong4_16a: ulonglong4
  - since: "7.0"
    include: [xlate/fp6.h]
    names:
      __NV_E2M3: __HIP_E2M3
      __NV_E3M2: __HIP_E3M2
      __nv_cvt_bfloat16raw2_to_fp6x2: __hip_cvt_bfloat16raw2_to_fp6x2
      __nv_cvt_bfloat16raw_to_fp6: __hip_cvt_bfloat16raw_to_fp6
      __nv_cvt_double2_to_fp6x2: __hip_cvt_double2_to_fp6x2
      __nv_cvt_double_to_fp6: __hip_cvt_double_to_fp6
      __nv_cvt_float2_to_fp6x2: __hip_cvt_float2_to_fp6x2
      __nv_cvt_float_to_fp6: __hip_cvt_float_to_fp6
      __nv_cvt_fp6_to_halfraw: __hip_cvt_fp6_to_halfraw
      __nv_cvt_fp6x2_to_halfraw2: __hip_cvt_fp6x2_to_halfraw2
      __nv_cvt_halfraw2_to_fp6x2: __hip_cvt_halfraw2_to_fp6x2
      __nv_cvt_halfraw_to_fp6: __hip_cvt_halfraw_to_fp6
      __nv_fp6_e2m3: __hip_fp6_e2m3
      __nv_fp6_e3m2: __hip_fp6_e3m2
      __nv_fp6_interpretation_t: __hip_fp6_interpretation_t
      __nv_fp6_storage_t: __hip_fp6_storage_t
      __nv_fp6x2_e2m3: __hip_fp6x2_e2m3
      __nv_fp6x2_e3m2: __hip_fp6x2_e3m2
      __nv_fp6x2_storage_t: __hip_fp6x2_storage_t
      __nv_fp6x4_e2m3: __hip_fp6x4_e2m3
      __nv_fp6x4_e3m2: __hip_fp6x4_e3m2
      __nv_fp6x4_storage_t: __hip_fp6x4_storage_t

unsupported:
  - advice: >-
      Use the standard maths function, or the intrinsic with two leading underscores and an explicit
      rounding mode.
    names: [
      _Pow_int, __finitel, __isinfl, __isnanl, __signbitl, _fdsign, _ldsign, dadd, dmul,
      double2int, double2ll, double2uint, double2ull, dsub, fdivide, float2double, float2int,
      int2double, int2float, ll2double, mul64hi, mulhi, uint2double, uint2float, ull2double]
  - advice: >-
      HIP has no type for a scale that is an exponent alone. Keep it in a byte, and convert through float.
    names: [
      __nv_cvt_bfloat162raw_to_e8m0x2, __nv_cvt_bfloat16raw_to_e8m0, __nv_cvt_double2_to_e8m0x2,
      __nv_cvt_double_to_e8m0, __nv_cvt_e8m0_to_bf16raw, __nv_cvt_e8m0x2_to_bf162raw,
      __nv_cvt_float2_to_e8m0x2, __nv_cvt_float_to_e8m0, __nv_fp8_e8m0, __nv_fp8x2_e8m0,
      __nv_fp8x4_e8m0]
  - advice: AMD GPUs have no quadruple precision. Use pairs of doubles.
    names: [
      __nv_fp128_acos, __nv_fp128_acosh, __nv_fp128_add, __nv_fp128_asin, __nv_fp128_asinh,
      __nv_fp128_atan, __nv_fp128_atanh, __nv_fp128_ceil, __nv_fp128_copysign, __nv_fp128_cos,
      __nv_fp128_cosh, __nv_fp128_div, __nv_fp128_exp, __nv_fp128_exp10, __nv_fp128_exp2,
      __nv_fp128_expm1, __nv_fp128_fabs, __nv_fp128_fdim, __nv_fp128_floor, __nv_fp128_fma,
      __nv_fp128_fmax, __nv_fp128_fmin, __nv_fp128_fmod, __nv_fp128_frexp, __nv_fp128_hypot,
      __nv_fp128_ilogb, __nv_fp128_isnan, __nv_fp128_isunordered, __nv_fp128_ldexp, __nv_fp128_log,
      __nv_fp128_log10, __nv_fp128_log1p, __nv_fp128_log2, __nv_fp128_modf, __nv_fp128_mul,
      __nv_fp128_pow, __nv_fp128_remainder, __nv_fp128_rint, __nv_fp128_round, __nv_fp128_sin,
      __nv_fp128_sinh, __nv_fp128_sqrt, __nv_fp128_sub, __nv_fp128_tan, __nv_fp128_tanh,
      __nv_fp128_trunc]
  - advice: Use __launch_bounds__, or __attribute__((amdgpu_num_vgpr(n))).
    names: [__block_size__, __local_maxnreg__, __maxnreg__]
  - feature: thread block clusters
    advice: >-
      AMD GPUs have no clusters or distributed shared memory. Use one block, or exchange data
      through global memory with a cooperative launch.
    names: [
      __clusterDim, __clusterDimIsSpecified, __clusterGridDimInClusters, __clusterIdx,
      __clusterRelativeBlockIdx, __clusterRelativeBlockRank, __clusterSizeInBlocks,
      __cluster_barrier_arrive, __cluster_barrier_arrive_relaxed, __cluster_barrier_wait,
      __cluster_dims__, __cluster_map_shared_multicast, __cluster_map_shared_rank,
      __cluster_query_shared_rank, __isClusterShared, __threadfence_cluster]
  - advice: Do the operation on each half of the float2.
    names: [
      __fadd2_rd, __fadd2_rn, __fadd2_ru, __fadd2_rz, __ffma2_rd, __ffma2_rn, __ffma2_ru,
      __ffma2_rz, __fmul2_rd, __fmul2_rn, __fmul2_ru, __fmul2_rz]
  - advice: It is internal to CUDA. Use __isShared, or __pipeline_memcpy_async.
    names: [
      __isCtaShared, __nv_memcpy_async_shared_global_16, __nv_memcpy_async_shared_global_4,
      __nv_memcpy_async_shared_global_8]
  - advice: Remove the hint, or allocate with malloc and align the pointer yourself.
    names: [__nv_aligned_device_malloc, __nv_associate_access_property]
  - feature: CUDA Tile
    advice: Rewrite the kernel with threads and shared memory, or with Composable Kernel's ck_tile.
    names: [__tile__, __tile_builtin__, __tile_global__]
  - advice: HIP's atomics are at most 64 bits wide. Use a lock, or pack the value.
    names: [
      __u128AtomicCAS, __u128AtomicCAS_block, __u128AtomicCAS_system, __u128AtomicExch,
      __u128AtomicExch_block, __u128AtomicExch_system]

patterns:
  - match: '__nv_\w+'
    advice: >-
      This is a built-in of nvcc or a function of its libdevice. Use the standard function, or HIP's
      intrinsic.
  - match: '__(?:[dfiu]|[iu]?ll)Atomic[A-Z]\w*'
    advice: This is a built-in of nvcc. Use atomicAdd and its relatives.
