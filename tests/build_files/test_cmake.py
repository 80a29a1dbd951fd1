import pytest
from translating import translate, translate_project

KERNEL = "__global__ void k() {}\n"
HOST = "#include <cuda_runtime.h>\nint main() { return cudaDeviceSynchronize(); }\n"
PROJECT = "project(p CXX CUDA)\n"


def body(text, target="hip", **options):
    """What becomes of some commands in a CUDA project, and the alarms at their own lines."""
    result = translate(f"{PROJECT}#\n{text}", "CMakeLists.txt", target=target, **options)
    return result.text.partition("\n#\n")[2], [(line - 2, code) for line, code in result.alarms]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -G --threads 0")\n', 'set(CMAKE_HIP_FLAGS "${CMAKE_HIP_FLAGS} -g")\n'),
        ('string(APPEND CMAKE_CUDA_FLAGS " --extended-lambda") # why\nf()\n', "f()\n"),
        ('set(CMAKE_CUDA_FLAGS_DEBUG -Xcompiler=-a,-b CACHE STRING "-G")\n', 'set(CMAKE_HIP_FLAGS_DEBUG "-a -b" CACHE STRING "-G")\n'),
        ('set(CMAKE_CUDA_FLAGS "-Xcompiler=\\"-a -b\\" -dc")\n', 'set(CMAKE_HIP_FLAGS "-a -b -fgpu-rdc")\nadd_link_options("$<$<LINK_LANGUAGE:HIP>:-fgpu-rdc;--hip-link>")\n'),
        ('set(F -G)\nset(GEN -G)\nadd_compile_options(${F})\n', 'set(F -g)\nset(GEN -G)\nadd_compile_options(${F})\n'),
        ('target_compile_options(t PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-a,-b;-t=2>")\n', 'target_compile_options(t PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:-a;-b>")\n'),
        ('add_compile_options($<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:\n  -G\n  -Xcudafe --diag_suppress=1\n>)\n', 'add_compile_options($<$<COMPILE_LANGUAGE:HIP>:\n  -g\n>)\n'),
        ('add_compile_options("$<$<AND:$<CONFIG:Debug>,$<COMPILE_LANGUAGE:CUDA>>:SHELL:-Xcompiler -a>")\n', 'add_compile_options("$<$<AND:$<CONFIG:Debug>,$<COMPILE_LANGUAGE:HIP>>:SHELL:-a>")\n'),
        ("add_compile_options(-Xcompiler=-ffast-math)\n", 'add_compile_options("SHELL:-Xarch_host -ffast-math")\n'),
        ("if(A)\n  target_compile_options(t PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>)\nendif()\n", ""),
        ("set_target_properties(t PROPERTIES CUDA_STANDARD 20 CUDA_RUNTIME_LIBRARY Shared)\n", "set_target_properties(t PROPERTIES HIP_STANDARD 20)\n"),
        ("set_source_files_properties(a.cpp PROPERTIES LANGUAGE CUDA COMPILE_FLAGS -lineinfo)\n", "set_source_files_properties(a.cpp PROPERTIES LANGUAGE HIP COMPILE_FLAGS -gline-tables-only)\n"),
        ("target_compile_features(t PUBLIC cuda_std_17)\n", "target_compile_features(t PUBLIC hip_std_17)\n"),
        ("set(CMAKE_CUDA_COMPILER /usr/local/cuda/bin/nvcc)\n", ""),
        ("FIND_PACKAGE(CUDAToolkit 12 QUIET)\r\nIF(CUDAToolkit_FOUND)\r\nENDIF()\r\n", "find_package(hip QUIET)\r\nIF(hip_FOUND)\r\nENDIF()\r\n"),
        ("target_link_libraries(t m CUDA::cublas -lcufft)\ntarget_link_libraries(u cublas)\n", "find_package(hipblas REQUIRED)\nfind_package(hipfft REQUIRED)\ntarget_link_libraries(t m roc::hipblas hip::hipfft)\ntarget_link_libraries(u roc::hipblas)\n"),
        ("if(A)\n  link_libraries(${CUDA_curand_LIBRARY})\nelse()\n  link_libraries(curand)\nendif()\n", "if(A)\n  find_package(hiprand REQUIRED)\n  link_libraries(hip::hiprand)\nelse()\n  find_package(hiprand REQUIRED)\n  link_libraries(hip::hiprand)\nendif()\n"),
        ("find_library(RT cudart HINTS /a)\n", "find_package(hip REQUIRED)\nset(RT hip::host)\n"),
        ("set(MY_CUDA /opt/cuda)\ninclude_directories(${MY_CUDA}/include ${CUDA_SRC}/include)\n", "set(MY_CUDA /opt/cuda)\nfind_package(hip REQUIRED)\ninclude_directories(${hip_INCLUDE_DIRS} ${CUDA_SRC}/include)\n"),
        ("link_directories(/usr/local/cuda/lib64)\n", "find_package(hip REQUIRED)\nlink_directories(${hip_LIB_INSTALL_DIR})\n"),
        ("add_executable(t a.cu b.cpp $<$<BOOL:${X}>:c.cu>)\n", "add_executable(t a.cu b.cpp $<$<BOOL:${X}>:c.cu>)\nset_source_files_properties(a.cu c.cu PROPERTIES LANGUAGE HIP)\n"),
        ("target_sources(t PRIVATE ${name}.cu)\n", "target_sources(t PRIVATE ${name}.cu)\nset_source_files_properties(${name}.cu TARGET_DIRECTORY t PROPERTIES LANGUAGE HIP)\n"),
        ("CUDA_ADD_LIBRARY(t STATIC a.cpp)\n", "ADD_LIBRARY(t STATIC a.cpp)\n"),
        ("add_compile_options($<IF:$<CONFIG:Debug>,-G,-lineinfo>)\n", "add_compile_options($<IF:$<CONFIG:Debug>,-g,-gline-tables-only>)\n"),
        ('add_compile_options(-Xcompiler "-a -b -c" -Xcompiler=${F})\n', 'add_compile_options(-a "SHELL:-b -c" SHELL:${F})\n'),
        ("set_source_files_properties(a.cu PROPERTIES COMPILE_FLAGS -G)\n", "set_source_files_properties(a.cu PROPERTIES COMPILE_FLAGS -g)\n"),
        ("add_case(t ARGS -t 4 FLAGS -G -lineinfo)\n", "add_case(t ARGS -t 4 FLAGS -g -gline-tables-only)\n"),
        ("add_case(NAME cublas LIBS cublas)\n", "find_package(hipblas REQUIRED)\nadd_case(NAME cublas LIBS roc::hipblas)\n"),
        ('link_libraries("-lm -lcublas" "m;cufft" $<$<STREQUAL:${A},cuda>:cufft>)\n', 'find_package(hipfft REQUIRED)\nlink_libraries("-lm -lhipblas" "m;hip::hipfft" $<$<STREQUAL:${A},cuda>:hip::hipfft>)\n'),
        ("target_link_options(t PRIVATE -lcublas)\n", "target_link_options(t PRIVATE -lhipblas)\n"),
        ("set_property(TARGET t PROPERTY INTERFACE_LINK_LIBRARIES cufft)\n", "find_package(hipfft REQUIRED)\nset_property(TARGET t PROPERTY INTERFACE_LINK_LIBRARIES hip::hipfft)\n"),
        ("include_directories(${CUDA_HOME}/include)\n", "find_package(hip REQUIRED)\ninclude_directories(${hip_INCLUDE_DIRS})\n"),
        ("check_compiler_flag(CUDA -G HAS)\n", "check_compiler_flag(HIP -g HAS)\n"),
        ("find_program(CMAKE_CUDA_COMPILER nvcc)\n", "include(CheckLanguage)\ncheck_language(HIP)\n"),
        ("find_program(C nvcc)\nadd_custom_command(OUTPUT o COMMAND ${C} -G a.cu -lcufft)\n", "find_program(C hipcc)\nadd_custom_command(OUTPUT o COMMAND ${C} \"@${CMAKE_CURRENT_LIST_DIR}/xlate/flags\" -g a.cu -lhipfft)\n"),
    ],
)  # fmt: skip
def test_edits_for_hip(old, new):
    assert body(old) == (new, [])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('set(CMAKE_CUDA_FLAGS "-O3")\n', 'set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -O3")\n'),
        ("set(CMAKE_CXX_STANDARD 14)\n", "set(CMAKE_CXX_STANDARD 20)\n"),
        ("set(CMAKE_CXX_STANDARD 23)\nset(CMAKE_CUDA_STANDARD 17)\nset_property(TARGET t PROPERTY CUDA_STANDARD 17)\n", "set(CMAKE_CXX_STANDARD 23)\n"),
        ("set(CMAKE_CUDA_STANDARD 17)\nset(CMAKE_CXX_STANDARD 23)\n", "set(CMAKE_CXX_STANDARD 20)\nset(CMAKE_CXX_STANDARD 23)\n"),
        ("set(CMAKE_CXX_EXTENSIONS OFF)\nset(CMAKE_CUDA_EXTENSIONS ${CMAKE_CXX_EXTENSIONS})\n", "set(CMAKE_CXX_EXTENSIONS OFF)\n"),
        ("set_target_properties(t PROPERTIES CXX_STANDARD 17 CUDA_STANDARD 14)\n", "set_target_properties(t PROPERTIES CXX_STANDARD 20)\n"),
        ("if(A)\n  set(CMAKE_CXX_STANDARD 20)\nendif()\nset(CMAKE_CUDA_STANDARD 20)\n", "if(A)\n  set(CMAKE_CXX_STANDARD 20)\nendif()\nset(CMAKE_CXX_STANDARD 20)\n"),
        ("target_link_libraries(t CUDA::cudart)\nlink_libraries(CUDA::cublas)\n", "link_libraries(-qmkl)\n"),
        ("target_link_libraries(t CUDA::cublasLt)\n", "target_link_libraries(t -qmkl -ldnnl)\n"),
        ("target_include_directories(t PRIVATE ${CUDAToolkit_INCLUDE_DIRS} inc)\n", "target_include_directories(t PRIVATE inc)\n"),
        ("add_executable(${n} ${n}.cu b.cuh)\n", "add_executable(${n} ${n}.sycl.cpp b.cuh)\n"),
        ('set(CMAKE_CUDA_FLAGS "-DA")\nset(CMAKE_CXX_FLAGS "-DB")\n', 'set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -DA")\nset(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -DB")\n'),
        ("add_compile_options($<$<NOT:$<COMPILE_LANGUAGE:CUDA>>:-mavx>)\n", "add_compile_options($<1:-mavx>)\n"),
        ("if(NOT TARGET CUDA::cublas)\nendif()\n", "if(NOT 1)\nendif()\n"),
        ("target_link_libraries(t debug cudart m)\ntarget_link_options(t PRIVATE -lcudart)\n", "target_link_libraries(t m)\n"),
        ('list(FILTER a INCLUDE REGEX "\\\\.(cu|h)$")\n', 'list(FILTER a INCLUDE REGEX "\\\\.(sycl.cpp|h)$")\n'),
        ("check_language(CUDA)\nif(CMAKE_CUDA_COMPILER)\nendif()\n", "check_language(CXX)\nif(CMAKE_CXX_COMPILER)\nendif()\n"),
    ],
)  # fmt: skip
def test_edits_for_sycl(old, new):
    assert body(old, "sycl") == (new, [])


