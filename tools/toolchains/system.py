"""Installs Debian's packages into the system, which only the tests' own programs need."""

import os

from translator.verify.setup.installing import UnavailableError, run


def apt_install(*packages: str) -> None:
    if os.geteuid() != 0:
        raise UnavailableError(f"as root, run `apt-get install {' '.join(packages)}`")
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-qqy", "--no-install-recommends", *packages)
