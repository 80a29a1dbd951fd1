// Texture and surface objects, against values worked out from the programming guide's formulas.
// Prints a line for each part, and one for each value that is wrong. No status is ever asked for
// again, so its copies are also those that become plain SYCL.
#include <cmath>
#include <cstdio>
#include <cstring>
#include <initializer_list>

static int failures;
#define EXPECT(test) ((test) ? 0 : (++failures, printf("line %d failed: %s\n", __LINE__, #test)))
#define OK(call) EXPECT((call) == cudaSuccess)

enum Read { Fetch, Line, Plane, Volume, Layer, Gather, Bytes, Surface };

__global__ void probe(Read how, cudaTextureObject_t texture, float3 at, float4 *out) {
  short2 pair;
  switch (how) {
  case Fetch:
    tex1Dfetch(&pair, texture, int(at.x));
    *out = make_float4(pair.x, pair.y, 0, 0);
    break;
  case Line:
    out->x = tex1D<float>(texture, at.x);
    break;
  case Plane:
    out->x = tex2D<float>(texture, at.x, at.y);
    break;
  case Volume:
    out->x = tex3D<float>(texture, at.x, at.y, at.z);
    break;
  case Layer:
    out->x = tex2DLayered<float>(texture, at.x, at.y, int(at.z));
    break;
  case Gather:
    *out = tex2Dgather<float4>(texture, at.x, at.y);
    break;
  case Bytes:
    *out = tex2D<float4>(texture, at.x, at.y);
    break;
  case Surface:
    surf2Dwrite(at.z, texture, 4 * int(at.x), int(at.y), cudaBoundaryModeZero);
    surf2Dread(&out->x, texture, 4 * int(at.x), int(at.y), cudaBoundaryModeClamp);
  }
}

float4 *result;

float4 all_of(Read how, cudaTextureObject_t texture, float x, float y = 0, float z = 0) {
  float4 value;
  probe<<<1, 1>>>(how, texture, make_float3(x, y, z), result);
  cudaMemcpy(&value, result, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}
float at(Read how, cudaTextureObject_t texture, float x, float y = 0, float z = 0) {
  return all_of(how, texture, x, y, z).x;
}

cudaTextureDesc settings(cudaTextureFilterMode filter,
                         cudaTextureAddressMode address = cudaAddressModeClamp,
                         bool normalized = false) {
  cudaTextureDesc chosen;
  memset(&chosen, 0, sizeof chosen);
  chosen.filterMode = filter;
  chosen.addressMode[0] = chosen.addressMode[1] = chosen.addressMode[2] = address;
  chosen.normalizedCoords = normalized;
  return chosen;
}

struct Texture {
  cudaTextureObject_t handle = 0;
  Texture(const cudaResourceDesc &resource, const cudaTextureDesc &how) {
    OK(cudaCreateTextureObject(&handle, &resource, &how, NULL));
  }
  ~Texture() { OK(cudaDestroyTextureObject(handle)); }
  operator cudaTextureObject_t() const { return handle; }
};

cudaResourceDesc array_of(const void *texels, cudaChannelFormatDesc format, cudaExtent size,
                          unsigned flags = cudaArrayDefault) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  OK(cudaMalloc3DArray(&resource.res.array.array, &format, size, flags));
  const size_t pitch = size.width * (format.x + format.y + format.z + format.w) / 8;
  cudaMemcpy3DParms copy = {0};
  copy.dstArray = resource.res.array.array;
  copy.extent =
      make_cudaExtent(size.width, size.height ? size.height : 1, size.depth ? size.depth : 1);
  copy.srcPtr =
      make_cudaPitchedPtr(const_cast<void *>(texels), pitch, size.width, copy.extent.height);
  copy.kind = cudaMemcpyHostToDevice;
  OK(cudaMemcpy3D(&copy));
  return resource;
}

const float ramp[] = {0, 256, 1024, 4096, 10, 20, 30, 40};