@pytest.mark.parametrize(
    "text",
    [
        'option(USE_CUDA "Use CUDA" ON)\nmessage("nvcc -G CUDA::cublas")\n# enable_language(CUDA)\n',
        "add_library(cublas a.cpp)\ntarget_link_libraries(t cublas)\nadd_subdirectory(cuda)\n",
        "set(CUDA_LIBRARIES a)\ntarget_link_libraries(t ${CUDA_LIBRARIES})\n",
        "set(CUDA_DIR src/cuda)\ninclude_directories(${CUDA_DIR}/include)\n",
        "if(USE_HIP)\n  enable_language(HIP)\n  add_executable(t a.cu)\nendif()\n",
        'if(HIP_PLATFORM STREQUAL "nvidia")\n  link_libraries(CUDA::cudart)\nendif()\n',
    ],
)
def test_left_alone(text):
    assert body(text) == (text, [])


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("set(CMAKE_CUDA_ARCHITECTURES 70)\n", 1, "build-gpus"),
        ("set_property(TARGET t PROPERTY CUDA_ARCHITECTURES 70 80)\n", 1, "build-gpus"),
        ("target_link_libraries(t\n  CUDA::nppc)\n", 2, "build-unsupported"),
        ("set_target_properties(t PROPERTIES CUDA_PTX_COMPILATION ON)\n", 1, "build-unsupported"),
        ("cuda_compile_ptx(out a.cu)\n", 1, "build-unsupported"),
        ("find_package(CUDNN)\n", 1, "build-check"),
        ("cuda_detect_installed_gpus(GPUS)\n", 1, "build-gpus"),
        ("find_path(INC cuda_runtime.h)\n", 1, "build-check"),
        ("try_run(R C ${CMAKE_BINARY_DIR} probe.cu)\n", 1, "build-check"),
        (
            "foreach(a ${CMAKE_CUDA_ARCHITECTURES})\n  if(a LESS 70)\n  endif()\nendforeach()\n",
            1,
            "build-check",
        ),
        (
            "foreach(a ${CMAKE_CUDA_ARCHITECTURES})\n  list(APPEND F -arch=sm_${a})\nendforeach()\n",
            2,
            "build-gpus",
        ),
        ('list(JOIN F "," G)\nadd_compile_options(-Xcompiler=${G})\n', 2, "build-check"),
        ("execute_process(COMMAND nvidia-smi -L)\n", 1, "build-check"),
        ("if(A)\nelseif(CUDAToolkit_VERSION VERSION_LESS 11)\nendif()\n", 2, "build-check"),
        ('if(CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA")\nendif()\n', 1, "build-check"),
        ('f()\nset(CMAKE_CUDA_FLAGS "-G\n', 2, "build-check"),
    ],
)
def test_findings(text, line, code):
    assert body(text)[1] == [(line, code)]


