"""The manual's links lead somewhere, and its examples are what xlate gives."""

import re

import pytest
from translating import ROOT

import translator

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = r"```\w*\n(.*?)```"
# A comment names the file and the target. The input and the output follow it.
EXAMPLE = re.compile(rf"<!-- example: (\S+) to (\w+) -->\n{BLOCK}\n\n{BLOCK}", re.DOTALL)
MANUAL = "".join(page.read_text("utf-8") for page in PAGES)


def prose(page):
    return re.sub(BLOCK, "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    assert [link for link in links if not resolves(page, link)] == []


def test_pages_that_the_code_names_exist():
    files = (
        path
        for folder in ("translator", "mappings", "tools")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".yaml", ".md", ".h", ".hpp")
    )
    named = {name for f in files for name in re.findall(r"docs/[\w/-]+\.md", f.read_text("utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_finding_that_the_guide_shows():
    (found,) = translator.check("int n = cuFuncGetParamInfo();\n", "hip")
    assert f":{found.column}: {found.severity}: {found.message} [{found.code}]" in MANUAL


def test_no_example_is_passed_over():
    assert len(EXAMPLE.findall(MANUAL)) == MANUAL.count("<!-- example") > 0


@pytest.mark.parametrize("example", list(EXAMPLE.finditer(MANUAL)), ids=lambda match: match[1])
def test_example_is_what_xlate_gives(example):
    name, target, source, expected = example.groups()
    result = translator.translate(source, target, name=name)
    assert result.text == expected
    assert [each.code for each in result.findings if each.severity != "note"] == []
