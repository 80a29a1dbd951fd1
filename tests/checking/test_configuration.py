import json
from pathlib import PurePosixPath

import pytest
from pathspec import GitIgnoreSpec

from translator.configuration import find_configuration
from translator.project.selection import Pattern, Selection
from translator.verify.workspace import read_sources

CUDA = "#include <cuda_runtime.h>\nvoid f(void *p) { cudaFree(p); }\n"
ERROR = "int n = cuFuncGetParamInfo();\n"
SETTINGS = """
    version = 1
    targets = ["hip"]
    exclude = ["src/vendor/"]
    mappings = ["maps/ours.yaml"]
    warp = "native"
    arch = ["gfx942", "sm_80"]
    rocm = 6.10
    ignore = ["no-equivalent"]
    """


@pytest.mark.parametrize(
    ("name", "heading"), [("xlate.toml", ""), ("pyproject.toml", "[tool.xlate]")]
)
def test_convert_follows_the_file_above_its_sources(project, monkeypatch, name, heading):
    project.write(
        {
            name: heading + SETTINGS,
            "maps/ours.yaml": "version: 1\nnames: {acmeCuda: acmeHip}",
            "src/pyproject.toml": "[tool.other",
            "src/a.cu": ERROR + "auto p = acmeCuda;",
            "src/vendor/b.cu": CUDA,
            "src/lib/src/vendor/c.cu": CUDA,
        }
    )
    monkeypatch.chdir(project.folder.parent)
    assert project.run("convert", "project/src", "--report", "project/r.json").exit_code == 0
    assert "acmeHip" in project.read("src-hip/a.cu")
    assert project.read("src-hip/vendor/b.cu") == CUDA
    assert "hipFree" in project.read("src-hip/lib/src/vendor/c.cu")
    report = json.loads(project.read("r.json"))
    assert (report["warp"], report["archs"], report["rocm"]) == ("native", ["gfx942"], "6.10.0")


def test_flags_win(project):
    settings = 'targets = "sycl"\nwarp = "native"\nrocm = "6.0"\nstrict = true\narch = "gfx90a"'
    project.write({"xlate.toml": settings, "a.cu": CUDA})
    flags = "--to hip --warp logical --rocm 7.1 --arch gfx1100 --no-strict --format json"
    done = project.run("check", *flags.split())
    report = json.loads(done.stdout)
    chosen = [report[key] for key in ("target", "warp", "rocm", "archs")]
    assert (done.exit_code, chosen) == (0, ["hip", "logical", "7.1.0", ["gfx1100"]])


def test_config_and_isolated(project):
    project.write({"xlate.toml": 'ignore = "no-equivalent"', "ci/x.toml": "", "a.cu": ERROR})
    assert project.run("check").exit_code == 0
    assert project.run("check", "--isolated").exit_code == 1
    assert project.run("check", "--config", "ci/x.toml").exit_code == 1


def test_each_file_follows_its_nearest_configuration(project):
    project.write({"ported/xlate.toml": "strict = true", "ported/a.cu": CUDA, "old/a.cu": CUDA})
    assert {path for path, *_ in project.alarms("ported/a.cu", "old/a.cu")} == {"ported/a.cu"}


def test_several_targets_and_none(project):
    project.write({"src/a.cu": CUDA})
    assert "--to" in project.run("convert", "src").stderr
    project.write({"xlate.toml": 'targets = ["hip", "sycl"]'})
    assert project.run("convert", "src").exit_code == 0
    assert "hipFree" in project.read("src-hip/a.cu")
    assert "sycl" in project.read("src-sycl/a.sycl.cpp")
    for command in (["convert", "src", "-o", "out"], ["verify", "src"]):
        assert "choose one with --to" in project.run(*command).stderr


