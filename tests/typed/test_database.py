import importlib.util
import json

import pytest
from translating import write_files

from translator.core.errors import XlateError
from translator.frontend.compile_commands.flags import read_database
from translator.model.libclang.database import Command, load_database


@pytest.fixture
def load(tmp_path):
    (tmp_path / "build").mkdir()

    def load_entry(encoding="utf-8", **entry):
        entry = {"directory": str(tmp_path / "build"), "file": "../a.cu"} | entry
        (tmp_path / "build/compile_commands.json").write_text(json.dumps([entry]), encoding)
        return load_database(tmp_path / "build")[tmp_path.resolve() / "a.cu"]

    return load_entry


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_nvccs_spellings(load, tmp_path, encoding):
    write_files(tmp_path, {"build/flags.rsp": '-isystem="../third party" -UOLD'})
    command = (
        "ccache nvcc --include-path ../a,../b --define-macro=A=1,B '-DF(x,y)=x' --std c++20 "
        "--options-file flags.rsp --pre-include first.h -Xcompiler=-DHOST -c ../a.cu"
    )
    folders = (
        ("-I", tmp_path / "a"),
        ("-I", tmp_path / "b"),
        ("-isystem", tmp_path / "third party"),
    )
    macros = ("-DA=1", "-DB", "-DF(x,y)=x", "-UOLD", "-DHOST")
    assert load(encoding, command=command) == Command(folders, macros, ("first.h",), "c++20")


def test_nothing_but_paths_and_macros_gets_through(load):
    words = ["cc", "-Xclang", "-load", "x.so", "-fplugin=x.so", "-o", "out", "-std=c99", "-DA"]
    assert load(arguments=words, directory=".") == Command((), ("-DA",), (), "c++17")


def test_a_database_from_windows(load, tmp_path):
    command = r'"C:\Program Files\cl.exe" /I"C:\my work\inc" /DA=\"x\" -I ..\b /std:c++20 /c a.cu'
    loaded = load(directory=r"C:\my work\build", file=r"C:\my work\a.cu", command=command)
    folders = (("-I", tmp_path / "inc"), ("-I", tmp_path / "b"))
    assert loaded == Command(folders, ('-DA="x"',), (), "c++20")


def test_verify_reads_lists_and_moved_trees_too(load, tmp_path):
    load(directory="/gone/build", file="/gone/a.cu", command="nvcc -I/gone/a,../b -DA,B -dc a.cu")
    command = read_database(tmp_path / "build")[tmp_path / "a.cu"]
    assert [value for _, value in command.flags] == [tmp_path / "a", tmp_path / "b", "A", "B"]
    assert command.is_separable


@pytest.mark.parametrize(
    "content",
    [
        "",
        "[{",
        "{}",
        "[1]",
        '[{"directory": ".", "file": "a.cu"}]',
        '[{"directory": ".", "file": 1, "command": "cc"}]',
        '[{"directory": ".", "file": "a.cu", "arguments": "cc"}]',
        '[{"directory": ".", "file": "a.cu", "arguments": ["cc", 1]}]',
        '[{"directory": ".", "file": "a.cu", "command": "cc \'"}]',
    ],
)
def test_a_damaged_database_is_named(tmp_path, content):
    (tmp_path / "commands.json").write_text(content)
    with pytest.raises(XlateError, match=r"commands\.json"):
        load_database(tmp_path / "commands.json")


def test_a_missing_database_or_extra(tmp_path, monkeypatch):
    with pytest.raises(XlateError, match=r"cannot read .*compile_commands\.json"):
        load_database(tmp_path)
    monkeypatch.setattr(importlib.util, "find_spec", lambda _: None)
    with pytest.raises(XlateError, match=r"cuda-xlate\[libclang\]"):
        load_database(tmp_path)
