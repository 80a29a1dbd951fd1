// A device's properties, one at a time.
#pragma once

#include "properties.hpp"

// Each attribute, with CUDA's number for it and the property that it reads.
// clang-format off
#define XLATE_DEVICE_ATTRIBUTES(EACH) \
  EACH(max_work_group_size, 1, maxThreadsPerBlock) \
  EACH(max_work_items_x, 2, maxThreadsDim[0]) \
  EACH(max_work_items_y, 3, maxThreadsDim[1]) \
  EACH(max_work_items_z, 4, maxThreadsDim[2]) \
  EACH(max_groups_x, 5, maxGridSize[0]) \
  EACH(max_groups_y, 6, maxGridSize[1]) \
  EACH(max_groups_z, 7, maxGridSize[2]) \
  EACH(local_mem_size, 8, sharedMemPerBlock) \
  EACH(constant_mem_size, 9, totalConstMem) \
  EACH(sub_group_size, 10, warpSize) \
  EACH(max_pitch, 11, memPitch) \
  EACH(registers_per_group, 12, regsPerBlock) \
  EACH(clock_khz, 13, clockRate) \
  EACH(image_alignment, 14, textureAlignment) \
  EACH(overlaps_copies, 15, deviceOverlap) \
  EACH(compute_units, 16, multiProcessorCount) \
  EACH(has_watchdog, 17, kernelExecTimeoutEnabled) \
  EACH(integrated, 18, integrated) \
  EACH(usm_host_allocations, 19, canMapHostMemory) \
  EACH(mode, 20, computeMode) \
  EACH(image1d_max_width, 21, maxTexture1D) \
  EACH(image2d_max_width, 22, maxTexture2D[0]) \
  EACH(image2d_max_height, 23, maxTexture2D[1]) \
  EACH(image3d_max_width, 24, maxTexture3D[0]) \
  EACH(image3d_max_height, 25, maxTexture3D[1]) \
  EACH(image3d_max_depth, 26, maxTexture3D[2]) \
  EACH(surface_alignment, 30, surfaceAlignment) \
  EACH(concurrent_kernels, 31, concurrentKernels) \
  EACH(error_correction, 32, ECCEnabled) \
  EACH(pci_bus, 33, pciBusID) \
  EACH(pci_device, 34, pciDeviceID) \
  EACH(compute_only_driver, 35, tccDriver) \
  EACH(memory_clock_khz, 36, memoryClockRate) \
  EACH(memory_bus_width, 37, memoryBusWidth) \
  EACH(global_mem_cache_size, 38, l2CacheSize) \
  EACH(work_items_per_unit, 39, maxThreadsPerMultiProcessor) \
  EACH(copy_engines, 40, asyncEngineCount) \
  EACH(unified_addressing, 41, unifiedAddressing) \
  EACH(pci_domain, 50, pciDomainID) \
  EACH(image_pitch_alignment, 51, texturePitchAlignment) \
  EACH(image_max_buffer_size, 69, maxTexture1DLinear) \
  EACH(pitched_image_max_width, 70, maxTexture2DLinear[0]) \
  EACH(pitched_image_max_height, 71, maxTexture2DLinear[1]) \
  EACH(pitched_image_max_pitch, 72, maxTexture2DLinear[2]) \
  EACH(major_version, 75, major) \
  EACH(minor_version, 76, minor) \
  EACH(queue_priorities, 78, streamPrioritiesSupported) \
  EACH(caches_global_memory, 79, globalL1CacheSupported) \
  EACH(caches_private_memory, 80, localL1CacheSupported) \
  EACH(local_mem_per_unit, 81, sharedMemPerMultiprocessor) \
  EACH(registers_per_unit, 82, regsPerMultiprocessor) \
  EACH(usm_shared_allocations, 83, managedMemory) \
  EACH(shares_a_board, 84, isMultiGpuBoard) \
  EACH(board, 85, multiGpuBoardGroupID) \
  EACH(usm_atomic_host_allocations, 86, hostNativeAtomicSupported) \
  EACH(float_to_double_speed, 87, singleToDoublePrecisionPerfRatio) \
  EACH(usm_system_allocations, 88, pageableMemoryAccess) \
  EACH(usm_atomic_shared_allocations, 89, concurrentManagedAccess) \
  EACH(preemption, 90, computePreemptionSupported) \
  EACH(reaches_registered_memory, 91, canUseHostPointerForRegisteredMem) \
  EACH(cooperative_launch, 95, cooperativeLaunch) \
  EACH(multi_device_launch, 96, cooperativeMultiDeviceLaunch) \
  EACH(max_local_mem_size, 97, sharedMemPerBlockOptin) \
  EACH(registers_host_memory, 99, hostRegisterSupported) \
  EACH(uses_host_page_tables, 100, pageableMemoryAccessUsesHostPageTables) \
  EACH(direct_host_access, 101, directManagedMemAccessFromHost) \
  EACH(groups_per_unit, 106, maxBlocksPerMultiProcessor) \
  EACH(persisting_cache_size, 108, persistingL2CacheMaxSize) \
  EACH(reserved_local_mem, 111, reservedSharedMemPerBlock) \
  EACH(memory_pools, 115, memoryPoolsSupported) \
  EACH(cluster_launch, 120, clusterLaunch)
// clang-format on

namespace xlate {

#define XLATE_ENUMERATOR(name, number, field) name = number,
enum class device_attribute { XLATE_DEVICE_ATTRIBUTES(XLATE_ENUMERATOR) };
#undef XLATE_ENUMERATOR

namespace calls {

inline status get_device_attribute(int *value, device_attribute attribute, int index) {
  return detail::with_properties(index, [&](const device_properties &all) {
    switch (attribute) {
#define XLATE_CASE(name, number, field)                                                            \
  case device_attribute::name:                                                                     \
    return detail::answer(value, all.field);
      XLATE_DEVICE_ATTRIBUTES(XLATE_CASE)
#undef XLATE_CASE
    }
    return status::invalid_value;
  });
}

} // namespace calls
} // namespace xlate

#undef XLATE_DEVICE_ATTRIBUTES