def test_gpus_come_from_arch():
    text = f"{PROJECT}if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)\n  set(CMAKE_CUDA_ARCHITECTURES 70)\nendif()\n"
    result = translate(text, "CMakeLists.txt", archs=("gfx90a", "gfx942"))
    assert result.text.startswith('set(CMAKE_HIP_ARCHITECTURES "gfx90a;gfx942" CACHE')
    assert "if(" not in result.text
    assert not result.findings


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("3.10", "cmake_minimum_required(VERSION 3.21)\ncmake_policy(VERSION 3.10)\nproject(p CXX HIP)"),
        ("3.10...3.27", "cmake_minimum_required(VERSION 3.21...3.27)\nproject(p CXX HIP)"),
        ("3.25", "cmake_minimum_required(VERSION 3.25)\nproject(p CXX HIP)"),
    ],
)  # fmt: skip
def test_needs_the_hip_language_and_keeps_its_policies(old, new):
    text = f"cmake_minimum_required(VERSION {old})\nproject(p CUDA)\n"
    assert translate(text, "CMakeLists.txt").text.startswith(new)


def test_a_project_without_cuda_or_already_ported_is_left_alone(tmp_path):
    files = {
        "cuda/CMakeLists.txt": "project(cuda CXX)\nset(CMAKE_CXX_STANDARD 98)\nadd_executable(a a.cpp)\n",
        "hip/CMakeLists.txt": "project(p CXX HIP)\nadd_subdirectory(sub)\n",
        "hip/sub/CMakeLists.txt": "add_executable(a a.cu)\n",
    }
    assert not translate_project(tmp_path, files)


