"""Each project is translated without and with its compile commands."""

import json
import subprocess

import pytest
from translating import translate_project, write_files, xlate


def write_database(tmp_path, units, flags=""):
    entries = [
        {"directory": "src", "file": unit, "command": f"/no/nvcc -I../outside {flags} -c {unit}"}
        for unit in units
    ]
    (tmp_path / "compile_commands.json").write_text(json.dumps(entries))
    return tmp_path / "compile_commands.json"


@pytest.fixture
def both(tmp_path):
    def translate_twice(files, flags="", outside=None, shown="main.cu"):
        files = {"main.cu": files} if isinstance(files, str) else files
        write_files(tmp_path / "outside", outside or {})
        database = write_database(tmp_path, [each for each in files if each.endswith(".cu")], flags)
        plain = translate_project(tmp_path, files)
        return plain[shown], translate_project(tmp_path, files, compile_commands=database)[shown]

    return translate_twice


MEMBERS = """
    #include <cuda_runtime.h>
    #include <cstdio>
    #include <map>
    #include <thrust/device_vector.h>
    struct Version { int major; };
    std::map<int, cudaDeviceProp> all();
    Version properties();
    __global__ void k(int) {}
    #define FIELD(object, name) object.name
    int f() {
      thrust::device_vector<int> v(4);
      for (const auto &[id, d] : all()) {
        k<<<1, 1>>>(id);
        if (d.major >= 8) return 1;
        printf("%d", d.major);
        if (d.mpsEnabled) return FIELD(d, warpSize);
      }
      auto props = properties();
      return props.major >= 8;
    }
    """


def test_members_behind_auto(both):
    plain, typed = both(MEMBERS)
    assert plain.alarms == [(14, "compute-capability"), (16, "unsupported-feature")]
    assert typed.alarms == [(14, "compute-capability"), (16, "no-equivalent")]
    assert "(void(FIELD(d, warpSize)), xlate::warp_size)" in typed.text


VALUES = """
    #include <cuda.h>
    CUdeviceptr base();
    void take(float4, int2);
    struct Particle { int id; float3 at; };
    void f(CUdeviceptr p) {
      auto q = base();
      cuMemFree(q + 16);
      cuMemFree(base() + 8);
      cuMemFree(p + 4);
      q = p & ~255ull;
      take({1.f}, {2, 3});
      Particle one = {7, {1.f, 2.f}};
      float4 seen = {1.f};
    }
    """
OVERLOADS = """
    struct Pool {};
    namespace mine { int cudaFree(Pool *); int cudaMemset(int *, int, int); }
    using namespace mine;
    struct Wide { int low, high; };
    __device__ Wide __ldcs(const Wide *p) { return {p->high, p->low}; }
    __device__ int g(Wide *w, int *p) { return __ldcs(p) + __ldcs((const Wide *)w).low; }
    #define CHECK(call) (void)(call)
    void h(Pool *pool, float *data, int *counts) {
      cudaFree(pool);
      CHECK(cudaFree(data));
      cudaMemset(counts, 0, 4);
    }
    """
MADE = """
    #define API(name) cuda##name
    void m(void *p) {
      API(DeviceProp) properties;
      API(Free)(p);
      API(DeviceSynchronize)();
      RELEASE(p);
    }
    """


def test_device_pointers_and_vectors_behind_a_header_outside_the_tree(both):
    header, _, body = VALUES.partition("    void f(")
    plain, typed = both(f'#include "api.h"\nvoid f({body}', outside={"api.h": header})
    changed = [new.strip() for new in typed.text.splitlines() if new not in plain.text]
    assert changed == [
        "hipFree((char *)q + 16);",
        "hipFree((char *)base() + 8);",
        "take({1.f, 0, 0, 0}, {2, 3});",
        "Particle one = {7, {1.f, 2.f, 0}};",
    ]
    assert typed.alarms == []


def test_overloads(both):
    plain, typed = both(OVERLOADS)
    assert plain.alarms == [
        (5, "overloaded-builtin"),
        *((n, "ambiguous-name") for n in (9, 10, 11)),
    ]
    assert typed.alarms == []
    assert "xlate::ldcs(p) + __ldcs((const" in typed.text
    assert "cudaFree(pool);\n  CHECK(hipFree(data));\n  cudaMemset(counts" in typed.text


