"""The corpus as SYCL: `verify` builds each program at -O2 and runs it on DPC++'s CPU device."""

import re

import pytest
from translating import ROOT

from translator.findings import Severity
from translator.options import Options
from translator.project.conversion import convert_tree
from translator.project.tree import read_tree
from translator.verify.plan import Plan, Running
from translator.verify.verification import verify

PROGRAMS = sorted(path for path in (ROOT / "corpus").iterdir() if path.name != "projects")


def includes(program, pattern):
    texts = (path.read_text() for path in program.iterdir())
    return any(re.search(f"#include <(?:{pattern})", text) for text in texts)


REPORTED = [each for each in PROGRAMS if includes(each, "cusolver|cusparse|nccl|nvrtc")]
WITH_MKL = [
    each for each in PROGRAMS if includes(each, "cublas|cufft|curand") and each not in REPORTED
]
PLAIN = [each for each in PROGRAMS if each not in REPORTED + WITH_MKL]


def each_of(programs):
    return pytest.mark.parametrize("program", programs, ids=lambda path: path.name)


def assert_passes(program):
    verdict = verify([program], Plan(Options("sycl"), jobs=1, running=Running("cpu")))
    assert not [each for each in verdict.findings if each.severity is Severity.ERROR]
    assert ["PASS" in run.finished.stdout for run in verdict.runs] == [True]


@each_of(PLAIN)
def test_runs(program, icpx):
    assert_passes(program)


@each_of(WITH_MKL)
def test_runs_with_onemkl(program, mkl):
    assert_passes(program)


@each_of(REPORTED)
def test_a_library_with_no_counterpart_is_reported(program):
    findings = convert_tree(read_tree([program]), Options("sycl"), jobs=1).findings
    errors = [each for each in findings if each.severity is Severity.ERROR]
    assert any(each.source_line.startswith("#include") for each in errors)
    assert {each.code for each in errors} <= {"no-equivalent", "unsupported-feature"}
