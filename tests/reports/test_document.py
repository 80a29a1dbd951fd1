"""The JSON report: what it says, and that it keeps to its schema."""

import json
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator
from reports.projects import PROJECT, awkward_report, report_of, text_of, xlate
from translating import ROOT

from translator.core.options import TARGETS
from translator.reports.loading import report_schema


def validate(report):
    """Stricter than the published schema, so that a field cannot go undocumented."""
    schema = report_schema()
    for part in (schema, schema["$defs"]["file"], schema["$defs"]["finding"]):
        part["additionalProperties"] = False
    Draft202012Validator.check_schema(schema)
    Draft202012Validator(schema).validate(report)


def translated(file):
    text = file["text"]
    for change in reversed(file["changes"]):
        text = text[: change["start"]] + change["text"] + text[change["end"] :]
    return text


def changes_in(source, path="a.cu"):
    file = report_of({path: source})["files"][0]
    return {file["text"][each["start"] : each["end"]]: each for each in file["changes"]}


@pytest.mark.parametrize(
    "command",
    [
        ["convert", "--to", "hip"],
        ["convert", "--to", "sycl"],
        ["convert", "--to", "cuda"],
        ["check", "--to", "hip", "--to", "sycl"],
    ],
)
def test_real_reports_fit_the_schema(project, command):
    xlate(*command, "gpu/src", "-j1", "--report", "r.json")
    report = json.loads((project / "r.json").read_text())
    validate(report)
    assert (report["project"], report["root"]) == ("src", "gpu/src")
    assert report["targets"] == [word for word in command if word in TARGETS]
    assert {file["path"] for file in report["files"]} == set(PROJECT)


@pytest.mark.parametrize("each", [False, True])
def test_verify_reports_fit_the_schema(hipcc, project, each):
    (project / "all/one").mkdir(parents=True)
    (project / "all/one/main.c").write_text("int main(void) { return missing; }\n")
    source = ["all", "--each"] if each else ["all/one"]
    xlate("verify", *source, "--to", "hip", "--report", "r.json", "--report", "r.md")
    report = json.loads((project / "r.json").read_text())
    validate(report)
    program = report["programs"][0] if each else report["verification"]
    assert program["unannounced"][0]["code"] == "compile-error"
    assert "compiled: **failed**" in (project / "r.md").read_text()


def test_changes_rebuild_the_output_of_the_corpus(tmp_path):
    out = tmp_path / "out"
    xlate("convert", ROOT / "corpus", "--to", "hip", "-j1", "-o", out, "--report", out / "r.json")
    files = [file for file in json.loads((out / "r.json").read_text())["files"] if file["edits"]]
    assert len(files) > 30
    for file in files:
        assert translated(file) == (out / file["output_path"]).read_bytes().decode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_offsets_count_characters_in_any_encoding(encoding):
    source = "/* größe */ cudaError_t a;\r\n/* é */ cudaStream_t b;\r\n"
    file = report_of({"a.cu": source.encode(encoding)})["files"][0]
    assert file["text"] == source
    assert translated(file).endswith(source.replace("cuda", "hip"))


@pytest.mark.parametrize(("note", "encoding"), [("矩阵转置", "gbk"), ("行列の表", "shift_jis")])
def test_double_byte_text_is_readable_and_fits_the_findings(note, encoding):
    source = f"/* {note} */ cudaError_t e; Npp8u p;"
    report = report_of({"a.cu": source.encode(encoding)})
    (file,), (finding,) = report["files"], report["findings"]
    assert (file["text"], finding["column"] - 1) == (source, source.index("Npp8u"))
    assert translated(file).endswith(source.replace("cuda", "hip"))


def test_a_stray_byte_spoils_only_its_line():
    source = b"// \xe9\n" + "// größe 🙂\ncudaError_t a;\n".encode()
    assert "// é\n// größe 🙂\n" in translated(report_of({"a.cu": source})["files"][0])


@pytest.mark.parametrize(
    ("source", "old", "kind", "library"),
    [
        ("cudaError_t e;", "cudaError_t", "rename", "runtime"),
        ("cudaError_t e;", "", "include", "language"),
        ("struct cudaGraphicsResource *r;", "struct cudaGraphicsResource", "rename", "runtime"),
        ("#include <cublas_v2.h>\n", "cublas_v2.h", "rename", "cublas"),
        (
            "#include <cooperative_groups.h>\nint f() { return __any_sync(1, 1); }",
            "",
            "include",
            "language",
        ),
        ("CUstream s;", "CUstream", "rename", "driver"),
        ("cub::Sum s;", "cub", "rename", "cub"),
        ("void f() { cudaProfilerStop(); }", "cudaProfilerStop()", "rewrite", "runtime"),
        ("__device__ int f() { return warpSize; }", "warpSize", "rewrite", "device"),
        ("__device__ int f() { return __any_sync(1, 1); }", "__any_sync", "rewrite", "device"),
    ],
)
def test_kind_and_library_of_a_change(source, old, kind, library):
    change = changes_in(source)[old]
    assert (change["kind"], change["library"]) == (kind, library)


