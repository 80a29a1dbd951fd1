// cuFFT against the definition of the transform, summed on the host.
#include "library_checks.h"

#include <complex>

// oneMKL's headers use these names.
#define N 15.0
#define REAL double
#include <cufftXt.h>

using Complex = std::complex<double>;
using Signal = std::vector<Complex>;
#define OK(call) CHECK((call) == CUFFT_SUCCESS)

Complex sampleAt(int index, bool real) {
  return {double(index * 7 % 11) - 4, real ? 0.0 : index * 3 % 5};
}

// Of the samples from `first` on, with the last length varying fastest.
Signal transformed(std::vector<int> lengths, int first, bool real, int sign = -1) {
  int count = 1;
  for (int each : lengths)
    count *= each;
  Signal all(count);
  for (int bin = 0; bin < count; ++bin)
    for (int index = 0; index < count; ++index) {
      double turns = 0;
      for (int axis = lengths.size() - 1, step = 1; axis >= 0; step *= lengths[axis--])
        turns +=
            double(bin / step % lengths[axis]) * (index / step % lengths[axis]) / lengths[axis];
      all[bin] += sampleAt(first + index, real) * std::polar(1.0, sign * 6.283185307179586 * turns);
    }
  return all;
}

template <class Pair> bool near(Pair got, Complex wanted) {
  return std::abs(Complex(got.x, got.y) - wanted) < 1e-3;
}

void complexVolume() {
  std::vector<cufftComplex> samples;
  for (int index = 0; index < 24; ++index)
    samples.push_back(make_cuComplex(sampleAt(index, false).real(), sampleAt(index, false).imag()));
  cufftComplex *input = upload(samples), *output = upload(samples);
  cufftHandle plan;
  OK(cufftPlan3d(&plan, 2, 3, 4, CUFFT_C2C));
  OK(cufftExecC2C(plan, input, output, CUFFT_INVERSE));
  OK(cufftExecC2C(plan, input, input, CUFFT_FORWARD));
  const Signal forward = transformed({2, 3, 4}, 0, false),
               inverse = transformed({2, 3, 4}, 0, false, 1);
  for (int bin = 0; bin < 24; ++bin)
    CHECK(near(download(input, 24)[bin], forward[bin]) &&
          near(download(output, 24)[bin], inverse[bin]));
  OK(cufftDestroy(plan));
  CHECK(cufftExecC2C(plan, input, input, CUFFT_FORWARD) == CUFFT_INVALID_PLAN);
  CHECK(cufftPlan1d(&plan, 0, CUFFT_C2C, 1) == CUFFT_INVALID_SIZE);
}

// Two images of 3 by 5. In place, each row is padded to 6.
void realImages(bool inPlace) {
  const int rowStep = inPlace ? 6 : 5;
  std::vector<double> samples(36);
  for (int index = 0; index < 30; ++index)
    samples[index / 5 * rowStep + index % 5] = sampleAt(index, true).real();
  REAL *signal = upload(samples);
  auto *spectrum = reinterpret_cast<cufftDoubleComplex *>(inPlace ? signal : upload(samples));
  int lengths[] = {3, 5};
  cufftHandle there, back;
  OK(cufftPlanMany(&there, 2, lengths, NULL, 1, 0, NULL, 1, 0, CUFFT_D2Z, 2));
  long long longLengths[] = {3, 5};
  size_t bytes = 0;
  OK(cufftEstimate2d(3, 5, CUFFT_Z2D, &bytes));
  OK(cufftCreate(&back));
  OK(cufftXtMakePlanMany(back, 2, longLengths, NULL, 1, 0, CUDA_C_64F, NULL, 1, 0, CUDA_R_64F, 2,
                         &bytes, CUDA_C_64F));
  OK(cufftExecD2Z(there, signal, spectrum));
  for (int bin = 0; bin < 18; ++bin)
    CHECK(near(download(spectrum, 18)[bin],
               transformed({3, 5}, bin / 9 * 15, true)[bin % 9 / 3 * 5 + bin % 3]));
  OK(cufftXtExec(back, spectrum, signal, CUFFT_INVERSE));
  for (int index = 0; index < 30; ++index)
    CHECK(std::abs(download(signal, 36)[index / 5 * rowStep + index % 5] -
                   N * sampleAt(index, true)) < 1e-9);
  cufftDestroy(there), cufftDestroy(back);
}

// Three interleaved signals go to padded rows.
void interleaved(int direction) {
  std::vector<cufftDoubleComplex> samples(18);
  for (int index = 0; index < 12; ++index)
    samples[index % 4 * 3 + index / 4] =
        make_cuDoubleComplex(sampleAt(index, false).real(), sampleAt(index, false).imag());
  cufftDoubleComplex *input = upload(samples), *output = upload(samples);
  int length = 4;
  size_t bytes;
  cudaStream_t stream;
  cufftHandle plan;
  cudaStreamCreate(&stream);
  OK(cufftCreate(&plan));
  OK(cufftSetStream(plan, stream));
  OK(cufftMakePlanMany(plan, 1, &length, &length, 3, 1, &length, 1, 6, CUFFT_Z2Z, 3, &bytes));
  OK(cufftExecZ2Z(plan, input, output, direction));
  for (int bin = 0; bin < 12; ++bin)
    CHECK(near(download(output, 18)[bin / 4 * 6 + bin % 4],
               transformed({4}, bin / 4 * 4, false, direction)[bin % 4]));
  cufftDestroy(plan);
}

int main() {
  complexVolume();
  realImages(false), realImages(true);
  interleaved(CUFFT_FORWARD), interleaved(CUFFT_INVERSE);
  return verdict();
}
