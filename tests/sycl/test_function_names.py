"""CUDA's functions as values, where SYCL's counterparts are templates or overloads."""

import re
import subprocess

import pytest
from translating import translate, translate_project

from translator.core.options import Options
from translator.tables import load_tables

HEADERS = "cuda cublas_v2 cublasLt cusparse cusolverDn cufft curand cudnn nvml"
CREATE = "[](auto... arguments) { return xlate::sparse::create(arguments...); }"


def as_sycl(statement):
    return translate(f"#include <cusparse.h>\nvoid f() {{ {statement} }}", target="sycl")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("auto g = cusparseSpMV;", "auto g = xlate::sparse::spmv<>;"),
        ("decltype(&cusparseSpMV) g;", "decltype(&xlate::sparse::spmv<>) g;"),
        ("checked(cusparseCreate, &h);", f"checked({CREATE}, &h);"),
        ("auto g = &cusparseCreate;", f"auto g = {CREATE};"),
        (
            "auto g = cudaEventRecord;",
            f"auto g = {CREATE.replace('sparse::create', 'record_event')};",
        ),
        ("(cusparseCreate)(&h);", "(xlate::sparse::create)(&h);"),
    ],
)
def test_a_value_names_one_function(before, after):
    result = as_sycl(before)
    assert (result.body, result.alarms) == (f"void f() {{ {after} }}", [])


@pytest.mark.parametrize("use", ["decltype(&cusparseCreate) g;", "g((void *)cusparseCreate);"])
def test_what_needs_the_address_of_overloads_is_reported(use):
    assert as_sycl(use).alarms == [(2, "unsupported-feature")]


@pytest.mark.mkl
def test_no_function_is_left_ambiguous(icpx, tmp_path):
    names = load_tables(Options(target="sycl")).names
    is_wanted = re.compile(r"(?:cu|nv)[a-z]*[A-Z]\w+(?<!_t)").fullmatch
    chosen = {entry.to: name for name, entry in names.items() if entry.to and is_wanted(name)}
    lines = [f"#include <{each}.h>" for each in HEADERS.split()]
    lines += (f"void use_{name}() {{ auto f = {name}; }}" for name in chosen.values())
    translate_project(tmp_path, {"a.cu": "\n".join(lines)}, target="sycl")
    flags = ["-fsycl", "-std=c++20", "-qmkl", "-fsyntax-only", "-fsycl-device-only", "-I."]
    command = [icpx, *flags, "-ferror-limit=0", "a.sycl.cpp"]
    done = subprocess.run(
        command, cwd=tmp_path / "out", capture_output=True, text=True, check=False
    )
    # The names of types are among them, and give the only errors.
    errors = re.findall("error: (.*)", done.stderr)
    assert errors
    assert [each for each in errors if not re.search("function-style cast|to a value", each)] == []
