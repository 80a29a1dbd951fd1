"""Headless Chromium, in which the tests drive the HTML report."""

import shutil
from pathlib import Path

from tools.toolchains.system import apt_install

_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

# The report is a local file, so the browser has no reason to use the network.
BROWSER_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def find_browser() -> str | None:
    return next(filter(None, map(shutil.which, _PROGRAMS)), None)


def set_up_browser(_cache: Path) -> None:
    if not find_browser():
        apt_install("chromium-headless-shell", "fonts-dejavu-core")


PARTS = {"Browser": set_up_browser}