def test_a_folder_that_never_names_cuda_gets_the_runtime_where_it_needs_it(tmp_path):
    files = {
        "CMakeLists.txt": PROJECT,
        "app/CMakeLists.txt": "add_executable(a a.cpp)\nadd_executable(b b.cpp)\n",
        "app/a.cpp": HOST,
        "app/b.cpp": "int main() {}\n",
    }
    assert translate_project(tmp_path, files)["app/CMakeLists.txt"].text.splitlines() == [
        "find_package(hip REQUIRED)",
        "add_executable(a a.cpp)",
        "set_property(TARGET a APPEND PROPERTY LINK_LIBRARIES hip::host)",
        "add_executable(b b.cpp)",
    ]


def test_sycl_is_set_up_at_the_top_and_globs_stay_apart(tmp_path):
    files = {
        "CMakeLists.txt": "project(p CXX)\nadd_subdirectory(gpu)\n",
        "gpu/CMakeLists.txt": "enable_language(CUDA)\nfile(GLOB host *.cpp)\nadd_library(k k.cu part.cu)\n",
        "gpu/k.cu": '#include "part.cu"\n',
        "gpu/part.cu": KERNEL,
    }
    results = translate_project(tmp_path, files, target="sycl")
    assert "set(CMAKE_CXX_COMPILER icpx)" in results["CMakeLists.txt"].text
    assert "LINK_LANGUAGE:CXX>:-fsycl" in results["CMakeLists.txt"].text
    assert results["gpu/CMakeLists.txt"].text.splitlines()[-3:] == [
        r'list(FILTER host EXCLUDE REGEX "\\.sycl\\.cpp$")',
        "add_library(k k.sycl.cpp part.sycl.hpp)",
        "set_source_files_properties(part.sycl.hpp PROPERTIES LANGUAGE CXX)",
    ]


