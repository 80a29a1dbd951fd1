"""What must hold for the bundled tables as a whole."""

import json
import re
from collections import Counter
from pathlib import Path

import jsonschema
import pytest
import yaml

from translator.core.options import Options
from translator.tables import load_tables, mappings_folder

PLACEHOLDER = re.compile(r"\{(\d+)(\.\.\.)?\}")


@pytest.fixture(scope="module")
def hipify_names():
    text = re.sub(r"#.*\n", "", Path(__file__).with_name("hipify_names.txt").read_text())
    paired, unpaired = text.split("\n\n")
    return paired.split(), unpaired.split()


def entry_of(tables, name):
    return tables.names.get(name) or tables.names.get(f"{name}::")


def test_known_pairs_are_mapped_or_refused_with_a_reason(tables, hipify_names):
    paired, _ = hipify_names
    entries = {name: entry_of(tables, name) for name in paired}
    assert len(paired) == 5698
    assert [name for name, entry in entries.items() if not entry] == []
    refused = [name for name in paired if entries[name].to is None]
    assert len(refused) <= 0.05 * len(paired)
    assert [name for name in refused if not entries[name].advice] == []


@pytest.mark.parametrize("warp", ["logical", "native"])
def test_no_name_without_a_known_pair_is_absent(hipify_names, warp):
    tables = load_tables(Options(warp=warp))
    assert [name for name in hipify_names[1] if not entry_of(tables, name)] == []


def test_whatever_has_no_equivalent_has_advice(tables):
    entries = [*tables.names.items(), *tables.headers.items(), *tables.patterns]
    assert [key for key, entry in entries if entry.to is None and not entry.advice] == []


def test_templates_evaluate_each_argument_once(tables):
    for name, entry in tables.names.items():
        if name.isupper():  # a macro, which may ignore an argument in CUDA too
            continue
        for count, template in entry.calls:
            found = [(int(first), rest) for first, rest in PLACEHOLDER.findall(template)]
            total = count if count >= 0 else max((first for first, _ in found), default=-1) + 1
            uses = Counter(
                i for first, rest in found for i in range(first, total if rest else first + 1)
            )
            assert uses == Counter(range(total)), name


def test_each_of_hips_names_has_one_first_choice_on_the_way_back(tables):
    targets = Counter(
        entry.to
        for entry in tables.names.values()
        if entry.to and re.match("hip|HIP|miopen", entry.to) and not entry.legacy
        if entry.library != "guards"
    )
    assert [name for name, count in targets.items() if count > 1] == []


@pytest.mark.parametrize(
    "name",
    ["cuda_buffer", "cuCount", "CU_ASSERT", "CU_add_test", "CUDA_CHECK", "cube", "nppx", "current"],
)
def test_patterns_leave_programs_own_names_alone(tables, name):
    assert not any(re.fullmatch(pattern, name) for pattern, _ in tables.patterns)


@pytest.mark.parametrize(
    "name", ["cudaNew", "cuMemNew", "cublasLtNew", "CUBLAS_NEW", "ncclNew", "nvmlNew", "__nv_new"]
)
def test_patterns_know_nvidias_spellings(tables, name):
    assert any(re.fullmatch(pattern, name) for pattern, _ in tables.patterns)


def test_every_header_of_the_libraries_is_listed(tables, cuda_library_headers):
    present = {path.name for path in cuda_library_headers.glob("*.h")}
    assert "cublas_v2.h" in present
    assert present - set(tables.headers) == set()


def test_the_samples_helpers_are_not_taken_for_the_toolkits(tables):
    assert [path for path in tables.headers if path.startswith("helper_")] == []


def test_an_ordinary_validator_accepts_the_schema_and_a_table():
    schema = json.loads((mappings_folder() / "schema.json").read_text())
    table = yaml.safe_load((mappings_folder() / "hip/nvtx.yaml").read_text())
    jsonschema.validate(table, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({**table, "nmes": {}}, schema)
