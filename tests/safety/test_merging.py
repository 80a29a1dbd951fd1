"""Converting again keeps the user's edits to the output, and brings in the source's changes."""

import json
import shutil
from pathlib import Path

import pytest
from translating import write_files

CONVERT = "convert src --to hip -o out"
SOURCE = "#include <cuda_runtime.h>\nvoid release(void *p) { cudaFree(p); }\n\nint a = 1;\n\nint b = 2;\n"
UNPORTABLE = "int one = cudaNoSuch();\n\nint two = cudaNoSuch();\n"
MINE, THEIRS = ("int a = 1", "int a = 10"), ("int b = 2", "cudaError_t b")


def edit(name, old, new, codec="utf-8"):
    text = Path(name).read_bytes().decode(codec)
    assert old in text
    Path(name).write_bytes(text.replace(old, new, 1).encode(codec))


def names(folder):
    return sorted(each.name for each in Path(folder).iterdir() if each.name[0] != ".")


@pytest.fixture
def edited(run):
    write_files(Path("src"), {"a.cu": SOURCE})
    run(CONVERT)
    edit("out/a.cu", *MINE)


@pytest.mark.parametrize(
    ("name", "codec", "newline"),
    [
        ("a.cu", "utf-8", "\n"),
        ("a.cu", "latin-1", "\r\n"),
        ("a.cu", "utf-16", "\r\n"),
        ("notes.txt", "utf-8", "\n"),
    ],
)
def test_both_changes_arrive(run, name, codec, newline):
    data = f"// é\n{SOURCE}".replace("\n", newline).encode(codec)
    write_files(Path("src"), {"other.cu": "", name: data})
    run(CONVERT)
    edit(f"out/{name}", *MINE, codec)
    edit(f"src/{name}", *THEIRS, codec)
    done = run(CONVERT)
    assert (done.exit_code, "[merged-edits]" in done.stderr) == (0, True)
    run("convert src --to hip -o fresh")
    edit(f"fresh/{name}", *MINE, codec)
    assert Path("out", name).read_bytes() == Path("fresh", name).read_bytes()
    assert "[kept-edits]" in run(CONVERT).stderr


def test_an_editor_that_changes_line_ends_causes_no_conflict(run, edited):
    Path("out/a.cu").write_bytes(Path("out/a.cu").read_bytes().replace(b"\n", b"\r\n"))
    edit("src/a.cu", *THEIRS)
    assert run(CONVERT).exit_code == 0
    assert b"int a = 10;\r\n\r\nhipError_t b;\r\n" in Path("out/a.cu").read_bytes()


def test_a_conflict_fails_until_it_is_resolved(run, edited):
    edit("src/a.cu", "int a = 1", "int a = 7")
    conflict = "<<<<<<< your edits\nint a = 10;\n=======\nint a = 7;\n>>>>>>> the new translation\n"
    for _ in range(2):
        done = run(CONVERT)
        assert (done.exit_code, "out/a.cu:4" in done.stderr) == (1, True)
        assert conflict in Path("out/a.cu").read_text()
        edit("src/a.cu", "int b = 2", "int b = 23")
    edit("out/a.cu", conflict, "int a = 70;\n")
    assert run(CONVERT).exit_code == 0
    assert Path("out/a.cu").read_text().endswith("int a = 70;\n\nint b = 233;\n")


@pytest.mark.parametrize("new_name", ["b.cu", "moved/a.cu"])
@pytest.mark.parametrize("is_changed", [False, True])
def test_edits_follow_a_renamed_source(run, edited, new_name, is_changed):
    Path("src/moved").mkdir()
    Path("src/a.cu").rename(f"src/{new_name}")
    write_files(Path("src"), {"unrelated.cu": "#include <cuda_runtime.h>\nint z;\n"})
    if is_changed:
        edit(f"src/{new_name}", *THEIRS)
    assert run(CONVERT).exit_code == 0
    text = Path("out", new_name).read_text()
    assert (MINE[1] in text, "hipError_t b" in text) == (True, is_changed)
    assert not Path("out/a.cu").exists()


def test_a_file_that_was_renamed_on_both_sides_is_still_merged(run, edited):
    for folder in ("src", "out"):
        Path(folder, "a.cu").rename(f"{folder}/b.cu")
    edit("src/b.cu", *THEIRS)
    assert run(CONVERT).exit_code == 0
    assert "int a = 10;\n\nhipError_t b;" in Path("out/b.cu").read_text()


def test_edits_follow_a_unit_that_becomes_a_header(run):
    write_files(Path("src"), {"a.cu": SOURCE})
    run("convert src --to sycl -o out")
    edit("out/a.sycl.cpp", *MINE)
    write_files(Path("src"), {"main.cu": '#include "a.cu"\n'})
    assert run("convert src --to sycl -o out").exit_code == 0
    assert MINE[1] in Path("out/a.sycl.hpp").read_text()
    assert names("out") == ["a.sycl.hpp", "main.sycl.cpp", "xlate"]


