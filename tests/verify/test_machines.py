"""Machines that this one is not: with no compiler, another ROCm or a GPU. The tools are mocks."""

import pytest
from click.testing import CliRunner

from translator.commands import nvcc
from translator.commands.main import main
from translator.core.errors import XlateError
from translator.core.options import Options
from translator.verify.command_lines import Arguments
from translator.verify.devices import find_gpus
from translator.verify.machine import Machine
from translator.verify.plan import Plan, Running
from translator.verify.running import Device
from translator.verify.toolchains import find_toolchain

ROCMINFO = """
Agent 1
  Name:                    AMD EPYC
  Device Type:             CPU
Agent 2
  Name:                    gfx90a
  Marketing Name:          AMD Instinct MI210
  Device Type:             GPU
  Wavefront Size:          64(0x40)
  ISA Info:
    ISA 1
      Name:                    amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-
Agent 3
  Name:                    gfx1030
  Marketing Name:          AMD Radeon RX 6800
  Device Type:             GPU
  Wavefront Size:          32(0x20)
"""
PRINTS_DEVICE = {
    "main.cpp": """
        extern "C" char *getenv(const char *);
        extern "C" int puts(const char *);
        int main() {
          const char *devices = getenv("HIP_VISIBLE_DEVICES");
          puts(devices ? devices : "no GPU");
        }
    """
}


def places_of(result):
    return [(run["on"], run["wave"]) for run in result.report["verification"]["runs"]]


def test_the_users_installation_comes_first(bare_machine, monkeypatch):
    assert find_toolchain("hip") is None
    for folder in ("cache/rocm-7/bin", "standard/bin", "bin", "chosen/bin"):
        compiler = bare_machine.add_compiler("hipcc", folder)
        monkeypatch.setenv("ROCM_PATH", str(bare_machine.folder / "chosen"))
        assert find_toolchain("hip").compiler == compiler


def test_a_broken_compiler_is_an_error(bare_machine):
    bare_machine.add_tool("hipcc", "#!/bin/sh\necho 'clang is gone'; exit 1")
    with pytest.raises(XlateError, match="does not work: clang is gone"):
        find_toolchain("hip")


def test_no_compiler_is_never_a_pass(bare_machine, verify):
    result = verify(PRINTS_DEVICE)
    assert result.status == 2
    assert "no HIP compiler" in result.stderr
    result = verify({}, "--run")
    assert (result.status, result.stdout) == (2, "")
    assert "xlate setup hip" in result.stderr
    result = verify({}, "--run", to="cuda")
    assert (result.status, result.stdout) == (2, "no GPU\n")
    assert "NOT compiled for the GPU, ran on the CPU executor" in result.stderr


def test_the_translation_targets_the_rocm_that_is_found(bare_machine, verify):
    bare_machine.add_compiler("hipcc")
    assert verify(PRINTS_DEVICE).report["rocm"] == "6.2.0"
    assert verify({}, "--rocm", "7.1").report["rocm"] == "7.1.0"


def test_a_run_takes_the_gpu_that_fits(bare_machine, verify):
    bare_machine.add_compiler("hipcc")
    bare_machine.add_printer("rocminfo", ROCMINFO)
    result = verify(PRINTS_DEVICE, "--run", "--wave", "64", "--wave", "32")
    assert (result.status, result.stdout) == (0, "0,1\n1,0\n")
    assert places_of(result) == [("gpu", 64), ("gpu", 32)]
    assert "ran on the GPU AMD Instinct MI210 (gfx90a, 64 lanes)" in result.stderr
    assert "--offload-arch=gfx90a --offload-arch=gfx1030" in bare_machine.calls_of("hipcc")[-1]
    plan = Plan(Options("hip", archs=("gfx942",)), running=Running())
    assert Machine("hip").devices_for(plan) == [Device(64, arch="gfx942")]
    refused = verify({}, "--run", "--arch", "gfx942", "--device", "gpu")
    assert refused.status == 2
    assert "no GPU fits" in refused.stderr


def test_hidden_gpus_stay_hidden(bare_machine, monkeypatch):
    bare_machine.add_printer("rocminfo", ROCMINFO)
    for chosen, archs in (("1", ["gfx1030"]), ("", []), ("-1", [])):
        monkeypatch.setenv("HIP_VISIBLE_DEVICES", chosen)
        assert [gpu.arch for gpu in find_gpus("hip", None)] == archs


def test_the_original_is_compared_on_an_nvidia_gpu(bare_machine, verify):
    bare_machine.add_compiler("hipcc")
    bare_machine.add_compiler("nvcc")
    bare_machine.add_printer("rocminfo", ROCMINFO)
    bare_machine.add_printer("nvidia-smi", "NVIDIA H100, 9.0, GPU-1234")
    result = verify(PRINTS_DEVICE, "--compare")
    assert "the original CUDA on the GPU NVIDIA H100 (sm_90, 32 lanes)" in result.stderr
    assert "code=sm_90" in bare_machine.calls_of("nvcc")[-1]
    assert (result.status, result.steps["compared"]) == (1, "failed")


def test_an_absent_library_is_not_blamed_on_the_translation(bare_machine, verify):
    bare_machine.add_compiler("hipcc")
    result = verify({"main.cpp": "#include <miopen/miopen.h>\nint main() {}"}, "--as-is")
    assert (result.status, result.alarms) == (2, [("main.cpp", 1, "missing-library")])
    calls = 'extern "C" int hiptensorCreate(), own();\nint main() {\nhiptensorCreate();\n%s }'
    result = verify({"main.cpp": calls % ""}, "--as-is")
    assert (result.status, result.alarms) == (2, [("main.cpp", 3, "missing-library")])
    result = verify({"main.cpp": calls % "own();"}, "--as-is")
    assert (result.status, result.alarms[1:]) == (1, [("main.cpp", 4, "link-error")])


def test_doctor_says_what_is_there_and_how_to_get_the_rest(bare_machine):
    bare_machine.add_compiler("hipcc")
    bare_machine.add_printer("rocminfo", ROCMINFO)
    bare_machine.add_tool("hipfft.h", "", "include/hipfft")
    result = CliRunner().invoke(main, ["doctor"])
    lines = dict(map(str.strip, line.split(":", 1)) for line in result.stdout.splitlines())
    assert lines["HIP compiler"].startswith("ROCm 6.2")
    assert lines["headers only"] == "hipFFT"
    assert "AMD Radeon RX 6800 (gfx1030, 32 lanes)" in lines["AMD GPUs"]
    assert "not found. Install the CUDA toolkit" in lines["CUDA compiler"]


@pytest.mark.parametrize(
    ("rocminfo", "options", "expected"),
    [
        (ROCMINFO, "", "gfx1030 gfx90a"),
        (ROCMINFO, "--arch gfx942", "gfx942"),
        ("", "", "gfx906 gfx908 gfx90a gfx1030 gfx1100 gfx1101 gfx942"),
    ],
)
def test_the_launcher_never_leaves_the_gpu_to_hipcc(
    bare_machine, monkeypatch, tmp_path, rocminfo, options, expected
):
    bare_machine.add_compiler("hipcc")
    bare_machine.add_printer("rocminfo", rocminfo)
    monkeypatch.setenv("XLATE_NVCC_OPTIONS", options)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.cpp").write_text("int a;\n")
    nvcc.main(["-arch=sm_80", "-c", "a.cpp"])
    assert Arguments(bare_machine.calls_of("hipcc")[0].split()).archs == expected.split()
