// Runs the blocks of a launch: one after another, and side by side only when one has to wait.
#include "block.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <map>
#include <memory>
#include <mutex>
#include <sys/mman.h>

namespace xlate_executor {
namespace {

constexpr uint64_t kMaxResidentThreads = 1 << 17;
constexpr uint64_t kMaxResidentBlocks = 4096;
constexpr clock_t kEndlessWait = 2 * CLOCKS_PER_SEC;

uint64_t blocksStarted;
thread_local std::vector<LaunchConfig> pendingLaunches;
thread_local int launchStatus;

uint64_t volume(Extent extent) { return uint64_t(extent.x) * extent.y * extent.z; }

Extent indexIn(Extent extent, uint64_t rank) {
  return {unsigned(rank % extent.x), unsigned(rank / extent.x % extent.y),
          unsigned(rank / extent.x / extent.y)};
}

uint64_t residentLimit(const LaunchConfig &config) {
  return std::min(kMaxResidentBlocks, kMaxResidentThreads / volume(config.block));
}

void claimShared(Block &block, char *start, size_t bytes) {
  block.shared.push_back({start, bytes});
  memset(start, kPoisonByte, bytes);
}

class Grid {
public:
  void run() {
    const uint64_t total = volume(running.config.grid), limit = residentLimit(running.config);
    for (uint64_t next = 0; next < total || !waiting_.empty();) {
      const bool canStart = next < total && waiting_.size() < limit;
      if (canStart)
        start(next++);
      if (waiting_.empty())
        continue;
      if (!runPollingBlocks() && !canStart)
        releaseGridBarrier(total);
      if (!canStart)
        checkForEndlessWait();
    }
  }

private:
  struct Waiting {
    std::unique_ptr<Block> block;
    Outcome outcome;
  };

  static std::unique_ptr<Block> makeBlock() {
    auto block = std::make_unique<Block>();
    const unsigned count = volume(running.config.block);
    block->threads.resize(count);
    block->gathered.resize(count);
    block->slots.resize(count);
    for (unsigned rank = 0; rank < count; ++rank)
      block->threads[rank].index = indexIn(running.config.block, rank);
    return block;
  }

  void start(uint64_t rank) {
    if (!spare_)
      spare_ = makeBlock();
    Block &block = *spare_;
    block.index = indexIn(running.config.grid, rank);
    block.serial = ++blocksStarted;
    block.started = block.exited = 0;
    block.shared.clear();
    claimShared(block, reinterpret_cast<char *>(kStaticShared), running.kernel.staticSharedBytes);
    claimShared(block, reinterpret_cast<char *>(kDynamicShared), running.config.sharedBytes);
    const Outcome outcome = runAndSave(block);
    if (outcome != Outcome::Finished)
      waiting_.push_back({std::move(spare_), outcome});
  }

  static Outcome runAndSave(Block &block) {
    const Outcome outcome = runBlock(block);
    block.savedShared.clear();
    if (outcome != Outcome::Finished)
      for (auto [start, bytes] : block.shared)
        block.savedShared.insert(block.savedShared.end(), start, start + bytes);
    return outcome;
  }

  // Returns whether there were any.
  bool runPollingBlocks() {
    bool ran = false;
    for (auto &[block, outcome] : waiting_) {
      if (outcome != Outcome::Polling)
        continue;
      const char *saved = block->savedShared.data();
      for (auto [start, bytes] : block->shared) {
        std::copy_n(saved, bytes, start);
        saved += bytes;
      }
      outcome = runAndSave(*block);
      ran = true;
    }
    auto finished = [](const Waiting &entry) { return entry.outcome == Outcome::Finished; };
    waiting_.erase(std::remove_if(waiting_.begin(), waiting_.end(), finished), waiting_.end());
    return ran;
  }

  void releaseGridBarrier(uint64_t total) {
    ++running.progress;
    for (auto &[block, outcome] : waiting_) {
      currentBlock = block.get();
      outcome = Outcome::Polling;
      for (Thread &thread : block->threads) {
        if (thread.state != State::AtGridBarrier)
          continue;
        if (waiting_.size() != total)
          diagnose(thread, "deadlock", "this grid barrier waits for blocks that have exited");
        thread.state = State::Ready;
      }
    }
  }

  void checkForEndlessWait() {
    if (running.progress != lastProgress_) {
      lastProgress_ = running.progress;
      lastProgressTime_ = clock();
    } else if (clock() - lastProgressTime_ > kEndlessWait) {
      for (auto &entry : waiting_)
        for (const Thread &thread : entry.block->threads)
          if (thread.state != State::Exited && thread.isSpinning()) {
            currentBlock = entry.block.get();
            diagnose(thread, "endless-wait",
                     "this waits for a write that no thread of the kernel is able to make");
          }
    }
  }

