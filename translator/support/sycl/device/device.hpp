// The parts of the device library that most kernels need.
#pragma once

#include "atomics.hpp"
#include "bits.h"
#include "lengths.h"
#include "math.hpp"
#include "saturating.hpp"
#include "vectors.hpp"
