# What SYCL adds to instructions.yaml. docs/ptx.md describes the format.
version: 1
title: SYCL

# Special registers that are reported.
missing:
  "%(clock|globaltimer)": A kernel has no clock. Time it from the host, with events.
  "%smid": A kernel cannot tell which compute unit runs it. Use the work-group's number.

# Why the rest cannot be translated. The first pattern that matches from the start is used.
unsupported:
  (mma|wgmma|wmma|ldmatrix|stmatrix|movmatrix|tcgen05)\.: >-
    It is for tensor cores. Use DPC++'s joint_matrix extension, or oneMKL.
  (cp\.(reduce\.)?async|tensormap\.|prefetch.*\.tensormap|st\.bulk|mbarrier\.|(fence|membar)\.proxy): >-
    Copy to local memory with plain loads and stores, and wait with sycl::group_barrier.
  (.*cluster|mapa\.|getctarank\.|(st|red)\.async): >-
    SYCL has no clusters. Use one larger work-group, or global memory between two kernels.
  (bar|barrier)\.: >-
    A work-group has one barrier, and no named or counted ones. Restructure the code around it.
  (tex|tld4|txq|suld|sust|sured|suq|istypep)\.: Use a texture object's functions, such as tex2D.
  (griddepcontrol|setmaxnreg|createpolicy|applypriority|discard)\.|.*L2::cache_hint: Remove the hint.
  (bra|brx|call|ret|exit)\b: Write the control flow in C++.
  (ld|st|atom|cvta).*\.(local|const|param)\b: Access the variable from C++ instead.
  "%(nsmid|nwarpid|(dynamic|total)_smem_size)": Pass the value to the kernel as an argument.
