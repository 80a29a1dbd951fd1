"""The result cache: each change must give what a run without the cache gives."""

import os
import shutil

import pytest
from translating import ROOT, write_files

from translator.core.options import Options
from translator.engine import Engine
from translator.project import results
from translator.project.conversion import _open_results, convert_tree
from translator.project.job import Job, Project
from translator.project.tree import read_tree
from translator.rules.common import names
from translator.tables import cache

MAIN = """
    #include "sizes.h"
    #include "extra.cuh"
    __global__ void k() { __shared__ char tile[SIZE]; cudaWidget(); }
    void f() { cudaFree(saturate(0)); }
"""
FILES = {
    "app/main.cu": MAIN,
    "app/sizes.h": "#define SIZE 100\n",
    "app/part.cuh": "void g() { cudaFree(0); }\n",
    "app/user.cu": '#include "part.cuh"\n',
    "lib/paste.h": "#define CALL(name) cuda##name()\n",
    "lib/calls.cu": '#include "paste.h"\nvoid h() { CALL(DeviceReset); }\n',
    **{f"rest/{number}.cu": f"void f{number}() {{ cudaFree(0); }}\n" for number in range(12)},
}
USER = """
    #include "../common/steps.cuh"
    __global__ void k(int *p) { if (threadIdx.x) return; p[0] = step<float>(p[1]); WAIT; }
    void f() { k<<<1, 2>>>(0); }
    #ifdef WITH_IPC
    void g() { cudaNoSuchCall(); }
    #endif
"""
ACROSS_FILES = {
    "common/steps.cuh": """
        #define WAIT __syncthreads()
        template <class T> __device__ int step(T value) { WAIT; return (char)value; }
    """,
    "one/main.cu": USER,
    "two/main.cu": USER,
    "two/other.cu": USER,
    "common/table.inc": '#include "steps.cuh"\n__device__ char low(float x) { return x; }\n',
    "one/wrapped.cu": 'namespace one {\n#include "../common/table.inc"\n}\n',
    "two/wrapped.cu": 'namespace two {\n#include "../common/table.inc"\n}\n',
    "two/Makefile": "all:\n\tnvcc -DWITH_IPC main.cu other.cu\n",
}