@pytest.mark.parametrize(
    ("user", "other", "crosses"),
    [
        ("__device__ int f(int);", "__device__ int f(int x) { return x; }", True),
        ("extern __constant__ float c[4];", "__constant__ float c[4] = {1};", True),
        ("#define HD __host__ __device__\nstruct S { HD int f() const; };", "__device__ int S::f() const { return 1; }", True),
        ("__device__ int f(int);\n__device__ int f() { return 0; }", "__device__ int f(int x) { return x; }", True),
        ("__device__ int f(int);\n__device__ int f(int x) { return x; }", "__device__ int f(int x) { return x; }", False),
        ("__global__ void f();", "__global__ void f() {}", False),
        ("extern __shared__ float s[];", "__device__ float s;", False),
    ],
)  # fmt: skip
def test_separable_compilation_is_kept_only_where_symbols_cross(tmp_path, user, other, crosses):
    lists = f"{PROJECT}set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)\n"
    files = {"CMakeLists.txt": lists, "a.cu": user, "b.cu": other}
    text = translate_project(tmp_path, files)["CMakeLists.txt"].text
    assert ("-fgpu-rdc" in text, "SEPARABLE" in text) == (crosses, False)


def test_languages_in_a_variable():
    text = "set(langs CXX)\nlist(APPEND langs CUDA)\nproject(p ${langs})\nadd_library(a a.cu)\n"
    result = translate(text, "CMakeLists.txt").text
    assert "list(APPEND langs HIP)" in result
    assert "-Xarch_device -O3" in result
    assert result.endswith("(a.cu PROPERTIES LANGUAGE HIP)\n")


def test_only_the_folder_that_uses_nvtx_links_roctx(tmp_path):
    files = {
        "CMakeLists.txt": PROJECT,
        "a/CMakeLists.txt": "add_executable(a a.cu)\n",
        "a/a.cu": "#include <nvtx3/nvToolsExt.h>\n",
        "b/CMakeLists.txt": "add_executable(b b.cu)\n",
        "b/b.cu": KERNEL,
    }
    results = translate_project(tmp_path, files)
    assert [name for name in files if "-lroctx64" in results[name].text] == ["a/CMakeLists.txt"]


