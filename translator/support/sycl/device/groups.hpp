// Groups of work-items: the work-group, tiles of it, and any set of a sub-group's lanes. Unlike
// SYCL's groups, they share one base class and can be divided further.
#pragma once

#include "group_algorithms.h"

namespace xlate {
namespace groups = cooperative_groups;
}
