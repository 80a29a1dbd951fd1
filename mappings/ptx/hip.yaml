# What HIP adds to instructions.yaml. docs/ptx.md describes the format.
version: 1
title: HIP
has_empty_asm: true

# Why the rest cannot be translated. The first pattern that matches from the start is used.
unsupported:
  (mma|wgmma|wmma)\.: >-
    It runs on tensor cores. AMD's matrix cores have other shapes and register layouts: use
    rocWMMA, or the MFMA built-ins (__builtin_amdgcn_mfma_*; WMMA on RDNA).
  (ldmatrix|stmatrix|movmatrix)\.: >-
    It moves tensor-core fragments. Use rocWMMA's load_matrix_sync and store_matrix_sync, or plain
    shared-memory accesses in MFMA's layout.
  tcgen05\.: AMD has no tensor memory. Use rocWMMA, the MFMA built-ins or hipBLASLt.
  (cp\.(reduce\.)?async\.bulk|tensormap\.|prefetch.*\.tensormap|st\.bulk): >-
    AMD has no tensor memory accelerator (TMA). Copy with plain loads and stores, then
    __syncthreads().
  (mbarrier\.|cp\.async\.mbarrier): >-
    AMD has no barrier objects in shared memory. Use __syncthreads(), or an atomic counter in
    shared memory for whole wavefronts.
  cp\.async\.: >-
    AMD's nearest is the direct load to shared memory (__builtin_amdgcn_global_load_lds). A plain
    copy is always right, and makes the commit and wait instructions needless.
  (.*cluster|mapa\.|getctarank\.|(st|red)\.async): >-
    AMD has no thread block clusters. Use one larger block, or a cooperative launch and global
    memory.
  (bar|barrier)\.: >-
    AMD has one barrier, for the whole block, and no named or counted ones. Restructure the code
    around __syncthreads().
  (fence|membar)\.proxy: It orders asynchronous copies or aliases, which AMD lacks. Remove it with them.
  (tex|tld4|txq|suld|sust|sured|suq|istypep)\.: Use HIP's texture and surface functions, such as tex2D.
  multimem\.: AMD has no multicast memory. Use RCCL, or access each peer in turn.
  griddepcontrol\.: AMD has no programmatic dependent launch. Remove it, and launch in stream order.
  setmaxnreg\.: AMD fixes a kernel's registers at its launch. Remove it.
  isspacep\.: Use xlate::is_shared, is_local or is_global, from xlate/intrinsics.h.
  elect\.: Choose the lowest lane of the mask, with __ffs.
  (createpolicy|applypriority|discard)\.|.*L2::cache_hint: AMD has no cache policies. Remove the hint.
  cvt\..*\.u?e\dm\d: >-
    Use the conversions of hip/hip_fp8.h, and mind that gfx942's FP8 encodings (fnuz) are not
    NVIDIA's.
  (bra|brx|call|ret)\b: Write the control flow in C++.
  exit: >-
    AMD's s_endpgm ends a whole wavefront, not one thread. Return to the kernel, and return from it.
  (ld|st|atom|cvta).*\.(local|const|param)\b: Access the variable from C++ instead.
  "%(nsmid|nwarpid)": Pass the value from the host's hipDeviceProp_t.
  "%(dynamic|total)_smem_size": Pass the size to the kernel as an argument.
