"""Converted Makefiles are judged by the commands that `make -n` prints."""

import pytest
from translating import translate, translate_project, without_port_flags

KERNEL = "__global__ void k(int *p) { *p = __shfl_sync(~0u, *p, 0); }\n"
PLAIN_KERNEL = "__global__ void k() {}\n"
HOST = "#include <cuda_runtime.h>\nint main() { return cudaDeviceSynchronize(); }\n"
CROSSING = {
    "a.cu": "__device__ int f();\n__global__ void k(int *p) { *p = f(); }\n",
    "b.cu": "__device__ int f() { return 1; }\n",
}
SYCL = "-fsycl -std=c++20"


@pytest.fixture
def commands(run, tmp_path):
    def printed(files, *arguments, folder=".", **options):
        results = translate_project(tmp_path, files, **options)
        for name, result in results.items():
            assert "internal-error" not in dict(result.codes).values(), result.findings
            assert "edit-lost" not in dict(result.codes).values(), name
        out = tmp_path / "out"
        again = translate_project(tmp_path / "again", {p.relative_to(out): p.read_bytes() for p in out.rglob("*") if p.is_file()}, **options)  # fmt: skip
        assert all((out / name).read_bytes().decode() == each.text for name, each in again.items())
        text = run("make", "-n", "ROCM_PATH=/rocm", *arguments, cwd=out / folder)
        text = text.replace("\\\n", "").replace(SYCL, "SYCL").replace(str(out), "OUT")
        return [" ".join(without_port_flags(line).split()) for line in text.splitlines()]

    return printed


def test_flags_are_followed_through_variables_conditionals_and_includes(commands):
    files = {
        "common/tools.mk": "CUDA_HOME ?= /usr/local/cuda-12.1\nGPUCC := ccache $(CUDA_HOME)/bin/nvcc\nBASE = -G \\\n  -t 4 \\\n  -O2 # -G\n",
        "app/Makefile": "include ../common/tools.mk\nifndef FAST\n  F = $(BASE)\nendif\nGEN = -G Ninja\na: a.cu\n\t@$(GPUCC) $(F) -o $@ $< -lcufft\n\tcmake $(GEN)\n",
        "app/a.cu": KERNEL,
    }
    assert commands(files, folder="app", archs=("gfx942",)) == [
        "ccache hipcc --offload-arch=gfx942 -g -O2 -o a a.cu -lhipfft -I..",
        "cmake -G Ninja",
    ]


def test_an_included_recipe_finds_the_support_headers_from_any_folder(commands):
    files = {
        "mk/rules.mk": "%.o: %.cu\n\tnvcc -c $<\n",
        "x/y/Makefile": "all: a.o\ninclude ../../mk/rules.mk\n",
        "x/y/a.cu": KERNEL,
    }
    assert commands(files, folder="x/y") == ['hipcc -c a.cu -I"OUT"']


MIXED = {
    "Makefile": "p: k.o main.o util.o\n\t$(CXX) -o $@ $^ -lcudart\nk.o: k.cu\n\tnvcc -c k.cu\nmain.o: main.cpp\n\tg++ -c $<\nutil.o: util.cpp\n\tg++ -c $<\n",
    "k.cu": PLAIN_KERNEL,
    "main.cpp": HOST,
    "util.cpp": "int util;\n",
}


def test_host_objects_get_the_platform_for_hip(commands):
    assert commands(MIXED) == [
        "hipcc -c k.cu -fPIC",
        "g++ -c main.cpp -D__HIP_PLATFORM_AMD__ -I/rocm/include",
        "g++ -c util.cpp",
        "g++ -o p k.o main.o util.o -lamdhip64 -L/rocm/lib -Wl,-rpath,/rocm/lib",
    ]


def test_host_objects_get_the_sycl_compiler(commands):
    assert commands(MIXED, target="sycl") == [
        "icpx SYCL -c k.sycl.cpp -I. -o k.o",
        "icpx SYCL -c main.cpp -I.",
        "g++ -c util.cpp",
        "icpx SYCL -o p k.o main.o util.o",
    ]


