"""Runs HIP and CUDA programs on the CPU, with one fiber for each GPU thread.

HIP takes these steps:

1. A launcher goes before hipcc's command, as ccache would, and stops each GPU's step at optimised
   LLVM IR. Both the real code object and the executor's code are made from that.
2. The IR loses its address spaces, and each `llvm.amdgcn` intrinsic becomes a call of a C++
   function. Shared variables get addresses below 4 GiB, since their pointers have 32 bits.
   Printing, allocation, images and the grid barrier are replaced before the optimiser runs,
   because they talk to AMD's driver.
3. The result is a shared library, appended to the GPU's code object. The executor's runtime is
   linked in place of AMD's and loads it, so archives and modules work as they do on a GPU.
4. Blocks run one after another. When all lanes of a wavefront wait, those that are furthest behind
   go next, together. A thread that polls lets the others run, and if its whole block waits, later
   blocks start beside it.

In CUDA, a launch becomes an ordinary call in the preprocessed text. A program that mentions
`__CUDA_ARCH__` is preprocessed both ways, for device code and for host code.
"""
