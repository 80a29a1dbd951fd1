"""Short ways for tests to run the engine."""

import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import respelling

from translator.core.findings import Severity
from translator.core.options import Options
from translator.emitters.folder import write_folder
from translator.engine import Engine
from translator.project.conversion import convert_tree
from translator.project.tree import read_tree
from translator.rules.rule import load_target
from translator.support import port_flags

ROOT = Path(__file__).parent.parent


class Result(NamedTuple):
    text: str
    findings: tuple

    @property
    def codes(self):
        """The line and code of every finding."""
        return [(finding.line, finding.code) for finding in self.findings]

    @property
    def alarms(self):
        """The line and code of every warning and error."""
        return [(f.line, f.code) for f in self.findings if f.severity is not Severity.NOTE]

    @property
    def body(self):
        """The text without the includes that were added."""
        added = ("#include <hip/hip_runtime.h>", "#include <sycl/sycl.hpp>", '#include "xlate/')
        lines = self.text.splitlines(keepends=True)
        return "".join(line for line in lines if not line.startswith(added))


def without_port_flags(text):
    """For tests of other things than what every GPU command gains."""
    spelled = "|".join(re.escape(" ".join(port_flags(target))) for target in ("hip", "sycl"))
    return re.sub(rf' (?:"?@\S*xlate/flags"?|{spelled})', "", text)


@cache
def engine_for(options):
    return Engine(options)


def translate(source, path="main.cu", *, respell=True, **options):
    """Translate one buffer. Neither a second run nor another spelling may change the outcome.

    `respell=False` is for a rewrite that only makes the output nicer, and so may be left out.
    """
    engine = engine_for(Options(**options))
    first = engine.translate_alone(path, dedent(source).removeprefix("\n").encode())
    assert engine.translate_alone(path, first.data).data.decode() == first.data.decode()
    is_example = path == respelling.MAIN and len(source) < respelling.LONGEST
    if is_example and engine.options.target in ("hip", "sycl"):
        other = respelling.with_rules_reversed(engine, path, first.original)
        assert (other.data, other.findings) == (first.data, first.findings)
        missed = list(respelling.misses(engine, first.original.decode())) if respell else []
        assert not missed, "\n\n".join(missed)
    return Result(first.data.decode(), first.findings)


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(content, str)
        path.write_bytes(dedent(content).removeprefix("\n").encode() if is_text else content)
    return folder


def translate_project(tmp_path, files, **options):
    """Translate files from tmp_path/src into tmp_path/out; gives a Result for each source."""
    conversion = convert_tree(read_tree([write_files(tmp_path / "src", files)]), Options(**options))
    write_folder(conversion, tmp_path / "out")
    return {name: Result(f.data.decode(), f.findings) for name, f in conversion.files.items()}


def assert_compiles(hipcc, tmp_path, source, arch="gfx942", **options):
    """Translate a unit and compile it to an object with the real compiler."""
    result = translate_project(tmp_path, {"main.cu": source}, **options)["main.cu"]
    assert "internal-error" not in dict(result.codes).values(), result.findings
    flags = [f"--offload-arch={arch}", "-std=c++17", "-O1", "-I.", "@xlate/flags"]
    command = [hipcc, *flags, "-c", "main.cu"]
    done = subprocess.run(
        command, cwd=tmp_path / "out", capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return result


def run_as_sycl(icpx, tmp_path, files, *flags):
    """Translate a program with no error, build it as the docs say, and run it on the CPU device."""
    results = translate_project(tmp_path, files, target="sycl")
    findings = [each for result in results.values() for each in result.findings]
    assert not [each for each in findings if each.severity is Severity.ERROR]
    out = tmp_path / "out"
    needed = (*load_target("sycl").compile_flags, *port_flags("sycl"))
    command = [icpx, *needed, "-O2", "-I.", *sorted(out.glob("*.cpp")), *flags, "-o", "program"]
    done = subprocess.run(command, cwd=out, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr[:6000]
    return subprocess.run(out / "program", capture_output=True, text=True, check=False, timeout=300)


def xlate(*arguments, **keywords):
    """Run the command line in a process of its own."""
    command = [sys.executable, ROOT / "cli.py", *map(str, arguments)]
    keywords.setdefault("text", not isinstance(keywords.get("input"), bytes))
    return subprocess.run(command, capture_output=True, check=False, **keywords)
