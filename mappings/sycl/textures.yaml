# Texture and surface objects, through a software sampler.
version: 1
library: runtime

groups:
  - include: [xlate/arrays.hpp]
    names:
      cudaArray: xlate::image_array
      cudaArray_t: xlate::array_ptr
      cudaArray_const_t: xlate::const_array_ptr
      cudaArrayDefault: xlate::array_flags::none
      cudaArrayLayered: xlate::array_flags::layered
      cudaArraySurfaceLoadStore: xlate::array_flags::surface
      cudaArrayTextureGather: xlate::array_flags::gather
      cudaChannelFormatDesc: xlate::channel_format
      cudaChannelFormatKind: xlate::channel_kind
      cudaChannelFormatKindSigned: xlate::channel_kind::signed_integer
      cudaChannelFormatKindUnsigned: xlate::channel_kind::unsigned_integer
      cudaChannelFormatKindFloat: xlate::channel_kind::floating_point
      cudaChannelFormatKindNone: xlate::channel_kind::no_channels
      cudaCreateChannelDesc: xlate::make_channel_format
      cudaCreateChannelDescHalf: xlate::make_half_format<1>
      cudaCreateChannelDescHalf1: xlate::make_half_format<1>
      cudaCreateChannelDescHalf2: xlate::make_half_format<2>
      cudaCreateChannelDescHalf4: xlate::make_half_format<4>
      cudaMallocArray: xlate::malloc_array
      cudaMalloc3DArray: xlate::malloc_array_3d
      cudaFreeArray: xlate::free_array
      cudaArrayGetInfo: xlate::get_array_info
      cudaGetChannelDesc: xlate::get_array_format
      cudaMemcpy3DParms: xlate::copy_3d_parameters
      cudaMemcpy3D: xlate::copy_3d
      cudaMemcpy3DAsync: xlate::copy_3d_async
      cudaMemcpy2DToArray: xlate::copy_2d_to_array
      cudaMemcpy2DToArrayAsync: xlate::copy_2d_to_array_async
      cudaMemcpy2DFromArray: xlate::copy_2d_from_array
      cudaMemcpy2DFromArrayAsync: xlate::copy_2d_from_array_async
      cudaMemcpy2DArrayToArray: xlate::copy_2d_between_arrays
      cudaMemcpyToArray: xlate::copy_to_array
      cudaMemcpyToArrayAsync: xlate::copy_to_array_async
      cudaMemcpyFromArray: xlate::copy_from_array
      cudaMemcpyFromArrayAsync: xlate::copy_from_array_async
  - include: [xlate/textures.hpp]
    names:
      cudaTextureObject_t: xlate::texture_handle
      cudaSurfaceObject_t: xlate::surface_handle
      cudaResourceDesc: xlate::image_resource
      cudaResourceType: xlate::resource_kind
      cudaResourceTypeArray: xlate::resource_kind::array_resource
      cudaResourceTypeLinear: xlate::resource_kind::linear_resource
      cudaResourceTypePitch2D: xlate::resource_kind::pitched_resource
      cudaTextureDesc: xlate::sampler_settings
      cudaTextureAddressMode: xlate::address_mode
      cudaAddressModeWrap: xlate::address_mode::repeat
      cudaAddressModeClamp: xlate::address_mode::clamp_to_edge
      cudaAddressModeMirror: xlate::address_mode::mirrored_repeat
      cudaAddressModeBorder: xlate::address_mode::clamp_to_border
      cudaTextureFilterMode: xlate::filter_mode
      cudaFilterModePoint: xlate::filter_mode::nearest
      cudaFilterModeLinear: xlate::filter_mode::linear
      cudaTextureReadMode: xlate::read_mode
      cudaReadModeElementType: xlate::read_mode::as_stored
      cudaReadModeNormalizedFloat: xlate::read_mode::as_normalized_float
      cudaCreateSurfaceObject: xlate::create_surface
      cudaDestroyTextureObject: xlate::destroy_image
      cudaDestroySurfaceObject: xlate::destroy_image
      cudaGetTextureObjectResourceDesc: xlate::get_image_resource
      cudaGetSurfaceObjectResourceDesc: xlate::get_image_resource
      cudaGetTextureObjectTextureDesc: xlate::get_sampler_settings
  - include: [xlate/textures.hpp]
    note: Kernels read it through a software sampler, and not through the texture units.
    names:
      cudaCreateTextureObject: xlate::create_texture
  - include: [xlate/sampling.hpp]
    names:
      tex1Dfetch: xlate::fetch_1d
      tex1D: xlate::sample_1d
      tex2D: xlate::sample_2d
      tex3D: xlate::sample_3d
      tex1DLayered: xlate::sample_1d_layer
      tex2DLayered: xlate::sample_2d_layer
      tex2Dgather: xlate::gather_2d
      surf1Dread: xlate::read_surface_1d
      surf2Dread: xlate::read_surface_2d
      surf3Dread: xlate::read_surface_3d
      surf2DLayeredread: xlate::read_surface_3d
      surf1Dwrite: xlate::write_surface_1d
      surf2Dwrite: xlate::write_surface_2d
      surf3Dwrite: xlate::write_surface_3d
      surf2DLayeredwrite: xlate::write_surface_3d
      cudaSurfaceBoundaryMode: xlate::boundary_mode
      cudaBoundaryModeZero: xlate::boundary_mode::zero_outside
      cudaBoundaryModeClamp: xlate::boundary_mode::clamp_inside
      cudaBoundaryModeTrap: xlate::boundary_mode::trap_outside

unsupported:
  - feature: texture references
    advice: >-
      Make a texture object with cudaCreateTextureObject and pass it to the kernel, as CUDA 12 also
      requires. Those are translated.
    names: [
      texture, textureReference, surfaceReference, cudaBindTexture, cudaBindTexture2D,
      cudaBindTextureToArray, cudaBindTextureToMipmappedArray, cudaBindSurfaceToArray,
      cudaUnbindTexture, cudaGetTextureReference, cudaGetTextureAlignmentOffset]
  - advice: >-
      The software sampler has no mipmaps, cube maps or views. Keep each level or face in a texture
      of its own, or use DPC++'s sycl_ext_oneapi_bindless_images.
    names: [
      cudaMipmappedArray_t, cudaMallocMipmappedArray, cudaFreeMipmappedArray,
      cudaGetMipmappedArrayLevel, cudaResourceTypeMipmappedArray, cudaArrayCubemap,
      cudaResourceViewDesc, tex1DLod, tex2DLod, tex3DLod, tex1DGrad, tex2DGrad, tex3DGrad,
      tex1DLayeredLod, tex2DLayeredLod, tex1DLayeredGrad, tex2DLayeredGrad, texCubemap,
      texCubemapLod, texCubemapGrad, texCubemapLayered, texCubemapLayeredLod, texCubemapLayeredGrad,
      surfCubemapread, surfCubemapwrite, surfCubemapLayeredread, surfCubemapLayeredwrite]
  - advice: Use surf2DLayeredread or surf2DLayeredwrite with a y of 0, which are translated.
    names: [surf1DLayeredread, surf1DLayeredwrite]
