import os
import subprocess
import sys

import pytest

from translator.core.options import Options
from translator.tables import cache, compiler, load_tables


def target():
    return load_tables(Options()).names["cudaMalloc"].to


def cached_files():
    return sorted((cache.cache_folder() / "tables").iterdir())


def test_a_second_start_does_not_compile(bundled, monkeypatch):
    first = load_tables(Options())
    monkeypatch.delattr(compiler, "compile_files")
    assert load_tables(Options()) == first


def test_a_cached_start_imports_no_parser(tables):
    program = (
        "import sys, translator.core.options as o, translator.tables as t; t.load_tables(o.Options());"
        "print({'yaml', 'jsonschema'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", program]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "set()\n"


def test_an_edit_that_keeps_size_and_time_is_seen(bundled):
    path = bundled / "runtime.yaml"
    assert target() == "hipMalloc"
    before = path.stat()
    path.write_text(path.read_text().replace("hipMalloc", "ourMalloc"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert target() == "ourMalloc"


@pytest.mark.parametrize(
    "damage",
    [
        lambda stored: b"",
        lambda stored: stored[:-5],
        lambda stored: stored.replace(b"hipMalloc", b"badMalloc"),
    ],
    ids=["empty", "cut short", "altered"],
)
def test_a_damaged_cache_is_replaced(bundled, damage):
    target()
    (path,) = cached_files()
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    assert target() == "hipMalloc"
    assert path.read_bytes() != damaged


def test_a_cache_of_other_tables_is_refused(bundled):
    target()
    (old,) = cached_files()
    (bundled / "runtime.yaml").write_text("version: 1\nnames: {cudaMalloc: other}")
    target()
    (new,) = set(cached_files()) - {old}
    old.replace(new)
    assert target() == "other"


def test_a_cache_folder_that_cannot_be_made(bundled):
    cache.cache_folder().write_text("a file is in the way")
    assert target() == "hipMalloc"


def test_a_cache_file_that_cannot_be_replaced_leaves_nothing_behind(bundled):
    target()
    (path,) = cached_files()
    path.unlink()
    path.mkdir()
    assert target() == "hipMalloc"
    assert cached_files() == [path]


def test_the_cache_does_not_grow_for_ever(bundled, monkeypatch):
    monkeypatch.setattr(cache, "TABLES", cache.TABLES._replace(most_files=2))
    for number in range(4):
        (bundled / "runtime.yaml").write_text(f"version: 1\nnames: {{cudaMalloc: v{number}}}")
        assert target() == f"v{number}"
    assert len(cached_files()) == 2
