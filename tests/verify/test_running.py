"""Runs on the CPU executor: above all, that a verification can fail."""

import json
import subprocess

import pytest

pytestmark = pytest.mark.usefixtures("hipcc", "host_compiler")

ON_CPU = ("--run", "--no-gpu-compile")
# Sums each warp of 32, and takes the lane from a literal while the shuffle has the hardware's width.
ASSUMES_32_LANES = """
    #include <stdio.h>
    __global__ void broadcast(int *out) {
      int leader = __shfl_sync(0xffffffff, (int)threadIdx.x, 0);
      out[threadIdx.x] = threadIdx.x % warpSize == threadIdx.x % 32 && leader == threadIdx.x / 32 * 32;
    }
    int main() {
      int *out, right = 0;
      cudaMallocManaged(&out, 64 * sizeof(int));
      broadcast<<<1, 64>>>(out);
      cudaDeviceSynchronize();
      for (int i = 0; i < 64; i++) right += out[i];
      puts(right == 64 ? "PASS" : "FAIL");
      return right != 64;
    }
"""


def statuses(result):
    return [
        (run["on"], run["wave"], run["status"]) for run in result.report["verification"]["runs"]
    ]


def test_assuming_32_lanes_fails_only_under_native_warps_of_64(verify):
    files, widths = {"main.cu": ASSUMES_32_LANES}, ("--wave", "32", "--wave", "64")
    native = verify(files, *ON_CPU, "--warp", "native", *widths)
    assert (native.status, native.stdout) == (1, "PASS\nFAIL\n")
    assert statuses(native) == [("cpu", 32, 0), ("cpu", 64, 1)]
    assert ("main.cu", 6, "run-failed") in native.alarms
    logical = verify(files, *ON_CPU, *widths)
    assert (logical.status, logical.stdout) == (0, "PASS\nPASS\n")
    assert "ran on the CPU executor" in logical.stderr


def test_a_deadlock_is_a_finding_at_its_original_line(verify):
    source = """
        __global__ void stuck() {
          if (threadIdx.x % 2)
            __syncthreads();
          else
            __syncthreads_count(1);
        }
        int main() { stuck<<<1, 128>>>(); return cudaDeviceSynchronize(); }
    """
    result = verify({"main.cu": source}, *ON_CPU)
    assert (result.status, result.steps["ran"]) == (1, "failed")
    (found,) = [f for f in result.report["findings"] if "CPU executor" in f["message"]]
    assert found["line"] in (3, 5)
    assert "barrier" in found["message"]
    assert "executor:" not in result.stderr


def test_what_the_executor_lacks_is_neither_a_pass_nor_a_failure(verify):
    source = """
        int main(int count, char **) {
          if (count > 1) return cudaIpcCloseMemHandle(nullptr);
        }
    """
    assert verify({"main.cu": source}, *ON_CPU).status == 0
    result = verify({}, *ON_CPU, "--", "reach-it")
    assert (result.status, result.steps["ran"]) == (2, "unchecked")
    assert result.alarms == [("main.cu", 2, "executor-lacks")]
    assert "lacks hipIpcCloseMemHandle" in result.messages


def test_a_wrong_result_is_found_by_comparing(verify):
    source = """
        #include <stdio.h>
        int main() {
        #ifdef __HIP_PLATFORM_AMD__
          puts("took 3 ms\\nsum 1.001");
        #else
          puts("took 8 ms\\nsum 1.000");
        #endif
        }
    """
    options = ("--compare", "--no-gpu-compile", "--ignore", "^took")
    result = verify({"main.cpp": source}, *options)
    assert (result.status, result.stdout) == (1, "took 3 ms\nsum 1.001\n")
    assert result.alarms == [("main.cpp", 2, "output-differs")]
    assert "line 2 is `sum 1.001`, and was `sum 1.000`" in result.messages
    assert verify({}, *options, "--tolerance", "0.01").steps["compared"] == "passed"


