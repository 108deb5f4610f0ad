import os

import pytest
from hypothesis import settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty user folder, with a name that is not ASCII."""
    folder = tmp_path / "Zoë 家"
    monkeypatch.setenv("GLASSBOX_HOME", str(folder))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")  # importing Gymnasium or PettingZoo changes it
    return folder


@pytest.fixture
def glassbox(capsys):
    """Runs the command line in this process, and returns (exit code, stdout, stderr)."""
    from common.cli.main import main

    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def window():
    """The arcade, open at its menu."""
    from tests.window import Driver

    driver = Driver()
    yield driver
    driver.app.close()
