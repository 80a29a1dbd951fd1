"""The options that give C++ nvcc's meaning reach the compilers that Python runs."""

import pytest
from translating import translate

from translator.support import port_flags

FLAGS = port_flags("hip")
PUN = "'__global__ void k(float *p) { *(int *)p = 1; }'"
TORCH = "from torch.utils.cpp_extension import CUDAExtension, load\n"


def call_of(run, source, function):
    result = translate(source, "main.py")
    assert result.alarms == []
    ((_, positional, keywords),) = run(result.text, function)
    return positional, keywords


@pytest.mark.parametrize(
    ("more", "own"),
    [("", ()), (", options=None", ()), (", ('-DA',)", ("-DA",)), (", options=given", ("-DA",))],
)
def test_cupy(run, more, own):
    source = f"import cupy\ngiven = ('-DA',)\ncupy.RawKernel({PUN}, 'k'{more})\n"
    positional, keywords = call_of(run, source, "RawKernel")
    options = keywords.get("options", positional[-1])
    assert options == (*own, *(flag for flag in FLAGS if flag.startswith("-fno-strict")))


@pytest.mark.parametrize(
    ("given", "host", "own"),
    [
        ("", [], []),
        (", extra_compile_args=['-O3']", ["-O3"], ["-O3"]),
        (", extra_compile_args={'cxx': [], 'nvcc': ['-G']}", [], ["-g"]),
        (", extra_compile_args={'cxx': ['-O3']}", ["-O3"], []),
        (", extra_compile_args=both", ["-g"], ["-O2"]),
    ],
)
def test_an_extension_gives_them_to_hipcc_alone(run, given, host, own):
    source = f"{TORCH}both = dict(cxx=['-g'], nvcc=['-O2'])\nCUDAExtension('m', ['k.cu']{given})\n"
    _, keywords = call_of(run, source, "CUDAExtension")
    assert keywords["extra_compile_args"] == {"cxx": host, "nvcc": [*own, *FLAGS]}


def test_an_extension_that_is_built_at_run_time(run):
    _, keywords = call_of(run, f"{TORCH}load('m', ['k.cu'])\n", "load")
    assert keywords["extra_cuda_cflags"] == FLAGS