class Runs:
    def __init__(self, root, monkeypatch):
        self.root, self._monkeypatch, self.translated = root, monkeypatch, []
        translate = Engine.translate

        def counting(engine, scan, *rest):
            self.translated.append(scan.source.path)
            return translate(engine, scan, *rest)

        monkeypatch.setattr(Engine, "translate", counting)

    def convert(self, **options):
        self.translated.clear()
        return convert_tree(read_tree([self.root]), Options(**options), jobs=1)

    def checked(self, **options):
        with self._monkeypatch.context() as patch:
            patch.setenv("XLATE_NO_CACHE", "1")
            expected = self.convert(**options)
        assert self.convert(**options) == expected
        return expected


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Results go here, while the compiled tables stay where they are."""
    monkeypatch.delenv("XLATE_NO_CACHE", raising=False)
    monkeypatch.setattr(results, "_SHELF", results._SHELF._replace(name=str(tmp_path / "results")))
    return tmp_path / "results"


@pytest.fixture
def runs(tmp_path, monkeypatch, folder):
    return Runs(write_files(tmp_path / "src", FILES), monkeypatch)


@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_the_corpus_comes_back_whole(runs, target):
    shutil.copytree(ROOT / "corpus", runs.root / "corpus")
    first = runs.convert(target=target)
    assert runs.convert(target=target) == first
    assert runs.translated == []


@pytest.mark.parametrize(
    ("name", "redone"),
    [("rest/3.cu", ["rest/3.cu"]), ("app/sizes.h", ["app/main.cu", "app/sizes.h"])],
)
def test_only_what_rests_on_a_file_is_redone(runs, name, redone):
    runs.convert()
    write_files(runs.root, {name: "#include <vector>\n" + FILES[name]})
    runs.checked()
    assert sorted(runs.translated) == redone
    runs.convert()
    assert runs.translated == []


@pytest.mark.parametrize(
    ("change", "affected"),
    [
        ({"app/sizes.h": "#define SIZE 100000\n"}, "app/main.cu"),
        ({"app/extra.cuh": ""}, "app/main.cu"),
        ({"rest/0.cu": "void cudaWidget();\n"}, "app/main.cu"),
        ({"app/user.cu": 'struct cudaFree {};\n#include "part.cuh"\n'}, "app/part.cuh"),
        ({"lib/calls.cu": '#include "paste.h"\nvoid h() { CALL(Mine); }\n'}, "lib/paste.h"),
    ],
    ids=["included constant", "new file", "declared elsewhere", "includer", "use of a paste"],
)
def test_a_change_in_another_file_is_seen(runs, change, affected):
    before = runs.convert()
    write_files(runs.root, change)
    assert runs.checked().files[affected] != before.files[affected]


def test_a_removed_file_is_seen(runs):
    write_files(runs.root, {"app/extra.cuh": ""})
    before = runs.convert()
    (runs.root / "app/extra.cuh").unlink()
    assert runs.checked().files["app/main.cu"] != before.files["app/main.cu"]


def test_an_edit_that_keeps_size_and_time_is_seen(runs):
    runs.convert()
    path = runs.root / "rest/1.cu"
    before = path.stat()
    path.write_text(path.read_text().replace("(0)", "(1)"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert b"hipFree(1)" in runs.checked().files["rest/1.cu"].data


@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_a_remembered_answer_brings_its_files_with_it(tmp_path, target):
    """A file rests on as much when others have asked its questions before, as when it is alone."""
    root = write_files(tmp_path / "src", FILES | ACROSS_FILES)
    shutil.copytree(ROOT / "corpus/projects", root / "projects")
    tree = read_tree([root])

    def new_job():
        job = Job(Options(target), root, True)
        summaries = [job.summarise(each)[0] for each in tree.sources]
        job.set_project(Project(summaries, tree.copies, frozenset()))
        return job

    practised = new_job()
    for path in tree.sources:
        practised.translate(path)
    for path in (each for each in tree.sources if not each.startswith("rest/")):
        alone, later = new_job().translate(path)[1], practised.translate(path)[1]
        assert (alone.paths - later.paths, alone.words - later.words) == (set(), set()), path


def test_a_file_that_was_searched_in_vain_counts_once_it_has_the_word(runs):
    caller = """
        __device__ void wait();
        __global__ void k() { if (threadIdx.x % 2) { wait(); } else { __syncthreads(); } }
    """
    write_files(runs.root, {"app/caller.cu": caller})
    before = runs.convert()
    write_files(runs.root, {"rest/3.cu": FILES["rest/3.cu"] + "\n"})
    runs.checked()
    assert runs.translated == ["rest/3.cu"]
    write_files(
        runs.root, {"rest/3.cu": "__device__ void wait() { __syncthreads(); cudaFree(0); }"}
    )
    assert runs.checked().files["app/caller.cu"] != before.files["app/caller.cu"]


def test_a_shared_header_is_redone_without_all_its_includers(runs):
    write_files(runs.root, ACROSS_FILES)
    runs.convert()
    write_files(runs.root, {"one/main.cu": ACROSS_FILES["one/main.cu"] + "\n"})
    runs.checked()
    assert "common/steps.cuh" in runs.translated
    assert not {"two/main.cu", "two/other.cu"} & {*runs.translated}


def test_a_shared_header_is_redone_only_for_the_words_that_it_asks_about(runs):
    user = '#include "../common/make.h"\n'
    with_bfloat = user + "#include <cuda_bf16.h>\nauto b = make<__nv_bfloat16>(3);\n"
    header = "template <class T> T make(int n) { return T(n); }\n"
    write_files(runs.root, {"common/make.h": header, "one/a.cu": user, "two/b.cu": user})
    plain = runs.convert().files["common/make.h"]
    write_files(runs.root, {"one/a.cu": user + "float f = make<float>(1);\n"})
    runs.checked()
    assert runs.translated == ["one/a.cu"]
    write_files(runs.root, {"one/a.cu": with_bfloat})
    assert runs.checked().files["common/make.h"] != plain
    write_files(runs.root, {"one/a.cu": user + "#include <cuda_bf16.h>\n"})
    assert runs.checked().files["common/make.h"] == plain


def test_options_and_user_tables_are_seen(runs, tmp_path):
    table = tmp_path / "mine.yaml"
    for new in ("first", "other"):
        table.write_text(f"version: 1\nnames: {{cudaFree: {new}}}\n")
        assert new.encode() in runs.convert(mappings=(table,)).files["rest/1.cu"].data
    assert b"hipFree" in runs.convert().files["rest/1.cu"].data
    runs.convert(archs=("gfx942",))
    assert len(runs.translated) == len(FILES)


def test_another_version_of_xlate_is_seen(runs, monkeypatch, tmp_path):
    package = write_files(tmp_path / "package", {"project/results.py": "", "rules/a.py": "1"})
    monkeypatch.setattr(results, "__file__", str(package / "project/results.py"))
    monkeypatch.setattr(results, "_own_digest", results._own_digest.__wrapped__)
    runs.convert()
    write_files(package, {"rules/a.py": "2"})
    runs.convert()
    assert len(runs.translated) == len(FILES)


def test_a_file_that_changes_during_the_run_is_not_kept(runs, monkeypatch):
    runs.convert()
    set_shape = results.Results.set_shape

    def editing(*arguments):
        write_files(runs.root, {"app/sizes.h": "#define SIZE 100000\n"})
        set_shape(*arguments)

    write_files(runs.root, {"app/main.cu": MAIN + "\n"})
    with monkeypatch.context() as patch:
        patch.setattr(results.Results, "set_shape", editing)
        runs.convert()
    write_files(runs.root, {"app/sizes.h": FILES["app/sizes.h"]})
    runs.checked()


def test_a_fault_is_not_kept(runs, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(names, "_report_lookalikes", lambda _: 1 / 0)
        assert {finding.code for finding in runs.convert().findings} == {"internal-error"}
    assert "internal-error" not in {finding.code for finding in runs.convert().findings}


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:-9], lambda data: data.replace(b"hipFree", b"badFree")],
    ids=["empty", "cut short", "altered"],
)
def test_a_damaged_cache_changes_nothing(runs, folder, damage):
    first = runs.convert()
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert runs.convert() == first
    assert len(runs.translated) == len(FILES)


def test_a_cache_that_cannot_be_written_changes_nothing(runs, folder):
    folder.write_text("a file is in the way")
    assert len(runs.checked().files) == len(FILES)


def test_the_cache_can_be_turned_off(runs, folder, monkeypatch):
    monkeypatch.setenv("XLATE_NO_CACHE", "1")
    runs.convert()
    assert not folder.exists()


def test_a_compile_database_turns_it_off(runs, tmp_path):
    tree, options = read_tree([runs.root]), Options()
    assert _open_results(tree, options, "")
    assert not _open_results(
        tree, options._replace(compile_commands=tmp_path / "commands.json"), ""
    )


def test_the_oldest_files_make_room(tmp_path):
    shelf = cache.Shelf(str(tmp_path), most_files=9, most_bytes=2500)
    for age, key in enumerate("abc"):
        shelf.store(key, bytes(1000))
        os.utime(tmp_path / f"{key}.bin", (age, age))
    shelf.store("too large", bytes(3000))
    assert [key for key in ("a", "b", "c", "too large") if shelf.load(key)] == ["b", "c"]
