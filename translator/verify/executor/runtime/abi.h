// What a program and the executor's runtime say to each other. Nothing here depends on the
// dialect, so that one compiled runtime serves CUDA and HIP programs.
#pragma once

#include <stddef.h>
#include <stdint.h>

namespace xlate_executor {

// CUDA and HIP give these errors the same numbers.
enum Status {
  kSuccess = 0,
  kInvalidValue = 1,
  kOutOfMemory = 2,
  kInvalidConfiguration = 9,
  kInvalidPitch = 12,
  kInvalidDirection = 21,
  kInvalidDevice = 101,
  kInvalidHandle = 400,
  kIllegalState = 401,
  kCooperativeLaunchTooLarge = 720,
  kCaptureUnsupported = 900,
};

constexpr int kPoisonByte = 0xCD;
constexpr unsigned kMaxBlockThreads = 1024;
// AMD's pointers to shared memory have 32 bits, so it lies at a low, fixed address: first what
// kernels declare, then what a launch asks for. hip/kernels.py writes these addresses into code.
constexpr uintptr_t kStaticShared = 0x70100000, kDynamicShared = 0x70200000;
constexpr uintptr_t kSharedBegin = 0x70000000, kSharedEnd = 0x70400000; // with margins
constexpr size_t kDeviceBytes = size_t(8) << 30;

// Errors

// Remembers a failure for lastError(), and returns its argument.
int recordStatus(int status);
int lastError(bool clear);
// Ends the program with a diagnosis.
[[noreturn]] void diagnoseAt(const char *file, int line, const char *code, const char *message);
// Ends the program, which has reached a call or a feature that the executor does not have.
[[noreturn]] void diagnoseLack(const char *what);

// Memory

enum class MemoryKind { Unknown, Pinned, Device, Managed };

struct Allocation {
  MemoryKind kind;
  char *start;
  size_t bytes;
};

int allocate(void **pointer, size_t bytes, MemoryKind kind);
int release(void *pointer, bool pinned);
Allocation allocationAt(const void *pointer);
size_t freeDeviceBytes();

// Streams, events and graphs. Work runs when it is submitted, unless its stream is capturing.

struct Stream;
struct Event;
struct Graph;
using Task = void (*)(const void *closure);

// A capture keeps a copy of the closure's bytes.
int submit(Stream *stream, Task task, const void *closure, size_t bytes);
int copyRows(void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width,
             size_t rows, Stream *stream);
int fillRows(void *to, size_t pitch, int value, size_t width, size_t rows, Stream *stream);
int createStream(Stream **stream, unsigned flags, int priority);
int destroyStream(Stream *stream);
int describeStream(Stream *stream, unsigned *flags, int *priority, bool *capturing);
int synchronizeStream(Stream *stream);
int createEvent(Event **event, bool timed);
int destroyEvent(Event *event);
int checkEvent(Event *event);
int recordEvent(Event *event, Stream *stream);
int awaitEvent(Stream *stream, Event *event);
int elapsedTime(float *milliseconds, Event *start, Event *stop);
int beginCapture(Stream *stream);
int endCapture(Stream *stream, Graph **graph);
int createGraph(Graph **graph);
// A node's handle is its position, so it also stands for that node in clones of its graph.
struct GraphNode;
// The node gets a copy of all the work in `work`.
int addNode(GraphNode **node, Graph *graph, Graph *work);
int setNodeWork(Graph *graph, GraphNode *node, Graph *work);
int addEdge(Graph *graph, GraphNode *from, GraphNode *to);
int listNodes(Graph *graph, GraphNode **nodes, size_t *count);
int cloneGraph(Graph **clone, Graph *graph);
int destroyGraph(Graph *graph);
int launchGraph(Graph *graph, Stream *stream);
uint64_t nanoseconds();

// Launches

struct Extent {
  unsigned x, y, z;
};

struct LaunchConfig {
  Extent grid, block;
  size_t sharedBytes, sharedLimit;
  Stream *stream;
  bool cooperative;
  bool isCuda; // lanes progress independently
  unsigned waveWidth;
};

struct Kernel {
  Task runThread;
  const char *file;
  int line;
  size_t staticSharedBytes = 0; // at kStaticShared
};

// A launch pushes its configuration and calls the kernel's function, which calls launch().
void pushLaunch(const LaunchConfig &config);
void launch(const Kernel &kernel, const void *closure, size_t bytes);
int lastLaunchStatus();
bool isCooperativeLaunch();
bool isInKernel();

// A kernel that was cast to `void *` is found again by its address.
using KernelCaller = void (*)(const void *kernel, void **arguments);
void registerKernel(const void *kernel, KernelCaller caller);
KernelCaller findKernel(const void *kernel);

// Inside kernels

enum class LaneOp { Shuffle, ShuffleUp, ShuffleDown, ShuffleXor, Ballot, Gather, Converge };

// The values that the lanes gave to the Gather that has just returned, by lane.
const uint64_t *gathered();
// The lanes of the caller's wavefront that have not exited.
uint64_t liveLanes();
// One pointer for each thread of the block, through which a group's threads share data.
void **blockSlots();
void *dynamicShared();
bool isShared(const void *pointer);
bool isLocal(const void *pointer);

extern "C" {
extern Extent xlate_thread_index, xlate_block_index, xlate_block_size, xlate_grid_size;
// What launch() was given for the kernel that is running.
extern const void *xlate_closure;

// The build records the position of every call that leads to a function named xlate_meet_*.

// With a mask, waits for the lanes that it names; without, for those at the same position.
// Ballot returns the votes, and Gather the lanes that took part.
uint64_t xlate_meet_lanes(LaneOp op, const uint64_t *mask, uint64_t value, int operand, int width);
// A barrier for a range of the block's threads. Returns how many of them voted true.
int xlate_meet_threads(unsigned first, unsigned count, bool vote);
void xlate_meet_grid();
// After an atomic: a thread that keeps seeing no change lets the others run.
void xlate_meet_poll(const volatile void *address, bool changed);
// Before a volatile access, and at a fence or sleep. Lanes take these in step, as the hardware
// does, because older code relies on that in place of a barrier.
void xlate_meet_in_step(const volatile void *address, bool isStore);
[[noreturn]] void xlate_meet_failure(const char *code, const char *message);
}

} // namespace xlate_executor
