# CUDA's extensions to C++. Qualifiers, launches and variables need rules: see translator/rules/sycl/.
version: 1
library: device
names:
  dim3: xlate::dims
  threadIdx: xlate::local_id()
  blockIdx: xlate::group_id()
  blockDim: xlate::local_range()
  gridDim: xlate::group_range()