cudaResourceDesc floats(size_t across, size_t rows, size_t slices = 0, unsigned flags = 0) {
  return array_of(ramp, cudaCreateChannelDesc<float>(), make_cudaExtent(across, rows, slices),
                  flags);
}

void linear_memory() {
  const short2 pairs[] = {{1, -2}, {-32768, 32767}};
  cudaResourceDesc resource = {}, given_back;
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.desc = cudaCreateChannelDesc<short2>();
  resource.res.linear.sizeInBytes = sizeof pairs;
  OK(cudaMalloc(&resource.res.linear.devPtr, 64));
  OK(cudaMemset(resource.res.linear.devPtr, 7, 64));
  cudaMemcpy(resource.res.linear.devPtr, pairs, sizeof pairs, cudaMemcpyHostToDevice);
  cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyHostToDevice);
  const Texture texture(resource, settings(cudaFilterModePoint));
  EXPECT(all_of(Fetch, texture, 0).y == -2 && at(Fetch, texture, 1) == -32768);
  EXPECT(at(Fetch, texture, 2) == 0 && at(Fetch, texture, -1) == 0);
  OK(cudaGetTextureObjectResourceDesc(&given_back, texture));
  EXPECT(given_back.res.linear.sizeInBytes == sizeof pairs);
}

void pitched_memory() {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypePitch2D;
  auto &rows = resource.res.pitch2D;
  rows.desc = cudaCreateChannelDesc(32, 0, 0, 0, cudaChannelFormatKindFloat);
  rows.width = 4;
  rows.height = 2;
  OK(cudaMallocPitch(&rows.devPtr, &rows.pitchInBytes, 16, 2));
  OK(cudaMemcpy2D(rows.devPtr, rows.pitchInBytes, ramp, 16, 16, 2, cudaMemcpyHostToDevice));
  const Texture point(resource, settings(cudaFilterModePoint));
  EXPECT(at(Plane, point, 1.99f, 0.99f) == 256 && at(Plane, point, 2, 1) == 30);
  const Texture blended(resource, settings(cudaFilterModeLinear));
  EXPECT(at(Plane, blended, 1, 1) == (0 + 256 + 10 + 20) / 4.f);
}

void eight_bit_weights() {
  const Texture texture(floats(4, 0), settings(cudaFilterModeLinear));
  EXPECT(at(Line, texture, 1.5f) == 256 && at(Line, texture, 2) == 640);
  EXPECT(at(Line, texture, 0.8f) == 77); // an exact filter gives 76.8
  EXPECT(at(Line, texture, 0.501f) == 0);
}

void address_modes() {
  const cudaResourceDesc line = floats(4, 0);
  const auto expect = [&](cudaTextureDesc how, float x, float wanted) {
    const float got = at(Line, Texture(line, how), x);
    if (EXPECT(got == wanted))
      printf("mode %d at %g gives %g\n", how.addressMode[0], x, got);
  };
  expect(settings(cudaFilterModePoint, cudaAddressModeClamp), 1e20f, 4096);
  expect(settings(cudaFilterModePoint, cudaAddressModeWrap), 5, 4096); // needs normalising
  expect(settings(cudaFilterModePoint, cudaAddressModeWrap, true), 1.3f, 256);
  expect(settings(cudaFilterModePoint, cudaAddressModeWrap, true), -0.3f, 1024);
  expect(settings(cudaFilterModePoint, cudaAddressModeMirror, true), 1.3f, 1024);
  expect(settings(cudaFilterModePoint, cudaAddressModeMirror, true), -0.3f, 256);
  expect(settings(cudaFilterModeLinear, cudaAddressModeWrap, true), 0, 2048);
  expect(settings(cudaFilterModeLinear, cudaAddressModeClamp, true), 1, 4096);
  cudaTextureDesc framed = settings(cudaFilterModeLinear, cudaAddressModeBorder);
  expect(framed, 4, 2048);
  framed.borderColor[0] = 8;
  expect(framed, -3, 8);
}

