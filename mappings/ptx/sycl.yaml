# What SYCL adds to instructions.yaml. docs/ptx.md describes the format.
version: 1
title: SYCL

# Replacements in the C++ and the headers' names of instructions.yaml, made in order.
spellings:
  xlate/warp\.h: xlate/sub_group.hpp
  xlate/intrinsics\.h: xlate/intrinsics.hpp
  'asm volatile\("" ::: "memory"\)': sycl::atomic_fence(sycl::memory_order::acq_rel, sycl::memory_scope::sub_group)
  threadIdx: xlate::local_id()
  blockDim: xlate::local_range()
  blockIdx: xlate::group_id()
  gridDim: xlate::group_range()
  __(popc|clz|brev)ll: __\g<1>64
  __popc: xlate::count_ones
  __clz: xlate::leading_zeros
  __brev: xlate::reverse_bits
  ::__(sin|cos)f: sycl::\1
  ^::rsqrtf?\(: sycl::rsqrt(
  __fdividef: xlate::quotient<float>
  __threadfence_block: xlate::fence<sycl::memory_scope::work_group>
  __threadfence_system: xlate::fence<sycl::memory_scope::system>
  __threadfence: xlate::fence<sycl::memory_scope::device>
  __syncthreads\(\): sycl::group_barrier(xlate::work_group())
  __syncthreads_count: xlate::barrier_and_count
  __syncthreads_and: xlate::barrier_and_all
  __syncthreads_or: xlate::barrier_and_any
  xlate::brkpt: xlate::trap
  xlate::nanosleep: xlate::pause_for
  xlate::syncwarp: xlate::masked_barrier
  xlate::activemask: xlate::active_lanes
  xlate::(ballot|any|all)_sync: xlate::masked_\1
  xlate::uni_sync: xlate::masked_unanimous
  xlate::match_any_sync: xlate::matching_lanes
  xlate::reduce_add_sync\((.*)\): xlate::masked_reduce(\1, sycl::plus<>())
  xlate::reduce_(min|max)_sync\((.*)\): xlate::masked_reduce(\2, sycl::\1imum<>())
  xlate::reduce_(\w+)_sync\((.*)\): xlate::masked_reduce(\2, sycl::bit_\1<>())

# Forms and registers whose C++ has one of these are reported.
missing:
  ptx::shared\(|xlate::cvta_: >-
    Local memory has no addresses of its own in SYCL. Use the ordinary pointer, from C++.
  clock64|globaltimer: A kernel has no clock. Time it from the host, with events.
  ptx::smid: A kernel cannot tell which compute unit runs it. Use the work-group's number.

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