def test_an_original_that_fails_leaves_the_comparison_unmade(verify):
    source = "int main(void) {\n#ifndef __HIP_PLATFORM_AMD__\nreturn 3;\n#endif\nreturn 0; }"
    result = verify({"main.c": source}, "--compare", "--no-gpu-compile")
    assert (result.status, result.steps["compared"]) == (2, "unchecked")
    assert "exited with status 3" in result.messages


def test_arguments_input_and_output_pass_through(verify, tmp_path):
    source = """
        #include <stdio.h>
        int main(int count, char **words) {
          printf("%s|%s|%c\\n", words[1], words[2], getchar());
          fputs("FAILED\\n", stderr);
          return count != 3;
        }
    """
    (tmp_path / "input").write_text("x")
    options = (*ON_CPU, "--stdin", "input", "--", "--run", "a b")
    result = verify({"main.c": source}, *options)
    assert (result.status, result.stdout) == (0, "--run|a b|x\n")
    assert "FAILED\n" in result.stderr
    assert verify({}, "--fail-on", "FAIL", *options).alarms == [("main.c", 2, "run-failed")]


def test_a_program_and_its_children_end_at_the_time_limit(verify):
    source = "#include <unistd.h>\nint main(void) { fork(); for (;;) sleep(1); }"
    result = verify({"main.c": source}, *ON_CPU, "--timeout", "0.3")
    assert (result.status, result.alarms) == (1, [("main.c", 2, "timed-out")])
    assert result.report["verification"]["runs"][0]["seconds"] < 10


def test_each_runs_a_program_beside_its_data_and_leaves_the_source_alone(verify, tmp_path):
    source = (
        '#include <stdio.h>\nint main(void) { return !fopen("data", "r") || !fopen("out", "w"); }'
    )
    files = {"has_data/main.c": source, "has_data/data": "", "lacks_data/main.c": source}
    result = verify(files, "--each", "--as-is", *ON_CPU)
    assert [(p["name"], p["outcome"]) for p in result.report["programs"]] == [
        ("has_data", "passed"),
        ("lacks_data", "failed"),
    ]
    assert not list(tmp_path.rglob("out"))


def test_each_takes_arguments_and_does_not_count_what_fails_in_the_original(verify, tmp_path):
    source = "int main(int count, char **words) { return count != 2; }"
    (tmp_path / "arguments").write_text("# name, arguments\ngiven 'a b'\n")
    files = {"given/main.c": source, "not_given/main.c": source}
    result = verify(files, "--each", "--compare", "--no-gpu-compile", "--arguments", "arguments")
    outcomes = [(each["outcome"], each["unannounced"]) for each in result.report["programs"]]
    assert outcomes == [("passed", []), ("failed", [])]
    assert "1 failed (0 with no finding" in result.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--wave", "32"], "--wave needs --run"),
        (["--", "argument"], "need --run"),
        (["--run", "--ignore", "x"], "--ignore needs --compare"),
        (["--compare", "--as-is"], "no original"),
        (["--compare", "--ignore", "("], "not a regular expression"),
        (["--run", "--timeout", "nan"], "finite"),
        (["--to", "cuda", "--run", "--wave", "64"], "32 lanes"),
        (["--to", "cuda", "--arch", "gfx942"], "sm_80"),
        (["-D", "=1"], "NAME=VALUE"),
        (["-I", "absent"], "does not exist"),
        ([*ON_CPU, "-p", "src/library.c"], "not valid JSON"),
        ([*ON_CPU, "-p", "src/broken.json"], "entry 1 needs"),
        ([*ON_CPU, "-p", "src/empty.json"], "lists none of the sources"),
        ([*ON_CPU], "no `main` to run"),
        ([*ON_CPU, "--each", "--arguments", "src/library.c"], "no program folder named int"),
        ([*ON_CPU, "--each"], "holds a program"),
    ],
)
def test_bad_usage_is_a_clear_error(verify, options, message):
    files = {"library.c": "int value;", "broken.json": '[{"file": "a.cu"}]', "empty.json": "[]"}
    result = verify(files, *options)
    assert result.status == 2
    assert message in result.stderr


