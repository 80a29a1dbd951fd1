"""Links, pipes, binary files and names that collide are handled, or refused clearly."""

import json
import os
import subprocess

import pytest
from translating import write_files, xlate

WARP = "__global__ void k(int *p) { *p = __shfl_sync(~0u, *p, 0); }\n"


@pytest.fixture
def source(tmp_path):
    return write_files(tmp_path / "src", {"main.cu": WARP})


def convert(source, *arguments, target="hip"):
    done = xlate("convert", source, "--to", target, *arguments, timeout=120)
    assert "Traceback" not in done.stderr
    return done


def test_link_loops(source):
    (source / "up").symlink_to(".")
    (source / "a.cu").symlink_to("b.cu")
    (source / "b.cu").symlink_to("a.cu")
    write_files(source, {"user.cu": '#include "a.cu"\n#include "up/up/up/main.cu"\n'})
    assert convert(source).returncode == 0
    assert (source.with_name("src-hip") / "up").is_symlink()
    assert xlate("check", source, timeout=120).returncode == 0
    assert convert(source / "a.cu").returncode == 2


def test_a_file_that_includes_itself_through_a_link_is_read_once(source):
    (source / "up").symlink_to(".")
    (source / "also").symlink_to(".")
    write_files(
        source, {"self.h": '#include "up/self.h"\n#include "also/self.h"\ncudaError_t e;\n'}
    )
    assert convert(source).returncode == 0
    assert xlate("check", source / "self.h", timeout=120).returncode == 0


def test_a_link_follows_its_file_to_a_new_name(source):
    (source / "alias.cu").symlink_to("main.cu")
    assert convert(source, target="sycl").returncode == 0
    assert "xlate::" in (source.with_name("src-sycl") / "alias.sycl.cpp").read_text()


def test_links_that_leave_the_tree_are_never_written_through(source, tmp_path):
    outside = write_files(tmp_path / "outside", {"file.cu": WARP})
    (source / "folder").symlink_to(outside)
    (source / "file.cu").symlink_to(outside / "file.cu")
    assert "[outside-link]" in convert(source).stderr
    assert "xlate::" in (source.with_name("src-hip") / "file.cu").read_text()
    assert "[linked-source]" in convert(source, "--in-place").stderr
    assert [(path.name, path.read_text()) for path in outside.iterdir()] == [("file.cu", WARP)]


@pytest.mark.parametrize("where", [(), ("--in-place",)])
def test_a_link_in_the_place_of_the_support_folder_is_refused(source, tmp_path, where):
    (tmp_path / "outside").mkdir()
    (source / "xlate").symlink_to(tmp_path / "outside")
    done = convert(source, *where)
    assert (done.returncode, "xlate" in done.stderr.partition("error:")[2]) == (2, True)
    assert not list((tmp_path / "outside").iterdir())
    assert (source / "main.cu").read_text() == WARP


@pytest.mark.parametrize("link", ["xlate", "sub"])
def test_a_link_in_the_output_is_not_followed(source, tmp_path, link):
    write_files(source, {"sub/other.cu": WARP})
    (tmp_path / "outside").mkdir()
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / link).symlink_to(tmp_path / "outside")
    assert convert(source, "-o", tmp_path / "out").returncode == 2
    assert not list((tmp_path / "outside").iterdir())


def test_stored_lists_cannot_lead_out_of_the_tree(source, tmp_path):
    victim = write_files(tmp_path, {"victim": ""}) / "victim"
    empty = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
    manifest = {"version": 1, "files": {"../victim": empty}}
    write_files(tmp_path / "out", {".xlate-manifest.json": json.dumps(manifest)})
    assert convert(source, "-o", tmp_path / "out").returncode == 0
    moves = {"version": 1, "moves": [["../victim", "../victim", empty]]}
    write_files(source / ".xlate-0123456789ab.tmp", {"0": "new", "moves.json": json.dumps(moves)})
    assert convert(source, "--in-place").returncode == 2
    assert victim.read_text() == ""


@pytest.mark.parametrize(
    "name", ["pipe.cu", "pipe.h", ".gitignore", "Makefile", "xlate.toml", "pyproject.toml"]
)
def test_pipes_are_never_read(source, name):
    write_files(
        source, {"user.cu": '#include "pipe.h"\n', "rules.mk": "include Makefile\nCC = nvcc\n"}
    )
    os.mkfifo(source / name)
    done = convert(source)
    assert (done.returncode, "[not-copied]" in done.stderr) == (0, True)
    assert xlate("check", source / "user.cu", timeout=120).returncode == 0


