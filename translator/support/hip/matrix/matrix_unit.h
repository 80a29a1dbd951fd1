// Picks the matrix instructions of the GPU that is being compiled for. Where there are some, it
// defines XLATE_MATRIX_UNIT, and xlate::matrix::unit has:
//
// takes<Format>      whether the hardware multiplies such elements
// is_ready()         whether it may be used by the lanes that are here
// multiply()         the product of matrix_product.h, from and to NVIDIA's layout
// left, right<Run>   where it wants the 16-bit elements of a 16 x 16 and a 16 x (2 * Run) matrix:
//                    a lane has `count` of them, from `first` on, in a row or a column `line`
// multiply_add()     their product, of which a lane has row lane % 16, from lane / 16 * Run on
#ifndef XLATE_MATRIX_UNIT_H
#define XLATE_MATRIX_UNIT_H

#include "platform.h"

#if defined(XLATE_AMD) && defined(__HIP_DEVICE_COMPILE__) && !defined(XLATE_PORTABLE_MATRIX)

#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__) || defined(__gfx9_4_generic__)
#define XLATE_MATRIX_UNIT 1
#include "matrix_unit_cdna.h"

// The built-ins for 32 lanes are missing under -mwavefrontsize64.
#elif (defined(__GFX11__) && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32)) ||         \
    (defined(__GFX12__) && !defined(__gfx1250__) && !defined(__gfx1251__) &&                       \
     __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12))
#define XLATE_MATRIX_UNIT 1
#include "matrix_unit_rdna.h"
#endif

#endif
#endif // XLATE_MATRIX_UNIT_H
