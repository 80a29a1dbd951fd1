# Cooperative groups. The support header has all of CUDA's namespace but what is listed here.
version: 1
library: cooperative_groups
overrides: true
headers:
  cooperative_groups.h: xlate/cooperative.h
  cooperative_groups/memcpy_async.h: xlate/cooperative.h
  cooperative_groups/reduce.h: xlate/cooperative.h
  cooperative_groups/scan.h: xlate/cooperative.h
namespaces:
  cooperative_groups: {to: "xlate::cooperative_groups", include: [xlate/cooperative.h]}
unsupported:
  - advice: >-
      AMD GPUs have no clusters. Exchange the data through global memory, and synchronise the grid
      or split the kernel.
    feature: thread block clusters
    names: [
      "cooperative_groups::cluster_group", "cooperative_groups::this_cluster"]
  - advice: >-
      CUDA 13 removed it too. Launch a grid on each device, and synchronise them with events.
    names: [
      "cooperative_groups::multi_grid_group", "cooperative_groups::this_multi_grid"]
  - advice: >-
      It is internal to CUDA, or its experimental form. Use the names directly in
      cooperative_groups.
    names: [
      "cooperative_groups::details", "cooperative_groups::experimental"]
    headers: [
      cooperative_groups/details/]
