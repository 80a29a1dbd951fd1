"""The lists in mappings/facts, against the vendors' own headers."""

import re
import subprocess

import pytest

from translator.core.options import Options
from translator.model.facts import SHAPING_WORDS
from translator.rules.common.tested_names import cudas_macros
from translator.rules.hip.taken_names import taken_names
from translator.tables import load_tables


def macros_after(tmp_path, text, *command):
    (tmp_path / "unit.cu").write_text(text)
    done = subprocess.run(
        [*command, "unit.cu"], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    return done.stdout


def test_the_names_that_are_macros_in_cuda(tmp_path, nvcc):
    headers = ("cuda.h", "cuda_runtime.h", "cuda_fp16.h", "cuda_bf16.h", "math_constants.h")
    text = "".join(f"#include <{each}>\n" for each in headers)
    listing = macros_after(tmp_path, text, nvcc, "-E", "-Xcompiler", "-dM")
    defined = set(re.findall(r"#define ((?:cu|CU_|CUDART_)\w+)", listing))
    names = load_tables(Options()).names
    core = {e for e in defined & set(names) if names[e].library in ("runtime", "driver", "device")}
    assert len(core) > 100
    assert sorted(e for e in core - cudas_macros() if "VERSION" not in e) == []
    assert sorted(cudas_macros() - defined) == []


@pytest.mark.parametrize("compiler", ["hipcc", "hipcc_6"])
def test_the_names_that_hips_header_takes(tmp_path, request, compiler, hipcc):
    command = (request.getfixturevalue(compiler), "--offload-arch=gfx942", "--cuda-device-only")
    listing = macros_after(tmp_path, "#include <hip/hip_runtime.h>\n", *command, "-E", "-dD")
    defined, is_hips = set(), False
    for line in listing.splitlines():
        if line.startswith("# "):
            is_hips = "/hip/" in line
        elif found := re.match(r"#(define|undef) (\w+)", line):
            if found[1] == "undef":
                defined.discard(found[2])
            elif is_hips:
                defined.add(found[2])
    cudas = {*load_tables(Options()).names, *SHAPING_WORDS}
    free = {e for e in defined if not re.search("(?i)hip|amd|^_[A-Z]|_H_*$", e) and e not in cudas}
    assert "MASK1" in free
    assert sorted(free.difference(*taken_names())) == []
