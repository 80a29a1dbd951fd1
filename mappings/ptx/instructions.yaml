# PTX instructions that have a plain equivalent in C++.
# The forms and their meanings follow NVIDIA's manual, "Parallel Thread Execution ISA".
#
# A form pairs an instruction with its C++, as in `bfe.$long d, a, b:u32, c:u32: ptx::bfe<$T>(...)`.
#
#   $long       Any modifier or type of that entry in `choices`. Types match in order, modifiers in
#               any order.
#   rn?         A modifier that may be absent. An optional `ftz` or `sat` is applied to `f32`
#               operands automatically.
#   d, d|p      The destination, alone or with a predicate.
#   [a], 0      An address, and a literal that must be there.
#   b:u32       An operand's type, if it is not the instruction's first. `.part` after it allows a
#               video selector, and `.list` takes registers in braces.
#   T, U, V, X  The instruction's four types, which `$types` lists.
#   B, W        The first type as unsigned, and as unsigned and twice as wide.
#   $carry      The carry flag.
#
# An operand is cast to its type unless it is a whole argument of an `xlate::` function, whose
# parameter must then have that type. `registers` lists the special registers.
#
# A form names only `xlate::` functions and the C library, so it serves every target. What needs a
# compiler's own built-ins is in each target's ptx_target.h. hip.yaml and sycl.yaml add the advice
# for instructions with no form (`unsupported`) and for special registers that they lack (`missing`).
version: 1

