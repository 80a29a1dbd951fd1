import json

import pytest

BAD = "  cuFuncGetParamInfo();\n"
OLD = f"void f() {{\n{BAD}}}\n"


@pytest.fixture
def adopted(project):
    project.write({"xlate.toml": 'baseline = "known.json"', "src/a.cu": OLD, "src/b.cu": OLD})
    assert project.run("check", "--update-baseline").exit_code == 0
    return project


def known_paths(project):
    return [each["path"] for each in json.loads(project.read("known.json"))["findings"]]


def test_known_findings_pass_wherever_they_move(adopted, monkeypatch):
    adopted.write({"src/a.cu": "// New.\r\nint x;\r\nvoid g() {\r\n\t\tcuFuncGetParamInfo();\r\n}"})
    assert adopted.alarms() == adopted.alarms("src/a.cu") == []
    assert len(adopted.alarms("--no-baseline")) == 2
    monkeypatch.chdir("src")
    assert adopted.alarms("a.cu") == []


def test_new_copy_is_reported_at_its_own_line(adopted):
    adopted.write({"src/a.cu": f"void e() {{\n{BAD}  return;\n}}\n{OLD}", "src/c.cu": OLD})
    copy, other_file = adopted.findings()
    assert (copy["line"], other_file["path"]) == (2, "src/c.cu")
    assert "The baseline has 1 like this here, and now there are 2." in copy["message"]


def test_known_findings_follow_a_renamed_file_but_no_other(adopted):
    (adopted.folder / "src/a.cu").rename(adopted.folder / "moved.cu")
    assert adopted.alarms() == adopted.alarms("moved.cu") == []
    adopted.write({"moved.cu": OLD + OLD.replace("f()", "g()"), "new.cu": f"void h() {{\n{BAD}}}"})
    assert adopted.alarms() == [("moved.cu", 5, "no-equivalent"), ("new.cu", 2, "no-equivalent")]


def test_other_target_is_not_covered(adopted):
    assert adopted.run("check", "--to", "sycl").exit_code == 1


def test_update_keeps_other_files_and_drops_what_is_fixed_or_gone(adopted):
    adopted.write({"src/a.cu": "", "src/c.cu": OLD})
    adopted.run("check", "--update-baseline", "src/a.cu")
    assert known_paths(adopted) == ["src/b.cu"]
    (adopted.folder / "src/b.cu").unlink()
    adopted.run("check", "--update-baseline", "src/c.cu")
    assert known_paths(adopted) == ["src/c.cu"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_baseline_as_people_save_it(adopted, encoding):
    adopted.write({"known.json": adopted.read("known.json").replace("\n", "\r\n").encode(encoding)})
    assert adopted.alarms() == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<<<<<<< HEAD", "not valid JSON"),
        ('{"name": "package"}', "is not a baseline"),
        ('{"version": 2, "findings": []}', "has version 2"),
        ('{"version": 1, "findings": [{"path": 1}]}', "each finding needs"),
    ],
)
def test_other_file_is_refused_and_never_overwritten(adopted, text, message):
    adopted.write({"known.json": text})
    done = adopted.run("check", "--update-baseline")
    assert (done.exit_code, message in done.stderr) == (2, True)
    assert adopted.read("known.json") == text
