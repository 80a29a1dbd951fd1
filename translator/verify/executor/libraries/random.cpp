// hipRAND's host calls. The numbers have the right distribution, but are not rocRAND's sequences.
#if __has_include(<hiprand/hiprand.h>) && __has_include(<rocrand/rocrand.h>)
#include <hiprand/hiprand.h>

#include "../hip/host/api.h"

#include <cmath>
#include <random>

namespace {

using Result = hiprandStatus_t;

// SplitMix64, which can start at any position.
struct Bits {
  using result_type = uint64_t;
  static constexpr uint64_t min() { return 0; }
  static constexpr uint64_t max() { return UINT64_MAX; }
  static constexpr uint64_t kStep = 0x9e3779b97f4a7c15;

  uint64_t state;

  uint64_t operator()() {
    uint64_t mixed = state += kStep;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
  }
  // Above 0, and up to 1.
  double uniform() { return std::ldexp(double(((*this)() >> 11) + 1), -53); }
  double normal() {
    const double radius = std::sqrt(-2 * std::log(uniform()));
    return radius * std::cos(2 * M_PI * uniform());
  }
};

struct Generator {
  bool isOnHost;
  hipStream_t stream = nullptr;
  uint64_t seed = 0, offset = 0, position = 0;
};

template <class Use> Result with(hiprandGenerator_t handle, Use use) {
  if (handle)
    use(*reinterpret_cast<Generator *>(handle));
  return handle ? HIPRAND_STATUS_SUCCESS : HIPRAND_STATUS_NOT_INITIALIZED;
}

Result create(hiprandGenerator_t *handle, hiprandRngType_t type, bool isOnHost) {
  if (type >= HIPRAND_RNG_QUASI_DEFAULT)
    diagnoseLack("hipRAND's quasi-random generators");
  *handle = reinterpret_cast<hiprandGenerator_t>(new Generator{isOnHost});
  return HIPRAND_STATUS_SUCCESS;
}

// Each number depends only on the seed and its position, so a host's generator and a device's
// agree.
template <class Value, class Draw>
Result generate(hiprandGenerator_t handle, Value *out, size_t count, Draw draw) {
  return with(handle, [=](Generator &generator) {
    const uint64_t key = Bits{generator.seed}(), first = generator.position;
    const auto fill = [=] {
      for (size_t index = 0; index < count; ++index) {
        Bits own{Bits{key + (first + index) * Bits::kStep}()};
        out[index] = Value(draw(own));
      }
    };
    generator.position += count;
    generator.isOnHost ? fill() : void(submitWork(generator.stream, fill));
  });
}

} // namespace

Result hiprandCreateGenerator(hiprandGenerator_t *handle, hiprandRngType_t type) {
  return create(handle, type, false);
}
Result hiprandCreateGeneratorHost(hiprandGenerator_t *handle, hiprandRngType_t type) {
  return create(handle, type, true);
}
Result hiprandDestroyGenerator(hiprandGenerator_t handle) {
  return with(handle, [](Generator &generator) { delete &generator; });
}
Result hiprandSetStream(hiprandGenerator_t handle, hipStream_t stream) {
  return with(handle, [=](Generator &generator) { generator.stream = stream; });
}
Result hiprandSetPseudoRandomGeneratorSeed(hiprandGenerator_t handle, unsigned long long seed) {
  return with(handle, [=](Generator &generator) {
    generator.seed = seed;
    generator.position = generator.offset;
  });
}
Result hiprandSetGeneratorOffset(hiprandGenerator_t handle, unsigned long long offset) {
  return with(handle,
              [=](Generator &generator) { generator.position = generator.offset = offset; });
}
Result hiprandGenerateSeeds(hiprandGenerator_t handle) {
  return with(handle, [](Generator &) {});
}

Result hiprandGenerate(hiprandGenerator_t handle, unsigned *out, size_t count) {
  return generate(handle, out, count, [](Bits &bits) { return bits(); });
}
Result hiprandGeneratePoisson(hiprandGenerator_t handle, unsigned *out, size_t count, double mean) {
  if (mean <= 0)
    return HIPRAND_STATUS_OUT_OF_RANGE;
  return generate(handle, out, count,
                  [=](Bits &bits) { return std::poisson_distribution<unsigned>(mean)(bits); });
}

#define REALS(Suffix, Real)                                                                        \
  Result hiprandGenerateUniform##Suffix(hiprandGenerator_t handle, Real *out, size_t count) {      \
    return generate(handle, out, count, [](Bits &bits) { return bits.uniform(); });                \
  }                                                                                                \
  Result hiprandGenerateNormal##Suffix(hiprandGenerator_t handle, Real *out, size_t count,         \
                                       Real mean, Real deviation) {                                \
    return generate(handle, out, count,                                                            \
                    [=](Bits &bits) { return mean + deviation * bits.normal(); });                 \
  }                                                                                                \
  Result hiprandGenerateLogNormal##Suffix(hiprandGenerator_t handle, Real *out, size_t count,      \
                                          Real mean, Real deviation) {                             \
    return generate(handle, out, count,                                                            \
                    [=](Bits &bits) { return std::exp(mean + deviation * bits.normal()); });       \
  }
REALS(, float)
REALS(Double, double)
#endif