def test_binary_files_are_copied(source):
    data = bytes(range(256)) * 4
    write_files(source, {"blob.cu": data, "blob.bin": data, "blob.py": data, "blob.sh": data})
    done = convert(source)
    assert (done.returncode, done.stderr.count("[not-text]")) == (1, 1)
    assert {path.read_bytes() for path in source.with_name("src-hip").glob("blob.*")} == {data}


def test_a_new_name_never_takes_another_file(source):
    write_files(source, {"main.sycl.cpp": "int mine;\n"})
    assert convert(source, target="sycl").returncode == 0
    out = source.with_name("src-sycl")
    assert (out / "main.sycl.cpp").read_text() == "int mine;\n"
    assert "xlate::" in (out / "main_.sycl.cpp").read_text()


def test_a_file_with_the_name_of_a_support_header_is_reported(source):
    write_files(source, {"xlate/warp.h": "int mine;\n"})
    assert "[support-differs]" in convert(source).stderr
    assert (source.with_name("src-hip") / "xlate/warp.h").read_text() == "int mine;\n"


def test_a_file_with_the_name_of_the_support_folder_is_refused(source):
    write_files(source, {"xlate": "#!/bin/sh\n"})
    done = convert(source)
    assert (done.returncode, "rename it" in done.stderr) == (2, True)


def test_a_diff_renames_files(source):
    write_files(source, {"user.cu": '#include "main.cu"\n'})
    patch = convert(source, "--diff", target="sycl").stdout
    subprocess.run(["git", "apply"], input=patch, text=True, cwd=source, check=True)
    assert sorted(path.name for path in source.iterdir()) == [
        "main.sycl.hpp",
        "user.sycl.cpp",
        "xlate",
    ]


def test_a_diff_gives_what_a_folder_gets(source, tmp_path):
    def contents(folder):
        paths = (p for p in folder.rglob("*") if p.is_symlink() or p.is_file())
        return {p.relative_to(folder): (p.is_symlink(), p.read_bytes()) for p in paths}

    names = ["a b.cu", "é.h", "tab\t.cu", "line\n.h", 'quote".cu', "empty.h"]
    files = dict.fromkeys(names, WARP) | {"empty.cu": "", "wide.h": WARP.encode("utf-16")}
    files["long.h"] = "".join(f"cudaError_t e{n};\n}}\n" + "\n" * (n % 9) for n in range(300))
    files["rewritten.h"] = "".join(f"cudaError_t e{n};\n" for n in range(900)) + "int last;"
    write_files(source, files)
    (source / "alias.cu").symlink_to("./main.cu")
    (source / "outer.cu").symlink_to(write_files(tmp_path, {"outer.cu": WARP}) / "outer.cu")
    convert(source, "-o", tmp_path / "out", target="sycl")
    (tmp_path / "out/.xlate-manifest.json").unlink()
    patch = xlate("convert", source, "--to", "sycl", "--diff", text=False).stdout
    subprocess.run(["git", "apply"], input=patch, cwd=source, check=True)
    assert contents(source) == contents(tmp_path / "out")


def test_nothing_of_the_project_is_run(source, tmp_path):
    trace = tmp_path / "ran"
    python = f"open({str(trace)!r}, 'w')\n"
    files = {
        "setup.py": python + "from torch.utils.cpp_extension import CUDAExtension\n",
        **dict.fromkeys(["yaml.py", "click.py", "sitecustomize.py"], python),
        "Makefile": f"CC = nvcc $(shell touch {trace})\n",
        "CMakeLists.txt": f"project(p CUDA)\nexecute_process(COMMAND touch {trace})\n",
        "build.sh": f"nvcc main.cu $(touch {trace})\n",
        "main.cu": WARP
        + "int x = cudaNoSuch(); // {{ lipsum.__globals__.os.system('touch ran') }}\n",
        ".gitattributes": "* filter=touch\n",
    }
    write_files(source, files)
    for command in (
        ["init", "-q"],
        ["add", "."],
        ["-c", "user.name=n", "-c", "user.email=n@example.com", "commit", "-qm."],
    ):
        subprocess.run(["git", *command], cwd=source, check=True)
    for key in ("core.fsmonitor", "filter.touch.clean"):
        subprocess.run(["git", "config", key, f"touch {trace}"], cwd=source, check=True)
    assert xlate("check", ".", "--report", tmp_path / "r.html", cwd=source).returncode == 1
    assert xlate("convert", ".", "--to", "hip", "--in-place", cwd=source).returncode == 1
    tagged = f"version: 1\nnames: !!python/object/apply:os.system ['touch {trace}']\n"
    write_files(source, {"table.yaml": tagged, "xlate.toml": 'mappings = ["table.yaml"]\n'})
    assert xlate("check", ".", cwd=source).returncode == 2
    assert not list(tmp_path.rglob("ran"))
