"""Translated programs check themselves under Triton's interpreter, and compile for AMD's GPUs."""

import json
import subprocess

import pytest
from translating import ROOT, write_files, xlate

PROGRAMS = [
    *sorted((ROOT / "corpus/tiles").iterdir()),
    *(ROOT / f"tests/tiles/programs/{name}.py" for name in ("arithmetic", "control", "shapes")),
]
each_program = pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
ADD = """
    import cuda.tile as ct
    import torch

    @ct.kernel
    def add_one(x, size: ct.Constant[int]):
        tile = ct.load(x, 0, size)
        ct.store(x, 0, tile + 1)

    x = torch.zeros(4, device="cuda")
    ct.launch(torch.cuda.current_stream(), (1,), add_one, (x, 4))
    assert x.tolist() == [1] * 4
"""


def verify(source, report, *options):
    done = xlate("verify", source, "--to", "triton", "--report", report, *options)
    findings = json.loads(report.read_text())["findings"]
    return done, [(each["line"], each["code"]) for each in findings if each["severity"] != "note"]


@each_program
def test_program_converts_with_no_alarm(program, tmp_path):
    done = xlate("convert", program, "--to", "triton", "-o", tmp_path / "out", "-j", "1")
    assert "0 errors, 0 warnings" in done.stdout + done.stderr
    for path in (tmp_path / "out").rglob("*.py"):
        compile(path.read_text(), path, "exec")
        assert "cuda.tile" not in path.read_text()


@each_program
def test_program_passes_and_compiles(triton_python, program, tmp_path):
    done, alarms = verify(program, tmp_path / "r.json", "--run", "--timeout", "900")
    assert (done.returncode, alarms) == (0, []), done.stderr
    assert "PASS" in done.stdout
    if program.name == "matmul":
        assert "Compiled matmul for gfx942 (MFMA)" in done.stdout + done.stderr


def test_kernels_compile_without_running_the_program(triton_python, tmp_path):
    write_files(tmp_path, {"src/add.py": ADD + "    raise SystemExit('it ran')\n"})
    done, alarms = verify(tmp_path / "src", tmp_path / "r.json")
    assert (done.returncode, alarms) == (0, [])
    assert "Compiled add_one for gfx942 and gfx1201." in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("old", "new", "status", "expected"),
    [
        ("tile + 1", "tile + 2", 1, [(11, "run-failed")]),
        ("(x, 4)", "(x, 3)", 1, [(6, "run-failed")]),
        ("tile + 1", "tile + 1 if ct.bid(0) == 0 else 1", 1, [(7, "compile-error")]),
        ("ct.launch(", "raise SystemExit; ct.launch(", 2, [(1, "not-launched")]),
    ],
)
def test_failure_is_told_at_the_originals_line(triton_python, tmp_path, old, new, status, expected):
    write_files(tmp_path, {"src/add.py": ADD.replace(old, new)})
    done, alarms = verify(tmp_path / "src", tmp_path / "r.json", "--run")
    assert (done.returncode, sorted(alarms)) == (status, expected)


def test_output_runs_under_the_plain_interpreter(triton_python, tmp_path):
    """With nothing of verify's, as a script and as part of a package."""
    write_files(tmp_path, {"src/add.py": ADD.replace('"cuda"', '"cpu"')})
    xlate("convert", tmp_path / "src", "--to", "triton", "-o", tmp_path / "out")
    for arguments in (["out/add.py"], ["-m", "out.add"]):
        command = [triton_python, *arguments]
        subprocess.run(command, cwd=tmp_path, env={"TRITON_INTERPRET": "1"}, check=True)


STREAMS = """
import types, unittest.mock as mock, torch, triton_tiles as tiles

class Kernel:
    fn = staticmethod(lambda x: None)
    def __getitem__(self, grid):
        return lambda *args, **options: calls.append("launch")

torch.cuda.ExternalStream = lambda handle: types.SimpleNamespace(device="cuda", handle=handle)
for stream in (7, types.SimpleNamespace(ptr=7), types.SimpleNamespace(__cuda_stream__=lambda: (0, 7))):
    calls, context = [], mock.MagicMock()
    context.__enter__ = lambda _: calls.append("enter")
    context.__exit__ = lambda *_: calls.append("exit")
    torch.cuda.stream = lambda given: calls.append(given.handle) or context
    tiles.launch(stream, (1,), Kernel(), (torch.zeros(1),))
    assert calls == [7, "enter", "launch", "exit"], calls
"""


def test_launch_happens_on_the_stream_that_was_given(triton_python):
    folder = ROOT / "translator/support/triton"
    subprocess.run([triton_python, "-B", "-c", STREAMS], cwd=folder, check=True)


OVERLAP = """
import torch, triton_tiles as tiles

x = torch.zeros(4, 4)
for other, expected in ((x, 1), (x.T[3:], 1), (x[2:], None), (x[:0], None), (x.clone(), None)):
    first, (second,), number = tiles._arguments([x[:2], [other], 5])
    assert (first.overlap, second.overlap, number) == (expected, expected, 5)
"""


def test_launch_sees_arrays_that_overlap(triton_python):
    folder = ROOT / "translator/support/triton"
    subprocess.run([triton_python, "-B", "-c", OVERLAP], cwd=folder, check=True)


def test_says_what_is_missing(tmp_path, monkeypatch):
    write_files(tmp_path, {"src/add.py": ADD, "python": "#!/bin/sh\nexit 1\n"})
    (tmp_path / "python").chmod(0o755)
    monkeypatch.setenv("XLATE_TRITON_PYTHON", str(tmp_path / "python"))
    done = xlate("verify", tmp_path / "src", "--to", "triton")
    assert done.returncode == 2
    assert "cuda-xlate[triton]" in done.stderr
