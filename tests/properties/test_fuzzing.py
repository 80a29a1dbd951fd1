"""The fuzzer's targets, which need no atheris, and the inputs that it has found faults with."""

import pytest
from translating import engine_for

from tools.fuzz.targets import TARGETS
from translator.core.options import Options


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_has_seeds_and_takes_them(name):
    seeds = list(TARGETS[name].seeds())
    assert len(seeds) >= 10
    for seed in seeds:
        TARGETS[name].run(seed)


@pytest.mark.parametrize(
    ("target", "path", "source", "code"),
    [
        ("sycl", "a.cu", b"__align__ __shared__;", "unread-declaration"),
        ("hip", "a.cu", b'__device__ void f() { asm("add.s32 %0, %0, 1;" : "+\xb3"(r)); }', "inline-ptx"),
        ("hip", "a.cu", b'__device__ void f() { asm("mov" # "a"); }', "inline-ptx"),
        ("hip", "CMakeLists.txt", b"target_link_libraries(a CUDA::cublass)", "build-unsupported"),
        ("sycl", "CMakeLists.txt", b"target_link_libraries(a CUDA::cublass)", "build-unsupported"),
    ],
)  # fmt: skip
def test_an_input_that_once_failed_is_reported(target, path, source, code):
    findings = engine_for(Options(target)).translate_alone(path, source).findings
    assert (1, code) in [(each.line, each.code) for each in findings]
