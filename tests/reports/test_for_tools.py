"""SARIF, and GitHub's annotations."""

import json
import re
from urllib.parse import unquote, unquote_to_bytes

import pytest
from jsonschema import Draft202012Validator
from reports.projects import (
    AWKWARD,
    PROJECT,
    awkward_report,
    error,
    report_of,
    report_with,
    text_of,
    xlate,
)
from translating import ROOT

from translator.reports.line_hashes import line_hashes
from translator.rules.common.entries import NO_EQUIVALENT

SARIF = Draft202012Validator(
    json.loads((ROOT / "tests/reports/data/sarif-2.1.0.json").read_bytes())
)


def valid_run(text):
    log = json.loads(text)
    SARIF.validate(log)
    return log["runs"][0]


def results_of(report):
    return valid_run(text_of(report, "sarif"))["results"]


def place_of(result):
    location = result["locations"][0]["physicalLocation"]
    return location["artifactLocation"]["uri"], location["region"]


def fingerprints(files, *targets, key="xlate/v1"):
    return [r["partialFingerprints"][key] for r in results_of(report_of(files, *targets))]


def test_sarif_has_rules_levels_and_paths_from_the_repositorys_root(project, monkeypatch):
    monkeypatch.chdir(project / "gpu")
    run = valid_run(xlate("check", "src", "-j1", "--format", "sarif").stdout)
    rules = run["tool"]["driver"]["rules"]
    assert [result["level"] for result in run["results"]] == ["warning", *["error"] * 4]
    for result in run["results"]:
        assert rules[result["ruleIndex"]]["id"] == result["ruleId"]
        assert (project / place_of(result)[0]).is_file()
    rule = next(rule for rule in rules if rule["id"] == NO_EQUIVALENT.name)
    assert rule["shortDescription"]["text"] == NO_EQUIVALENT.summary
    assert rule["help"]["text"] not in ("", rule["fullDescription"]["text"])


def test_a_clean_project_has_a_run_with_no_results():
    report = report_of({"a.h": "int a;"})
    assert (results_of(report), text_of(report, "github")) == ([], "")


def test_sarif_columns_span_the_name_in_code_points():
    line = "/* é🙂 */\tNpp8u p;"
    run = valid_run(text_of(report_of({"a.cu": line}), "sarif"))
    region = place_of(run["results"][0])[1]
    assert run["columnKind"] == "unicodeCodePoints"
    assert line[region["startColumn"] - 1 : region["endColumn"] - 1] == "Npp8u"


@pytest.mark.parametrize("token", ["-gencode", "--gpu-code", "$(NVCC)", "${CUDA_HOME}", "#pragma"])
def test_sarif_columns_span_an_option_or_a_variable(token):
    finding = error(column=3, source=f"a {token} b")
    region = place_of(results_of(report_with([finding]))[0])[1]
    assert region["endColumn"] - region["startColumn"] == len(token)


def test_fingerprints_outlast_moved_lines_and_tell_repeats_apart():
    before = fingerprints({"a.cu": "Npp8u p;\nNpp8u p;\nNpp32f q;\n"})
    after = fingerprints({"a.cu": "Npp16u r;\n\n  Npp8u  p;\nint i;\nNpp8u p;\nNpp32f q;\n"})
    assert (len(set(before)), after[1:]) == (3, before)
    assert len(set(fingerprints({"a.cu": "Npp8u p;", "b.cu": "Npp8u p;"}, "hip", "sycl"))) == 4


def test_every_result_has_what_github_requires():
    findings = [error(), error(line=3, column=2, source="f<<<1, 1>>>();"), error(column=900)]
    results = results_of(report_with(findings))
    ends = [(place_of(each)[1]["endLine"], place_of(each)[1]["endColumn"]) for each in results]
    assert ends == [(1, 2), (1, 901), (3, 3)]
    assert len({each["partialFingerprints"]["primaryLocationLineHash"] for each in results}) == 3


# The expected values come from running the `hash` function of GitHub's upload-sarif action.
@pytest.mark.parametrize(
    ("data", "line", "expected"),
    [
        (b"Npp8u p;", 1, "bdf4679c65e9ba15:1"),
        (b"int a;\r\n\tNpp8u  p;\rint b;\n", 2, "d90cd69b6641bdfd:1"),
        (b"Npp8u p;\n" * 30, 3, "d1927e5462c6106e:3"),
        ("\ufeff/* é🙂 */ Npp8u p;\n".encode(), 1, "afd89077f52fbf44:1"),
        (b"Npp8u p; // \xe9\n", 1, "72a733664867a8de:1"),
    ],
)
def test_line_hashes_are_githubs(data, line, expected):
    assert line_hashes(data, {line}) == {line: expected}


def test_githubs_fingerprint_outlasts_moved_lines_and_merges_no_findings():
    key, source = "primaryLocationLineHash", "Npp8u p; Npp32f q;\n"
    before = fingerprints({"a.cu": source}, "hip", "sycl", key=key)
    assert before[0] == line_hashes(source.encode(), {1})[1]
    assert len(set(before)) == 4
    assert fingerprints({"a.cu": f"int i;\n\n\t{source}"}, "hip", "sycl", key=key) == before


def test_sarif_uris_give_back_the_bytes_of_any_name():
    uris = {place_of(result)[0] for result in results_of(awkward_report())}
    assert all(re.fullmatch(r"(?:[\w./~-]|%[0-9A-F]{2})+", uri, re.ASCII) for uri in uris)
    names = {f"{text}/x.cu".encode(errors="surrogateescape") for text in AWKWARD}
    assert set(map(unquote_to_bytes, uris)) == names


@pytest.mark.parametrize(
    ("message", "written"),
    [
        ("f({0})", "f({{0}})"),
        ("a[i](1)", r"a\[i\](1)"),
        ("a[i]", "a[i]"),
        ("\u202e\udcff", r"\u202e\xff"),
    ],
)
def test_sarif_messages_make_no_placeholder_or_link(message, written):
    assert results_of(report_with([error(message=message)]))[0]["message"] == {"text": written}


def test_annotations(project):
    lines = xlate("check", "gpu/src", "-j1", "--format", "github").stdout.splitlines()
    assert len(lines) == 5
    assert lines[0].startswith(
        "::warning file=gpu/src/app/main.cu,line=40,col=26,title=xlate (behaviour-differs)::`cuda"
    )


def test_a_note_is_a_notice():
    report = report_of({"a.cu": "void f() { cudaProfilerStop(); }"})
    assert text_of(report, "github").startswith("::notice ")


def test_several_targets_are_named_in_messages():
    lines = text_of(report_of(PROJECT, "hip", "sycl"), "github").splitlines()
    assert {line.split("::")[2].partition(":")[0] for line in lines} == {"HIP", "SYCL"}


def test_awkward_text_cannot_forge_or_break_an_annotation():
    report = awkward_report()
    lines = text_of(report, "github").splitlines()
    for line, finding in zip(lines, report["findings"], strict=True):
        command = re.fullmatch(r"::error file=([^:,]*),line=1,col=1,title=[^:,]*::(.*)", line)
        assert command and line.isprintable()
        for written, meant in zip(
            command.groups(), (finding["path"], finding["message"]), strict=True
        ):
            assert unquote(written) == meant or not meant.isprintable()