@pytest.mark.parametrize(
    ("target", "compile_line"),
    [
        ("hip", "g++ -D__HIP_PLATFORM_AMD__ -I/rocm/include -c -o main.o main.cpp"),
        ("sycl", "icpx SYCL -I. -c -o main.o main.cpp"),
    ],
)
def test_built_in_rules(commands, target, compile_line):
    files = {"Makefile": "p: main.o\n\tnvcc -o $@ $^", "main.cpp": HOST}
    assert commands(files, target=target)[0] == compile_line


SEPARATE = "p: a.o b.o link.o\n\tg++ $^ -o $@ -lcudart -lcudadevrt\nlink.o: a.o b.o\n\tnvcc -dlink $^ -o $@\n%.o: %.cu\n\tnvcc -dc $< -o $@\n"


def test_device_code_is_linked_where_symbols_cross_files(commands):
    assert commands({"Makefile": SEPARATE, **CROSSING})[1:] == [
        "hipcc -fgpu-rdc -c b.cu -o b.o -fPIC",
        "hipcc -x c++ -c /dev/null -o link.o",
        "hipcc -fgpu-rdc --hip-link a.o b.o link.o -o p -lamdhip64",
    ]


def test_device_code_is_not_linked_where_none_cross(commands):
    lines = commands({"Makefile": SEPARATE, "a.cu": PLAIN_KERNEL, "b.cu": CROSSING["b.cu"]})
    assert "rdc" not in " ".join(lines)


@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_c_stays_c(commands, target):
    files = {"Makefile": "F = -std=c++20\nu.o: u.c\n\tnvcc $(F) -c $<\n", "u.c": "int u;\n"}
    start = "hipcc" if target == "hip" else "icpx -x c"
    assert commands(files, target=target) == [
        f"{start} -Wno-error=implicit -std=c++20 -c u.c -std=gnu17"
    ]


def test_a_cpu_build_gets_no_gpu_flags(commands):
    files = {
        "Makefile": "ifdef GPU\nCC = nvcc\nelse\nCC = g++\nendif\na:\n\t$(CC) -c a.cpp\n",
        "a.cpp": "int a;\n",
    }
    assert commands(files, target="sycl") == ["g++ -c a.cpp"]
    assert commands(files, "GPU=1", target="sycl") == ["icpx SYCL -c a.cpp"]


@pytest.mark.parametrize(
    "objects",
    [
        "$(patsubst %.cu,%.o,$(wildcard *.cu)) $(patsubst %.cpp,%.o,$(wildcard *.cpp))",
        "$(addsuffix .o,$(basename $(ALL)))",
        "$(patsubst %.cu,%.o,$(ALL:.cpp=.o))",
        "$(subst .cu,.o,$(filter %.cu,$(ALL))) $(subst .cpp,.o,$(filter %.cpp,$(ALL)))",
        "$(NAME).o $(patsubst ./%.cpp,%.o,$(shell find . -name '*.cpp'))",
    ],
)
@pytest.mark.parametrize("rule", ["%.o: %.cu", ".SUFFIXES: .cu\n.cu.o:", "k.o: %.o: %.cu"])
def test_renamed_files_keep_their_objects(commands, objects, rule):
    text = f"NAME = k\nALL = $(NAME).cu u.cpp\nall: {objects}\n\t: $+\n{rule}\n\tnvcc -c $< -o $@\n"
    lines = commands({"Makefile": text, "k.cu": PLAIN_KERNEL, "u.cpp": "int u;"}, target="sycl")
    assert lines == ["icpx SYCL -c k.sycl.cpp -o k.o -I.", "g++ -c -o u.o u.cpp", ": k.o u.o"]


