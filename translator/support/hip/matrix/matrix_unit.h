// Picks the matrix instructions of the GPU that is being compiled for. Where there are some, it
// defines XLATE_MATRIX_UNIT, and xlate::matrix::unit has:
//
// takes<Format>      whether the hardware multiplies such elements
// is_ready()         whether it may be used by the lanes that are here
// multiply()         the product of matrix_product.h, from and to NVIDIA's layout
// left, right        where it wants the elements of two 16 x 16 matrices of 16-bit numbers
// multiply_add()     their product; a lane has 8 neighbours of row lane % 16, from lane / 16 * 8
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
