// What the wrappers of oneMKL share. oneMKL throws where CUDA's libraries return a status.
// A unit that includes any xlate/mkl_*.hpp must be compiled and linked with -qmkl.
#pragma once

#include "runtime.hpp"

#if !__has_include(<oneapi/mkl/exceptions.hpp>)
#error "This file needs oneMKL. Install it, and compile and link with -qmkl."
#endif

#include <complex>
#include <cstdint>
#include <memory>
#include <vector>

#include "mkl_hide_macros.hpp"
#include <oneapi/mkl/exceptions.hpp>
#include "mkl_restore_macros.hpp"

template <class Native> struct xlate_half;

namespace xlate::mkl {

// A library's codes for the ways in which a call can fail. Its success is 0.
template <class Status> struct failures {
  Status invalid, out_of_memory, unsupported, other;
};

// Runs `action`, and says why it failed: a program may not check a call that never failed before.
template <class Status> Status attempt(failures<Status> codes, auto action) {
  const auto fail = [](const std::exception &error, Status code) {
    std::fprintf(stderr, "oneMKL error: %s\n", error.what());
    return code;
  };
  try {
    action();
    return Status{};
  } catch (const oneapi::mkl::invalid_argument &error) {
    return fail(error, codes.invalid);
  } catch (const oneapi::mkl::unimplemented &error) {
    return fail(error, codes.unsupported);
  } catch (const oneapi::mkl::unsupported_device &error) {
    return fail(error, codes.unsupported);
  } catch (const oneapi::mkl::device_bad_alloc &error) {
    return fail(error, codes.out_of_memory);
  } catch (const std::bad_alloc &error) {
    return fail(error, codes.out_of_memory);
  } catch (const std::exception &error) {
    return fail(error, codes.other);
  }
}

// oneMKL's type for one of CUDA's, which has the same layout, and the type of its parts.
template <class Value> struct types_of {
  using native = Value;
  using real = Value;
};
template <> struct types_of<float2> {
  using native = std::complex<float>;
  using real = float;
};
template <> struct types_of<double2> {
  using native = std::complex<double>;
  using real = double;
};
template <class Native> struct types_of<xlate_half<Native>> : types_of<Native> {};
template <class Value> using native_type = typename types_of<Value>::native;
template <class Value> using real_type = typename types_of<Value>::real;

template <class Value> auto *native(Value *values) {
  return reinterpret_cast<native_type<Value> *>(values);
}
template <class Value> auto *native(const Value *values) {
  return reinterpret_cast<const native_type<Value> *>(values);
}

// Freeing waits for the work that may still use the memory.
struct release {
  void operator()(void *memory) const { free_device(memory); }
};
template <class Value> using device_memory = std::unique_ptr<Value[], release>;

template <class Value> device_memory<Value> allocate(std::size_t count) {
  Value *memory = nullptr;
  if (malloc_device(&memory, count * sizeof(Value)) != status::success)
    throw std::bad_alloc();
  return device_memory<Value>(memory);
}

} // namespace xlate::mkl