  std::unique_ptr<Block> spare_;
  std::vector<Waiting> waiting_;
  uint64_t lastProgress_ = ~0ull;
  clock_t lastProgressTime_ = 0;
};

int validate(const LaunchConfig &config) {
  const Extent grid = config.grid, block = config.block;
  if (!volume(grid) || !volume(block) || std::max({block.x, block.y, block.z}) > kMaxBlockThreads ||
      volume(block) > kMaxBlockThreads || grid.x > 0x7fffffff)
    return kInvalidConfiguration;
  if (config.isCuda && (block.z > 64 || grid.y > 65535 || grid.z > 65535))
    return kInvalidConfiguration;
  // AMD's dispatch packet counts threads, not blocks, in 32 bits.
  if (!config.isCuda && uint64_t(grid.x) * block.x > 0xffffffff)
    return kInvalidConfiguration;
  if (config.sharedBytes > config.sharedLimit)
    return kInvalidValue;
  if (config.cooperative && volume(grid) > residentLimit(config))
    return kCooperativeLaunchTooLarge;
  return kSuccess;
}

// The kernel's arguments follow this header, so that a graph can keep both.
struct alignas(64) LaunchPacket {
  LaunchConfig config;
  Kernel kernel;
};

std::mutex deviceMutex;

void runPacket(const void *bytes) {
  LaunchPacket packet;
  memcpy(&packet, bytes, sizeof packet);
  const std::lock_guard<std::mutex> oneKernelAtATime(deviceMutex);
  watchForFaults();
  running = {packet.config, packet.kernel, 0};
  xlate_closure = static_cast<const char *>(bytes) + sizeof packet;
  Grid().run();
}

std::mutex kernelsMutex;

std::map<const void *, KernelCaller> &kernels() {
  static auto &byAddress = *new std::map<const void *, KernelCaller>;
  return byAddress;
}

} // namespace

__attribute__((constructor(101))) static void mapSharedMemory() {
  void *const wanted = reinterpret_cast<void *>(kSharedBegin);
  if (mmap(wanted, kSharedEnd - kSharedBegin, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS,
           -1, 0) != wanted)
    diagnoseAt("", 0, "executor-limit", "the addresses that shared memory needs are taken");
}

void pushLaunch(const LaunchConfig &config) { pendingLaunches.push_back(config); }

void launch(const Kernel &kernel, const void *closure, size_t bytes) {
  if (isInKernel())
    diagnoseAt(kernel.file, kernel.line, "unsupported",
               "a kernel launched this kernel, and the executor lacks dynamic parallelism");
  if (pendingLaunches.empty())
    diagnoseAt(kernel.file, kernel.line, "device-call-on-host",
               "this kernel was called without a launch configuration");
  const LaunchPacket header{pendingLaunches.back(), kernel};
  pendingLaunches.pop_back();
  launchStatus = recordStatus(validate(header.config));
  if (launchStatus != kSuccess)
    return;
  std::vector<char> packet(sizeof header + bytes);
  memcpy(packet.data(), &header, sizeof header);
  memcpy(packet.data() + sizeof header, closure, bytes);
  launchStatus = submit(header.config.stream, runPacket, packet.data(), packet.size());
}

int lastLaunchStatus() { return launchStatus; }
bool isCooperativeLaunch() { return running.config.cooperative; }
void *dynamicShared() { return reinterpret_cast<void *>(kDynamicShared); }

bool isShared(const void *pointer) {
  return std::any_of(currentBlock->shared.begin(), currentBlock->shared.end(), [&](auto region) {
    return pointer >= region.start && pointer < region.start + region.bytes;
  });
}

void registerKernel(const void *kernel, KernelCaller caller) {
  const std::lock_guard<std::mutex> lock(kernelsMutex);
  kernels()[kernel] = caller;
}

KernelCaller findKernel(const void *kernel) {
  const std::lock_guard<std::mutex> lock(kernelsMutex);
  const auto found = kernels().find(kernel);
  return found == kernels().end() ? nullptr : found->second;
}

// The build calls this on entry to each function that names a static shared variable.
extern "C" void xlate_use_shared(char *variable, size_t bytes, uint64_t *lastUser) {
  if (!isInKernel() || *lastUser == currentBlock->serial)
    return;
  *lastUser = currentBlock->serial;
  if (!isShared(variable))
    claimShared(*currentBlock, variable, bytes);
}

} // namespace xlate_executor
