"""The shipped hook, installed by the real pre-commit from a copy of the working tree."""

import os
import re
import shutil
import subprocess
import sys

import yaml
from translating import ROOT, write_files

from translator.frontend.source import SOURCE_SUFFIXES

SHIPPED = [".pre-commit-hooks.yaml", "pyproject.toml", "README.md", "LICENSE", "NOTICE"]
GIT = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]


def test_hook_passes_one_commit_and_stops_another(tmp_path):
    environment = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
    environment |= {"PRE_COMMIT_HOME": str(tmp_path / "home"), "GIT_CONFIG_GLOBAL": os.devnull}

    def run(folder, *command, status=0):
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, check=False
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    def commit(folder, status=0):
        run(folder, *GIT, "add", ".")
        return run(folder, *GIT, "commit", "-m", "Change", status=status)

    hooks = tmp_path / "xlate"
    for name in ("translator", "mappings"):
        shutil.copytree(ROOT / name, hooks / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in SHIPPED:
        shutil.copy(ROOT / name, hooks)
    run(hooks, *GIT, "init")
    commit(hooks)
    revision = run(hooks, *GIT, "rev-parse", "HEAD").strip()

    config = {"repos": [{"repo": str(hooks), "rev": revision, "hooks": [{"id": "xlate-check"}]}]}
    files = {
        ".pre-commit-config.yaml": yaml.safe_dump(config),
        "xlate.toml": 'exclude = ["vendor/"]',
        "vendor/old.cu": "int n = cuFuncGetParamInfo();",
        "include/own.h": "void cudaPack(void *);",
        "src/a.cu": "#include <own.h>\nvoid f(void *p) { cudaPack(p); cudaFree(p); }\n",
    }
    repository = write_files(tmp_path / "project", files)
    run(repository, *GIT, "init")
    run(repository, sys.executable, "-m", "pre_commit", "install")
    assert re.search(r"xlate check\.+Passed", commit(repository))

    write_files(repository, {"src/a.cu": files["src/a.cu"] + "int n = cuFuncGetParamInfo();\n"})
    refusal = commit(repository, status=1)
    assert re.findall(r"^(\S+) error: .*\[(.*)\]", refusal, re.MULTILINE) == [
        ("src/a.cu:3:9:", "no-equivalent")
    ]
    assert run(repository, *GIT, "rev-list", "--count", "HEAD").strip() == "1"


def test_hook_is_given_every_kind_of_source():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    names = [f"src/a{suffix}" for suffix in SOURCE_SUFFIXES]
    names += ["A.CU", "a.cu.in", "Makefile", "gpu/CMakeLists.txt", "setup.py", "build.sh"]
    names += ["gpu.makefile", "Make.defs", "Makefile.linux", "CMakePresets.json", "job.slurm"]
    assert [name for name in names if not re.search(hook["files"], name)] == []
    assert not re.search(hook["files"], "docs/a.cu.md")
