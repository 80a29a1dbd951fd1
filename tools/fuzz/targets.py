"""What can be fuzzed, and from which of this project's files each starts."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from textwrap import dedent
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from translator.engine import Engine

# `translator` is imported late throughout, so that atheris can instrument it.
ROOT = Path(__file__).parents[2]
_ASM_STATEMENT = re.compile(rb"\basm\b.*?\);", re.DOTALL)


class Target(NamedTuple):
    read: Callable[[bytes], None]
    seeds: Callable[[], Iterable[bytes]]
    guides: tuple[str, ...]  # the files in translator/ whose coverage steers the fuzzer

    def run(self, data: bytes) -> None:
        """Raises only for a fault: a refusal with a clear message is none."""
        from translator.core.errors import XlateError
        from translator.frontend.source import NotTextError

        with suppress(XlateError, NotTextError):
            self.read(data)


def check_lexer(data: bytes) -> None:
    """Every byte keeps its place, and is either itself or blank."""
    from translator.frontend.lexer import lex
    from translator.frontend.source import Source

    source = Source("main.cu", data)
    assert source.encode(source.text) == data
    text = source.plain_text
    code, strings, spliced_ends = lex(text)
    assert len(code) == len(text) == len(source.text)
    edges = [0, *(edge for span in strings for edge in span), len(text)]
    assert edges == sorted(edges)
    assert all(text[start] == '"' and not code[start:end].strip('" ') for start, end in strings)
    # A word that a splice cuts is joined, and an unclosed string gets its last quote.
    for at, (old, new) in enumerate(zip(text, code, strict=True)):
        is_joined = (at < end and " " not in code[at:end] for end in spliced_ends)
        assert new in (old, " ") or (new == '"' and at + 1 in edges) or any(is_joined)


def _scan(data: bytes) -> None:
    from translator.frontend.initialisers import find_lists
    from translator.frontend.scan import Scan
    from translator.frontend.source import Source

    check_lexer(data)
    scan = Scan(Source("main.cu", data))
    _ = scan.macros, scan.include_guard, list(scan.scopes.around(len(data) // 2))
    find_lists(scan)


@cache
def _engine(target: str) -> "Engine":
    from translator.core.options import Options
    from translator.engine import Engine

    return Engine(Options(target=target))


def _translate(path: str, data: bytes) -> None:
    _engine("sycl" if len(data) % 2 else "hip").translate_alone(path, data)


def _translate_ptx(data: bytes) -> None:
    _translate("main.cu", b"__device__ void f(unsigned a, float b, int *p) {\n%b\n}\n" % data)


def _read_table(data: bytes) -> None:
    from translator.tables.compiler import compile_files
    from translator.tables.rows import TableFile

    path = Path("table.json" if data.startswith(b"{") else "table.yaml")
    compile_files([TableFile(path, data)], "logical")


def _files(pattern: str) -> list[bytes]:
    return [path.read_bytes() for path in sorted(ROOT.glob(pattern))]


def _strings(tests: str) -> list[bytes]:
    """The inputs of a test file, among its other literals."""
    nodes = (node for data in _files(f"tests/{tests}.py") for node in ast.walk(ast.parse(data)))
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    return [each.encode(errors="replace") for each in values if isinstance(each, str) and each[12:]]


def _ptx_seeds() -> Iterator[bytes]:
    for data in _files("corpus/ptx_*/*.cu"):
        yield from _ASM_STATEMENT.findall(data)
    yield from (each for each in _strings("rules/test_ptx") if b"asm" in each)


def _table_seeds() -> Iterator[bytes]:
    for text in _files("docs/extending.md"):
        yield from re.findall(rb"```(?:yaml|json)\n(.*?)```", text, re.DOTALL)
    yield from (b"version: 1\n" + each for each in _strings("tables/test_loader") if b":" in each)
    yield b'{"custom_map": {"a": "b", "c::": "d::", "e(": "f(1, ", "#include <g.h>": "<h.h>"}}'


def _python_seeds() -> Iterator[bytes]:
    texts = (dedent(each.decode()) for each in _strings("python/test_*"))
    return (text.encode() for text in texts if "import" in text)


def _build_file(name: str, reader: str) -> Target:
    return Target(
        partial(_translate, name),
        lambda: _files(f"corpus/projects/**/{name}") + _strings(f"build_files/test_{reader}"),
        ("rules/build/**/*.py", "rules/common/building/*.py"),
    )


TARGETS = {
    "lexer": Target(_scan, lambda: _strings("frontend/test_lexer"), ("frontend/*.py",)),
    "ptx": Target(_translate_ptx, _ptx_seeds, ("rules/ptx/*.py",)),
    "tables": Target(_read_table, _table_seeds, ("tables/*.py",)),
    "cmake": _build_file("CMakeLists.txt", "cmake"),
    "make": _build_file("Makefile", "make"),
    "shell": _build_file("build.sh", "shell"),
    "python": Target(partial(_translate, "setup.py"), _python_seeds, ("rules/python/*.py",)),
}
