"""Gives the executor's headers the names that programs include them by."""

from pathlib import Path

from translator.verify.executor.toolchain import cached

_CUB_PARTS = """
    block/block_adjacent_difference block/block_discontinuity block/block_exchange
    block/block_load block/block_merge_sort block/block_radix_sort block/block_reduce
    block/block_histogram block/block_scan block/block_store
    device/device_merge_sort device/device_partition device/device_segmented_radix_sort
    device/device_segmented_sort iterator/arg_index_input_iterator
    iterator/constant_input_iterator iterator/counting_input_iterator
    iterator/transform_input_iterator
    device/device_histogram device/device_radix_sort device/device_reduce
    device/device_run_length_encode device/device_scan device/device_segmented_reduce
    device/device_select thread/thread_operators util_allocator util_ptx util_type
    warp/warp_exchange warp/warp_load warp/warp_merge_sort warp/warp_reduce warp/warp_scan
    warp/warp_store"""

# For each of the executor's headers, the vendor's headers that it stands for.
_NAMES = {
    "runtime.h": """
            builtin_types.h cuda.h cuda_profiler_api.h cuda_runtime.h cuda_runtime_api.h
            device_atomic_functions.h device_functions.h device_launch_parameters.h
            driver_functions.h driver_types.h host_defines.h math_functions.h texture_types.h
            vector_functions.h vector_types.h""",
    "fp16.h": "cuda_fp16.h",
    "bf16.h": "cuda_bf16.h",
    "complex_numbers.h": "cuComplex.h",
    "constants.h": "math_constants.h",
    "markers.h": "nvToolsExt.h nvtx3/nvToolsExt.h",
    "groups.h": """
            cooperative_groups.h cooperative_groups/memcpy_async.h cooperative_groups/reduce.h
            cooperative_groups/scan.h""",
    "cub.h": " ".join(f"cub/{part}.cuh" for part in ["cub", *_CUB_PARTS.split()]),
}


def vendor_headers() -> Path:
    texts = {
        name: f'extern "C++" {{\n#include <xlate_executor/{header}>\n}}\n'
        for header, names in _NAMES.items()
        for name in names.split()
    }

    def write(folder: Path) -> None:
        for name, text in texts.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)

    return cached("headers", repr(texts), write)
