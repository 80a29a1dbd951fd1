# PyTorch's own warp helpers follow the hardware (c10/macros/Macros.h, ATen/cuda/DeviceUtils.cuh).
version: 1
library: pytorch
when: {warp: logical}
groups:
  - warning: >-
      PyTorch counts 64 lanes on some AMD GPUs, but the translated shuffles and votes work on 32.
      Do not mix the two in one kernel, or convert with --warp native.
    same:
      - C10_WARP_SIZE
      - at::cuda::warp_size
      - WARP_BALLOT
      - WARP_SHFL
      - WARP_SHFL_UP
      - WARP_SHFL_DOWN
      - WARP_SHFL_XOR
