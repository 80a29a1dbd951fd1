"""Verifying through a project's own Makefile or CMake files."""

import shutil

import pytest
from translating import ROOT, write_files

PROJECTS = ROOT / "corpus/projects"
ONE_GPU = ("--arch", "gfx942")
# hipcc compiles it as GPU code, and it takes little time since it includes no runtime.
MAIN = "int main() { return 0; }\n"
MAKEFILE = "app: main.cu\n\tnvcc $(FLAGS) main.cu -o app\n"


@pytest.fixture(autouse=True)
def build_tools(hipcc):
    assert shutil.which("cmake") and shutil.which("make")


def test_errors_are_at_the_original_lines_through_a_recursive_make(verify):
    files = {
        "Makefile": "all:\n\t$(MAKE) -C lib\n",
        "lib/Makefile": "k.o: k.cu\n\tnvcc -I../include -DWIDTH=4 -c k.cu\n",
        "lib/k.cu": '#include "k.cuh"\n__global__ void k(int *p) { *p = WIDTH + missing; }\n',
        "include/k.cuh": "__device__ int f(int x) { return __shfl_sync(~0u, x, 0) + absent; }\n",
    }
    result = verify(files, *ONE_GPU)
    assert result.status == 1
    assert result.alarms == [
        ("include/k.cuh", 1, "compile-error"),
        ("lib/k.cu", 2, "compile-error"),
    ]
    first = result.report["findings"][0]
    assert first["source_line"][first["column"] - 1 :].startswith("absent")


def test_a_link_error_is_at_the_use(verify):
    files = {"Makefile": MAKEFILE, "main.cu": "void run();\nint main() {\n  run();\n}\n"}
    result = verify(files, *ONE_GPU)
    assert result.alarms == [("main.cu", 3, "link-error")]
    assert result.steps == {"translated": "passed", "compiled": "passed", "linked": "failed"}


@pytest.mark.parametrize(
    ("makefile", "line", "code", "said"),
    [
        ("FLAGS = --no-such-option\n" + MAKEFILE, 1, "build-failed", "--no-such-option"),
        ("# lost.cu\napp: main.cu lost.cu\n\tnvcc $^ -o $@\n", 2, "build-failed", "lost.cu"),
        ("app: main.cu\n    nvcc main.cu\n", 2, "build-failed", "missing separator"),
        ("app: main.cu\n\techo No licence; false\n", 2, "build-failed", "No licence"),
        ("app: main.cu\n\tno-such-generator\n", 2, "build-needs", "no-such-generator"),
        ("#\nFLAGS = -lno_such_library\n" + MAKEFILE, 2, "build-needs", "no_such_library"),
        ("all:\n\ttrue\nifdef GPU\n" + MAKEFILE + "endif\n", 1, "nothing-built", "main.cu"),
    ],
)
def test_faults_of_a_makefile(verify, makefile, line, code, said):
    result = verify({"Makefile": makefile, "main.cu": MAIN}, *ONE_GPU)
    assert result.alarms == [("Makefile", line, code)]
    assert said in result.messages
    assert result.status == (1 if code == "build-failed" else 2)


def test_a_build_that_still_calls_nvcc_fails_though_nvcc_is_installed(verify, nvcc):
    makefile = "app: main.cu\n\t`echo nv`cc main.cu -o app\n"
    result = verify({"Makefile": makefile, "main.cu": MAIN}, *ONE_GPU)
    assert ("Makefile", 2, "build-failed") in result.alarms


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ('message(FATAL_ERROR "No")', "build-failed"),
        ("find_package(Absent REQUIRED)", "build-needs"),
    ],
)
def test_an_error_of_cmake_is_at_the_original_line(verify, command, code):
    files = {
        "CMakeLists.txt": "cmake_minimum_required(VERSION 3.21)\nproject(p NONE)\ninclude(m.cmake)\n",
        "m.cmake": f"set(CMAKE_CUDA_ARCHITECTURES 80)\n\n{command}\n",
        "main.cu": MAIN,
    }
    assert verify(files, *ONE_GPU).alarms == [("m.cmake", 3, code)]


def test_a_default_target_that_runs_its_program_is_only_built(verify):
    files = {"Makefile": "run: app\n\t./app\n" + MAKEFILE, "main.cu": "int main() { return 1; }\n"}
    result = verify(files, *ONE_GPU)
    assert (result.status, result.steps["linked"]) == (0, "passed"), result.stderr


