"""CUDA source in Python's strings."""

import subprocess
from pathlib import Path

import pytest
from translating import translate, translate_project

from translator.support.inlining import INLINED

CUDA = 'extern "C" __global__ void k(int *p) { *p = __shfl_sync(~0u, *p, 0) % 2; }'
HIP = CUDA.replace("__shfl_sync", "xlate::shfl_sync")
BRACES = CUDA.replace("{", "{{").replace("}", "}}")
HEAD, TAIL = CUDA.split("sync")


def python(source, **options):
    return translate(source, "main.py", **options)


def kernel(expression, before=""):
    return f"import cupy as cp, string, textwrap\n{before}\ncp.RawKernel({expression}, 'k')\n"


def without_headers(source):
    return " ".join(INLINED.sub("", source).split())


SPELLINGS = {
    "plain": kernel(repr(CUDA)),
    "escaped": kernel('"' + CUDA.replace('"', '\\"').replace("__shfl", "\\x5f_shfl") + '\\n"'),
    "raw": kernel(f"r'{CUDA}'"),
    "raw triple": kernel(f'r"""\n{CUDA}\n"""'),
    "continued": kernel(f'"""\\\n{CUDA}"""'),
    "adjacent": kernel(f"'{HEAD}'  # split\n  r'sync{TAIL}'"),
    "sum": kernel("a + b", f"a = '{HEAD}'\nb: str = 'sync{TAIL}'"),
    "added to": kernel("code", f"code = ''\nif cp:\n  code += '{CUDA}'"),
    "f-string": kernel("f'''" + BRACES.replace("int", "{kind}") + "'''", "kind = min('int', 'z')"),
    "raw f-string": kernel("rf'" + BRACES.replace("2", "{n:{1}}") + "'", "n = 2"),
    "snippet": kernel("f'" + BRACES.replace("__shfl_sync", "{op}") + "'", "op = '__shfl_sync'"),
    "percent": kernel(repr(CUDA.replace("% 2", "%% %d").replace("int", "%s")) + " % ('int', 2)"),
    "percent later": kernel(
        "code", f"code = {CUDA.replace('% 2', '%% %(n)s')!r}\ncode %= dict(n=2)"
    ),
    "format": kernel("code.format(n=2)", f"code = {BRACES.replace('2', '{n}')!r}"),
    "template": kernel(f"string.Template({CUDA.replace('2', '${n}')!r}).substitute(n=2)"),
    "replace": kernel(f"{CUDA.replace('int', 'T')!r}.replace('T', 'int')"),
    "dedent": kernel(f"textwrap.dedent('''\n    {CUDA}\n    ''').strip()"),
    "join": kernel("'\\n'.join(lines)", f"lines = []\nlines.append('{CUDA}')"),
    "dictionary": kernel("sources[str(1)]", f"sources = {{'1': '{CUDA}'}}"),
    "function": kernel("make()", f"def make():\n  return CODE\nCODE = '{CUDA}'"),
    "class": kernel("A().code", f"class A:\n  code = '{CUDA}'"),
    "parameter": f"from cupy import RawKernel as K\ndef build(c): K(c, 'k')\nbuild('{CUDA}')",
    "loop": f"import cupy\nalias = cupy.RawKernel\nfor c in ['{CUDA}']: alias(c, 'k')",
    "crlf": kernel(f"'''\n{CUDA}\n'''", "é = 'ü'").replace("\n", "\r\n"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_the_library_gets_the_same_translation_however_it_is_spelled(run, spelling):
    result = python(SPELLINGS[spelling])
    assert result.findings == ()
    ((_, (source, _), _),) = run(result.text, "RawKernel")
    assert without_headers(source) == HIP
    ((_, (model, _), _),) = run(python(SPELLINGS["plain"]).text, "RawKernel")
    assert INLINED.search(source)[0] == INLINED.search(model)[0]


def test_a_portable_kernel_and_other_strings_stay_as_they_are():
    source = kernel(
        """'#include <cupy/complex.cuh>\\n#include <cupy/math_constants.h>\\n__global__ void k(float *p) { p[threadIdx.x] = CUDART_NAN_F; }'""",
        "'Uses __shfl_sync.'\nprint('no __shfl_sync', 'cudaMalloc')\nname = 'cudaMalloc'",
    )
    assert python(source) == (source, ())


def test_findings_are_at_their_python_line_and_column():
    source = 'import cupy\né = cupy.RawModule(code="int é;\\n"\n    f"void f({x}) {{\\t cudaNovel(); }}")\n'
    (finding,) = python(source).findings
    assert (finding.line, finding.code) == (3, "unknown-name")
    assert source.splitlines()[2][finding.column - 1 :].startswith("cudaNovel")


def test_sources_that_share_their_start_get_each_header_once(run):
    source = f"""
        import cupy
        START = "// shared\\n"
        cupy.RawKernel(START + '{CUDA}', "k")
        cupy.RawKernel(START + "__global__ void j(int *p) {{ *p = __vadd4(*p, 1); }}", "j")
        """
    first, second = (call[1][0] for call in run(python(source).text, "RawKernel"))
    assert (first.count("#define XLATE_WARP_H"), second.count("#define XLATE_PLATFORM_H")) == (1, 1)
    assert "xlate::vadd4(*p, 1)" in second


def test_pasted_names_are_followed():
    result = python(kernel("'#define API(x) cuda##x\\nvoid f() { API(Free)(0); }'"))
    assert "hip##x" in result.text


@pytest.mark.parametrize(
    ("expression", "code"),
    [
        ("imported", "unseen-code"),
        ("open(name).read()", "unseen-code"),
        ("header + '__global__ void k() {}'", "unseen-code"),
        ("f'__global__ void k() {{\\n  {body}\\n}}'", "unseen-code"),
        ("f'__device__ int f(int v) {{ return __shfl_{kind}_sync(~0u, v, 1); }}'", "unseen-code"),
        (
            "'__device__ int f(int v) { return __shfl_%s_sync(~0u, v, 1); }' % 'up'",
            "runtime-source",
        ),
        ("'__global__ void k(%s *p) {}' % pick('__nv_bfloat16')", "unseen-code"),
        (
            "'__global__ void k() {}', enable_cooperative_groups=True, name=''",
            "unsupported-feature",
        ),
        ("'__global__ void k() {}', options=('-default-device',), name=''", "runtime-option"),
        ("'__global__ void k() {}', options=given, name=''", "build-check"),
    ],
)
def test_what_cannot_be_translated_is_reported(expression, code):
    result = python(f"import cupy\ncupy.RawKernel({expression})\n")
    assert result.codes == [(2, code)]


def test_long_and_self_doubling_sources_end():
    for steps in ("code += 'int b;'\n" * 300, "code = code + code\n" * 60):
        result = python(kernel("code", f"code = 'cudaFree(p);'\n{steps}"))
        assert [code for _, code in result.codes] == ["unseen-code"]


def test_binaries_and_the_hardwares_warp_size():
    source = """
        import cupy
        cupy.RawModule(path="kernels.cubin")
        cupy.RawModule(path="kernels.hsaco")
        cupy.RawModule(code="__global__ void k() {}")
        lanes = cupy.cuda.Device().attributes["WarpSize"]
        """
    assert python(source).codes == [(2, "nvidia-binary"), (5, "hardware-warp-size")]


def test_a_source_file_of_the_project_is_reported_only_if_it_needs_support_headers(tmp_path):
    program = """
        import cupy
        cupy.RawModule(code=open("plain.cu").read())
        with open("kernels/warp.cu") as file:
            cupy.RawModule(code=file.read())
        cupy.RawModule(code='#include "own.cuh"\\nvoid f() { cudaOwn(); }')
        """
    files = {"plain.cu": "int x;", "kernels/warp.cu": CUDA, "own.cuh": "void cudaOwn();"}
    result = translate_project(tmp_path, files | {"main.py": program})["main.py"]
    assert result.codes == [(4, "unseen-code")]
    assert "-I" in result.findings[0].message


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("('-arch=sm_80', '--std=c++17')", "('-std=c++17',)"),
        ("('--gpu-architecture', f'sm_{n}')", "()"),
        (
            "('-DN=%d' % n, '--fmad=false', '-I', folder)",
            "('-DN=%d' % n, '-ffp-contract=off', '-I', folder)",
        ),
    ],
)
def test_options(options, expected):
    template = "import cupy\ncupy.RawKernel('int x;', 'k', {})\n"
    assert python(template.format(options)) == (template.format(expected), ())


