"""`xlate doctor`."""

import importlib.util
from collections.abc import Iterator

import click

from translator.core.errors import XlateError
from translator.emitters.terminal import printable
from translator.verify.devices import find_gpus
from translator.verify.executor.toolchain import find_clang
from translator.verify.libraries import LIBRARIES, installed_parts
from translator.verify.sycl import find_device
from translator.verify.toolchains import (
    HOW_TO_GET,
    TITLES,
    Toolchain,
    find_host_compiler,
    find_toolchain,
)

_GPU_VENDORS = {"hip": ("AMD", "rocminfo"), "cuda": ("NVIDIA", "nvidia-smi")}


@click.command(short_help="List the compilers, libraries and GPUs that are found.")
def doctor() -> None:
    """Say which compilers, libraries and GPUs `xlate verify` finds, and how to get the others."""
    for label, text in (*_vendor("hip"), *_vendor("sycl"), *_vendor("cuda"), *_host()):
        click.echo(printable(f"{label + ':':20} {text}"))


def _vendor(dialect: str) -> Iterator[tuple[str, str]]:
    label = f"{TITLES[dialect]} compiler"
    try:
        toolchain = find_toolchain(dialect)
    except XlateError as error:
        toolchain = None
        yield label, f"broken: {error}"
    else:
        if toolchain:
            yield label, f"{toolchain.title}, {toolchain.compiler} (from {toolchain.found_by})"
            yield from _libraries(toolchain)
        else:
            yield label, f"not found. {HOW_TO_GET[dialect]}"
    if dialect == "sycl":
        devices = filter(None, (find_device(toolchain, kind) for kind in ("gpu", "cpu")))
        titles = ", ".join(f"{each.name} ({each.kind.upper()})" for each in devices)
        yield "SYCL devices", titles or "none that sycl-ls shows, so SYCL cannot be run"
        return
    vendor, tool = _GPU_VENDORS[dialect]
    gpus = ", ".join(gpu.title for gpu in find_gpus(dialect, toolchain))
    yield f"{vendor} GPUs", gpus or f"none that {tool} shows, so {TITLES[dialect]} runs on the CPU"


def _libraries(toolchain: Toolchain) -> Iterator[tuple[str, str]]:
    groups: dict[str, list[str]] = {"  complete": [], "  headers only": [], "  not found": []}
    for library in LIBRARIES[toolchain.dialect]:
        has_headers, has_binary = installed_parts(
            library, toolchain.include_folders, toolchain.library_folders
        )
        group = "  complete" if has_binary else "  headers only"
        groups[group if has_headers else "  not found"].append(library.title)
    yield from ((label, ", ".join(titles)) for label, titles in groups.items() if titles)


def _host() -> Iterator[tuple[str, str]]:
    try:
        yield "CPU executor", f"builds HIP with the HIP compiler, and CUDA with {find_clang()}"
    except XlateError as error:
        yield "CPU executor", f"builds HIP with the HIP compiler, and no CUDA: {error}"
    for language in ("c", "c++"):
        found = find_host_compiler(language)
        yield f"{language.upper()} compiler", found or "not found. Install GCC or clang."
    has_cupy = importlib.util.find_spec("cupy") is not None
    yield "CuPy", "installed" if has_cupy else "not installed; only `compare_kernel` needs it"
