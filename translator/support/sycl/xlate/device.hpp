// The parts of the device library that most kernels need.
#pragma once

#include "vectors.hpp"
