// Kernels read textures and surfaces through the software sampler.
#pragma once

#include "sampler.h"
#include "textures.hpp"

namespace xlate {
using namespace sampler;
}
