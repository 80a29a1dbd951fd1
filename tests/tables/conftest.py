import pytest

import translator.tables
from translator.core.options import Options
from translator.tables import load_tables


@pytest.fixture(scope="session")
def tables():
    return load_tables(Options())


@pytest.fixture
def bundled(tmp_path, monkeypatch):
    """A folder that stands in for the bundled tables, with a cache of its own."""
    folder = tmp_path / "mappings/hip"
    folder.mkdir(parents=True)
    (folder / "runtime.yaml").write_text("version: 1\nnames:\n  cudaMalloc: hipMalloc\n")
    monkeypatch.setattr(translator.tables, "mappings_folder", lambda: folder.parent)
    monkeypatch.setenv("XLATE_CACHE_DIR", str(tmp_path / "cache"))
    return folder
