"""Offers the machine's Thrust, set to its CPU back end, and nothing else from the toolkit."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from translator.verify.executor.toolchain import cached

# NVIDIA's Thrust is built on libcu++, which also works as a library for the host.
_PARTS = ("thrust", "cuda", "nv")
# With these defined, the headers would use a GPU compiler's built-ins.
_HIDDEN = ("__CUDACC__", "__NVCC__", "__CUDA_ARCH__")
_GPU_SYSTEMS = ("thrust/system/cuda", "thrust/system/hip")
_POLICIES = "<xlate_executor/thrust_policies.h>"


def thrust_flags() -> list[str]:
    """Empty if there is no Thrust, which a program that includes it then reports as lacking."""
    toolkits = [*_cuda_folders(), *_rocm_folders()]
    chosen = os.environ.get("XLATE_THRUST")
    candidates = [Path(chosen)] if chosen else [*toolkits, Path("/usr/include")]
    found = next((path for path in candidates if (path / "thrust/version.h").is_file()), None)
    if found is None:
        return []
    root = found.resolve()
    key = f"{root} {(root / 'thrust/version.h').read_text()} {Path(__file__).read_text()}"
    folder = cached("thrust", key, lambda staging: _write_headers(root, staging))
    return [
        "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CPP",
        "-DCCCL_DISABLE_FP16_SUPPORT",  # it reaches into NVIDIA's own half types
        f"-isystem{folder / 'wrapped'}",
        f"-isystem{folder / 'linked'}",
    ]


def _roots(variable: str, compiler: str, usual: str) -> Iterator[Path]:
    if chosen := os.environ.get(variable):
        yield Path(chosen)
    if path := shutil.which(compiler):
        yield Path(path).resolve().parent.parent
    yield Path(usual)


def _rocm_folders() -> list[Path]:
    return [root / "include" for root in _roots("ROCM_PATH", "hipcc", "/opt/rocm")]


def _cuda_folders() -> list[Path]:
    roots = _roots("CUDA_PATH", "nvcc", "/usr/local/cuda")
    return [root / folder for root in roots for folder in ("include/cccl", "include")]


def _write_headers(root: Path, folder: Path) -> None:
    (folder / "linked").mkdir()
    texts = {}
    for part in (part for part in _PARTS if (root / part).is_dir()):
        (folder / "linked" / part).symlink_to(root / part)
        for header in (root / part).rglob("*"):
            name = header.relative_to(root).as_posix()
            is_internal = "detail" in name or "__" in name or name.startswith(_GPU_SYSTEMS)
            if header.is_file() and not is_internal:
                texts[name] = _wrapped(f"#include_next <{name}>")
    texts["thrust/execution_policy.h"] += _wrapped(f"#include {_POLICIES}")
    texts["thrust/reduce.h"] += _wrapped("#include <xlate_executor/thrust_reduce.h>")
    sort = root / "thrust/system/detail/sequential/sort.inl"
    if sort.is_file() and "struct use_primitive_sort" in sort.read_text():
        texts["thrust/sort.h"] += "#include <xlate_executor/thrust_sort.h>\n"
    if not (root / "cuda").is_dir():
        # Outside HIP, ROCm's Thrust includes this header of libcu++'s, and needs nothing from it.
        texts["cuda/__cccl_config"] = ""
    for system in _GPU_SYSTEMS:
        texts[f"{system}/execution_policy.h"] = "#include <thrust/execution_policy.h>\n"
    for name, text in texts.items():
        (folder / "wrapped" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "wrapped" / name).write_text(text)


def _wrapped(include: str) -> str:
    hide = (f'#pragma push_macro("{macro}")\n#undef {macro}\n' for macro in _HIDDEN)
    restore = (f'#pragma pop_macro("{macro}")\n' for macro in _HIDDEN)
    return "".join([*hide, include, "\n", *restore])
