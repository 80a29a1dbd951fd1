# What SYCL adds to instructions.yaml, which describes the format.
version: 1
title: SYCL

# Special registers that are reported.
missing:
  "%(clock|globaltimer)": A kernel has no clock. Time it from the host, with events.
  "%smid": A kernel cannot tell which compute unit runs it. Use the work-group's number.

# Why the rest cannot be translated. The first pattern that matches from the start is used.
unsupported:
  wgmma\.: &hopper >-
    Only Hopper's and Blackwell's tensor cores take their operands from shared or tensor memory.
    Use the kernel's mma.sync version, which is translated, or SYCL*TLA or oneMKL.
  tcgen05\.: *hopper
  wmma\.: Use the functions of nvcuda::wmma, which are translated.
  (mma|ldmatrix|stmatrix|movmatrix)\.: >-
    Its type or shape is newer than sm_90's. Convert the operands to fp8 or f16 first.
  (cp\.(reduce\.)?async\.bulk|tensormap\.|prefetch.*\.tensormap|st\.bulk|mbarrier.*_tx|(fence|membar)\.proxy): >-
    SYCL has no tensor memory accelerator (TMA). Copy with cp.async, which is translated.
  (.*cluster|mapa\.|getctarank\.|(st|red)\.async): >-
    SYCL has no clusters. Use one larger work-group, or global memory between two kernels.
  (tex|tld4|txq|suld|sust|sured|suq|istypep)\.: Use a texture object's functions, such as tex2D.
  (brx|call|ret|exit)\b: Write the control flow in C++.
  (ld|st|atom|cvta).*\.(local|const|param)\b: Access the variable from C++ instead.
  "%(nsmid|nwarpid|(dynamic|total)_smem_size)": Pass the value to the kernel as an argument.
