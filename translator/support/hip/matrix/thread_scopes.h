// What cuda::thread_scope has become, for the headers shared with other targets.
#ifndef XLATE_THREAD_SCOPES_H
#define XLATE_THREAD_SCOPES_H

#include "libcudacxx_atomic.h"
#include "platform.h"

#ifdef XLATE_AMD

extern "C++" {
namespace xlate {
namespace detail {
using cuda::thread_scope;
constexpr thread_scope one_thread = cuda::thread_scope_thread;
} // namespace detail
} // namespace xlate
}

#endif // XLATE_AMD
#endif // XLATE_THREAD_SCOPES_H
