import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
from translating import ROOT, without_port_flags

import translator

PAGE = (ROOT / "docs/library.md").read_text("utf-8")
KERNEL = """// é 😀 \u2028\f
__global__ void k(int *p) { /* 😀 */ *p = __shfl_sync(~0u, *p, 0); }
void f(cudaEvent_t *é) { cudaEventCreate(é, /* ü */ 0); k<<<1, 64>>>(0); }
/* 😀 */ int n = cuFuncGetParamInfo();
"""


@pytest.mark.parametrize("example", re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL), ids=len)
def test_examples_of_the_docs(project, capfd, example):
    exec(example, {})
    assert capfd.readouterr() == ("", "")


def test_every_public_name_is_documented():
    assert [name for name in translator.__all__ if f"`{name}" not in PAGE] == []
    assert all(getattr(translator, name).__doc__ for name in translator.__all__)


@pytest.mark.parametrize("target", ["hip", "sycl"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_edits_findings_and_positions_count_the_callers_characters(target, mark, newline):
    source = mark + KERNEL.replace("\n", newline)
    result = translator.translate(source, target)
    text = source
    for edit in reversed(result.edits):
        text = text[: edit.start.offset] + edit.text + text[edit.end.offset :]
    assert text == result.text == result.data.decode()
    finding = next(each for each in result.findings if "cuFuncGetParamInfo" in each.message)
    assert (finding.line, finding.column) == (4, 17)
    there = result.translated_position(4, 17)
    assert text.startswith("cuFuncGetParamInfo", there.offset)
    assert source.startswith("cuFunc", result.original_position(there.line, there.column).offset)


def test_half_typed_code(project):
    within = translator.Project(".")
    for end in range(0, len(KERNEL), 3):
        assert "internal-error" not in [f.code for f in within.check("a.cu", KERNEL[:end])]
    assert [each.code for each in translator.check("a\0b")] == ["not-text"]
    assert translator.translate("/* \ud83d */ cudaError_t e;").text.endswith("hipError_t e;")


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16", "utf-8-sig"])
def test_file_on_disk_keeps_its_encoding(project, encoding):
    source = "#include <cuda_runtime.h>\r\n/* é */ cudaError_t e;"
    project.write({"a.cu": source.encode(encoding)})
    result = translator.Project(".").translate("a.cu")
    assert (result.original, result.edits[-1].start.column) == (source, 9)
    assert result.data == result.text.encode(encoding)


@pytest.mark.parametrize(("note", "encoding"), [("矩阵转置", "gbk"), ("行列の表", "shift_jis")])
def test_double_byte_text_is_readable_and_fits_the_findings(project, note, encoding):
    source = f"/* {note} */ cudaError_t e = cuFuncGetParamInfo();"
    project.write({"a.cu": source.encode(encoding)})
    result = translator.Project(".").translate("a.cu")
    assert (result.original, result.data) == (source, result.text.encode(encoding))
    assert source[result.findings[0].column - 1 :].startswith("cuFunc")


def test_mixed_line_ends_count_alike_in_findings_and_edits():
    result = translator.translate("int a;\rint b;\r\ncudaError_t e = cuFuncGetParamInfo();\n")
    assert result.findings[0].line == result.edits[-1].start.line == 3


def test_name_may_be_a_path_and_results_may_be_keys():
    result = translator.translate("nvcc a.cu\n", name=Path("tools/build.sh"))
    assert (result.path, without_port_flags(result.text)) == ("tools/build.sh", "hipcc a.cu\n")
    assert len({result, translator.translate("nvcc a.cu\n", name="tools/build.sh")}) == 1


def test_one_file_does_not_expect_another_to_be_renamed(project):
    project.write({"part.cu": "__global__ void k() {}"})
    result = translator.Project(".", "sycl").translate("a.cu", '#include "part.cu"\n')
    assert '#include "part.cu"' in result.text


def test_change_within_one_tick_of_the_clock_is_noticed(project, monkeypatch):
    real = Path.stat

    def coarse(path, **keywords):
        return os.stat_result(real(path, **keywords), {"st_mtime_ns": 5, "st_ctime_ns": 5})

    monkeypatch.setattr(Path, "stat", coarse)
    monkeypatch.setattr("translator.checking.neighbours.time", SimpleNamespace(time_ns=lambda: 6))
    within, text = translator.Project("."), '#include "own.h"\nauto p = cudaPack;'
    assert within.check("src/a.cu", text)
    project.write({"lib/own.h": "void cudaPack();"})
    assert not within.check("src/a.cu", text)
    project.write({"lib/own.h": "void cudaPick();"})
    assert within.check("src/a.cu", text)


def test_project_notices_changed_and_new_includes(project):
    within, text = translator.Project("."), '#include "own.h"\nauto p = cudaPack;'
    assert [each.code for each in within.check("src/a.cu", text)] == ["undeclared-name"]
    project.write({"lib/own.h": "void cudaPack();"})
    assert within.check("src/a.cu", text) == ()
    project.write({"lib/own.h": ""})
    assert [each.code for each in within.check("src/a.cu", text)] == ["unknown-name"]


def test_project_follows_the_configuration(project):
    cuda = "#include <cuda_runtime.h>\n"
    settings = 'strict = true\nexclude = "src/vendor"\nbaseline = "known.json"'
    project.write({"xlate.toml": settings, "src/old.cu": cuda, "src/vendor/a.cu": cuda})
    project.run("check", "--update-baseline")
    project.write({"src/new.cu": cuda})
    within = translator.Project("src")
    assert within.check("old.cu") == within.check("vendor/a.cu") == ()
    assert within.check_tree() == within.check("new.cu")
    assert [(each.path, each.code) for each in within.check_tree()] == [("new.cu", "cuda-only")]
    assert within.translate_tree().files.keys() == {"old.cu", "new.cu"}
    assert translator.Project("src", strict=False).check_tree() == ()
    assert translator.Project("src", isolated=True).check_tree() == ()


def test_threads_get_what_one_thread_gets(project):
    within = translator.Project(".", "sycl")

    def work(number):
        text = KERNEL + f"auto p = cudaThing{number};"
        return translator.translate(text), within.translate("a.cu", text)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(8))) == list(map(work, range(8)))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: translator.translate("", "sicl"), translator.XlateError, "did you mean 'sycl'"),
        (lambda: translator.check("", arch=["MI300"]), translator.XlateError, "gfx942"),
        (lambda: translator.check("", gpu="gfx942"), TypeError, "'gpu'"),
        (lambda: translator.check(b""), TypeError, "not bytes"),
        (lambda: translator.check("", ["hip", "sycl"]), TypeError, "one str, not list"),
        (lambda: translator.check("", name=None), TypeError, "not NoneType"),
        (lambda: translator.Project(".", ""), translator.XlateError, "not empty"),
        (lambda: translator.Project(".").check_tree(jobs="2"), TypeError, "an int, not str"),
        (lambda: translator.Project(".").check("a\0"), translator.XlateError, "name of a file"),
        (lambda: translator.Project("none"), translator.XlateError, "not a folder"),
        (lambda: translator.Project(".").check("none.cu"), translator.XlateError, "cannot read"),
        (lambda: translator.translate("").original_position(0), translator.XlateError, "from 1"),
    ],
)
def test_bad_input(project, call, error, message):
    with pytest.raises(error, match=message):
        call()
