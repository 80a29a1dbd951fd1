# Cooperative groups. A rule reports the barriers that SYCL does not have.
version: 1
library: cooperative_groups
headers:
  cooperative_groups.h: xlate/groups.hpp
  cooperative_groups/memcpy_async.h: xlate/groups.hpp
  cooperative_groups/reduce.h: xlate/groups.hpp
  cooperative_groups/scan.h: xlate/groups.hpp
namespaces:
  cooperative_groups: {to: "xlate::groups", include: [xlate/groups.hpp]}
otherwise:
  advice: >-
    Only the work-items of one work-group can wait for each other. Exchange the data through global
    memory between two kernels.