def test_an_included_cuda_file_is_followed_to_its_header(commands):
    files = {
        "Makefile": "a: a.cu part.cu\n\tnvcc $< -o $@\n\t: $^\n",
        "a.cu": '#include "part.cu"\n',
        "part.cu": PLAIN_KERNEL,
    }
    assert commands(files, target="sycl")[1] == ": a.sycl.cpp part.sycl.hpp"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("NVCC := $(shell which nvcc 2>/dev/null)\n", "NVCC := $(shell which hipcc 2>/dev/null)\n"),
        ("NVCC = \"$(HOME)/cuda/bin/nvcc\" -ccbin $(CXX)\n", 'NVCC = "hipcc"\n'),
        ("CC = nvcc\r\nCFLAGS = -a \\\r\n  -rdc=false \\\r\n  -b\r\n", "CC = hipcc\r\nCFLAGS = -a \\\r\n  -b\r\n"),
        ("NVCCFLAGS += $(addprefix -Xcompiler ,$(CCFLAGS))\n", "NVCCFLAGS += $(addprefix ,$(CCFLAGS))\n"),
        ("ifeq ($(CC),nvcc)\nendif\n", "ifeq ($(CC),hipcc)\nendif\n"),
        ("a: NVCCFLAGS += -G\n", "a: NVCCFLAGS += -g\n"),
        ("a: ; nvcc -G a.cu && echo nvcc -G\n", "a: ; hipcc -g a.cu && echo nvcc -G\n"),
        ("define rule\n$(1): $(1).cu\n\tnvcc -G $$< -o $$@\nendef\n", "define rule\n$(1): $(1).cu\n\thipcc -g $$< -o $$@\nendef\n"),
        ("a:\n\tfor f in *.cu; do \\\n\t  nvcc -G $$f || exit 1; \\\n\tdone\n", "a:\n\tfor f in *.cu; do \\\n\t  hipcc -g $$f || exit 1; \\\n\tdone\n"),
        ("H := $(patsubst %/bin/nvcc,%,$(shell which nvcc))\n", "H := $(patsubst %/bin/hipcc,%,$(shell which hipcc))\n"),
        ("H = -a,-b\nNVCCFLAGS = -Xcompiler $(H) -Xcompiler $(subst $(space),$(comma),$(F))\n", "H = -a -b\nNVCCFLAGS = $(H) $(F)\n"),
        ("NVCCFLAGS = -Werror cross-execution-space-call,reorder\n", "NVCCFLAGS = -Werror=reorder\n"),
        ("LIBS = m cudart cublas\nL = $(foreach l,$(LIBS),-l$(l))\n", "LIBS = m amdhip64 hipblas\nL = $(foreach l,$(LIBS),-l$(l))\n"),
        ('a:\n\t$(MAKE) -t NVCCFLAGS="-G -t 4"\n', 'a:\n\t$(MAKE) -t NVCCFLAGS="-g"\n'),
        ("# é\nNVCC = nvcc # nvcc à\n", "# é\nNVCC = hipcc # nvcc à\n"),
    ],
)  # fmt: skip
def test_edits(old, new):
    result = translate(old, "Makefile")
    assert (without_port_flags(result.text), result.alarms) == (new, [])


@pytest.mark.parametrize(
    "text",
    [
        "CC = gcc\nCFLAGS = -std=c++98 -G 0 -t 4\na: a.c\n\t$(CC) $(CFLAGS) a.c # no cuda\n",
        "CUDA_DIR = src/cuda\nI = -I$(CUDA_DIR)/include\nnvcc:\n\t@echo use nvcc\n",
        "CXX = hipcc\nifeq ($(HIP_PLATFORM),nvidia)\nF = -gencode arch=compute_70,code=sm_70 -lcublas\nendif\na: a.cu\n\t$(CXX) $(F) a.cu\n",
    ],
)
def test_left_alone(text):
    assert translate(text, "Makefile", archs=("gfx942",)) == (text, ())


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("A = 1\nSM := $(shell nvidia-smi --query-gpu=compute_cap)\n", 2, "build-check"),
        ("NVCC = nvcc\nV := $(shell $(NVCC) --version | grep release)\n", 2, "build-check"),
        ("I = -I/usr/local/cuda/samples/common/inc\n", 1, "build-check"),
        ("a:\n\t$(NVCC) a.cu\n", 2, "build-check"),
        ("L = -lm \\\n -lnvjpeg\n", 2, "build-unsupported"),
        ("CC = nvc++\n", 1, "build-unsupported"),
        ("F = --cuda-gpu-arch=sm_70\n", 1, "build-unsupported"),
        ("export NVCC_APPEND_FLAGS = -DA\n", 1, "build-check"),
        ("ifdef CUDA_HOME\nendif\n", 1, "build-check"),
        ("L = $(shell pkg-config --libs cudart-12.0)\n", 1, "build-check"),
        ("a:\n\tnvcc -std=c++17 a.cu b.c\n", 2, "build-check"),
        ("$(foreach s,70 80,$(eval G += -gencode arch=compute_$(s),code=sm_$(s)))\n", 1, "build-gpus"),
    ],
)  # fmt: skip
def test_findings(text, line, code):
    assert translate(text, "Makefile").alarms == [(line, code)]