# A choice stands for one modifier or type. In a mapping, each has the text that replaces the
# choice's name in the C++; "" is the case where the instruction has none of them.
choices:
  integer: [u16, s16, u32, s32, u64, s64]
  signed: [s16, s32, s64]
  narrow: [u16, s16, u32, s32]
  word: [u32, s32]
  long: [u32, s32, u64, s64]
  bits: [b16, b32, b64]
  longbits: [b32, b64]
  whole: [u16, s16, b16, u32, s32, b32, u64, s64, b64]
  number: [u8, s8, u16, s16, u32, s32, u64, s64]
  real: [f32, f64]
  half: {f16: f16, f16x2: f16x2}
  register: [u16, s16, b16, u32, s32, b32, u64, s64, b64, f32, f64]
  stored: [u8, s8, b8, u16, s16, b16, u32, s32, b32, u64, s64, b64, f32, f64]
  addable: [u32, s32, u64, f32, f64]

  logic: {and: "&", or: "|", xor: "^"}
  sum: {add: "+", sub: "-"}
  arithmetic: {add: "+", sub: "-", mul: "*"}
  quotient: {div: "/", rem: "%"}
  extreme: {min: minimum, max: maximum}
  half_of: {lo: lo, hi: hi}
  side: {l: l, r: r}
  amount: {wrap: $c & 31, clamp: $c}
  shift: {vshl: shl, vshr: shr}
  shift_by: {wrap: $b & 31, clamp: $b}
  # The selectors for c = 3, 2, 1 and 0.
  permutation:
    f4e: "0x6543'5432'4321'3210"
    b4e: "0x0123'7012'6701'5670"
    rc8: "0x3333'2222'1111'0000"
    ecl: "0x3333'3222'3211'3210"
    ecr: "0x3210'2210'1110'0000"
    rc16: "0x3232'1010'3232'1010"
  carrying: {add: add, addc: addc, sub: sub, subc: subc}
  carried: {addc: addc, subc: subc}
  video: {vadd: add, vsub: sub, vabsdiff: absdiff, vmin: smaller, vmax: larger}
  video2: {vadd2: add, vsub2: sub, vabsdiff2: absdiff, vavrg2: average, vmin2: smaller, vmax2: larger}
  video4: {vadd4: add, vsub4: sub, vabsdiff4: absdiff, vavrg4: average, vmin4: smaller, vmax4: larger}
  relation: {eq: eq, ne: ne, lt: lt, le: le, gt: gt, ge: ge}

  test:
    eq: $a == $b
    ne: $a != $b
    lt: $a < $b
    le: $a <= $b
    gt: $a > $b
    ge: $a >= $b
    lo: $a < $b
    ls: $a <= $b
    hi: $a > $b
    hs: $a >= $b
  real_test:
    eq: $a == $b
    ne: $a < $b || $a > $b
    lt: $a < $b
    le: $a <= $b
    gt: $a > $b
    ge: $a >= $b
    equ: "!($a < $b || $a > $b)"
    neu: $a != $b
    ltu: "!($a >= $b)"
    leu: "!($a > $b)"
    gtu: "!($a <= $b)"
    geu: "!($a < $b)"
    num: $a == $a && $b == $b
    nan: $a != $a || $b != $b
  truth: {u32: ~0u, s32: "-1", f32: 1.0f}

  rounded: {add: add, sub: sub, mul: mul, div: div}
  rounded_unary: {rcp: rcp, sqrt: sqrt}
  fused: [fma, mad]
  rounding: {rn: rn, rz: rz, rm: rd, rp: ru}
  directed: {rz: zero, rm: negative, rp: positive}
  to_whole: {rni: rint, rzi: trunc, rmi: floor, rpi: ceil}
  precision: {f32: f, f64: ""}
  real_extreme: {min: fmin, max: fmax}
  approximation: {ex2: ex2, lg2: lg2, rcp: rcp, rsqrt: rsqrt, sqrt: sqrt}
  function: {ex2: exp2f, lg2: log2f, sqrt: sqrtf, tanh: tanhf}
  built_in: [rsqrt, sin, cos]
  half_binary: {add: add, sub: sub, mul: mul, min: min, max: max}
  half_unary: {ex2: ex2, tanh: tanh, abs: abs, neg: neg}
  short_real: {f16: f16, bf16: bf16}
  short_pair: {f16x2: f16, bf16x2: bf16}

  space: {"": $a, global: $a, shared: ptx::shared($a), "shared::cta": ptx::shared($a)}
  vector: ["", v2, v4]
  load: [ld, ldu]
  # Hints that only steer a cache.
  hint: ["", ca, cs, lu, wb]
  eviction: ["", "L1::evict_normal", "L1::evict_unchanged", "L1::evict_first", "L1::evict_last", "L1::no_allocate"]
  fetch: ["", "L2::64B", "L2::128B", "L2::256B"]
  level: [L1, L2, "L2::evict_last", "L2::evict_normal"]
  prefetch: [prefetch, prefetchu]
  # Hints that bypass the first cache, with which programs see each other's stores.
  bypass: {cg: gpu, cv: sys, wt: sys}
  order: {"": relaxed, relaxed: relaxed, acquire: acquire, release: release, acq_rel: acq_rel}
  scope: {"": gpu, cta: cta, gpu: gpu, sys: sys}
  bitwise: {and: and, or: or, xor: xor, exch: exch}
  ordered: {min: min, max: max}
  counting: {inc: inc, dec: dec}
  fence: [fence, membar]
  strength: ["", sc, acq_rel, acquire, release]
  reach: {cta: cta, gl: gpu, gpu: gpu, sys: sys}

  barrier: [bar, barrier]
  mode: {up: up, down: down, bfly: bfly, idx: idx}
  vote: {all: all, any: any, uni: uni}
  block_vote: {and: and, or: or}
  reduction: {add: add, min: min, max: max, and: and, or: or, xor: xor}
  reducible: [u32, s32, b32]

  # Conversions, whose modifiers are template arguments.
  cut: {rn: "false", rz: "true"}
  finite: {"": "false", satfinite: "true"}
  relu: {"": "false", relu: "true"}
  fp8_pair: {e4m3x2: e4m3, e5m2x2: e5m2}
  field: {u16: "16, false", s16: "16, true"}
  small_field: {u8: "8, false", s8: "8, true", u4: "4, false", s4: "4, true", u2: "2, false", s2: "2, true"}
  brain: [bf16, bf16x2]
  # A sum or a product of bf16 is a fused one, with a factor of 1 or -1 or an addend of -0.
  brain_sum: {add: "0x3f803f80", sub: "0xbf80bf80"}

  # Matrices. A shape is its rows, columns and depth; each type has those that fill whole registers.
  shape64: {m8n8k4: "8, 8, 4", m16n8k4: "16, 8, 4", m16n8k8: "16, 8, 8", m16n8k16: "16, 8, 16"}
  shape32: {m16n8k4: "16, 8, 4", m16n8k8: "16, 8, 8"}
  shape16: {m16n8k8: "16, 8, 8", m16n8k16: "16, 8, 16"}
  shape8: {m8n8k16: "8, 8, 16", m16n8k16: "16, 8, 16", m16n8k32: "16, 8, 32"}
  shape_fp8: {m16n8k16: "16, 8, 16", m16n8k32: "16, 8, 32"}
  shape4: {m8n8k32: "8, 8, 32", m16n8k32: "16, 8, 32", m16n8k64: "16, 8, 64"}
  shape1: {m8n8k128: "8, 8, 128", m16n8k128: "16, 8, 128", m16n8k256: "16, 8, 256"}
  sparse32: {m16n8k8: "16, 8, 8", m16n8k16: "16, 8, 16"}
  sparse16: {m16n8k16: "16, 8, 16", m16n8k32: "16, 8, 32"}
  sparse8: {m16n8k32: "16, 8, 32", m16n8k64: "16, 8, 64"}
  sparse4: {m16n8k64: "16, 8, 64", m16n8k128: "16, 8, 128"}
  sparse: [sp, "sp::ordered_metadata"]
  layouts: {row_col: "true, true", row_row: "true, false", col_col: "false, true", col_row: "false, false"}
  accumulator: [f16, f32]
  byte: [s8, u8]
  nibble: [s4, u4]
  fp8: [e4m3, e5m2]
  overflow: {"": "", satfinite: ", ptx::mode::satfinite"}
  counted: {and: and_popc, xor: xor_popc}
  tiles: {x1: "1", x2: "2", x4: "4"}
  trans: {"": "", trans: ", true"}
  near: {"": $a, shared: ptx::shared($a), "shared::cta": ptx::shared($a)}

  # Copies and barriers in memory.
  shared: [shared, "shared::cta"]
  cached: [ca, cg]
  policy: ["L2::evict_first", "L2::evict_last", "L2::evict_normal", "L2::evict_unchanged"]
  second_policy: ["", "L2::evict_first", "L2::evict_last", "L2::evict_normal", "L2::evict_unchanged"]
  wide_eviction: ["", "L2::evict_first", "L2::evict_last", "L2::evict_normal"]
  arrival: [arrive, arrive_drop]
  poll: [test_wait, try_wait]
  releases: ["", release, relaxed]
  acquires: ["", acquire, relaxed]
  registers: [inc, dec]

