// thrust::cuda::par, as a name for Thrust's CPU back end.
#pragma once

#include "../../../runtime/abi.h"

#include <thrust/system/cpp/execution_policy.h>

namespace xlate_executor {

struct ThrustPolicy : thrust::system::cpp::execution_policy<ThrustPolicy> {
  // Every stream's earlier work is done already.
  ThrustPolicy on(Stream *) const { return {}; }
  template <class Allocator> ThrustPolicy operator()(Allocator &&) const { return {}; }
};

} // namespace xlate_executor

THRUST_NAMESPACE_BEGIN
namespace cuda {
inline const xlate_executor::ThrustPolicy par, par_nosync;
}
THRUST_NAMESPACE_END
