import multiprocessing
import signal
import subprocess
import sys

import pytest
from translating import ROOT, write_files

from translator.core.errors import XlateError
from translator.core.options import Options
from translator.engine import Engine
from translator.frontend import files
from translator.project import workers
from translator.project.conversion import convert_tree
from translator.project.tree import read_tree

SCRIPTS = {"Makefile": "all:\n\tnvcc -arch=sm_80 a.cu -lcublas\n"}


@pytest.fixture(autouse=True)
def small_tasks(monkeypatch):
    monkeypatch.setenv("XLATE_NO_CACHE", "1")
    monkeypatch.setattr(workers, "_LEAST_PER_WORKER", 1)
    monkeypatch.setattr(workers, "_COST_OF_A_TASK", 10_000)


@pytest.fixture
def tree(tmp_path):
    sources = {f"{n}/a.cu": f'#include "../all.h"\nint n = SIZE({n});\n' for n in range(8)}
    sources["all.h"] = "#define SIZE(n) cuda##Free(n)\n"
    return read_tree([write_files(tmp_path, sources | SCRIPTS)])


@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_any_number_of_jobs_gives_the_same(target):
    corpus, options = read_tree([ROOT / "corpus"]), Options(target)
    one, three = (convert_tree(corpus, options, jobs=jobs) for jobs in (1, 3))
    assert one == three
    assert list(one.files) == list(three.files)


def test_spawned_workers_give_the_same(tree, monkeypatch):
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context("spawn").Process)
    expected = convert_tree(tree, Options(), jobs=1)
    monkeypatch.delattr(Engine, "translate")  # so the work cannot be done here, nor in a fork
    assert convert_tree(tree, Options(), jobs=2) == expected


def test_scans_that_were_dropped_give_the_same(tree, monkeypatch):
    expected = convert_tree(tree, Options(), jobs=1)
    monkeypatch.setattr(files, "_MOST_KEPT", 50)
    assert convert_tree(tree, Options(), jobs=1) == expected


def test_syntax_that_was_dropped_gives_the_same(monkeypatch):
    corpus = read_tree([ROOT / "corpus/projects"])
    expected = convert_tree(corpus, Options(), jobs=1)
    monkeypatch.setattr("translator.model.open_files._MOST_PARSED", 0)
    assert convert_tree(corpus, Options(), jobs=1) == expected


def test_headers_that_include_each_other_and_are_in_no_unit(tmp_path):
    def header(own, other):
        return f"""
            #pragma once
            #include "{other}.cuh"
            typedef float {own}_real;
            __device__ {other}_real {own}();
            __device__ char low_{own}({other}_real x) {{ return x + {other}(); }}
        """

    root = write_files(tmp_path, {"a.cuh": header("a", "b"), "b.cuh": header("b", "a")})
    conversion = convert_tree(read_tree([root]), Options(), jobs=1)
    assert conversion.findings == []
    assert all(b"return int(" in each.data for each in conversion.files.values())


def test_each_file_is_scanned_once(tree, monkeypatch):
    scanned, scan = [], files.Scan
    monkeypatch.setattr(files, "Scan", lambda source: scanned.append(source.path) or scan(source))
    convert_tree(tree, Options(), jobs=1, scripts=False)
    assert sorted(scanned) == tree.sources


def test_the_work_is_done_when_no_process_can_start(tree, monkeypatch):
    def refuse(_):
        raise BlockingIOError

    expected = convert_tree(tree, Options(), jobs=1)
    monkeypatch.setattr(multiprocessing.Process, "start", refuse)
    assert convert_tree(tree, Options(), jobs=2) == expected


def test_a_dead_worker_is_an_error(tree):
    def kill_one(done, _total):
        for child in multiprocessing.active_children()[: done == 1]:
            child.kill()
            child.join()

    with pytest.raises(XlateError, match="worker process died"):
        convert_tree(tree, Options(), jobs=2, progress=kill_one)
    assert multiprocessing.active_children() == []


def test_an_interrupt_leaves_no_process(tree):
    def interrupt(*_):
        assert len(multiprocessing.active_children()) == 2
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        convert_tree(tree, Options(), jobs=2, progress=interrupt)
    assert multiprocessing.active_children() == []


def test_workers_end_when_their_parent_is_killed():
    program = (
        "import os, pathlib, multiprocessing as m, translator.core.options as o,"
        "translator.project.conversion as c, translator.project.tree as t\n"
        "def die(*_): print(len(m.active_children()), flush=True); os.kill(os.getpid(), 9)\n"
        "c.convert_tree(t.read_tree([pathlib.Path('corpus')]), o.Options(), jobs=2, progress=die)"
    )
    # The output ends only when the workers, which share it, have ended too.
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, timeout=120, check=False
    )
    assert (done.returncode, done.stdout, done.stderr) == (-signal.SIGKILL, b"2\n", b"")


def test_a_file_that_is_saved_between_the_passes_is_taken_as_it_was(tree):
    def edit(*_):
        (tree.root / "3/a.cu").write_text("int other;")

    expected = convert_tree(tree, Options(), jobs=1)
    assert convert_tree(tree, Options(), jobs=1, progress=edit) == expected
