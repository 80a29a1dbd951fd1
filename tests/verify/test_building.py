"""Compiling and linking with the real HIP compiler. Host code stands in where it is enough."""

import json

import pytest
from translating import write_files

pytestmark = pytest.mark.usefixtures("hipcc")

ONE_GPU = ("--arch", "gfx942")
MAIN = "int main() { return 0; }\n"


def test_compile_errors_are_at_the_original_lines(verify):
    files = {
        "kernels.cuh": """
            #pragma once
            __global__ void spread(int *out) {
              out[0] = __shfl_sync(0xffffffff, out[1], 0) + undeclared;
            }
        """,
        "main.cu": """
            #include "kernels.cuh"
            #include <vector>
            __global__ void widen(int *out) {
              out[0] = __match_any_sync(0xffffffff, out[1]) +
                       __shfl_sync(0xffffffff, (void)0, 0);
            }
            int main() {
              std::vector<int &> references;
            }
        """,
    }
    result = verify(files, *ONE_GPU)
    assert result.status == 1
    assert result.steps == {"translated": "passed", "compiled": "failed"}
    assert {alarm[:2] for alarm in result.alarms} == {
        ("kernels.cuh", 3),
        ("main.cu", 5),
        ("main.cu", 8),
    }
    first = result.report["findings"][0]
    assert first["source_line"][first["column"] - 1 :] == "undeclared;"
    assert "(in c++/" in result.messages
    assert len(result.report["verification"]["unannounced"]) == len(result.alarms)


def test_device_code_is_linked_across_units(verify):
    files = {
        "main.cu": """
            __device__ int twice(int);
            __global__ void kernel(int *p) { *p = twice(*p); }
            int main() { kernel<<<1, 1>>>(nullptr); }
        """,
        "twice.cu": "__device__ int twice(int x) { return 2 * x; }\n",
    }
    result = verify(files, *ONE_GPU)
    assert result.status == 0, result.stderr
    assert [(f["line"], f["code"]) for f in result.report["findings"]] == [
        (2, "separable-device-code")
    ]


def test_as_is_does_not_translate_and_compiles_to_objects(verify):
    source = """
        __attribute__((global)) void kernel() {
          asm volatile("bar.sync 0;");
        }
    """
    result = verify({"main.hip": source}, "--as-is", *ONE_GPU)
    assert (result.status, result.steps) == (1, {"compiled": "failed"})
    assert result.alarms == [("main.hip", 2, "compile-error")]


def test_each_main_is_a_program_with_the_units_that_it_needs(verify):
    files = {
        "one/main.cpp": 'int value(); extern "C" int in_c(); int main() { return value() + in_c(); }',
        "one/value.cpp": "int value() { return 0; }",
        "two/main.cpp": '#include "part.cpp"\nint value(); int main() { return value() + part(); }',
        "two/part.cpp": "int part() { return 0; }",
        "two/value.cpp": "int value() { return 0; }",
        "two/value_old.cpp": "int value() { return 1; }",
        "shared/plain.c": "int in_c(void) { int class = 0, *new = (void *)&class; return *new; }",
    }
    result = verify(files)
    assert result.status == 0, result.stderr
    assert "Compiling 6 units" in result.stderr
    assert [(f["path"], f["code"]) for f in result.report["findings"]] == [
        ("two/value_old.cpp", "left-out")
    ]


def test_link_errors_are_at_the_use(verify):
    files = {
        "main.cpp": """
            namespace maths { int absent(int); }
            int first(), second();
            int main() {
              return maths::absent(1) + first() + second();
            }
        """,
        "first.cpp": "\nint first() { return 0; }\nint both = 1;",
        "second.cpp": "int second() { return 0; }\nint both = 2;",
    }
    result = verify(files)
    assert (result.status, result.steps["linked"]) == (1, "failed")
    assert ("main.cpp", 4, "link-error") in result.alarms
    assert "`both` is defined more than once" in result.messages
    assert verify(files, "--no-link").status == 0


