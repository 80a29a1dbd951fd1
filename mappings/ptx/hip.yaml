# What HIP adds to instructions.yaml, which describes the format.
version: 1
title: HIP
has_empty_asm: true

# Why the rest cannot be translated. The first pattern that matches from the start is used.
unsupported:
  wgmma\.: &hopper >-
    Only Hopper's and Blackwell's tensor cores take their operands from shared or tensor memory.
    Use the kernel's mma.sync version, which is translated, or Composable Kernel or hipBLASLt.
  tcgen05\.: *hopper
  wmma\.: Use the functions of nvcuda::wmma, which are translated.
  (mma|ldmatrix|stmatrix|movmatrix)\.: >-
    Its type or shape is newer than sm_90's. Convert the operands to fp8 or f16 first.
  (cp\.(reduce\.)?async\.bulk|tensormap\.|prefetch.*\.tensormap|st\.bulk|mbarrier.*_tx): >-
    AMD has no tensor memory accelerator (TMA). Copy with cp.async, which is translated.
  (.*cluster|mapa\.|getctarank\.|(st|red)\.async): >-
    AMD has no thread block clusters. Use one larger block, or a cooperative launch and global
    memory.
  (fence|membar)\.proxy: It orders asynchronous copies or aliases, which AMD lacks. Remove it with them.
  (tex|tld4|txq|suld|sust|sured|suq|istypep)\.: Use HIP's texture and surface functions, such as tex2D.
  multimem\.: AMD has no multicast memory. Use RCCL, or access each peer in turn.
  isspacep\.: Use xlate::is_shared, is_local or is_global, from xlate/intrinsics.h.
  cvt\..*\.u?e\dm\d: Use the conversions of hip/hip_fp4.h or hip/hip_fp6.h.
  (brx|call|ret)\b: Write the control flow in C++.
  exit: >-
    AMD's s_endpgm ends a whole wavefront, not one thread. Return to the kernel, and return from it.
  (ld|st|atom|cvta).*\.(local|const|param)\b: Access the variable from C++ instead.
  "%(nsmid|nwarpid)": Pass the value from the host's hipDeviceProp_t.
  "%(dynamic|total)_smem_size": Pass the size to the kernel as an argument.