def test_math_that_both_the_host_and_a_kernel_call_runs(verify):
    source = """
        __host__ __device__ float scaled(float x) { return rsqrtf(x) + sinpif(x); }
        __global__ void apply(float *x) { *x = scaled(*x); }
        int main() {
          float *x;
          cudaMallocManaged(&x, sizeof *x);
          *x = 4;
          apply<<<1, 1>>>(x);
          cudaDeviceSynchronize();
          return *x != 0.5f || scaled(16) != 0.25f;
        }
    """
    assert verify({"main.cu": source}, *ON_CPU).status == 0


def test_each_unit_runs_with_its_own_macros(verify):
    commands = [
        {"directory": ".", "file": name, "command": f"nvcc -DN={number} -c {name}"}
        for number, name in enumerate(["main.cu", "other.cu"])
    ]
    files = {
        "main.cu": "int other();\nint main() { return N != 0 || other() != 1 || EXTRA != 2; }",
        "other.cu": "int other() { return N; }",
        "compile_commands.json": json.dumps(commands),
    }
    assert verify(files, *ON_CPU, "--flag=-DEXTRA=2").status == 0


def test_a_library_is_linked_for_the_cpu_too(verify, tmp_path, host_compiler):
    (tmp_path / "answer.cpp").write_text("int answer() { return 42; }")
    subprocess.run([host_compiler, "-c", "answer.cpp", "-o", "libanswer.a"], check=True)
    files = {"main.cu": "int answer();\nint main() { return answer() != 42; }"}
    assert verify(files, *ON_CPU, "-L", tmp_path, "-lanswer", "-lcudart").status == 0


def test_a_main_that_the_preprocessor_drops_is_no_program(verify):
    files = {
        "main.cu": "int zero();\nint main() { return zero(); }",
        "zero.cu": "int zero() { return 0; }\n#ifdef SELF_TEST\nint main() {}\n#endif\n",
    }
    result = verify(files, *ON_CPU)
    assert (result.status, statuses(result)) == (0, [("cpu", 64, 0)])


def test_what_was_printed_before_a_crash_is_shown(verify):
    result = verify({"main.cu": 'int main() { puts("so far"); __builtin_trap(); }'}, *ON_CPU)
    assert (result.status, result.stdout) == (1, "so far\n")


@pytest.mark.parametrize("directive", ["#line 100", '#line 100 "grammar.y"'])
def test_an_error_after_a_line_directive_is_at_its_real_line(verify, directive):
    result = verify({"main.cu": f"{directive}\n\nint main() {{ return not_declared; }}\n"}, *ON_CPU)
    assert result.alarms == [("main.cu", 3, "compile-error")]


def test_hip_with_amds_built_ins_runs_as_the_gpu_that_is_named(verify):
    source = """
        #include <hip/hip_runtime.h>
        #include <stdio.h>
        __global__ void multiply() {
          const auto sums = __builtin_amdgcn_mfma_f32_16x16x4f32(threadIdx.x / 16, 2, {}, 0, 0, 0);
          if (threadIdx.x < 5 || __builtin_amdgcn_readfirstlane(threadIdx.x) != threadIdx.x) return;
        #ifdef __gfx942__
          printf("gfx942 ");
        #endif
          printf("%d %g\\n", threadIdx.x, sums[0]);
        }
        int main() { multiply<<<1, 64>>>(); return hipDeviceSynchronize(); }
    """
    assert verify({"main.hip": source}, "--run", "--wave", "64").stdout == "gfx942 5 12\n"
    named = verify({}, "--run", "--arch", "gfx90a")
    assert (named.status, named.stdout) == (0, "5 12\n")
    assert "the CPU executor (gfx90a, 64 lanes)" in named.stderr