def test_a_broken_line_hides_no_other():
    result = translate("a b = $(oops\nendif\n)(:\nCC = nvcc\nx:\n\tif ((( \"\n\t$(CC) -G a.cu\n", "Makefile")  # fmt: skip
    assert "CC = hipcc" in result.text
    assert "$(CC) @xlate/flags -g a.cu" in result.text


def test_the_hosts_fast_math_stays_off_the_device(commands):
    files = {"Makefile": 'F = -Ofast\na:\n\tnvcc -Xcompiler "$(F)" -c a.cu\n', "a.cu": PLAIN_KERNEL}
    assert commands(files) == ["hipcc -Ofast -c a.cu -Xarch_device -fno-fast-math"]


def test_one_command_for_plain_c_and_for_c_that_is_now_sycl_is_reported(tmp_path):
    files = {"Makefile": "a:\n\tgcc a.c b.c -lcudart\n", "a.c": HOST, "b.c": "int b;"}
    results = translate_project(tmp_path, files, target="sycl")
    assert results["Makefile"].alarms == [(2, "build-unsupported")]


@pytest.mark.parametrize(
    "rules",
    [
        "define rule\na.o: a.cu\n\t$$(NVCC) -c -o $$@ $$<\nendef\n$(eval $(rule))\n",
        "compile = $(NVCC) -c -o $(2) $(1)\na.o: a.cu\n\t$(call compile,$<,$@)\n",
        "COMPILE.cu = $(NVCC) -c\na.o: a.cu\n\t$(COMPILE.cu) -o $@ $<\n",
    ],
)
def test_commands_in_templates_get_their_flags(commands, rules):
    (line,) = commands({"Makefile": f"NVCC = nvcc\n{rules}", "a.cu": KERNEL}, target="sycl")
    assert line.replace(" SYCL", "", 1) == "icpx -c -o a.o a.sycl.cpp -I." != line


def test_a_compiler_that_is_tested_as_a_file_keeps_a_path(commands):
    files = {"Makefile": "N = /usr/local/cuda/bin/nvcc\nOK = $(wildcard $(N))\na:\n\t$(N) a.cu\n"}
    assert commands(files) == ["/rocm/bin/hipcc a.cu"]


def test_a_linker_for_another_language(commands):
    files = {"Makefile": "L = -lcudart\na:\n\tgfortran -o a a.o $(L)\n"}
    assert commands(files) == ["gfortran -o a a.o -lamdhip64 -L/rocm/lib -Wl,-rpath,/rocm/lib"]
    result = translate(files["Makefile"], "Makefile", target="sycl")
    assert result.alarms == [(3, "build-unsupported")]


def test_an_included_file_of_another_name_is_read_and_reported(tmp_path):
    files = {
        "Makefile": "include config.inc\ninclude plain.def\na:\n\t$(GPUCC) -G a.cu\n",
        "config.inc": "GPUCC = nvcc\n",
        "plain.def": "# not for nvcc\nA = 1\n",
    }
    result = translate_project(tmp_path, files)["Makefile"]
    assert "$(GPUCC) @xlate/flags -g a.cu" in result.text
    assert result.alarms == [(1, "build-unsupported")]


