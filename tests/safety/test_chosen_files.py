"""No file that counts is left out, and none that the user has excluded or ignored is taken."""

import shutil
import subprocess
from pathlib import Path

import pytest
from translating import write_files

CUDA = "cudaError_t e;\n"
BAD = "int n = cudaNoSuch();\n"


def git(*arguments):
    subprocess.run(["git", *arguments], check=True, capture_output=True)


def files_in(folder):
    paths = (each for each in Path(folder).rglob("*") if each.is_file() and each.name[0] != ".")
    return sorted(each.relative_to(folder).as_posix() for each in paths)


@pytest.fixture(params=["repository", "no repository", "no git"])
def place(request, run, monkeypatch):
    if request.param == "repository":
        git("init", "-q")
    if request.param == "no git":
        monkeypatch.setenv("PATH", "")
    return request.param


@pytest.mark.parametrize("line", [b"odd\\", b"!", b"[z-a]", b"a[", b"caf\xe9", b"\x0c"])
def test_a_line_that_git_tolerates_leaves_the_others_in_force(run, place, line):
    ignore = b"\xef\xbb\xbfkey.pem\r\n" + line + b"\r\n*.log\r\n!keep.log\r\nbuild/\r\n"
    others = ["key.pem", "sub/x.log", "sub/keep.log", "build/b.cu", "a.cu"]
    write_files(Path("src"), {".gitignore": ignore, **dict.fromkeys(others, CUDA)})
    assert "0 errors, 0 warnings" in run("convert src --to hip -o out").stderr
    assert files_in("out") == ["a.cu", "sub/keep.log"]


def test_git_says_what_counts_in_a_repository_and_in_one_inside_it(run):
    names = ["a.cu", "data/kept.txt", "data/local.txt", "private.txt", "lib/b.cu", "lib/b.o"]
    write_files(Path("src"), dict.fromkeys([*names, "lib/data/c.txt", "key1"], CUDA))
    write_files(Path(), {".gitignore": "data/\nkey[[:digit:]]", "src/lib/.gitignore": "*.o"})
    git("init", "-q")
    git("init", "-q", "src/lib")
    git("add", "-f", "src/data/kept.txt")
    write_files(Path(".git"), {"info/exclude": "private.txt"})
    run("convert src --to hip -o out")
    assert files_in("out") == ["a.cu", "data/kept.txt", "lib/b.cu", "lib/data/c.txt"]


def test_a_repository_that_git_cannot_read_is_named(run):
    write_files(Path(), {".git/HEAD": "", ".gitignore": "*.txt", "src/a.cu": "", "src/a.txt": ""})
    assert "[maybe-committed]" in run("convert src --to hip -o out").stderr
    assert files_in("out") == ["a.cu"]


def test_a_folder_that_is_ignored_can_still_be_named(run, place):
    files = {".gitignore": "gen/", "gen/x/a.cu": CUDA, "gen/x/.gitignore": "*.o", "gen/x/a.o": ""}
    write_files(Path(), files)
    run("convert gen/x --to hip -o out")
    assert files_in("out") == ["a.cu"]


def test_an_included_header_always_arrives(run, place):
    source = '#include "near.h"\n#include <api/far.h>\n#include "cublasLt.h"\n#include "own.h"\n'
    needed = {"near.h": '#include "gen/ops.def"\n', "gen/ops.def": CUDA, "gen/inc/api/far.h": CUDA}
    unneeded = ["gen/other.h", "gen/own.h", "gen/cuda/cublasLt.h", "gen/cuda/cuda_runtime_api.h"]
    files = {".gitignore": "near.h\ngen/", "a.cu": source, "include/own.h": ""}
    write_files(Path("src"), files | needed | dict.fromkeys(unneeded, ""))
    run("convert src --to hip -o out")
    assert files_in("out") == sorted(["a.cu", "include/own.h", *needed])
    assert "hipError_t" in Path("out/gen/inc/api/far.h").read_text()
    assert "hipError_t" in Path("out/gen/ops.def").read_text()


def test_so_does_the_ignored_file_behind_an_included_link(run):
    files = {".gitignore": "gen/", "a.cu": '#include "config.h"\n', "gen/x86.h": CUDA, "gen/o": ""}
    write_files(Path("src"), files)
    Path("src/config.h").symlink_to("gen/x86.h")
    assert "Left out 1 ignored path, such as src/gen." in run("convert src --to hip -o out").stderr
    assert "hipError_t" in Path("out/config.h").read_text()


