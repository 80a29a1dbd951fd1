// What cuda::thread_scope has become, for the headers shared with other targets.
#pragma once

#include "platform.h"

extern "C++" {
namespace xlate::detail {
using thread_scope = sycl::memory_scope;
constexpr thread_scope one_thread = sycl::memory_scope::work_item;
} // namespace xlate::detail
}
