// Makes the vector types global, for macros that paste their names together.
#pragma once

#include "vectors.hpp"

using namespace xlate::vectors;
