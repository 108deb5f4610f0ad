import pytest

from common.ui.draw import pictures
from tests.castle_siege.ui.siege import Siege


@pytest.fixture
def siege(window):
    return Siege(window)


@pytest.fixture
def words(window, monkeypatch):
    """Draws a frame, and returns all the text in it that is not part of a cached picture."""
    drawn, render = [], pictures.text
    monkeypatch.setattr(pictures, "text", lambda text, *rest: drawn.append(text) or render(text, *rest))

    def read():
        drawn.clear()
        window.app.draw()
        return " ".join(drawn)

    return read
