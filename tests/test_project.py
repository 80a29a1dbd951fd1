import subprocess
import sys
import zipfile

import pytest
from translating import ROOT, write_files

from tools import findings_reference


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def test_installed_copy_converts_outside_the_checkout(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("installing from a git URL needs a clone")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    tops = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"translator"}

    run(sys.executable, "-m", "venv", tmp_path / "env")
    pip, xlate = tmp_path / "env/bin/pip", tmp_path / "env/bin/xlate"
    write_files(tmp_path, {"src/a.cu": "__global__ void k(cudaError_t e) { __syncwarp(); }"})
    for out, package in (("from-wheel", wheel), ("from-git", f"git+{ROOT.as_uri()}")):
        run(pip, "install", package)
        run(xlate, "convert", "src/", "--to", "hip", "-o", out, cwd=tmp_path)
        assert "hipError_t e" in (tmp_path / out / "a.cu").read_text()
        assert (tmp_path / out / "xlate/warp.h").exists()
        run(pip, "uninstall", "--yes", "cuda-xlate")


def test_each_code_has_one_meaning():
    names = [code.name for code in findings_reference.all_codes()]
    assert sorted(names) == sorted(set(names))


def test_reference_of_findings_is_current():
    assert findings_reference.PAGE.read_text() == findings_reference.render()
