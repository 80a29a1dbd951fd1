// Stands for math_constants.h.
#pragma once

#include "basics.h"

#include <math.h>

#define XLATE_CONSTANT(name, value)                                                                \
  constexpr double CUDART_##name = value;                                                          \
  constexpr float CUDART_##name##_F = value;
XLATE_CONSTANT(INF, __builtin_inf())
XLATE_CONSTANT(NAN, __builtin_nan(""))
XLATE_CONSTANT(ZERO, 0.0)
XLATE_CONSTANT(NEG_ZERO, -0.0)
XLATE_CONSTANT(ONE, 1.0)
XLATE_CONSTANT(THIRD, 1.0 / 3)
XLATE_CONSTANT(PI, M_PI)
XLATE_CONSTANT(PIO2, M_PI_2)
XLATE_CONSTANT(PIO4, M_PI_4)
XLATE_CONSTANT(2_OVER_PI, M_2_PI)
XLATE_CONSTANT(SQRT_TWO, M_SQRT2)
XLATE_CONSTANT(SQRT_HALF, M_SQRT1_2)
XLATE_CONSTANT(L2E, M_LOG2E)
XLATE_CONSTANT(LGE, M_LOG10E)
XLATE_CONSTANT(LN2, M_LN2)
XLATE_CONSTANT(LNT, M_LN10)
#undef XLATE_CONSTANT
