"""`xlate report`."""

import json
import os

import pytest
from reports.projects import PROJECT, report_of, text_of, xlate
from translating import ROOT

RELEASED = ROOT / "tests/stored/c53b1f0/project/report.json"
SUFFIXES = ("json", "html", "md", "sarif")


@pytest.mark.parametrize("command", [["convert", "--to=hip"], ["check", "--to=hip", "--to=sycl"]])
def test_a_saved_report_gives_what_the_run_gave(project, command):
    xlate(*command, "gpu/src", "-j1", *(f"--report=direct.{suffix}" for suffix in SUFFIXES))
    (project / "gpu").rename(project / "moved")
    done = xlate("report", "direct.json", *(f"--output=again.{suffix}" for suffix in SUFFIXES))
    assert (done.exit_code, done.output) == (0, "")
    for suffix in SUFFIXES:
        assert (project / f"again.{suffix}").read_bytes() == (
            project / f"direct.{suffix}"
        ).read_bytes()


def test_files_that_are_not_text_or_not_utf8_reach_every_format(project):
    (project / "gpu/src/binary.cu").write_bytes(b"\0\1")
    (project / "gpu/src" / os.fsdecode(b"caf\xe9.cu")).write_bytes(b"Npp8u p; // \xe9\n")
    xlate("convert", "gpu/src", "--to=hip", "-j1", "--report=r.json")
    names = {
        "json": r"caf\udce9.cu",
        "sarif": "gpu/src/caf%E9.cu",
        "md": "caf&#92;xe9",
        "html": r"caf\\xe9.cu",
        "github": r"caf\xe9.cu",
    }
    for format_name, name in names.items():
        printed = xlate("report", "r.json", "--format", format_name).stdout
        assert name in printed and "not-text" in printed


def test_standard_input_to_standard_output():
    report = report_of(PROJECT)
    saved = text_of(report, "json")
    assert xlate("report", "-", stdin=saved).stdout == text_of(report, "md")
    assert xlate("report", "-", "--format=github", stdin=saved).stdout == text_of(report, "github")


def test_unknown_fields_and_codes_of_a_later_release_are_kept():
    report = report_of(PROJECT) | {"later": [1]}
    report["findings"][0] |= {"code": "later-code", "fix": None}
    saved = json.dumps(report)
    assert json.loads(xlate("report", "-", "--format=json", stdin=saved).stdout) == report
    for format_name in ("html", "sarif"):
        assert "later-code" in xlate("report", "-", "--format", format_name, stdin=saved).stdout


def damaged(*keys, value):
    place = report = report_of(PROJECT)
    for key in keys[:-1]:
        place = place[key]
    place[keys[-1]] = value
    return json.dumps(report).encode()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"", "is not JSON"),
        (lambda: b"\xff\x00\x80", "not text"),
        (lambda: b"[" * 100_000, "is not JSON"),
        (lambda: RELEASED.read_bytes()[:300], "is not JSON"),
        (lambda: b"[]", "not a report of xlate's"),
        (lambda: text_of(report_of(PROJECT), "sarif").encode(), "not a report of xlate's"),
        (lambda: b'{"schema_version": 2}', "upgrade xlate"),
        (lambda: b'{"schema_version": 1}', "is a required property"),
        (lambda: damaged("schema_version", value="1"), "$.schema_version"),
        (lambda: damaged("findings", value=None), "$.findings"),
        (lambda: damaged("findings", 0, "severity", value="<b>"), "$.findings[0].severity"),
        (lambda: damaged("findings", 0, "column", value=2.0), "$.findings[0].column"),
        (lambda: damaged("findings", 0, "target", value="sycl"), "not among the targets"),
        (lambda: damaged("files", 0, "changes", 0, "end", value=10**6), "outside its text"),
        (lambda: damaged("files", 0, "changes", 0, "kind", value=3), "$.files[0].changes[0].kind"),
        (lambda: damaged("files", 0, "changes", 0, value=[]), "$.files[0].changes[0]"),
        (lambda: damaged("verification", value={"outcome": "passed"}), "$.verification"),
    ],
)
def test_a_damaged_or_newer_report_is_refused(project, content, message):
    (project / "r.json").write_bytes(content())
    (project / "r.html").write_text("\n")
    done = xlate("report", "r.json", "-o", "r.html")
    assert (done.exit_code, message in done.stderr) == (2, True), done.stderr
    assert (project / "r.html").read_text() == "\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.json"], "cannot read missing.json"),
        (["gpu"], "cannot read gpu"),
        ([RELEASED, "-o", "r.md", "-o", "r.pdf"], ".json, .html, .md, .sarif"),
        ([RELEASED, "-o", "gpu/src/app/main.cu/r.md"], "cannot write"),
    ],
)
def test_bad_usage(project, arguments, message):
    done = xlate("report", *arguments)
    assert (done.exit_code, message in done.stderr) == (2, True), done.stderr
    assert not (project / "r.md").exists()
