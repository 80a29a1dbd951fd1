"""What `build` makes of whole CUDA trees, and what it says when it cannot build one."""

import platform
import subprocess
from pathlib import Path

import pytest

from translator.core.errors import XlateError
from translator.verify.executor import toolchain
from translator.verify.executor.cuda import building
from translator.verify.executor.cuda.thrust import thrust_flags
from translator.verify.executor.reports import Lacking, diagnoses

pytestmark = pytest.mark.usefixtures("host_compiler")


@pytest.fixture
def tree(tmp_path):
    return tmp_path / "my prøject"


@pytest.fixture
def build(tree, tmp_path):
    def write_and_build(files, flags=()):
        for name, text in files.items():
            (tree / name).parent.mkdir(parents=True, exist_ok=True)
            (tree / name).write_text(text)
        units = [Path(name) for name in files if not name.endswith(".h")]
        built = building.build(tree, units, tmp_path / "scratch", flags=flags)
        assert {p for p in tree.rglob("*") if p.is_file()} == {tree / name for name in files}
        return built

    return write_and_build


def run(built):
    assert built.executable, built.log
    return subprocess.run(
        [built.executable], capture_output=True, text=True, timeout=60, check=False
    )


def test_lacking_calls_are_named_and_the_programs_own_mistakes_are_not(build, tree):
    source = (
        "#include <cub/cub.cuh>\nint main() {\ncudaIpcOpenMemHandle();\ncub::Odd x;\ntypo();\n}"
    )
    built = build({"main.cu": source})
    path = str(tree / "main.cu")
    assert built.executable is None
    assert built.lacking == [Lacking("cudaIpcOpenMemHandle", path, 3), Lacking("cub::Odd", path, 4)]
    assert f"{path}:5:1: error" in built.log


def test_lacking_header_is_named(build, tree):
    built = build({"main.cu": "\n#include <cutensor.h>\n"})
    assert built.lacking == [Lacking("cutensor.h", str(tree / "main.cu"), 2)]


def test_call_that_only_the_linker_misses_is_named(build):
    built = build({"main.cu": 'extern "C" int cuInit(int);\nint main() { return cuInit(0); }'})
    assert (built.executable, built.lacking) == (None, [Lacking("cuInit")])


def test_inline_ptx_is_refused(build, tree):
    built = build({"main.cu": '__global__ void k() {\n  asm volatile("membar.gl;");\n}'})
    assert built.executable is None
    assert built.lacking == [Lacking("inline GPU assembly", str(tree / "main.cu"), 2)]


def test_constant_that_differs_between_the_passes_is_refused(build):
    source = """
#ifdef __CUDA_ARCH__
constexpr int tile = 32;
#else
constexpr int tile = 1;
#endif
int main() { return tile; }
"""
    built = build({"main.cu": source})
    assert built.executable is None
    assert [(each.name.split(",")[0], each.line) for each in built.lacking] == [("tile", 5)]


def test_units_flags_and_positions_across_files(build, tree):
    files = {
        "include/vote.h": "__device__ int voters();\n__device__ void meet();\n",
        "vote.cu": "__device__ int voters() { return __popcll(__ballot(1)); }\n"
        "__device__ void meet() { __syncthreads(); }\n",
        "plain.c": "int class = FIRST;\nint first(void) { return class; }\n",
        "main.cu": """#include "vote.h"
extern "C" int first(void);
__global__ void kernel(int first) {
  const int some = threadIdx.x < first ? voters() : 0, all = voters();
  if (threadIdx.x == 0) printf("%d %d\\n", some, all);
  if (threadIdx.x < 16) __syncwarp(); else meet();
}
int main() { kernel<<<1, 64>>>(first()); }
""",
    }
    result = run(build(files, ["-I", str(tree / "include"), "-DFIRST=5", "-std=c++11"]))
    [diagnosis] = diagnoses(result.stderr)
    assert result.stdout == "5 32\n"
    assert (diagnosis.path, diagnosis.line) == (str(tree / "main.cu"), 6)
    assert diagnosis.code == "deadlock"
    assert f"{tree / 'vote.cu'}:2" in diagnosis.message


def test_thrust_policies(build):
    if not thrust_flags():
        pytest.skip("this machine has no Thrust headers")
    source = """
#include <thrust/sort.h>
#include <thrust/execution_policy.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/reduce.h>
int main() {
  int values[] = {2, -7, 0, -1};
  thrust::sort(thrust::cuda::par.on(0), values, values + 4);
  thrust::for_each(thrust::device.on(0), values, values + 4,
                   [] __device__(int value) { printf("%d ", value); });
  const auto tenths = thrust::make_constant_iterator(0.1f);
  printf("%.0f", thrust::reduce(thrust::device, tenths, tenths + 1000000));
}
"""
    assert run(build({"main.cu": source})).stdout == "-7 -1 0 2 100000"


def test_thrust_brings_what_its_gpu_back_ends_include(build):
    if not thrust_flags():
        pytest.skip("this machine has no Thrust headers")
    source = """
#include <thrust/pair.h>
int main() { try { return 0; } catch (thrust::system_error &) { return 1; } }
"""
    assert run(build({"main.cu": source})).returncode == 0


def test_c_that_calls_the_runtime_and_is_no_cxx_is_refused(build):
    built = build({"main.c": "#include <cuda_runtime.h>\nint main() { int *p = malloc(4); }"})
    assert [each.name for each in built.lacking] == ["a runtime for C that is not also C++"]


@pytest.mark.skipif(platform.system() != "Linux", reason="needs ucontext")
def test_portable_fibers_switch(tmp_path):
    source = tmp_path / "fibers.cpp"
    source.write_text("""
#include "fiber.h"
#include <cstdio>
xlate_executor::Context outer, inner;
char stack[1 << 16];
int main() {
  inner.prepare(stack, sizeof stack, [] { for (int n = 0;; inner.switchTo(outer)) printf("%d", ++n); });
  for (int round = 0; round < 3; ++round) { outer.switchTo(inner); printf("."); }
}
""")
    flags = ("-DXLATE_PORTABLE_FIBERS", f"-I{toolchain.RUNTIME}", "-o", tmp_path / "fibers")
    assert toolchain.run(toolchain.find_clang(), source, *flags).stdout == ""
    assert toolchain.run(tmp_path / "fibers").stdout == "1.2.3."


def test_no_clang_is_an_error(build, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("XLATE_HOST_CXX", raising=False)
    with pytest.raises(XlateError, match="needs clang"):
        build({"main.cu": "int main() {}"})


def test_cache_entry_is_whole_or_absent(monkeypatch, tmp_path):
    monkeypatch.setenv("XLATE_CACHE_DIR", str(tmp_path))

    def interrupted(folder):
        (folder / "half").touch()
        raise XlateError("interrupted")

    with pytest.raises(XlateError):
        toolchain.cached("kind", "key", interrupted)
    entry = toolchain.cached("kind", "key", lambda folder: (folder / "whole").touch())
    assert [path.name for path in entry.iterdir()] == ["whole"]
    assert toolchain.cached("kind", "key", interrupted) == entry