# The first form that fits is used. `ptx::` is short for `xlate::ptx::`.
sections:
  - include: xlate/ptx_integer.h
    forms:
      mov.$register d, a: $a
      mov.pred d, a: $a
      selp.$register d, a, b, c:pred: "$c ? $a : $b"
      slct.$register.s32 d, a, b, c:U: "$c >= 0 ? $a : $b"
      slct.$register.f32 d, a, b, c:U: "$c >= 0 ? $a : $b"
      setp.$test.$whole d:pred, a, b: $test
      setp.$test.$whole d:pred|p, a, b: {d: $test, p: "!($test)"}
      setp.$test.$logic.$whole d:pred, a, b, c:pred: ($test) $logic $c
      set.$test.$truth.$whole d, a:U, b:U: "($test) ? $truth : 0"

      $logic.$bits d, a, b: $a $logic $b
      $logic.pred d, a, b: $a $logic $b
      not.$bits d, a: ~$a
      not.pred d, a: "!$a"
      cnot.$bits d, a: $a == 0
      lop3.b32 d, a, b, c, e: ptx::lop3($a, $b, $c, $e)
      shl.$whole d, a, b:u32: ptx::shl<$T>($a, $b)
      shr.$whole d, a, b:u32: ptx::shr<$T>($a, $b)
      shf.$side.$amount.b32 d, a, b, c: ptx::shf_$side($a, $b, $amount)
      prmt.b32 d, a, b, c: ptx::prmt($a, $b, $c)
      prmt.b32.$permutation d, a, b, c: ptx::prmt_mode($a, $b, $c, $permutation)
      bfe.$long d, a, b:u32, c:u32: ptx::bfe<$T>($a, $b, $c)
      bfi.$longbits d, a, b, c:u32, e:u32: ptx::bfi<$T>($a, $b, $c, $e)
      bmsk.clamp.b32 d, a, b: ptx::bmsk<$T>($a, $b)
      bmsk.wrap.b32 d, a, b: ptx::bmsk<$T>($a & 31, $b & 31)
      szext.$shift_by.$word d, a, b:u32: ptx::szext<$T>($a, $shift_by)
      bfind.$long d:u32, a: ptx::bfind<$T>($a)
      bfind.shiftamt.$long d:u32, a: ptx::bfind_shiftamt<$T>($a)
      popc.b32 d, a: xlate::count_ones($a)
      popc.b64 d:u32, a: xlate::count_ones64($a)
      clz.b32 d, a: xlate::leading_zeros($a)
      clz.b64 d:u32, a: xlate::leading_zeros64($a)
      brev.b32 d, a: xlate::reverse_bits($a)
      brev.b64 d, a: xlate::reverse_bits64($a)

      $sum.$integer d:B, a:B, b:B: $a $sum $b
      $sum.sat.s32 d, a, b: ptx::saturate<int>((long long)$a $sum $b)
      neg.$signed d:B, a:B: 0 - $a
      abs.$signed d:B, a: ptx::distance<$T>($a, 0)
      sad.$integer d:B, a, b, c:B: ptx::distance<$T>($a, $b) + $c
      $extreme.$integer d, a, b: ptx::$extreme<$T>($a, $b)
      $quotient.$integer d, a, b: $a $quotient $b
      mul.$half_of.$integer d:B, a, b: ptx::mul_$half_of<$T>($a, $b)
      mul.wide.$narrow d:W, a, b: ptx::mul_wide<$T>($a, $b)
      mad.$half_of.$integer d:B, a, b, c:B: ptx::mul_$half_of<$T>($a, $b) + $c
      mad.wide.$narrow d:W, a, b, c:W: ptx::mul_wide<$T>($a, $b) + $c
      mul24.lo.$word d:B, a, b: ptx::mul24<$T>($a, $b)
      mul24.hi.$word d:B, a, b: ptx::mul24<$T>($a, $b) >> 16
      mad24.lo.$word d:B, a, b, c:B: ptx::mul24<$T>($a, $b) + $c
      mad24.hi.$word d:B, a, b, c:B: (ptx::mul24<$T>($a, $b) >> 16) + $c
      cvt.$number.$number d, a:U: ($T)$a
      cvt.sat.$number.$number d, a:U: ptx::saturate<$T, $U>($a)

      $carrying.cc.$long d:B, a:B, b:B: ptx::${carrying}_cc<$B>($a, $b, $carry)
      $carried.$long d:B, a:B, b:B: ptx::$carried<$B>($a, $b, $carry)
      mad.$half_of.cc.$long d:B, a, b, c:B: ptx::add_cc<$B>(ptx::mul_$half_of<$T>($a, $b), $c, $carry)
      madc.$half_of.cc.$long d:B, a, b, c:B: ptx::addc_cc<$B>(ptx::mul_$half_of<$T>($a, $b), $c, $carry)
      madc.$half_of.$long d:B, a, b, c:B: ptx::addc<$B>(ptx::mul_$half_of<$T>($a, $b), $c, $carry)

      dp4a.$word.$word d:B, a:B, b:B, c:B: ptx::dot<4, $T, $U>($a, $b, $c)
      dp2a.lo.$word.$word d:B, a:B, b:B, c:B: ptx::dot<2, $T, $U>($a, $b, $c)
      dp2a.hi.$word.$word d:B, a:B, b:B, c:B: ptx::dot<2, $T, $U>($a, $b >> 16, $c)
      $video.$word.$word.$word d, a:U.part, b:V.part: ptx::video(ptx::op::$video, $a, $b)
      $video.$word.$word.$word.sat d, a:U.part, b:V.part: ptx::saturate<$T>(ptx::video(ptx::op::$video, $a, $b))
      $video.$word.$word.$word.add d, a:U.part, b:V.part, c: ptx::video(ptx::op::$video, $a, $b) + $c
      $video.$word.$word.$word.$extreme d, a:U.part, b:V.part, c: ptx::$extreme<long long>(ptx::video(ptx::op::$video, $a, $b), +$c)
      $video.$word.$word.$word.sat.$extreme d, a:U.part, b:V.part, c: ptx::$extreme<long long>(ptx::saturate<$T>(ptx::video(ptx::op::$video, $a, $b)), +$c)
      $shift.u32.u32.u32.$shift_by d, a:U.part, b:V.part: ptx::$shift<$T>($a, $shift_by)
      $shift.u32.u32.u32.$shift_by.add d, a:U.part, b:V.part, c: ptx::$shift<$T>($a, $shift_by) + $c
      $video2.$word.$word.$word d:B, a:B, b:B, c:B: ptx::simd<2, $U, $V>(ptx::op::$video2, $a, $b)
      $video4.$word.$word.$word d:B, a:B, b:B, c:B: ptx::simd<4, $U, $V>(ptx::op::$video4, $a, $b)
      $video2.$word.$word.$word.sat d:B, a:B, b:B, c:B: ptx::simd<2, $U, $V, $T>(ptx::op::$video2, $a, $b)
      $video4.$word.$word.$word.sat d:B, a:B, b:B, c:B: ptx::simd<4, $U, $V, $T>(ptx::op::$video4, $a, $b)
      $video2.$word.$word.$word.add d:B, a:B, b:B, c:B: ptx::simd_sum<2, $U, $V>(ptx::op::$video2, $a, $b, $c)
      $video4.$word.$word.$word.add d:B, a:B, b:B, c:B: ptx::simd_sum<4, $U, $V>(ptx::op::$video4, $a, $b, $c)
      vset2.$word.$word.$relation d:B, a:B, b:B, c:B: ptx::simd<2, $T, $U>(ptx::op::$relation, $a, $b)
      vset4.$word.$word.$relation d:B, a:B, b:B, c:B: ptx::simd<4, $T, $U>(ptx::op::$relation, $a, $b)
      vset2.$word.$word.$relation.add d:B, a:B, b:B, c:B: ptx::simd_sum<2, $T, $U>(ptx::op::$relation, $a, $b, $c)
      vset4.$word.$word.$relation.add d:B, a:B, b:B, c:B: ptx::simd_sum<4, $T, $U>(ptx::op::$relation, $a, $b, $c)
      vset.$word.$word.$relation d:B, a:T.part, b:U.part: ptx::video(ptx::op::$relation, $a, $b)
      vset.$word.$word.$relation.add d:B, a:T.part, b:U.part, c:B: ptx::video(ptx::op::$relation, $a, $b) + $c
      vmad.$word.$word.$word d:B, a:U.part, b:V.part, c:B: ptx::mul_lo<unsigned>($a, $b) + $c

      # With a selector on the destination: `e` and `f` are the position and length of its field.
      $video.$word.$word.$word d:B, a:U.part, b:V.part, c:B, e:B, f:B: ptx::bfi<$B>(ptx::video(ptx::op::$video, $a, $b), $c, $e, $f)
      $video.$word.$word.$word.sat d:B, a:U.part, b:V.part, c:B, e:B, f:B: ptx::bfi<$B>(ptx::saturate_field<$T>(ptx::video(ptx::op::$video, $a, $b), $f), $c, $e, $f)
      $shift.u32.u32.u32.$shift_by d, a:U.part, b:V.part, c, e, f: ptx::bfi<$B>(ptx::$shift<$T>($a, $shift_by), $c, $e, $f)
      vset.$word.$word.$relation d:B, a:T.part, b:U.part, c:B, e:B, f:B: ptx::bfi<$B>(ptx::video(ptx::op::$relation, $a, $b), $c, $e, $f)
      # With selectors: `e` and `f` pick the bytes of the two sources, and `g` has the bits to change.
      $video2.$word.$word.$word d:B, a:B, b:B, c:B, e:B, f:B, g:B: ptx::merge(ptx::simd<2, $U, $V>(ptx::op::$video2, ptx::prmt($a, $b, $e), ptx::prmt($a, $b, $f)), $c, $g)
      $video2.$word.$word.$word.sat d:B, a:B, b:B, c:B, e:B, f:B, g:B: ptx::merge(ptx::simd<2, $U, $V, $T>(ptx::op::$video2, ptx::prmt($a, $b, $e), ptx::prmt($a, $b, $f)), $c, $g)
      $video2.$word.$word.$word.add d:B, a:B, b:B, c:B, e:B, f:B, g:B: ptx::simd_sum<2, $U, $V>(ptx::op::$video2, ptx::prmt($a, $b, $e), ptx::prmt($a, $b, $f), $c, $g)
      vset2.$word.$word.$relation d:B, a:B, b:B, c:B, e:B, f:B, g:B: ptx::merge(ptx::simd<2, $T, $U>(ptx::op::$relation, ptx::prmt($a, $b, $e), ptx::prmt($a, $b, $f)), $c, $g)
      vset2.$word.$word.$relation.add d:B, a:B, b:B, c:B, e:B, f:B, g:B: ptx::simd_sum<2, $T, $U>(ptx::op::$relation, ptx::prmt($a, $b, $e), ptx::prmt($a, $b, $f), $c, $g)
      $video4.$word.$word.$word d:B, a:B, b:B, c:B, e:B, f:B, g:B: ptx::merge(ptx::simd<4, $U, $V>(ptx::op::$video4, ptx::prmt($a, $b, $e), ptx::prmt($a, $b, $f)), $c, $g)
      $video4.$word.$word.$word.sat d:B, a:B, b:B, c:B, e:B, f:B, g:B: ptx::merge(ptx::simd<4, $U, $V, $T>(ptx::op::$video4, ptx::prmt($a, $b, $e), ptx::prmt($a, $b, $f)), $c, $g)
      $video4.$word.$word.$word.add d:B, a:B, b:B, c:B, e:B, f:B, g:B: ptx::simd_sum<4, $U, $V>(ptx::op::$video4, ptx::prmt($a, $b, $e), ptx::prmt($a, $b, $f), $c, $g)
      vset4.$word.$word.$relation d:B, a:B, b:B, c:B, e:B, f:B, g:B: ptx::merge(ptx::simd<4, $T, $U>(ptx::op::$relation, ptx::prmt($a, $b, $e), ptx::prmt($a, $b, $f)), $c, $g)
      vset4.$word.$word.$relation.add d:B, a:B, b:B, c:B, e:B, f:B, g:B: ptx::simd_sum<4, $T, $U>(ptx::op::$relation, ptx::prmt($a, $b, $e), ptx::prmt($a, $b, $f), $c, $g)

  - include: xlate/ptx_float.h
    forms:
      setp.$real_test.ftz?.$real d:pred, a, b: $real_test
      setp.$real_test.ftz?.$real d:pred|p, a, b: {d: $real_test, p: "!($real_test)"}
      setp.$real_test.$logic.ftz?.$real d:pred, a, b, c:pred: ($real_test) $logic $c
      set.$real_test.ftz?.$truth.$real d, a:U, b:U: "($real_test) ? $truth : 0"
      $arithmetic.ftz?.sat?.$real d, a, b: $a $arithmetic $b
      $fused.rn.ftz?.sat?.$precision d, a, b, c: ::fma$precision($a, $b, $c)
      neg.ftz?.$real d, a: -$a
      abs.ftz?.$precision d, a: ::fabs$precision($a)
      $real_extreme.ftz?.$precision d, a, b: ::$real_extreme$precision($a, $b)
      copysign.$precision d, a, b: ::copysign$precision($b, $a)

      $approximation.approx.ftz.f32 d, a: ptx::${approximation}_ftz($a)
      $function.approx.ftz?.f32 d, a: ::$function($a)
      rcp.approx.f32 d, a: 1.0f / $a
      rcp.approx.ftz.f64 d, a: 1.0 / $a
      div.full.ftz?.f32 d, a, b: $a / $b

      cvt.$to_whole.ftz?.sat?.$number.$precision d, a:U: ptx::to_integer<$T>(::$to_whole$precision($a))
      cvt.$to_whole.ftz?.sat?.f32.f32 d, a: ::${to_whole}f($a)
      cvt.$to_whole.f64.f64 d, a: ::$to_whole($a)
      cvt.ftz?.sat?.f32.f32 d, a: $a
      cvt.ftz?.f64.f32 d, a:U: (double)$a
      cvt.rn.ftz?.sat?.f32.f64 d, a:U: (float)$a
      cvt.$directed.ftz?.sat?.f32.f64 d, a:U: ptx::to_real<$T, $U>($a, ptx::toward::$directed)
      cvt.rn.$real.$number d, a:U: ($T)$a
      cvt.$directed.$real.$number d, a:U: ptx::to_real<$T, $U>($a, ptx::toward::$directed)
      cvt.f32.$short_real d, a:U: ptx::from_$short_real($a)
      cvt.rn.$short_real.f32 d, a:U: ptx::to_$short_real($a)
      cvt.rn.$short_pair.f32 d, a:U, b:U: ptx::pack<$T>(ptx::to_$short_pair($b), ptx::to_$short_pair($a))
      cvt.rn.f16.$narrow d, a:U: ptx::to_f16((float)$a)
      cvt.$to_whole.sat?.$narrow.f16 d, a:U: ptx::to_integer<$T>(::${to_whole}f(ptx::from_f16($a)))
      cvt.rna.tf32.f32 d, a:U: ptx::to_tf32($a)
      $half_binary.rn?.$half d, a, b: ptx::${half_binary}_$half($a, $b)
      $half_unary.approx?.$half d, a: ptx::${half_unary}_$half($a)
      fma.rn.$half d, a, b, c: ptx::fma_$half($a, $b, $c)

  - include: xlate/ptx_narrow.h
    forms:
      cvt.$cut.$finite.$relu.$short_real.f32 d, a:U: ptx::narrow<ptx::narrow_$short_real, $cut, $finite, $relu>($a)
      cvt.$cut.$finite.$relu.$short_pair.f32 d, a:U, b:U: ptx::narrow<ptx::narrow_$short_pair, $cut, $finite, $relu>($a, $b)
      cvt.$cut.$finite.$relu.tf32.f32 d, a:U: ptx::narrow<ptx::narrow_tf32, $cut, $finite, $relu>($a) << 13
      cvt.rn.satfinite.$relu.$fp8_pair.f32 d, a:U, b:U: ptx::narrow<ptx::narrow_$fp8_pair, false, true, $relu>($a, $b)
      cvt.rn.satfinite.$relu.$fp8_pair.f16x2 d, a:U: ptx::narrow<ptx::narrow_$fp8_pair, false, true, $relu>(ptx::from_f16($a >> 16), ptx::from_f16($a & 0xffff))
      cvt.rn.$relu.f16x2.$fp8_pair d, a:U: ptx::narrow<ptx::narrow_f16, false, false, $relu>(ptx::from_$fp8_pair($a >> 8), ptx::from_$fp8_pair($a & 0xff))
      cvt.rn?.bf16.f16 d, a: ptx::to_bf16(ptx::from_f16($a))
      cvt.rn?.f16.bf16 d, a: ptx::to_f16(ptx::from_bf16($a))
      cvt.pack.sat.$field.s32 d:u32, a:U, b:U: ptx::pack_saturated<$field>($a, $b)
      cvt.pack.sat.$small_field.s32.b32 d:V, a:U, b:U, c:V: ptx::pack_saturated<$small_field>($a, $b, +$c)
      fma.rn.$brain d, a, b, c: ptx::fma_$brain($a, $b, $c)
      mul.rn?.$brain d, a, b: ptx::fma_$brain($a, $b, ($T)0x80008000)
      $brain_sum.rn?.$brain d, a, b: ptx::fma_$brain($b, ($T)$brain_sum, $a)

  - include: xlate/rounding.h
    forms:
      $rounded.$rounding.ftz?.sat?.f32 d, a, b: xlate::f${rounded}_$rounding($a, $b)
      $rounded.$rounding.f64 d, a, b: xlate::d${rounded}_$rounding($a, $b)
      $rounded_unary.$rounding.ftz?.f32 d, a: xlate::f${rounded_unary}_$rounding($a)
      $rounded_unary.$rounding.f64 d, a: xlate::d${rounded_unary}_$rounding($a)
      $fused.$rounding.ftz?.sat?.$precision d, a, b, c: xlate::fma${precision}_$rounding($a, $b, $c)

  - include: xlate/ptx_memory.h
    forms:
      $load.weak?.$space.$hint.nc?.$eviction.$wide_eviction.$fetch.$vector.$stored d, [a]: ptx::ld<$T>($space)
      ld.global.cg.nc.$fetch.$vector.$stored d, [a]: ptx::ld<$T>($a)
      ld.weak?.$space.$bypass.$fetch.$vector.$stored d, [a]: ptx::ld<$T, ptx::order::relaxed, ptx::scope::$bypass>($space)
      ld.volatile.$space.$fetch.$vector.$stored d, [a]: ptx::ld_volatile<$T>($space)
      ld.$order.$scope.$space.$eviction.$fetch.$vector.$stored d, [a]: ptx::ld<$T, ptx::order::$order, ptx::scope::$scope>($space)
      st.weak?.$space.$hint.$eviction.$wide_eviction.$vector.$stored [a], b: ptx::st<$T>($space, $b)
      st.weak?.$space.$bypass.$vector.$stored [a], b: ptx::st<$T, ptx::order::relaxed, ptx::scope::$bypass>($space, $b)
      st.volatile.$space.$vector.$stored [a], b: ptx::st_volatile<$T>($space, $b)
      st.$order.$scope.$space.$eviction.$vector.$stored [a], b: ptx::st<$T, ptx::order::$order, ptx::scope::$scope>($space, $b)
      $prefetch.global?.$level [a]: ptx::prefetch($a)
      applypriority.global?.L2::evict_normal [a], 128: ptx::prefetch($a)
      discard.global?.L2 [a], 128: ptx::prefetch($a)
      createpolicy.fractional.$policy.$second_policy.b64 d: 0ull
      createpolicy.fractional.$policy.$second_policy.b64 d, a: 0ull
      createpolicy.range.global?.$policy.$second_policy.b64 d, [a], b, c: 0ull
      createpolicy.cvt.L2.b64 d, a: 0ull

      atom.$order.$scope.$space.cas.$longbits d, [a], b, c: ptx::atom_cas<$T, ptx::order::$order, ptx::scope::$scope>($space, $b, $c)
      atom.$order.$scope.$space.add.$addable d, [a], b: &add ptx::atom_add<$T, ptx::order::$order, ptx::scope::$scope>($space, $b)
      atom.$order.$scope.$space.$bitwise.$longbits d, [a], b: &bitwise ptx::atom_$bitwise<$T, ptx::order::$order, ptx::scope::$scope>($space, $b)
      atom.$order.$scope.$space.$ordered.$long d, [a], b: &ordered ptx::atom_$ordered<$T, ptx::order::$order, ptx::scope::$scope>($space, $b)
      atom.$order.$scope.$space.$counting.u32 d, [a], b: &counting ptx::atom_$counting<$T, ptx::order::$order, ptx::scope::$scope>($space, $b)
      red.$order.$scope.$space.add.$addable [a], b: *add
      red.$order.$scope.$space.$bitwise.$longbits [a], b: *bitwise
      red.$order.$scope.$space.$ordered.$long [a], b: *ordered
      red.$order.$scope.$space.$counting.u32 [a], b: *counting
      $fence.$strength.$reach: ptx::fence<ptx::scope::$reach>()

  - include: xlate/ptx_target.h
    forms:
      $built_in.approx.ftz?.f32 d, a: ptx::${built_in}_approx($a)
      rsqrt.approx.ftz?.f64 d, a: ptx::rsqrt_approx($a)
      div.approx.ftz?.f32 d, a, b: ptx::div_approx($a, $b)
      cvta.to?.global.u64 d, a: $a
      cvta.to.shared.u64 d, a: xlate::cvta_generic_to_shared((const void *)$a)
      cvta.shared.u64 d, a: ($T)xlate::cvta_shared_to_generic($a)
      trap: ptx::trap()
      brkpt: ptx::brkpt()
      nanosleep.u32 a: ptx::nanosleep($a)
      $barrier.cta?.sync.aligned? 0: ptx::bar_sync()
      $barrier.cta?.red.popc.aligned?.u32 d, 0, a:pred: ptx::bar_red_popc($a)
      $barrier.cta?.red.$block_vote.aligned?.pred d, 0, a: ptx::bar_red_$block_vote($a)
      griddepcontrol.wait: ptx::wait_for_earlier_grids()
      griddepcontrol.launch_dependents: ptx::let_later_grids_start()
      setmaxnreg.$registers.sync.aligned.u32 a: (void)$a

  - include: xlate/ptx_barriers.h
    forms:
      $barrier.cta?.sync.aligned? a:u32, b:u32: ptx::bar_sync($a, $b)
      $barrier.cta?.arrive.aligned? a:u32, b:u32: ptx::bar_arrive($a, $b)
      $barrier.cta?.red.popc.aligned?.u32 d, a, b, c:pred: ptx::bar_red_popc($a, $b, $c)
      $barrier.cta?.red.$block_vote.aligned?.pred d, a:u32, b:u32, c: ptx::bar_red_$block_vote($a, $b, $c)

  - include: xlate/ptx_mbarrier.h
    forms:
      mbarrier.init.$near.b64 [a], b:u32: ptx::mbarrier_init($near, $b)
      mbarrier.inval.$near.b64 [a]: ptx::mbarrier_inval($near)
      mbarrier.$arrival.$releases.cta?.$near.b64 d, [a]: ptx::mbarrier_$arrival($near)
      mbarrier.$arrival.$releases.cta?.$near.b64 d, [a], b:u32: ptx::mbarrier_$arrival($near, $b)
      mbarrier.arrive.noComplete.$releases.cta?.$near.b64 d, [a], b:u32: ptx::mbarrier_arrive_no_complete($near, $b)
      mbarrier.arrive_drop.noComplete.$releases.cta?.$near.b64 d, [a], b:u32: ptx::mbarrier_arrive_drop($near, $b)
      mbarrier.$poll.$acquires.cta?.$near.b64 d:pred, [a], b: ptx::mbarrier_test($near, $b)
      mbarrier.$poll.parity.$acquires.cta?.$near.b64 d:pred, [a], b:u32: ptx::mbarrier_test_parity($near, $b)
      mbarrier.try_wait.$acquires.cta?.$near.b64 d:pred, [a], b, c:u32: ptx::mbarrier_try($near, $b, $c)
      mbarrier.try_wait.parity.$acquires.cta?.$near.b64 d:pred, [a], b:u32, c:u32: ptx::mbarrier_try_parity($near, $b, $c)
      mbarrier.pending_count.b64 d:u32, a: ptx::mbarrier_pending_count($a)
      cp.async.mbarrier.arrive.$near.b64 [a]: ptx::cp_async_hold($near)
      cp.async.mbarrier.arrive.noinc.$near.b64 [a]: ptx::cp_async_arrive($near)
      fence.mbarrier_init.release.cluster: ptx::fence<ptx::scope::cta>()

  - include: xlate/ptx_copy.h
    forms:
      cp.async.$cached.$shared.global.$fetch [a], [b], c:s32: ptx::cp_async<$c>(ptx::shared($a), $b)
      cp.async.$cached.$shared.global.$fetch [a], [b], c:s32, e:u32: ptx::cp_async<$c>(ptx::shared($a), $b, $e)
      cp.async.commit_group: ptx::cp_async_commit()
      cp.async.wait_group a:s32: ptx::cp_async_wait<$a>()
      cp.async.wait_all: ptx::cp_async_wait_all()

  - include: xlate/ptx_tiles.h
    assumes_32_lanes: true
    forms:
      ldmatrix.sync.aligned.m8n8.$tiles.$trans.$near.b16 d:T.list, [a]: ptx::ldmatrix<$tiles$trans>($near)
      stmatrix.sync.aligned.m8n8.$tiles.$trans.$near.b16 [a], b:T.list: ptx::stmatrix<$tiles$trans>($near, $b)
      movmatrix.sync.aligned.m8n8.trans.b16 d:b32, a:b32: ptx::movmatrix($a)

  - include: xlate/ptx_mma.h
    assumes_32_lanes: true
    forms:
      mma.sync.aligned.$shape16.row_col.$accumulator.f16.f16.$accumulator d:T.list, a:U.list, b:V.list, c:X.list: ptx::mma<$shape16, $types>($a, $b, $c)
      mma.sync.aligned.$shape16.row_col.f32.bf16.bf16.f32 d:T.list, a:U.list, b:V.list, c:X.list: ptx::mma<$shape16, $types>($a, $b, $c)
      mma.sync.aligned.$shape32.row_col.f32.tf32.tf32.f32 d:T.list, a:U.list, b:V.list, c:X.list: ptx::mma<$shape32, $types>($a, $b, $c)
      mma.sync.aligned.$shape64.row_col.rn?.f64.f64.f64.f64 d:T.list, a:U.list, b:V.list, c:X.list: ptx::mma<$shape64, $types>($a, $b, $c)
      mma.sync.aligned.$shape_fp8.row_col.$accumulator.$fp8.$fp8.$accumulator d:T.list, a:U.list, b:V.list, c:X.list: ptx::mma<$shape_fp8, $types>($a, $b, $c)
      mma.sync.aligned.$shape8.row_col.$overflow.s32.$byte.$byte.s32 d:T.list, a:U.list, b:V.list, c:X.list: ptx::mma<$shape8, $types$overflow>($a, $b, $c)
      mma.sync.aligned.$shape4.row_col.$overflow.s32.$nibble.$nibble.s32 d:T.list, a:U.list, b:V.list, c:X.list: ptx::mma<$shape4, $types$overflow>($a, $b, $c)
      mma.sync.aligned.$shape1.row_col.s32.b1.b1.s32.$counted.popc d:T.list, a:U.list, b:V.list, c:X.list: ptx::mma<$shape1, $types, ptx::mode::$counted>($a, $b, $c)
      mma.sync.aligned.m8n8k4.$layouts.f32.f16.f16.$accumulator d:T.list, a:U.list, b:V.list, c:X.list: ptx::mma_in_quads<$layouts, $types>($a, $b, $c)
      mma.sync.aligned.m8n8k4.$layouts.f16.f16.f16.f16 d:T.list, a:U.list, b:V.list, c:X.list: ptx::mma_in_quads<$layouts, $types>($a, $b, $c)
      mma.$sparse.sync.aligned.$sparse16.row_col.$accumulator.f16.f16.$accumulator d:T.list, a:U.list, b:V.list, c:X.list, e:b32, f:s32: ptx::mma_sp<$f, $sparse16, $types>($a, $b, $c, $e)
      mma.$sparse.sync.aligned.$sparse16.row_col.f32.bf16.bf16.f32 d:T.list, a:U.list, b:V.list, c:X.list, e:b32, f:s32: ptx::mma_sp<$f, $sparse16, $types>($a, $b, $c, $e)
      mma.$sparse.sync.aligned.$sparse32.row_col.f32.tf32.tf32.f32 d:T.list, a:U.list, b:V.list, c:X.list, e:b32, f:s32: ptx::mma_sp<$f, $sparse32, $types>($a, $b, $c, $e)
      mma.$sparse.sync.aligned.m16n8k64.row_col.f32.$fp8.$fp8.f32 d:T.list, a:U.list, b:V.list, c:X.list, e:b32, f:s32: ptx::mma_sp<$f, 16, 8, 64, $types>($a, $b, $c, $e)
      mma.$sparse.sync.aligned.$sparse8.row_col.$overflow.s32.$byte.$byte.s32 d:T.list, a:U.list, b:V.list, c:X.list, e:b32, f:s32: ptx::mma_sp<$f, $sparse8, $types$overflow>($a, $b, $c, $e)
      mma.$sparse.sync.aligned.$sparse4.row_col.$overflow.s32.$nibble.$nibble.s32 d:T.list, a:U.list, b:V.list, c:X.list, e:b32, f:s32: ptx::mma_sp<$f, $sparse4, $types$overflow>($a, $b, $c, $e)

  - include: xlate/lane_sets.h
    forms:
      bar.warp.sync a:u32: xlate::syncwarp($a)

  - include: xlate/lane_sets.h
    assumes_32_lanes: true
    forms:
      elect.sync d:u32|p, a:u32: {d: xlate::first_set_bit($a) - 1u, p: xlate::first_set_bit($a) - 1u == xlate::lane_id()}
      activemask.b32 d: xlate::activemask()
      vote.sync.ballot.b32 d, a:pred, b: xlate::ballot_sync($b, $a)
      vote.sync.$vote.pred d, a, b:u32: xlate::${vote}_sync($b, $a)
      vote.ballot.b32 d, a:pred: xlate::ballot_sync(xlate::activemask(), $a)
      vote.$vote.pred d, a: xlate::${vote}_sync(xlate::activemask(), $a)
      match.any.sync.$longbits d:u32, a, b:u32: xlate::match_any_sync<$T>($b, $a)
      redux.sync.$reduction.$reducible d, a, b:u32: xlate::reduce_${reduction}_sync($b, +$a)

  - include: xlate/ptx_threads.h
    assumes_32_lanes: true
    forms:
      shfl.sync.$mode.b32 d, a, b, c, e: &shuffle ptx::shfl(ptx::shfl_mode::$mode, $a, $b, $c, $e)
      shfl.$mode.b32 d, a, b, c: &old ptx::shfl(ptx::shfl_mode::$mode, $a, $b, $c, xlate::activemask())
      shfl.sync.$mode.b32 d|p, a, b, c, e:
        d: *shuffle
        p: &in_range ptx::shfl_source(ptx::shfl_mode::$mode, $b, $c) >= 0
      shfl.$mode.b32 d|p, a, b, c: {d: *old, p: *in_range}

