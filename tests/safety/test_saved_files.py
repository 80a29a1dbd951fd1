"""Files as people save them give the clean file's result, in their own encoding and line ends."""

import codecs
import json
import re
import subprocess
import sys
from itertools import cycle

import pytest
from translating import ROOT, engine_for, translate_project, write_files, xlate

from translator.core.options import Options
from translator.frontend.source import NotTextError, Source

SOURCES = {
    "main.cu": """\
// NOTE
#include <cuda_runtime.h>
#define CHECK(call) \\
  if (call != cudaSuccess) return 1
__global__ void k(int *p) {
  __shared__ int a[4], b; // NOTE
  if (threadIdx.x > 2) return;
  __syncthreads();
  /* NOTE */ p[0] = __shfl_sync(~0u, a[0], 1) + cudaNoSuchCall();
}
int main() { puts("NOTE"); k<<<1, 4>>>(0); CHECK(cudaDeviceSynchronize()); }
""",
    "CMakeLists.txt": "# NOTE\nproject(p LANGUAGES CUDA)\nadd_executable(p main.cu)\n",
    # Make reads bytes, so a comment that ended in one of those characters would go on.
    "Makefile": "# NOTE.\nall: main.cu\n\tnvcc -O2 \\\n\t  -arch=sm_80 main.cu\n",
    "run.py": "# NOTE\nimport cupy\nk = cupy.RawKernel('''\n__global__ void k(int *p) { *p = warpSize; }\n''', 'k')\n",
}
# The last byte of each of these two is a backslash.
JAPANESE, CHINESE = "行列の表", "矩阵转置乗"


def encoded(codec, mark=b""):
    return lambda text: mark + text.encode(codec)


def with_line_ends(*ends):
    def save(text):
        turns = cycle(ends)
        return re.sub("\n", lambda _: next(turns), text).encode()

    return save


each_target = pytest.mark.parametrize("target", ["hip", "sycl"])
each_source = pytest.mark.parametrize("name", SOURCES)


def translated(target, name, data):
    return engine_for(Options(target)).translate_alone(name, data)


def places(translation):
    return [(f.line, f.column, f.code, f.source_line) for f in translation.findings]


@each_target
@each_source
@pytest.mark.parametrize(
    ("note", "save"),
    [
        pytest.param("café", with_line_ends("\r\n"), id="crlf"),
        pytest.param("café", with_line_ends("\r"), id="cr"),
        pytest.param("café", encoded("utf-8", codecs.BOM_UTF8), id="bom"),
        pytest.param("café", encoded("utf-16-le", codecs.BOM_UTF16_LE), id="utf-16-le"),
        pytest.param("café", encoded("utf-16-be", codecs.BOM_UTF16_BE), id="utf-16-be"),
        pytest.param("café", encoded("utf-16-le"), id="unmarked"),
        pytest.param("café", encoded("utf-32-be", codecs.BOM_UTF32_BE), id="utf-32-be"),
        pytest.param("執行成功", encoded("big5"), id="big5"),
        pytest.param("größe déjà", encoded("latin-1"), id="latin-1"),
        pytest.param(JAPANESE, encoded("shift_jis"), id="shift-jis"),
        pytest.param(CHINESE, encoded("gbk"), id="gbk"),
    ],
)
def test_encodings_and_line_ends(target, name, note, save):
    text = SOURCES[name].replace("NOTE", note)
    clean, saved = translated(target, name, text.encode()), translated(target, name, save(text))
    assert clean.edit_count or clean.findings
    assert saved.data == save(clean.data.decode())
    assert places(saved) == places(clean)


WORDS = {
    "cp1252": ["activé", "é", "créé", "año", "già", "ação", "°", "ÉTÉ", "groß", "på", "“5 µs”"],
    "shift_jis": ["表", "ソ", "可能", "表示する", "ｶﾀｶﾅ 性能", "計算結果の表"],
    "gbk": ["乗", "分配内存", CHINESE],
    "big5": ["功", "成功", "許功蓋", "配置記憶體成功"],
    "cp1251": ["да", "Ошибка памяти"],
    "cp1250": ["Błąd pamięci"],
    "euc_kr": ["메모리 할당"],
}


@pytest.mark.parametrize("padding", ["", "int filler(int a) { return a + 1; }\n" * 200], ids=len)
@pytest.mark.parametrize(
    "line",
    [
        r'void f() { puts("\"NOTE\": cudaFree failed"); cudaFree(0); }',
        r'void f() { g("NOTE", "cudaFree NOTE"); cudaFree(0); g("\"NOTE\" \"NOTE\""); }',
        "// NOTE\nint a = cudaFree(0);",
    ],
)
def test_a_backslash_after_a_foreign_word(padding, line):
    for codec, words in WORDS.items():
        for word in words:
            text = f"{padding}{line.replace('NOTE', word)}\n"
            clean = translated("hip", "a.cu", text.encode()).data.decode()
            assert "hipFree(0)" in clean
            assert translated("hip", "a.cu", text.encode(codec)).data == clean.encode(codec), word


