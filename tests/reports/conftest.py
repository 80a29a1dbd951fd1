"""A project on disk, and a browser that fails a test on any console message or request."""

import os

import pytest
from reports.projects import PROJECT
from translating import write_files

from tools.toolchains.browser import BROWSER_FLAGS, find_browser
from translator.reports import save_report

PATIENCE_MS = 180_000  # other tests may be compiling on every core


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The current folder is a repository's root, with the sources in gpu/src."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".git").mkdir()
    write_files(tmp_path / "gpu/src", PROJECT)
    return tmp_path


# Playwright runs an event loop while it is open, so it must not outlive the module.
@pytest.fixture(scope="module")
def browser():
    program = find_browser()
    if not program:
        stop = pytest.fail if os.environ.get("XLATE_REQUIRE_TOOLCHAINS") else pytest.skip
        stop("Chromium is missing; run `python -m tools.toolchains`")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=BROWSER_FLAGS, timeout=PATIENCE_MS
        )


@pytest.fixture
def open_report(browser, tmp_path):
    path = tmp_path / "report.html"
    pages, complaints = [], []

    def note_request(request):
        if request.url.partition("#")[0] != path.as_uri():
            complaints.append(request.url)

    def open_page(report, address="", **settings):
        save_report(report, path)
        page = browser.new_page(offline=True, **settings)
        page.set_default_timeout(PATIENCE_MS)
        pages.append(page)
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on("request", note_request)
        page.goto(f"{path.as_uri()}#{address}")
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not complaints
