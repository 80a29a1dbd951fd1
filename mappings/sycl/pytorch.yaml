# PyTorch's counterparts for SYCL exist only in its XPU build, and take other arguments.
version: 1
library: pytorch
otherwise:
  feature: PyTorch's CUDA API
  advice: >-
    Use PyTorch's XPU build: ATen/xpu/XPUContext.h and c10/xpu/XPUStream.h,
    c10::xpu::getCurrentXPUStream().queue() for the stream, and c10::DeviceGuard for CUDAGuard.
