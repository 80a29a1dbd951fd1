import shutil
import subprocess

import pytest


@pytest.fixture(scope="session")
def run():
    """Runs one of the build tools, and gives its output."""
    for name in ("cmake", "make", "g++"):
        if not shutil.which(name):
            pytest.skip(f"{name} is missing; run `python -m tools.toolchains`")

    def run_tool(*command, cwd, fails=False):
        done = subprocess.run(
            list(map(str, command)), cwd=cwd, capture_output=True, text=True, check=False
        )
        assert bool(done.returncode) == fails, (done.stdout + done.stderr)[-6000:]
        return done.stdout + done.stderr

    return run_tool
