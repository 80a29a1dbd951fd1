// What the host's side of the runtime and retargeted device code agree on. kernels.py writes it.
#pragma once

#include "../runtime/abi.h"

namespace xlate_executor {

struct Parameter {
  uint32_t offset, bytes;
};

// A code object has one of these for each kernel, under the kernel's name and ".xlate".
struct KernelDescriptor {
  Task runThread; // takes the kernel's arguments
  const char *file;
  const Parameter *parameters;
  uint32_t line, parameterCount, argumentBytes, staticSharedBytes, maxThreads;
};

// A launch's closure. The kernel's arguments follow it.
struct alignas(64) Dispatch {
  // The hidden arguments of code object version 5.
  struct Implicit {
    uint32_t blocks[3];
    uint16_t blockSize[3], remainder[3];
    char reserved[40];
    uint16_t dimensions;
    char unused[54];
    uint32_t dynamicSharedBytes;
    char rest[132];
  } implicit;
  // HSA's kernel dispatch packet.
  struct Packet {
    uint16_t header, dimensions, blockSize[3], reserved;
    uint32_t threads[3], privateBytes, sharedBytes;
    char rest[32];
  } packet;
  const KernelDescriptor *kernel;
};
static_assert(sizeof(Dispatch::Implicit) == 256 && sizeof(Dispatch::Packet) == 64);

// What a texture or surface object points to, in place of the hardware's descriptors.
struct Image {
  enum Kind { kSigned, kUnsigned, kFloat };
  enum AddressMode { kWrap, kClamp, kMirror, kBorder };

  char *texels;
  size_t size[3], pitch; // layers are the last axis
  int channels, channelBytes;
  Kind kind;
  AddressMode addressModes[3];
  bool blends, normalizesValues, normalizesCoordinates;
};

} // namespace xlate_executor
