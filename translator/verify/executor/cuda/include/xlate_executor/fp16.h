// Stands for cuda_fp16.h.
#pragma once

#include "narrow_float.h"

#define XLATE_ONE __half
#define XLATE_TWO __half2
#define XLATE_FORMAT xlate_executor::HalfFormat
#define XLATE_WORD half
#include "narrow_type.h"

using half = __half;
using half2 = __half2;
#define __CUDA_FP16_H__
using __nv_half = __half;
using nv_half = __half;
using __nv_half2 = __half2;
using nv_half2 = __half2;
