// One 16-bit floating-point type, its pair, and their functions. fp16.h and bf16.h each include
// this, having defined:
//
//   XLATE_ONE, XLATE_TWO  the names of the type and of its pair
//   XLATE_FORMAT          its format, from narrow_float.h
//   XLATE_WORD            the word for it in functions' names

#define XLATE_NAMED(before, after) XLATE_JOIN(before, XLATE_WORD, after)
#define XLATE_ONE_RAW XLATE_JOIN(XLATE_ONE, _, raw)
#define XLATE_TWO_RAW XLATE_JOIN(XLATE_TWO, _, raw)

struct XLATE_ONE_RAW {
  unsigned short x;
};
struct alignas(4) XLATE_TWO_RAW {
  unsigned short x, y;
};

struct XLATE_ONE {
  XLATE_ONE() = default;
  constexpr XLATE_ONE(XLATE_ONE_RAW raw) : bits_(raw.x) {}
  template <class Number, class = std::enable_if_t<std::is_arithmetic<Number>::value>>
  XLATE_ONE(Number number) : bits_(xlate_executor::narrow<XLATE_FORMAT>(number)) {}
  template <class Other, class = decltype(&Other::operator float), class = void>
  explicit XLATE_ONE(const Other &other) : XLATE_ONE(float(other)) {}
  // The only conversion to a number, so that mixed arithmetic is done in float.
  operator float() const { return XLATE_FORMAT::widen(bits_); }
  template <class Raw, class = std::enable_if_t<std::is_same<Raw, XLATE_ONE_RAW>::value>>
  operator Raw() const {
    return {bits_};
  }

private:
  unsigned short bits_;
};

struct alignas(4) XLATE_TWO {
  XLATE_ONE x, y;

  XLATE_TWO() = default;
  constexpr XLATE_TWO(XLATE_ONE x, XLATE_ONE y) : x(x), y(y) {}
  constexpr XLATE_TWO(XLATE_TWO_RAW raw) : x(XLATE_ONE_RAW{raw.x}), y(XLATE_ONE_RAW{raw.y}) {}
  operator XLATE_TWO_RAW() const { return xlate_executor::bitCast<XLATE_TWO_RAW>(*this); }
};

// Conversions

XLATE_BUILTIN float XLATE_NAMED(__, 2float)(XLATE_ONE a) { return a; }
XLATE_BUILTIN XLATE_ONE XLATE_NAMED(__float2, )(float a) { return a; }
XLATE_BUILTIN XLATE_ONE XLATE_NAMED(__double2, )(double a) { return a; }
XLATE_BUILTIN float2 XLATE_NAMED(__, 22float2)(XLATE_TWO a) { return {float(a.x), float(a.y)}; }
XLATE_BUILTIN XLATE_TWO XLATE_NAMED(__float22, 2_rn)(float2 a) { return {a.x, a.y}; }
XLATE_BUILTIN XLATE_TWO XLATE_NAMED(__floats2, 2_rn)(float x, float y) { return {x, y}; }
XLATE_BUILTIN XLATE_TWO XLATE_NAMED(__float2, 2_rn)(float a) { return {a, a}; }
XLATE_BUILTIN XLATE_TWO XLATE_NAMED(make_, 2)(XLATE_ONE x, XLATE_ONE y) { return {x, y}; }
XLATE_BUILTIN XLATE_TWO XLATE_NAMED(__halves2, 2)(XLATE_ONE x, XLATE_ONE y) { return {x, y}; }
XLATE_BUILTIN XLATE_TWO XLATE_JOIN(XLATE_NAMED(__, 2), XLATE_WORD, 2)(XLATE_ONE a) {
  return {a, a};
}
XLATE_BUILTIN XLATE_TWO __lowhigh2highlow(XLATE_TWO a) { return {a.y, a.x}; }