def test_what_text_settles_stays_the_same(both):
    source = """
        #include <algorithm>
        #if CUDART_VERSION >= 11000 && CUBLAS_VERSION > 1 && defined(__CUDACC__)
        __global__ void k(float *p) { *p = __shfl_sync(~0u, std::max(*p, sqrtf(2)), warpSize - 1); }
        #endif
        """
    plain, typed = both(source)
    assert typed == plain


def test_a_call_that_needs_cudas_real_signature_is_still_reported(both):
    source = """
        namespace mine { int cudaMemset(void *, long, long); }
        using namespace mine;
        void f(void *p, unsigned long n) { cudaMemset(p, 0, n); }
        """
    plain, typed = both(source)
    assert plain.alarms == typed.alarms == [(3, "ambiguous-name")]


def test_names_that_macros_make(both):
    plain, typed = both(MADE, "-DRELEASE=cudaFreeHost")
    assert (plain.alarms, typed.alarms) == ([(3, "pasted-name")], [])
    assert "hipDeviceProp_t properties;\n  API(Free)(p);" in typed.text
    assert "hipHostFree(p);" in typed.text


def test_the_typed_output_compiles(both, hipcc, tmp_path):
    both(VALUES + OVERLOADS + MADE, "-DRELEASE=cudaFreeHost")
    command = [hipcc, "--offload-host-only", "-fsyntax-only", "-I.", "main.cu"]
    done = subprocess.run(
        command, cwd=tmp_path / "out", capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr


def test_names_from_a_header_outside_the_tree(both):
    header = """
        #include <cuda_runtime.h>
        void cudaVendorInit();
        #define cudaVendorLevel 3
        #define VENDOR_WAIT() (void)cudaDeviceSynchronize()
        namespace vendor { void cudaFree(int); }
        """
    source = """
        #include "vendor.h"
        using namespace vendor;
        int f() { cudaVendorInit(); cudaFree(1); return cudaVendorLevel; }
        void g() { cudaNowhere(); }
        void h() { VENDOR_WAIT(); }
        """
    plain, typed = both(source, outside={"vendor.h": header})
    assert plain.alarms == [(3, "undeclared-name"), (3, "undeclared-name"), (4, "undeclared-name")]
    assert typed.alarms == [(4, "undeclared-name"), (5, "pasted-name")]
    assert "hipFree(1)" in plain.text
    assert "cudaFree(1)" in typed.text


def test_include_paths_choose_among_the_projects_headers(both):
    files = {
        "a/util.h": "",
        "deep/b/util.h": "struct cuComplex { float re; };",
        "main.cu": '#include "util.h"\ncuComplex z;',
    }
    plain, typed = both(files, "-Ideep/b")
    assert ("cuComplex z" in plain.text, "cuComplex z" in typed.text) == (False, True)


def test_a_header_is_judged_by_its_units_with_their_macros(both):
    files = {
        "main.cu": 'cudaDeviceProp first;\n#include "h.cuh"',
        "h.cuh": "\ufeff// é\ninline bool f() { DEVICE d; return d.major >= 8; }",
    }
    plain, typed = both(files, "'-DDEVICE=decltype(first)'", shown="h.cuh")
    assert (plain.alarms, typed.alarms) == ([], [(2, "compute-capability")])


@pytest.mark.parametrize("fault", ['#include "missing.h"', "int f( {", "#error no"])
def test_a_unit_that_does_not_parse_says_so_once(tmp_path, fault):
    files = {
        "main.cu": f'#include "h.cuh"\n{fault}\n{fault}\n',
        "h.cuh": "void g() { cudaFree(0); }",
        "unlisted.cu": "",
    }
    plain = translate_project(tmp_path, files)
    typed = translate_project(
        tmp_path, files, compile_commands=write_database(tmp_path, ["main.cu"])
    )
    codes = [code for result in typed.values() for _, code in result.codes]
    assert sorted(codes) == ["no-command", "no-types"]
    assert [each.text for each in typed.values()] == [each.text for each in plain.values()]


def test_the_command_line(tmp_path):
    write_files(tmp_path / "src", {"main.cu": OVERLOADS})
    write_database(tmp_path, ["main.cu"])
    done = xlate("convert", "src", "--to", "hip", "-p", ".", cwd=tmp_path)
    assert (done.returncode, "0 warnings" in done.stderr) == (0, True), done.stderr