def test_only_what_xlate_wrote_counts_as_output(run):
    write_files(Path("p"), {"main.cu": CUDA, "src/a.cu": CUDA, "src/deep/bad.cu": BAD})
    run("convert p/src/a.cu --to hip -o p/src/a.hip")
    assert "bad.cu:1" in run("check p").stdout
    run("convert p --to hip -o out")
    assert files_in("out") == ["main.cu", "src/a.cu", "src/deep/bad.cu"]


def test_headers_beside_an_output_are_still_found(run):
    files = {
        "xlate.toml": "",
        "main.cu": '#include "own.h"\n' + BAD,
        "lib/own.h": "int cudaNoSuch();",
    }
    write_files(Path(), files | {"lib/a.cu": CUDA})
    run("convert lib/a.cu --to hip -o lib/a.hip")
    assert run("check main.cu").exit_code == 0


def test_a_folder_of_sources_is_no_place_for_the_output(run):
    write_files(Path("p"), {"main.cu": CUDA, "src/a.cu": CUDA})
    done = run("convert p --to hip -o p/src")
    assert (done.exit_code, "a part of the source" in done.stderr) == (2, True)


@pytest.mark.parametrize("command", ["convert src --to hip --in-place", "check --fix src"])
@pytest.mark.parametrize(
    "pattern",
    ["src/third/", "./src/third", "{}/src/third/", "src/third/x.cu", "src/th*/*.cu", "/third", "third"],
)  # fmt: skip
def test_a_path_as_the_shell_completes_it_is_excluded(run, tmp_path, command, pattern):
    write_files(Path("src"), {"a.cu": CUDA, "third/x.cu": CUDA})
    assert run([*command.split(), "--exclude", pattern.format(tmp_path)]).exit_code == 0
    assert Path("src/third/x.cu").read_text() == CUDA
    assert "hipError_t" in Path("src/a.cu").read_text()


def test_such_paths_hold_for_single_files_odd_names_and_includes(run):
    write_files(Path("src"), {"a.cu": BAD, "[old] code/x.cu": BAD, "src/y.cu": BAD})
    assert run(["check", "src/[old] code/x.cu", "--exclude", "src/[old] code/"]).exit_code == 0
    assert "Checked 1 file" in run("check src --include ./src/a.cu").stderr
    assert "Checked 2 files" in run("check src --exclude src/").stderr


@pytest.mark.parametrize("command", ["convert src --to hip --in-place", "check --fix src"])
def test_a_pattern_that_matches_nothing_stops_a_run_in_place(run, command):
    write_files(Path("src"), {"third/x.cu": CUDA})
    done = run(f"{command} --exclude src/thrid/")
    assert (done.exit_code, "'src/thrid/' matches nothing" in done.stderr) == (2, True)
    assert Path("src/third/x.cu").read_text() == CUDA


def test_elsewhere_it_is_named(run):
    write_files(Path("src"), {"x.cu": CUDA, "xlate.toml": 'exclude = ["vendr/"]'})
    done = run("convert src --to hip --exclude thrid")
    assert (done.exit_code, done.stderr.count("matches nothing")) == (0, 2)
    assert "matches nothing" not in run("check --fix src/x.cu --exclude thrid").stderr


@pytest.mark.parametrize(
    ("links", "expected"),
    [
        ({"a.sycl.cpp": "notes.txt"}, {"a.sycl.cpp": "notes", "a_.sycl.cpp": "int a;"}),
        ({"b.cu": "a.cu"}, {"b.sycl.cpp": "int b;", "b_.sycl.cpp": "int a;"}),
    ],
)
def test_a_link_and_a_file_never_get_one_name(run, links, expected):
    write_files(Path("src"), {"a.cu": "int a;", "b.sycl.cpp": "int b;", "notes.txt": "notes"})
    for name, destination in links.items():
        Path("src", name).symlink_to(destination)
    assert run("convert src --to sycl -o out").exit_code == 0
    assert all(Path("out", name).read_text().endswith(end) for name, end in expected.items())


def test_only_code_is_brought_in_through_a_link(run):
    files = {"k.cu": '#include "ops.def"\n' + CUDA, "ops.def": CUDA, "key.pem": "secret"}
    Path("src").mkdir()
    for path in write_files(Path("outside").resolve(), files).iterdir():
        Path("src", path.name).symlink_to(path)
    assert run("convert src --to hip -o out").stderr.count("[copied-in]") == 2
    assert Path("out/key.pem").is_symlink()
    shutil.rmtree("outside")
    assert files_in("out") == ["k.cu", "ops.def"]
