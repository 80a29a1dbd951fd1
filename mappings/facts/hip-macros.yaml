# Macros that hip_runtime.h leaves defined under names which are free in CUDA, and are not plainly
# HIP's. A test compares this with the headers of ROCm 6.4 and 7.2.
version: 1
macros:
  [
    ADDRESS_SPACE_CONSTANT, DECLOP_MAKE_FOUR_COMPONENT, DECLOP_MAKE_ONE_COMPONENT,
    DECLOP_MAKE_THREE_COMPONENT, DECLOP_MAKE_TWO_COMPONENT, GENERIC_GRID_LAUNCH, GETREG_IMMED, HW_ID,
    HW_ID_CU_ID_OFFSET, HW_ID_CU_ID_SIZE, HW_ID_SE_ID_OFFSET, HW_ID_SE_ID_SIZE, MASK1, MASK2,
    MAYBE_UNDEF, TEXTURE_OBJECT_PARAMETERS_INIT, TEXTURE_PARAMETERS_INIT, USE_PEER_NON_UNIFIED,
    XCC_ID, XCC_ID_XCC_ID_OFFSET, XCC_ID_XCC_ID_SIZE, __CLK_GLOBAL_MEM_FENCE, __CLK_LOCAL_MEM_FENCE,
    __DEVICE__, __HOST_DEVICE__, __MAKE_VECTOR_TYPE__, __NATIVE_VECTOR__, __RETURN_TYPE, __dparm,
    __gfx94plus_clr__, __local, launch_bounds_impl0, launch_bounds_impl1, select_impl_,
  ]
# HIP's later headers, or its own macros, need these, so the project's get another name.
needed_later: [__HOST_DEVICE__, launch_bounds_impl0, launch_bounds_impl1, select_impl_]