@pytest.mark.parametrize("others", [{"z.cu": "int z;\n"}, {"x.cu": SOURCE, "y.cu": SOURCE}])
def test_an_edited_file_with_no_sure_source_is_named(run, edited, others):
    Path("src/a.cu").unlink()
    write_files(Path("src"), others)
    for _ in range(2):
        assert "out/a.cu has your edits" in run(CONVERT).stderr
        assert MINE[1] in Path("out/a.cu").read_text()
    Path("out/a.cu").unlink()
    assert "0 warnings" in run(CONVERT).stderr


@pytest.mark.parametrize(
    ("old", "new", "left"),
    [
        ("one = cudaNoSuch()", "one = 0", [3]),
        ("int two = cudaNoSuch();\n", "", [1]),
        ("one = cudaNoSuch();", "one = cudaNoSuch(); // xlate: ignore[unknown-name]", [3]),
        ("int one", "int cudaNoSuch() { return 0; }\nint one", []),
        ("int one = cudaNoSuch();", "int one  =  cudaNoSuch(); // to do", [1, 3]),
        ("int one", "long one", [1, 3]),
        ("int one", "// a note\nint one", [1, 3]),
    ],
)
def test_an_error_that_is_fixed_in_the_output_stops_failing(run, old, new, left):
    write_files(Path("src"), {"a.cu": "cudaError_t e; " + UNPORTABLE})
    assert run(CONVERT).exit_code == 1
    edit("out/a.cu", "hipError_t e; ", "hipError_t e;\n")
    edit("out/a.cu", old, new)
    assert run(f"{CONVERT} --report r.json").exit_code == bool(left)
    findings = json.loads(Path("r.json").read_text())["findings"]
    assert [each["line"] for each in findings if each["severity"] == "error"] == left


def test_with_no_git_the_translation_waits_beside_the_edited_file(run, edited, monkeypatch):
    monkeypatch.setenv("PATH", "")
    edit("src/a.cu", *THEIRS)
    for _ in range(2):
        assert "[edited-output]" in run(CONVERT).stderr
        assert MINE[1] in Path("out/a.cu").read_text()
        assert "hipError_t b" in Path("out/a.cu.xlate-new").read_text()
        Path("out/a.cu.xlate-new").unlink()
    edit("out/a.cu", THEIRS[0], "hipError_t b")
    assert (run(CONVERT).exit_code, names("out")) == (0, ["a.cu"])


def test_a_name_may_be_a_file_then_a_folder_and_then_neither(run):
    for name in ("part", "part/deep/b.cu", "part", "part/deep/b.cu", "z.cu"):
        shutil.rmtree("src", ignore_errors=True)
        write_files(Path("src"), {"a.cu": SOURCE, name: ""})
        assert run(CONVERT).exit_code == 0
        assert (names("out"), Path("out", name).is_file()) == (names("src"), True)


def test_two_trees_share_an_output(run):
    warp = "__global__ void k() { __syncwarp(); }\n"
    write_files(
        Path(), {"A/a.cu": warp, "A/LICENSE": "same", "B/b.cu": SOURCE, "B/LICENSE": "same"}
    )
    for tree in "ABAB":
        assert run(f"convert {tree} --to hip -o out").exit_code == 0
    assert names("out") == ["LICENSE", "a.cu", "b.cu", "xlate"]
    assert Path("out/xlate/warp.h").exists()
    before = Path("out/a.cu").read_text()
    write_files(Path(), {"B/a.cu": SOURCE})
    done = run("convert B --to hip -o out")
    assert (done.exit_code, "is the output of A/a.cu" in done.stderr) == (2, True)
    assert Path("out/a.cu").read_text() == before


def test_a_tree_that_has_moved_is_still_merged(run, edited):
    write_files(Path("src"), {"b.cu": "", "gone.cu": "int gone;"})
    run(CONVERT)
    shutil.move("src", "v2")
    Path("v2/gone.cu").unlink()
    edit("v2/a.cu", *THEIRS)
    assert run("convert v2 --to hip -o out").exit_code == 0
    assert "int a = 10;\n\nhipError_t b;" in Path("out/a.cu").read_text()
    assert names("out") == ["a.cu", "b.cu"]


@pytest.mark.parametrize(
    ("text", "message"), [("<<<<<<<", "is damaged"), ('{"version": 99}', "upgrade xlate")]
)
def test_a_manifest_that_cannot_be_read_is_not_replaced(run, edited, text, message):
    Path("out/.xlate-manifest.json").write_text(text)
    done = run(CONVERT)
    assert (done.exit_code, message in done.stderr) == (2, True)
    assert Path("out/.xlate-manifest.json").read_text() == text
