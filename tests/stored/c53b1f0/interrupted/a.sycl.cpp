#include <sycl/sycl.hpp>
#include "xlate/runtime.hpp"
#include "b.sycl.hpp"
int a = cudaOwn();
