import os

import pytest
from translating import translate, translate_project, write_files


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("nvcc -O3 -G \\\n  -t 4 \\\n  -o a a.cu > log 2>&1\n", "hipcc -O3 -g \\\n  -o a a.cu > log 2>&1\n"),
        ('F="-G -Xcompiler -Wall"\nC=${NVCC:-nvcc}\n"$C" $F a.cu\n', 'F="-g -Wall"\nC=${NVCC:-hipcc}\n"$C" $F a.cu\n'),
        ('F=(-G --threads 2)\nnvcc "${F[@]}" a.cu\n', 'F=(-g)\nhipcc "${F[@]}" a.cu\n'),
        ("F=-Xcompiler=-a,-b\nnvcc $F a.cu\n", 'F="-a -b"\nhipcc $F a.cu\n'),
        ('command -v nvcc || echo "no nvcc"\n', 'command -v hipcc || echo "no nvcc"\n'),
        ("C=$(which nvcc)\n$C -G a.cu\n", "C=$(which hipcc)\n$C -g a.cu\n"),
        ("make CC=nvcc -t 4\r\nnvcc -G \\\r\n a.cu\r\n", "make CC=hipcc -t 4\r\nhipcc -g \\\r\n a.cu\r\n"),
        ("nvcc -Xcompiler '-Wall -O2' a.cu # nvcc\n", "hipcc -Wall -O2 a.cu # nvcc\n"),
    ],
)  # fmt: skip
def test_edits(old, new):
    result = translate(old, "build.sh")
    assert (result.text, result.alarms) == (new, [])


def test_scripts_that_build_nothing_are_left_alone():
    text = "export PATH=/usr/local/cuda/bin:$PATH\nCUDA_VISIBLE_DEVICES=0 ./a -G -t 4\ncat <<E\nnvcc\nE\n"
    assert translate(text, "run.sh") == (text, ())


@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_a_script_runs_from_anywhere(run, tmp_path, monkeypatch, target):
    script = """
        #!/bin/sh
        set -eu
        cd "$(dirname "$0")/../src"
        nvcc -I/usr/local/cuda/include *.cu *.cpp -o program
        """
    kernel = "__global__ void k(int *p) { *p = __shfl_sync(~0u, *p, 0); }"
    files = {"tools/build.sh": script, "src/k.cu": kernel, "src/u.cpp": "int u;"}
    translate_project(tmp_path, files, target=target)
    for name in ("hipcc", "icpx"):
        write_files(tmp_path, {f"kit/bin/{name}": '#!/bin/sh\necho "$@"\n'})
        (tmp_path / "kit/bin" / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'kit/bin'}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.delenv("ROCM_PATH", raising=False)
    printed = run("sh", "out/tools/build.sh", cwd=tmp_path).replace(str(tmp_path), "")
    start = (
        "-I/kit/include k.cu" if target == "hip" else "-fno-sycl-id-queries-fit-in-int k.sycl.cpp"
    )
    assert printed.endswith(f"{start} u.cpp -o program -I/out\n")