def test_a_language_may_be_quoted_and_a_description_is_none():
    assert '"CXX" HIP)' in translate('project(p "CXX" "CUDA")\n', "CMakeLists.txt").text
    plain = 'project(p DESCRIPTION "No CUDA here" LANGUAGES CXX)\n'
    assert translate(plain, "CMakeLists.txt", target="sycl") == (plain, ())


def test_options_and_libraries_are_followed_into_other_files(tmp_path):
    files = {
        "CMakeLists.txt": f"{PROJECT}set(MINE -G)\nset(EXTRA cufft)\ninclude(Use)\ntune(t -t 4 -O2)\n",
        "Use.cmake": "macro(tune t)\n  target_compile_options(${t} PRIVATE ${MINE} ${ARGN})\n  target_link_libraries(${t} ${EXTRA})\nendmacro()\n",
    }
    lines = translate_project(tmp_path, files)["CMakeLists.txt"].text.splitlines()
    assert {"set(MINE -g)", "set(EXTRA hip::hipfft)", "tune(t -O2)"} <= set(lines)


@pytest.mark.parametrize("sources", ["a.cu", "${ALL}"])
def test_a_packages_function_gets_its_sources_as_hip(sources):
    lines = body(f"pybind11_add_module(m {sources} b.cpp)\n")[0].splitlines()
    assert lines[0] == f"set(hip_sources {sources})"
    assert lines[2:] == [
        "set_property(SOURCE ${hip_sources} PROPERTY LANGUAGE HIP)",
        f"pybind11_add_module(m {sources} b.cpp)",
    ]


def test_the_objects_of_cuda_compile_are_not_dropped():
    text = body("cuda_compile(OBJECTS a.cu)\nadd_executable(t b.cpp ${OBJECTS})\n")[0]
    assert text.endswith("PROPERTY LANGUAGE HIP)\n")


@pytest.mark.parametrize("other", ["*.cu*", "k.cu", "*.[ch]u"])
def test_a_glob_that_took_cuda_files_keeps_them(tmp_path, other):
    files = {"CMakeLists.txt": f"{PROJECT}file(GLOB all *.cpp {other})\n", "k.cu": KERNEL}
    assert "FILTER" not in translate_project(tmp_path, files, target="sycl")["CMakeLists.txt"].text


def test_a_macro_finds_the_support_headers_and_they_are_installed(run, tmp_path):
    files = {
        "CMakeLists.txt": "cmake_minimum_required(VERSION 3.21)\nproject(p NONE)\ninclude(cmake/gpu/Install.cmake)\ninstall_headers()\n",
        "cmake/gpu/Install.cmake": "macro(unused)\n  enable_language(CUDA)\nendmacro()\nmacro(install_headers)\n  install(FILES k.cuh DESTINATION include/p)\nendmacro()\n",
        "k.cuh": "__device__ inline int f(int x) { return __shfl_sync(~0u, x, 0); }\n",
        "k.cu": '#include "k.cuh"\n',
    }
    translate_project(tmp_path, files)
    run("cmake", "-S", "out", "-B", "build", cwd=tmp_path)
    run("cmake", "--install", "build", "--prefix", "usr", cwd=tmp_path)
    assert (tmp_path / "usr/include/p/xlate/warp.h").is_file()


def test_a_build_with_the_gpu_switched_off_needs_no_rocm(run, tmp_path):
    files = {
        "CMakeLists.txt": """
            cmake_minimum_required(VERSION 3.21)
            project(p CXX)
            if(USE_GPU)
              find_package(CUDA REQUIRED)
            endif()
            include_directories(${CUDA_INCLUDE_DIRS})
            add_executable(a a.cpp)
            add_executable(b a.cpp)
            target_link_libraries(b ${CUDA_LIBRARIES} $<$<BOOL:${USE_GPU}>:CUDA::cublas>)
            """,
        "a.cpp": "#ifdef GPU\n#include <cuda_runtime.h>\n#endif\nint main() {}\n",
    }
    assert translate_project(tmp_path, files)["CMakeLists.txt"].text.count("hip::host") == 2
    absent = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("hip", "hipblas")]
    run("cmake", "-S", "out", "-B", "build", *absent, cwd=tmp_path)
    run("cmake", "--build", "build", cwd=tmp_path)