void formats() {
  const unsigned char colour[] = {0, 51, 255, 102};
  const signed char offsets[] = {-128, -127, 127, 0};
  const unsigned short one_and_a_half = 0x3e00;
  const cudaExtent one = make_cudaExtent(1, 1, 0);
  cudaTextureDesc how = settings(cudaFilterModeLinear);
  const cudaResourceDesc bytes = array_of(colour, cudaCreateChannelDesc<uchar4>(), one);
  cudaTextureObject_t refused;
  EXPECT(cudaCreateTextureObject(&refused, &bytes, &how, 0) == cudaErrorInvalidFilterSetting);
  const Texture halves(array_of(&one_and_a_half, cudaCreateChannelDescHalf(), one), how);
  EXPECT(at(Plane, halves, 0.5f, 0.5f) == 1.5f);

  how.readMode = cudaReadModeNormalizedFloat;
  float4 got = all_of(Bytes, Texture(bytes, how), 0.5f, 0.5f);
  EXPECT(got.x == 0 && fabsf(got.y - 0.2f) < 1e-6f && got.z == 1 && fabsf(got.w - 0.4f) < 1e-6f);
  got = all_of(Bytes, Texture(array_of(offsets, cudaCreateChannelDesc<char4>(), one), how), 0.5f,
               0.5f);
  EXPECT(got.x == -1 && got.y == -1 && got.z == 1 && got.w == 0);
}

void volumes_and_layers() {
  const cudaTextureDesc how = settings(cudaFilterModeLinear);
  EXPECT(at(Volume, Texture(floats(2, 2, 2), how), 1.5f, 0.5f, 1) == (256 + 20) / 2);
  const Texture layers(floats(2, 2, 2, cudaArrayLayered), how);
  EXPECT(at(Layer, layers, 1, 1.5f, 1) == 35 && at(Layer, layers, 1.5f, 0.5f, 0) == 256);
  const float4 got = all_of(Gather, Texture(floats(4, 2, 0, cudaArrayTextureGather), how), 2, 1);
  EXPECT(got.x == 20 && got.y == 30 && got.z == 1024 && got.w == 256);
}

void surfaces_and_array_copies() {
  const cudaResourceDesc resource = floats(4, 2, 0, cudaArraySurfaceLoadStore);
  const cudaArray_t array = resource.res.array.array;
  cudaSurfaceObject_t surface;
  OK(cudaCreateSurfaceObject(&surface, &resource));
  EXPECT(at(Surface, surface, 2, 1, 5) == 5 && at(Surface, surface, 4, 0, 6) == 4096);
  const float column[] = {-1, -2};
  float got[2][3];
  OK(cudaMemcpy2DToArray(array, 4, 0, column, 4, 4, 2, cudaMemcpyHostToDevice));
  OK(cudaMemcpy2DFromArray(got, 12, array, 0, 0, 12, 2, cudaMemcpyDeviceToHost));
  const float wanted[2][3] = {{0, -1, 1024}, {10, -2, 5}};
  EXPECT(!memcmp(got, wanted, sizeof got));
  EXPECT(cudaMemcpy2DToArray(array, 4, 1, column, 4, 4, 2, cudaMemcpyDefault) ==
         cudaErrorInvalidValue);
  OK(cudaDestroySurfaceObject(surface));
  OK(cudaFreeArray(array));
}

#define RUN(part) (failures = 0, part(), printf(#part ": %d\n", failures))

int main() {
  OK(cudaMalloc(&result, sizeof *result));
  RUN(linear_memory);
  RUN(pitched_memory);
  RUN(eight_bit_weights);
  RUN(address_modes);
  RUN(formats);
  RUN(volumes_and_layers);
  RUN(surfaces_and_array_copies);
  return cudaDeviceReset();
}
