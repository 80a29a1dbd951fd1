// hipFFT: transforms of up to three dimensions and any size, in batches.
#if __has_include(<hipfft/hipfft.h>)
#include <hipfft/hipfft.h>

#include "matrices.h"

#include <algorithm>
#include <array>

namespace {

using Line = std::vector<Number>;
using Sizes =
    std::array<int64_t, 3>; // the last is the innermost; those of a lower rank start with 1

void transformPowerOfTwo(Line &line, int sign) {
  const size_t size = line.size();
  Line next(size);
  for (size_t done = 1; done < size; done *= 2, line.swap(next)) {
    const size_t apart = size / (2 * done);
    for (size_t k = 0; k < done; ++k) {
      const Number turn = std::polar(1.0, sign * M_PI * k / done);
      for (size_t each = 0; each < apart; ++each) {
        const Number even = line[2 * k * apart + each],
                     odd = line[(2 * k + 1) * apart + each] * turn;
        next[k * apart + each] = even + odd;
        next[(k + done) * apart + each] = even - odd;
      }
    }
  }
}

// Bluestein's method makes a convolution of any other size.
void transform(Line &line, int sign) {
  const size_t size = line.size();
  if ((size & (size - 1)) == 0)
    return transformPowerOfTwo(line, sign);
  size_t padded = 1;
  while (padded < 2 * size)
    padded *= 2;
  Line chirp(size), signal(padded), filter(padded);
  for (size_t k = 0; k < size; ++k) {
    chirp[k] = std::polar(1.0, sign * M_PI * (k * k % (2 * size)) / size);
    signal[k] = line[k] * chirp[k];
    filter[k] = filter[(padded - k) % padded] = std::conj(chirp[k]);
  }
  transformPowerOfTwo(signal, -1);
  transformPowerOfTwo(filter, -1);
  for (size_t k = 0; k < padded; ++k)
    signal[k] *= filter[k] / double(padded);
  transformPowerOfTwo(signal, 1);
  for (size_t k = 0; k < size; ++k)
    line[k] = signal[k] * chirp[k];
}

// Transforms the lines of `size` elements that lie `step` apart.
void transformLines(Line &all, size_t size, size_t step, int sign) {
  Line line(size);
  for (size_t block = 0; size > 1 && block < all.size(); block += size * step)
    for (size_t start = block; start < block + step; ++start) {
      for (size_t k = 0; k < size; ++k)
        line[k] = all[start + k * step];
      transform(line, sign);
      for (size_t k = 0; k < size; ++k)
        all[start + k * step] = line[k];
    }
}

struct Layout {
  bool isGiven = false;
  Sizes embedding;
  int64_t stride, distance;
};

struct Plan {
  Sizes sizes{};
  Layout in, out;
  hipfftType type;
  int count = 0;
  hipStream_t stream = nullptr;
};

// The input or the output of one call.
struct Side {
  void *data;
  hipDataType type;
  int64_t length; // of the innermost dimension, where a real signal's spectrum has only one half
  Layout layout;

  Side(const Plan &plan, const Layout &given, void *data, hipDataType type, hipDataType other,
       bool isInPlace)
      : data(data), type(type), layout(given) {
    const int64_t half = plan.sizes[2] / 2 + 1;
    length = bytesOf(type) > bytesOf(other) ? half : plan.sizes[2];
    const int64_t room = isInPlace && bytesOf(type) < bytesOf(other) ? 2 * half : length;
    if (!given.isGiven)
      layout = {
          true, {plan.sizes[0], plan.sizes[1], room}, 1, plan.sizes[0] * plan.sizes[1] * room};
  }

  // Visits each element's position in the whole, packed signal, and its position in memory.
  template <class Visit> void forEach(const Sizes &sizes, int member, Visit visit) const {
    for (int64_t row = 0; row < sizes[0] * sizes[1]; ++row) {
      const int64_t stored = row / sizes[1] * layout.embedding[1] + row % sizes[1];
      for (int64_t k = 0; k < length; ++k)
        visit(row * sizes[2] + k,
              member * layout.distance + (stored * layout.embedding[2] + k) * layout.stride);
    }
  }
};

void run(const Plan &plan, const Side &in, const Side &out, int sign) {
  const auto [planes, rows, length] = plan.sizes;
  // All are read before any is written, since in place the two layouts may differ.
  std::vector<Line> signals(plan.count, Line(planes * rows * length));
  for (int member = 0; member < plan.count; ++member)
    in.forEach(plan.sizes, member,
               [&](int64_t own, int64_t at) { signals[member][own] = load(in.data, in.type, at); });
  for (int member = 0; member < plan.count; ++member) {
    Line &signal = signals[member];
    transformLines(signal, planes, rows * length, sign);
    transformLines(signal, rows, length, sign);
    for (int64_t start = 0; start < planes * rows * length; start += length)
      for (int64_t k = in.length; k < length; ++k)
        signal[start + k] = std::conj(signal[start + length - k]);
    transformLines(signal, length, 1, sign);
    out.forEach(plan.sizes, member,
                [&](int64_t own, int64_t at) { store(out.data, out.type, at, signal[own]); });
  }
}

Plan *state(hipfftHandle handle) { return reinterpret_cast<Plan *>(handle); }
hipfftResult checked(hipfftHandle handle) { return handle ? HIPFFT_SUCCESS : HIPFFT_INVALID_PLAN; }

template <class In, class Out>
hipfftResult execute(hipfftHandle handle, hipfftType type, In *from, Out *to, int sign) {
  if (!handle || !state(handle)->count || state(handle)->type != type)
    return HIPFFT_INVALID_PLAN;
  if (!from || !to || std::abs(sign) != 1)
    return HIPFFT_INVALID_VALUE;
  const Plan plan = *state(handle);
  const bool isInPlace = static_cast<void *>(from) == to;
  const Side in(plan, plan.in, from, typeOf(from), typeOf(to), isInPlace);
  const Side out(plan, plan.out, to, typeOf(to), typeOf(from), isInPlace);
  return submitWork(plan.stream, [=] { run(plan, in, out, sign); }) ? HIPFFT_EXEC_FAILED
                                                                    : HIPFFT_SUCCESS;
}

Sizes sizesOf(int rank, const int *given) {
  Sizes sizes{1, 1, 1};
  std::copy_n(given, given ? rank : 0, sizes.end() - rank);
  return sizes;
}

} // namespace