def test_other_targets_report_embedded_source():
    source = f"from torch.utils.cpp_extension import load_inline\nload_inline('a', '', '{CUDA}')\nload_inline('b', 'int x;')\n"
    result = python(source, target="sycl")
    assert (result.text, result.codes) == (source, [(2, "runtime-source")])


def test_only_a_file_with_signs_of_cuda_is_blamed_for_its_syntax():
    assert python("import torch\nprint torch.cuda.is_available()\n").codes == []
    assert python("import pycuda\nprint 'old'\n").codes == [(2, "python-syntax")]


PROGRAM = r'''
import cupy as cp
from pycuda.compiler import SourceModule
from torch.utils.cpp_extension import load_inline

kind = "float"
cp.RawModule(options=("--use_fast_math", "-std=c++11", "-lineinfo"), code=rf"""
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
namespace cg = cooperative_groups;
extern "C" __global__ void sum({kind} *p) {{
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  p[lane] = cg::reduce(warp, __ldcs(p + lane), cg::plus<{kind}>()) + warpSize;
}}
""")
SourceModule("""
#include <cuda_fp16.h>
__global__ void vote(int *p) { p[threadIdx.x %% %d] = __ballot_sync(~0u, *p); }
""" % 4)
cp.ElementwiseKernel("int32 x", "int32 y", ("y = __vadd4(x, 1)"), "add",)
load_inline("m", "void f(cudaStream_t);", ["#include <cuda_runtime.h>", "__device__ int f() { return __activemask(); }"])
'''


