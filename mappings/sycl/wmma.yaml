# The tensor cores' C++ interface, on a warp of 32 lanes.
version: 1
library: features
headers:
  mma.h: xlate/wmma.h
  crt/mma.h: xlate/wmma.h
namespaces:
  nvcuda: {to: "xlate::tensor", include: [xlate/wmma.h]}
names:
  nvcuda::wmma: {to: "xlate::wmma", include: [xlate/wmma.h]}