hipfftResult hipfftCreate(hipfftHandle *handle) {
  *handle = reinterpret_cast<hipfftHandle>(new Plan);
  return HIPFFT_SUCCESS;
}
hipfftResult hipfftDestroy(hipfftHandle handle) {
  delete state(handle);
  return HIPFFT_SUCCESS;
}
hipfftResult hipfftSetStream(hipfftHandle handle, hipStream_t stream) {
  if (handle)
    state(handle)->stream = stream;
  return checked(handle);
}
hipfftResult hipfftSetAutoAllocation(hipfftHandle handle, int) { return checked(handle); }
hipfftResult hipfftSetWorkArea(hipfftHandle handle, void *) { return checked(handle); }
hipfftResult hipfftGetSize(hipfftHandle handle, size_t *workBytes) {
  if (workBytes)
    *workBytes = 0;
  return checked(handle);
}

hipfftResult hipfftMakePlanMany(hipfftHandle handle, int rank, int *sizes, int *inEmbedding,
                                int inStride, int inDistance, int *outEmbedding, int outStride,
                                int outDistance, hipfftType type, int count, size_t *workBytes) {
  if (!handle)
    return HIPFFT_INVALID_PLAN;
  if (rank < 1 || rank > 3 || count < 1 || *std::min_element(sizes, sizes + rank) < 1)
    return HIPFFT_INVALID_SIZE;
  const bool isGiven = inEmbedding && outEmbedding;
  *state(handle) = {sizesOf(rank, sizes),
                    {isGiven, sizesOf(rank, inEmbedding), inStride, inDistance},
                    {isGiven, sizesOf(rank, outEmbedding), outStride, outDistance},
                    type,
                    count,
                    state(handle)->stream};
  return hipfftGetSize(handle, workBytes);
}
hipfftResult hipfftMakePlan1d(hipfftHandle handle, int size, hipfftType type, int count,
                              size_t *workBytes) {
  return hipfftMakePlanMany(handle, 1, &size, nullptr, 1, 0, nullptr, 1, 0, type, count, workBytes);
}
hipfftResult hipfftMakePlan3d(hipfftHandle handle, int x, int y, int z, hipfftType type,
                              size_t *workBytes) {
  int sizes[] = {x, y, z};
  return hipfftMakePlanMany(handle, 3, sizes, nullptr, 1, 0, nullptr, 1, 0, type, 1, workBytes);
}
hipfftResult hipfftMakePlan2d(hipfftHandle handle, int x, int y, hipfftType type,
                              size_t *workBytes) {
  return hipfftMakePlan3d(handle, 1, x, y, type, workBytes);
}

hipfftResult hipfftPlanMany(hipfftHandle *handle, int rank, int *sizes, int *inEmbedding,
                            int inStride, int inDistance, int *outEmbedding, int outStride,
                            int outDistance, hipfftType type, int count) {
  hipfftCreate(handle);
  return hipfftMakePlanMany(*handle, rank, sizes, inEmbedding, inStride, inDistance, outEmbedding,
                            outStride, outDistance, type, count, nullptr);
}
hipfftResult hipfftPlan1d(hipfftHandle *handle, int size, hipfftType type, int count) {
  return hipfftPlanMany(handle, 1, &size, nullptr, 1, 0, nullptr, 1, 0, type, count);
}
hipfftResult hipfftPlan3d(hipfftHandle *handle, int x, int y, int z, hipfftType type) {
  hipfftCreate(handle);
  return hipfftMakePlan3d(*handle, x, y, z, type, nullptr);
}
hipfftResult hipfftPlan2d(hipfftHandle *handle, int x, int y, hipfftType type) {
  return hipfftPlan3d(handle, 1, x, y, type);
}

#define TRANSFORMS(R, C, Real, Complex)                                                            \
  hipfftResult hipfftExec##C##2##C(hipfftHandle handle, Complex *from, Complex *to, int sign) {    \
    return execute(handle, HIPFFT_##C##2##C, from, to, sign);                                      \
  }                                                                                                \
  hipfftResult hipfftExec##R##2##C(hipfftHandle handle, Real *from, Complex *to) {                 \
    return execute(handle, HIPFFT_##R##2##C, from, to, HIPFFT_FORWARD);                            \
  }                                                                                                \
  hipfftResult hipfftExec##C##2##R(hipfftHandle handle, Complex *from, Real *to) {                 \
    return execute(handle, HIPFFT_##C##2##R, from, to, HIPFFT_BACKWARD);                           \
  }
TRANSFORMS(R, C, hipfftReal, hipfftComplex)
TRANSFORMS(D, Z, hipfftDoubleReal, hipfftDoubleComplex)
#endif
