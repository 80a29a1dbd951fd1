// Arrays, textures and surfaces, against the programming guide's formulas.
#include "expect.h"

#define OK(call) (failures += (call) != cudaSuccess)

__global__ void paint(cudaSurfaceObject_t surface) {
  surf2Dwrite(10.f * threadIdx.y + threadIdx.x, surface, 4 * threadIdx.x, threadIdx.y);
}

__global__ void read(cudaTextureObject_t plane, cudaTextureObject_t volume,
                     cudaTextureObject_t line) {
  EXPECT(tex2D<float>(plane, 1.5f, 0.5f) == 1 && tex2D<float>(plane, 2.f, 1.f) == 6.5f);
  EXPECT(tex2D<float>(plane, -3.f, 9.f) == 10);
  EXPECT(tex3D<float>(volume, 0.75f, 0.25f, 1.75f) == 1 && tex3D<float>(volume, 0, 0, 0) == 0);
  int2 pair;
  tex1Dfetch(&pair, line, 1);
  EXPECT(pair.x == 3 && pair.y == -4);
}

// Each texel holds its number: four to a face.
__global__ void look(cudaTextureObject_t cube) {
#ifdef __HIP_NO_IMAGE_SUPPORT // the executor's texture units have no cube maps
  EXPECT(texCubemap<float>(cube, 1, 0.5f, -0.5f) == 1 &&
         texCubemap<float>(cube, -1, -0.5f, -0.5f) == 6);
  EXPECT(texCubemap<float>(cube, 0.5f, 1, 0.5f) == 11 &&
         texCubemap<float>(cube, 0.5f, -1, 0.5f) == 13);
  EXPECT(texCubemap<float>(cube, 0.5f, 0.5f, 1) == 17 &&
         texCubemap<float>(cube, 0.5f, 0.5f, -1) == 20);
#endif
}

cudaTextureObject_t textureOf(const cudaResourceDesc &resource, const cudaTextureDesc &settings) {
  cudaTextureObject_t texture = 0;
  OK(cudaCreateTextureObject(&texture, &resource, &settings, NULL));
  return texture;
}

int main() {
  const cudaChannelFormatDesc real = cudaCreateChannelDesc<float>();
  const cudaChannelFormatDesc byte = cudaCreateChannelDesc<unsigned char>();
  cudaResourceDesc plane = {}, volume = {}, line = {};
  OK(cudaMallocArray(&plane.res.array.array, &real, 4, 2, cudaArraySurfaceLoadStore));
  cudaSurfaceObject_t surface;
  OK(cudaCreateSurfaceObject(&surface, &plane));
  paint<<<1, dim3(4, 2)>>>(surface);
  float corner[2];
  OK(cudaMemcpy2DFromArray(corner, 8, plane.res.array.array, 8, 1, 8, 1, cudaMemcpyDeviceToHost));
  failures += corner[0] != 12 || corner[1] != 13;

  unsigned char texels[8] = {0, 0, 0, 0, 0, 255, 0, 0};
  OK(cudaMalloc3DArray(&volume.res.array.array, &byte, make_cudaExtent(2, 2, 2)));
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(texels, 2, 2, 2);
  copy.dstArray = volume.res.array.array;
  copy.extent = make_cudaExtent(2, 2, 2);
  copy.kind = cudaMemcpyHostToDevice;
  OK(cudaMemcpy3D(&copy));

  const int numbers[4] = {1, 2, 3, -4};
  line.resType = cudaResourceTypeLinear;
  line.res.linear.desc = cudaCreateChannelDesc<int2>();
  line.res.linear.sizeInBytes = sizeof numbers;
  OK(cudaMalloc(&line.res.linear.devPtr, sizeof numbers));
  OK(cudaMemcpy(line.res.linear.devPtr, numbers, sizeof numbers, cudaMemcpyHostToDevice));

  cudaTextureDesc blended = {}, wrapped = {};
  blended.filterMode = cudaFilterModeLinear;
  blended.addressMode[0] = blended.addressMode[1] = cudaAddressModeClamp;
  wrapped.normalizedCoords = 1;
  wrapped.readMode = cudaReadModeNormalizedFloat;
  const cudaTextureObject_t first = textureOf(plane, blended);
  read<<<1, 1>>>(first, textureOf(volume, wrapped), textureOf(line, {}));

  float faces[24];
  for (int texel = 0; texel < 24; ++texel)
    faces[texel] = texel;
  cudaResourceDesc cube = {};
  copy.extent = make_cudaExtent(2, 2, 6);
  OK(cudaMalloc3DArray(&cube.res.array.array, &real, copy.extent, cudaArrayCubemap));
  copy.srcPtr = make_cudaPitchedPtr(faces, 8, 2, 2);
  copy.dstArray = cube.res.array.array;
  OK(cudaMemcpy3D(&copy));
  look<<<1, 1>>>(textureOf(cube, {}));
  OK(cudaDeviceSynchronize());
  OK(cudaDestroyTextureObject(first));
  OK(cudaDestroySurfaceObject(surface));
  OK(cudaFreeArray(plane.res.array.array));
  return verdict();
}
