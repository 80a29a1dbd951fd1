# NVML is reported.
version: 1
library: nvml

otherwise:
  advice: Use Level Zero's Sysman API (level_zero/zes_api.h).
