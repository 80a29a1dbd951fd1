"""cuTile in whole trees, through each way into xlate."""

import json

import pytest
from click.testing import CliRunner
from translating import ROOT, write_files

import translator
from translator.commands.main import main

HELPERS = (ROOT / "translator/support/triton/triton_tiles.py").read_text()
KERNEL = """\
import cuda.tile as ct

@ct.kernel
def copy(a, b):  # é
    größe = 4
    ct.store(b, 0, ct.load(a, 0, größe))
"""
PACKAGE = {
    "lib/__init__.py": "",
    "lib/common.py": "import cuda.tile as ct\nSize = ct.Constant[int]\n",
    "lib/maths.py": "def halve(x):\n    return x // 2\n\ndef on_host(x):\n    return x // 2\n",
    "lib/ops/copy.py": """
        from .. import maths
        from ..common import Size, ct

        @ct.kernel
        def copy(a, size: Size):
            ct.store(a, 0, maths.halve(ct.load(a, 1, size)))
    """,
    "tune.py": "from lib.ops.copy import copy\ntuned = copy.replace_hints(occupancy=2)\n",
}


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    (tmp_path / "src").mkdir()
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def findings(*arguments):
    found = json.loads(run("check", *arguments, "--format", "json").stdout)["findings"]
    return [(each["path"], each["line"], each["code"]) for each in found]


def written(folder):
    files = (path for path in folder.rglob("*.py"))
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.mark.parametrize("target", ["triton", "hip", "sycl"])
def test_helpers_and_aliases_are_followed_across_files(tmp_path, target):
    write_files(tmp_path / "src", PACKAGE)
    done = run("convert", "src", "--to", target)
    assert done.exit_code == 0
    assert "Compile with" not in done.output
    out = written(tmp_path / f"src-{target}")
    assert out.keys() - PACKAGE.keys() == {"lib/triton_tiles.py", "lib/ops/triton_tiles.py"}
    assert out["lib/triton_tiles.py"] == HELPERS
    assert out["lib/maths.py"].endswith(
        "@triton.jit\ndef halve(x):\n    return tiles.floordiv(x, 2)\n\n"
        "def on_host(x):\n    return x // 2\n"
    )
    assert "from ..common import Size\n" in out["lib/ops/copy.py"]
    assert "def copy(a, size: tl.constexpr):" in out["lib/ops/copy.py"]
    assert out["tune.py"].endswith("tuned = copy\n")
    assert not (tmp_path / f"src-{target}/xlate").exists()
    assert findings(f"src-{target}", "--to", target, "--strict") == []


def test_a_global_that_another_file_sets_is_read_at_the_launch(tmp_path):
    kernel = KERNEL.replace("größe = 4", "größe = SIZE").replace("\n\n", "\nSIZE = 4\n\n")
    write_files(tmp_path / "src", {"ops.py": kernel, "main.py": "import ops\nops.SIZE = 8\n"})
    run("convert", "src", "--to", "triton")
    assert (
        '@triton.heuristics({"SIZE": lambda _: SIZE})' in written(tmp_path / "src-triton")["ops.py"]
    )


def test_a_helpers_fault_is_told_in_its_own_file(tmp_path):
    write_files(tmp_path / "src", PACKAGE | {"lib/maths.py": "def halve(x):\n    return x in ()\n"})
    assert ("lib/maths.py", 2, "tile-untranslated") in findings("src", "--to", "triton")


def test_a_helper_that_is_not_converted_along_is_reported(tmp_path):
    write_files(tmp_path / "src", PACKAGE)
    done = run("convert", "src", "--to", "triton", "--exclude", "maths.py")
    assert "copy.py:6" in done.output
    assert "[tile-differs]" in done.output


def test_cpp_and_build_files_are_copied(tmp_path):
    files = {"k.cu": b"\n__global__ void k() {}\n", "Makefile": "a:\n\tnvcc k.cu\n"}
    write_files(tmp_path / "src", files | {"copy.py": KERNEL})
    assert findings("src", "--to", "triton") == [("k.cu", 2, "not-tile-code")]
    run("convert", "src", "--to", "triton")
    for name in files:
        assert (tmp_path / "src-triton" / name).read_text() == (tmp_path / "src" / name).read_text()


@pytest.mark.parametrize("command", [("convert", "--in-place"), ("check", "--fix")])
def test_in_place(tmp_path, command):
    write_files(tmp_path / "src", {"copy.py": KERNEL})
    assert run(command[0], "src", "--to", "triton", command[1]).exit_code == 0
    out = written(tmp_path / "src")
    assert (out["triton_tiles.py"], "cuda.tile" in out["copy.py"]) == (HELPERS, False)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.rstrip().encode(),
    ],
)
def test_a_file_as_it_is_saved(tmp_path, save):
    write_files(tmp_path / "src", {"clean.py": KERNEL, "saved.py": save(KERNEL)})
    assert run("convert", "src", "--to", "triton").exit_code == 0
    clean = (tmp_path / "src-triton/clean.py").read_text()
    assert "    größe: tl.constexpr = 4\n" in clean
    assert (tmp_path / "src-triton/saved.py").read_bytes() == save(clean)


def test_suppression(tmp_path):
    line = "    ct.pack_to_bytes(a)"
    files = {
        "a.py": f"{KERNEL}{line}\n",
        "b.py": f"{KERNEL}{line}  # xlate: ignore[tile-untranslated]\n",
    }
    write_files(tmp_path / "src", files)
    assert findings("src", "--to", "triton") == [("a.py", 7, "tile-untranslated")]


def test_a_protected_kernel_keeps_its_import(tmp_path):
    kept = "# xlate: off\n@ct.kernel\ndef kept(a):\n    ct.store(a, 0, 1)\n# xlate: on\n"
    write_files(tmp_path / "src", {"a.py": KERNEL + kept})
    assert run("convert", "src", "--to", "triton").exit_code == 0
    text = (tmp_path / "src-triton/a.py").read_text()
    assert text.startswith("import cuda.tile as ct\nimport triton\n")
    assert text.endswith(f"tiles.load(a, 0, größe))\n{kept}")


@pytest.mark.parametrize("suffix", ["json", "html", "md", "sarif"])
def test_reports(tmp_path, suffix):
    write_files(tmp_path / "src", {"a.py": KERNEL + "    ct.pack_to_bytes(a)\n"})
    assert run("convert", "src", "--to", "triton", "--report", f"r.{suffix}").exit_code == 1
    assert "tile-untranslated" in (tmp_path / f"r.{suffix}").read_text()


def test_library():
    result = translator.translate(KERNEL, "triton", name="ops/copy.py")
    assert "@triton.jit" in result.text
    assert result.support_headers == {"ops/triton_tiles.py": HELPERS}