def test_sycls_helpers_and_built_ins_are_plain_renames():
    file = report_of(
        {"a.cu": "__host__ __device__ void g(); __global__ void k(dim3 d) { d.x = threadIdx.x; }"},
        "sycl",
    )["files"][0]
    assert {change["kind"] for change in file["changes"]} == {"include", "rename"}


def test_an_added_argument_is_a_rewrite_in_its_calls_library():
    change = changes_in("#include <cuda_runtime.h>\nvoid f(void **p) { cudaMallocHost(p, 4); }")[""]
    assert (change["kind"], change["library"]) == ("rewrite", "runtime")
    assert change["text"] == ", hipHostMallocDefault"


@pytest.mark.parametrize(
    ("source", "library"),
    [
        ("int n = cuFuncGetParamInfo();", "driver"),
        ("#include <nppi.h>", "npp"),
        ("nvvmProgram device;", "nvvm"),
        ('__device__ void f() { asm("tcgen05.fence::before_thread_sync;"); }', "language"),
    ],
)
def test_library_of_a_finding(source, library):
    assert {each["library"] for each in report_of({"a.cu": source})["findings"]} == {library}


@pytest.mark.parametrize(
    ("path", "source", "libraries"),
    [
        ("Makefile", "a:\n\tnvcc a.cu -lcublasLt -lnccl -lcurand # cuda-gdb\n", {"build"}),
        ("CMakeLists.txt", "target_link_libraries(clock CUDA::cublasLt CUDA::curand)\n", {"build"}),
        ("build.sh", "nvcc -o cudaMalloc a.cu -lcublasLt\n", {"build"}),
        ("a.py", "import torch\nn = torch.cuda.device_count()\n", {"pytorch"}),
        ("a.py", "from numba import cuda\nimport pycuda.driver as cuda\n", {"python"}),
        ("a.cu", "void f() { k<<<1, 1>>>(x.cuda(), cuda); } // cudaMalloc\n", {"language"}),
    ],
)
def test_words_that_only_look_like_a_librarys_names(path, source, libraries):
    report = report_of({path: source}, "sycl")
    records = report["findings"] + report["files"][0]["changes"]
    assert {each["library"] for each in records} == libraries


def test_text_is_kept_only_where_there_is_something_to_see():
    with_text = {file["path"] for file in report_of(PROJECT)["files"] if "text" in file}
    assert with_text == set(PROJECT) - {"app/plain.h"}


@pytest.mark.parametrize("format_name", ["json", "sarif", "github"])
def test_checking_pays_for_no_diffs_and_no_templates(project, format_name):
    script = f"""
import sys
from translator.commands.main import main
from translator.engine import Translation
del Translation.changes
try:
    main(["check", "gpu/src", "-j1", "--format", "{format_name}"])
except SystemExit:
    sys.exit("jinja2" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (done.returncode, b"no-equivalent" in done.stdout) == (0, True), done.stderr


def test_each_file_and_finding_says_its_target(project):
    xlate("check", "gpu/src", "-j1", "--to", "hip", "--to", "sycl", "--report", "r.json")
    report = json.loads((project / "r.json").read_text())
    outputs = {f["target"]: f["output_path"] for f in report["files"] if f["path"] == "app/main.cu"}
    assert outputs == {"hip": "app/main.cu", "sycl": "app/main.sycl.cpp"}
    about_nvvm = [f["target"] for f in report["findings"] if "nvvm.h" in f["source_line"]]
    assert about_nvvm == ["hip", "sycl"]


@pytest.mark.parametrize(
    ("marker", "current", "expected"),
    [("top/.git", "elsewhere", "a/b"), (None, "top/a", "b"), (None, "elsewhere", ".")],
)
def test_root_is_seen_from_the_repository_or_else_from_here(
    tmp_path, monkeypatch, marker, current, expected
):
    for folder in ("top/a/b", "elsewhere"):
        (tmp_path / folder).mkdir(parents=True)
    if marker:
        (tmp_path / marker).write_text("gitdir: a worktree has a file here")
    monkeypatch.chdir(tmp_path / current)
    assert report_of({}, root=tmp_path / "top/a/b")["root"] == expected


def test_awkward_text_survives_exactly():
    report = awkward_report()
    text = text_of(report, "json")
    assert json.loads(text) == report
    assert text.replace("\n", "").isprintable()
    validate(report)
