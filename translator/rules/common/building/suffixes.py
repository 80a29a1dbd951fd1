"""What `.cu` files are called under SYCL, which sources and build files must agree on."""

# A plain `.cpp` could be the name of another file, and would merge a Makefile's pattern rules.
UNIT_SUFFIX = ".sycl.cpp"
INCLUDED_SUFFIX = ".sycl.hpp"
