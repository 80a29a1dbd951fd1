"""Runs each case of the programs in programs/, as CUDA and as HIP at both widths."""

import re
import subprocess
from functools import cache
from pathlib import Path

import pytest

from translator.verify import executor

PROGRAMS = Path(__file__).with_name("programs")
# A case whose name starts with one of these prefixes runs only in those modes.
MODES = {"cuda_": [("cuda", 32)], "hip_": [("hip", 32), ("hip", 64)], "hip64_": [("hip", 64)]}


def cases_of(*programs):
    return [
        (program, case, *mode)
        for program in programs
        for case in re.findall(r"^CASE\((\w+)\)", (PROGRAMS / program).read_text(), re.MULTILINE)
        for mode in MODES.get(case.partition("_")[0] + "_", MODES["cuda_"] + MODES["hip_"])
    ]


@pytest.fixture(scope="module")
def run_case(tmp_path_factory, host_compiler):
    @cache
    def built(program, dialect):
        scratch = tmp_path_factory.mktemp(dialect)
        return executor.build(PROGRAMS, [Path(program)], scratch, dialect=dialect)

    def run(program, case, dialect, wave):
        build = built(program, dialect)
        assert build.executable, build.log
        return subprocess.run(
            [build.executable, case],
            env=executor.environment(wave),
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )

    return run


@pytest.mark.parametrize(
    ("program", "case", "dialect", "wave"),
    cases_of("lanes.cu", "runtime.cu", "lowering.cu", "libraries.cu"),
)
def test_case_passes(run_case, program, case, dialect, wave):
    result = run_case(program, case, dialect, wave)
    assert (result.stdout, result.stderr, result.returncode) == ("PASS\n", "", 0)


@pytest.mark.parametrize(("program", "case", "dialect", "wave"), cases_of("faults.cu"))
def test_fault_is_diagnosed_at_its_line(run_case, program, case, dialect, wave):
    source = (PROGRAMS / program).read_text()
    paragraph = source.rindex("\n\n", 0, source.index(f"CASE({case})"))
    expected = re.compile(r"// diagnosis: (\S+)").search(source, paragraph)
    line = source.count("\n", 0, expected.start()) + 1

    result = run_case(program, case, dialect, wave)

    found = [(each.path, each.line, each.code) for each in executor.diagnoses(result.stderr)]
    assert found == [(str(PROGRAMS / program), line, expected[1])], result.stderr
    assert result.returncode != 0