def test_options_and_targets_reach_the_build_and_the_tree_stays_as_it_is(verify, tmp_path):
    files = {
        "Makefile": "all:\n\tfalse\n" + MAKEFILE + "\tcp app ../installed\n",
        "main.cu": "__global__ void kernel(int *p) { *p = SIZE; }\n" + MAIN,
        "app": "An older build, which is newer than its source.",
    }
    result = verify(files, "--target", "app", "--build-option", "FLAGS=-DSIZE=4")
    assert result.status == 0, result.stderr
    kernels = result.report["verification"]["kernels"]
    assert [(k["name"], k["line"], k["arch"]) for k in kernels] == [
        ("kernel", 1, "gfx1100"),
        ("kernel", 1, "gfx942"),
    ]
    assert sorted(path.name for path in tmp_path.rglob("*")) == sorted(
        [*files, "src", "report.json"]
    )
    assert (tmp_path / "src/app").read_text() == files["app"]


def test_a_build_that_names_its_gpu_gains_only_those_that_are_asked_for(verify):
    files = {
        "Makefile": "main.o: main.cu\n\thipcc --offload-arch=gfx90a -c main.cu\n",
        "main.cu": "#ifdef __gfx1100__\n#error Not for this GPU\n#endif\n",
    }
    unasked = verify(files, "--as-is")
    assert unasked.status == 0 and "so it built for gfx90a." in unasked.stderr
    asked = verify(files, "--as-is", "--arch", "gfx1100")
    assert asked.alarms == [("main.cu", 2, "compile-error")]


@pytest.mark.parametrize("options", [["--build", "none"], ["-DSIZE=4"], ["--no-link"]])
def test_options_for_units_leave_the_build_files_unused(verify, options):
    result = verify({"Makefile": "all:\n\tfalse\n", "main.c": MAIN}, *ONE_GPU, *options)
    assert result.status == 0, result.stderr


def test_a_cmake_file_that_is_part_of_a_larger_project_gives_way_to_the_makefile(verify):
    files = {"CMakeLists.txt": "# No project()\nadd_sample(a)\n", "Makefile": "a:\n\tcc main.c\n"}
    result = verify(files | {"main.c": MAIN})
    assert result.status == 0 and "Building with Makefile" in result.stderr


def test_each_uses_the_build_files_only_if_asked(verify):
    files = {"one/Makefile": "all:\n\tfalse\n", "one/main.c": MAIN}
    assert verify(files, "--each").status == 0
    assert verify(files, "--each", "--build", "make").alarms == [
        ("one/Makefile", 2, "build-failed")
    ]


def test_a_project_that_reaches_above_its_folder(verify, tmp_path):
    write_files(tmp_path / "common", {"size.h": "#define SIZE 0\n"})
    files = {
        "Makefile": "app: main.c\n\tcc -I../common -DBY_MAKE main.c -o app\n",
        "main.c": '#include "../common/size.h"\n' + MAIN,
    }
    alone = verify(files)
    assert alone.status == 0 and "Makefile is not used" in alone.stderr
    together = verify(files, "common", "--build", "make")
    assert together.status == 0 and "Building with src/Makefile" in together.stderr


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--target", "app", "-DSIZE=4"], "-D compiles the units without the build files"),
        (["--build", "cmake"], "no folder with a CMakeLists.txt"),
        (["--test", "make check"], "--test needs --run"),
    ],
)
def test_wrong_usage(verify, options, said):
    result = verify({"Makefile": MAKEFILE, "main.cu": MAIN}, *options)
    assert result.status == 2 and said in result.stderr


def test_a_makefile_that_links_with_the_host_compiler_runs_at_both_widths(verify):
    result = verify({}, "--run", "--wave", "32", "--wave", "64", source=PROJECTS / "plain_make")
    assert (result.status, result.stdout) == (0, "PASS\nPASS\n"), result.stderr
    assert [run["wave"] for run in result.report["verification"]["runs"]] == [32, 64]


