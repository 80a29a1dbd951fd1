// libcu++'s durations and time points. The clocks work on the host only.
#ifndef XLATE_LIBCUDACXX_CHRONO_H
#define XLATE_LIBCUDACXX_CHRONO_H

#include "libcudacxx.h"
#include "platform.h"

extern "C++" {
#ifdef XLATE_NVIDIA
#include <cuda/std/chrono>
#else
#include <chrono>
#endif
}

#endif // XLATE_LIBCUDACXX_CHRONO_H
