"""The summary for a pull request."""

import html
import re

import pytest
from reports.projects import (
    AWKWARD,
    PROJECT,
    awkward_report,
    error,
    report_of,
    text_of,
    verification,
)

from translator.core.options import TARGETS, Options
from translator.reports import TargetResult, build_report
from translator.reports.markdown_text import code, prose
from translator.reports.text import visible

CODE = re.compile(r"`[^`|\n]+`(?!`)|<code>(?:[A-Za-z0-9 ]|&#\d+;)*</code>")


def shown(markdown):
    def content(match):
        return match[0][1:-1] if match[0][0] == "`" else html.unescape(match[0][6:-7])

    return CODE.sub(content, markdown)


def test_summary():
    summary = text_of(report_of(PROJECT), "md")
    assert "**2 of 4 files translated with no error.**" in summary
    assert "4 errors, 1 warning, 0 notes" in summary
    blocks, differs = summary.split("### What blocks the port")[1].split("### What may behave")
    assert "**3 in 2 files** (`no-equivalent`): `nppi.h` (and 1 more name) has no" in blocks
    assert "Likewise `Npp8u`" in blocks
    assert "`app/main.cu:40`" in differs
    assert "Left out" not in summary


def test_nothing_to_port():
    assert "**Nothing to port** in 1 file." in text_of(report_of({"a.h": "int a;"}), "md")


def test_each_target_has_its_section():
    headings = re.findall("^## .*", text_of(report_of(PROJECT, "hip", "sycl"), "md"), re.MULTILINE)
    assert headings == ["## xlate: to HIP", "## xlate: to SYCL"]


def test_failed_programs_come_first():
    programs = [verification("good", "passed"), verification("bad", "failed")]
    summary = text_of(report_of(PROJECT, extra={"programs": programs}), "md")
    assert "2 programs: 1 verified, 1 failed" in summary
    assert summary.index("`bad`: translated: passed; ran: **failed**") < summary.index("`good`")


@pytest.mark.parametrize("filler", ["x", "🙂 <", "\x01"])
def test_any_report_fits_a_comment_and_says_what_is_left_out(filler):
    long = filler * 2000
    findings = [error(f"{n}{long}", long, code=f"code-{n % 40}") for n in range(80)]
    results = [TargetResult(Options(target), [], findings) for target in TARGETS]
    programs = [verification(long, "failed", long)] * 100
    summary = text_of(build_report(results, extra={"programs": programs}) | {"project": long}, "md")
    assert len(summary.encode()) < 50_000
    for section in summary.split("## xlate")[1:]:
        left_out = int(re.search(r"Left out: (\d+) more causes", section)[1])
        assert section.count("(`code-") + left_out == 40


@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_text_is_only_ever_code_or_plain_words(text):
    assert CODE.fullmatch(code(text))
    assert shown(code(text)) == visible(text)
    assert re.fullmatch(r"[\w %=,.;:]*", CODE.sub("", prose(text)))
    assert shown(prose(text)).replace("`", "") == visible(text).replace("`", "")


def test_nothing_awkward_is_left_outside_code():
    summary = text_of(awkward_report(), "md")
    assert summary.replace("\n", "").isprintable()
    outside = re.sub(
        "</?(details|summary|sub)>|^#+ ", "", CODE.sub("", summary), flags=re.MULTILINE
    )
    assert not re.search(r"[<>@#`\[\]{}$~\\&]|::|www", outside)
