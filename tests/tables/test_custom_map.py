"""hipify_torch's JSON as user mappings, and tables for one target."""

import json
from pathlib import Path

import pytest
from translating import translate

from translator.core.errors import XlateError
from translator.core.options import Options
from translator.tables import load_tables
from translator.tables.compiler import compile_files
from translator.tables.rows import TableFile


def test_each_kind_of_pair(tmp_path):
    pairs = {
        "acmePlan": "rocPlan",
        "cudaFree": "ourFree",
        "acme::gpu::": "acme::amd::",
        "<cuda_bf16.h>": '"ours/bf16.h"',
        "#include <acme/a.h>": "#include <roc/a.h>",
        "acme/b.h": "roc/b.h",
        "acmeSet(": "rocSet((void *)",
    }
    path = tmp_path / "custom_hipify_mappings.json"
    path.write_text(json.dumps({"custom_map": pairs}, indent="\t"), encoding="utf-8-sig")
    source = """
        #include <cuda_bf16.h>
        #include <acme/a.h>
        #include "acme/b.h"
        void f(acmePlan p) { cudaFree(p); acme::gpu::run(); acmeSet(k, 1); } // acmePlan
        """
    assert translate(source, mappings=(path,)).body.splitlines() == [
        "#include <ours/bf16.h>",
        "#include <roc/a.h>",
        '#include "roc/b.h"',
        "void f(rocPlan p) { ourFree(p); acme::amd::run(); rocSet((void *)k, 1); } // acmePlan",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"custom_map": {\n"a": "b",\n"define N 1": "define N 2"}}', ":3: 'define N 1' to"),
        ('{"custom_map": {\n"a": 1}}', ":2: the replacement for 'a' must be text"),
        ('{"custom_map": {\n"a": "b",\n}}', ": not valid JSON"),
        ('{"custom_map": []}', ":1: 'custom_map' must be a mapping"),
    ],
)
def test_mistakes_name_their_line(tmp_path, text, message):
    (tmp_path / "map.json").write_text(text)
    with pytest.raises(XlateError, match=message):
        load_tables(Options(mappings=(tmp_path / "map.json",)))


@pytest.mark.parametrize(
    ("when", "users"),
    [
        ("{target: sycl}", ["sycl"]),
        ("{target: hip}", ["hip", "cuda"]),
        ("{target: hip, warp: native}", []),
        ("{}", ["hip", "sycl", "cuda"]),
    ],
)
def test_a_table_for_one_target(when, users):
    file = TableFile(Path("ours.yaml"), f"version: 1\nwhen: {when}\nnames: {{a: b}}".encode())
    targets = ["hip", "sycl", "cuda"]
    assert [each for each in targets if compile_files([file], "logical", each)[0]] == users
