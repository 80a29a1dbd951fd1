// libcu++'s complex numbers. clang makes the standard library's callable from device code.
#ifndef XLATE_LIBCUDACXX_COMPLEX_H
#define XLATE_LIBCUDACXX_COMPLEX_H

#include "libcudacxx.h"
#include "platform.h"

extern "C++" {
#ifdef XLATE_NVIDIA
#include <cuda/std/complex>
#else
#include <complex>
#endif
}

#endif // XLATE_LIBCUDACXX_COMPLEX_H
