"""Runs one kernel and its translation on a GPU through CuPy, and compares what they write."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from translator.core.errors import XlateError
from translator.core.findings import Finding, Severity
from translator.core.options import DEFAULT_ROCM, Options, Version, Warp
from translator.engine import Engine, Translation
from translator.support import support_files

_FILE_NAME = "kernel.cu"
_QUOTED_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"([^"]+)".*$', re.MULTILINE)
# A run-time compiler has the runtime's declarations built in, and may not find this file.
_RUNTIME_INCLUDE = re.compile(
    r'^[ \t]*#[ \t]*include[ \t]*[<"](?:hip/hip_runtime|cuda_runtime)\.h[">]', re.MULTILINE
)


@dataclass(frozen=True)
class KernelComparison:
    """True if every array came out the same."""

    compiler: str  # "NVRTC" or "hipRTC"
    source: str  # the translation, as it was compiled
    findings: tuple[Finding, ...]
    differences: tuple[str, ...]

    def __bool__(self) -> bool:
        return not self.differences


def compare_kernel(
    source: str,
    name: str,
    grid: Sequence[int],
    block: Sequence[int],
    arguments: Sequence[Any],
    *,
    shared_bytes: int = 0,
    expected: Mapping[int, Any] | None = None,
    rtol: float = 1e-5,
    atol: float = 1e-8,
    warp: Warp = "logical",
    compiler_options: Sequence[str] = (),
) -> KernelComparison:
    """Run the CUDA kernel `name` and its translation, each on its own copies of the arrays.

    On NVIDIA the translation goes to HIP and back. On AMD it is the HIP, and the original runs only
    if hipRTC takes it as it is. `expected`, arrays by argument index, stands in for the original.
    """
    cupy = _cupy()
    is_amd = bool(cupy.cuda.runtime.is_hip)
    rocm = _rocm_version(cupy) if is_amd else DEFAULT_ROCM
    translation, findings = runtime_source(source, "hip" if is_amd else "cuda", warp, rocm)
    arrays = [index for index, each in enumerate(arguments) if _is_array(each)]
    if expected is not None and not set(expected) <= set(arrays):
        raise XlateError(f"`expected` must be keyed by the arrays among the arguments: {arrays}")
    if not (arrays if expected is None else expected):
        raise XlateError("there is no array to compare")

    def results(code: str, what: str) -> dict[int, Any]:
        # One array that is passed twice stays one array.
        copies = {id(arguments[index]): cupy.array(arguments[index]) for index in arrays}
        passed = tuple(copies.get(id(each), each) for each in arguments)
        try:
            options = ("-std=c++17", *compiler_options)
            module = cupy.RawModule(code=code, options=options, name_expressions=[name])
            kernel = module.get_function(name)
        except cupy.cuda.compiler.CompileException as error:
            raise XlateError(f"{what} does not compile: {error}") from error
        kernel(tuple(grid), tuple(block), passed, shared_mem=shared_bytes)
        return {index: cupy.asnumpy(passed[index]) for index in arrays}

    got = results(translation, "the translation")
    if expected is None:
        expected = results(source, "the original (pass `expected` to do without it)")
    differences = (
        _difference(index, cupy.asnumpy(wanted), got[index], rtol, atol)
        for index, wanted in expected.items()
    )
    compiler = "hipRTC" if is_amd else "NVRTC"
    return KernelComparison(compiler, translation, findings, tuple(filter(None, differences)))


def runtime_source(
    source: str, target: str, warp: Warp = "logical", rocm: Version = DEFAULT_ROCM
) -> tuple[str, tuple[Finding, ...]]:
    """The translation as one text that needs no file of xlate's. "cuda" is the round trip."""
    translation = _translated(source.encode(), Options("hip", warp, rocm=rocm))
    findings = translation.findings
    if target == "cuda":
        translation = _translated(translation.data, Options("cuda", warp))
    headers = support_files(translation.support_headers, "hip")
    return _inlined(_RUNTIME_INCLUDE.sub("", translation.data.decode()), "", headers), findings


def _translated(data: bytes, options: Options) -> Translation:
    try:
        translation = Engine(options).translate_alone(_FILE_NAME, data)
    except ValueError as error:
        raise XlateError(f"cannot translate the kernel: {error}") from None
    if errors := [each for each in translation.findings if each.severity is Severity.ERROR]:
        lines = "".join(f"\nline {each.line}: {each.message}" for each in errors)
        raise XlateError(f"the kernel cannot be translated to {options.target.upper()}:{lines}")
    return translation


def _inlined(text: str, folder: str, headers: Mapping[str, bytes]) -> str:
    """A header is written out at every include, since one may lie in a branch that is skipped."""

    def content(include: re.Match[str]) -> str:
        name = posixpath.normpath(posixpath.join(folder, include[1]))
        if name not in headers:
            return include[0]
        others = {each: data for each, data in headers.items() if each != name} | {name: b""}
        return _inlined(headers[name].decode(), posixpath.dirname(name), others)

    return _QUOTED_INCLUDE.sub(content, text)


def _cupy() -> Any:
    try:
        import cupy
    except ImportError as error:
        raise XlateError(f"CuPy is needed, and cannot be imported: {error}") from error
    if not cupy.is_available():
        raise XlateError("CuPy finds no GPU; `xlate verify --run` runs whole programs without one")
    return cupy


def _rocm_version(cupy: Any) -> Version:
    number = int(cupy.cuda.runtime.runtimeGetVersion())
    return number // 10_000_000, number // 100_000 % 100, 0


def _is_array(argument: Any) -> bool:
    return bool(getattr(argument, "ndim", 0) > 0)


def _difference(index: int, wanted: Any, got: Any, rtol: float, atol: float) -> str | None:
    import numpy as np

    if wanted.shape != got.shape:
        return f"argument {index} has the shape {got.shape}, not {wanted.shape}"
    if np.issubdtype(got.dtype, np.inexact):
        differs = ~np.isclose(got, wanted, rtol=rtol, atol=atol, equal_nan=True)
    else:
        differs = got != wanted
    if not differs.any():
        return None
    first = tuple(np.argwhere(differs)[0].tolist())
    return (
        f"argument {index} differs in {differs.sum()} of {differs.size} elements; "
        f"at {list(first)} it is {got[first]}, not {wanted[first]}"
    )
