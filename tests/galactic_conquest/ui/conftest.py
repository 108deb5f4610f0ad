import pytest

from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas


@pytest.fixture
def read(window, monkeypatch):
    """Returns every line and label that a freshly painted frame shows."""

    def read_screen():
        shown = []
        with monkeypatch.context() as patch:
            for name in ("text", "tag"):
                patch.setattr(Canvas, name, _spy(getattr(Canvas, name), shown))
            pictures.CACHE.forget()
            window.app.draw()
        return shown

    return read_screen


def _spy(draw, shown):
    def spy(canvas, words, *arguments, **named):
        shown.append(words)
        return draw(canvas, words, *arguments, **named)

    return spy