def test_verify_takes_the_configured_target_and_excludes(project):
    project.write({"xlate.toml": 'targets = "hip"\nexclude = "/src/*.cu"', "src/a.cu": CUDA})
    done = project.run("verify", "src")
    assert (done.exit_code, "there is no" in done.stderr) == (2, True), done.output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_file_as_people_save_it(project, encoding):
    text = '# é\r\n[tool.xlate]\r\nignore = ["no-equivalent"]\r\n'
    project.write({"pyproject.toml": text.encode(encoding), "a.cu": ERROR})
    assert project.run("check").exit_code == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "strict = true\nexlude = []",
            "xlate.toml:2: unknown key 'exlude'; did you mean 'exclude'?",
        ),
        ('gpus = ["gfx942"]', "did you mean 'arch'?"),
        ('rocm-version = "6.2"', "did you mean 'rocm'?"),
        ("warp = 32", "choose from logical, native"),
        ('fail_on = "error"', "did you mean 'fail-on'?"),
        ('command = "make"', "the keys are version, targets"),
        ("[tool.xlate]\nstrict = true", "unknown table 'tool'"),
        ('targets = ["sicl"]', "did you mean 'sycl'?"),
        ('warp = "wide"', "choose from logical, native"),
        ('ignore = ["inline-asm"]', "did you mean 'inline-ptx'?"),
        ('arch = ["MI300"]', "gfx942"),
        ('rocm = "new"', "not a version"),
        ('strict = "yes"', "true or false"),
        ("exclude = [1]", "text in quotes"),
        ('exclude = ["../a"]', "leads out of the folder"),
        ('mappings = ["none.yaml"]', "none.yaml is not a file"),
        ('baseline = "../outside.json"', "within"),
        ('baseline = ".git/hooks/pre-commit"', ".json file"),
        ("future = 1\nversion = 2", "reads version 1"),
        ("strict = ", "not valid TOML"),
        (b"strict = true\0\0", "xlate.toml: this is not text"),
    ],
)
def test_mistake_is_named(project, text, message):
    project.write({"xlate.toml": text, "a.cu": CUDA})
    done = project.run("check")
    assert (done.exit_code, message in done.stderr) == (2, True), done.output


@pytest.mark.parametrize(
    "patterns",
    [["b"], ["/a"], ["a/b/"], ["*.cu"], ["a/*/x.cu"], ["**/b/*.h"], ["a/**"], ["/x.cu"],
     ["*.cu", "!a/b/x.cu"], ["a/**/x.cu"], ["b/"]],
)  # fmt: skip
def test_patterns_mean_the_same_from_any_folder(patterns):
    top = PurePosixPath("/top/p")
    files = [top / f / n for f in ("", "a", "b", "a/b", "a/b/a", "b/a/b") for n in ("x.cu", "y.h")]
    matches = GitIgnoreSpec.from_lines(patterns).match_file
    for root in (top.parent, top, top / "a", top / "a/b", top / "b"):
        is_chosen = Selection([Pattern(text, top) for text in patterns]).chooser(root)
        for file in (each for each in files if each.is_relative_to(root)):
            assert is_chosen(str(file.relative_to(root))) == matches(file.relative_to(top)), (
                root,
                file,
            )


def test_anchored_patterns_hold_where_verify_moves_the_root(tmp_path):
    files = {
        "xlate.toml": 'exclude = ["/programs/a/old.cu", "/main.cu"]',
        "programs/a/main.cu": '#include "common.h"',
        "programs/a/old.cu": "",
        "programs/a/draft.cu": "",
        "shared/common.h": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    program, shared = [tmp_path / "programs/a"], [tmp_path / "shared"]
    configured = find_configuration(tmp_path / "programs").selection
    assert read_sources(program, configured, [], []).sources == ["draft.cu", "main.cu"]
    with_flag = Selection(exclude=[*configured.exclude, Pattern("/draft.cu")])
    sources = read_sources(program, with_flag, shared, shared).sources
    assert sources == ["programs/a/main.cu", "shared/common.h"]


def test_a_file_elsewhere_gives_its_unanchored_patterns(project):
    project.write({"ci/x.toml": 'exclude = ["old/", "/a.cu"]', "old/b.cu": ERROR, "a.cu": ERROR})
    done = project.run("check", "--config", "ci/x.toml")
    assert ("a.cu:1" in done.stdout, "b.cu" in done.stdout) == (True, False)