def test_no_package_is_sought_before_a_language_is_enabled():
    text = translate(f"set(LIBS cublas)\n{PROJECT}", "CMakeLists.txt").text
    assert text.startswith("set(LIBS -lhipblas)\n")
    toolchain = 'set(CMAKE_SYSTEM_NAME QNX)\nset(F "-I${CUDA_ROOT}/include")\n'
    assert translate(toolchain, "qnx.cmake").text == toolchain


@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_a_gpu_folder_that_is_switched_off_needs_no_gpu_compiler(
    run, tmp_path, monkeypatch, target
):
    files = {
        "CMakeLists.txt": """
            cmake_minimum_required(VERSION 3.21)
            project(p CXX)
            add_library(core core.cpp)
            if(WITH_GPU)
              add_subdirectory(gpu)
            endif()
            """,
        "core.cpp": "#ifdef GPU\n#include <cuda_runtime.h>\n#endif\nint core;\n",
        "gpu/CMakeLists.txt": "enable_language(CUDA)\nadd_library(gpu k.cu)\n",
        "gpu/k.cu": KERNEL,
    }
    translate_project(tmp_path, files, target=target)
    monkeypatch.setenv("PATH", "/usr/bin:/bin")
    run("cmake", "-S", "out", "-B", "build", "-DCMAKE_DISABLE_FIND_PACKAGE_hip=ON", cwd=tmp_path)
    run("cmake", "--build", "build", cwd=tmp_path)


@pytest.mark.parametrize("other", ["", "else()\n  enable_language(CUDA)\n"])
def test_a_projects_own_hip_build_finds_the_support_headers(tmp_path, other):
    files = {
        "CMakeLists.txt": f"project(p CXX)\nif(AMD)\n  enable_language(HIP)\n  set(CMAKE_HIP_STANDARD 14)\n{other}endif()\n",
        "src/k.cu": "__global__ void k(int *p) { *p = __shfl_sync(~0u, *p, 0); }\n",
    }
    text = translate_project(tmp_path, files)["CMakeLists.txt"].text
    assert (
        '  enable_language(HIP)\n  include_directories(SYSTEM "${CMAKE_CURRENT_LIST_DIR}")\n'
        "  set(CMAKE_HIP_STANDARD 17)\n"
    ) in text
    assert "CMakeLists.txt" not in translate_project(
        tmp_path / "again", files | {"CMakeLists.txt": text}
    )


def test_objects_of_find_cuda_keep_their_options(hipcc, run, tmp_path):
    files = {
        "CMakeLists.txt": """
            cmake_minimum_required(VERSION 3.5)
            project(p CXX)
            find_package(CUDA REQUIRED)
            set(CUDA_NVCC_FLAGS -DFOR_ALL -arch=sm_70)
            CUDA_WRAP_SRCS(t OBJ objects k.cu k.h STATIC OPTIONS -DOWN --expt-relaxed-constexpr DEBUG -DWRONG RELEASE -DFAST)
            cuda_compile(more more.cu OPTIONS -DOWN=2)
            add_library(t host.cpp ${objects} ${more})
            """,
        "k.cu": "#if !FOR_ALL || !OWN || !FAST || WRONG || !__HIPCC__\n#error\n#endif\nint kernels;\n",
        "more.cu": "#if !FOR_ALL || OWN != 2\n#error\n#endif\nint further;\n",
        "k.h": "#error\n",
        "host.cpp": "#if OWN\n#error\n#endif\n",
    }
    assert not translate_project(tmp_path, files, archs=("gfx942",))["CMakeLists.txt"].alarms
    run("cmake", "-S", "out", "-B", "build", "-DCMAKE_BUILD_TYPE=Release", cwd=tmp_path)
    run("cmake", "--build", "build", cwd=tmp_path)
    archive = (tmp_path / "build/libt.a").read_bytes()
    assert b"kernels" in archive and b"further" in archive