def test_flags_lead_into_the_translation(verify):
    files = {
        "main.cpp": '#include <status.h>\nstatic_assert(SIZE == 3, "");\n' + MAIN,
        "api/status.h": "#include <cuda_runtime_api.h>\ncudaError_t status();",
        "old/status.h": "#error the wrong folder",
    }
    assert verify(files, "-I", "src/api", "-DSIZE=3", *ONE_GPU).status == 0


def test_compile_commands_choose_units_and_flags(verify, tmp_path):
    write_files(tmp_path, {"toolkit/cuda_runtime.h": "", "toolkit/stdlib.h": "#error NVIDIA's"})
    command = f"g++ @flags.rsp -isystem {tmp_path}/toolkit -march=none -std=c++20 -c ../main.cpp"
    files = {
        "main.cpp": """
            #include <stdlib.h>
            #include <status.h>
            static_assert(sizeof NAME == 4 && __cplusplus > 201703);
            int main() { return status() ? 1 : 0; }
        """,
        "api/status.h": "#include <cuda_runtime_api.h>\ninline cudaError_t status() { return cudaFree(0); }",
        "unused.cpp": "not C++",
        "build/flags.rsp": "-I../api '-DNAME=\"a b\"'",
        "build/compile_commands.json": json.dumps(
            [{"directory": f"{tmp_path}/src/build", "file": "../main.cpp", "command": command}]
        ),
    }
    result = verify(files)
    assert result.status == 0, result.stderr
    assert [(f["path"], f["code"]) for f in result.report["findings"]] == [
        ("unused.cpp", "left-out")
    ]


def test_a_single_file_brings_its_headers_and_may_include_from_outside(verify, tmp_path):
    write_files(tmp_path, {"common/zero.h": "enum { zero };"})
    files = {
        "main.cpp": '#include "own.h"\nint main() { return zero; }',
        "own.h": '#include "../common/zero.h"',
        "other.cpp": "not C++",
    }
    result = verify(files, source="src/main.cpp")
    assert result.status == 0, result.stderr
    assert [file["path"] for file in result.report["files"]] == ["main.cpp", "own.h"]


def test_only_the_included_headers_of_a_shared_folder_are_translated(verify, tmp_path):
    shared = {"check.h": "#include <cuda_runtime_api.h>", "unused.cu": "cudaNoSuchCall();"}
    write_files(tmp_path / "common", shared)
    files = {"main.c": "#include <check.h>\nint main(void) { return cudaFree(0); }"}
    result = verify(files, "--shared", "common")
    assert result.status == 0, result.stderr
    assert [file["path"] for file in result.report["files"]] == ["common/check.h", "src/main.c"]
    assert verify(files, "-I", "common").alarms[0] == ("main.c", 1, "compile-error")


def test_each_prints_a_table(verify):
    files = {
        "good/main.cpp": MAIN,
        "announced/main.cpp": "int main() { return cudaNoSuchCall(); }",
        "silent/main.cpp": "int main() { return absent; }",
        "needs_more/main.cpp": "#include <absent/library.h>\n" + MAIN,
        "notes/README": "",
    }
    result = verify(files, "--each", *ONE_GPU)
    rows = {line.split()[0]: line.split()[1:] for line in result.stdout.splitlines()}
    assert result.status == 1
    assert rows["program"][:4] == ["translated", "compiled", "linked", "unannounced"]
    assert rows["good"] == ["yes", "yes", "yes", "0"]
    assert rows["announced"][:5] == ["NO", "NO", "-", "0", "unknown-name"]
    assert rows["silent"][:5] == ["yes", "NO", "-", "1", "compile-error"]
    assert rows["needs_more"][:5] == ["yes", "?", "-", "0", "missing-header"]
    assert rows["total"] == ["3/4", "1/4", "1/4", "1"]
    assert "2 failed (1 with no finding to announce it)" in result.stderr
    assert ("silent/main.cpp", 1, "compile-error") in result.alarms


def test_an_option_that_the_compiler_refuses_is_no_fault_of_the_code(verify, hipcc):
    result = verify({"main.cu": "int main() {}"}, "--arch", "gfx999")
    assert result.status == 2
    assert "refuses an option" in result.stderr