@each_target
@pytest.mark.parametrize(
    ("space", "codec"),
    [("\xa0", "utf-8"), ("\xa0", "latin-1"), ("\u202f", "utf-16"), ("\u3000", "utf-8")],
)
def test_no_break_spaces(target, space, codec):
    text = SOURCES["main.cu"]
    clean = translated(target, "main.cu", text.encode())
    saved = translated(target, "main.cu", text.replace(" ", space).encode(codec))
    assert saved.data.decode(codec).split() == clean.data.decode().split()
    assert space in saved.data.decode(codec)
    assert [each[:3] for each in places(saved)] == [each[:3] for each in places(clean)]


@pytest.mark.parametrize("data", [b"int a;\0\n", b"int a = cudaFree(0);\n\0\n", b"\0\1"])
def test_a_stray_nul_does_not_make_a_file_utf_16(data):
    with pytest.raises(NotTextError):
        Source("a.cu", data)


def test_the_samples_do_end_in_a_backslash():
    assert JAPANESE.encode("shift_jis")[-1:] == CHINESE.encode("gbk")[-1:] == b"\\"


@each_target
@pytest.mark.parametrize("ends", [("\n", "\r\n"), ("\r", "\n", "\r\n")])
def test_mixed_line_ends(target, ends):
    text = SOURCES["main.cu"]
    clean = translated(target, "main.cu", text.encode())
    saved = translated(target, "main.cu", with_line_ends(*ends)(text))
    assert saved.data.splitlines() == clean.data.splitlines()
    assert places(saved) == places(clean)
    assert saved.data.count(b"\r") >= saved.original.count(b"\r")


@each_target
@each_source
def test_no_final_newline(target, name):
    clean = translated(target, name, SOURCES[name].encode())
    saved = translated(target, name, SOURCES[name].rstrip().encode())
    assert saved.data.rstrip() == clean.data.rstrip()
    assert not saved.data.endswith(b"\n")


@each_target
def test_tabs(target):
    clean = translated(target, "main.cu", SOURCES["main.cu"].encode())
    saved = translated(target, "main.cu", SOURCES["main.cu"].replace(" ", "\t").encode())
    assert saved.data.split() == clean.data.split()
    assert [each[:3] for each in places(saved)] == [each[:3] for each in places(clean)]


@each_target
def test_upper_case_suffixes_and_backslashes_in_includes(tmp_path, target):
    files = {
        "MAIN.CU": '#include "sub\\OWN.CUH"\n#include <thrust\\sort.h>\nint x = cudaOwn(cudaFree(0));\n',
        "sub/OWN.CUH": "int cudaOwn(cudaError_t);\n",
    }
    results = translate_project(tmp_path, files, target=target)
    assert not results["MAIN.CU"].alarms
    assert '#include "sub\\OWN.CUH"' in results["MAIN.CU"].text
    assert set(re.findall(r"cuda\w+", "".join(r.text for r in results.values()))) == {"cudaOwn"}


@each_target
def test_spaces_and_accents_in_paths(tmp_path, target):
    files = {
        "mon noyau é.cu": '#include "en tête.cuh"\n',
        "en tête.cuh": "cudaError_t e = cudaNoSuch();\n",
    }
    source = write_files(tmp_path / "mes données", files)
    done = xlate("convert", source, "--to", target, "--report", tmp_path / "résumé.json")
    assert done.returncode == 1
    assert "en tête.cuh:1:17: error" in done.stderr
    report = json.loads((tmp_path / "résumé.json").read_bytes())
    assert [(each["path"], each["code"]) for each in report["findings"]] == [
        ("en tête.cuh", "unknown-name")
    ]
    assert len(list((tmp_path / f"mes données-{target}").glob("mon noyau é.*"))) == 1


def test_an_include_with_accents_finds_its_file(tmp_path):
    files = {
        "main.cu": '#include "noyau é.cu"\nint x = cudaOwn();\n',
        "noyau é.cu": "int cudaOwn();\n",
    }
    result = translate_project(tmp_path, files, target="sycl")["main.cu"]
    assert '#include "noyau é.sycl.hpp"' in result.text
    assert not result.findings


# What Windows lacks is taken away, and workers start as they do there.
WITHOUT_POSIX = """
import multiprocessing, os, runpy, signal, sys
import fasteners  # which has its own way there
if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    for name in ("fork", "getuid", "geteuid", "sched_getaffinity", "killpg", "setsid", "chown", "fchmod", "nice"):
        delattr(os, name)
    for name in ("SIGPIPE", "SIGHUP", "SIGALRM"):
        delattr(signal, name)
    sys.modules.update(dict.fromkeys(["fcntl", "resource", "pwd", "grp", "termios"]))
    from translator.commands.main import main
    main()
"""


@pytest.mark.parametrize("arguments", [("convert", "--to", "sycl", "-j", "2"), ("check",)])
def test_nothing_assumes_posix(tmp_path, arguments):
    files = {f"src/{n}.cu": f"int f{n} = cudaFree(0);\n" for n in range(60)}
    write_files(tmp_path, {**files, "run.py": WITHOUT_POSIX})
    command = [sys.executable, tmp_path / "run.py", *arguments, tmp_path / "src"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert "60 " in done.stderr + done.stdout
