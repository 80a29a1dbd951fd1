"""Programs that state CUDA's results for the device library, translated and run on the CPU device."""

import re

import pytest
from translating import ROOT, run_as_sycl

SHARED, OWN = ROOT / "tests/support/programs", ROOT / "tests/sycl/programs"
PROGRAMS = {
    **{name: SHARED / f"{name}.cu" for name in ("warp", "intrinsics", "halves", "rounding")},
    **{name: OWN / f"{name}.cu" for name in ("sub_groups", "library")},
}
LAUNCH = re.compile(rb"\w+<<<.*;")
# The CPU device takes far longer over many kernels at once than over each alone.
FLAGS = ("-w", "-fsycl-device-code-split=per_kernel")


@pytest.fixture(scope="module")
def printed(icpx, tmp_path_factory):
    """What each program prints. They are built as one unit, since each unit takes ten seconds."""
    paths = [*PROGRAMS.values(), SHARED / "expect.h", SHARED / "tiles.cuh"]
    # One kernel at a time, so that what the runtime does with a full queue plays no part.
    files = {
        path.name: LAUNCH.sub(rb"{ \g<0> cudaDeviceSynchronize(); }", path.read_bytes())
        for path in paths
    }
    parts = (f'#define main {n}_main\n#include "{n}.cu"\n#undef main\n' for n in PROGRAMS)
    calls = (f'  failures = checks = 0; std::puts("== {n}"); {n}_main();\n' for n in PROGRAMS)
    files["main.cu"] = f"{''.join(parts)}int main() {{\n{''.join(calls)}}}\n"
    done = run_as_sycl(icpx, tmp_path_factory.mktemp("builtins"), files, *FLAGS)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return dict(re.findall(r"== (\w+)\n(.*?)(?=^== |\Z)", done.stdout, re.DOTALL | re.MULTILINE))


@pytest.mark.parametrize("name", PROGRAMS)
def test_gives_cudas_results(printed, name):
    assert printed[name] == "PASS\n"