def test_the_results_compile_with_no_include_path(run, hipcc, hiprtc, tmp_path):
    result = python(PROGRAM)
    assert result.alarms == [(2, "nvidia-import")]
    ((_, (pycuda,), _),) = run(result.text, "SourceModule")
    ((_, (_, host, device), _),) = run(result.text, "load_inline")
    assert host == "void f(hipStream_t);"
    (tmp_path / "pycuda.hip").write_text(pycuda)
    (tmp_path / "torch.hip").write_text("\n".join(device))
    command = [hipcc, "--offload-arch=gfx942", "--offload-device-only", "-fsyntax-only"]
    compiled([*command, *tmp_path.glob("*.hip")])

    ((_, _, module),) = run(result.text, "RawModule")
    ((_, (_, _, body, _), elementwise),) = run(result.text, "ElementwiseKernel")
    source = (
        f"{elementwise['preamble']}__global__ void add(int x, int &y) {{ {body}; }}{module['code']}"
    )
    hiprtc(source, *module["options"])


@pytest.mark.parametrize(
    "code",
    [
        "#include <cuda_bf16.h>\n__global__ void k(__nv_bfloat16 *p, int *n) { *n = __bfloat162int_rn(__hmax_nan(p[0], p[1])); atomicAdd(p, p[1]); }",
        "#include <cuda_fp16.h>\n__global__ void k(half *p, int *n) { *n = __half2int_rn(*p) + (p[0] <= p[1]); }",
        "#include <cuda/std/cstdint>\n#include <cuda/std/limits>\n#include <cuda/std/type_traits>\n__global__ void k(cuda::std::uint32_t *p, int64_t *q) { *p = cuda::std::numeric_limits<int>::max() + cuda::std::is_same_v<int, float>; }",
    ],
)
@pytest.mark.parametrize("hiprtc", [7], indirect=True)
def test_strings_with_toolkit_headers_compile_at_run_time(run, hipcc, hiprtc, code):
    result = python(f'import cupy\ncupy.RawModule(code="""{code}""")\n')
    assert result.alarms == []
    ((_, _, module),) = run(result.text, "RawModule")
    # CuPy gives hipRTC the folder of ROCm's headers.
    hiprtc(module["code"], f"-I{Path(hipcc).parent.parent}/include")


def test_libcudacxx_in_a_string_needs_rocm_7():
    source = 'import cupy\ncupy.RawKernel("#include <cuda/std/cstdint>", "k")\n'
    assert translate(source, "main.py", rocm=(6, 4, 0)).alarms == [(2, "rocm-version")]


def compiled(command, source=None):
    done = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr[:4000]
