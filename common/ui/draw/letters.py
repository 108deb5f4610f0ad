"""Loads the letters of the usual type sizes in the background, before any panel needs them.

A line takes twenty times as long to draw if its letters have not yet been drawn at that size.
"""

from functools import partial
from textwrap import wrap

from common.turns import TURNS
from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas
from common.ui.draw.painter import PAINTER
from common.ui.draw.theme import TEXT, Face

LETTERS = "".join(map(chr, range(ord("!"), ord("~") + 1))) + "“”·×−…→"
USUAL_SIZES: dict[Face, tuple[int, ...]] = {
    "text": (13, 12, 15, 14, 17),
    "bold": (13, 14, 15, 12, 16, 17),
    "title": (18, 34, 16, 20, 22, 24),
    "code": (13, 12),
}


class LetterLoader:
    def __init__(self) -> None:
        self._loaded_for = 0
        self._left: list[tuple[Face, int]] = []

    def go_on(self, canvas: Canvas) -> None:
        """One size at a time, and only while the painter has nothing else to do."""
        if self._loaded_for != pictures.CACHE.times_forgotten:
            self._loaded_for = pictures.CACHE.times_forgotten
            self._left = [
                (face, canvas.text_pixels(size)) for face, sizes in USUAL_SIZES.items() for size in sizes
            ]
        if self._left and not PAINTER.is_working:
            PAINTER.start(partial(_load, *self._left.pop(0)))


def _load(face: Face, pixels: int) -> None:
    for few in wrap(LETTERS, 12):
        TURNS.give_way()
        pictures.font(face, pixels).render(few, TEXT)
