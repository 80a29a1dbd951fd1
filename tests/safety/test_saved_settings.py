"""Files of settings, as people save them, give the clean file's result or name the cause."""

import codecs
import json
import os
import re

import pytest
from click.testing import CliRunner
from translating import write_files, xlate

from translator.commands.main import main
from translator.core.options import Options
from translator.engine import Engine

FOLDER = "mes données"
# Each file of settings, if it is read, silences the one finding of this.
SOURCE = "#include <cuda_runtime.h>\nint a = cudaNoSuchCall();\n"


def as_json(data):
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


KNOWN = {"target": "hip", "code": "unknown-name", "text": SOURCE.splitlines()[1], "copies": ["0"]}
# The flag that names each file, and its text. NOTE stands where any words may.
SETTINGS = {
    "xlate.toml": ("--config", '# NOTE\nignore = [\n  "unknown-name",\n]\n'),
    "table.yaml": ("--mappings", "# NOTE\nversion: 1\nnames:\n  cudaNoSuchCall: mine\n"),
    "map.json": ("--mappings", as_json({"about": "NOTE", "custom_map": {"cudaNoSuchCall": "mine"}})),
    "known.json": (
        "--baseline",
        as_json({"version": 1, "findings": [KNOWN | {"path": path} for path in ("NOTE", "é a.cu")]}),
    ),
    "compile_commands.json": (
        "-p",
        as_json([{"directory": ".", "file": "é a.cu", "arguments": ["nvcc", "-DNOTE", "-DcudaNoSuchCall=int"]}]),
    ),
}  # fmt: skip


def with_note(note, codec, mark=b""):
    return lambda text: (
        mark
        + text.replace("NOTE", note).encode(codec, "backslashreplace").replace(b"\\xe9", b"\\u00e9")
    )


def with_replaced(old, new):
    return lambda text: text.replace(old, new).encode()


def test_the_source_fails_with_no_settings(tmp_path):
    write_files(tmp_path, {"a.cu": SOURCE})
    assert CliRunner().invoke(main, ["check", str(tmp_path)]).exit_code == 1


@pytest.mark.parametrize("name", SETTINGS)
@pytest.mark.parametrize(
    ("save", "causes"),
    [
        pytest.param(with_note("café", "utf-8"), {}, id="clean"),
        pytest.param(with_replaced("\n", "\r\n"), {}, id="crlf"),
        pytest.param(with_replaced("\n", "\r"), {}, id="cr"),
        pytest.param(lambda text: text.replace("\n", "\r\n", 2).encode(), {}, id="mixed"),
        pytest.param(lambda text: text.rstrip().encode(), {}, id="no-final-newline"),
        pytest.param(with_replaced("  ", "\t"), {"table.yaml": ":4: not valid YAML: this line is indented with a tab"}, id="tabs"),
        pytest.param(lambda text: re.sub(r"(?m)(?<=[:=]) |^ +", lambda run: "\xa0" * len(run[0]), text).encode(), {}, id="no-break-spaces"),
        pytest.param(with_note("café", "utf-8", codecs.BOM_UTF8), {}, id="bom"),
        pytest.param(with_note("café", "utf-16-le", codecs.BOM_UTF16_LE), {}, id="utf-16-le"),
        pytest.param(with_note("café", "utf-16-be", codecs.BOM_UTF16_BE), {}, id="utf-16-be"),
        pytest.param(with_note("café", "utf-32"), {}, id="utf-32"),
        pytest.param(with_note("café", "utf-16-le"), {}, id="unmarked"),
        pytest.param(with_note("café", "latin-1"), {}, id="latin-1"),
        pytest.param(with_note("矩阵转置", "gbk"), {}, id="gbk"),
        pytest.param(with_note("行列の表", "shift_jis"), {}, id="shift-jis"),
        pytest.param(lambda text: text.encode() + b"\0\0\0", dict.fromkeys(SETTINGS, "not text"), id="binary"),
    ],
)  # fmt: skip
def test_settings_as_people_save_them(tmp_path, name, save, causes):
    flag, text = SETTINGS[name]
    folder = write_files(tmp_path / FOLDER, {"é a.cu": SOURCE})
    (folder / name).write_bytes(save(text))
    command = ["check", str(folder), flag, str(folder / name)]
    done = CliRunner().invoke(main, command, catch_exceptions=False)
    assert done.exit_code == (2 if name in causes else 0), done.output
    if name in causes:
        assert f"{folder / name}:" in done.stderr
        assert causes[name] in done.stderr


def test_a_pattern_with_accents_holds_in_any_locale(tmp_path):
    write_files(tmp_path, {"é.cu": SOURCE, "xlate.toml": 'exclude = ["é.cu"]'})
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert xlate("check", tmp_path, env=os.environ | ascii_only).returncode == 0


def test_what_a_table_adds_to_a_source_is_utf_8(tmp_path):
    table = """
        version: 1
        names:
          trace: {to: log, call: 'log("é 漢", {0...})', include: [données/漢.h]}
        headers:
          old.h: données/new.h
        """
    tables = (write_files(tmp_path, {"table.yaml": table}) / "table.yaml",)
    engine = Engine(Options(mappings=tables))
    source = '#include "old.h"\nint a = trace(1);\n'
    text = engine.translate_alone("a.cu", source.encode()).data.decode()
    assert all(each in text for each in ('log("é 漢", 1)', "données/漢.h", "données/new.h")), text
