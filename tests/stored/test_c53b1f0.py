"""What the release at c53b1f0 stored opens whole. That release made the files; never edit them."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from translator.commands.main import main
from translator.configuration import Configuration, load_configuration

STORED = Path(__file__).parent / "c53b1f0"
CONVERT = "convert src -o out"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path / "project")
    return Path.cwd()


def run(line):
    return CliRunner().invoke(main, line, catch_exceptions=False)


def edit(name, old, new):
    assert old in Path(name).read_text()
    Path(name).write_text(Path(name).read_text().replace(old, new))


def test_configuration(project):
    assert load_configuration(Path("xlate.toml")) == Configuration(
        path=project / "xlate.toml",
        targets=("hip",),
        include=("src/",),
        exclude=("src/vendor/",),
        mappings=(project / "names.yaml", project / "custom_map.json"),
        arch=("gfx942",),
        rocm=(6, 4, 0),
        ignore=("kept-edits",),
        fail_on="warning",
        unused_suppressions=True,
        baseline=project / "baseline.json",
    )


def test_baseline():
    assert "2 errors" in run("check src --no-baseline").stderr
    assert run("check src").exit_code == 0


def test_mapping_tables():
    run("convert src -o fresh")
    data = Path("fresh/sub/driver.cu").read_bytes()
    assert b"logging.h" in data
    assert b"log_value(0, 1) + newName" in data


def test_json_report():
    stored = json.loads(Path("report.json").read_text())
    assert json.loads(run("report report.json --format json").stdout) == stored
    for format_name in ("html", "md", "sarif", "github"):
        text = run(f"report report.json --format {format_name}").stdout
        assert all(each in text for each in ("driver.cu", "cuFuncGetParamInfo", "cudaLegacyCall"))


def test_its_reports_may_be_replaced():
    assert run("report report.json -o report.json -o report.md -o report.sarif").exit_code == 0


def test_an_output_folder_is_updated_and_merges_from_then_on():
    edit("out/notes.txt", "Notes", "My notes")
    edit("src/main.cu", "second = 2", "second = 3")
    Path("src/old.cu").unlink()
    assert "2 errors, 0 warnings" in run(CONVERT).stderr
    assert "second = 3" in Path("out/main.cu").read_text()
    assert "My notes" in Path("out/notes.txt").read_text()
    assert not Path("out/old.cu").exists()
    edit("out/main.cu", "void release", "static void release")
    edit("src/main.cu", "second = 3", "second = 4")
    assert "[merged-edits]" in run(CONVERT).stderr
    assert all(each in Path("out/main.cu").read_text() for each in ("static", "second = 4"))


def test_an_edit_with_no_base_text_is_kept_and_merged_by_hand():
    edit("out/main.cu", "void release", "static void release")
    mine = Path("out/main.cu").read_text()
    edit("src/main.cu", "second = 2", "second = 3")
    assert "[edited-output]" in run(CONVERT).stderr
    assert Path("out/main.cu").read_text() == mine
    Path("out/main.cu.xlate-new").replace("out/main.cu")
    edit("out/main.cu", "void release", "static void release")
    edit("src/main.cu", "second = 3", "second = 4")
    assert "[merged-edits]" in run(CONVERT).stderr
    assert all(each in Path("out/main.cu").read_text() for each in ("static", "second = 4"))


def test_another_tree_leaves_that_output_alone():
    Path("other").mkdir()
    Path("other/new.cu").write_text("int n;\n")
    assert run("convert other --isolated --to hip -o out").exit_code == 0
    assert Path("out/main.cu").read_bytes() == (STORED / "project/out/main.cu").read_bytes()


@pytest.mark.parametrize("folder", ["interrupted", "."])
def test_an_interrupted_run_in_place_is_finished(tmp_path, monkeypatch, folder):
    """It was killed between its moves. The support headers that it had written are left out."""
    monkeypatch.chdir(tmp_path)
    shutil.rmtree("project")
    assert run(f"convert {folder} --to sycl --in-place").exit_code == 0
    names = {each.name for each in Path("interrupted").iterdir()} - {"xlate"}
    assert names == {
        "a.sycl.cpp",
        "b.sycl.hpp",
        "c.sycl.cpp",
        "a.cu.orig",
        "b.cu.orig",
        "c.cu.orig",
    }
    assert Path("interrupted/b.sycl.hpp").read_text().endswith("int cudaOwn();\n")
