import os

import pytest
from translating import translate, translate_project, without_port_flags, write_files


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
        ("srun -t 4 nvcc -t 4 -G a.cu\n", "srun -t 4 hipcc -g a.cu\n"),
        ('f() { nvcc "$@"; }\nf -G a.cu\ng -G\n', 'f() { hipcc "$@"; }\nf -g a.cu\ng -G\n'),
        ("env CUDACXX=/opt/cuda/bin/nvcc make -t 4 NVCCFLAGS=-G\n", "env CUDACXX=hipcc make -t 4 NVCCFLAGS=-g\n"),
        ("nvcc --version\n", "hipcc --version\n"),
        ('cmake -G Ninja -DCMAKE_CUDA_FLAGS="-G -DA" -D CMAKE_CUDA_COMPILER=$(which nvcc) ..\n', 'cmake -G Ninja -DCMAKE_HIP_FLAGS="-g -DA" ..\n'),
        ("nvcc -Xcompiler '-Wall -O2' a.cu # nvcc\n", "hipcc -Wall -O2 a.cu # nvcc\n"),
    ],
)  # fmt: skip
def test_edits(old, new):
    result = translate(old, "build.sh")
    assert (without_port_flags(result.text), result.alarms) == (new, [])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("cmake -DCMAKE_CUDA_ARCHITECTURES=80 ..", "build-gpus"),
        ('bash -c "cd src && nvcc -G a.cu"', "build-check"),
        ("V=$(nvcc --version)", "build-check"),
    ],
)
def test_findings(text, code):
    assert translate(text, "build.sh").alarms == [(1, code)]


def test_flags_go_inside_the_command_that_find_runs():
    text = translate("find . -exec nvcc -c {} -o a.o \\;\n", "build.sh", archs=("gfx942",)).text
    assert without_port_flags(text) == "find . -exec hipcc --offload-arch=gfx942 -c {} -o a.o \\;\n"


def test_a_jobs_directives_stay_before_the_first_command():
    head = "#!/bin/bash\n\n#SBATCH -N 1\n\n"
    text = translate(f"{head}nvcc -I/usr/local/cuda/include a.cu\n", "job.sh").text
    assert text.startswith(f"{head}ROCM_PATH=")


def test_suffixes_in_braces_follow_the_renaming():
    text = translate("wc *.{cu,h} *.{cpp,cu} # CUDA\n", "count.sh", target="sycl").text
    assert text == "wc *.{sycl.cpp,h} *.cpp # CUDA\n"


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
    start = "-I/kit/include k.cu" if target == "hip" else "-std=c++20 k.sycl.cpp"
    assert without_port_flags(printed).endswith(f"{start} u.cpp -o program -I/out\n")
