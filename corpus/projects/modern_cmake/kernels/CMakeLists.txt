file(GLOB sources CONFIGURE_DEPENDS *.cu)
add_library(polynomial STATIC ${sources})
target_include_directories(polynomial PUBLIC ../include)
target_compile_definitions(polynomial PUBLIC DEGREE=3)
target_compile_options(polynomial PRIVATE
  $<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math --expt-relaxed-constexpr>)
set_target_properties(polynomial PROPERTIES
  CUDA_SEPARABLE_COMPILATION ON
  CUDA_RESOLVE_DEVICE_SYMBOLS ON)