#define XLATE_ELEMENT(which, member)                                                               \
  XLATE_BUILTIN float __##which##2float(XLATE_TWO a) { return a.member; }                          \
  XLATE_BUILTIN XLATE_ONE XLATE_NAMED(__##which##2, )(XLATE_TWO a) { return a.member; }            \
  XLATE_BUILTIN XLATE_TWO XLATE_NAMED(__##which##2, 2)(XLATE_TWO a) {                              \
    return {a.member, a.member};                                                                   \
  }                                                                                                \
  XLATE_BUILTIN XLATE_TWO XLATE_NAMED(__##which##s2, 2)(XLATE_TWO a, XLATE_TWO b) {                \
    return {a.member, b.member};                                                                   \
  }
XLATE_ELEMENT(low, x)
XLATE_ELEMENT(high, y)

#define XLATE_BITS(name, Integer)                                                                  \
  XLATE_BUILTIN Integer XLATE_NAMED(__, _as_##name)(XLATE_ONE a) {                                 \
    return xlate_executor::bitCast<Integer>(a);                                                    \
  }                                                                                                \
  XLATE_BUILTIN XLATE_ONE XLATE_NAMED(__##name##_as_, )(Integer a) {                               \
    return xlate_executor::bitCast<XLATE_ONE>(a);                                                  \
  }
XLATE_BITS(short, short)
XLATE_BITS(ushort, unsigned short)

#define XLATE_FROM(name, Number, suffix, mode)                                                     \
  template <int Mode = mode> XLATE_ONE XLATE_NAMED(__##name##2, suffix)(Number a) {                \
    return XLATE_ONE_RAW{xlate_executor::narrow<XLATE_FORMAT, Mode>(a)};                           \
  }
#define XLATE_INTEGER(name, Integer, suffix, mode, round)                                          \
  XLATE_FROM(name, Integer, suffix, mode)                                                          \
  XLATE_BUILTIN Integer XLATE_NAMED(__, 2##name##suffix)(XLATE_ONE a) { return round(a); }
#define XLATE_MODE(suffix, mode, round)                                                            \
  XLATE_FROM(float, float, suffix, mode)                                                           \
  XLATE_INTEGER(short, short, suffix, mode, round)                                                 \
  XLATE_INTEGER(ushort, unsigned short, suffix, mode, round)                                       \
  XLATE_INTEGER(int, int, suffix, mode, round)                                                     \
  XLATE_INTEGER(uint, unsigned, suffix, mode, round)                                               \
  XLATE_INTEGER(ll, long long, suffix, mode, round)                                                \
  XLATE_INTEGER(ull, unsigned long long, suffix, mode, round)
XLATE_MODE(_rn, FE_TONEAREST, rintf)
XLATE_MODE(_rz, FE_TOWARDZERO, truncf)
XLATE_MODE(_ru, FE_UPWARD, ceilf)
XLATE_MODE(_rd, FE_DOWNWARD, floorf)

// Arithmetic. A float has over twice the bits, so to compute in it and then round is exact.

#define XLATE_UNARY(name, pairName, result)                                                        \
  XLATE_BUILTIN XLATE_ONE name(XLATE_ONE operand) {                                                \
    const float a = operand;                                                                       \
    return result;                                                                                 \
  }                                                                                                \
  XLATE_BUILTIN XLATE_TWO pairName(XLATE_TWO a) { return {name(a.x), name(a.y)}; }
#define XLATE_FUNCTION(name) XLATE_UNARY(h##name, h2##name, name##f(a))
XLATE_UNARY(__hneg, __hneg2, -a)
XLATE_UNARY(__habs, __habs2, fabsf(a))
XLATE_UNARY(hrcp, h2rcp, 1 / a)
XLATE_UNARY(hrsqrt, h2rsqrt, 1 / sqrtf(a))
XLATE_FUNCTION(ceil)
XLATE_FUNCTION(floor)
XLATE_FUNCTION(trunc)
XLATE_FUNCTION(rint)
XLATE_FUNCTION(sqrt)
XLATE_FUNCTION(sin)
XLATE_FUNCTION(cos)
XLATE_FUNCTION(exp)
XLATE_FUNCTION(exp2)
XLATE_FUNCTION(exp10)
XLATE_FUNCTION(log)
XLATE_FUNCTION(log2)
XLATE_FUNCTION(log10)
XLATE_FUNCTION(tanh)
XLATE_UNARY(htanh_approx, h2tanh_approx, tanhf(a))

#define XLATE_BINARY(name, pairName, result)                                                       \
  XLATE_BUILTIN XLATE_ONE name(XLATE_ONE left, XLATE_ONE right) {                                  \
    const float a = left, b = right;                                                               \
    return result;                                                                                 \
  }                                                                                                \
  XLATE_BUILTIN XLATE_TWO pairName(XLATE_TWO a, XLATE_TWO b) {                                     \
    return {name(a.x, b.x), name(a.y, b.y)};                                                       \
  }
// As a template, an operator takes no part in mixed arithmetic, and gives way to a program's own.
#define XLATE_EXACTLY(Type)                                                                        \
  template <class Same, std::enable_if_t<std::is_same<Same, Type>::value, int> = 0>
#define XLATE_OPERATOR(name, pairName, op)                                                         \
  XLATE_BINARY(name, pairName, a op b)                                                             \
  XLATE_BINARY(name##_rn, pairName##_rn, a op b)                                                   \
  XLATE_BINARY(name##_sat, pairName##_sat, xlate_executor::withinUnit(a op b))                     \
  XLATE_EXACTLY(XLATE_ONE) Same operator op(const Same &a, const Same &b) { return name(a, b); }   \
  XLATE_BUILTIN XLATE_TWO operator op(XLATE_TWO a, XLATE_TWO b) { return pairName(a, b); }         \
  XLATE_BUILTIN XLATE_ONE &operator op## = (XLATE_ONE & a, XLATE_ONE b) { return a = name(a, b); } \
  XLATE_BUILTIN XLATE_TWO &operator op## = (XLATE_TWO & a, XLATE_TWO b) {                          \
    return a = pairName(a, b);                                                                     \
  }
XLATE_OPERATOR(__hadd, __hadd2, +)
XLATE_OPERATOR(__hsub, __hsub2, -)
XLATE_OPERATOR(__hmul, __hmul2, *)
XLATE_OPERATOR(__hdiv, __h2div, /)
XLATE_BINARY(__hmax, __hmax2, xlate_executor::greaterOf(a, b))
XLATE_BINARY(__hmin, __hmin2, xlate_executor::lesserOf(a, b))
XLATE_BINARY(__hmax_nan, __hmax2_nan, a != a || b != b ? NAN : xlate_executor::greaterOf(a, b))
XLATE_BINARY(__hmin_nan, __hmin2_nan, a != a || b != b ? NAN : xlate_executor::lesserOf(a, b))

XLATE_BUILTIN XLATE_ONE operator+(XLATE_ONE a) { return a; }
XLATE_BUILTIN XLATE_ONE operator-(XLATE_ONE a) { return __hneg(a); }
XLATE_BUILTIN XLATE_TWO operator-(XLATE_TWO a) { return __hneg2(a); }
XLATE_BUILTIN XLATE_ONE &operator++(XLATE_ONE &a) { return a += 1; }
XLATE_BUILTIN XLATE_ONE &operator--(XLATE_ONE &a) { return a -= 1; }
XLATE_BUILTIN XLATE_ONE operator++(XLATE_ONE &a, int) { return std::exchange(a, a + XLATE_ONE(1)); }
XLATE_BUILTIN XLATE_ONE operator--(XLATE_ONE &a, int) { return std::exchange(a, a - XLATE_ONE(1)); }

#define XLATE_FUSED(suffix, result)                                                                \
  XLATE_BUILTIN XLATE_ONE __hfma##suffix(XLATE_ONE a, XLATE_ONE b, XLATE_ONE c) {                  \
    const XLATE_ONE sum = double(float(a)) * float(b) + float(c);                                  \
    return result;                                                                                 \
  }                                                                                                \
  XLATE_BUILTIN XLATE_TWO __hfma2##suffix(XLATE_TWO a, XLATE_TWO b, XLATE_TWO c) {                 \
    return {__hfma##suffix(a.x, b.x, c.x), __hfma##suffix(a.y, b.y, c.y)};                         \
  }
XLATE_FUSED(, sum)
XLATE_FUSED(_sat, xlate_executor::withinUnit(sum))
XLATE_FUSED(_relu, __hmax_nan(sum, 0))

// Comparisons. With a NaN, those ending in u are true and the others false.

#define XLATE_TEST(name, result)                                                                   \
  XLATE_BUILTIN bool __h##name(XLATE_ONE left, XLATE_ONE right) {                                  \
    const float a = left, b = right;                                                               \
    return result;                                                                                 \
  }                                                                                                \
  XLATE_BUILTIN XLATE_TWO __h##name##2(XLATE_TWO a, XLATE_TWO b) {                                 \
    return {__h##name(a.x, b.x), __h##name(a.y, b.y)};                                             \
  }                                                                                                \
  XLATE_BUILTIN unsigned __h##name##2_mask(XLATE_TWO a, XLATE_TWO b) {                             \
    return __h##name(a.x, b.x) * 0xffffu | __h##name(a.y, b.y) * 0xffff0000u;                      \
  }                                                                                                \
  XLATE_BUILTIN bool __hb##name##2(XLATE_TWO a, XLATE_TWO b) {                                     \
    return __h##name(a.x, b.x) && __h##name(a.y, b.y);                                             \
  }
#define XLATE_COMPARISON(name, op, pairTest)                                                       \
  XLATE_TEST(name, a == a && b == b && a op b)                                                     \
  XLATE_TEST(name##u, a != a || b != b || a op b)                                                  \
  XLATE_BUILTIN bool operator op(XLATE_TWO a, XLATE_TWO b) { return pairTest(a, b); }
XLATE_COMPARISON(eq, ==, __hbeq2)
XLATE_COMPARISON(ne, !=, __hbneu2)
XLATE_COMPARISON(lt, <, __hblt2)
XLATE_COMPARISON(le, <=, __hble2)
XLATE_COMPARISON(gt, >, __hbgt2)
XLATE_COMPARISON(ge, >=, __hbge2)

XLATE_BUILTIN bool __hisnan(XLATE_ONE a) { return __hneu(a, a); }
XLATE_BUILTIN XLATE_TWO __hisnan2(XLATE_TWO a) { return __hneu2(a, a); }
XLATE_BUILTIN int __hisinf(XLATE_ONE a) { return (a == INFINITY) - (a == -INFINITY); }

#undef XLATE_ONE
#undef XLATE_TWO
#undef XLATE_FORMAT
#undef XLATE_WORD
