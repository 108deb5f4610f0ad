import pytest


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    (tmp_path / "term 1").mkdir()
    monkeypatch.chdir(tmp_path / "term 1")
