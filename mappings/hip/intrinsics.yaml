# Device functions that ROCm 6.4 lacks, or gives another meaning. See docs/hip.md.
version: 1
library: device
overrides: true
groups:
  - include: [xlate/cache_hints.h]
    names:
      __ldca: xlate::ldca
      __ldcg: xlate::ldcg
      __ldcs: xlate::ldcs
      __ldcv: xlate::ldcv
      __ldlu: xlate::ldlu
      __stcg: xlate::stcg
      __stcs: xlate::stcs
      __stwb: xlate::stwb
      __stwt: xlate::stwt
  - include: [xlate/intrinsics.h]
    names:
      __trap: xlate::trap
      __brkpt: xlate::brkpt
      __nanosleep: xlate::nanosleep
      __saturatef: xlate::saturatef
      saturate: xlate::saturatef
      __ffsll: xlate::ffsll
      __sad: xlate::sad
      __cvta_generic_to_shared: xlate::cvta_generic_to_shared
      __cvta_shared_to_generic: xlate::cvta_shared_to_generic
      __cvta_generic_to_global: xlate::cvta_generic_to_global
      __cvta_global_to_generic: xlate::cvta_global_to_generic
      umin: xlate::umin
      umax: xlate::umax
      llmin: xlate::llmin
      llmax: xlate::llmax
      ullmin: xlate::ullmin
      ullmax: xlate::ullmax
      __isShared: xlate::is_shared
      __isLocal: xlate::is_local
      atomicInc_system: xlate::atomic_inc_system
      atomicDec_system: xlate::atomic_dec_system
      __isGlobal: {to: "xlate::is_global", note: it is also true of __constant__ data.}
  # HIP has no atomics of a block's scope; the device's scope includes it.
  - legacy: true
    names:
      atomicAdd_block: atomicAdd
      atomicSub_block: atomicSub
      atomicExch_block: atomicExch
      atomicMin_block: atomicMin
      atomicMax_block: atomicMax
      atomicInc_block: atomicInc
      atomicDec_block: atomicDec
      atomicCAS_block: atomicCAS
      atomicAnd_block: atomicAnd
      atomicOr_block: atomicOr
      atomicXor_block: atomicXor
      __fmaf_ieee_rn: __fmaf_rn
      __log2f: log2f  # HIP's takes a denormal for zero
  - include: [xlate/integer_conversions.h]
    names:
      __float2ll_rn: xlate::float2ll_rn
      __float2ll_rz: xlate::float2ll_rz
      __float2ll_ru: xlate::float2ll_ru
      __float2ll_rd: xlate::float2ll_rd
      __float2ull_rn: xlate::float2ull_rn
      __float2ull_rz: xlate::float2ull_rz
      __float2ull_ru: xlate::float2ull_ru
      __float2ull_rd: xlate::float2ull_rd
      __double2int_rn: xlate::double2int_rn
      __double2int_rz: xlate::double2int_rz
      __double2int_ru: xlate::double2int_ru
      __double2int_rd: xlate::double2int_rd
      __double2uint_rn: xlate::double2uint_rn
      __double2uint_rz: xlate::double2uint_rz
      __double2uint_ru: xlate::double2uint_ru
      __double2uint_rd: xlate::double2uint_rd
      __double2ll_rn: xlate::double2ll_rn
      __double2ll_rz: xlate::double2ll_rz
      __double2ll_ru: xlate::double2ll_ru
      __double2ll_rd: xlate::double2ll_rd
      __double2ull_rn: xlate::double2ull_rn
      __double2ull_rz: xlate::double2ull_rz
      __double2ull_ru: xlate::double2ull_ru
      __double2ull_rd: xlate::double2ull_rd
  # The _rn forms that are left out mean the same in HIP.
  - include: [xlate/rounding.h]
    names:
      __fadd_rn: xlate::fadd_rn
      __fadd_rz: xlate::fadd_rz
      __fadd_ru: xlate::fadd_ru
      __fadd_rd: xlate::fadd_rd
      __fsub_rn: xlate::fsub_rn
      __fsub_rz: xlate::fsub_rz
      __fsub_ru: xlate::fsub_ru
      __fsub_rd: xlate::fsub_rd
      __fmul_rn: xlate::fmul_rn
      __fmul_rz: xlate::fmul_rz
      __fmul_ru: xlate::fmul_ru
      __fmul_rd: xlate::fmul_rd
      __fdiv_rz: xlate::fdiv_rz
      __fdiv_ru: xlate::fdiv_ru
      __fdiv_rd: xlate::fdiv_rd
      __frcp_rz: xlate::frcp_rz
      __frcp_ru: xlate::frcp_ru
      __frcp_rd: xlate::frcp_rd
      __fsqrt_rn: xlate::fsqrt_rn
      __fsqrt_rz: xlate::fsqrt_rz
      __fsqrt_ru: xlate::fsqrt_ru
      __fsqrt_rd: xlate::fsqrt_rd
      __dadd_rn: xlate::dadd_rn
      __dadd_rz: xlate::dadd_rz
      __dadd_ru: xlate::dadd_ru
      __dadd_rd: xlate::dadd_rd
      __dsub_rn: xlate::dsub_rn
      __dsub_rz: xlate::dsub_rz
      __dsub_ru: xlate::dsub_ru
      __dsub_rd: xlate::dsub_rd
      __dmul_rn: xlate::dmul_rn
      __dmul_rz: xlate::dmul_rz
      __dmul_ru: xlate::dmul_ru
      __dmul_rd: xlate::dmul_rd
      __ddiv_rz: xlate::ddiv_rz
      __ddiv_ru: xlate::ddiv_ru
      __ddiv_rd: xlate::ddiv_rd
      __drcp_rz: xlate::drcp_rz
      __drcp_ru: xlate::drcp_ru
      __drcp_rd: xlate::drcp_rd
      __dsqrt_rz: xlate::dsqrt_rz
      __dsqrt_ru: xlate::dsqrt_ru
      __dsqrt_rd: xlate::dsqrt_rd
      __fmaf_rz: xlate::fmaf_rz
      __fmaf_ru: xlate::fmaf_ru
      __fmaf_rd: xlate::fmaf_rd
      __fma_rz: xlate::fma_rz
      __fma_ru: xlate::fma_ru
      __fma_rd: xlate::fma_rd
      __frsqrt_rn: xlate::frsqrt_rn
      __fmaf_ieee_rz: xlate::fmaf_rz
      __fmaf_ieee_ru: xlate::fmaf_ru
      __fmaf_ieee_rd: xlate::fmaf_rd
  - include: [xlate/packed_integers.h]
    names:
      __dp4a: xlate::dp4a
      __dp2a_lo: xlate::dp2a_lo
      __dp2a_hi: xlate::dp2a_hi
      __vabs2: xlate::vabs2
      __vabs4: xlate::vabs4
      __vabsdiffs2: xlate::vabsdiffs2
      __vabsdiffs4: xlate::vabsdiffs4
      __vabsdiffu2: xlate::vabsdiffu2
      __vabsdiffu4: xlate::vabsdiffu4
      __vabsss2: xlate::vabsss2
      __vabsss4: xlate::vabsss4
      __vadd2: xlate::vadd2
      __vadd4: xlate::vadd4
      __vaddss2: xlate::vaddss2
      __vaddss4: xlate::vaddss4
      __vaddus2: xlate::vaddus2
      __vaddus4: xlate::vaddus4
      __vavgs2: xlate::vavgs2
      __vavgs4: xlate::vavgs4
      __vavgu2: xlate::vavgu2
      __vavgu4: xlate::vavgu4
      __vcmpeq2: xlate::vcmpeq2
      __vcmpeq4: xlate::vcmpeq4
      __vcmpges2: xlate::vcmpges2
      __vcmpges4: xlate::vcmpges4
      __vcmpgeu2: xlate::vcmpgeu2
      __vcmpgeu4: xlate::vcmpgeu4
      __vcmpgts2: xlate::vcmpgts2
      __vcmpgts4: xlate::vcmpgts4
      __vcmpgtu2: xlate::vcmpgtu2
      __vcmpgtu4: xlate::vcmpgtu4
      __vcmples2: xlate::vcmples2
      __vcmples4: xlate::vcmples4
      __vcmpleu2: xlate::vcmpleu2
      __vcmpleu4: xlate::vcmpleu4
      __vcmplts2: xlate::vcmplts2
      __vcmplts4: xlate::vcmplts4
      __vcmpltu2: xlate::vcmpltu2
      __vcmpltu4: xlate::vcmpltu4
      __vcmpne2: xlate::vcmpne2
      __vcmpne4: xlate::vcmpne4
      __vhaddu2: xlate::vhaddu2
      __vhaddu4: xlate::vhaddu4
      __viaddmax_s16x2: xlate::viaddmax_s16x2
      __viaddmax_s16x2_relu: xlate::viaddmax_s16x2_relu
      __viaddmax_s32: xlate::viaddmax_s32
      __viaddmax_s32_relu: xlate::viaddmax_s32_relu
      __viaddmax_u16x2: xlate::viaddmax_u16x2
      __viaddmax_u32: xlate::viaddmax_u32
      __viaddmin_s16x2: xlate::viaddmin_s16x2
      __viaddmin_s16x2_relu: xlate::viaddmin_s16x2_relu
      __viaddmin_s32: xlate::viaddmin_s32
      __viaddmin_s32_relu: xlate::viaddmin_s32_relu
      __viaddmin_u16x2: xlate::viaddmin_u16x2
      __viaddmin_u32: xlate::viaddmin_u32
      __vibmax_s16x2: xlate::vibmax_s16x2
      __vibmax_s32: xlate::vibmax_s32
      __vibmax_u16x2: xlate::vibmax_u16x2
      __vibmax_u32: xlate::vibmax_u32
      __vibmin_s16x2: xlate::vibmin_s16x2
      __vibmin_s32: xlate::vibmin_s32
      __vibmin_u16x2: xlate::vibmin_u16x2
      __vibmin_u32: xlate::vibmin_u32
      __vimax3_s16x2: xlate::vimax3_s16x2
      __vimax3_s16x2_relu: xlate::vimax3_s16x2_relu
      __vimax3_s32: xlate::vimax3_s32
      __vimax3_s32_relu: xlate::vimax3_s32_relu
      __vimax3_u16x2: xlate::vimax3_u16x2
      __vimax3_u32: xlate::vimax3_u32
      __vimax_s16x2_relu: xlate::vimax_s16x2_relu
      __vimax_s32_relu: xlate::vimax_s32_relu
      __vimin3_s16x2: xlate::vimin3_s16x2
      __vimin3_s16x2_relu: xlate::vimin3_s16x2_relu
      __vimin3_s32: xlate::vimin3_s32
      __vimin3_s32_relu: xlate::vimin3_s32_relu
      __vimin3_u16x2: xlate::vimin3_u16x2
      __vimin3_u32: xlate::vimin3_u32
      __vimin_s16x2_relu: xlate::vimin_s16x2_relu
      __vimin_s32_relu: xlate::vimin_s32_relu
      __vmaxs2: xlate::vmaxs2
      __vmaxs4: xlate::vmaxs4
      __vmaxu2: xlate::vmaxu2
      __vmaxu4: xlate::vmaxu4
      __vmins2: xlate::vmins2
      __vmins4: xlate::vmins4
      __vminu2: xlate::vminu2
      __vminu4: xlate::vminu4
      __vneg2: xlate::vneg2
      __vneg4: xlate::vneg4
      __vnegss2: xlate::vnegss2
      __vnegss4: xlate::vnegss4
      __vsads2: xlate::vsads2
      __vsads4: xlate::vsads4
      __vsadu2: xlate::vsadu2
      __vsadu4: xlate::vsadu4
      __vseteq2: xlate::vseteq2
      __vseteq4: xlate::vseteq4
      __vsetges2: xlate::vsetges2
      __vsetges4: xlate::vsetges4
      __vsetgeu2: xlate::vsetgeu2
      __vsetgeu4: xlate::vsetgeu4
      __vsetgts2: xlate::vsetgts2
      __vsetgts4: xlate::vsetgts4
      __vsetgtu2: xlate::vsetgtu2
      __vsetgtu4: xlate::vsetgtu4
      __vsetles2: xlate::vsetles2
      __vsetles4: xlate::vsetles4
      __vsetleu2: xlate::vsetleu2
      __vsetleu4: xlate::vsetleu4
      __vsetlts2: xlate::vsetlts2
      __vsetlts4: xlate::vsetlts4
      __vsetltu2: xlate::vsetltu2
      __vsetltu4: xlate::vsetltu4
      __vsetne2: xlate::vsetne2
      __vsetne4: xlate::vsetne4
      __vsub2: xlate::vsub2
      __vsub4: xlate::vsub4
      __vsubss2: xlate::vsubss2
      __vsubss4: xlate::vsubss4
      __vsubus2: xlate::vsubus2
      __vsubus4: xlate::vsubus4
unsupported:
  - advice: >-
      AMD GPUs keep constants and kernel arguments in global memory, and have no such address spaces
      to test for or convert to. Keep the ordinary pointer.
    names: [
      __isConstant, __isGridConstant, __cvta_generic_to_constant, __cvta_constant_to_generic,
      __cvta_generic_to_grid_constant, __cvta_grid_constant_to_generic]
  - advice: >-
      Keep the ordinary pointer.
    names: [
      __cvta_generic_to_local, __cvta_local_to_generic]
  - advice: >-
      Remove it, and read the counters with rocprof.
    names: [
      __prof_trigger, __pm0, __pm1, __pm2, __pm3]
