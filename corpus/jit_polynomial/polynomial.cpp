// Compiles a kernel for one polynomial at run time with NVRTC, and launches it by the driver API.
#include <cuda.h>
#include <nvrtc.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

#define EXPECT(call, success)                                                                      \
  do {                                                                                             \
    if ((call) != (success)) {                                                                     \
      printf("FAIL at line %d\n", __LINE__);                                                       \
      exit(1);                                                                                     \
    }                                                                                              \
  } while (0)

static const char *kSource = R"(
extern "C" __global__ void evaluate(int *values, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
    const int x = values[i];
    values[i] = POLYNOMIAL;
  }
}
)";

static std::vector<char> compile(const char *definition) {
  nvrtcProgram program;
  size_t size;
  EXPECT(nvrtcCreateProgram(&program, kSource, "evaluate.cu", 0, nullptr, nullptr), NVRTC_SUCCESS);
  EXPECT(nvrtcCompileProgram(program, 1, &definition), NVRTC_SUCCESS);
  EXPECT(nvrtcGetPTXSize(program, &size), NVRTC_SUCCESS);
  std::vector<char> code(size);
  EXPECT(nvrtcGetPTX(program, code.data()), NVRTC_SUCCESS);
  EXPECT(nvrtcDestroyProgram(&program), NVRTC_SUCCESS);
  return code;
}

int main() {
  CUdevice device;
  CUcontext context;
  CUmodule module;
  CUfunction kernel;
  EXPECT(cuInit(0), CUDA_SUCCESS);
  EXPECT(cuDeviceGet(&device, 0), CUDA_SUCCESS);
  EXPECT(cuDevicePrimaryCtxRetain(&context, device), CUDA_SUCCESS);
  EXPECT(cuCtxSetCurrent(context), CUDA_SUCCESS);
  EXPECT(cuModuleLoadData(&module, compile("-DPOLYNOMIAL=(3*x-5)*x+2").data()), CUDA_SUCCESS);
  EXPECT(cuModuleGetFunction(&kernel, module, "evaluate"), CUDA_SUCCESS);

  int count = 300;
  std::vector<int> values(count);
  for (int i = 0; i < count; i++) values[i] = i - 100;
  const size_t bytes = count * sizeof(int);
  CUdeviceptr buffer;
  void *arguments[] = {&buffer, &count};
  EXPECT(cuMemAlloc(&buffer, bytes), CUDA_SUCCESS);
  EXPECT(cuMemcpyHtoD(buffer, values.data(), bytes), CUDA_SUCCESS);
  EXPECT(cuLaunchKernel(kernel, 3, 1, 1, 128, 1, 1, 0, nullptr, arguments, nullptr), CUDA_SUCCESS);
  EXPECT(cuMemcpyDtoH(values.data(), buffer, bytes), CUDA_SUCCESS);

  bool ok = true;
  for (int i = 0, x = -100; i < count; i++, x++) ok &= values[i] == (3 * x - 5) * x + 2;
  cuMemFree(buffer);
  cuModuleUnload(module);
  cuDevicePrimaryCtxRelease(device);
  puts(ok ? "PASS" : "FAIL");
  return !ok;
}
