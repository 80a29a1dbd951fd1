"""`--warp native`: the hardware's width, and a finding wherever the code assumes 32."""

import pytest
from executing import build_hip, run_at
from translating import ROOT, assert_compiles, translate, translate_project


def alarms(statement):
    source = f"""
        __global__ void k(int *p, int v, unsigned narrow, unsigned long long wide) {{
          const int tid = blockIdx.x * blockDim.x + threadIdx.x, lane = tid % warpSize;
        {statement}
        }}
        """
    return translate(source, warp="native").alarms


@pytest.mark.parametrize(
    "statement",
    [
        "v = __shfl_sync(0xffffffff, v, 0);",
        "v = __any_sync(narrow, v);",
        "unsigned votes = __ballot_sync(wide, v);",
        "auto votes = __activemask(); v = __popc(votes);",
        "v = __popc(__ballot(v));",
        "v = __ballot(v) == 0xffffffff;",
        "v = threadIdx.x & 31;",
        "v = tid >> 5;",
        "v = (blockDim.x + 31) / 32;",
        "v = tid % 32;",
        "if (lane == 31) v = 0;",
        "if (threadIdx.x < 32) v = 0;",
        "v = 1u << lane;",
        "#define WARP_SIZE 32",
        "constexpr int kThreadsPerWarp = 32;",
        "for (int d = 16; d > 0; d >>= 1) v += __shfl_down(v, d);",
        "for (int d = 1; d < 32; d *= 2) { v += __shfl_up(v, d); }",
        "v += __shfl_xor(v, 16);",
        "v = __shfl(v, 31);",
        "v = __shfl(v, 0, 32);",
    ],
)
def test_an_assumption_is_reported(statement):
    assert alarms(statement) == [(3, "assumes-32-lanes")]


@pytest.mark.parametrize(
    "statement",
    [
        "v = __shfl_sync(wide, v, warpSize - 1);",
        "v = __shfl_sync(~0ull, v, 0, 8);",
        "v = __popcll(__ballot_sync(__activemask(), v));",
        "uint64_t votes = __ballot(v);",
        "if (__ballot(v) != 0) v = 0;",
        "v = p[tid] & 31;",
        "v = (v >> 5) + narrow % 32;",
        "v = tid % 320;",
        "v = 1ull << lane;",
        "#define TILE 32",
        "for (int d = 16; d > 0; d >>= 1) v += p[d];",
        "for (int d = warpSize / 2; d > 0; d /= 2) v += __shfl_down(v, d);",
    ],
)
def test_code_for_any_width_is_quiet(statement):
    assert alarms(statement) == []


def test_tiles_of_32_in_a_file_with_no_warps_are_quiet():
    source = "__global__ void k(int *p) { p[threadIdx.x / 32] = threadIdx.x % 32; }"
    assert translate(source, warp="native").alarms == []


def test_the_hardwares_size_is_kept():
    source = "__device__ int f() { return warpSize; }\nint g(Device d) { return d.warpSize; }\n"
    assert translate(source, warp="native").body == source


def test_every_warp_function_compiles(hipcc, tmp_path):
    programs = ROOT / "tests/support/programs"
    source = (programs / "warp.cu").read_text()
    source = source.replace('#include "expect.h"', (programs / "expect.h").read_text())
    assert_compiles(hipcc, tmp_path, source, warp="native")


def exit_statuses(hipcc, tmp_path, files):
    translate_project(tmp_path, files, warp="native")
    units = [name for name in files if name.endswith(".cu")]
    program = build_hip(hipcc, tmp_path / "out", units, tmp_path / "program")
    return [run_at(wave, program).returncode for wave in (32, 64)]


def test_a_program_that_assumes_32_fails_only_at_64_lanes(hipcc, tmp_path):
    files = {path.name: path.read_bytes() for path in (ROOT / "corpus/channel_moments").iterdir()}
    assert [status == 0 for status in exit_statuses(hipcc, tmp_path, files)] == [True, False]


def test_a_program_for_any_width_passes_at_both(hipcc, tmp_path):
    source = """
        __global__ void k(int *wrong) {
          const int lane = threadIdx.x % warpSize, last = warpSize - 1;
          int alike;
          bool ok = __shfl_xor_sync(0xffffffff, lane, last) == last - lane;
          ok &= __popcll(__ballot_sync(0xffffffff, lane % 2)) == warpSize / 2;
          ok &= __reduce_add_sync(0xffffffff, lane) == last * warpSize / 2;
          ok &= __popcll(__match_any_sync(0xffffffff, lane % 4)) == warpSize / 4;
          ok &= __match_all_sync(0xffffffff, lane == last, &alike) == 0 && !alike;
          if (lane % 5 == 1) ok &= __reduce_max_sync(__activemask(), lane) == last - (last - 1) % 5;
          atomicAdd(wrong, !ok);
        }
        int main() {
          int *wrong;
          cudaMallocManaged(&wrong, sizeof *wrong);
          *wrong = 0;
          k<<<1, 128>>>(wrong);
          return cudaDeviceSynchronize() != cudaSuccess || *wrong != 0;
        }
        """
    assert exit_statuses(hipcc, tmp_path, {"main.cu": source}) == [0, 0]
