// Finds and loads device code: that of the program's own units, and that of modules.
//
// A unit's fat binary is clang's bundle of one code object for each GPU. driver.py has appended a
// shared library for the host to each, which is loaded when it is first needed.
#include "api.h"

#include <cstring>
#include <dlfcn.h>
#include <fstream>
#include <link.h>
#include <map>
#include <mutex>
#include <string>
#include <sys/mman.h>
#include <unistd.h>
#include <vector>

namespace {

constexpr std::string_view kBundleMagic = "__CLANG_OFFLOAD_BUNDLE__";

// The end of a code object that the executor can run. The library lies just before it, or
// else a text that says why there is none.
struct Trailer {
  char gpu[24];
  uint32_t lanes, libraryBytes;
  char magic[8];
};

bool isElf(const char *bytes) { return strncmp(bytes, ELFMAG, SELFMAG) == 0; }

std::vector<const Trailer *> trailersIn(const char *bundle) {
  std::vector<const Trailer *> trailers;
  if (strncmp(bundle, kBundleMagic.data(), kBundleMagic.size()) != 0)
    return trailers;
  const char *cursor = bundle + kBundleMagic.size();
  const auto next = [&] {
    uint64_t number;
    memcpy(&number, cursor, sizeof number);
    cursor += sizeof number;
    return number;
  };
  for (uint64_t entries = next(); entries; --entries) {
    const uint64_t offset = next(), bytes = next(), nameBytes = next();
    cursor += nameBytes;
    const auto trailer = reinterpret_cast<const Trailer *>(bundle + offset + bytes) - 1;
    if (bytes >= sizeof(Trailer) && memcmp(trailer->magic, "XLATECPU", 8) == 0)
      trailers.push_back(trailer);
  }
  return trailers;
}

class CodeObject {
public:
  ~CodeObject() { unload(); }

  hipError_t load(const char *bundle) {
    if (library_)
      return hipSuccess;
    const std::vector<const Trailer *> trailers = trailersIn(bundle);
    if (trailers.empty())
      diagnoseLack("device code that was compiled without the executor");
    for (const Trailer *trailer : trailers)
      if (strcmp(trailer->gpu, gpu().name) == 0)
        return open(reinterpret_cast<const char *>(trailer) - trailer->libraryBytes,
                    trailer->libraryBytes);
    return status(hipErrorNoBinaryForGpu);
  }

  void unload() {
    if (library_) {
      dlclose(library_);
      close(file_);
    }
    library_ = nullptr;
  }

  const KernelDescriptor *kernel(const std::string &name) const {
    return static_cast<const KernelDescriptor *>(dlsym(library_, (name + ".xlate").c_str()));
  }

  Allocation variable(const std::string &name) const {
    void *const address = dlsym(library_, name.c_str());
    Dl_info place;
    ElfW(Sym) * symbol;
    // dlsym() also searches the libraries that this one needs.
    if (!address || !dladdr1(address, &place, reinterpret_cast<void **>(&symbol), RTLD_DL_SYMENT) ||
        place.dli_fname != path())
      return {};
    return {MemoryKind::Device, static_cast<char *>(address), symbol ? symbol->st_size : 0};
  }

private:
  std::string path() const { return "/proc/self/fd/" + std::to_string(file_); }

  // The file stays open, since the loader tells libraries apart by their paths.
  hipError_t open(const char *library, size_t bytes) {
    if (!isElf(library))
      diagnoseLack(library);
    file_ = memfd_create("xlate-device-code", MFD_CLOEXEC);
    if (file_ < 0 || write(file_, library, bytes) != ssize_t(bytes))
      diagnoseAt("", 0, "executor-limit", "there is no room to load device code");
    if (!(library_ = dlopen(path().c_str(), RTLD_NOW | RTLD_LOCAL)))
      diagnoseLack(dlerror());
    return hipSuccess;
  }

  void *library_ = nullptr;
  int file_ = -1;
};

struct Unit {
  const char *bundle;
  CodeObject code;
  // Device code reaches a managed variable through a pointer, which is set to the host's copy.
  std::map<std::string, void *> managed;

  hipError_t load() {
    RETURN_IF_FAILED(code.load(bundle));
    for (const auto &[name, storage] : managed)
      if (char *const pointer = code.variable(name).start)
        memcpy(pointer, &storage, sizeof storage);
    return hipSuccess;
  }
};

struct Symbol {
  Unit *unit;
  std::string name;
  const KernelDescriptor *kernel = nullptr;
};

struct Registry {
  std::recursive_mutex mutex;
  std::vector<Unit *> units;
  std::map<const void *, Symbol> kernels, variables;
  std::map<const void *, Allocation> managed;
};

// Never destroyed, because static objects launch kernels in their destructors.
Registry &registry() {
  static Registry &instance = *new Registry;
  return instance;
}

template <class Test> const Trailer *firstTrailer(Test test) {
  const std::lock_guard lock(registry().mutex);
  for (const Unit *unit : registry().units)
    for (const Trailer *trailer : trailersIn(unit->bundle))
      if (test(*trailer))
        return trailer;
  return nullptr;
}

CodeObject *codeOf(hipModule_t module) { return reinterpret_cast<CodeObject *>(module); }

} // namespace

