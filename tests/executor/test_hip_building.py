"""The launcher, as a build would use it: objects, archives, libraries and modules."""

import subprocess

import pytest
from executing import build_hip, run_at, run_hipcc
from translating import write_files

from translator.verify.executor.reports import diagnoses

HEAD = "#include <hip/hip_runtime.h>\n#include <stdio.h>\n"
ONE_GPU = ["gfx942"]


@pytest.fixture
def compile_in(hipcc, tmp_path):
    def run(files, *commands, gpus=ONE_GPU):
        write_files(tmp_path, {name: HEAD + text for name, text in files.items()})
        for command in commands:
            done = run_hipcc(hipcc, *command.split(), gpus=gpus, folder=tmp_path)
            assert done.returncode == 0, done.stderr

    return run


def test_device_code_spans_units_and_an_archive(compile_in, tmp_path):
    files = {
        "vote.hip": """__device__ int base = 100;
            __device__ int voters() { return __popcll(__ballot(1)); }
            __device__ void meet() { __shared__ int last; last = base; __syncthreads(); base = last; }""",
        "main.hip": """extern __device__ int base;
            __device__ int voters(); __device__ void meet();
            __global__ void kernel(int first) {
              const int some = threadIdx.x < first ? voters() : 0, all = voters();
              if (threadIdx.x == 0) printf("%d %d %d\\n", some, all, base);
              if (threadIdx.x < 32) meet(); else __syncthreads();
            }
            int main() { kernel<<<1, 64>>>(5); }""",
    }
    compile_in(files, "-fgpu-rdc -c vote.hip", "-fgpu-rdc -c main.hip")
    subprocess.run(["ar", "rc", "libvote.a", "vote.o"], cwd=tmp_path, check=True)
    compile_in({}, "-fgpu-rdc --hip-link main.o -L. -lvote -o program")
    done = run_at(64, tmp_path / "program")
    assert done.stdout == "5 64 100\n"
    [found] = diagnoses(done.stderr)
    assert found.code == "divergent-barrier"
    assert (found.path, found.line) == (str(tmp_path / "vote.hip"), 5)


def test_a_shared_library_a_module_and_printing_without_optimisation(compile_in, tmp_path):
    files = {
        "library.hip": """static __global__ void say(const char *what) {
              printf("%s|%5.2f|%-3d|%*lld|%c|%x|100%%\\n", what, 2.5f, -7, 4, 1ll << 40, 'z', 255u);
            }
            void speak() { say<<<1, 1>>>(nullptr); }""",
        "module.hip": """__device__ int offset = 2;
            struct Pair { char tag; double value; };
            extern "C" __global__ void show(char first, Pair pair) {
              printf("%c%c %g\\n", first, pair.tag, pair.value + offset);
            }""",
        "main.hip": """void speak();
            int main() {
              speak();
              hipModule_t module; hipFunction_t show, none; void *offset; size_t bytes;
              hipModuleLoad(&module, "module.co");
              hipModuleGetFunction(&show, module, "show");
              hipModuleGetGlobal(&offset, &bytes, module, "offset");
              struct { char first; struct { char tag; double value; } pair; } all{'a', {'b', 0.5}};
              void *each[] = {&all.first, &all.pair};
              hipModuleLaunchKernel(show, 1, 1, 1, 1, 1, 1, 0, 0, each, nullptr);
              hipMemset(offset, 0, bytes);
              bytes = sizeof all;
              void *packed[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &all,
                                HIP_LAUNCH_PARAM_BUFFER_SIZE, &bytes, HIP_LAUNCH_PARAM_END};
              hipModuleLaunchKernel(show, 1, 1, 1, 1, 1, 1, 0, 0, nullptr, packed);
              return hipModuleGetFunction(&none, module, "none") != hipErrorNotFound;
            }""",
    }
    compile_in(
        files,
        "-O0 -g -fPIC -shared library.hip -o libspeak.so",
        "--cuda-device-only module.hip -o module.co",
        f"-MD -MF main.d main.hip -L. -lspeak -Wl,-rpath,{tmp_path} -o program",
    )
    done = run_at(64, tmp_path / "program", cwd=tmp_path)
    assert done.stdout == "(null)| 2.50|-7 |1099511627776|z|ff|100%\nab 2.5\nab 0.5\n"
    assert (done.stderr, done.returncode) == ("", 0)
    assert "hip_runtime.h" in (tmp_path / "main.d").read_text()


def test_an_error_of_code_generation_keeps_its_place(hipcc, tmp_path):
    write_files(tmp_path, {"a.hip": '__attribute__((global)) void k() {\n  asm("bar.sync 0;");\n}'})
    done = run_hipcc(hipcc, "-nogpuinc", "-c", "a.hip", gpus=ONE_GPU, folder=tmp_path)
    assert done.returncode == 1
    assert "a.hip:2:" in done.stderr


def test_it_works_with_rocm_6(hipcc_6, tmp_path):
    source = """__global__ void sum(float *total) {
          const float share = __shfl_xor(sqrtf(threadIdx.x * threadIdx.x), 1);
          atomicAdd(total, __syncthreads_count(1) * share);
          if (threadIdx.x == 3) printf("%d ", warpSize);
        }
        __managed__ float total;
        int main() { sum<<<1, 64>>>(&total); printf("%g", total); }"""
    write_files(tmp_path, {"a.hip": HEAD + source})
    program = build_hip(hipcc_6, tmp_path, ["a.hip"], tmp_path / "program")
    assert [run_at(wave, program).stdout for wave in (32, 64)] == ["32 129024", "64 129024"]
