import importlib
import pkgutil

import pytest

import translator
from tools import names_reference
from translator.core.findings import Code
from translator.explaining.codes import all_codes, explanations

EXPLANATIONS = explanations()


def test_every_code_is_explained_and_nothing_else():
    """Add a missing one to translator/explaining/texts/, then run `python -m tools.references`."""
    assert sorted(EXPLANATIONS) == sorted(all_codes())


def test_search_for_codes_misses_none():
    names = (each.name for each in pkgutil.walk_packages(translator.__path__, "translator."))
    values = (value for name in names for value in vars(importlib.import_module(name)).values())
    assert {each.name for each in values if isinstance(each, Code)} == all_codes().keys()


@pytest.mark.parametrize("code", [code for code, each in EXPLANATIONS.items() if each.file])
def test_example_raises_its_code(project, code):
    explanation = EXPLANATIONS[code]
    project.write({explanation.file: explanation.example.encode() + b"\n"})
    found = project.findings(explanation.file, *explanation.flags.split())
    assert code in [each["code"] for each in found]


def test_tables_of_names_are_current():
    """Run `python -m tools.references`."""
    written = {path: path.read_text("utf-8") for path in names_reference.FOLDER.glob("*.md")}
    wanted = names_reference.render()
    assert [p.name for p in written | wanted if written.get(p) != wanted.get(p)] == []


@pytest.mark.parametrize(
    ("subject", "parts"),
    [
        ("[rocm-version]", ["(error)", "--rocm 6.0", "cudaEventRecordWithFlags", "Remedy"]),
        ("cudaMalloc", ["HIP: `hipMalloc`", "SYCL: `xlate::"]),
        ("<cublas_v2.h>", ["HIP: `hipblas/hipblas.h`"]),
        ("cudaEventCreate()", ["2 arguments becomes `hipEventCreateWithFlags(arg1, arg2)`"]),
        ("cuFuncGetParamInfo", ["HIP: no equivalent"]),
        ("threadIdx", ["HIP: `threadIdx`, unchanged", "xlate::local_id()"]),
        ("<<<>>>", ["xlate::launch<kernel>"]),
        ("hipMalloc", ["CUDA: `cudaMalloc`"]),
        ("cudaMalloc(&p, 4);", ["HIP: `hipMalloc`"]),
        ("#include <cuda.h>", ["HIP: `hip/hip_runtime.h`"]),
        ("cub::BlockReduce<int, 64>", ["HIP: `hipcub::BlockReduce`", "SYCL: `xlate::prim::"]),
        ("thrust::async::sort", ["HIP: `thrust::async::sort`, unchanged", "SYCL: no equivalent"]),
        ("cg::this_grid", ["HIP: `xlate::cooperative_groups::this_grid`"]),
        ("__CUDA_ARCH__", ["__HIP_DEVICE_COMPILE__", "__SYCL_DEVICE_ONLY__"]),
        ("__launch_bounds__", ["HIP: `__launch_bounds__`, unchanged"]),
    ],
)
def test_explains(project, subject, parts):
    done = project.run("explain", subject)
    assert [part for part in parts if part not in done.stdout] == []


@pytest.mark.parametrize(
    ("subject", "suggestion"), [("cudamaloc", "'cudaMalloc'"), ("no_equivalent", "'no-equivalent'")]
)
def test_near_miss_gets_a_suggestion(project, subject, suggestion):
    done = project.run("explain", subject)
    assert done.exit_code == 2
    assert f"did you mean {suggestion}" in done.stderr


def test_lists_the_codes(project):
    listed = [line.split()[0] for line in project.run("explain").stdout.splitlines()]
    assert listed == sorted(all_codes())


def test_heeds_the_projects_mappings(project):
    project.write({"xlate.toml": 'mappings = "m.yaml"', "m.yaml": "version: 1\nnames: {acme: b}"})
    assert "HIP: `b`" in project.run("explain", "acme").stdout


def test_a_name_that_hip_keeps_is_shown_for_both_targets(project):
    shown = project.run("explain", "float4").stdout
    assert shown == "float4\n  HIP: `float4`, unchanged\n  SYCL: `xlate::float4`\n"
