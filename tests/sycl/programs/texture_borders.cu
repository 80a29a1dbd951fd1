// Linear filtering on a grid of points in and around a texture, against the guide's formulas.
#include <cmath>
#include <cstdio>

constexpr int across = 4, rows = 3, slices = 2, steps = 24, count = steps * steps * steps;

__host__ __device__ float coordinate(int step, bool is_normalized) {
  const float texels = (step % steps - 8) * 0.375f;
  return is_normalized ? texels / 4 : texels;
}

__global__ void sample(cudaTextureObject_t texture, int axes, bool is_normalized, float *out) {
  const int point = blockIdx.x * blockDim.x + threadIdx.x;
  const float x = coordinate(point, is_normalized);
  const float y = coordinate(point / steps, is_normalized);
  const float z = coordinate(point / steps / steps, is_normalized);
  out[point] = axes == 1   ? tex1D<float>(texture, x)
               : axes == 2 ? tex2D<float>(texture, x, y)
                           : tex3D<float>(texture, x, y, z);
}

float texel(const int (&index)[3]) { return 1 + index[0] + 8 * index[1] + 64 * index[2]; }

float documented(const cudaTextureDesc &how, int axes, int point) {
  const int sizes[] = {across, rows, slices},
            places[] = {point, point / steps, point / steps / steps};
  float sum = 0;
  for (int corner = 0; corner < 1 << axes; ++corner) {
    int index[3] = {};
    float weight = 1;
    bool is_outside = false;
    for (int axis = 0; axis < axes; ++axis) {
      const int size = sizes[axis], is_second = corner >> axis & 1;
      float place = coordinate(places[axis], how.normalizedCoords);
      place = place * (how.normalizedCoords ? size : 1) - 0.5f;
      int at = (int)floorf(place) + is_second;
      weight *= is_second ? place - floorf(place) : 1 - (place - floorf(place));
      const int folded = (at + 20 * size) % (2 * size);
      if (how.addressMode[axis] == cudaAddressModeBorder)
        is_outside |= at < 0 || at >= size;
      else if (how.addressMode[axis] == cudaAddressModeClamp)
        at = at < 0 ? 0 : at < size ? at : size - 1;
      else if (how.addressMode[axis] == cudaAddressModeWrap)
        at = folded % size;
      else
        at = folded < size ? folded : 2 * size - 1 - folded;
      index[axis] = at;
    }
    sum += weight * (is_outside ? how.borderColor[0] : texel(index));
  }
  return sum;
}

cudaResourceDesc array_of(int axes) {
  float texels[slices][rows][across];
  for (int at = 0; at < slices * rows * across; ++at)
    (&texels[0][0][0])[at] = texel({at % across, at / across % rows, at / across / rows});
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMalloc3DArray(&resource.res.array.array, &format,
                    make_cudaExtent(across, rows * (axes > 1), slices * (axes > 2)));
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(texels, sizeof texels[0][0], across, rows);
  copy.dstArray = resource.res.array.array;
  copy.extent = make_cudaExtent(across, axes > 1 ? rows : 1, axes > 2 ? slices : 1);
  copy.kind = cudaMemcpyHostToDevice;
  cudaMemcpy3D(&copy);
  return resource;
}

int main() {
  const cudaTextureAddressMode modes[] = {cudaAddressModeBorder, cudaAddressModeClamp,
                                          cudaAddressModeWrap, cudaAddressModeMirror};
  float *out;
  cudaMallocManaged(&out, count * sizeof(float));
  int faults = 0;
  for (int axes = 1; axes <= 3; ++axes)
    for (int choice = 0; choice < 12; ++choice) {
      cudaTextureDesc how = {};
      how.filterMode = cudaFilterModeLinear;
      how.normalizedCoords = choice >= 4; // which wrapping and mirroring need
      for (int axis = 0; axis < 3; ++axis)
        how.addressMode[axis] = modes[(choice + axis * (choice / 2 % 2)) % (choice < 4 ? 2 : 4)];
      how.borderColor[0] = choice >= 8 ? -16 : 0;
      const cudaResourceDesc resource = array_of(axes);
      cudaTextureObject_t texture;
      cudaCreateTextureObject(&texture, &resource, &how, nullptr);
      sample<<<count / 64, 64>>>(texture, axes, how.normalizedCoords, out);
      cudaDeviceSynchronize();
      for (int point = 0; point < count; ++point)
        if (!(fabsf(out[point] - documented(how, axes, point)) < 1e-3f) && ++faults < 9)
          printf("%d axes, choice %d, point %d: %g, not %g\n", axes, choice, point, out[point],
                 documented(how, axes, point));
    }
  puts(faults ? "FAIL" : "PASS");
  return faults != 0;
}
