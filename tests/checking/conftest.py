import json

import pytest
from click.testing import CliRunner
from translating import write_files

from translator.commands.main import main


class Project:
    """A repository that is the current folder, in which commands run without a new process."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, files):
        write_files(self.folder, files)

    def read(self, name):
        return (self.folder / name).read_text()

    def contents(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def run(self, *arguments, **keywords):
        return CliRunner().invoke(main, arguments, catch_exceptions=False, **keywords)

    def findings(self, *arguments):
        done = self.run("check", *arguments, "--format", "json")
        assert done.exit_code in (0, 1), done.output
        return json.loads(done.stdout)["findings"]

    def alarms(self, *arguments):
        found = self.findings(*arguments)
        return [(f["path"], f["line"], f["code"]) for f in found if f["severity"] != "note"]


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = tmp_path / "project"
    (folder / ".git").mkdir(parents=True)
    monkeypatch.chdir(folder)
    return Project(folder)
