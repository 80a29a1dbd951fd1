// Stands for CUB: plain versions of its common primitives. They ignore the choice of
// algorithm, and keep nothing in their temporary storage.
#pragma once

#include "runtime.h"

#define CUB_VERSION 200500
#define CUB_PTX_WARP_THREADS 32
#define CubDebugExit(call) xlate_executor::exitOnError(call, __FILE__, __LINE__)

#include "cub_basics.h"
#include "cub_device.h"
#include "cub_iterators.h"
#include "cub_movement.h"
#include "cub_rearranging.h"
#include "cub_scans.h"

#undef XLATE_DEVICE_WORK
#undef XLATE_DEVICE_CALL
