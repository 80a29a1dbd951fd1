import os

import pytest
from click.testing import CliRunner

from translator.commands.main import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command line in this process, in a fresh folder."""
    monkeypatch.chdir(tmp_path)
    tmp_path.chmod(0o755)
    umask = os.umask(0o022)
    yield lambda line: CliRunner().invoke(main, line, catch_exceptions=False)
    os.umask(umask)
