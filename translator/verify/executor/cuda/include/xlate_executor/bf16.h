// Stands for cuda_bf16.h.
#pragma once

#include "fp16.h"

#define XLATE_ONE __nv_bfloat16
#define XLATE_TWO __nv_bfloat162
#define XLATE_FORMAT xlate_executor::BrainFormat
#define XLATE_WORD bfloat16
#include "narrow_type.h"

#define __CUDA_BF16_H__
using nv_bfloat16 = __nv_bfloat16;
using nv_bfloat162 = __nv_bfloat162;