def test_one_width_runs_on_a_mock_gpu_and_the_other_on_the_cpu(verify, tmp_path, monkeypatch):
    agent = "Agent 1\n Name: gfx90a\n Device Type: GPU\n Wavefront Size: 64(0x40)"
    write_files(tmp_path / "bin", {"rocminfo": f"#!/bin/sh\necho '{agent}'\n"})
    (tmp_path / "bin/rocminfo").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    source = """
        #include <stdio.h>
        __global__ void kernel() {}
        int main() {
          cudaDeviceProp device;
          puts(cudaGetDeviceProperties(&device, 0) || device.warpSize != 32 ? "real" : "executor");
        }
    """
    files = {"Makefile": MAKEFILE, "main.cu": source}
    result = verify(files, "--arch", "gfx90a", "--run", "--wave", "32", "--wave", "64")
    assert (result.status, result.stdout) == (0, "real\nexecutor\n"), result.stderr
    assert [run["on"] for run in result.report["verification"]["runs"]] == ["gpu", "cpu"]


def test_device_code_that_cmake_links_from_an_archive_runs(verify):
    result = verify({}, *ONE_GPU, "--run", source=PROJECTS / "modern_cmake")
    assert (result.status, result.stdout) == (0, "PASS\n"), result.stderr
    assert [kernel["name"] for kernel in result.report["verification"]["kernels"]] == ["sum_kernel"]


def test_ctest_runs_by_default_and_its_diagnoses_are_at_the_original_lines(verify):
    files = {
        "CMakeLists.txt": """
            cmake_minimum_required(VERSION 3.21)
            project(p CXX CUDA)
            add_executable(app src/main.cu)
            enable_testing()
            add_test(NAME good COMMAND app)
            add_test(NAME bad COMMAND app divergent)
        """,
        "src/main.cu": """
            #include <cassert>
            __global__ void kernel(int count) {
              assert(__shfl_sync(~0u, count, 0) == 1);
            }
            int main(int count, char **) { kernel<<<1, 64>>>(count); return cudaDeviceSynchronize(); }
        """,
    }
    result = verify(files, *ONE_GPU, "--run")
    assert result.status == 1
    assert [alarm[:2] for alarm in result.alarms] == [("src/main.cu", 3)]
    assert "1 tests failed out of 2" in result.stdout
    assert [run["program"] for run in result.report["verification"]["runs"]] == ["ctest --verbose"]


@pytest.mark.parametrize(
    ("options", "status", "printed"),
    [
        (["--", "given"], 0, "app given\ntool given\n"),
        (["--target", "tool"], 0, "tool\n"),
        (["--target", "all"], 0, "app\ntool\n"),
        (["--target", "check"], 0, "app checked\n"),
        (["--test", "./app one && ./tool", "--", "two words"], 0, "app one\ntool two words\n"),
        (["--test", "./app; exit 3"], 1, "app\n"),
        (["--test", "true"], 2, ""),
    ],
)
def test_what_is_run(verify, options, status, printed):
    files = {
        "Makefile": """
            MAKEFLAGS += --silent --no-print-directory
            all: app tool helper
            app tool: main.c
            \tnvcc -DNAME=\\"$@\\" main.c -o $@
            helper: main.c
            \tcc -DNAME=\\"$@\\" main.c -o $@
            check: app
            \t./app checked
        """,
        "main.c": """
            #include <stdio.h>
            int main(int count, char **words) {
              printf(count > 1 ? NAME " %s\\n" : NAME "\\n", words[1]);
            }
        """,
    }
    result = verify(files, *ONE_GPU, "--run", *options)
    assert (result.status, result.stdout) == (status, printed), result.stderr


def test_a_library_that_the_build_forgets_is_missed_though_the_executor_has_it(verify):
    source = '\nextern "C" int hipfftDestroy(void *);\nint main() { return hipfftDestroy(0); }\n'
    result = verify({"Makefile": MAKEFILE, "main.cu": source}, *ONE_GPU, "--run")
    assert result.alarms == [("main.cu", 2, "link-error")]


def test_sycl_is_built_and_run_by_the_projects_makefile(verify, icpx):
    files = {
        "Makefile": "FLAGS = -DWORD=7 --expt-relaxed-constexpr\n" + MAKEFILE,
        "main.cu": '#include <cstdio>\nint main() { std::printf("%d", WORD); }\n',
    }
    result = verify(files, "--run", to="sycl")
    assert (result.status, result.stdout) == (0, "7"), result.stderr
