"""Whatever stops a run, every file is old or new, and a rerun finishes the job."""

import ctypes
import errno
import os
import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from translating import write_files, xlate

from translator.emitters.staging import Replacement, replace_files

FILES = {
    "a_main.cu": '#include "part/kernel.cu"\nint main() { k<<<1, 1>>>(0); cudaFree(0); }\n',
    "part/kernel.cu": "__global__ void k(int *p) { *p = __shfl_sync(~0u, *p, 0); }\n",
    "part/large.cu": "cudaError_t e;\n" + "// padding\n" * 9000,
    "notes.txt": "kept\n",
}
# Stops the process at the chosen move or removal in the output, as a kill or Ctrl-C would.
STOPPING = """
import os, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background ignores it
folder, left, number = sys.argv.pop(1), int(sys.argv.pop(1)), int(sys.argv.pop(1))
def stop(event, arguments):
    global left
    if event in ("os.rename", "os.remove") and str(arguments[0]).startswith(folder):
        left -= 1
        if not left:
            os.kill(os.getpid(), number)
sys.addaudithook(stop)
from translator.commands.main import main
main()
"""
each_mode = pytest.mark.parametrize("in_place", [False, True], ids=["folder", "in-place"])


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class Job:
    """One conversion, with what an undisturbed run gives."""

    def __init__(self, tmp_path, in_place, target="sycl"):
        self.source = tmp_path / "src"
        self.out = self.source if in_place else tmp_path / "out"
        where = ["--in-place"] if in_place else ["-o", self.out]
        self.arguments = ["convert", self.source, "--to", target, *where]
        self.reset()
        self.old = contents(self.source)
        assert xlate(*self.arguments).returncode == 0
        self.new = contents(self.out)
        self.reset()

    def reset(self):
        shutil.rmtree(self.out, ignore_errors=True)
        write_files(self.source, FILES)

    def assert_whole_and_finishes(self):
        left = contents(self.out)
        for name, data in left.items():
            assert ".xlate-" in name or data in (self.old.get(name), self.new.get(name)), name
        kept = contents(self.source).values()
        assert all(data in kept for data in self.old.values())
        done = xlate(*self.arguments)
        assert done.returncode == 0, done.stderr
        assert contents(self.out) == self.new


def stopped(job, step, number):
    command = [sys.executable, "-c", STOPPING, job.out, step, int(number), *job.arguments]
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)


@each_mode
def test_a_kill(tmp_path, in_place):
    job = Job(tmp_path, in_place)
    # In place, each file is moved twice, and the renamed sources are removed at the very end.
    last = 2 * len(job.new) + 2 if in_place else len(job.new)
    for step in (2, last // 2 + 4, last - 4, last - 1):
        job.reset()
        assert stopped(job, step, signal.SIGKILL).returncode == -signal.SIGKILL, step
        job.assert_whole_and_finishes()


@each_mode
def test_an_interrupt(tmp_path, in_place):
    job = Job(tmp_path, in_place, "hip")
    done = stopped(job, 5, signal.SIGINT)
    assert (done.returncode, done.stderr) == (130, "xlate: interrupted\n")
    job.assert_whole_and_finishes()


def test_a_file_that_is_edited_after_a_kill_keeps_the_edit(tmp_path):
    job = Job(tmp_path, True)
    stopped(job, len(job.new) + 3, signal.SIGKILL)
    assert list(job.source.glob(".xlate-*/moves.json"))
    (job.source / "part/large.cu").write_text("cudaError_t edited;\n")
    assert xlate(*job.arguments).returncode == 0
    assert "xlate::status edited;" in (job.source / "part/large.sycl.cpp").read_text()


@each_mode
def test_a_full_disk(tmp_path, in_place):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    job = Job(tmp_path, in_place, "hip")
    # Python would leave a truncated .pyc behind, for other tests to trip over.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = xlate(*job.arguments, preexec_fn=limit_files, env=environment)
    assert done.returncode == 2
    assert "cannot write" in done.stderr
    assert not list(job.out.rglob("*.tmp"))
    job.assert_whole_and_finishes()


def obey_permissions():
    """Root may write anywhere, unless it gives up CAP_DAC_OVERRIDE."""
    drop_from_bounding_set, override = 24, 1
    if os.geteuid() == 0 and ctypes.CDLL(None).prctl(drop_from_bounding_set, override, 0, 0, 0):
        raise OSError("cannot drop the capability")


@each_mode
def test_a_read_only_folder(tmp_path, in_place):
    job = Job(tmp_path, in_place, "hip")
    (job.out / "part").mkdir(parents=True, exist_ok=True)
    (job.out / "part").chmod(0o555)
    done = xlate(*job.arguments, preexec_fn=obey_permissions)
    (job.out / "part").chmod(0o755)
    assert done.returncode == 2
    assert f"cannot write {job.out / 'part'}" in done.stderr
    job.assert_whole_and_finishes()


def test_a_folder_that_is_mounted_from_elsewhere(tmp_path, monkeypatch):
    real = os.replace

    def replace(old, new):
        if Path(old).parent != Path(new).parent:
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        return real(old, new)

    write_files(tmp_path, {"part/a.cu": "old"})
    monkeypatch.setattr(os, "replace", replace)
    replace_files(tmp_path, [Replacement("part/a.cu", "part/a.cpp", b"new", 0o755)])
    assert contents(tmp_path) == {"part/a.cpp": b"new"}
    assert (tmp_path / "part/a.cpp").stat().st_mode & 0o777 == 0o755


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_replaced_file_keeps_its_owner(tmp_path):
    path = write_files(tmp_path, {"a.cu": "old"}) / "a.cu"
    os.chown(path, 1234, 5678)
    replace_files(tmp_path, [Replacement("a.cu", "a.cu", b"new", 0o644)])
    assert (path.read_text(), path.stat().st_uid, path.stat().st_gid) == ("new", 1234, 5678)