namespace xlate_executor {

const char *firstCompiledGpu(unsigned lanes) {
  const Trailer *const found =
      firstTrailer([=](auto &each) { return !lanes || each.lanes == lanes; });
  return found ? found->gpu : nullptr;
}

unsigned compiledLanes(const char *gpu) {
  const Trailer *const found = firstTrailer([=](auto &each) { return !strcmp(each.gpu, gpu); });
  return found ? found->lanes : 0;
}

const KernelDescriptor *kernelOf(const void *hostFunction) {
  const std::lock_guard lock(registry().mutex);
  const auto found = registry().kernels.find(hostFunction);
  if (found == registry().kernels.end())
    return (void)status(hipErrorInvalidDeviceFunction), nullptr;
  auto &[unit, name, kernel] = found->second;
  if (kernel || unit->load())
    return kernel;
  kernel = unit->code.kernel(name);
  (void)require(kernel, hipErrorInvalidDeviceFunction);
  return kernel;
}

Allocation variableOf(const void *hostVariable) {
  const std::lock_guard lock(registry().mutex);
  if (const auto found = registry().managed.find(hostVariable); found != registry().managed.end())
    return found->second;
  const auto found = registry().variables.find(hostVariable);
  if (found == registry().variables.end() || found->second.unit->load())
    return {};
  return found->second.unit->code.variable(found->second.name);
}

void unloadCodeObjects() {
  const std::lock_guard lock(registry().mutex);
  for (auto &entry : registry().kernels)
    entry.second.kernel = nullptr;
  for (Unit *unit : registry().units)
    unit->code.unload();
}

} // namespace xlate_executor

// The compiler calls these, so no header declares them.
extern "C" {

struct FatBinary {
  uint32_t magic, version;
  const char *bundle;
};

// With -fgpu-rdc, all units register the same bundle.
Unit *__hipRegisterFatBinary(const FatBinary *binary) {
  const std::lock_guard lock(registry().mutex);
  for (Unit *unit : registry().units)
    if (unit->bundle == binary->bundle)
      return unit;
  return registry().units.emplace_back(new Unit{binary->bundle, {}, {}});
}

// Loaded code stays, for destructors that run later. The bundle may be about to be unmapped.
void __hipUnregisterFatBinary(Unit *unit) { unit->bundle = ""; }

void __hipRegisterFunction(Unit *unit, const void *hostFunction, char *, const char *name) {
  const std::lock_guard lock(registry().mutex);
  registry().kernels[hostFunction] = {unit, name};
}

void __hipRegisterVar(Unit *unit, void *hostVariable, char *, const char *name) {
  const std::lock_guard lock(registry().mutex);
  registry().variables[hostVariable] = {unit, name};
}

void __hipRegisterManagedVar(Unit *unit, void **pointer, char *storage, const char *name,
                             size_t bytes) {
  const std::lock_guard lock(registry().mutex);
  *pointer = unit->managed[name] = storage;
  registry().managed[storage] = {MemoryKind::Managed, storage, bytes};
}

void __hipRegisterTexture(Unit *unit, void *hostVariable, char *, const char *name) {
  __hipRegisterVar(unit, hostVariable, nullptr, name);
}

void __hipRegisterSurface(Unit *unit, void *hostVariable, char *, const char *name) {
  __hipRegisterVar(unit, hostVariable, nullptr, name);
}
}

hipError_t hipModuleLoadData(hipModule_t *module, const void *image) {
  RETURN_IF_FAILED(require(module && image));
  const auto bundle = static_cast<const char *>(image);
  const bool isCode = isElf(bundle) || !strncmp(bundle, kBundleMagic.data(), 8);
  RETURN_IF_FAILED(require(isCode, hipErrorInvalidImage));
  auto *const code = new CodeObject;
  const hipError_t result = code->load(bundle);
  if (result)
    delete code;
  return result ? result : answer(module, reinterpret_cast<hipModule_t>(code));
}

hipError_t hipModuleLoadDataEx(hipModule_t *module, const void *image, unsigned, hipJitOption *,
                               void **) {
  return hipModuleLoadData(module, image);
}

hipError_t hipModuleLoad(hipModule_t *module, const char *path) {
  std::ifstream file(path ? path : "", std::ios::binary);
  RETURN_IF_FAILED(require(bool(file), hipErrorFileNotFound));
  const std::string image(std::istreambuf_iterator<char>(file), {});
  return hipModuleLoadData(module, image.c_str());
}

hipError_t hipModuleUnload(hipModule_t module) {
  delete codeOf(module);
  return require(module, hipErrorInvalidHandle);
}

hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name) {
  RETURN_IF_FAILED(require(module && name && function));
  *own(function) = codeOf(module)->kernel(name);
  return require(*function, hipErrorNotFound);
}

hipError_t hipModuleGetGlobal(hipDeviceptr_t *address, size_t *bytes, hipModule_t module,
                              const char *name) {
  RETURN_IF_FAILED(require(module && name));
  const Allocation variable = codeOf(module)->variable(name);
  if (address)
    *address = variable.start;
  if (bytes)
    *bytes = variable.bytes;
  return require(variable.start, hipErrorNotFound);
}

hipError_t hipGetFuncBySymbol(hipFunction_t *function, const void *hostFunction) {
  const KernelDescriptor *const kernel = kernelOf(hostFunction);
  return kernel ? answer(own(function), kernel) : hipPeekAtLastError();
}
