# NVML's queries about a device, to AMD SMI through a support header.
version: 1
library: nvml

headers:
  nvml.h: amd_smi/amdsmi.h

groups:
  - include: [xlate/smi.h]
    names:
      NVML_CLOCK_GRAPHICS: XLATE_NVML_CLOCK_GRAPHICS
      NVML_CLOCK_MEM: XLATE_NVML_CLOCK_MEM
      NVML_CLOCK_SM: XLATE_NVML_CLOCK_SM
      NVML_CLOCK_VIDEO: XLATE_NVML_CLOCK_VIDEO
      NVML_DEVICE_NAME_BUFFER_SIZE: XLATE_NVML_DEVICE_NAME_BUFFER_SIZE
      NVML_DEVICE_NAME_V2_BUFFER_SIZE: XLATE_NVML_DEVICE_NAME_V2_BUFFER_SIZE
      NVML_DEVICE_PART_NUMBER_BUFFER_SIZE: XLATE_NVML_DEVICE_PART_NUMBER_BUFFER_SIZE
      NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE: XLATE_NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE
      NVML_DEVICE_UUID_BUFFER_SIZE: XLATE_NVML_DEVICE_UUID_BUFFER_SIZE
      NVML_DEVICE_UUID_V2_BUFFER_SIZE: XLATE_NVML_DEVICE_UUID_V2_BUFFER_SIZE
      NVML_ERROR_ALREADY_INITIALIZED: XLATE_NVML_ERROR_ALREADY_INITIALIZED
      NVML_ERROR_CORRUPTED_INFOROM: XLATE_NVML_ERROR_CORRUPTED_INFOROM
      NVML_ERROR_DRIVER_NOT_LOADED: XLATE_NVML_ERROR_DRIVER_NOT_LOADED
      NVML_ERROR_FUNCTION_NOT_FOUND: XLATE_NVML_ERROR_FUNCTION_NOT_FOUND
      NVML_ERROR_GPU_IS_LOST: XLATE_NVML_ERROR_GPU_IS_LOST
      NVML_ERROR_INSUFFICIENT_POWER: XLATE_NVML_ERROR_INSUFFICIENT_POWER
      NVML_ERROR_INSUFFICIENT_SIZE: XLATE_NVML_ERROR_INSUFFICIENT_SIZE
      NVML_ERROR_INVALID_ARGUMENT: XLATE_NVML_ERROR_INVALID_ARGUMENT
      NVML_ERROR_IRQ_ISSUE: XLATE_NVML_ERROR_IRQ_ISSUE
      NVML_ERROR_LIBRARY_NOT_FOUND: XLATE_NVML_ERROR_LIBRARY_NOT_FOUND
      NVML_ERROR_NOT_FOUND: XLATE_NVML_ERROR_NOT_FOUND
      NVML_ERROR_NOT_SUPPORTED: XLATE_NVML_ERROR_NOT_SUPPORTED
      NVML_ERROR_NO_PERMISSION: XLATE_NVML_ERROR_NO_PERMISSION
      NVML_ERROR_TIMEOUT: XLATE_NVML_ERROR_TIMEOUT
      NVML_ERROR_UNINITIALIZED: XLATE_NVML_ERROR_UNINITIALIZED
      NVML_ERROR_UNKNOWN: XLATE_NVML_ERROR_UNKNOWN
      NVML_GPU_UTILIZATION_SAMPLES: XLATE_NVML_GPU_UTILIZATION_SAMPLES
      NVML_MEMORY_UTILIZATION_SAMPLES: XLATE_NVML_MEMORY_UTILIZATION_SAMPLES
      NVML_SUCCESS: XLATE_NVML_SUCCESS
      NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE: XLATE_NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE
      NVML_TEMPERATURE_GPU: XLATE_NVML_TEMPERATURE_GPU
      NVML_TEMPERATURE_THRESHOLD_SHUTDOWN: XLATE_NVML_TEMPERATURE_THRESHOLD_SHUTDOWN
      NVML_TEMPERATURE_THRESHOLD_SLOWDOWN: XLATE_NVML_TEMPERATURE_THRESHOLD_SLOWDOWN
      NVML_TOTAL_POWER_SAMPLES: XLATE_NVML_TOTAL_POWER_SAMPLES
      NVML_VALUE_TYPE_DOUBLE: XLATE_NVML_VALUE_TYPE_DOUBLE
      NVML_VALUE_TYPE_UNSIGNED_INT: XLATE_NVML_VALUE_TYPE_UNSIGNED_INT
      nvmlClockType_t: xlate_nvmlClockType_t
      nvmlClocksThrottleReasonAll: xlate_nvmlClocksThrottleReasonAll
      nvmlClocksThrottleReasonGpuIdle: xlate_nvmlClocksThrottleReasonGpuIdle
      nvmlClocksThrottleReasonHwPowerBrakeSlowdown: xlate_nvmlClocksThrottleReasonHwPowerBrakeSlowdown
      nvmlClocksThrottleReasonHwSlowdown: xlate_nvmlClocksThrottleReasonHwSlowdown
      nvmlClocksThrottleReasonHwThermalSlowdown: xlate_nvmlClocksThrottleReasonHwThermalSlowdown
      nvmlClocksThrottleReasonNone: xlate_nvmlClocksThrottleReasonNone
      nvmlClocksThrottleReasonSwPowerCap: xlate_nvmlClocksThrottleReasonSwPowerCap
      nvmlClocksThrottleReasonSwThermalSlowdown: xlate_nvmlClocksThrottleReasonSwThermalSlowdown
      nvmlDeviceGetClockInfo: xlate_nvmlDeviceGetClockInfo
      nvmlDeviceGetCount: xlate_nvmlDeviceGetCount
      nvmlDeviceGetCount_v2: xlate_nvmlDeviceGetCount_v2
      nvmlDeviceGetCurrentClocksThrottleReasons: xlate_nvmlDeviceGetCurrentClocksThrottleReasons
      nvmlDeviceGetEnforcedPowerLimit: xlate_nvmlDeviceGetEnforcedPowerLimit
      nvmlDeviceGetFanSpeed: xlate_nvmlDeviceGetFanSpeed
      nvmlDeviceGetHandleByIndex: xlate_nvmlDeviceGetHandleByIndex
      nvmlDeviceGetHandleByIndex_v2: xlate_nvmlDeviceGetHandleByIndex_v2
      nvmlDeviceGetHandleByPciBusId: xlate_nvmlDeviceGetHandleByPciBusId
      nvmlDeviceGetHandleByPciBusId_v2: xlate_nvmlDeviceGetHandleByPciBusId_v2
      nvmlDeviceGetMaxClockInfo: xlate_nvmlDeviceGetMaxClockInfo
      nvmlDeviceGetMemoryInfo: xlate_nvmlDeviceGetMemoryInfo
      nvmlDeviceGetName: xlate_nvmlDeviceGetName
      nvmlDeviceGetPowerManagementLimit: xlate_nvmlDeviceGetPowerManagementLimit
      nvmlDeviceGetPowerUsage: xlate_nvmlDeviceGetPowerUsage
      nvmlDeviceGetSamples: xlate_nvmlDeviceGetSamples
      nvmlDeviceGetTemperature: xlate_nvmlDeviceGetTemperature
      nvmlDeviceGetTemperatureThreshold: xlate_nvmlDeviceGetTemperatureThreshold
      nvmlDeviceGetTotalEnergyConsumption: xlate_nvmlDeviceGetTotalEnergyConsumption
      nvmlDeviceGetUUID: xlate_nvmlDeviceGetUUID
      nvmlDeviceGetUtilizationRates: xlate_nvmlDeviceGetUtilizationRates
      nvmlDevice_t: xlate_nvmlDevice_t
      nvmlErrorString: xlate_nvmlErrorString
      nvmlInit: xlate_nvmlInit
      nvmlInit_v2: xlate_nvmlInit_v2
      nvmlMemory_t: xlate_nvmlMemory_t
      nvmlReturn_t: xlate_nvmlReturn_t
      nvmlSample_t: xlate_nvmlSample_t
      nvmlSamplingType_t: xlate_nvmlSamplingType_t
      nvmlShutdown: xlate_nvmlShutdown
      nvmlSystemGetDriverVersion: xlate_nvmlSystemGetDriverVersion
      nvmlTemperatureSensors_t: xlate_nvmlTemperatureSensors_t
      nvmlTemperatureThresholds_t: xlate_nvmlTemperatureThresholds_t
      nvmlUtilization_t: xlate_nvmlUtilization_t
      nvmlValueType_t: xlate_nvmlValueType_t

patterns:
  - match: 'nvml[A-Z]\w*|NVML_[A-Z]\w*'
    advice: Only the common queries are translated. Call AMD SMI (amd_smi/amdsmi.h) for this.