# What has no form, and is reported once for each kernel. The first pattern that is found counts.
constructs:
  wgmma\.: wgmma
  tcgen05\.: tcgen05
  async\.bulk|tensormap|st\.bulk|mbarrier\S*_tx|(fence|membar)\.proxy: the tensor memory accelerator
  cluster|mapa\.|getctarank\.|(st|red)\.async: thread block clusters

# `native` replaces `to` under --warp native.
registers:
  laneid: {to: xlate::lane_id(), native: __lane_id(), include: xlate/lane_sets.h}
  warpid:
    to: xlate::warp_id()
    include: xlate/lane_sets.h
    assumes_32_lanes: true
    note: >-
      It becomes the warp's number in its block. On NVIDIA it is the warp's slot in the
      multiprocessor, which also tells the warps of different blocks apart.
  lanemask_eq: {to: xlate::lanemask_eq(), include: xlate/lane_sets.h, assumes_32_lanes: true}
  lanemask_lt: {to: xlate::lanemask_lt(), include: xlate/lane_sets.h, assumes_32_lanes: true}
  lanemask_le: {to: xlate::lanemask_le(), include: xlate/lane_sets.h, assumes_32_lanes: true}
  lanemask_gt: {to: xlate::lanemask_gt(), include: xlate/lane_sets.h, assumes_32_lanes: true}
  lanemask_ge: {to: xlate::lanemask_ge(), include: xlate/lane_sets.h, assumes_32_lanes: true}
  WARP_SZ: {to: xlate::warp_size, native: (unsigned)warpSize, include: xlate/lane_sets.h}
  tid.x: {to: ptx::tid().x, include: xlate/ptx_target.h}
  tid.y: {to: ptx::tid().y, include: xlate/ptx_target.h}
  tid.z: {to: ptx::tid().z, include: xlate/ptx_target.h}
  ntid.x: {to: ptx::ntid().x, include: xlate/ptx_target.h}
  ntid.y: {to: ptx::ntid().y, include: xlate/ptx_target.h}
  ntid.z: {to: ptx::ntid().z, include: xlate/ptx_target.h}
  ctaid.x: {to: ptx::ctaid().x, include: xlate/ptx_target.h}
  ctaid.y: {to: ptx::ctaid().y, include: xlate/ptx_target.h}
  ctaid.z: {to: ptx::ctaid().z, include: xlate/ptx_target.h}
  nctaid.x: {to: ptx::nctaid().x, include: xlate/ptx_target.h}
  nctaid.y: {to: ptx::nctaid().y, include: xlate/ptx_target.h}
  nctaid.z: {to: ptx::nctaid().z, include: xlate/ptx_target.h}
  # Not PTX's own: it stands in for the count of a barrier that is given none.
  block_threads: {to: ptx::whole_block(), include: xlate/ptx_barriers.h}
  clock: {to: (unsigned)clock64()}
  clock_hi: {to: (unsigned)(clock64() >> 32)}
  clock64: {to: clock64(), type: s64}
  globaltimer: &timer
    to: ptx::globaltimer()
    type: u64
    include: xlate/ptx_target.h
    note: >-
      It is worked out from a counter that is taken to tick at 100 MHz;
      hipDeviceAttributeWallClockRate gives a GPU's real rate.
  globaltimer_lo: {<<: *timer, type: u32, to: (unsigned)ptx::globaltimer()}
  globaltimer_hi: {<<: *timer, type: u32, to: (unsigned)(ptx::globaltimer() >> 32)}
  smid:
    to: ptx::smid()
    include: xlate/ptx_target.h
    warning: >-
      AMD's compute units are numbered with gaps, so the value can exceed multiProcessorCount.
      Check any array that it indexes.
