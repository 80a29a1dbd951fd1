"""Asks DPC++ which names its headers take, and writes mappings/facts/sycl_headers.yaml.

python -m tools.sycl_names ICPX CLANG++
"""

import re
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from translator.rules.rule import load_target
from translator.support import support_files

_TABLE = Path(__file__).parent.parent / "mappings/facts/sycl_headers.yaml"
_RUNTIME = "xlate/runtime.hpp"
# What nvcc includes in every unit, so that no CUDA project can have taken their names.
_IMPLIED = (
    "assert.h",
    "ctype.h",
    "limits.h",
    "math.h",
    "stdio.h",
    "stdlib.h",
    "string.h",
    "time.h",
)
_IMPLIED_OF_CPP = ("cmath", "cstdlib", "new", "utility")
_NAME = re.compile(r"^COMPLETION: ([A-Za-z]\w*)(?: \(\w+\))? : (.*)", re.MULTILINE)
_MACRO = re.compile(r"^#define ([A-Za-z]\w*)", re.MULTILINE)
# Those that no project would choose for itself.
_BRANDED = re.compile(
    r"(?i:(?:ur|cl|sycl|xlate|pthread|sys|opencl|khr|ze)_)|(?:cl|ur)[A-Z]|i?hip|HIP|CU[a-z]|\w{25}"
)
_HEAD = """\
# The names that xlate/runtime.hpp takes with DPC++ 2025.3 and glibc. `python -m tools.sycl_names`
# writes this file. `functions` also has those of the headers that nvcc includes by itself.
version: 1
"""


def _names(
    compiler: list[str], folder: Path, headers: list[str]
) -> tuple[dict[str, bool], set[str]]:
    """Each global name with whether it is a function, as code completion lists them; the macros."""
    lines = [*(f"#include <{each}>" for each in headers), "void use_() { ::", "}"]
    (folder / "probe.cpp").write_text("\n".join(lines))

    def ask(*flags: str) -> str:
        command = [*compiler, "-I.", *flags, "probe.cpp"]
        return subprocess.run(
            command, cwd=folder, capture_output=True, text=True, check=True
        ).stdout

    place = f"-code-completion-at=probe.cpp:{len(lines) - 1}:{len(lines[-2]) + 1}"
    macros = {each for each in _MACRO.findall(ask("-E", "-dM")) if not _BRANDED.match(each)}
    found: dict[str, bool] = {}
    for name, form in _NAME.findall(ask("-fsyntax-only", "-Xclang", place)):
        if not _BRANDED.match(name) and not form.endswith("::"):
            found[name] = found.get(name, False) or "(" in form
    return found, macros


def main(icpx: str, clang: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, content in support_files([_RUNTIME], "sycl").items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        implied, implied_macros = _names([clang], folder, [*_IMPLIED, *_IMPLIED_OF_CPP])
        for_sycl = [icpx, *load_target("sycl").compile_flags, "-fsycl-device-only"]
        declared, macros = _names(for_sycl, folder, [_RUNTIME])
    lists = {
        "functions": {name for name, is_function in declared.items() if is_function},
        "globals": declared.keys() - implied.keys(),
        "macros": macros - implied_macros - declared.keys(),
    }
    wrapped = (
        f"{key}: >-\n" + textwrap.indent(textwrap.fill(" ".join(sorted(names)), 98), "  ")
        for key, names in lists.items()
    )
    _TABLE.write_text(_HEAD + "\n".join(wrapped) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
