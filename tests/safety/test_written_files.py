"""What xlate writes replaces nothing else, and is open to no more people than its source."""

from pathlib import Path

import pytest
from translating import write_files

from translator.engine import Engine

BAD = "int n = cudaNoSuch();\n"
REPORTS = ["r.json", "r.md", "r.html", "r.sarif"]


def mode(name):
    return Path(name).stat().st_mode & 0o777


@pytest.mark.parametrize("name", REPORTS)
@pytest.mark.parametrize(
    "command", ["convert src --to hip --report", "check src --report", "report saved.json -o"]
)
def test_only_a_report_is_replaced(run, command, name):
    write_files(Path(), {"src/a.cu": BAD, name: '{"about": "xlate"}'})
    run("check src --report saved.json")
    done = run(f"{command} {name}")
    assert (done.exit_code, "not a report" in done.stderr) == (2, True)
    assert (Path(name).read_text(), Path("src-hip").exists()) == ('{"about": "xlate"}', False)
    Path(name).write_text("")
    assert run(f"{command} {name}").exit_code == run(f"{command} {name}").exit_code != 2


def test_a_report_replaces_nothing_that_its_own_run_wrote(run):
    write_files(Path("src"), {"a.cu": BAD, "README.md": "mine"})
    assert run("convert src --to hip -o out --report out/README.md").exit_code == 2
    assert run("check src --baseline b.json --update-baseline --report b.json").exit_code == 2
    assert Path("out/README.md").read_text() == "mine"
    assert run("check src --baseline b.json").exit_code == 0


@pytest.mark.parametrize(("name", "private"), [("src/sub/a.cu", 0o600), ("src/sub", 0o700)])
def test_nothing_is_wider_than_its_source(run, name, private):
    write_files(Path("src"), {"sub/a.cu": BAD, "open.cu": BAD})
    commands = [
        "convert src --to hip -o out --report r.json",
        "report r.json -o r.html",
        "check src --baseline b.json --update-baseline",
    ]
    quoting = ["r.json", "r.html", "b.json", "out/.xlate-manifest.json"]
    for command in commands:
        run(command)
    assert set(map(mode, quoting)) == {0o644}
    Path(name).chmod(private)
    for command in commands:
        run(command)
    assert set(map(mode, quoting)) == {0o600}
    assert (mode(name.replace("src", "out")), mode("out/open.cu")) == (private, 0o644)


def test_the_top_folder_and_those_between_keep_their_modes(run):
    write_files(Path("src"), {"one/a.cu": "", "two/b.cu": ""})
    for name in ("src", "src/one"):
        Path(name).chmod(0o750)
    run("convert src/one/a.cu src/two/b.cu --to hip")
    assert [mode(f"src-hip/{name}") for name in ("", "one", "two")] == [0o750, 0o750, 0o755]


def test_paths_in_advice_can_be_pasted(run):
    write_files(Path("my code"), {"a.cu": "__global__ void k() { __syncwarp(); }\n"})
    assert "-I 'my code-hip'" in run("convert 'my code' --to hip").stderr
    assert "-I 'my code'" in run("check --fix 'my code'").stderr


@pytest.mark.parametrize("method", ["summarise", "translate"])
def test_running_out_of_memory_is_no_bug_and_replaces_nothing(run, monkeypatch, method):
    write_files(Path("src"), {"a.cu": BAD})
    monkeypatch.setattr(Engine, method, lambda *_: bytes(2**62))
    done = run("convert src --to hip")
    assert (done.exit_code, "out of memory on a.cu" in done.stderr) == (2, True)
    assert not Path("src-hip").exists()


def test_a_baseline_whose_version_is_text(run):
    write_files(Path(), {"a.cu": BAD, "b.json": '{"version": "1", "findings": []}'})
    assert 'is "1", but must be a plain number' in run("check --baseline b.json").stderr


def test_a_file_that_is_edited_during_a_run_in_place_stays(run, monkeypatch):
    write_files(Path("src"), {"a.cu": "cudaError_t e;\n"})
    edit = lambda *_: Path("src/a.cu").write_text("edited")  # noqa: E731
    monkeypatch.setattr("translator.emitters.terminal.show_progress", edit)
    assert run("convert src --to hip --in-place").exit_code == 2
    assert Path("src/a.cu").read_text() == "edited"
