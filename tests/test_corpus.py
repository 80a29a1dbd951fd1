"""Every folder in corpus/ is a program that checks itself, and must survive translation."""

import pytest
from translating import ROOT

from translator.core.findings import Severity
from translator.core.options import Options
from translator.emitters.folder import write_folder
from translator.frontend.scan import Scan
from translator.frontend.source import Source
from translator.project.conversion import convert_tree
from translator.project.tree import read_tree
from translator.verify.libraries import library_of_header
from translator.verify.plan import Comparison, Plan, Running
from translator.verify.verdict import Outcome, Step
from translator.verify.verification import verify

PROGRAMS = sorted(
    path
    for path in (ROOT / "corpus").iterdir()
    if path.is_dir() and path.name not in ("projects", "tiles")
)
each_program = pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.name)


def scans_of(program):
    return [Scan(Source(n, (program / n).read_bytes())) for n in read_tree([program]).sources]


def libraries_of(program):
    """Those that it links. Many programs include cuda.h without calling the driver."""
    headers = {each.path for scan in scans_of(program) for each in scan.includes} - {"cuda.h"}
    libraries = filter(None, (library_of_header("cuda", header) for header in headers))
    return {library.title for library in libraries if library.link_name}


def has_inline_ptx(program):
    return any(scan.words & {"asm", "__asm", "__asm__"} for scan in scans_of(program))


def complaints(findings):
    serious = (each for each in findings if each.severity is not Severity.NOTE)
    return [f"{f.path}:{f.line}: {f.message} [{f.code}]" for f in serious]


def errors(findings):
    return complaints(each for each in findings if each.severity is Severity.ERROR)


@each_program
def test_to_hip(program, hipcc, host_compiler):
    libraries = libraries_of(program)  # the executor has none of these for the original CUDA
    comparison = None if libraries or has_inline_ptx(program) else Comparison()
    can_run = libraries.isdisjoint({"NCCL", "NVRTC"})
    running = Running("cpu", (32, 64), comparison=comparison) if can_run else None
    verdict = verify([program], Plan(Options("hip"), jobs=1, running=running))

    assert not errors(verdict.announced)
    assert verdict.steps[Step.COMPILED] is Outcome.PASSED, complaints(verdict.found)
    if not running:
        # The test compiler comes with the libraries' headers alone.
        assert not complaints(f for f in verdict.found if f.code != "missing-library")
        return
    assert not complaints(verdict.found)
    assert [run.wave for run in verdict.runs] == [32, 64]
    assert all("PASS" in run.finished.stdout for run in verdict.runs)
    assert verdict.steps.get(Step.COMPARED) is (comparison and Outcome.PASSED)


@each_program
def test_round_trip_builds(program, nvcc, tmp_path):
    write_folder(convert_tree(read_tree([program]), Options("hip"), jobs=1), tmp_path)
    verdict = verify([tmp_path], Plan(Options("cuda"), jobs=1))

    assert not errors(verdict.announced)
    uses_driver = any(finding.code == "driver-api" for finding in verdict.announced)
    # HIP has one API for CUDA's two, so a call to the driver may need a hand. It must say where.
    assert not complaints(verdict.unannounced if uses_driver else verdict.failures)
    if verdict.steps[Step.COMPILED] is Outcome.UNCHECKED:
        assert {finding.code for finding in verdict.found} == {"missing-library"}
        pytest.skip(verdict.found[0].message)
    assert uses_driver or verdict.steps[Step.LINKED] is not Outcome.FAILED