@pytest.mark.parametrize(
    "flags",
    [
        "SM := $(shell nvidia-smi -q 2>/dev/null)\nifneq ($(SM),)\nF += -arch=sm_$(SM)\nendif\n",
        "F = $(if $(SM),-arch=sm_$(SM))\n",
        "F = $(foreach sm,$(shell nvidia-smi -q 2>/dev/null),-gencode arch=compute_$(sm),code=sm_$(sm))\n",
    ],
)
def test_the_gpu_is_named_though_a_condition_chose_nvidias(commands, flags):
    files = {"Makefile": f"{flags}a: a.cu\n\tnvcc $(F) a.cu -o a\n", "a.cu": PLAIN_KERNEL}
    assert commands(files, archs=("gfx942",))[-1] == "hipcc --offload-arch=gfx942 a.cu -o a"


@pytest.mark.parametrize(
    ("makefile", "command"),
    [
        ("k.o: k.cu\n\thipcc -DHIP -c $<\n", "hipcc -DHIP -c k.cu -I.."),
        ("CXX = /opt/rocm/bin/hipcc\nk.o: k.cu\n\t$(CXX) -std=c++14 -c $<\n", "/opt/rocm/bin/hipcc -std=c++14 -c k.cu -I.. -std=c++17"),
        ("k.o: k.cu\nifndef CUDA\n\thipcc -c $<\nelse\n\tnvcc -c $<\nendif\n", "hipcc -c k.cu -I.."),
        ("CXX = hipcc\nhost.o:\n", "hipcc -I.. -c -o host.o host.cpp"),
        ("a:\n\thipcc -c plain.cu\n", "hipcc -c plain.cu"),
    ],
)  # fmt: skip
def test_a_projects_own_hip_build_finds_the_support_headers(commands, makefile, command):
    files = {"Makefile": makefile, "k.cu": KERNEL, "host.cpp": KERNEL, "plain.cu": PLAIN_KERNEL}
    printed = commands(
        {"README": "", **{f"app/{n}": text for n, text in files.items()}}, folder="app"
    )
    assert printed == [command]


def test_a_makefile_may_have_the_suffix_of_a_source(commands):
    files = {"Makefile.hip": "a:\n\thipcc -c k.cu\n", "k.cu": KERNEL}
    assert commands(files, "-f", "Makefile.hip") == ["hipcc -c k.cu -I."]


def test_a_long_chain_of_variables_is_followed():
    chain = "".join(f"V{n + 1} = $(V{n})\n" for n in reversed(range(2000)))
    result = translate(f"{chain}V0 = nvcc -G\na:\n\t$(V2000) -t 4 a.cu\n", "Makefile")
    assert without_port_flags(result.text).endswith("V0 = hipcc -g\na:\n\t$(V2000) a.cu\n")


def test_dropped_architectures_are_reported_once_for_a_project(tmp_path):
    rule = "a:\n\tnvcc -arch=sm_80 a.cu\nb:\n\tnvcc -arch=sm_80 b.cu\n"
    results = translate_project(tmp_path, {f"{name}/Makefile": rule for name in "xyz"})
    [finding] = (each for result in results.values() for each in result.findings)
    assert (finding.path, finding.line, finding.code) == ("x/Makefile", 2, "build-gpus")
    assert finding.message.endswith("The same holds for 2 more build files.")


def test_mpis_wrapper_is_told_of_the_sycl_compiler(tmp_path):
    files = {"Makefile": "a:\n\t@mpicxx a.cpp -lcudart\n", "a.cpp": HOST}
    result = translate_project(tmp_path, files, target="sycl")["Makefile"]
    settings, _, options = result.text.partition(" mpicxx ")
    assert settings.startswith("a:\n\t@env OMPI_CC=icpx OMPI_CXX=icpx MPICH_CC=icpx ")
    assert (options.startswith("-fsycl "), result.alarms) == (True, [])