@pytest.mark.parametrize(
    "calls",
    [
        "cuda_compile(one k.cu OPTIONS -DN=one)\ncuda_compile(two k.cu OPTIONS -DN=two)",
        "foreach(n one two)\n  cuda_compile(${n} k.cu SHARED OPTIONS -DN=${n})\nendforeach()",
    ],
)
def test_a_source_that_is_compiled_twice_keeps_both_sets_of_options(run, hipcc, tmp_path, calls):
    listfile = (
        "cmake_minimum_required(VERSION 3.10)\nproject(p CXX)\nfind_package(CUDA REQUIRED)\n"
        f"{calls}\nadd_executable(t main.cpp ${{one}} ${{two}})\n"
    )
    files = {
        "CMakeLists.txt": listfile,
        "k.cu": "static __global__ void k() {}\nint N(bool go) { if (go) k<<<1, 1>>>(); return 1; }\n",
        "main.cpp": "int one(bool), two(bool);\nint main() { return one(0) - two(0); }\n",
    }
    assert not translate_project(tmp_path, files, archs=("gfx942",))["CMakeLists.txt"].alarms
    run("cmake", "-S", "out", "-B", "build", cwd=tmp_path)
    run("cmake", "--build", "build", cwd=tmp_path)
    run(tmp_path / "build/t", cwd=tmp_path)


@pytest.mark.parametrize(("target", "language"), [("hip", "HIP"), ("sycl", "CXX")])
def test_the_hosts_fast_math_in_a_variable_stays_off_the_device(tmp_path, target, language):
    text = "project(a CUDA)\nset(HOST %s)\nadd_compile_options(-Xcompiler=${HOST})\n"
    line = f'string(APPEND CMAKE_{language}_COMPILE_OBJECT " -Xarch_device -fno-fast-math")'
    for option in ("-ffast-math", "-Wall"):
        files = {"CMakeLists.txt": text % option, "a.cu": "__global__ void k() {}"}
        result = translate_project(tmp_path / option, files, target=target)["CMakeLists.txt"]
        assert (line in result.text) == (option == "-ffast-math")


def test_options_are_followed_through_the_variables_of_several_files(tmp_path):
    files = {
        "CMakeLists.txt": "project(a CUDA)\ninclude(debug.cmake)\nset(ALL ${DEBUG})\nadd_subdirectory(a)",
        "debug.cmake": "set(DEBUG -G)\nset(GENERATOR -G)\n",
        "a/CMakeLists.txt": "add_executable(a a.cu)\ntarget_compile_options(a PRIVATE ${ALL})\n",
    }
    assert (
        translate_project(tmp_path, files)["debug.cmake"].text
        == "set(DEBUG -g)\nset(GENERATOR -G)\n"
    )


@pytest.mark.parametrize(
    "command",
    [
        "target_compile_definitions(a PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:OTHER;NAME=1>)",
        "add_compile_options($<$<COMPILE_LANGUAGE:CUDA>:-O2 -DNAME>)",
        'string(APPEND CMAKE_CUDA_FLAGS " -DNAME")',
    ],
)
@pytest.mark.parametrize("name", ["ON_GPU", "UNUSED"])
def test_a_definition_for_cuda_alone_that_reaches_other_cpp_under_sycl(tmp_path, command, name):
    files = {
        "CMakeLists.txt": f"project(a CXX CUDA)\n{command.replace('NAME', name)}\n",
        "main.cpp": "#ifdef ON_GPU\n#endif\n",
    }
    findings = translate_project(tmp_path, files, target="sycl")["CMakeLists.txt"].findings
    assert [each.line for each in findings if "main.cpp" in each.message] == [2] * (
        name == "ON_GPU"
    )
