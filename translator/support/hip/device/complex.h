// The size and the quotient of complex numbers. HIP's square their parts, and so overflow and
// underflow where CUDA's, which scale first, do not. Like CUDA's header, this serves C too.
#ifndef XLATE_COMPLEX_H
#define XLATE_COMPLEX_H

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)

#ifndef __HIPCC_RTC__
#include <hip/hip_complex.h>
#include <math.h>
#endif

#ifdef __HIP__
#define XLATE_EITHER_SIDE __host__ __device__ static inline
#else
#define XLATE_EITHER_SIDE static inline
#endif

#define XLATE_COMPLEX(Complex, Real, suffix)                                                       \
  XLATE_EITHER_SIDE Real xlate_cabs##suffix(Complex number) {                                      \
    return hypot##suffix(number.x, number.y);                                                      \
  }                                                                                                \
  XLATE_EITHER_SIDE Complex xlate_cdiv##suffix(Complex left, Complex right) {                      \
    const Real scale = fabs##suffix(right.x) + fabs##suffix(right.y);                              \
    const Real real = right.x / scale, imaginary = right.y / scale;                                \
    const Real square = real * real + imaginary * imaginary;                                       \
    left.x /= scale, left.y /= scale;                                                              \
    return make_##Complex((left.x * real + left.y * imaginary) / square,                           \
                          (left.y * real - left.x * imaginary) / square);                          \
  }
XLATE_COMPLEX(hipFloatComplex, float, f)
XLATE_COMPLEX(hipDoubleComplex, double, )
#undef XLATE_COMPLEX
#undef XLATE_EITHER_SIDE

#elif __has_include(<cuComplex.h>)

#include <cuComplex.h>
#define xlate_cabsf cuCabsf
#define xlate_cabs cuCabs
#define xlate_cdivf cuCdivf
#define xlate_cdiv cuCdiv

#endif
#endif // XLATE_COMPLEX_H
