# Python libraries that compile CUDA, and those that need an NVIDIA GPU. See docs/python.md.
version: 1

# Calls that compile source text. `positions` lists the parameters in order, as far as they matter.
#   sources  parameters that hold whole declarations; the first gets the support headers
#   bodies   parameters that the library puts into a kernel, after the first source
#   host     a parameter that holds host code, which is a unit of its own
#   options  the parameter that holds nvcc's or NVRTC's options
#   binary   a parameter that names compiled code
#   refused  switches that fail on ROCm, with the reason
compilers:
  - names: cupy.RawKernel
    positions: code name options
    sources: code
    options: options
    refused: &cupy_switches
      enable_cooperative_groups: CuPy has no cooperative launch on ROCm. Split the kernel where it waits for the grid.
  - {names: cupy.RawModule, sources: code, options: options, binary: path, refused: *cupy_switches}
  - names: cupy.cuda.compile_with_cache
    positions: source options
    sources: source
    options: options
  - names: cupy.ElementwiseKernel
    positions: in_params out_params operation name reduce_dims preamble
    sources: preamble
    bodies: loop_prep operation after_loop
    options: options
  - names: cupy.ReductionKernel
    positions: >-
      in_params out_params map_expr reduce_expr post_map_expr identity name reduce_type reduce_dims
      preamble options
    sources: preamble
    bodies: map_expr reduce_expr post_map_expr
    options: options
  - names: pycuda.compiler.SourceModule pycuda.compiler.DynamicSourceModule pycuda.compiler.compile
    positions: source nvcc options
    sources: source
    options: options
    needs_runtime_header: true
  - names: pycuda.elementwise.ElementwiseKernel
    positions: arguments operation name keep options
    sources: preamble
    bodies: loop_prep operation after_loop
    options: options
  - names: pycuda.reduction.ReductionKernel
    positions: dtype_out neutral reduce_expr map_expr arguments name keep options preamble
    sources: preamble
    bodies: map_expr reduce_expr
    options: options
  - names: torch.utils.cpp_extension.load_inline
    positions: name cpp_sources cuda_sources
    sources: cuda_sources
    host: cpp_sources
  - names: torch.cuda._compile_kernel
    positions: kernel_source
    sources: kernel_source
    options: nvcc_options

# A library's own headers that define some of CUDA's names, on ROCm too.
headers:
  cupy/math_constants.h: CUDART_INF CUDART_INF_F CUDART_NAN CUDART_NAN_F

# NVRTC's own options, which nvcc's table does not have.
refused_options:
  --device-as-default-execution-space: &default_device Mark the functions with __device__.
  -default-device: *default_device

# A module is reported for each target that has advice here; `advice` stands for both. The longest
# name wins. With `optional`, programs commonly cope without it, so the finding is a warning.
imports:
  - names: cuda.bindings cuda.cuda cuda.cudart cuda.nvrtc
    hip: Use AMD's hip-python, which binds HIP and hipRTC in the same style.
    sycl: Use dpctl, which binds SYCL's queues, memory and programs.
  - names: cuda.core cuda.compute cuda.coop cuda.cccl cuda.parallel cuda.cooperative
    hip: Use CuPy's ROCm build.
    sycl: Use dpctl and dpnp.
  - names: numba.cuda numba_cuda
    hip: Use AMD's numba-hip (`from numba import hip`), or write the kernels in Triton.
    sycl: Use numba-dpex, or write the kernels in Triton.
  - names: pycuda skcuda
    hip: Use CuPy's ROCm build, whose RawModule takes the translated source, or hip-python.
    sycl: Use dpctl and dpnp.
  - names: cupy cupyx
    sycl: Use dpnp, which has NumPy's interface on SYCL devices.
  - names: cupy.cuda.cudnn cupy.cudnn cupyx.cudnn cupy.cuda.cutensor cupyx.cutensor
    advice: CuPy has this on NVIDIA's GPUs alone. Use PyTorch's operators, or einsum.
  - names: torch.cuda
    optional: true
    sycl: Use torch.xpu, and the device "xpu".
  - names: triton.language.extra.cuda
    advice: Use triton.language.extra.libdevice, which follows the GPU.
  - names: triton.experimental.gluon.nvidia triton.experimental.gluon.language.nvidia
    advice: Write the kernel in plain Triton.
  - names: cutlass
    advice: Write the kernels in Triton.
  - names: tensorrt torch_tensorrt tensorrt_llm
    hip: Use MIGraphX.
    sycl: Use OpenVINO.
  - names: cudf cuml cugraph cuvs rmm dask_cuda
    hip: Use the matching library of AMD's ROCm-DS, or its counterpart for the CPU.
    sycl: Use its counterpart for the CPU.
  - names: nvmath cuquantum cudnn
    advice: Use the matching functions of PyTorch, which has builds for other GPUs.
  - names: nvidia.dali
    hip: Use rocAL.
    sycl: Load the data on the CPU.
  - names: pynvml nvidia_smi py3nvml
    hip: Use amdsmi.
    sycl: Use dpctl's device queries.
