// The state of a running block and its threads.
#pragma once

#include "fiber.h"
#include "abi.h"

#include <vector>

namespace xlate_executor {

// A call or a loop. The build emits a function's sites in source order, so addresses compare.
struct Site {
  const char *file;
  int line;
  int isUserCode;
};

// A thread's position is the list of steps from the kernel down to where it waits. Lanes are
// together when their positions are equal, and the lexicographically least is the furthest behind.
struct Step {
  const Site *site;
  uint64_t iteration;
};

struct Fiber {
  Context context;
  // The position grows up from the start of this memory, and the stack down from its end.
  char *memory;
  size_t bytes;
};

enum class State {
  Ready,
  InStep, // at a volatile access, a fence or a poll: goes on when it is not ahead of other lanes
  AtLaneOp,
  AtBarrier,
  AtGridBarrier,
  Exited,
};

struct Thread {
  State state;
  Extent index;
  Fiber *fiber;
  const Step *positionEnd;
  uint64_t value, result;

  LaneOp op;
  bool hasMask;
  uint64_t mask;
  int operand, width;
  // Lanes that tried to read this one, from a like shuffle elsewhere, while it waited here.
  uint64_t missedBy;

  unsigned barrierFirst, barrierCount;

  static constexpr unsigned kRemembered = 4;
  const volatile void *polled[kRemembered];
  unsigned nextPolled, polls, repeatedPolls;

  // A thread that keeps reading the same few addresses seems to wait for another's write.
  bool isSpinning() const { return repeatedPolls >= 16; }

  const Step *positionBegin() const { return reinterpret_cast<const Step *>(fiber->memory); }
};

struct SharedRegion {
  char *start;
  size_t bytes;
};

struct Block {
  Extent index;
  uint64_t serial;
  std::vector<Thread> threads;
  unsigned started, exited;
  std::vector<uint64_t> gathered;
  std::vector<void *> slots;
  // Shared variables are statics, so a block that is set aside takes a copy of those it uses.
  std::vector<SharedRegion> shared;
  std::vector<char> savedShared;
};

struct Launch {
  LaunchConfig config;
  Kernel kernel;
  // Counts events that show that the grid is not just waiting for itself.
  uint64_t progress;
};

enum class Outcome { Finished, Polling, AtGridBarrier };

extern Launch running;
extern Block *currentBlock;
extern Thread *currentThread;

// Runs the block until it ends, or needs another block to do something.
Outcome runBlock(Block &block);

int comparePositions(const Thread &a, const Thread &b);

enum class Released { Nobody, Lanes, LanesInStep, SpinningLanes };
// Lets the next lanes go on, in a wavefront whose lanes all wait.
Released releaseLanes(Thread *lanes, unsigned count, uint64_t *gathered);

Site userSite(const Thread &thread);
[[noreturn]] __attribute__((format(printf, 3, 4))) void
diagnose(const Thread &thread, const char *code, const char *format, ...);
void watchForFaults();

} // namespace xlate_executor
